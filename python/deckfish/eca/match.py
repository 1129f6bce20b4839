"""Compiles two players' cards into E.C.A.'s tables."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from deckfish.cards.card import Card
from deckfish.eca.abilities import constant_bonuses, fixed_cost, most_paid, most_special
from deckfish.eca.card import BLANK, EcaCard, as_eca
from deckfish.eca.vocabulary import CLASSES, CONSTANTS, DIRECTIONS, LAYOUT, STAGE, WORD
from deckfish.effects.linker import Linker
from deckfish.layout import Struct, bit
from deckfish.match import Match, shared_match
from deckfish.rules import Rules

NEVER = CONSTANTS["NEVER"]
FIRST_MAIN_CARD, UNSEEN_CARD = CONSTANTS["FIRST_MAIN_CARD"], CONSTANTS["UNSEEN_CARD"]
MAX_MAIN_CARDS = UNSEEN_CARD - FIRST_MAIN_CARD

_ENUMS = LAYOUT.enums
_FLIPS = ("flip lost", "flip won")
_STAGE_OF = {"instant": "instants", "power_up": "power_ups", "ally": "abilities", "weapon": "weapons", "hero": "setup"}
_MARKS_OF = {
    "block": ("wall", "barrier"),
    "broken": ("barrier",),
    "terrain": ("footing",),
    "warp": ("footing", "portal"),
    "linger": ("linger",),
    "support": ("support",),
}


class Roster(NamedTuple):
    """All of one seat's cards, by name, so that the same cards always get the same numbers."""

    heroes: tuple[Card, ...]
    main: tuple[Card, ...]

    @classmethod
    def of(cls, heroes: Sequence[Card], main: Counter[Card]) -> "Roster":
        return cls(tuple(heroes), tuple(sorted(main.elements())))

    def word(self) -> list[Card | None]:
        """The card of each bit."""
        spare = [None] * (MAX_MAIN_CARDS - len(self.main))
        return [None, *self.heroes, *self.main, *spare, *[BLANK] * (WORD - UNSEEN_CARD)]


class EcaMatch(Match):
    def __init__(self, rules: Rules, rosters: Sequence[Roster], options: dict[str, Any]) -> None:
        self.rosters = rosters
        super().__init__(rules, [card for roster in rosters for card in roster.word()], options, len(rosters))

    def fill(self, tables: Struct, linker: Linker) -> None:
        tables.start_gauge, tables.round_limit = self.options["start_gauge"], self.options["round_limit"]
        tables.mismatch_hurts = self.options["sd_mismatch"] == "health"
        # Movement cards are drawn by name, so that a record shows them.
        linker.names += [name.title() for name in DIRECTIONS if name.title() not in linker.names]
        tables.movement_names[:] = [
            linker.names.index(name.title()) for name in DIRECTIONS for _ in range(CONSTANTS["COPIES_OF_A_DIRECTION"])
        ]
        for number, card in enumerate(self.cards):
            printed = tables.printed[number]
            printed.gauge_to_use[:], printed.price = [NEVER] * len(printed.gauge_to_use), NEVER
            if card == BLANK:
                printed.stage = STAGE["set"]
            elif card:
                _print(printed, as_eca(card))
                _add_to_masks(tables.masks[number // WORD], as_eca(card), bit(number))
        _bound_losses(tables, [as_eca(card) for card in self.cards if card])
        self.printed, self.masks = tables.printed, tables.masks

    def name_outcome(self, outcome: int, outcomes: int) -> str:
        if outcome < 0 and outcomes == CONSTANTS["DIE_FACES"]:
            return f"roll {-outcome}"
        if outcome < 0 and outcomes == len(_FLIPS):
            return _FLIPS[-1 - outcome]
        return super().name_outcome(outcome, outcomes)


def match_for(rules: Rules, rosters: Sequence[Roster], options: dict[str, Any]) -> EcaMatch:
    cards = (card for roster in rosters for card in (*roster.heroes, *roster.main))
    return shared_match(EcaMatch, (rules, tuple(rosters)), options, cards)


def marks_of(card: EcaCard) -> set[str]:
    """What it does to its cell once it is face up."""
    return {mark for word in (card.secondary, card.type, *card.keywords) for mark in _MARKS_OF.get(word, ())}


def _print(printed: Struct, card: EcaCard) -> None:
    hit = printed.hit
    hit.damage, hit.range, hit.pattern = card.damage, card.range, _ENUMS["Pattern"][card.pattern]
    hit.pierces = "pierce" in card.keywords
    hit.special[:] = [card.special * (name == card.against) for name in CLASSES]
    printed.type, printed.stage = _ENUMS["Type"][card.type], STAGE["set" if card.horizontal else _STAGE_OF[card.type]]
    printed.cost, printed.price, printed.keywords = card.cost, card.price or NEVER, card.keyword_bits
    printed.health, printed.gauge, printed.bullets, printed.heal = card.health, card.gauge, card.bullets, card.heal
    printed.hero_class = CLASSES.index(card.hero_class) if card.grade else 0
    printed.secondary, printed.strength = _ENUMS["Secondary"].get(card.secondary, 0), card.strength
    printed.marks = sum(1 << _ENUMS["Mark"][mark] for mark in marks_of(card))
    printed.most_paid = min(most_paid(card.abilities), NEVER)
    for ability in card.abilities[1:]:
        printed.bonus[:] = constant_bonuses(ability)
        printed.acts_each_round = ability.when == "each_round"
        if ability.when == "act":
            printed.gauge_to_use[ability.traits] = fixed_cost(ability) + 1
            printed.conditional = ability.usable is not None and ability.usable.op != "can_pay"


def _bound_losses(tables: Struct, cards: list[EcaCard]) -> None:
    """For the solver. A Trap that lingers can act twice in a round, and any other card once."""
    tables.most_price = max(card.price for card in cards)
    for number, name in enumerate(CLASSES):
        printed = sum(card.special * (1 + ("linger" in card.keywords)) for card in cards if card.against == name)
        tables.most_special[number] = min(printed + sum(most_special(card.abilities, number) for card in cards), NEVER)


def _add_to_masks(masks: Struct, card: EcaCard, card_bit: int) -> None:
    masks.main |= card_bit * (not card.grade)
    masks.horizontal |= card_bit * card.horizontal
    masks.footing |= card_bit * ("footing" in marks_of(card))
    if card.price:
        masks.priced[0] |= card_bit
        masks.priced[card.price] |= card_bit
