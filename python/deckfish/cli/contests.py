"""The options and the progress bar that `arena` and `matchup` share."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

import click

from deckfish.arena.bots import read_settings
from deckfish.cli import INTERRUPTED
from deckfish.cli.common import cards_option, json_option
from deckfish.errors import printable
from deckfish.rules import Rules

_OPTIONS = (
    click.option("--option", "settings", multiple=True, metavar="NAME=VALUE", help="An option of the game."),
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


def game_options(rules: Rules, settings: tuple[str, ...]) -> dict[str, Any]:
    return rules.read_options(read_settings(list(settings), "--option"))


@contextlib.contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int, str], None]]:
    """A function that shows the games played and a note, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda played, note: None
        return
    from rich import console, progress

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn(), "{task.description}"
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=games)
        yield lambda played, note: bar.update(task, completed=played, description=note)


def exit_interrupted(results: str | None) -> NoReturn:
    advice = f"Run it again to resume from {printable(results)}." if results else "With --results FILE a run resumes."
    click.echo(f"Interrupted. {advice}", err=True)
    raise click.exceptions.Exit(INTERRUPTED)
