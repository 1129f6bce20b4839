"""Many games between bots or decks, in pairs with the seats swapped."""
