"""Open games. A seat's secret is the only way to one, and shows only what that seat knows."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import NamedTuple

from deckfish.coaching.replay import actions_between
from deckfish.protocol.limits import Limits
from deckfish.protocol.messages import Message, Refusal
from deckfish.protocol.moves import describe, describe_legal, describe_to_others
from deckfish.state import State

Level = int | str


class Entry(NamedTuple):
    seat: int
    own: Message  # the move as its player saw it
    public: Message | None


class Progress(NamedTuple):
    """A game so far. It never changes, so a request that is stopped or refused half-way leaves no trace."""

    state: State
    log: tuple[Entry, ...] = ()

    def after(self, move: str) -> "Progress":
        state = self.state.copy()
        state.play(move)
        return Progress(state, (*self.log, *_entries(self.state, state)))

    def legal_moves(self, seat: int) -> list[Message]:
        state = self.state
        return list(describe_legal(state._match, state._record).values()) if state.to_move == seat else []

    def view(self, seat: int, since: int) -> Message:
        state, position = self.state, self.state.view(seat)
        seen = [(entry.seat, entry.own if entry.seat == seat else entry.public) for entry in self.log]
        return {
            "seat": seat,
            "turn": state.turn,
            "to_move": state.to_move,
            "scores": state.scores if state.is_over else None,
            "position": position._saved(),
            "board": str(position),
            "moves": self.legal_moves(seat),
            "log": [{"seat": mover, **move} for mover, move in seen if move][since:],
        }


def _entries(before: State, after: State) -> Iterator[Entry]:
    """A move and the forced ones after it. To list only real choices would show who had a card to play."""
    match = before._match
    for record, code, _ in actions_between(before, after):
        yield Entry(match.referee.status(record)[0], describe(match, code), describe_to_others(match, record, code))


class Table:
    """One open game. Only one job at a time may use it, which the scheduler sees to."""

    def __init__(self, progress: Progress, bots: Sequence[Level | None]) -> None:
        self.progress = progress
        self.bots = bots
        self.secrets = [None if bot else secrets.token_urlsafe(16) for bot in bots]
        self.used = monotonic()

    def bot_to_move(self, progress: Progress) -> Level | None:
        return None if progress.state.to_move is None else self.bots[progress.state.to_move]


class Seat(NamedTuple):
    table: Table
    number: int

    def require_turn(self) -> None:
        """Call it before a move is looked at: another seat's legal moves would tell of its hand."""
        state = self.table.progress.state
        if state.to_move != self.number:
            cause = "the game is over" if state.is_over else "the decision is another seat's"
            raise Refusal(f"seat {self.number} has no move: {cause}.", "secret", "conflict")


class Tables:
    """All the open games. Any thread may call it."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._lock = threading.RLock()
        self._tables: set[Table] = set()
        self._seats: dict[str, Seat] = {}

    def require_room(self) -> None:
        with self._lock:
            for table in [table for table in self._tables if self._has_expired(table)]:
                self.close(table)
            if len(self._tables) >= self._limits.games:
                message = f"the open games are at their limit of {self._limits.games:,}. Close one, or try again later."
                raise Refusal(message, code="busy")

    def open(self, table: Table) -> None:
        with self._lock:
            self.require_room()
            self._tables.add(table)
            self._seats |= {secret: Seat(table, seat) for seat, secret in enumerate(table.secrets) if secret}

    def close(self, table: Table) -> None:
        with self._lock:
            self._tables.discard(table)
            for secret in filter(None, table.secrets):
                self._seats.pop(secret, None)

    def seat(self, secret: str) -> Seat:
        with self._lock:
            seat = self._seats.get(secret)
            if seat is None or self._has_expired(seat.table):
                raise Refusal("no open game has this secret. It may have closed or expired.", "secret", "not_found")
            seat.table.used = monotonic()
            return seat

    def _has_expired(self, table: Table) -> bool:
        return monotonic() - table.used > self._limits.idle
