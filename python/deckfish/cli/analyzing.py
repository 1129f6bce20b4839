"""`analyze` and `hint`."""

import contextlib
import sys
from collections.abc import Callable
from functools import reduce
from typing import Any

import click

from deckfish.arguments import seed_or_random
from deckfish.cli import report
from deckfish.cli.common import echo_json, example, json_option, memory_option, settings_option, warn
from deckfish.position import Position, load_position
from deckfish.searching import DEFAULT_SECONDS, Search

_SEARCH_OPTIONS: list[Callable[[Any], Any]] = [
    click.argument("file", required=False),
    click.option(
        "--deck",
        "decks",
        multiple=True,
        metavar="DECK",
        help="Deal an opening from this deck, in place of FILE. A second --deck is the opponent's.",
    ),
    settings_option,
    click.option("--time", type=float, metavar="S", help=f"Seconds to search.  [default: {DEFAULT_SECONDS}]"),
    click.option("--iterations", type=int, metavar="N", help="Iterations to search, in place of a time."),
    click.option("--threads", type=int, metavar="N", help="Threads.  [default: all cores]"),
    click.option("--seed", type=int, metavar="N", help="With --iterations, makes the result repeat."),
    memory_option,
    click.option("--plain", is_flag=True, help="The tree search alone, with random playouts."),
    json_option,
]


def search_options(command: Callable[..., None]) -> Any:
    return reduce(lambda decorated, option: option(decorated), reversed(_SEARCH_OPTIONS), command)


def _prepare(
    file: str | None, decks: tuple[str, ...], settings: tuple[str, ...], **limits: Any
) -> tuple[Position, Search]:
    if limits["time"] is not None and limits["iterations"] is not None:
        raise click.UsageError("give --time or --iterations, not both.")
    if (file is None) == (not decks) or (settings and not decks):
        raise click.UsageError("give a position's FILE, or --deck. A position has its own `decklist` and `options`.")
    if file is None:
        from deckfish.cli.dealing import deal_opening

        limits["seed"] = seed_or_random(limits["seed"])
        position = deal_opening(decks, settings, limits["seed"])
    else:
        position = load_position(file)
    warn(position._left_out())
    return position, Search(position, **limits)


def _run(search: Search) -> None:
    with contextlib.suppress(KeyboardInterrupt):  # Ctrl-C asks for the best so far
        search.run()


@click.command(epilog=example("analyze game.yaml --time 5", "analyze --deck my-deck.txt"))
@search_options
def analyze(as_json: bool, **request: Any) -> None:
    """Rank the moves of a position, with winning chances and lines.

    FILE is a position file, or - for standard input. Ctrl-C stops the search and shows the result so far.
    """
    position, search = _prepare(**request)
    if as_json:
        _run(search)
        echo_json(search.result().to_dict())
        return
    click.echo(f"{position}\n")
    if sys.stdout.isatty():
        from deckfish.cli.live import analyze_live

        result = analyze_live(search)
    else:
        _run(search)
        result = search.result()
        click.echo("\n".join(report.table(result)))
    click.echo("\n".join(["", *report.footer(result, position._assumptions)]))


@click.command(epilog=example("hint game.yaml"))
@search_options
def hint(as_json: bool, **request: Any) -> None:
    """Print the best move of a position in one line.

    FILE is a position file, or - for standard input.
    """
    position, search = _prepare(**request)
    if request["decks"]:  # nobody has seen this hand yet
        click.echo(position, err=True)
    _run(search)
    result = search.result()
    for assumption in position._assumptions:
        click.echo(f"assuming: {assumption}", err=True)
    if as_json:
        echo_json(result.to_dict()["moves"][0])
    else:
        click.echo(report.one_line(result))
