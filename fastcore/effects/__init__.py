"""The effect machine, which every game includes and specialises at compile time."""
