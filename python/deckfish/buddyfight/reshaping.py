"""Type and size are printed properties, and so cost nothing to test, unless a card of the match can change them."""

from collections.abc import Iterable

from deckfish.buddyfight.vocabulary import CONSTANTS, LAYOUT, VOCABULARY
from deckfish.effects.linker import Linker
from deckfish.effects.program import Ability, Filter, Selector, Term, all_of, constant

_STAT = LAYOUT.enums["Stat"]
_IN_PLAY = VOCABULARY.zone_bits(("field", "battle", "host"))
_WORN = Term("stat", _STAT["worn"])
_CHANGING = ("type", "size", "original_size")
_SHRINK = CONSTANTS["SHRINK"]


def shrinks(ability: Ability) -> bool:
    return any(step.op == "each" and step.verb == "modify" and step.arguments[_SHRINK] for step in ability.code)


def transforms(ability: Ability) -> bool:
    return any(step.verb == "transform" for step in ability.code)


def is_wearing(ability: Ability) -> bool:
    """Whether it is a card's own Transform or Ride: an Act that, once paid for, does nothing else."""
    effects = (
        ability.code[[step.op for step in ability.code].index("declared") + 1 : -1] if ability.when == "act" else ()
    )
    own = LAYOUT.enums["Origin"]["self"]
    return [(step.verb, step.selector and step.selector.origin, *step.arguments) for step in effects] == [
        ("transform", own, None)
    ]


def with_original_sizes(ability: Ability) -> Ability:
    """An ability that changes sizes reads them as printed, so that no two such can depend on each other."""
    code = tuple(
        step._replace(selector=_selector(step.selector), arguments=tuple(map(_term, step.arguments)))
        for step in ability.code
    )
    return ability._replace(code=code, active=_term(ability.active))


def _filter(test: Filter) -> Filter:
    values = tuple(_filter(each) if isinstance(each, Filter) else each for each in test.values)
    return Filter(test.test, "original_size" if test.property == "size" else test.property, values)


def _selector(selector: Selector | None) -> Selector | None:
    return selector and selector._replace(filters=tuple(map(_filter, selector.filters)), test=_term(selector.test))


def _term(term: Term | None) -> Term | None:
    if term is None:
        return None
    value = (_selector(term.value) or 0) if isinstance(term.value, Selector) else term.value
    return Term(term.op, value, term.left if isinstance(term.left, int) else _term(term.left), _term(term.right))


def read_in_play(selectors: Iterable[Selector], linker: Linker) -> None:
    """Make the linked selectors see a monster in the item's place as an item, and sizes as they are now."""
    for selector in dict.fromkeys(selectors):
        changing = [each for each in selector.filters if _changes(each)]
        if changing and (not selector.zones or selector.zones & _IN_PLAY):
            fixed = Selector(tuple(each for each in selector.filters if each not in changing))
            entry = linker.effects.selectors[linker.selector(selector)]
            entry.cards = linker.effects.selectors[linker.selector(fixed)].cards
            entry.test = linker.term(all_of([*map(_as_term, changing), selector.test]))


def _changes(test: Filter) -> bool:
    return test.property in _CHANGING or any(isinstance(each, Filter) and _changes(each) for each in test.values)


def _as_term(test: Filter) -> Term | None:
    printed, unworn = Term("named", Selector((test,))), Term("not", 0, _WORN)
    if not _changes(test):
        return printed
    if test.test == "not":
        return Term("not", 0, all_of([_as_term(each) for each in test.values if isinstance(each, Filter)]))
    if test.property != "size":
        return Term("or", 0, printed, _WORN) if "item" in test.values else all_of([printed, unworn])
    size = Term("stat", _STAT["size"])
    lowest, highest = (constant(each) for each in test.values if isinstance(each, int))
    is_monster = _as_term(Filter("in", "type", ("monster",)))
    return all_of([is_monster, Term("at_most", 0, lowest, size), Term("at_most", 0, size, highest)])
