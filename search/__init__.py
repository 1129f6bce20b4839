"""The search. It knows the game interface and no game."""
