"""Telling a reprint from another card with the same name."""

import json
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz import fuzz

from deckfish.cards.card import Card
from deckfish.files.names import fold, letters
from deckfish.importing.draft import Draft

LEAST_LIKENESS = 85  # percent, between the texts of a card and its reworded reprint
MOST_NAMESAKES = 20


@dataclass
class Reading:
    """A card, from the printing of it that was best understood."""

    draft: Draft
    card: Card
    text: str
    codes: list[str] = field(default_factory=list)  # of all its printings
    ids: list[tuple[str, str]] = field(default_factory=list)  # each with its database


def add_printing(namesakes: list[Reading], new: Reading, numbers: tuple[str, ...]) -> bool:
    """Join it to its earlier printings, or add it as a card of its own. False if there are too many."""
    for index, old in enumerate(namesakes):
        if _is_reprint(old, new, numbers):
            best = min(old, new, key=lambda each: (len(each.draft.unread), len(each.draft.repairs)))
            old.codes += new.codes
            old.ids += new.ids
            best.codes, best.ids = old.codes, old.ids
            namesakes[index] = best
            return True
    if len(namesakes) < MOST_NAMESAKES:
        namesakes.append(new)
        return True
    return False


def _is_reprint(old: Reading, new: Reading, numbers: tuple[str, ...]) -> bool:
    if not _agree(old.card, new.card, numbers):
        return False
    if not (old.draft.unread or new.draft.unread):
        return _folded(old.card.definition) == _folded(new.card.definition)
    return fuzz.ratio(letters(old.text), letters(new.text)) >= LEAST_LIKENESS or not (old.text and new.text)


def may_be_same(known: Card, new: Card, numbers: tuple[str, ...]) -> bool:
    """For a card whose printed text is not at hand: whether the two do the same kinds of thing."""
    known_does, new_does = (_does(card) for card in (known, new))
    return _agree(known, new, numbers) and bool(
        (new_does <= known_does or known.partial) and (known_does <= new_does or new.partial)
    )


def _does(card: Card) -> set[str]:
    return {ability.when for ability in card.abilities} | {
        step.verb for ability in card.abilities for step in ability.code if step.verb
    }


def _agree(first: Card, second: Card, numbers: tuple[str, ...]) -> bool:
    """A number that one definition leaves to its default is not compared."""
    shared = [key for key in numbers if key in first.definition and key in second.definition]
    return all(_folded(first.definition[key]) == _folded(second.definition[key]) for key in shared)


def _folded(value: Any) -> str:
    lone = value[0] if isinstance(value, list) and len(value) == 1 else value
    return fold(json.dumps(lone, sort_keys=True, ensure_ascii=False))
