"""The games for other libraries: import `deckfish.adapters.pettingzoo` or `deckfish.adapters.openspiel`."""
