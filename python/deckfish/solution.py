"""The result of a solve."""

from dataclasses import asdict, dataclass
from typing import Any

from deckfish.move import Move


@dataclass(frozen=True)
class Survival:
    """True bounds on the chance not to lose this turn after one move, against the best attack."""

    move: Move
    low: float
    high: float
    estimate: float | None
    """As `Solution.estimate`."""


@dataclass(frozen=True)
class Solution:
    """The chance that the player to move wins by the end of this turn, against the best defence."""

    game: str
    to_move: str
    low: float
    """Playing `best`, and going on well without sight of a hidden card, achieves at least this."""
    high: float
    """No way of playing achieves more."""
    exact: bool
    """The bounds meet."""
    best: Move
    line: list[Move]
    """The likeliest way for `best` to succeed, against the best defence."""
    line_players: list[str]
    """Who makes each move of the line."""
    plan: list[str]
    """The line with its branches, as indented text."""
    estimate: float | None
    """Where the bounds are apart, the mean over the deals that were solved, each in sight. It is no bound."""
    deals: int
    """The deals of the hidden cards that were solved."""
    sampled: bool
    """The deals were too many to list, so they are a random sample."""
    survival: list[Survival]
    """In another player's turn, every legal move, safest first. Otherwise empty."""
    assumptions: list[str]
    steps: int
    seconds: float

    def to_dict(self) -> dict[str, Any]:
        """The fields, as `deckfish solve --json` prints them."""
        return asdict(self)
