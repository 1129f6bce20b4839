"""Compiles two players' cards into Buddyfight's tables."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from deckfish.buddyfight.card import BLANK, BuddyfightCard, as_buddyfight, granted_by, has_edicts, recalls
from deckfish.buddyfight.drawing import counted_groups, habits_of
from deckfish.buddyfight.likeness import idle_groups
from deckfish.buddyfight.reshaping import is_wearing, read_in_play, shrinks, transforms
from deckfish.buddyfight.sieves import SIEVES, sift, sift_act, situations_in
from deckfish.buddyfight.vocabulary import AREAS, CONSTANTS, KEYWORDS, LAYOUT, TRAITS, VOCABULARY, ZONE
from deckfish.cards.card import Card
from deckfish.effects.linker import Linker
from deckfish.effects.program import Selector, all_of, constant, selectors_in
from deckfish.files.names import fold
from deckfish.layout import Struct
from deckfish.match import Match, shared_match
from deckfish.rules import Rules

WORD = CONSTANTS["WORD"]
_HAPPENS = -2  # the outcome of a yes-or-no chance event
_FUSSY = KEYWORDS["set"] | KEYWORDS["impact_monster"] | KEYWORDS["not_in_center"]
_WHEN = LAYOUT.enums["When"]
_FAR = VOCABULARY.zone_bits(("soul", "drop"))


class Roster(NamedTuple):
    """All of one seat's cards, by name, so that the same cards always get the same numbers."""

    cards: tuple[BuddyfightCard, ...]
    flag: BuddyfightCard | None
    buddy: BuddyfightCard | None
    granted: int  # keywords that a position gives to cards in play

    @classmethod
    def of(cls, cards: Counter[Card], flag: Card | None, buddy: Card | None, granted: int = 0) -> "Roster":
        ordered = tuple(as_buddyfight(card) for card in sorted(cards) for _ in range(cards[card]))
        return cls(ordered, as_buddyfight(flag) if flag else None, as_buddyfight(buddy) if buddy else None, granted)


