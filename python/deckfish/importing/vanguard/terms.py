"""Reads the short phrases that hold no noun: states, labels, names and bounds."""

from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.scope import Data, Scope, one_or_list

_REVERSE = ("Reverse", "\u042f")
_REVERSE_WORDS = (*_REVERSE, "\u042feverse")


def state_test(state: Phrase) -> Data:
    return {"standing": state.words == "stand"} if state.words in ("stand", "rest") else {state.words: True}


def label_of(word: Phrase) -> str:
    if word.rule == "limit_break":
        return f"limit break {word.words}".strip()
    return word.words.lower() if word.rule == "quoted_label" else word.parts[0].words


def card_names(names: Phrase, scope: Scope) -> Any:
    return one_or_list([spelling for name in names.values for spelling in scope.names.spellings(name)])


def name_parts(names: Phrase) -> Any:
    """Databases print the mirrored R of "Reverse" in either way."""
    parts = [each for part in names.values for each in (_REVERSE if part in _REVERSE_WORDS else (part,))]
    return one_or_list(list(dict.fromkeys(parts)))


def bounds(phrase: Phrase) -> int | str:
    low, high = phrase.values[0], phrase.values[-1]
    if phrase.rule == "either_number" and high != low + 1:
        raise Unread("two numbers that are not neighbours")
    forms = {"or_more": f">= {low}", "or_less": f"<= {low}", "either_number": f"{low}..{high}"}
    return forms.get(phrase.rule, int(low))


def plus(amount: Any, more: int) -> Any:
    return amount + more if isinstance(amount, int) else {"sum": [amount, more]} if more else amount


def beside(relation: str, amount: Any) -> Data:
    """The comparison with an amount."""
    return {
        "above": {"at_least": plus(amount, 1)},
        "below": {"at_most": plus(amount, -1)},
        "not_below": {"at_least": amount},
        "not_above": {"at_most": amount},
        "level": {"at_least": amount, "at_most": amount},
    }[relation]


def times(amount: Any, factor: Any) -> Any:
    return amount if factor is None else factor if amount == 1 else {"product": [amount, factor]}
