"""`review`."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from deckfish.cards.catalogue import is_file
from deckfish.cli.common import columns, echo_json, example, json_option, progress_bar
from deckfish.coaching import summary
from deckfish.coaching.page import SIGNATURE, page
from deckfish.coaching.review import DEFAULT_ITERATIONS, Review, Reviewer
from deckfish.errors import DeckfishError, counted, printable
from deckfish.files.text import path_text, source_name, write_atomically
from deckfish.state import load_game

REPORTS = 4  # of progress, where standard error is no terminal
PAGE_HEAD = 200  # bytes, in which a page says what wrote it
_COLOURS = {"inaccuracy": "yellow", "mistake": "bright_red", "blunder": "red", None: "magenta"}


@click.command(epilog=example("review buddyfight-1.yaml", "review buddyfight-1.yaml --html review.html"))
@click.argument("record")
@click.option("--html", "page_file", metavar="FILE", help="Also write a page with the winning-chance graph.")
@click.option(
    "--iterations", type=int, default=DEFAULT_ITERATIONS, metavar="N", show_default=True, help="For each decision."
)
@click.option("--seed", type=int, metavar="N", help="Makes the result repeat.")
@click.option("--threads", type=int, metavar="N", help="Threads.  [default: all cores]")
@json_option
def review(
    record: str, page_file: str | None, iterations: int, seed: int | None, threads: int | None, as_json: bool
) -> None:
    """Find the errors of a game, and tell luck from skill.

    RECORD is a game that `play` or `State.save` wrote, or - for standard input.
    """
    reviewer = Reviewer(load_game(record), iterations, seed, threads)
    if page_file is not None:
        _check_page_file(page_file)
    with _progress(len(reviewer.states)) as progress:
        result = reviewer.run(progress)
    if as_json:
        echo_json(result.to_dict())
    else:
        click.echo("\n".join(_report(result, reviewer.turn_word)))
    if page_file is not None:
        write_atomically(page_file, page(result, reviewer, Path(source_name(record)).name).encode())
        click.echo(printable(f"Wrote {page_file}."), err=True)


def _check_page_file(name: str) -> None:
    """Before the work, not after it. Only an earlier review may be replaced."""
    path = Path(path_text(name))
    if not os.access(path.parent, os.W_OK) or os.path.isdir(name):  # noqa: PTH112 (this one never raises)
        raise DeckfishError(f"{name}: cannot be written. Name a file in a folder that you can write to.")
    if is_file(path):
        head = b"?"
        with contextlib.suppress(OSError), path.open("rb") as file:
            head = file.read(PAGE_HEAD)
        if head and SIGNATURE.encode() not in head:
            raise DeckfishError(f"{name}: already exists, and is not a review. Give another name, or delete it first.")


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    def report(done: int) -> None:
        bar(done, "reviewing")
        if not sys.stderr.isatty() and done * REPORTS // total > (done - 1) * REPORTS // total:
            click.echo(f"reviewing: {done / total:.0%}", err=True)

    with progress_bar(total) as bar:
        yield report


def _report(review: Review, turn: str) -> list[str]:
    names = [printable(player.name) for player in review.players]
    lines = [printable(f"{review.game}, {counted(len(review.steps), 'decision')}, {summary.result(review)}"), ""]
    for step in summary.errors(review):
        verdict = f"{summary.verdict(step)}, {summary.loss(step)} points"
        lines += [
            f"{turn} {step.turn}, {names[step.seat]}: {click.style(verdict, fg=_COLOURS[step.mark], bold=True)}",
            printable(f"  played  {step.move} ({summary.chance(step.win)})"),
            printable(f"  better  {step.best} ({summary.best_chance(step)})"),
        ]
    lines += [""] if summary.errors(review) else ["No error was found.", ""]
    for swing in summary.swings(review):
        when = f"{turn} {swing.turn}" if swing.number else "set-up"
        lines.append(f"{when}, {names[swing.seat]}: luck {summary.points(swing.luck, '+')}: {printable(swing.cause)}")
    lines += [""] * bool(summary.swings(review))
    across = [summary.HEADINGS, *summary.totals(review)]
    lines += map(printable, columns(list(zip(*across, strict=True)), right=tuple(range(1, len(across)))))
    assumptions = [printable(f"Assuming: {each}") for each in review.assumptions]
    return [*lines, "", summary.UNITS, *assumptions, summary.effort(review)]
