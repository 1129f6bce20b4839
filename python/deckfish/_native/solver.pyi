from collections.abc import Sequence

NO_LENGTH: int
"""In place of a number of steps: no limit, or not known."""

class Solver:
    def __init__(
        self,
        capsule: object,
        tables: bytes,
        position: bytes,
        viewer: int,
        memory: int,
        *,
        surviving: bool = False,
        to_knockout: bool = False,
        shortcuts: bool = True,
    ) -> None: ...
    def run(self, seconds: float, steps: int, *, every_move: bool = False, forced_only: bool = False) -> None:
        """Solve without the GIL until done or at either limit. After Ctrl-C it raises, and the bounds still hold."""
    def stop(self) -> None:
        """End `run`, from any thread."""
    @property
    def steps(self) -> int: ...
    @property
    def high(self) -> float:
        """What no way of playing can beat."""
    @property
    def listed(self) -> bool:
        """Whether every deal was listed. If not, they were sampled."""
    @property
    def memory_used(self) -> int: ...
    def verdicts(self) -> list[tuple[int, float, float, float, int]]:
        """For each legal move: it, its bounds, an estimate with sight (or -1), and the length of its forced win."""
    def deals(self) -> list[tuple[float, float]]:
        """The weight and the value with sight of each deal that was solved."""
    def follow(self, move: int) -> bytes:
        """Make `advise` play in the way that gave this move's lower bound. Returns the likeliest deal."""
    def advise(self, state: bytes, left: int) -> tuple[int, int, float, float] | None:
        """The deciding seat, its move, and the bounds with `left` steps to go."""
    def reckon(
        self, state: bytes, steps: int, alpha: float = 0, beta: float = 1, *, move: int = 0, blindly: bool = False
    ) -> tuple[float, float, float] | None:
        """The game's own low, high and blind bounds, if it has any.

        They need not meet outside the window from `alpha` to `beta`.
        """
    def play(
        self, state: bytes, move: int, outcomes: Sequence[int]
    ) -> tuple[bool, dict[int, float]] | bytes | float | None:
        """What follows a move and its first outcomes.

        That is an event (whether it is a secret, and its odds), a state, the turn's result, or None at a limit.
        """
