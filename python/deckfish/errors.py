"""The error for bad input, and the wording that its messages share."""

from collections.abc import Iterable

LONGEST_QUOTE = 80
MOST_CHOICES = 12
JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and emoji


class DeckfishError(Exception):
    """Bad input. The message says where, what and, if it can, how to fix it."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def printable(text: str) -> str:
    """The text with control characters spelt out, so that a terminal shows it and does not obey it."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() or letter in JOINERS else ascii(letter)[1:-1] for letter in text)


def shortened(text: str, longest: int = LONGEST_QUOTE) -> str:
    return text if len(text) <= longest else f"{text[:longest]}..."


def quoted(value: object) -> str:
    return f'"{shortened(str(value))}"'


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def unknown(what: str, value: object, known: Iterable[str], advice: str = "") -> str:
    """A message for a name that is not among `known`, with the nearest one that is."""
    from rapidfuzz import fuzz, process, utils

    choices = list(known)
    message = f"unknown {what} {quoted(value)}."
    for scorer, cutoff in ((fuzz.ratio, 70), (fuzz.WRatio, 87)):
        nearest = process.extractOne(
            str(value)[:200], choices, scorer=scorer, processor=utils.default_process, score_cutoff=cutoff
        )
        if nearest:
            return f"{message} Did you mean {quoted(nearest[0])}?"
    if advice or not choices:
        return f"{message} {advice}".rstrip()
    listed = ", ".join(choices[:MOST_CHOICES]) + (", ..." if len(choices) > MOST_CHOICES else "")
    return f"{message} Choose from: {listed}."
