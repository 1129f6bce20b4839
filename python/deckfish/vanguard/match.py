"""Compiles two teams' cards into the tables. In plain Vanguard a team is one fighter."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from types import ModuleType
from typing import Any, NamedTuple

from deckfish.cards.card import Card
from deckfish.effects.linker import Linker
from deckfish.effects.program import Ability
from deckfish.errors import DeckfishError
from deckfish.files.names import fold
from deckfish.layout import Struct, add_card, bit
from deckfish.match import Match
from deckfish.rules import Rules
from deckfish.vanguard.building import can_start, g_deck, main_deck
from deckfish.vanguard.card import BLANK, VanguardCard, as_vanguard
from deckfish.vanguard.vocabulary import CONSTANTS, ENUMS, TRAITS, VOCABULARY, WORD, zone_bits

EVERY_CLAN = 2**31 - 1
_IDLE_ZONES = zone_bits("guardian", "soul", "drop", "face_up_damage", "face_up_bind")


class Fighter(NamedTuple):
    """One deck's cards in a fixed order, so that the same cards always get the same numbers."""

    main: tuple[VanguardCard, ...]
    g_units: tuple[VanguardCard, ...]
    clan: str  # in a relay
    starter: Card | None

    @classmethod
    def of(cls, cards: Counter[Card], clan: str = "", starter: Card | None = None) -> "Fighter":
        main, g_units = (
            tuple(sorted(map(as_vanguard, part.elements()), key=_rank)) for part in (main_deck(cards), g_deck(cards))
        )
        return cls(main, g_units, clan, starter)


def _rank(card: VanguardCard) -> tuple[bool, str]:
    """Sets are picked in this order. A guardian with an ability comes last, so that it can count the others."""
    guards = any(ability.zones & zone_bits("guardian") for ability in card.abilities if ability.when == "placed")
    return guards, fold(card.name)


class Team(NamedTuple):
    fighters: tuple[Fighter, ...]
    blanks: int = 0

    def words(self) -> Iterator[tuple[VanguardCard, ...]]:
        yield from (fighter.main for fighter in self.fighters)
        yield *(card for fighter in self.fighters for card in fighter.g_units), *[BLANK] * self.blanks


class VanguardMatch(Match):
    def __init__(self, rules: Rules, core: ModuleType, teams: Sequence[Team], options: dict[str, Any]) -> None:
        self.core, self.teams = core, teams
        self.fighters = len(teams[0].fighters)
        cards = [card for team in teams for word in team.words() for card in (*word, *[None] * (WORD - len(word)))]
        super().__init__(rules, cards, options, len(teams))

    def word(self, seat: int, fighter: int) -> int:
        """The word of a fighter's main deck. The side word follows the last."""
        return seat * (self.fighters + 1) + fighter

    def owner(self, number: int) -> int:
        return number // WORD // (self.fighters + 1)

    def numbers(self, seat: int, fighter: int) -> list[int]:
        """All of a fighter's cards."""
        team = self.teams[seat].fighters
        main = self.word(seat, fighter) * WORD
        side = self.word(seat, self.fighters) * WORD + sum(len(each.g_units) for each in team[:fighter])
        return [*range(main, main + len(team[fighter].main)), *range(side, side + len(team[fighter].g_units))]

    def blanks(self, seat: int) -> list[int]:
        side = self.word(seat, self.fighters) * WORD
        return [number for number in range(side, side + WORD) if self.cards[number] is BLANK]

    def starters(self, seat: int, fighter: int) -> int:
        """The cards that may be the first vanguard (VG-4)."""
        deck = self.teams[seat].fighters[fighter]
        return sum(1 << at for at, card in enumerate(deck.main) if can_start(card) and deck.starter in (None, card))

    def all_cards(self) -> list[Card]:
        return list(dict.fromkeys(as_vanguard(card).original for card in super().all_cards()))

    def fill(self, tables: Struct, linker: Linker) -> None:
        tables.g_guardians = self.options["g_guardians"]
        tables.newcomer_starts = self.options.get("newcomer_starts", False)
        numbered = [(number, as_vanguard(card)) for number, card in enumerate(self.cards) if card]
        kinds = list(dict.fromkeys(card for _, card in numbered))
        for card in kinds:
            _fill_listening(tables, card)
        copies: dict[VanguardCard, list[int]] = {card: [] for card in kinds}
        for number, card in numbered:
            copies[card].append(number)
        for card in kinds:
            _fill_printed(tables, linker, card, copies[card])
        for seat, team in enumerate(self.teams):
            _require_few_idle_actors(team)
            tables.team_clans[seat] = linker.tags(fold(fighter.clan) for fighter in team.fighters if fighter.clan)
            for fighter in range(self.fighters):
                self._fill_masks(tables.masks[self.word(seat, fighter)], seat, fighter)

    def _fill_masks(self, masks: Struct, seat: int, fighter: int) -> None:
        cards = [(bit(number), as_vanguard(self.card(number))) for number in self.numbers(seat, fighter)]

        def mask(test: Callable[[VanguardCard], object], *, g_units: bool = False) -> int:
            return sum(place for place, card in cards if card.is_g_unit == g_units and test(card))

        for place, card in cards:
            masks.of_grade[card.grade] |= 0 if card.is_g_unit else place
        masks.up_to_grade[:] = [sum(masks.of_grade[: grade + 1]) for grade in range(len(masks.up_to_grade))]
        masks.starters = self.starters(seat, fighter)
        masks.heals, masks.sentinels = (
            mask(lambda card: card.trigger == "heal"),
            mask(lambda card: card.has("sentinel")),
        )
        masks.striders = mask(lambda card: card.type == "g_unit", g_units=True)
        masks.g_units = mask(lambda card: True, g_units=True)


