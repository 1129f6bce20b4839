from collections.abc import Sequence

SECRET_MOVE: int

class ImpossibleOutcome(ValueError): ...

def new_dealer(seed: int) -> bytes: ...

class Deal:
    """The chance of one step. An outcome is a card's name number, or -1 - n for the number n."""

    def __init__(self, dealer: bytes, forced: Sequence[int] = ()) -> None: ...
    def end_with_the_turn(self, asked_first: int) -> None:
        """Stop where the solver does, with that seat (as a bit) first in simultaneous choices."""
    @property
    def dealer(self) -> bytes:
        """The dealer after the step."""
    @property
    def outcomes(self) -> tuple[int, ...]:
        """The outcome of each chance event in the step."""
    @property
    def odds(self) -> dict[int, float]:
        """The weight of each outcome of the first event that was not forced."""

class Referee:
    def __init__(self, capsule: object, tables: bytes) -> None: ...
    def legal_moves(self, state: bytes) -> list[int]: ...
    def status(self, state: bytes) -> tuple[int, int, int, bool]:
        """The deciding seat, the turn, the winners as bits, and whether a limit of the engine ended the game."""
    def active(self, state: bytes) -> int:
        """The seat whose turn it is."""
    def seen_move(self, state: bytes, move: int) -> int:
        """A legal move as the other seats see it: a move, `SECRET_MOVE`, or 0 if it leaves no trace."""
    def start(self, deal: Deal) -> bytes: ...
    def play(self, state: bytes, move: int, deal: Deal) -> bytes:
        """Play a move and every forced one after it."""
    def advance(self, state: bytes, move: int, deal: Deal) -> bytes:
        """Play a move and stop at the next decision, even a forced one."""
    def conceal(self, state: bytes, seat: int) -> bytes: ...
    def sample(self, position: bytes, seat: int, deal: Deal) -> bytes: ...
    def appraise(self, position: bytes) -> list[int]:
        """The rule-of-thumb score of each legal move."""
    def playouts(self, games: int, seed: int) -> int:
        """Play new games at random without the GIL, and return the steps played."""
    def play_many(self, figures: bytearray, first: int, games: int, seed: int, origin: bytes | None, seat: int) -> None:
        """Play games from number `first` on at random without the GIL: new ones, or samples of `seat`'s position.

        Each writes four int32 at its place in `figures`: winners, steps, last turn, and the index of its first move.
        """
    def samples(self, position: bytes, seat: int, count: int) -> None:
        """Deal a position that many times, as a search does, to measure that."""
    def soak(self, games: int, seed: int, origin: bytes | None = None, seat: int = 0) -> tuple[int, list[int]]:
        """Play at random, from new games or samples of `seat`'s position, auditing every step.

        Returns how many games ended at a limit of the engine, and how often each ability was played.
        """
    def perft(self, state: bytes, dealer: bytes, depth: int) -> int:
        """The number of ways to play `depth` steps."""
