"""An ability once it has been read. Names here are members of the enumerations in `fastcore/effects/layout.py`."""

from collections.abc import Iterator
from typing import NamedTuple, Optional, Union


class Filter(NamedTuple):
    """A test of a printed property. `test` is `in`, `contains`, `between` or `not`."""

    test: str
    property: str
    values: tuple[Union[str, int, "Filter"], ...]


class Selector(NamedTuple):
    filters: tuple[Filter, ...] = ()
    zones: int = 0
    sides: str = "any"
    origin: int = 0
    other: bool = False
    test: Optional["Term"] = None


class Term(NamedTuple):
    op: str
    value: int | Selector | frozenset[str] = 0  # words are tags, which the linker turns into bits
    left: Union["Term", int, None] = None
    right: Optional["Term"] = None


class Instruction(NamedTuple):
    op: str
    label: str  # how a saved position names this place in the ability
    verb: str = ""
    selector: Selector | None = None
    arguments: tuple[Term | None, ...] = ()
    into: int = 0
    flags: int = 0
    jump: int = 0  # within the ability


class Ability(NamedTuple):
    when: str
    code: tuple[Instruction, ...]
    registers: tuple[str, ...]  # how a saved position names each
    zones: int = 0
    sides: str = "any"
    subject: Selector | None = None
    active: Term | None = None
    usable: Term | None = None
    limit: int = 0
    traits: int = 0
    gained: bool = False  # the card gives it by an effect, and does not have it

    def selectors(self) -> Iterator[Selector]:
        """Every selector in it, however deep."""
        for part in (self.subject, self.active, self.usable):
            yield from selectors_in(part)
        for instruction in self.code:
            for part in filter(None, (instruction.selector, *instruction.arguments)):
                yield from selectors_in(part)


def selectors_in(part: Selector | Term | frozenset[str] | int | None) -> Iterator[Selector]:
    if isinstance(part, Selector):
        yield part
        if part.test:
            yield from selectors_in(part.test)
    elif isinstance(part, Term):
        for child in part[1:]:
            if isinstance(child, tuple):
                yield from selectors_in(child)


def constant(value: int) -> Term:
    return Term("constant", value)


def joined(op: str, terms: list[Term]) -> Term:
    """A balanced tree, so that a long list does not make a deep one."""
    if len(terms) == 1:
        return terms[0]
    middle = len(terms) // 2
    return Term(op, 0, joined(op, terms[:middle]), joined(op, terms[middle:]))


def all_of(terms: list[Term | None]) -> Term | None:
    present = [term for term in terms if term]
    return joined("and", present) if present else None
