"""Connect Four, the calibration game. A position file draws the board: six rows from the top, of `x`, `o` and `.`."""

from pathlib import Path
from typing import Any, NoReturn

from deckfish._native import connect4
from deckfish._native.referee import Referee
from deckfish.files.node import Node
from deckfish.layout import Layout, bits_of
from deckfish.match import Match
from deckfish.positions.sheet import Sheet, Snapshot, seat_names, without_blanks
from deckfish.rules import Rules

LAYOUT = Layout(connect4.LAYOUT)
COLUMNS, ROWS, STRIDE = (LAYOUT.constants[name] for name in ("COLUMNS", "ROWS", "STRIDE"))
CELLS = [[1 << column * STRIDE + row for column in range(COLUMNS)] for row in reversed(range(ROWS))]


class Connect4Match(Match):
    def __init__(self, rules: Rules) -> None:
        self.rules, self.cards, self.other_cards, self.names, self.options, self.seats = rules, [], [], [], {}, 2
        tables = LAYOUT.new("Tables")
        for bits, columns in enumerate(tables.columns):
            columns[: bits.bit_count()] = bits_of(bits)
        self.tables, self._moves = bytes(tables), {}
        self.referee = Referee(rules.capsule, self.tables)


class Connect4(Rules):
    id = card_game = "connect4"
    capsule, layout, data = connect4.GAME, LAYOUT, Path(__file__).parent / "data"
    deck_roles, position_keys, decks_per_seat = (), ("board", "winners"), 0

    def __init__(self) -> None:
        self.options, self.match = {}, Connect4Match(self)

    def read_card(self, node: Any) -> NoReturn:
        Node(None, node.source, 0).fail("connect4 has no cards.")

    tidy_deck = deck_problems = read_card  # type: ignore[assignment]

    def new_match(self, decks: object, options: object) -> Match:
        return self.match

    def read_position(self, sheet: Sheet) -> tuple[Match, bytes]:
        board, state = sheet.fields["board"], LAYOUT.new("State")
        rows = [row.text().lower() for row in board.items()]
        if [len(row) for row in rows] != [COLUMNS] * ROWS or set("".join(rows)) - set("xo."):
            board.expect(f"{ROWS} rows of {COLUMNS} characters, each x, o or a dot")
        marks = [pair for cells, row in zip(CELLS, rows, strict=True) for pair in zip(cells, row, strict=True)]
        first, second = (sum(cell for cell, mark in marks if mark == wanted) for wanted in "xo")
        state.taken, state.winners = first | second, sheet.seat_bits(sheet.fields.optional("winners"))
        state.stones = state.taken.bit_count()
        state.mine = second if state.stones % 2 else first
        if second.bit_count() != state.stones // 2 or (state.taken + sum(CELLS[-1])) & state.taken:
            board.fail("x moves first, the players take turns, and no stone floats. Correct the board.")
        if not state.winners and (state.stones == ROWS * COLUMNS or _has_four(first) or _has_four(second)):
            board.fail("this game is over. Name its `winners`.")
        return self.match, bytes(state)

    def write_position(self, snapshot: Snapshot) -> dict[str, Any]:
        winners = without_blanks({"winners": seat_names(snapshot.players, snapshot.state().winners)})
        return {"players": dict.fromkeys(snapshot.players), "board": self.draw_board(snapshot)[:ROWS], **winners}

    def name_move(self, match: Match, code: int) -> str:
        return str(code + 1)

    def draw_board(self, snapshot: Snapshot) -> list[str]:
        state = snapshot.state()
        first = state.mine ^ state.taken * (state.stones % 2)
        rows = ["".join("x" if first & cell else "o" if state.taken & cell else "." for cell in row) for row in CELLS]
        return [*rows, "1234567"]


def _has_four(stones: int) -> bool:
    steps = (1, STRIDE - 1, STRIDE, STRIDE + 1)
    return any(stones & stones >> step & stones >> 2 * step & stones >> 3 * step for step in steps)


RULES = Connect4()
