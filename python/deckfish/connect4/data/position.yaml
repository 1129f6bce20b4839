# Connect Four. The first player is x. Edit it, then run: deckfish analyze THIS_FILE
game: connect4
to_move: first
players: {first: , second: }
board: [......., ......., ......., ......., ......., .......]
