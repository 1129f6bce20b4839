"""Cuts a card's text into abilities and sentences, and spells each sentence in the grammar's words."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from deckfish.files.names import fold
from deckfish.importing.buddyfight.synonyms import FORMS, reworded

LONGEST_QUOTE = 130  # characters; a card's name has at most 120
MODE_MARK = "\u30fb"

_REMINDER = re.compile(r"\([^()]{0,600}\)\)?")
# A parenthesis that gives a rule, and is therefore read like any other words.
_NO_REMINDER = re.compile(r"\bthe same (?:card|monster|item|effect|ability)\b(?! name)", re.IGNORECASE)
_GARBLED_BULLET = re.compile(r'^[^\x00-\x7f\u30fb\u2022\u00b7\u25cf]{1,3}-? ?(?=[A-Z"\[])')
_GARBLED_TAG = re.compile(r"(?<=[a-z,] )\?([A-Z0-9][\w ]{2,30})\?")
_DEBRIS = re.compile(r"(?<=[.!]) ?[a-z]{1,3}(?: [a-z]{1,2})?$")
_PARAGRAPH = re.compile(r"[\u25a0\u25aa\u25fc\u25a1|]|\n")
_BULLET = re.compile(r"[\u30fb\u2022\u00b7\u25cf]|^[-*] ")
_CONTINUES = re.compile(r"(?:if you do(?! not have)|then\b|this ability|and\b|&|\u30fb)", re.IGNORECASE)
_HEADING = re.compile(r"(?:\W*(?:coun\w?ter|act|(?:call|cast|equip) cost))+\W*", re.IGNORECASE)
_TOKEN = re.compile(r"\{[^{}]*\}|<[^<>{}]{1,80}>|\d{1,3}(?:,000)+|\d+|'s\b|[^\W\d_]+|\S")
_STRAY_SIGN = re.compile(r"(?<=[a-z])\+(?=[a-z]| ?\.)(?![^{<]*[}>])")
_THEIR_VERBS = ("draws", "gains", "takes")
_IGNORED = frozenset("[]@:?)")


class Paragraph(NamedTuple):
    """One ability, or one line of keywords."""

    printed: str
    text: str  # without reminders, and with each name in braces
    modes: tuple[str, ...]


def paragraphs(text: str, names: Collection[str]) -> Iterator[Paragraph]:
    """`names` are the folded names of the database's cards."""
    pieces: list[str] = []
    for piece in _PARAGRAPH.split(text):
        piece = _BULLET.sub(MODE_MARK, _GARBLED_BULLET.sub("", piece.strip()))
        if pieces and piece and (_CONTINUES.match(piece) or _HEADING.fullmatch(pieces[-1]) or pieces[-1][-1] in ",&"):
            pieces[-1] += " " + piece
        elif piece:
            pieces.append(piece)
    for piece in pieces:
        bare = _braced(piece.replace("{", "[").replace("}", "]"), names)
        bare = _GARBLED_TAG.sub(r"<\1>", _DEBRIS.sub("", bare))
        for _ in range(2):
            bare = _REMINDER.sub(_unless_in_name, bare)
        if any(character.isalnum() for character in bare):
            head, *modes = re.split(rf"{MODE_MARK}(?![^{{}}]*\}})", bare)
            yield Paragraph(piece, head, tuple(modes))


def _unless_in_name(reminder: re.Match[str]) -> str:
    before = reminder.string[: reminder.start()]
    return reminder[0] if before.rfind("{") > before.rfind("}") or _NO_REMINDER.search(reminder[0]) else " "


def _braced(text: str, names: Collection[str]) -> str:
    """Names hold quotes themselves, so a quote ends where that gives a known name, or else where it balances."""
    parts, place = [], 0
    while (start := text.find('"', place)) >= 0:
        ends = [end for end in range(start + 1, min(start + LONGEST_QUOTE, len(text))) if text[end] == '"'][:5]
        if not ends:
            break
        known = [end for end in ends if fold(text[start + 1 : end]) in names]
        nested = len(ends) > 2 and ends[2] == ends[1] + 1 and text[ends[0] - 1] == " "
        end = known[-1] if known else ends[2] if nested else ends[0]
        name = text[start + 1 : end].strip()
        parts += [text[place:start], name if re.fullmatch(r"\[\w+\]", name) else f"{{{name}}}"]
        place = end + 1
    return "".join([*parts, text[place:]])


def tokens(text: str) -> list[str]:
    """Names and tags as they are; all else in lower case and in its plainest form."""
    found = _TOKEN.findall(_STRAY_SIGN.sub("", text))
    words = (word.casefold().replace(",000", "000") if word[0] not in "{<" else word for word in found)
    return _with_agreement([FORMS.get(word, word) for word in words if word not in _IGNORED])


def _with_agreement(words: list[str]) -> list[str]:
    """Spell out what only a final s says, which is about to be lost."""
    spelled: list[str] = []
    subject: list[str] = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in ("opponent", "player") and following != "'s":
            subject = ["opponent"] if word == "opponent" else ["each", "player"]
        if word in _THEIR_VERBS and spelled[-1:] in (["and"], [","]) and (following == "a" or following.isdigit()):
            spelled += subject
        if word in ("monsters", "cards") and spelled[-2:] == ["the", "attacking"]:
            spelled[-2] = "all"
        subject = [] if word == "." else subject
        spelled.append(word)
    return spelled


def sentences(words: list[str]) -> list[str]:
    kept = [word for word in words if word[0] in "{<" and len(word) > 1]
    text = " ".join("\0" if word[0] in "{<" and len(word) > 1 else word.replace("\0", "?") for word in words)
    names = iter(kept)
    cut = [sentence.strip(" ,") for sentence in reworded(text).split(".")]
    return [re.sub("\0", lambda _: next(names), sentence) for sentence in cut if sentence]
