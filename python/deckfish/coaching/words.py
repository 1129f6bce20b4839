"""What an account needs to know of a game. Each game's package has one `Words`, in `account.py`."""

import importlib
import importlib.util
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from deckfish.cards.card import UNKNOWN
from deckfish.match import Match
from deckfish.rules import Rules

Document = Mapping[str, Any]  # a position, or a part of one, as it is saved

# The places that every game has.
DECK = "deck"  # or anywhere else that a position does not list
HAND = "hand"
SHOWN = "shown"  # in the hand, and known to all
IN_USE = "in_use"  # played, and not yet resolved

DREW = "{who} drew {cards}"


@dataclass
class Side:
    """One player's part of a position, as far as an account follows it."""

    cards: Counter[tuple[str, str]] = field(default_factory=Counter)  # by place and name
    numbers: dict[str, int] = field(default_factory=dict)
    news: Counter[str] = field(default_factory=Counter)  # sentences, each told when its count rises
    era: str = ""  # a sentence that stands for all that changes along with it

    def add(self, place: str, entry: Any) -> None:
        """Add a card in play, or a zone."""
        if isinstance(entry, list):
            for each in entry:
                count, name = ("1", each["card"]) if isinstance(each, dict) else each.split(" ", 1)
                self.cards[place, UNKNOWN if name.split()[0] == UNKNOWN else name] += int(count)
        elif entry:
            self.cards[place, entry["card"] if isinstance(entry, dict) else entry] += 1


class Words:
    """A sentence may use `{who}` (you), `{whose}` (your), `{cards}` (a card), `{owned}` (your card) and `{place}`."""

    turn = "turn"
    shared_turns = False
    zones: tuple[str, ...] = ()  # the keys of a player that hold cards, other than the hand
    numbers: tuple[str, ...] = ()
    graves: tuple[str, ...] = ()  # where spent cards go
    lasting: tuple[str, ...] = ()  # the places that a new era leaves as they are
    from_hand: tuple[str, ...] = ()  # how the moves begin that take a card from the hand
    idle: tuple[str, ...] = ("pass", "begin")  # actions that are told only as the viewer's own choice
    arrivals: ClassVar[Mapping[str, str]] = {}  # for a card that comes to each place; empty to say nothing
    masked: ClassVar[Mapping[str, str]] = {}  # for each action whose card the other players do not see

    def side(self, document: Document, player: str) -> Side:
        zones = document["players"][player]
        side = Side(numbers={key: zones[key] for key in self.numbers if key in zones})
        for key in (HAND, SHOWN, *self.zones):
            side.add(key, zones.get(key))
        for place, name in list(side.cards):
            if place == SHOWN:
                side.cards[HAND, name] -= side.cards[SHOWN, name]
            elif place == HAND and name != UNKNOWN and player != document["to_move"]:
                side.cards[SHOWN, name] = side.cards.pop((HAND, name))
        return side

    def arrival(self, source: str, place: str, before: Document) -> str:
        """The sentence for cards that went from `source` to `place`, after the position `before`."""
        if place == HAND and source == DECK:
            return DREW
        if place in (HAND, SHOWN) and source in (HAND, SHOWN):
            return "{who} showed {cards}" if place == SHOWN else ""
        if place in (HAND, SHOWN):
            return "{who} took {cards} into the hand"
        if source == IN_USE and place not in self.graves:
            return ""
        return self.arrivals.get(place, "{owned} went to the {place}")

    def masked_move(self, match: Match, seen: int) -> str:
        """A move of which the other players see only a part."""
        return self.masked.get(match.rules.layout.split_move(seen)[0], "make a hidden choice")

    def secret_move(self, match: Match, move: int) -> str:
        """What the others learn of a simultaneous choice once all have chosen. Empty for nothing."""
        return ""

    def moment(self, match: Match, record: bytes) -> object:
        """Anything that changes when a simultaneous choice is complete, and not before."""
        return None


def words_of(rules: Rules) -> Words:
    module = f"{type(rules).__module__}.account"
    words: Words = importlib.import_module(module).WORDS if importlib.util.find_spec(module) else Words()
    return words
