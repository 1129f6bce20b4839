"""The account of a game, as one seat saw it.

The game is cut before each move that the seat makes or sees, and each piece is told as the difference between two of
its views. A pass that leaves no trace makes no cut, and only the seat's own moves are called forced: either would show
that another player had a choice.
"""

from typing import Literal, NamedTuple

from deckfish._native.referee import SECRET_MOVE
from deckfish.coaching.changes import changes
from deckfish.coaching.replay import Action, actions_between
from deckfish.coaching.words import Document, words_of
from deckfish.positions.sheet import Snapshot, write_sheet
from deckfish.state import State


class Line(NamedTuple):
    kind: Literal["turn", "move", "event"]
    text: str


class _Secret(NamedTuple):
    moment: object
    text: str


class Narrator:
    """Follows a game step by step, from `state`."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.match, self.players = state._match, state._players
        self.words = words_of(self.match.rules)
        self._view = self._view_of(state._record)
        self._cause = "", ""  # who made the move that opened this piece, and its words
        self._secrets: list[_Secret] = []
        self._lines: list[Line] = []

    def follow(self, state: State) -> None:
        """Take in one step, which has led to `state`."""
        for action in actions_between(self.state, state):
            self._watch(action)
        self.state = state

    def take(self) -> list[Line]:
        """What has happened since the last call. Call it only when the seat is to move, or the game is over."""
        self._cut(self.state._record)
        lines, self._lines = self._lines, []
        return lines

    def _view_of(self, record: bytes) -> Document:
        return write_sheet(Snapshot(self.match, self.match.referee.conceal(record, self.seat), self.seat, self.players))

    def _watch(self, action: Action) -> None:
        match, (record, move, chosen) = self.match, action
        seat, seen = match.referee.status(record)[0], match.referee.seen_move(record, move)
        player, own = self.players[seat], seat == self.seat
        if not own and seen == SECRET_MOVE:
            if text := self.words.secret_move(match, move):
                self._secrets.append(_Secret(self.words.moment(match, record), f"{player}: {text}"))
        elif own or seen:
            self._cut(record)
            text = match.move(move) if own or seen == move else self.words.masked_move(match, seen)
            self._cause = player, text
            if own and chosen:
                self._lines.append(Line("move", f"you: {text}"))
            elif seen and match.rules.layout.split_move(move)[0] not in self.words.idle:
                self._lines.append(Line("move", f"you: {text} (forced)" if own else f"{player}: {text}"))

    def _cut(self, record: bytes) -> None:
        now = self.words.moment(self.match, record)
        shown = sorted(secret.text for secret in self._secrets if secret.moment != now)
        self._secrets = [secret for secret in self._secrets if secret.moment == now]
        self._lines += [Line("move", text) for text in shown]
        before, after = self._view, self._view_of(record)
        found = changes(self.words, before, after, *self._cause)
        self._view, self._cause = after, ("", "")
        if before.get("turn") == after.get("turn") or "winners" in after:
            self._lines += [Line("event", change.text) for change in found]
            return
        active = None if self.words.shared_turns else after.get("active", after["to_move"])
        name = "you" if active == after["to_move"] else active
        self._lines += [Line("event", change.text) for change in found if change.drawn_by != active]
        self._lines.append(Line("turn", f"{self.words.turn} {after['turn']}" + f" ({name})" * bool(name)))
        self._lines += [Line("event", change.text) for change in found if change.drawn_by == active]
