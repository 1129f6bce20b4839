"""The command."""

from pathlib import Path

import click

import deckfish
from deckfish.knowledge import Knowledge, knowledge_path
from training.calibrating import calibrated
from training.learning import Trainer

BATCHES = {"buddyfight": 1000, "vanguard": 1500, "relay": 800, "fantasy": 14_000, "eca": 1500}
CALIBRATION_GAMES = {"buddyfight": 1000, "vanguard": 250, "relay": 400, "fantasy": 1000, "eca": 1200}
AS_BUNDLED = "[default: as for the bundled weights]"


@click.command()
@click.argument("game", type=click.Choice(deckfish.games()))
@click.option("--batches", type=click.IntRange(1), help=f"Each is about a hundred games.  {AS_BUNDLED}")
@click.option("--calibration-games", type=click.IntRange(0), help=f"0 leaves the chances uncorrected.  {AS_BUNDLED}")
@click.option("--only-calibrate", is_flag=True, help="Keep the package's weights, as after a change to the search.")
@click.option("--leave-out", metavar="DECK", help="Keep a bundled deck out of the weights' training.")
@click.option("--linear", is_flag=True, help="A value with no hidden units.")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--output", type=click.Path(path_type=Path), help="[default: the game's file in the package]")
def main(
    game: str,
    batches: int | None,
    calibration_games: int | None,
    only_calibrate: bool,
    leave_out: str | None,
    linear: bool,
    seed: int,
    output: Path | None,
) -> None:
    """Learn GAME's policy and value from nothing, by self-play, and then calibrate its winning chance."""
    if leave_out and leave_out not in deckfish.decks(game):
        raise click.BadParameter(f"choose from {', '.join(deckfish.decks(game))}", param_hint="--leave-out")
    if only_calibrate and (batches or leave_out or linear):
        raise click.UsageError("--only-calibrate trains nothing, so it takes no --batches, --leave-out or --linear.")
    if only_calibrate:
        knowledge = Knowledge.load(knowledge_path(game))
    else:
        trainer = Trainer(game, [deck for deck in deckfish.decks(game) if deck != leave_out], seed, linear=linear)
        trainer.train(batches or BATCHES[game])
        knowledge = Knowledge(trainer.model.quantised(), trainer.traits)
    games = CALIBRATION_GAMES[game] if calibration_games is None else calibration_games
    knowledge = calibrated(game, knowledge, games, seed)
    click.echo(f"{knowledge.calibration} from {games} games", err=True)
    knowledge.save(output or knowledge_path(game))


main()
