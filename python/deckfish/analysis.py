"""The result of a search."""

from dataclasses import dataclass
from typing import Any, Literal

from deckfish.move import Move

Proof = Literal["win", "loss", "draw"]


@dataclass(frozen=True)
class MoveAnalysis:
    """What the search found for one move."""

    move: Move
    win: float
    """The mover's expected score, from 0 to 1. With no visits, it is that of the position as a whole."""
    visits: int
    proven: Proof | None
    """Set only if it holds for every deal and every draw."""
    line: list[Move]
    """The expected play from this move on. Past a draw or a hidden card it is that of one deal."""
    line_players: list[str]
    """Who makes each move of the line."""
    mix: float | None = None
    """In a simultaneous choice, how often to play this move so as not to be predictable. Otherwise None."""


@dataclass(frozen=True)
class Analysis:
    """Every legal move of a position, best first."""

    game: str
    to_move: str
    """The name of the player whose moves and chances these are."""
    best: Move
    moves: list[MoveAnalysis]
    assumptions: list[str]
    """What the position left open and the engine filled in, such as a deck list."""
    iterations: int
    steps: int
    """Decisions played, in the tree and in playouts."""
    seconds: float
    seed: int
    threads: int

    def to_dict(self) -> dict[str, Any]:
        """The fields, as `deckfish analyze --json` prints them."""
        moves = [
            {**vars(move), "move": str(move.move), "line": [str(each) for each in move.line]} for move in self.moves
        ]
        return {**vars(self), "best": str(self.best), "moves": moves}
