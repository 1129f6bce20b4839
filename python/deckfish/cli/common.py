"""Options and output that several commands share."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from deckfish.arguments import DEFAULT_MEMORY, read_settings
from deckfish.cards.card import left_out
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import Deck
from deckfish.errors import printable
from deckfish.files.node import Node
from deckfish.rules import Rules

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
memory_option = click.option(
    "--memory", type=int, default=DEFAULT_MEMORY, metavar="MB", show_default=True, help="Cap on the search's memory."
)
settings_option = click.option(
    "--option", "settings", multiple=True, metavar="NAME=VALUE", help="An option of the game."
)
cards_option = click.option("--cards", "card_file", metavar="FILE", help="Also use the cards in this card file.")


def example(*commands: str) -> str:
    """A help epilogue that click will not rewrap."""
    return "\b\nExample:\n" + "\n".join(f"  deckfish {command}" for command in commands)


def echo_json(data: Any) -> None:
    click.echo(json.dumps(data))


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"warning: {printable(warning)}", err=True)


@contextlib.contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int, str], None]]:
    """A function that shows how much is done and a note, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, note: None
        return
    from rich import console, progress

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn(), "{task.description}"
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, note: bar.update(task, completed=done, description=note)


def columns(rows: list[tuple[str, ...]], right: tuple[int, ...] = ()) -> list[str]:
    """Rows as aligned text. `right` has the columns that are aligned to the right."""
    widths = [max(len(cell) for cell in column) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.rjust(width) if index in right else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def game_options(rules: Rules, settings: tuple[str, ...]) -> dict[str, Any]:
    return rules.read_options(read_settings(list(settings), "--option"))


def warn_of_partial_cards(decks: Iterable[Deck]) -> None:
    warn(left_out(card for deck in decks for card in deck.all_cards()))


def catalogue_of(rules: Rules, card_file: str | None) -> Catalogue:
    return Catalogue.including(rules, Node(card_file, "--cards", 0), Path())
