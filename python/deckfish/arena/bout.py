"""One game between two bots, in a form that any process on any machine can play."""

import hashlib
import json
import pickle
import random
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from deckfish import __version__
from deckfish._native.referee import Deal, new_dealer
from deckfish.cards.card import definitions
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import Deck, deck_from_document
from deckfish.errors import DeckfishError
from deckfish.files.node import Node
from deckfish.match import Match
from deckfish.positions.sheet import Snapshot
from deckfish.registry import rules_of
from deckfish.rules import Rules
from deckfish.strategies import Strategy, choose

PLAYERS = ("player 1", "player 2")
MOST_DECISIONS = 10_000  # then a game is drawn, as a card may let a bot repeat a move for ever

Chooser = Callable[[Strategy, Snapshot, random.Random], int]


class Player(NamedTuple):
    """`choose` must pickle. With `sees_all` it is given the referee's record, hidden cards and all."""

    strategy: Strategy
    choose: Chooser = choose
    sees_all: bool = False

    def document(self) -> dict[str, Any]:
        """What tells it from another player, for a results file."""
        chooser = getattr(self.choose, "__qualname__", type(self.choose).__qualname__)
        knowledge = self.strategy.knowledge and hashlib.sha256(pickle.dumps(self.strategy.knowledge)).hexdigest()
        return {**self.strategy._asdict(), "knowledge": knowledge, "chooser": chooser, "sees_all": self.sees_all}


class Bout(NamedTuple):
    table: str  # from `write_table`
    players: tuple[Player, Player]  # in seat order
    seed: int
    scored_seat: int


def write_table(rules: Rules, decks: Sequence[Deck], options: Mapping[str, Any]) -> str:
    """A match as text. It names no file, and carries every card that is not bundled."""
    cards = definitions([card for deck in decks for card in (*deck.cards, *deck.roles.values())])
    documents = [deck.document() for deck in decks]
    table = {"version": __version__, "game": rules.id, "options": dict(options), "cards": cards, "decks": documents}
    return json.dumps(table)


@lru_cache(maxsize=1024)
def read_table(table: str) -> Match:
    fields = Node.wrap(json.loads(table), "table").fields()
    if (version := fields["version"].text()) != __version__:
        raise DeckfishError(f"a worker has Deckfish {__version__}, not {version}. Install one version everywhere.")
    rules = rules_of(fields["game"].text())
    catalogue = Catalogue.including(rules, fields["cards"], Path(), with_user_cards=False)
    decks = [deck_from_document(node, catalogue) for node in fields["decks"].items()]
    return rules.new_match(decks, rules.read_options(fields["options"]))


def play(bout: Bout) -> float:
    """The scored seat's share of the win."""
    match = read_table(bout.table)
    referee = match.referee
    # A seat's luck is the same in both games of a pair, so two bots part ways only where they differ.
    rngs = [random.Random(f"{bout.seed} {seat}") for seat in range(len(PLAYERS))]
    deal = Deal(new_dealer(bout.seed))
    record = referee.start(deal)
    for _ in range(MOST_DECISIONS):
        seat, _, winners, _ = referee.status(record)
        if winners:
            return (winners >> bout.scored_seat & 1) / winners.bit_count()
        player = bout.players[seat]
        known = record if player.sees_all else referee.conceal(record, seat)
        move = player.choose(player.strategy, Snapshot(match, known, seat, PLAYERS), rngs[seat])
        deal = Deal(deal.dealer)
        record = referee.play(record, move, deal)
    return 0.5
