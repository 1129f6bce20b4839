"""Works out ahead of play what a card's conditions and costs come to, so that the core can look it up.

A sieve is a table of masks: for each value of something public, such as the size of the gauge, the cards that
this does not rule out. Only what no sieve settles is left to the effect machine.
"""

import operator
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from deckfish.buddyfight.card import BuddyfightCard
from deckfish.buddyfight.vocabulary import CONSTANTS, LAYOUT, VOCABULARY
from deckfish.effects.program import Ability, Selector, Term, all_of, constant

Known = Mapping[Term, int]

_VERB, _SITUATION = LAYOUT.enums["Verb"], LAYOUT.enums["Situation"]
_ZONES = VOCABULARY.zones
_IN_BATTLE = Term("in_battle")  # known to a sieve, though no card can ask it
_OPERATORS = {"at_most": operator.le, "equal": operator.eq}


def _fact(word: str) -> Term:
    fact = VOCABULARY.facts[word]
    return Term("fact", LAYOUT.enums["Fact"][fact.fact], LAYOUT.enums["Side"][fact.side])


def _situation(number: int) -> Known:
    bits = {word: bool(number & bit) for word, bit in _SITUATION.items()}
    facts = {**bits, "opponent_turn": not bits["my_turn"]}
    return {_IN_BATTLE: facts.pop("after_hit") or facts["in_attack"], **{_fact(word): facts[word] for word in facts}}


_PAID_FROM = {_VERB["pay_gauge"]: _fact("my_gauge"), _VERB["pay_life"]: _fact("my_life")}
_LIVES = range(CONSTANTS["MAX_LIFE"] + 1)

# What is known at each entry of each sieve, by its name in the core's masks.
SIEVES: dict[str, list[Known]] = {
    "by_gauge": [{_fact("my_gauge"): gauge} for gauge in range(CONSTANTS["WORD"] + 1)],
    "by_life": [{_fact("my_life"): life} for life in _LIVES],
    "by_opposing_life": [{_fact("opponent_life"): life} for life in _LIVES],
    "by_situation": [_situation(number) for number in range(CONSTANTS["SITUATIONS"])],
}


def situations_in(window: str, own_turn: bool) -> range:
    """The entries of `by_situation` that can apply in a window."""
    stage = _SITUATION.get({"battle": "in_attack"}.get(window, window), 0)
    return range(stage | own_turn * _SITUATION["my_turn"], CONSTANTS["SITUATIONS"], _SITUATION["my_center_empty"])


class Sifted(NamedTuple):
    """What it takes to play a card."""

    ruled_out: tuple[tuple[str, int], ...]  # entries of sieves
    unsettled: tuple[Term, ...]  # the parts that must also hold
    need: Selector | None = None  # it is no use unless a card on the field or in hand fits this as printed


@lru_cache(maxsize=1024)
def sift(card: BuddyfightCard) -> Sifted:
    parts = [_sift_part(part) for part in _parts(card.abilities[0].usable)]
    ruled_out = tuple(entry for part in parts for entry in part.ruled_out)
    unsettled = tuple(term for part in parts for term in part.unsettled)
    for part in unsettled:
        if part.op == "count" and isinstance(need := part.value, Selector) and _can_be_need(need):
            is_all = need.zones == _ZONES["field"] and not need.test and not need.other
            return Sifted(ruled_out, tuple(other for other in unsettled if other != part or not is_all), need)
    base = card.base._replace(sides="me") if card.base and _can_be_need(card.base) else None
    return Sifted(ruled_out, unsettled, base)


def sift_act(act: Ability) -> tuple[int, Term | None]:
    """The gauge that an Act takes, and what else must hold."""
    gauge, rest = 0, [act.active]
    for part in _parts(act.usable):
        amount = _value(part.left, {}) if (part.op, part.value) == ("can_pay", _VERB["pay_gauge"]) else None
        if amount is None:
            rest.append(_simplified(part))
        else:
            gauge = max(amount, 0)
    return gauge, all_of(rest)


def _simplified(part: Term) -> Term:
    """A count of at least 1 is a count that is true."""
    exists = part.op == "at_most" and part.left == constant(1) and part.right and part.right.op == "count"
    return part.right if exists and part.right else part


def _can_be_need(selector: Selector) -> bool:
    on_field = not selector.zones & ~(_ZONES["field"] | _ZONES["battle"])
    return not selector.origin and (on_field or selector.zones == _ZONES["hand"])


def _parts(term: Term | int | None) -> Iterator[Term]:
    if isinstance(term, Term) and term.op == "and":
        yield from _parts(term.left)
        yield from _parts(term.right)
    elif isinstance(term, Term):
        yield term


@lru_cache(maxsize=1024)
def _sift_part(part: Term) -> Sifted:
    for name, sieve in SIEVES.items():
        if _value(part, sieve[0]) is not None:
            values = [_value(part, known) for known in sieve]
            ruled_out = tuple((name, entry) for entry, value in enumerate(values) if value == 0)
            return Sifted(ruled_out, (part,) if None in values else ())
    return Sifted((), (_simplified(part),))


def _value(term: Term | int | None, known: Known) -> int | None:
    """None if `known` is not enough to tell."""
    if not isinstance(term, Term):
        return None
    if isinstance(term.value, Selector):
        in_battle = term.value.zones and not term.value.zones & ~_ZONES["battle"]
        return 0 if in_battle and known.get(_IN_BATTLE) == 0 else None
    if not isinstance(term.value, int):
        return None
    if term.op in ("constant", "fact"):
        return term.value if term.op == "constant" else known.get(term)
    left = _value(term.left, known)
    right = _value(_PAID_FROM.get(term.value) if term.op == "can_pay" else term.right, known)
    if term.op == "not":
        return None if left is None else not left
    compare = _OPERATORS.get("at_most" if term.op == "can_pay" else term.op)
    return compare(left, right) if compare and left is not None and right is not None else None
