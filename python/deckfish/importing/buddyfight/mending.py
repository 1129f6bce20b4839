"""What a sentence that has no reading may have been meant to say, where that cannot change its sense."""

import re
from collections.abc import Iterator

_WORD = re.compile(r"\{[^{}]+\}|<[^<>]+>|\S+")
_OPENERS = ("if", "when", "while", "during", "at", "for")
_CLAUSE_START = re.compile(
    r"(?:you (?:may|gain|take|cannot)|for this|this card (?:get|can|cannot)|it get|if|when"
    r"|put|draw|deal|destroy|choose|search|return|nullify|pay|discard|call|give) "
)
_NOT_BEFORE_CLAUSE = (",", "and", "or", "then", "may", "is", "even", "you", "opponent", "to", "cannot", "be", "the")
_PILES = ("hand", "gauge", "dropzone", "soul", "deck")
_NOUN_STARTS = ("the", "this", "a", "all", "up")
_IDLE = ("also", "back", "again", "immediately")


def mendings(sentence: str) -> Iterator[str]:
    words = _WORD.findall(sentence)
    for mended in (*_fronted(words), *_with_the_verb(words), *_without_a_word(words), *_with_a_comma(words)):
        yield " ".join(mended)


def _fronted(words: list[str]) -> Iterator[list[str]]:
    """A condition may follow the one effect that it governs."""
    start = next((n for n, word in enumerate(words) if word not in ("counter", "act", "then") and word[0] != "{"), 0)
    is_act, is_triggered = "act" in words[:start], words[start] in ("when", "at") and "," in words
    start = words.index(",") + 1 if is_triggered else start
    timed = words[start : start + 2] in (["for", "this"], ["during", "this"])
    for place, word in enumerate(words):
        effect = words[start:place]
        if word not in ("if", "while", "during") or not effect or effect[-1] == "even":
            continue
        lasting = not (timed or is_triggered) and bool({"get", "cannot"} & set(effect))
        single = not {",", "and", "or"} & set(effect[4 * timed : -1]) or (lasting and effect.count("get") == 1)
        if single and (timed or effect[0] not in _OPENERS) and (word == "if" or lasting or (is_act and not timed)):
            yield [*words[:start], *words[place:], ",", *effect]


def _with_the_verb(words: list[str]) -> Iterator[list[str]]:
    """`Put one into your hand, and the rest into your gauge` leaves out a `put`."""
    mended, is_putting = [], False
    for place, word in enumerate(words):
        follows_pile = place > 1 and words[place - 1] in ("and", ",") and words[place - 2] in _PILES
        is_putting |= word in ("into", "to") and "put" in words[:place]
        mended += ["put", word] if is_putting and follows_pile and (word in _NOUN_STARTS or word.isdigit()) else [word]
    if mended != words:
        yield mended


def _without_a_word(words: list[str]) -> Iterator[list[str]]:
    for place, word in enumerate(words[:-1]):
        stray = word == "," and words[place + 1] in (
            "in",
            "on",
            "to",
            "from",
            "by",
            "with",
            "without",
            "paying",
            "instead",
        )
        if stray or word in _IDLE:
            yield words[:place] + words[place + 1 :]
    if words[-1] in _IDLE:
        yield words[:-1]


def _with_a_comma(words: list[str]) -> Iterator[list[str]]:
    """After a condition or a duration."""
    is_open = False
    for place, word in enumerate(words):
        if is_open and words[place - 1] not in _NOT_BEFORE_CLAUSE and _CLAUSE_START.match(" ".join(words[place:])):
            yield [*words[:place], ",", *words[place:]]
        is_open = word in _OPENERS or (is_open and word != ",")