class BuddyfightMatch(Match):
    def __init__(self, rules: Rules, rosters: Sequence[Roster], options: dict[str, Any]) -> None:
        self.rosters = rosters
        self._kinds = list(dict.fromkeys(card for roster in rosters for card in roster.cards))
        abilities = [ability for card in self._kinds for ability in card.abilities]
        self.resizes = any(map(shrinks, abilities))
        self._reshapes = self.resizes or any(map(transforms, abilities))
        self.remembers = any(map(recalls, abilities))
        self._latest_event = max((_WHEN[each.when] for each in abilities), default=0)
        self._rare_events = self.remembers or self._latest_event >= _WHEN["discarded"]
        self._edicts = any(map(has_edicts, abilities))
        self._keywords = reduce(or_, [*map(granted_by, abilities), *(roster.granted for roster in rosters)])
        cards = [card for roster in rosters for card in (*roster.cards, *[None] * (WORD - len(roster.cards)))]
        super().__init__(rules, cards, options, len(rosters))
        self.other_cards = [roster.flag for roster in rosters if roster.flag]

    def fill(self, tables: Struct, linker: Linker) -> None:
        tables.edition_2018 = self.options["edition"] == 2018
        tables.first_turn_link = self.options["first_turn_link"]
        self._fill_likenesses(tables, linker)
        tables.resizes, tables.rare_events = self.resizes, self._rare_events
        tables.continuous = any(each.when == "always" for card in self._kinds for each in card.abilities)
        tables.remembers, tables.edicts = self.remembers, self._edicts
        tables.interrupts = self._latest_event >= _WHEN["would_leave"]
        tables.keywords_in_match = reduce(or_, (card.keywords for card in self._kinds), self._keywords)
        if self._reshapes:
            read_in_play((each for card in self._kinds for each in _selectors(card)), linker)
        for seat, roster in enumerate(self.rosters):
            _fill_masks(tables.masks[seat], roster, self._keywords, self._reshapes, self._rare_events)
            if self.remembers:  # a plain use does not age what is remembered
                tables.masks[seat].plain = 0
            if self._edicts:
                tables.masks[seat].conditional |= tables.masks[seat].monsters
            tables.masks[seat].flag = linker.tags([fold(roster.flag.name)] if roster.flag else [])
            tables.masks[seat].buddy = (
                seat * WORD + roster.cards.index(roster.buddy) if roster.buddy else CONSTANTS["NO_CARD"]
            )
            tables.masks[seat].drop_is_read = self.drop_is_read(seat)
            for number, card in enumerate(roster.cards, seat * WORD):
                tables.printed[number][:] = (*card.stats, card.keywords)
                tables.size[number] = card.size
                _fill_offer(tables.masks[seat], card, number % WORD, tables.effects.kind[number])
                _fill_play(tables.plays[number], card, number, linker, self._reshapes)
            for card in dict.fromkeys(roster.cards):
                _fill_acts(tables, card, seat * WORD + roster.cards.index(card), linker)

    def _fill_likenesses(self, tables: Struct, linker: Linker) -> None:
        kinds = [set(roster.cards) for roster in self.rosters]
        tables.waiting_names[:] = tables.effects.name
        self._groups: list[list[BuddyfightCard]] = []
        for seat, roster in enumerate(self.rosters):
            waiting = self._name_groups(idle_groups(kinds[seat], kinds[seat ^ 1]), linker)
            counted = counted_groups(kinds[seat], kinds[seat ^ 1])
            drawing, names = tables.drawing[seat], self._name_groups(counted or [], linker)
            drawing.is_known = counted is not None
            for place, card in enumerate(roster.cards):
                name, habits = tables.effects.name[seat * WORD + place], habits_of(card)
                tables.waiting_names[seat * WORD + place] = waiting.get(card, name)
                drawing.names[place] = names.get(card, name)
                drawing.drawers |= habits.draws << place
                drawing.late_drawers |= habits.draws_late << place
                drawing.appetite += min(habits.appetite, WORD)

    def _name_groups(self, groups: list[list[BuddyfightCard]], linker: Linker) -> dict[BuddyfightCard, int]:
        first = len(linker.names) + len(self._groups)
        self._groups += groups
        return {card: name for name, group in enumerate(groups, first) for card in group}

    def name_outcome(self, outcome: int, outcomes: int) -> str:
        if outcome < 0:  # whether a card that is paid, or searched for, is among the unknown gauge
            gauge, toss = ("unknown gauge", "lost") if outcome == _HAPPENS else ("no unknown gauge", "won")
            tosses = any(step.verb == "toss" for card in self._kinds for each in card.abilities for step in each.code)
            return f"a toss {toss} or {gauge}" if tosses else gauge
        if outcome < len(self.names):
            return self.names[outcome]
        return f"a card like {self._groups[outcome - len(self.names)][0].name}"

    def drop_is_read(self, seat: int) -> bool:
        """Whether any ability looks at that seat's drop zone."""
        return any(
            _reads(card, "drop", "me" if owner == seat else "opponent")
            or (owner == seat and any(ability.zones >> ZONE["drop"] & 1 for ability in card.abilities))
            for owner, roster in enumerate(self.rosters)
            for card in set(roster.cards)
        )


def match_for(rules: Rules, rosters: Sequence[Roster], options: dict[str, Any]) -> BuddyfightMatch:
    cards = (card for roster in rosters for card in (*roster.cards, roster.flag))
    return shared_match(BuddyfightMatch, (rules, tuple(rosters)), options, cards)


