"""Learns a game's knowledge by self-play. Run it with `make train GAME=...`."""
