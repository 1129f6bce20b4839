"""Playing against Deckfish, and reviewing a game."""