def _fill_offer(masks: Struct, card: BuddyfightCard, place: int, kind: int) -> None:
    action = LAYOUT.enums["Action"][{"monster": "call", "item": "equip"}.get(card.type, "cast")]
    move, offer = action << CONSTANTS["ACTION_SHIFT"] | kind, masks.offers[place]
    offer.moves[:] = [move | area << CONSTANTS["DETAIL_SHIFT"] for area in range(len(AREAS))]
    offer.ways = len(AREAS) if card.type == "monster" else 1
    masks.kinds[place] = kind


def _fill_play(play: Struct, card: BuddyfightCard, number: int, linker: Linker, reshapes: bool) -> None:
    play.condition = linker.term(card.condition)
    acts = enumerate(card.abilities, linker.effects.first_ability[number])
    play.wearing = next((index for index, ability in acts if is_wearing(ability)), 0)
    play.gauge_cost = min(card.gauge_cost, WORD + 1)
    play.unsettled, play.base = linker.term(all_of([*sift(card).unsettled])), linker.selector(card.base)
    if reshapes and sift(card).need:  # what is printed does not tell whether the need is met
        play.unsettled = linker.term(card.abilities[0].usable)
    elif need := sift(card).need:
        owner, fitting = number // WORD, linker.effects.selectors[linker.selector(need)].cards.words
        if need.zones == 1 << ZONE["hand"]:
            play.needs_in_hand = fitting[owner]
        else:
            sides = ["me" if seat == owner else "opponent" for seat in range(len(fitting))]
            play.needs[:] = [cards * (need.sides in (side, "any")) for cards, side in zip(fitting, sides, strict=True)]


def _fill_acts(tables: Struct, card: BuddyfightCard, number: int, linker: Linker) -> None:
    for index, ability in enumerate(card.abilities, tables.effects.first_ability[number]):
        if ability.when == "act":
            gauge, rest = sift_act(ability)
            tables.acts[index].gauge_cost, tables.acts[index].unsettled = min(gauge, WORD + 1), linker.term(rest)


def _fill_masks(masks: Struct, roster: Roster, granted: int, reshapes: bool, watched: bool) -> None:
    """`granted` are the keywords that effects can give. With `watched`, a cast has to be announced."""
    flag, buddy = roster.flag, roster.buddy
    copies: dict[BuddyfightCard, int] = {}
    for index, card in enumerate(roster.cards):
        copies[card] = copies.get(card, 0) | 1 << index

    def mask(test: Callable[[BuddyfightCard], object]) -> int:
        return sum(bits for card, bits in copies.items() if test(card))

    def usable(card_type: str) -> int:
        return allowed & mask(lambda card: card.type == card_type)

    def working(zones: int, acts: bool) -> int:
        """The usable cards with an Act, or with another ability, that works from one of the zones."""
        return allowed & mask(
            lambda card: any(each.zones & zones and (each.when == "act") == acts for each in card.abilities)
        )

    allowed = mask(lambda card: not flag or flag.allows(card))
    impact_monsters = allowed & mask(lambda card: card.has("impact_monster"))
    masks.owned = mask(lambda card: True)
    masks.last_copies = sum(1 << bits.bit_length() - 1 for bits in copies.values())
    masks.monsters, masks.items = usable("monster"), usable("item")
    masks.spells, masks.impacts = usable("spell"), usable("impact")
    masks.counters = allowed & mask(lambda card: card.has("counter"))
    masks.in_main = masks.monsters & ~impact_monsters | masks.items | masks.spells | masks.counters
    masks.in_final = masks.impacts | impact_monsters
    masks.hand_actors, masks.far_actors = working(VOCABULARY.zones["hand"], True), working(_FAR, True)
    masks.off_field_actors = masks.hand_actors | masks.far_actors
    masks.far_listeners = working(_FAR | VOCABULARY.zones["in_use"], False)
    masks.final_attackers = mask(lambda card: (card.keywords | granted) & CONSTANTS["FINAL_ATTACKS"])
    masks.after_hit = masks.counters & mask(lambda card: card.abilities[0].traits & TRAITS["after_hit"])
    masks.set_spells = mask(lambda card: card.has("set"))
    masks.actors = mask(lambda card: any(ability.when == "act" for ability in card.abilities))
    masks.counter_actors = mask(lambda card: any(ability.traits & TRAITS["counter"] for ability in card.abilities))
    masks.buddy_callers = mask(lambda card: buddy and (card == buddy or card.has("stand_in")))
    needy = mask(lambda card: sift(card).need)
    masks.conditional, masks.needy = mask(_is_conditional) | needy * reshapes, needy * (not reshapes)
    masks.plain = mask(_only_pays_gauge) & (masks.monsters | masks.items | masks.spells * (not watched))
    masks.hand_readers = mask(_reads_hand_at_any_time)
    masks.discreet = mask(_asks_about_hidden_cards)
    masks.deck_readers = mask(_shows_deck_cards)
    masks.blanks = roster.cards.count(BLANK)
    _fill_sieves(masks, copies)
    if flag:
        masks.start_life, masks.start_hand, masks.start_gauge = flag.start_life, flag.start_hand, flag.start_gauge


