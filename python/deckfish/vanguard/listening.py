"""Works out which abilities each card of a match can set off or be changed by, so that play asks no others."""

from collections.abc import Iterator
from typing import NamedTuple

from deckfish.effects.linker import passes
from deckfish.effects.program import Ability, Instruction, Selector
from deckfish.errors import DeckfishError
from deckfish.layout import Struct, add_card
from deckfish.vanguard.card import VanguardCard
from deckfish.vanguard.vocabulary import CONSTANTS, ENUMS, TRAITS, VOCABULARY, zone_bits

_OFF_FIELD = VOCABULARY.zone_bits(VOCABULARY.listening_zones) & ~VOCABULARY.zones["field"]
_ACTING_ZONES = zone_bits("soul", "drop", "face_up_damage", "face_up_bind", "g_face_up", "hand")
_GENERATIONS = (0, 1)  # without and with a face-up G unit


class Kind(NamedTuple):
    """One seat's copies of a card. What is the same for all is written to the first one's `printed`."""

    seat: int
    card: VanguardCard
    numbers: list[int]


def index_abilities(tables: Struct, kinds: list[Kind]) -> None:
    idle_acts = [0] * CONSTANTS["SEATS"]
    for kind in kinds:
        first, own = (table[kind.numbers[0]] for table in (tables.effects.first_ability, tables.effects.ability_count))
        for number, ability in enumerate(kind.card.abilities):
            tables.first_gift[first + number] = first + own
            if ability.gained:  # the state tracks these
                _index_gift(tables, ability, kinds)
                continue
            if ability.when == "act":
                _index_act(tables, kind, number, ability)
                idle_acts[kind.seat] += (ability.zones & _ACTING_ZONES).bit_count()
            elif ability.when == "always":
                _index_continuous(tables, kind, ability, kinds)
            else:
                _index_triggered(tables, kind, ability, kinds)
            if ability.zones & _OFF_FIELD and not is_own(ability.subject):
                _add(tables.idlers, kind)
    # This bounds the length of a move list.
    if max(idle_acts) > (most := CONSTANTS["MAX_IDLE_ACTS"]):
        raise DeckfishError(f"a player's cards may have at most {most} ACTs outside the circles, counted by zone.")


def _add(cards: Struct, kind: Kind) -> None:
    for number in kind.numbers:
        add_card(cards, number)


def is_own(selector: Selector | None) -> bool:
    return bool(selector and selector.origin == ENUMS["Origin"]["self"])


def generations_of(ability: Ability) -> tuple[int, ...]:
    return _GENERATIONS[1:] if ability.traits & TRAITS["generation_break"] else _GENERATIONS


def in_reach(selector: Selector, author: Kind, kinds: list[Kind]) -> Iterator[Kind]:
    """The kinds that a selector of `author` could ever select."""
    for kind in [author] if is_own(selector) else kinds:
        on_side = selector.sides in ("any", "me" if kind.seat == author.seat else "opponent")
        if (on_side or not selector.zones) and all(passes(kind.card, test) for test in selector.filters):
            yield kind


def _index_act(tables: Struct, kind: Kind, number: int, ability: Ability) -> None:
    _add(tables.actors, kind)
    tables.idle_zones |= ability.zones & _ACTING_ZONES
    for generation in generations_of(ability):
        tables.printed[kind.numbers[0]].acts[generation] |= 1 << number


def _stats_changed(step: Instruction) -> list[int]:
    return [stat for stat, amount in enumerate(step.arguments[: CONSTANTS["CHANGEABLE_STATS"]]) if amount]


def _index_gift(tables: Struct, ability: Ability, kinds: list[Kind]) -> None:
    """Any unit may come to have a gained CONT, so it may change any card."""
    for step in ability.code if ability.when == "always" else ():
        for kind in kinds:
            tables.printed[kind.numbers[0]].lasting_stats |= sum(1 << stat for stat in _stats_changed(step))


def _index_continuous(tables: Struct, author: Kind, ability: Ability, kinds: list[Kind]) -> None:
    for step in ability.code:
        stats = _stats_changed(step)
        for stat in stats:
            for generation in generations_of(ability):
                _add(tables.lasting[generation][stat], author)
        for kind in in_reach(step.selector, author, kinds) if step.selector else ():
            tables.printed[kind.numbers[0]].lasting_stats |= sum(1 << stat for stat in stats)


def _index_triggered(tables: Struct, author: Kind, ability: Ability, kinds: list[Kind]) -> None:
    event = 1 << ENUMS["When"][ability.when]
    tables.heard |= 0 if is_own(ability.subject) else event
    if ability.subject:
        for kind in in_reach(ability.subject, author, kinds):
            for generation in generations_of(ability) if kind.seat == author.seat else _GENERATIONS:
                tables.printed[kind.numbers[0]].events[generation] |= event
