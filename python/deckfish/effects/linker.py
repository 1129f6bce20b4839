"""Writes the abilities of a match's cards into the effect machine's tables."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from deckfish.cards.card import UNKNOWN, Card
from deckfish.effects.program import Ability, Filter, Selector, Term
from deckfish.errors import DeckfishError
from deckfish.layout import Layout, Struct, add_card

WORD = 64
WORD_MASK = 2**WORD - 1
MAX_TAGS = 31  # the bits of a term's value


@lru_cache(maxsize=16384)
def _unpunctuated(name: str) -> str:
    return " ".join(re.sub(r"[,\"']", "", name).split())


def passes(card: Card, test: Filter) -> bool:
    if test.test == "not":
        return not all(isinstance(inner, Filter) and passes(card, inner) for inner in test.values)
    value = card.properties.get(test.property)
    if isinstance(value, int):
        lowest, highest = test.values
        return isinstance(lowest, int) and isinstance(highest, int) and lowest <= value <= highest
    if test.test == "contains":
        return any(str(part) in name for part in test.values for name in value or ())
    if test.property == "name":  # a text may have lost the punctuation of a name
        return any(_unpunctuated(str(word)) == _unpunctuated(name) for word in test.values for name in value or ())
    return bool(value) and any(word in (value or ()) for word in test.values)


class Linker:
    """Entry 0 of each table stays zero and stands for none."""

    def __init__(self, layout: Layout, effects: Struct, cards: Sequence[Card | None]) -> None:
        self.enums = layout.enums
        self.effects = effects
        self.names = sorted({card.printed_name for card in cards if card})
        self.abilities: list[tuple[Card, int] | None] = [None]  # each table entry's card, and its number there
        self._places: dict[Card, int] = {}  # every copy, as bits of one long number
        self._selectors: dict[Selector, int] = {}
        self._terms: dict[Term, int] = {}
        self._tags: dict[str, int] = {}
        self._code_length = 1
        for index, card in enumerate(cards):
            if card:
                self._places[card] = self._places.get(card, 0) | 1 << index
        first_abilities = {card: self._link_card(card) for card in self._places}
        name_numbers = {name: number for number, name in enumerate(self.names)}
        for index, card in enumerate(cards):
            if card:
                copies = self._places[card] >> (index & -WORD) & WORD_MASK
                effects.copies[index] = copies
                effects.kind[index] = (index & -WORD) + (copies & -copies).bit_length() - 1
                effects.name[index] = name_numbers[card.printed_name]
                effects.first_ability[index] = first_abilities[card]
                effects.ability_count[index] = sum(not ability.gained for ability in card.abilities)
                self._listen(index, card)

    def _listen(self, index: int, card: Card) -> None:
        for ability in card.abilities:
            if ability.when not in ("play", "act") and not ability.gained:
                own = ability.subject and ability.subject.origin == self.enums["Origin"]["self"]
                table = self.effects.own_listeners if own else self.effects.listeners
                add_card(table[self.enums["When"][ability.when]], index)

    def _link_card(self, card: Card) -> int:
        first = len(self.abilities)
        for number, ability in enumerate(card.abilities):
            self._link_ability(ability, self._entry("abilities", len(self.abilities)))
            self.abilities.append((card, number))
        return first if card.abilities else 0

    def _link_ability(self, ability: Ability, entry: Struct) -> None:
        start = self._code_length
        self._code_length += len(ability.code)
        entry.when, entry.sides = self.enums["When"][ability.when], self.enums["Side"][ability.sides]
        entry.zones, entry.start, entry.limit, entry.traits = ability.zones, start, ability.limit, ability.traits
        entry.subject = self.selector(ability.subject)
        entry.active, entry.usable = self.term(ability.active), self.term(ability.usable)
        for offset, instruction in enumerate(ability.code):
            row = self._entry("code", start + offset)
            row.op, row.verb = self.enums["Op"][instruction.op], self.enums["Verb"].get(instruction.verb, 0)
            row.into, row.flags, row.jump = instruction.into, instruction.flags, start + instruction.jump
            row.selector = self.selector(instruction.selector)
            for place, argument in enumerate(instruction.arguments):
                row.arguments[place] = self.term(argument)

    def selector(self, selector: Selector | None) -> int:
        if selector is None:
            return 0
        if selector not in self._selectors:
            self._selectors[selector] = len(self._selectors) + 1
            entry = self._entry("selectors", self._selectors[selector])
            fitting = sum(
                places
                for card, places in self._places.items()
                if all(passes(card, test) for test in selector.filters)
                and not (selector.filters and card.name == UNKNOWN)
            )
            for word in range(len(entry.cards.words)):
                entry.cards.words[word] = fitting >> word * WORD & WORD_MASK
            entry.zones, entry.sides = selector.zones, self.enums["Side"][selector.sides]
            entry.origin, entry.other, entry.test = selector.origin, selector.other, self.term(selector.test)
        return self._selectors[selector]

    def term(self, term: Term | None) -> int:
        if term is None:
            return 0
        if term not in self._terms:
            self._terms[term] = len(self._terms) + 1
            entry = self._entry("terms", self._terms[term])
            entry.op = self.enums["TermOp"][term.op]
            if isinstance(term.value, Selector):
                entry.value = self.selector(term.value)
            else:
                entry.value = term.value if isinstance(term.value, int) else self.tags(term.value)
            entry.left = term.left if isinstance(term.left, int) else self.term(term.left)
            entry.right = self.term(term.right)
        return self._terms[term]

    def tags(self, words: Iterable[str]) -> int:
        """The bits that stand for these folded words in this match."""
        bits = sum({self._tags.setdefault(word, 1 << len(self._tags)) for word in sorted(words)})
        if len(self._tags) > MAX_TAGS:
            raise DeckfishError(f"the cards of this match name more than the limit of {MAX_TAGS} clans or the like.")
        return bits

    def _entry(self, table: str, index: int) -> Struct:
        rows = getattr(self.effects, table)
        if index >= len(rows):
            raise DeckfishError(f"the cards of this match need more than the limit of {len(rows)} entries of {table}.")
        return rows[index]
