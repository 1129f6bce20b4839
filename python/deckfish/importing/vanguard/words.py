"""Turns printed text into the grammar's words, the same for every dialect."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from deckfish.importing.parsing import LONGEST_ABILITY, Unread
from deckfish.importing.vanguard.grammar import Word, vocabulary
from deckfish.importing.vanguard.groups import Group, Groups
from deckfish.importing.vanguard.splitting import Printed
from deckfish.importing.wording import NUMBER_WORDS, Speller

_ICONS = r"power|critical|shield|stand|rest|legion(?: ?\d+)?|stride|boost|intercept|heal|drive|g guardian"
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"\[({_ICONS})[\[\]]", r" \1 "),
        (r"(?<=blast \d)\](?=\d\])", ""),  # an icon that took only the first digit
        (r"\[((?:soul|counter)[- ]?char?ge(?: ?\(?\d+\)?)?)\]", r" \1 "),
        (r"\b(may|pay|was|were) \[((?:soul|counter)[- ]?blast(?: ?\(?\d+\)?)?)\]", r"\1 \2 "),
        (r"'? ?/>", "]"),  # what is left of an icon's tag
        (r"(?<=[a-z])[\u3041-\u3096](?=\W)", ""),  # and of the Japanese that a text was typed over
        (r"(?<=\d),(?=000)", ""),
        (r"(?<=[a-z])'s\b|(?<=s)'", ""),
        (r"\brear[- ]?guard", "rearguard"),
        (r"\bvanguard or rearguard[- ]circle", "vc or rc"),
        (r"\b(?:(v)anguard|(r)earguard|(g)uardian)[- ]circles?", r"\1\2\3c"),
        (r"(?<=\()([vrg])(?=\))|(?<= on )([vrg])(?=[,.])", r"\1\2c"),
        (r"\b(soul|counter)[- ]?(blast|charge)", r"\1 \2 "),
        (r"(?<=[.,\]] )during (?:that|this) (turn|battle),", r"until end of that \1"),
        (r"(?<=\bby a grade \d)(?=[,.])", " unit"),
        (r"\bhis or her\b|\bhis/her\b", "their"),
        (r"\bhe or she\b", "your opponent"),
        (r"\bthe rest\b(?! of (?:your|the) (?:unit|rear))", "remainder"),
        (r"\bcan ?not\b|\bcan't\b", "cannot"),
        (r"\b(do|does|did)n'?t\b", r"\1 not"),
        (r"\b1 ?/ ?turn\b|\bonce per turn\b", "onceaturn"),
        (r"&(?:amp;)?|\bamp\b", " and "),
        (r"(?<=[+-]) (?=\d)", ""),
    )
]
_GLUED_ZONE = re.compile(r"^(AUTO|ACT|CONT|Auto|Activate|Continuous)(V/R|V|R)(?![a-z])")
_TOKEN = re.compile(r"\$\d+|\d+(?:st|nd|rd|th)\b|[+-]?\d{1,9}(?!\d|st\b|nd\b|rd\b|th\b)|[a-z]+|[^\s,:;()/!+'\"-]")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SAME = {
    **dict.fromkeys(("are", "was", "were"), "is"),
    **dict.fromkeys(("greater", "higher"), "more"),
    **dict.fromkeys(("fewer", "lower"), "less"),
    **dict.fromkeys(("gain", "gains"), "get"),
    **{"an": "a", "has": "have", "does": "do", "centre": "center", "abilities": "ability", "the": ""},
    **{"wih": "with", "teh": ""},
}
# Only the ending of these tells that the opponent is still the one who acts.
_OPPONENTS_VERBS = (
    *("choose", "draw", "shuffle", "discard", "retire", "put"),
    *("bind", "lock", "call", "return", "look", "search"),
)
_HEADING_WORDS = ("auto", "act", "cont", "activate", "continuous", "generation", "onceaturn", "only", "v", "r")
# Words of the game that the grammar does not read, and that are one slip from a word that it does.
_REAL_WORDS = ("looked", "attacker", "booster", "drawn", "plays", "played", "losing", "moved", "places", "order")


@cache
def _known() -> frozenset[str]:
    return vocabulary() | {*_SAME, *NUMBER_WORDS, *_ORDINALS, *_HEADING_WORDS}


@cache
def _speller() -> Speller:
    return Speller(_known(), _REAL_WORDS)


def _stem(word: str) -> str | None:
    return next((stem for stem in (word, word.removesuffix("s"), word.removesuffix("es")) if stem in _known()), None)


@lru_cache(maxsize=10_000)
def _repaired(word: str) -> tuple[str, ...]:
    """A word as it is, or the two that have lost the space between them, or the one that it is a slip for."""
    if _stem(word) or word in _REAL_WORDS:
        return (word,)
    halves = [(word[:cut], word[cut:]) for cut in range(2, len(word)) if _stem(word[:cut]) and _stem(word[cut:])]
    return halves[0] if len(halves) == 1 else (_speller().correct(word),)


def _plain_words(word: str) -> list[Word]:
    stem = _stem(word) or word
    if stem in NUMBER_WORDS:
        return [Word("$number", NUMBER_WORDS[stem])]
    if stem in _ORDINALS:
        return [Word("$ordinal", _ORDINALS.index(stem) + 1)]
    if stem != word and stem in _OPPONENTS_VERBS:
        return [Word("he"), Word(stem)]
    return [Word(same)] if (same := _SAME.get(stem, stem)) else []


def _quoted_word(quoted: str | Printed | Group, groups: Groups, before: Sequence[Word]) -> Word:
    if isinstance(quoted, Printed):
        return Word("$ability", quoted)
    if isinstance(quoted, Group):
        return Word("$group", quoted)
    # Some tables put a clan in quotes. After these words it is a name all the same.
    is_name = before and before[-1].text in ("with", "named", "without", "or")
    group = None if is_name else groups.find(quoted)
    return Word("$group", group) if group and group.key == "clan" else Word("$name", quoted)


def words_of(printed: Printed, groups: Groups) -> list[Word]:
    quoted: list[str | Printed | Group] = [*printed.quoted]

    def set_apart(found: re.Match[str]) -> str:
        group = groups.find(found[1])
        if not group:
            return found[0]
        quoted.append(group)
        return f" ${len(quoted) - 1} "

    text = _GLUED_ZONE.sub(r"\1 \2 ", printed.text).lower()
    text = groups.bare_clan.sub(set_apart, re.sub(r"<+([^<>$]{1,40})>+", set_apart, text))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    tokens = _TOKEN.findall(text)
    if len(tokens) > LONGEST_ABILITY:
        raise Unread("an overlong ability")
    words: list[Word] = []
    for token in tokens:
        if token[0] == "$":
            words.append(_quoted_word(quoted[int(token[1:])], groups, words))
        elif token[-1].isdecimal():
            words.append(Word("$signed" if token[0] in "+-" else "$number", int(token)))
        elif token[0].isdecimal():
            words.append(Word("$ordinal", int(token[:-2][:9])))
        else:
            words += [word for part in _repaired(token) for word in _plain_words(part)]
    return words
