"""`cards import`."""

import contextlib
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from deckfish.cli.common import echo_json, example, json_option, progress_bar, warn
from deckfish.errors import counted, printable, quoted
from deckfish.registry import rules_of

if TYPE_CHECKING:
    from deckfish.importing.importer import Outcome

NAMES_SHOWN = 5
ROWS_BETWEEN_REPORTS = 500  # where there is no terminal to draw a bar on


@click.command("import", epilog=example("cards import buddyfight cards.csv", "cards import vanguard sets/*.json"))
@click.argument("game")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--ids-only", is_flag=True, help="Take only ids and names, to read a simulator's deck files.")
@json_option
def import_cards(game: str, files: tuple[str, ...], ids_only: bool, as_json: bool) -> None:
    """Work out the cards of a database from their printed text, for every command to use.

    FILE is CSV, JSON or SQLite. A card file that you have edited is never overwritten.
    """
    from deckfish.importing import importer  # the other `cards` commands need no grammar

    rules = rules_of(rules_of(game).card_game)
    if ids_only:
        count = importer.import_ids(rules, files)
        echo_json({"ids": count}) if as_json else click.echo(f"Remembered {counted(count, 'id')}.")
        return
    with contextlib.ExitStack() as stack:
        outcome = importer.import_cards(rules, files, _Progress(stack).show)
    warn(outcome.warnings)
    for line in _notes(outcome):
        click.echo(printable(line), err=True)
    if as_json:
        echo_json(outcome.counts())
    else:
        total, *parts = outcome.counts().items()
        click.echo(f"{counted(total[1], 'card')}: {', '.join(f'{count} {state}' for state, count in parts)}")


class _Progress:
    def __init__(self, stack: contextlib.ExitStack) -> None:
        self._stack = stack
        self._reported = 0
        self._bar: Callable[[int, str], None] | None = None

    def show(self, done: int, total: int) -> None:
        self._bar = self._bar or self._stack.enter_context(progress_bar(total))
        self._bar(done, "rows")
        if not sys.stderr.isatty() and done >= self._reported + ROWS_BETWEEN_REPORTS:
            self._reported = done
            click.echo(f"{done:,} of {total:,} rows", err=True)


def _notes(outcome: "Outcome") -> list[str]:
    notes = {
        "Kept as you edited them": outcome.notes.edited,
        "Bundled already, and played as bundled unless you edit their files": outcome.notes.bundled,
        "Renamed, as a different card has their name": outcome.notes.renamed,
    }
    lines = [f"{what}: {_some(names)}" for what, names in notes.items() if names]
    return [*lines, f"The card files are in {outcome.folder}"]


def _some(names: list[str]) -> str:
    more = f" and {len(names) - NAMES_SHOWN} more" if len(names) > NAMES_SHOWN else ""
    return ", ".join(map(quoted, names[:NAMES_SHOWN])) + more
