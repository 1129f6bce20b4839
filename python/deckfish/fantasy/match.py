"""Compiles the players' cards into World of Fantasy's tables."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any, NamedTuple

from deckfish.cards.card import Card
from deckfish.effects.linker import Linker
from deckfish.effects.program import Selector, Term, constant
from deckfish.fantasy.card import BACK, FantasyCard, as_fantasy
from deckfish.fantasy.effects import AIMED_VERBS, has_verb, target_of
from deckfish.fantasy.solving import fill_coarse, most_damage
from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT, STASHES, VOCABULARY, WORD
from deckfish.layout import Struct
from deckfish.match import Match, shared_match
from deckfish.rules import Rules

_STASH_SIZE = CONSTANTS["STASH_SIZE"]
_BACKS = CONSTANTS["C_CARDS"] << CONSTANTS["FIRST_BACK"]


class Roster(NamedTuple):
    """One seat's word of cards, by name within each stash, so that the same cards always get the same numbers."""

    cards: tuple[FantasyCard | None, ...]
    openers: frozenset[Card]

    @classmethod
    def of(cls, cards: Counter[Card], openers: Iterable[Card] = ()) -> "Roster":
        ordered = [as_fantasy(card) for card in sorted(cards.elements())]
        c_cards, i_cards = ([card for card in ordered if card.stash == stash] for stash in STASHES)
        word = (*c_cards, *[None] * (_STASH_SIZE - len(c_cards)), *[BACK] * _STASH_SIZE, *i_cards)
        return cls((*word, *[None] * (WORD - len(word))), frozenset(openers))


class FantasyMatch(Match):
    def __init__(self, rules: Rules, rosters: Sequence[Roster], options: dict[str, Any]) -> None:
        self.rosters = rosters
        super().__init__(rules, [card for roster in rosters for card in roster.cards], options, len(rosters))

    def fill(self, tables: Struct, linker: Linker) -> None:
        tables.seats, tables.tie_kills = len(self.rosters), self.options["tie_kills"]
        tables.catches, tables.cheats = Fraction(self.options["catch_chance"]).as_integer_ratio()
        tables.hypnotizing = LAYOUT.enums["Hypnotizing"][self.options["hypnotize"]]
        for seat, roster in enumerate(self.rosters):
            word = _Word(roster)
            word.fill_masks(tables.masks[seat])
            for index, card in enumerate(roster.cards):
                if card and card is not BACK:
                    word.fill_printed(tables.printed[seat * WORD + index], card, index)
            fill_coarse(tables.coarse[seat], roster.cards, linker.names)

    def name_outcome(self, outcome: int, outcomes: int) -> str:
        if outcome < 0:
            return "not caught" if outcome == -1 else "caught"
        return self.names[outcome] if outcome < len(self.names) else "a card of no use this turn"

    def all_cards(self) -> list[Card]:
        return [card for card in super().all_cards() if card is not BACK]


def match_for(rules: Rules, rosters: Sequence[Roster], options: dict[str, Any]) -> FantasyMatch:
    cards = (card for roster in rosters for card in roster.cards)
    return shared_match(FantasyMatch, (rules, tuple(rosters)), options, cards)


class _Word:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.copies: dict[FantasyCard, int] = {}
        for index, card in enumerate(roster.cards):
            if card and card is not BACK:
                self.copies[card] = self.copies.get(card, 0) | 1 << index

    def mask(self, test: Callable[[FantasyCard], object]) -> int:
        return sum(bits for card, bits in self.copies.items() if test(card))

    def of_type(self, card_type: str) -> int:
        return self.mask(lambda card: card.type == card_type)

    def fill_masks(self, masks: Struct) -> None:
        masks.owned = sum(self.copies.values())
        masks.openers = sum(bits & -bits for card, bits in self.copies.items() if card in self.roster.openers)
        masks.gem_cards = self.of_type("gem")
        for card_type in ("land", "item", "structure", "wizard", "force", "spell"):
            setattr(masks, f"{card_type}s", self.of_type(card_type))
        masks.bonus_items = self.mask(lambda card: card.type == "item" and card.abilities[0].when == "always")
        masks.creatures = self.mask(lambda card: card.is_creature) | _BACKS
        masks.hiders = self.mask(lambda card: card.hides)
        masks.joiners = self.mask(lambda card: card.joining)
        masks.bonders = self.mask(lambda card: card.joining == "Bonding")
        costs = [0] * len(masks.affordable)
        for card, bits in self.copies.items():
            costs[card.cost] |= bits
            if card.type in ("spell", "force"):
                _mark_needs(masks, card, bits)
        masks.affordable[:] = list(accumulate(costs))

    def fill_printed(self, printed: Struct, card: FantasyCard, index: int) -> None:
        printed.cost, printed.attack, printed.defence = card.cost, card.attack, card.defence
        printed.keywords, printed.amount = card.keywords, card.capacity or card.gems
        printed.most_damage = most_damage(card)
        if card.joining:
            printed.partners = self.mask(card.can_join) & ~(1 << index)
        if card.type == "wizard":
            printed.castable = self.mask(lambda other: other.type == "spell" and other.level <= card.level)


def _mark_needs(masks: Struct, card: FantasyCard, bits: int) -> None:
    """What a spell or a force needs in order to be played. Masks answer for one that takes any unit."""
    (ability,) = card.abilities
    target = target_of(ability)
    masks.targeted |= bits * bool(target)
    masks.aimed |= bits * has_verb(ability, *AIMED_VERBS)
    masks.counters |= bits * has_verb(ability, "counter")
    any_unit = Selector(zones=VOCABULARY.zones["field"], sides=target.sides if target else "any")
    if ability.usable != Term("at_most", 0, constant(1), Term("count", any_unit)) or target != any_unit:
        masks.conditional |= bits * bool(ability.usable)
    else:
        masks.on_own_unit |= bits * (any_unit.sides != "opponent")
        masks.on_opposing_unit |= bits * (any_unit.sides != "me")
