"""The options that `arena` and `matchup` share."""

from collections.abc import Callable
from typing import NoReturn

import click

from deckfish.cli import INTERRUPTED
from deckfish.cli.common import cards_option, json_option, settings_option
from deckfish.errors import printable

_OPTIONS = (
    settings_option,
    cards_option,
    click.option("--seed", type=int, metavar="N", help="Fixes the deals and the bots' luck."),
    click.option("--results", metavar="FILE", help="Keep each game's result here, and resume from it."),
    click.option("--workers", type=int, metavar="N", help="Games at a time.  [default: all cores]"),
    click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster."),
    json_option,
)


def contest_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def exit_interrupted(results: str | None) -> NoReturn:
    advice = f"Run it again to resume from {printable(results)}." if results else "With --results FILE a run resumes."
    click.echo(f"Interrupted. {advice}", err=True)
    raise click.exceptions.Exit(INTERRUPTED)
