"""Cuts a card's text into abilities, and sets apart the names, reminders and quoted abilities in each."""

import re
from dataclasses import dataclass, field

from deckfish.importing.parsing import DEEPEST_NESTING
from deckfish.importing.vanguard.names import Names

LONGEST_NAME = 120

_LABEL = r"(?:\b[A-Z][a-z]+(?: [Ll]eap| \d{1,2})? ?- ?)?"
_MARKER = re.compile(
    _LABEL + r"(?:[\[(] ?(?i:auto|act|cont) ?\]|(?<![A-Za-z])(?:AUTO|ACT|CONT|Auto|Activate|Continuous)(?![a-z]))"
)
_G_MARKER = re.compile(r"^\[(?i:stride|g guardian)\]|^\((?=This card (?:is from|belongs to) all )", re.MULTILINE)
_PARENTHESES = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
# A remark is a reminder if it explains a keyword, repeats an icon, or speaks of one of these rules.
_KEYWORD_BEFORE = re.compile(
    r"(?i)(?:sentinel|forerunner|lord|restraint|resist|hollow|blaze|harmony|engorge|stride|guardian|brave|oracle|unite"
    r"|charge|device|darkness|only|time|more"
    r"|(?:break|ritual|thunderstrike|rescue) ?\d+|-\([VRGC/]+\)|time leap [a-z ]+)\]?\.? ?$"
)
_REMINDER = re.compile(
    r"(?i)^\(\[[\w !]+\]\)$|^\((?:(?:vanish )?delete|boost|intercept)\)$|ability is active|^\(active "
    r"|locked cards? (?:is|are)|state of the|even if|damage check\)|has no cost|cost is paid|and legion\)$"
    r"|can ride by|deleted|vanish delete|at the same time|can still|does not (?:count|include)"
    r"|only have up to four cards with \W*heal|damage check\. triggers|^\(activates |^\(bind it, call a grade"
    r"|^\((?:he or she|you|your opponent) (?:can|cannot|may choose not)\b|^\((?:omega )?lock\)$|is paid when"
    r"|^\((?:it|they|the card|the unit)s? (?:is|are|does|do|will|still)\b|^\(including |^\(this includes "
    r"|^\(this can only be played the first time|^\(the value may even be negative"
    r"|^\(call after looking|^\(if the number of cards in your hand is less than .*, discard your hand\)$"
)
_ICON_IN_QUOTES = re.compile(r' ?\(\[[\w !]+\]\)(?=")')
_GIVES = re.compile(r"(?i)(?:\bgets?|\band|,|\d|\bgains?) ?$")


@dataclass
class Printed:
    """An ability. In `text`, `$n` stands for `quoted[n]`, which is a name or another ability."""

    words: str = ""  # as printed
    text: str = ""
    quoted: list["str | Printed"] = field(default_factory=list)

    def add(self, words: str, meaning: "str | Printed") -> None:
        self.words += words
        self.text += f" ${len(self.quoted)} "
        self.quoted.append(meaning)


class Splitter:
    def __init__(self, text: str, names: Names) -> None:
        self.text, self.names, self.at = _ICON_IN_QUOTES.sub("", text), names, 0

    def abilities(self) -> list[Printed]:
        found = []
        while self.at < len(self.text):
            found.append(self._ability("", 0))
        return [each for each in found if re.search(r"[^\s\[\].,\"'-]", each.text)]

    def _ability(self, closer: str, depth: int) -> Printed:
        """Read up to the next ability, or up to the quote that closes this one."""
        text, printed, start = self.text, Printed(), self.at
        while self.at < len(text):
            marker = _MARKER.match(text, self.at) or _G_MARKER.match(text, self.at)
            if marker and self.at > start and not closer:
                break
            if marker:
                self._copy(printed, marker.end())
            elif text[self.at] == "(" and (end := self._reminder_end(printed)):
                printed.words += text[self.at : end]
                printed.text += " "
                self.at = end
            elif text[self.at] not in "\"'" or self._is_apostrophe():
                self._copy(printed, self.at + 1)
            elif not self._quotation(printed, closer, depth):
                break
        printed.words = " ".join(printed.words.split())
        return printed

    def _copy(self, printed: Printed, end: int) -> None:
        printed.words += self.text[self.at : end]
        printed.text += self.text[self.at : end].replace("$", "?")
        self.at = end

    def _is_apostrophe(self) -> bool:
        before, after = self.text[self.at - 1 : self.at], self.text[self.at + 1 : self.at + 2]
        return self.text[self.at] == "'" and before.isalpha() and (after.isalpha() or before == "s")

    def _reminder_end(self, printed: Printed) -> int:
        remark = _PARENTHESES.match(self.text, self.at)
        if not remark:
            return 0
        explains = remark[0].count(" ") >= 3 and _KEYWORD_BEFORE.search(printed.text[-40:])
        return remark.end() if explains or _REMINDER.search(remark[0]) else 0

    def _quotation(self, printed: Printed, closer: str, depth: int) -> bool:
        """Read what a quote begins. False if it closes the ability."""
        text, start = self.text, self.at
        inner = len(text) - len(text[start + 1 :].lstrip())
        if _MARKER.match(text, inner) and _GIVES.search(printed.text[-8:].rstrip()) and depth < DEEPEST_NESTING:
            self.at = inner
            printed.add("", self._ability(text[start], depth + 1))
            printed.words += text[start : self.at]
        elif end := self._name_end():
            printed.add(text[start:end], text[start + 1 : end - 1].strip(" ,"))
            self.at = end
        else:
            self.at += 1
            if text[start] == closer:
                return False
            printed.words += text[start]  # a stray one
        return True

    def _name_end(self) -> int:
        """Where a name that starts here ends, or 0. A name may have quotes of its own."""
        quote, ahead = self.text[self.at], self.text[self.at + 1 : self.at + LONGEST_NAME].split("\n")[0]
        if ahead.startswith("[Heal]"):
            ahead = ahead.replace("[", " ", 1)
        elif not (ahead[:1].isalnum() or ahead[:2].lstrip('"').isalpha()):
            return 0
        ahead = ahead.split("[")[0]
        ends = [place for place, character in enumerate(ahead) if character == quote]
        ends = ends[::2] if quote == '"' else [end for end in ends if not ahead[end + 1 : end + 2].isalpha()]
        known = [end for end in ends if self.names.knows(ahead[:end])]
        closed = [end for end in ends if ahead[end - 1 : end] not in ("", " ")]
        return self.at + 2 + (known or closed)[0] if known or closed else 0
