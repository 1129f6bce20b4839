"""Cards and decks as data, for every game."""
