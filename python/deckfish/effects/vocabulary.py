"""How a game describes its words to the card language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from deckfish.layout import Layout


class Argument(NamedTuple):
    """An option of a verb. `kind` is `amount`, `flag`, `side`, `cards`, `word`, `words`, `tags` or `ability`.

    An `ability` is one to be gained. Its value is its place, from 0, among those that the card gives.
    """

    name: str
    kind: str
    default: str | None = None
    words: Mapping[str, int] = {}  # for `word` and `words`
    requires: str = ""  # a stat that the verb's cards need when this option is on


class Verb(NamedTuple):
    """An effect. One with `zones` acts on cards; any other takes its `main` argument in their place."""

    arguments: tuple[Argument, ...] = ()
    main: str = ""
    zones: tuple[str, ...] = ()  # where its cards may be; the first is the default
    side: str = "any"  # whose they are, by default
    own_only: bool = False
    phrase: str = "choose {}"  # for a move that picks one
    requires: str = ""  # a stat that its cards need
    cost: bool = False  # it can be a cost
    cost_requires: str = ""
    continuous: bool = False  # it can be the effect of an `always` ability


class Fact(NamedTuple):
    """Something about a player or the game that an amount or a condition can read."""

    fact: str
    side: str = "me"
    trait: int = 0  # given to an ability whose `if` reads it


class Circumstance(NamedTuple):
    """A key that narrows some events. The number that comes with those events is a set of these bits."""

    events: tuple[str, ...]
    words: Mapping[str, int]


class Threshold(NamedTuple):
    """A key that makes an ability need at least so much of a fact."""

    fact: str
    trait: int = 0


class Alias(NamedTuple):
    """Cards in `zones` may have a second name: that of the card whose number is their `stat`."""

    stat: str
    zones: tuple[str, ...]


@dataclass(frozen=True)
class Vocabulary:
    layout: Layout
    verbs: Mapping[str, Verb]
    facts: Mapping[str, Fact]
    card_events: tuple[str, ...]
    player_events: tuple[str, ...]
    zones: Mapping[str, int]  # a word to a set of zones; `field`, `hand` and `deck` must be among them
    own_zones: tuple[str, ...]  # where a selector means one's own cards unless it names a side
    searched_cards_go_to: str  # the zone of a card picked from the deck
    listening_zones: tuple[str, ...]  # what `from` may name; the first is the default
    words: Mapping[str, tuple[str, ...]]  # printed properties that are words, each with its values if they are fixed
    numbers: tuple[str, ...]  # printed properties that are numbers
    stats: tuple[str, ...]  # numbers that change in play
    states: tuple[str, ...]  # stats that are true or false
    keywords: Mapping[str, int]  # the bits of the stat `keywords`
    traits: Mapping[str, int] = field(default_factory=dict)  # flags that an Act may carry
    circumstances: Mapping[str, Circumstance] = field(default_factory=dict)
    thresholds: Mapping[str, Threshold] = field(default_factory=dict)
    tags: tuple[str, ...] = ()  # those of `words` that effects can add to; each is also a stat, of `Linker.tags` bits
    alias: Alias | None = None
    partial_words: tuple[str, ...] = ()  # those of `words` that can be asked for in part, as `WORD_has`
    # A key that takes a selector, to a stat of the tested card and one of the selected cards. They must share a bit.
    relations: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    limits_count_triggers: bool = False  # a triggered ability's limit is spent even if it does nothing

    def zone_bits(self, words: tuple[str, ...] | list[str]) -> int:
        bits = 0
        for word in words:
            bits |= self.zones[word]
        return bits


def facts_of_both(*facts: str, trait: int = 0) -> dict[str, Fact]:
    """Each fact as `my_...` and `opponent_...`."""
    sides = (("my", "me"), ("opponent", "opponent"))
    return {f"{prefix}_{fact}": Fact(fact, side, trait) for fact in facts for prefix, side in sides}
