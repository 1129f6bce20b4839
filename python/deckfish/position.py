"""A position: what one player knows."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deckfish.cards.card import left_out
from deckfish.errors import DeckfishError
from deckfish.files.document import read_document, write_document
from deckfish.files.node import Node
from deckfish.files.text import STANDARD_INPUT, PathLike
from deckfish.move import Move
from deckfish.positions.sheet import Sheet, Snapshot, write_sheet

if TYPE_CHECKING:
    from deckfish.state import State


class Position:
    """One player's knowledge of a game: own cards, public cards, cards still tracked, and counts of the rest.

    Get one from `load_position` or `State.view`. It never changes. Two are equal if their player cannot
    tell them apart.
    """

    def __init__(self, snapshot: Snapshot, assumptions: tuple[str, ...] = ()) -> None:
        self._snapshot = snapshot
        self._assumptions = assumptions

    @property
    def game(self) -> str:
        """The game's id."""
        return self._snapshot.match.rules.id

    @property
    def seat(self) -> int:
        """The seat whose knowledge this is."""
        return self._snapshot.viewer

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """That seat's moves. There are none if the game is over or the decision is another seat's."""
        match, record, viewer, _ = self._snapshot
        return tuple(match.legal_moves(record)) if match.referee.status(record)[0] == viewer else ()

    def sample(self, seed: int | None = None) -> "State":
        """A state that agrees with this position, its hidden cards dealt at random."""
        from deckfish.state import sample_state

        return sample_state(self, seed)

    def save(self, path: PathLike) -> None:
        """Write a position file: YAML, or JSON if the name ends in `.json`."""
        write_document(path, self._saved())

    @cached_property
    def _document(self) -> dict[str, Any]:
        return write_sheet(self._snapshot)

    @cached_property
    def _canonical(self) -> Snapshot:
        """Rebuilt from names alone, so that not even the choice among copies can tell of a hidden card."""
        return _from_document(self._document)._snapshot

    def _all_assumptions(self) -> list[str]:
        """What an answer rests on: what the file left open, and the cards that are played only in part."""
        return [*self._assumptions, *self._left_out()]

    def _left_out(self) -> list[str]:
        return left_out(self._snapshot.match.all_cards())

    def _saved(self) -> dict[str, Any]:
        return self._document | ({"assumptions": list(self._assumptions)} if self._assumptions else {})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._document == other._document

    def __hash__(self) -> int:
        return hash((self.game, self.seat, self.legal_moves))

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_document, (self._saved(),)

    def __str__(self) -> str:
        """The board."""
        return "\n".join(self._snapshot.match.rules.draw_board(self._snapshot))

    def __repr__(self) -> str:
        return f"<Position of {self.game}, as {self._snapshot.players[self.seat]} knows it>"


def require_decision(position: Position) -> None:
    if not isinstance(position, Position):
        raise DeckfishError(f"a Position is needed, not {type(position).__name__}. Use `state.view(state.to_move)`.")
    if not position.legal_moves:
        match, record, viewer, players = position._snapshot
        seat, _, winners, _ = match.referee.status(record)
        cause = "the game is over" if winners else f"the decision is {players[seat]}'s"
        raise DeckfishError(f"{players[viewer]} has no move in this position: {cause}.")


def load_position(path: PathLike) -> Position:
    """Read a position file, in YAML or JSON. `-` is standard input."""
    root = read_document(path)
    return read_position(root, Path() if path == STANDARD_INPUT else Path(path).parent)


def read_position(root: Node, folder: Path, *, with_user_cards: bool = True) -> Position:
    sheet = Sheet(root, folder, with_user_cards=with_user_cards)
    match, record = sheet.rules.read_position(sheet)
    return Position(Snapshot(match, record, sheet.viewer, sheet.players), tuple(sheet.assumptions))


def _from_document(document: dict[str, Any]) -> Position:
    return read_position(Node.wrap(document, "position"), Path(), with_user_cards=False)
