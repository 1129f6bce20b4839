from deckfish.cli import main

main(prog_name="deckfish")
