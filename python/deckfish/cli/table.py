"""The dialogue of `play`: what is shown, and what may be typed."""

import contextlib
import re
import shlex
import sys

import click

from deckfish.arguments import DEFAULT_MEMORY
from deckfish.cards.card import UNKNOWN, Card
from deckfish.cli import report
from deckfish.cli.common import columns
from deckfish.cli.menus import menu, pick
from deckfish.coaching.account import Line
from deckfish.coaching.sitting import Sitting
from deckfish.errors import DeckfishError, printable
from deckfish.files.document import to_yaml
from deckfish.files.names import fold
from deckfish.move import Move
from deckfish.position import Position
from deckfish.searching import Search

PROMPT = "> "
LONGEST_LINE = 1000
HINT_ITERATIONS = 30_000
HINTED_MOVES = 3

_HELP = [
    ("3", "play move 3"),
    ("WORDS", "play the one move that has these words, or their beginnings"),
    ("hint", "the best moves, from what you know"),
    ("undo", "take back your last move"),
    ("card [NAME]", "a card's numbers and abilities; with no name, the cards in sight"),
    ("board", "show the board and your moves again"),
    ("quit", "stop; the game is already saved"),
]


class Table:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.name = sitting.state._players[sitting.seat]
        self.path = sitting.file.path
        self.typing = bool(sys.stdin) and sys.stdin.isatty()

    @property
    def position(self) -> Position:
        return self.sitting.state.view(self.sitting.seat)

    def run(self) -> None:
        _prepare_input(self.typing)
        _say(f"You are {self.name}, against level {self.sitting.level}. Saving to {self.path}. Type help for help.")
        for assumption in self.position._all_assumptions():
            _say(f"assuming: {assumption}", err=True)
        try:
            self._go_on()
            while not self.sitting.state.is_over and (line := self._read()) is not None:
                if fold(line) in ("quit", "exit", "q"):
                    break
                self._obey(line)
        except KeyboardInterrupt:
            click.echo(err=True)
            self._part()
            raise
        self._part()

    def _part(self) -> None:
        command = "review" if self.sitting.state.is_over else "play --resume"
        _say(f"Saved. Next: deckfish {command} {shlex.quote(self.sitting.file.path)}", err=True)

    def _read(self) -> str | None:
        """A line, or None at the end of the input. A script's line is shown as if it were typed."""
        if self.typing:
            try:
                return input(PROMPT)[:LONGEST_LINE]
            except EOFError:
                click.echo()
                return None
        line = rest = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE)
        if not line:
            return None
        line = line.lstrip("\ufeff").strip()
        _say(PROMPT + line)
        return line

    def _obey(self, line: str) -> None:
        if fold(line) == "undo" and self.sitting.can_undo:
            self.sitting.undo()
            _say("Your last move is taken back.")
            self._go_on()
            return
        try:
            move = self._understand(line)
        except DeckfishError as error:  # a slip of the fingers; a record that cannot be saved ends the game
            _say(str(error), err=True)
            return
        if move:
            self.sitting.play(move)
            self._go_on()

    def _understand(self, line: str) -> Move | None:
        """Answer a question, or return the move that the line means."""
        command, _, rest = fold(line).partition(" ")
        answers = {"hint": self._hint, "board": self._show, "help": _help, "?": _help}
        if command in ("card", "cards"):
            self._card(rest)
        elif command in answers and not rest:
            answers[command]()
        elif command == "undo":
            raise DeckfishError("`undo` takes back one move." if rest else "there is no move of yours to take back.")
        elif command and not command.startswith("#"):
            return self._find_move(line)
        return None

    def _find_move(self, line: str) -> Move:
        moves = self.position.legal_moves
        if number := re.fullmatch(r"([0-9]{1,9})[.)]?", fold(line)):
            if not 1 <= int(number[1]) <= len(moves):
                raise DeckfishError(f"there is no move {int(number[1])}. They go from 1 to {len(moves)}.")
            return moves[int(number[1]) - 1]
        return moves[pick(line, moves, "command or move", "Type a move's number, or help.")]

    def _go_on(self) -> None:
        account = self.sitting.wait()
        if self.sitting.file.path != self.path:
            _say(f"Something else has changed {self.path}. Saving to {self.sitting.file.path} instead.", err=True)
            self.path = self.sitting.file.path
        if account:
            click.echo("\n".join(["", *map(_told, account)]))
        self._show()

    def _show(self) -> None:
        title, *lines = [printable(line) for line in str(self.position).split("\n")]
        click.echo("\n".join(["", click.style(title, bold=True, reverse=True), *map(self._board_line, lines), ""]))
        if self.sitting.state.is_over:
            score = self.sitting.state.scores[self.sitting.seat]
            click.secho("You win." if score == 1 else "You share a draw." if score else "You lose.", bold=True)
        else:
            click.echo("\n".join(menu(self.position.legal_moves)))

    def _board_line(self, line: str) -> str:
        name, colon, rest = line.partition(": ")
        if not colon or name.partition(" (")[0] not in self.sitting.state._players:
            return line
        own = name.partition(" (")[0] == self.name
        return click.style(f"{name}{' (you)' * own}:", fg="green" if own else "red", bold=True) + f" {rest}"

    def _hint(self) -> None:
        search = Search(
            self.position, time=None, iterations=HINT_ITERATIONS, threads=1, seed=0, plain=False, memory=DEFAULT_MEMORY
        )
        with contextlib.suppress(KeyboardInterrupt):  # Ctrl-C asks for the best so far
            search.run()
        analysis, moves = search.result(), self.position.legal_moves
        rows = [
            (f"{moves.index(move.move) + 1}", row[0], row[1])
            for place, (move, row) in enumerate(zip(analysis.moves, report.rows(analysis), strict=True))
            if place < HINTED_MOVES or move.mix
        ]
        for line in columns([("", "Best moves", "Win"), *rows], right=(0, 2)):
            _say(f"  {line}")

    def _card(self, name: str) -> None:
        cards = {card.name: card for card in sorted(self.sitting.state._match.all_cards()) if card.name != UNKNOWN}
        sight = "\n".join([str(self.position), *self.position.legal_moves])
        if not name:
            _list_cards([card for card in cards.values() if card.name in sight])
            return
        card = list(cards.values())[pick(name, list(cards), "card", "`card` lists the cards in sight.")]
        _say(f"{card.name}: {card.summary()}")
        for line in to_yaml({key: value for key, value in card.definition.items() if key != "name"}).splitlines():
            _say(f"  {line}")


def _prepare_input(typing: bool) -> None:
    with contextlib.suppress(AttributeError, ValueError):
        sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    if typing:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives `input` its editing keys and history)


def _say(text: str, *, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def _help() -> None:
    for line in columns(list(_HELP)):
        _say(f"  {line}")


def _list_cards(cards: list[Card]) -> None:
    for line in columns([(card.name, card.summary()) for card in cards]) or ["No card is in sight."]:
        _say(f"  {line}")


def _told(line: Line) -> str:
    text = printable(line.text)
    if line.kind == "turn":
        return click.style(f"-- {text} --", bold=True)
    return click.style(f"    {text}", fg="yellow") if line.kind == "event" else f"  {text}"
