"""A game between one person and bots."""

from deckfish.arguments import SEED_MASK
from deckfish.bot import Bot
from deckfish.coaching.account import Line, Narrator
from deckfish.coaching.replay import states_of
from deckfish.coaching.saving import RecordFile
from deckfish.move import Move
from deckfish.state import State

_SEED_STRIDE = 0x9E3779B97F4A7C15


class Sitting:
    """The person has `seat`, and every other seat plays at `level`. The record is saved after each move."""

    def __init__(self, state: State, seat: int, level: int | str, file: RecordFile) -> None:
        self.seat, self.level, self.file = seat, level, file
        self._go_back_to(states_of(state))

    @property
    def state(self) -> State:
        return self._states[-1]

    def _go_back_to(self, states: list[State]) -> None:
        self._states = states
        self._save()
        self._narrator = Narrator(states[0], self.seat)
        for state in states[1:]:
            if self._narrator.state.to_move == self.seat:
                self._narrator.take()
            self._narrator.follow(state)

    def play(self, move: Move) -> None:
        state = self.state.copy()
        state.play(move)
        self._states.append(state)
        self._save()
        self._narrator.follow(state)

    def wait(self) -> list[Line]:
        """Let the bots play until the person is to move or the game is over. Return the account of it."""
        while (seat := self.state.to_move) not in (None, self.seat):
            assert seat is not None
            # A seed for each decision, so that a bot plays the same after an undo or a break.
            bot = Bot(self.level, (self.state._seed + len(self._states) * _SEED_STRIDE) & SEED_MASK)
            self.play(bot.choose(self.state.view(seat)))
        return self._narrator.take()

    @property
    def can_undo(self) -> bool:
        return any(state.to_move == self.seat for state in self._states[:-1])

    def undo(self) -> None:
        """Go back to before the person's last move."""
        last = max(index for index, state in enumerate(self._states[:-1]) if state.to_move == self.seat)
        self._go_back_to(self._states[: last + 1])

    def _save(self) -> None:
        document = self.state._document()
        heading = {key: document[key] for key in ("format", "game")}
        self.file.write(heading | {"play": {"level": self.level, "seat": self.seat + 1}} | document)
