from deckfish.knowledge import Tuning

MAX_ITERATIONS: int
MIX_EXPLORED: float
"""Over the fourth root of a simultaneous choice's visits, the share that is spread evenly over its moves."""

class Tree:
    def __init__(
        self, capsule: object, tables: bytes, position: bytes, viewer: int, seed: int, memory: int
    ) -> None: ...
    @property
    def iterations(self) -> int: ...
    @property
    def steps(self) -> int: ...
    @property
    def judged(self) -> int:
        """The iterations that ended in the learned value, and not in the game's result."""
    @property
    def settled(self) -> bool:
        """Whether every move is proven."""
    @property
    def simultaneous(self) -> bool:
        """Whether the position is a choice that all players make at once."""
    @property
    def memory_used(self) -> int: ...
    @property
    def totals(self) -> list[float]:
        """Each seat's scores, summed over the iterations."""
    def use_knowledge(self, weights: bytes, cards: bytes, seats: int, tuning: Tuning) -> None:
        """Search with a game's weights, and those that they give the match's cards. Call it first."""
    def keep_to(self, move: int) -> None:
        """Search this move alone."""
    def run(self, until_iteration: int, seconds: float) -> None:
        """Search without the GIL until either limit is reached."""
    def admit_win(self, move: int, distance: int) -> None:
        """Mark a move as proven to win within `distance` steps."""
    def results(self) -> list[tuple[int, int, float, float, int, int, float]]:
        """For each legal move: it, its visits, total score, total steps, proven winners, their distance, and prior."""
    def replies(self, move: int) -> list[tuple[int, int, float]]:
        """In a simultaneous choice: a hash of what the others chose, and the move's visits and score against it."""
    def line(self, move: int) -> list[tuple[int, int]]:
        """The expected play from `move` on, as (seat, move)."""
