"""Whether a game's shortcuts were written with all of an ability's words in mind.

The card language grows. A shortcut that meets a word that it does not know must assume the worst.
"""

from collections.abc import Iterator, Mapping

from deckfish.effects.program import Ability, Instruction, Selector, Term
from deckfish.effects.vocabulary import Vocabulary

Word = tuple[str, str]  # a kind, and a name of that kind

_NUMBERED = {"fact": "Fact", "stat": "Stat", "own_stat": "Stat"}
_MACHINE = {
    "Op": "end declared jump unless confirm mode spend_limit bind pick do each",
    "Flag": "up_to by_opponent in_chosen_order",
    "TermOp": "constant count fact stat own_stat total number can_pay not and or add subtract multiply at_most equal "
    "has_bits shares_bits different named named_as named_as_other",
}


def known_words(names: Mapping[str, str]) -> frozenset[Word]:
    """The machine's own, and a game's by kind: a layout's enumeration, `option` of a verb, or `word` of an option."""
    return frozenset((kind, name) for kind, text in (_MACHINE | dict(names)).items() for name in text.split())


def terms_in(part: Selector | Term | frozenset[str] | int | None) -> list[Term]:
    terms, parts = [], [part]
    for each in parts:
        if isinstance(each, Term):
            terms.append(each)
            parts += filter(None, each[1:])
        elif isinstance(each, Selector):
            parts.append(each.test)
    return terms


def conjuncts(term: Term | int | None) -> Iterator[Term]:
    """The tests that must all hold, without those that always do."""
    if isinstance(term, Term) and term.op == "and":
        yield from conjuncts(term.left)
        yield from conjuncts(term.right)
    elif isinstance(term, Term) and term != Term("constant", 1):
        yield term


def bit_words(vocabulary: Vocabulary, kind: str, bits: int) -> Iterator[Word]:
    return ((kind, name) for name, bit in (vocabulary.layout.enums[kind].items() if bits else ()) if bits & bit)


def _options(vocabulary: Vocabulary, step: Instruction) -> Iterator[Word]:
    for option, term in zip(vocabulary.verbs[step.verb].arguments, step.arguments, strict=False):
        if term and term.value:
            yield "option", option.name
            bits = term.value if isinstance(term.value, int) else 0
            for word, value in option.words.items():
                if bits & value if option.kind == "words" else bits == value:
                    yield "word", word


def words_in(vocabulary: Vocabulary, ability: Ability) -> Iterator[Word]:
    enums, zones = vocabulary.layout.enums, ability.zones
    parts = [ability.subject, ability.active, ability.usable]
    yield "When", ability.when
    yield from bit_words(vocabulary, "Trait", ability.traits)
    for step in ability.code:
        parts += [step.selector, *step.arguments]
        yield "Op", step.op
        yield from bit_words(vocabulary, "Flag", step.flags) if step.flags else ()
        yield from [("Verb", step.verb)] if step.verb else ()
        yield from _options(vocabulary, step) if step.op in ("do", "each") and step.verb in vocabulary.verbs else ()
    for part in filter(None, parts):
        zones |= part.zones if isinstance(part, Selector) else 0
        for term in terms_in(part):
            yield "TermOp", term.op
            zones |= term.value.zones if isinstance(term.value, Selector) else 0
            if kind := _NUMBERED.get(term.op):
                yield from ((kind, name) for name, number in enums[kind].items() if number == term.value)
    yield from [("Zone", name) for name, number in enums["Zone"].items() if zones >> number & 1]
    yield from [("from", name) for name, number in enums["Zone"].items() if ability.zones >> number & 1]
