"""Compiles two teams' cards into the tables. In plain Vanguard a team is one fighter."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from types import ModuleType
from typing import Any, NamedTuple

from deckfish.cards.card import Card
from deckfish.effects.linker import Linker
from deckfish.files.names import fold
from deckfish.layout import Struct, add_card, bit
from deckfish.match import Match, shared_match
from deckfish.rules import Rules
from deckfish.vanguard.arranging import index_arranging
from deckfish.vanguard.building import can_start, g_deck, main_deck
from deckfish.vanguard.card import BLANK, VanguardCard, as_vanguard
from deckfish.vanguard.gists import index_gists
from deckfish.vanguard.hazards import FIRST_CLASS, class_of, index_hazards, is_plain
from deckfish.vanguard.listening import Kind, index_abilities
from deckfish.vanguard.unusual import index_unusual
from deckfish.vanguard.vocabulary import ENUMS, WORD, zone_bits

EVERY_CLAN = 2**31 - 1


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

    def sifted_zones(self, seat: int) -> int:
        """The zones of a seat where some ability tells one card from another."""
        zones = 0
        for owner, team in enumerate(self.teams):
            abilities = (ability for card in set(chain(*team.words())) for ability in card.abilities)
            for selector in chain.from_iterable(ability.selectors() for ability in abilities):
                if selector.sides in ("any", "me" if owner == seat else "opponent") and not selector.origin:
                    zones |= selector.zones if selector.filters or selector.test else 0
        return zones

    def all_cards(self) -> list[Card]:
        return list(dict.fromkeys(as_vanguard(card).original for card in super().all_cards()))

    def fill(self, tables: Struct, linker: Linker) -> None:
        tables.g_guardians = self.options["g_guardians"]
        tables.newcomer_starts = self.options.get("newcomer_starts", False)
        copies: dict[tuple[int, VanguardCard], list[int]] = {}
        for number, card in enumerate(self.cards):
            if card:
                copies.setdefault((self.owner(number), as_vanguard(card)), []).append(number)
        kinds = [Kind(seat, card, numbers) for (seat, card), numbers in copies.items()]
        index_abilities(tables, kinds)
        index_unusual(tables, kinds)
        index_hazards(tables, kinds)
        index_gists(tables, kinds, linker)
        index_arranging(tables, kinds)
        self._fill_classes(tables, kinds)
        for _, card, numbers in kinds:
            _fill_printed(tables.printed[numbers[0]], linker, card)
            for number in numbers:
                tables.printed[number] = tables.printed[numbers[0]]
                add_card(tables.owned, number)
                if card is BLANK or card.type == "g_guardian":
                    add_card(tables.blanks if card is BLANK else tables.g_guardian_cards, number)
        for seat, team in enumerate(self.teams):
            tables.team_clans[seat] = linker.tags(fold(fighter.clan) for fighter in team.fighters if fighter.clan)
            for fighter in range(self.fighters):
                self._fill_masks(tables.masks[self.word(seat, fighter)], seat, fighter)

    def _fill_classes(self, tables: Struct, kinds: list[Kind]) -> None:
        """A trigger's clans decide whether it works, so they part the classes too."""
        classes: dict[tuple[str, object], int] = {}
        for table, guarding in ((tables.check_classes, False), (tables.guard_classes, True)):
            for _, card, numbers in kinds:
                clans = card.trigger and (card.has("every_clan") or card.folded_clans)
                name = tables.effects.name[numbers[0]]
                if words := class_of(card, guarding=guarding):
                    name = classes.setdefault((words, clans), FIRST_CLASS + len(classes))
                for number in numbers:
                    table[number] = name
        self._classes = [words for words, _ in classes]

    def name_outcome(self, outcome: int, outcomes: int) -> str:
        if outcome >= FIRST_CLASS:
            return self._classes[outcome - FIRST_CLASS]
        return super().name_outcome(outcome, outcomes)

    def _fill_masks(self, masks: Struct, seat: int, fighter: int) -> None:
        cards = [(bit(number), as_vanguard(self.card(number))) for number in self.numbers(seat, fighter)]

        def mask(test: Callable[[VanguardCard], object], *, g_units: bool = False) -> int:
            return sum(place for place, card in cards if card.is_g_unit == g_units and test(card))

        for place, card in cards:
            masks.of_grade[card.grade] |= 0 if card.is_g_unit else place
        masks.up_to_grade[:] = [sum(masks.of_grade[: grade + 1]) for grade in range(len(masks.up_to_grade))]
        masks.stride_helpers = mask(lambda card: card.stride_bonus)
        masks.starters = self.starters(seat, fighter)
        masks.heals, masks.sentinels = (
            mask(lambda card: card.trigger == "heal"),
            mask(lambda card: card.has("sentinel")),
        )
        masks.stands, masks.plain = mask(lambda card: card.trigger == "stand"), mask(is_plain)
        masks.striders = mask(lambda card: card.type == "g_unit", g_units=True)
        masks.g_units = mask(lambda card: True, g_units=True)


def match_for(rules: Rules, core: ModuleType, teams: Sequence[Team], options: dict[str, Any]) -> VanguardMatch:
    cards = (card for team in teams for word in team.words() for card in word)
    return shared_match(VanguardMatch, (rules, core, tuple(teams)), options, cards)


def as_match(match: Match) -> VanguardMatch:
    assert isinstance(match, VanguardMatch)
    return match


def _fill_printed(printed: Struct, linker: Linker, card: VanguardCard) -> None:
    printed.power, printed.shield, printed.critical, printed.grade = card.power, card.shield, card.critical, card.grade
    printed.stride_grade = card.grade + card.stride_bonus
    printed.keywords, printed.trigger = card.keywords, ENUMS["Trigger"].get(card.trigger, 0)
    printed.clans = 0 if card is BLANK else EVERY_CLAN if card.has("every_clan") else linker.tags(card.folded_clans)