def _fill_sieves(masks: Struct, copies: dict[BuddyfightCard, int]) -> None:
    sieves = {name: [masks.owned] * len(entries) for name, entries in SIEVES.items()}
    for card, bits in copies.items():
        for name, entry in sift(card).ruled_out:
            sieves[name][entry] &= ~bits
    for name, entries in sieves.items():
        getattr(masks, name)[:] = entries
    for name, window in LAYOUT.enums["Window"].items():
        for own_turn in (False, True):
            cards = masks.after_hit if name == "after_hit" else masks.counters
            cards |= masks.in_final if name == "final" and own_turn else 0
            possible = reduce(or_, (sieves["by_situation"][entry] for entry in situations_in(name, own_turn)))
            masks.timely[window][own_turn] = cards & possible | masks.counter_actors
    masks.timely[LAYOUT.enums["Window"]["final"]][True] |= masks.final_attackers


def _is_conditional(card: BuddyfightCard) -> bool:
    return bool(card.abilities[0].limit or card.base or card.keywords & _FUSSY or sift(card).unsettled)


def _only_pays_gauge(card: BuddyfightCard) -> bool:
    *costs, declared, _end = card.abilities[0].code
    fixed = [("pay_gauge", constant(card.gauge_cost))] * bool(card.gauge_cost)
    paid = [(step.verb, step.arguments[0] if step.arguments else None) for step in costs]
    return declared.op == "declared" and paid == fixed and not card.base and not card.has("multi_cast")


def _reads_hand_at_any_time(card: BuddyfightCard) -> bool:
    """A Counter may be cast, and a monster or an item played by an effect, in either player's turn."""
    return _reads(card, "hand", "me", first=0 if card.has("counter") or card.type in ("monster", "item") else 1)


def _asks_about_hidden_cards(card: BuddyfightCard) -> bool:
    asks = any(step.op == "confirm" for ability in card.abilities for step in ability.code)
    return asks and (_reads(card, "hand", "me") or _reads(card, "revealed", "me"))


def _shows_deck_cards(card: BuddyfightCard) -> bool:
    verbs = {step.verb for ability in card.abilities for step in ability.code}
    return bool(verbs & {"draw", "mill", "reveal", "look", "deck_to_soul"}) or _reads(card, "deck", "me")


def _selectors(card: BuddyfightCard, first: int = 0) -> list[Selector]:
    return [*selectors_in(card.base), *(each for ability in card.abilities[first:] for each in ability.selectors())]


def _reads(card: BuddyfightCard, zone: str, side: str, first: int = 0) -> bool:
    """Whether an ability of the card, from number `first` on, looks through a zone."""
    selectors = _selectors(card, first)
    return any(each.zones >> ZONE[zone] & 1 and each.sides in (side, "any") and not each.origin for each in selectors)
