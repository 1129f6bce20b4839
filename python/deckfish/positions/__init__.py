"""The parts of the position format that all games share."""