def match_for(rules: Rules, core: ModuleType, teams: Sequence[Team], options: dict[str, Any]) -> VanguardMatch:
    # Whether a card is bundled decides what a saved file carries, so it is part of a match's identity.
    bundled = tuple(card.bundled for team in teams for word in team.words() for card in word)
    return _cached_match(rules, core, tuple(teams), tuple(options.items()), bundled)


@lru_cache(maxsize=64)
def _cached_match(
    rules: Rules, core: ModuleType, teams: tuple[Team, ...], options: tuple[tuple[str, Any], ...], _: tuple[bool, ...]
) -> VanguardMatch:
    return VanguardMatch(rules, core, teams, dict(options))


def as_match(match: Match) -> VanguardMatch:
    assert isinstance(match, VanguardMatch)
    return match


def _watches_itself(ability: Ability) -> bool:
    return bool(ability.subject and ability.subject.origin == ENUMS["Origin"]["self"])


def _is_idle(ability: Ability) -> bool:
    return bool(ability.zones & _IDLE_ZONES) and not ability.gained and not _watches_itself(ability)


def _changed_stats(ability: Ability) -> set[int]:
    steps = ability.code[:-1] if ability.when == "always" else ()
    return {stat for step in steps for stat in range(CONSTANTS["CHANGEABLE_STATS"]) if step.arguments[stat]}


def _fill_listening(tables: Struct, card: VanguardCard) -> None:
    """What the whole match must look out for because of this card."""
    for ability in card.abilities:
        event = 1 << ENUMS["When"][ability.when]
        tables.gained_events |= event if ability.gained else 0
        tables.heard |= event if ability.gained or not _watches_itself(ability) else 0
        tables.idle_zones |= ability.zones & _IDLE_ZONES if _is_idle(ability) else 0
        tables.lasting_stats |= sum(1 << stat for stat in _changed_stats(ability))


def _fill_printed(tables: Struct, linker: Linker, card: VanguardCard, numbers: list[int]) -> None:
    printed = tables.printed[numbers[0]]
    printed.power, printed.shield, printed.critical, printed.grade = card.power, card.shield, card.critical, card.grade
    printed.keywords, printed.trigger = card.keywords, ENUMS["Trigger"].get(card.trigger, 0)
    printed.clans = 0 if card is BLANK else EVERY_CLAN if card.has("every_clan") else linker.tags(card.folded_clans)
    printed.events[:] = [tables.heard] * len(printed.events)
    sets = [tables.owned]
    sets += [tables.blanks] if card is BLANK else [tables.g_guardian_cards] if card.type == "g_guardian" else []
    for number, ability in enumerate(card.abilities):
        for generation in range(bool(ability.traits & TRAITS["generation_break"]), len(printed.events)):
            printed.events[generation] |= 1 << ENUMS["When"][ability.when]
            printed.acts[generation] |= (ability.when == "act") << number
        sets += [tables.actors] * (ability.when == "act") + [tables.idlers] * _is_idle(ability)
        sets += [tables.lasting[stat] for stat in _changed_stats(ability)]
    for number in numbers:
        tables.printed[number] = printed
        for cards in sets:
            add_card(cards, number)


def _require_few_idle_actors(team: Team) -> None:
    """This bounds the length of a move list."""
    field, most = VOCABULARY.zones["field"], CONSTANTS["MAX_IDLE_ACTORS"]
    kinds = {card for word in team.words() for card in word}
    if sum(any(each.when == "act" and each.zones & ~field for each in card.abilities) for card in kinds) > most:
        raise DeckfishError(f"a player may have at most {most} kinds of card with an ACT outside the circles.")
