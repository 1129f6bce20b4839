"""The command."""

from pathlib import Path

import click

import deckfish
from deckfish.knowledge import Knowledge, knowledge_path
from training.learning import Trainer

BATCHES = {"buddyfight": 1000, "vanguard": 1500, "relay": 800, "fantasy": 7000, "eca": 1500}


@click.command()
@click.argument("game", type=click.Choice(deckfish.games()))
@click.option("--batches", type=int, help="Each is about a hundred games.  [default: as for the bundled weights]")
@click.option("--leave-out", metavar="DECK", help="Keep a bundled deck out of training.")
@click.option("--linear", is_flag=True, help="A value with no hidden units.")
@click.option("--seed", default=1, show_default=True)
@click.option("--output", type=click.Path(path_type=Path), help="[default: the game's file in the package]")
def main(game: str, batches: int | None, leave_out: str | None, linear: bool, seed: int, output: Path | None) -> None:
    """Learn GAME's policy and value from nothing, by self-play."""
    if leave_out and leave_out not in deckfish.decks(game):
        raise click.BadParameter(f"choose from {', '.join(deckfish.decks(game))}", param_hint="--leave-out")
    trainer = Trainer(game, [deck for deck in deckfish.decks(game) if deck != leave_out], seed, linear=linear)
    trainer.train(batches or BATCHES[game])
    Knowledge(trainer.model.quantised(), trainer.traits).save(output or knowledge_path(game))


main()
