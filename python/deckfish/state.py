"""A state: the referee's truth about a game."""

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from deckfish._native.referee import Deal, ImpossibleOutcome, new_dealer
from deckfish.arguments import SEED_MASK, seed_or_random, whole_number
from deckfish.cards.card import definitions
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import Deck, deck_from_document
from deckfish.errors import DeckfishError
from deckfish.files.document import FORMAT, read_document, write_document
from deckfish.files.node import Node
from deckfish.files.text import PathLike, path_text
from deckfish.match import Match
from deckfish.move import Move
from deckfish.position import Position, read_position
from deckfish.positions.sheet import Snapshot, read_game
from deckfish.record import RECORD_KEYS, History, read_outcomes, read_steps, write_steps
from deckfish.registry import rules_of
from deckfish.setup_game import DeckChoice, choose_decks, require_seats


class State:
    """A game in progress, hidden cards and all. Get one from `new_game`, `load_game` or `Position.sample`."""

    def __init__(self, origin: Position | tuple[Match, list[Deck]], seed: int, chance: Node | None = None) -> None:
        self._origin = origin
        self._seed = seed
        self._dealer = new_dealer(seed & SEED_MASK)
        self._history: History | None = None
        if isinstance(origin, Position):
            self._match, record, viewer, self._players = origin._canonical
            self._step(None, partial(self._match.referee.sample, record, viewer), chance)
        else:
            self._match = origin[0]
            self._players = tuple(f"player {seat + 1}" for seat in range(self._match.seats))
            self._step(None, self._match.referee.start, chance)

    def _step(self, move: Move | None, action: Callable[[Deal], bytes], chance: Node | None) -> None:
        """Do one step, with the outcomes that `chance` names if it is given."""
        forced = read_outcomes(chance, self._match) if chance else []
        try:
            deal = Deal(self._dealer, forced)
            record = action(deal)
            if chance and len(deal.outcomes) > len(forced):
                raise ImpossibleOutcome
        except ImpossibleOutcome:
            assert chance is not None
            chance.fail("these chance outcomes are not the ones that this step can have. Was the record edited?")
        self._record, self._dealer = record, deal.dealer
        self._history = History(self._history, move, deal.outcomes)
        self._seat, self._turn, self._winners, overflowed = self._match.referee.status(record)
        if overflowed:
            warnings.warn("the game is drawn: its abilities went past a limit of the engine", stacklevel=3)

    @property
    def game(self) -> str:
        """The game's id."""
        return self._match.rules.id

    @property
    def to_move(self) -> int | None:
        """The seat that decides, from 0. None when the game is over."""
        return None if self._winners else self._seat

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that the rules allow now."""
        return tuple(self._match.legal_moves(self._record))

    @property
    def is_over(self) -> bool:
        return bool(self._winners)

    @property
    def scores(self) -> tuple[float, ...]:
        """Each seat's share of the win. They sum to 1, and are even until the game is over."""
        winners = self._winners or (1 << self._match.seats) - 1
        return tuple((winners >> seat & 1) / winners.bit_count() for seat in range(self._match.seats))

    @property
    def turn(self) -> int:
        """The number of the turn, counting every player's, from 1."""
        return self._turn

    def play(self, move: Move | str) -> None:
        """Play a move, and then on to the next real choice. An illegal move raises and changes nothing."""
        self._play(move, None)

    def _play(self, move: Move | str, chance: Node | None) -> None:
        name, code = self._match.find_move(self._record, move)
        self._step(name, partial(self._match.referee.play, self._record, code), chance)

    def copy(self) -> "State":
        """An independent state, which will draw the same cards."""
        twin = object.__new__(State)
        vars(twin).update(vars(self))
        return twin

    def view(self, seat: int) -> Position:
        """What `seat` knows."""
        seat = whole_number("seat", seat, 0, self._match.seats - 1)
        snapshot = Snapshot(self._match, self._match.referee.conceal(self._record, seat), seat, self._players)
        return Position(snapshot, self._origin._assumptions if isinstance(self._origin, Position) else ())

    def save(self, path: PathLike) -> None:
        """Write the game's record: YAML, or JSON if the name ends in `.json`."""
        write_document(path, self._document())

    def _document(self) -> dict[str, Any]:
        assert self._history is not None
        document: dict[str, Any] = {"format": FORMAT, "game": self.game, "seed": self._seed}
        if isinstance(self._origin, Position):
            document["position"] = self._origin._saved()
        else:
            document["options"] = dict(self._match.options)
            if extra := definitions(self._match.all_cards()):
                document["cards"] = extra
            document["decks"] = [deck.document() for deck in self._origin[1]]
        return document | write_steps(self._history, self._match)

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_document, (self._document(),)

    def __repr__(self) -> str:
        return f"<State of {self.game}, turn {self.turn}{', over' if self.is_over else ''}>"


def new_game(
    game: str,
    decks: Sequence[DeckChoice] | None = None,
    seed: int | None = None,
    *,
    cards: PathLike | None = None,
    **options: Any,
) -> State:
    """Start a game.

    `decks` has a bundled name or a path for each player; None picks bundled decks. One `seed` gives the
    same shuffles whatever is played. `cards` is a card file with more cards. `options` are the game's.
    """
    rules = rules_of(game)
    chosen_options = rules.read_options(Node.wrap(options, "options"))
    catalogue = Catalogue.including(rules, Node(None if cards is None else path_text(cards), "cards", 0), Path())
    chosen = choose_decks(decks, catalogue)
    return State((rules.new_match(chosen, chosen_options), chosen), seed_or_random(seed))


def sample_state(position: Position, seed: int | None) -> State:
    return State(position, seed_or_random(seed))


def load_game(path: PathLike) -> State:
    """Replay a game record, and return the state after its last move."""
    return _replay(read_document(path))


def _from_document(document: dict[str, Any]) -> State:
    return _replay(Node.wrap(document, "record"))


def _replay(root: Node) -> State:
    if not root.is_mapping or "players" in root.fields():
        root.fail("this is not a game record, which has keys such as `game`, `decks` and `moves`.")
    fields = root.fields(RECORD_KEYS)
    rules = read_game(fields)
    origin: Position | tuple[Match, list[Deck]]
    if "position" in fields:
        origin = read_position(fields["position"], Path(), with_user_cards=False)
    else:
        catalogue = Catalogue.including(rules, fields.optional("cards"), Path(), with_user_cards=False)
        require_seats(len(fields["decks"].items()), rules, fields["decks"])
        decks = [deck_from_document(node, catalogue) for node in fields["decks"].items()]
        origin = rules.new_match(decks, rules.read_options(fields.optional("options"))), decks
    state = State(origin, fields.integer("seed", -(2**63), SEED_MASK), fields.optional("chance"))
    for move, chance in read_steps(fields.optional("moves")):
        try:
            name, _ = state._match.find_move(state._record, move.text())
        except DeckfishError as error:
            move.fail(str(error).removeprefix(f"{move.place}: "))
        state._play(name, chance)
    return state
