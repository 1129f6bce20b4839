"""Options and output that several commands share."""

import json
from pathlib import Path
from typing import Any

import click

from deckfish.arguments import DEFAULT_MEMORY
from deckfish.cards.catalogue import Catalogue
from deckfish.files.node import Node
from deckfish.rules import Rules

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
memory_option = click.option(
    "--memory", type=int, default=DEFAULT_MEMORY, metavar="MB", show_default=True, help="Cap on the search's memory."
)
cards_option = click.option("--cards", "card_file", metavar="FILE", help="Also use the cards in this card file.")


def example(*commands: str) -> str:
    """A help epilogue that click will not rewrap."""
    return "\b\nExample:\n" + "\n".join(f"  deckfish {command}" for command in commands)


def echo_json(data: Any) -> None:
    click.echo(json.dumps(data))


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


def catalogue_of(rules: Rules, card_file: str | None) -> Catalogue:
    return Catalogue.including(rules, Node(card_file, "--cards", 0), Path())
