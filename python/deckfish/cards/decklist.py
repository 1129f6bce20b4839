"""The lines of a deck list, in the ways that people write them."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from deckfish.cards.catalogue import Catalogue
from deckfish.cards.entries import (
    COUNT_HEADINGS,
    NAME_HEADINGS,
    Reading,
    cells_of,
    is_counted,
    likeliest,
    read_entry,
    row_of_table,
)
from deckfish.errors import quoted
from deckfish.files.names import letters
from deckfish.files.node import Node

MAX_COUNT = 999
MAX_LINES = 2000
MOST_TITLE_LINES = 4

_COMMENT = re.compile(r"(?:^|\s)(?:#|//)(?:\s.*|$)|^(?:#|//|https?://).*")
_LABEL = re.compile(r"([^\W\d_][\w ()]*?)\s*(?::|\s[-\u2013\u2014=]\s|[\t;,])\s*(.+)")
# A heading in any words has a mark of one. A small number in brackets is no such mark: it may be a card's count.
_MARKED = re.compile(r"\[[^\]]*\]|[^\W\d_][^:]*(?::|\s-)|[^\W\d_][\w ]*\(\d{2,}\)|([=*_~-]{2,}).*\1|[\W_]+")
_SIDEBOARD = re.compile(r"side(?:board|deck|cards)?|maybe(?:board)?|considering")
_SECTION = re.compile(
    r"(?:(?:deck|decklist|list|main|extra|g|zone|unit|grade|size|monster|spell|item|weapon|impact|trigger|normal|total"
    r"|card|count|critical|crit|draw|stand|heal|sentinel|stride|guardian|counter|set|other|and|in|of|hero|heroe|stash)s?)+"
)
_ABOUT = (
    *("name", "deck", "title", "deckname", "author", "by", "player", "date", "format", "event", "game", "clan"),
    *("world", "nation", "note", "notes", "description", "source", "link", "exported"),
)
_TABLE_HEADINGS = (NAME_HEADINGS, COUNT_HEADINGS)
_SHORT_ROLES = {"fv": "starter", "sv": "starter", "startingvanguard": "starter", "buddymonster": "buddy"}


class Entry(NamedTuple):
    name: Node  # empty if a simulator's id is all there is
    copies: int
    role: str = ""
    id: str = ""


@dataclass
class Entries:
    cards: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was passed over, that might have been cards


def role_of(words: str, roles: Collection[str]) -> str:
    word = letters(words).strip("0123456789")
    return next((role for role in roles if role == _SHORT_ROLES.get(word) or letters(role) == word), "")


def read_lines(text: Node, catalogue: Catalogue) -> Entries:
    """Comments, a title, headings and a sideboard are passed over. Any other line is a card, known or not."""
    typed = str(text.value).split("\n")
    if sum(1 for line in typed if line.strip()) > MAX_LINES:
        text.fail(f"has more than the limit of {MAX_LINES} lines for a deck list.")
    reader = _Reader(catalogue)
    for number, line in enumerate(typed, text.line + 1):
        line = line if line.isascii() else unicodedata.normalize("NFKC", line)
        if words := _COMMENT.sub("", line.strip()).rstrip(",;\t ").lstrip(" "):
            here = Node(words, text.source, number)
            here.text()
            reader.read(words, here)
    return reader.finished()


class _Reader:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.roles = catalogue.rules.deck_roles
        self.entries = Entries()
        self.uncounted: dict[int, Node] = {}  # the lines that give no count
        self.role = ""  # of the heading above, which covers one line
        self.in_sideboard = False
        self.name_cell = 0
        self.count_cell: int | None = None

    def read(self, line: str, here: Node) -> None:
        if not self.catalogue.knows(line) and self._is_heading(line, here):
            return
        label = _LABEL.fullmatch(line)
        role = role_of(label[1], self.roles) if label else ""
        if label and role and self.catalogue.knows(label[2]) and not self.catalogue.knows(line):
            self._add(Reading(label[2]), here, role)  # spares a look through the names of all cards
        elif reading := read_entry(line, self.catalogue, self.count_cell):
            self._add(reading, here)
        elif label and role:
            self._add(self._entry(label[2]), here, role)
        elif self.count_cell is not None and len(cells_of(line)) > 1:
            self._add(row_of_table(here, self.name_cell, self.count_cell), here)
        elif not (label and letters(label[1]) in _ABOUT and not self._is_counted_card(label[2])):
            for part in self._parts(label[2] if label and _is_section(label[1]) else line):
                self._add(self._entry(part), here)

    def _entry(self, words: str) -> Reading:
        return read_entry(words, self.catalogue) or likeliest(words)

    def _is_counted_card(self, words: str) -> bool:
        return is_counted(words) and read_entry(words, self.catalogue) is not None

    def _parts(self, line: str) -> list[str]:
        """Several counted cards may share a line."""
        parts = re.split(r"\s*;\s*" if ";" in line else r",\s*(?=\d{1,2}x?\s)", line)
        return parts if all(map(is_counted, parts)) and not read_entry(line, self.catalogue) else [line]

    def _is_heading(self, line: str, here: Node) -> bool:
        cells = [letters(cell) for cell in cells_of(line)]
        names, counts = ([cells.index(each) for each in usual if each in cells] for usual in _TABLE_HEADINGS)
        if names and counts:
            self.name_cell, self.count_cell = names[0], counts[0]
            return True
        sideboard = bool(_SIDEBOARD.fullmatch(letters(line).strip("0123456789").removesuffix("cards")))
        role = role_of(line, self.roles)
        if not (sideboard or role or _is_section(line) or line.lower().startswith("sep=")):
            bracketed = line.startswith("[") and self.catalogue.identify(line)
            if not _MARKED.fullmatch(line) or bracketed or self._is_counted_card(line):
                return False
        if sideboard:
            self.entries.notes.append(f"{here.place}: the cards under {quoted(line)} are left out")
        if letters(line):
            self.role, self.in_sideboard = (
                role,
                sideboard or (self.in_sideboard and not role and "main" not in letters(line)),
            )
        return True

    def _add(self, reading: Reading, here: Node, role: str = "") -> None:
        copies = 1 if reading.copies is None else reading.copies
        tagged = next(filter(None, (role_of(remark, self.roles) for remark in reading.remarks)), "")
        role, self.role = role or tagged or (self.role if copies == 1 else ""), ""
        if self.in_sideboard and not role:
            return
        name = Node(reading.name, here.source, here.line)
        entries = [Entry(name, 1, role)] if role else []
        if copies > 1 or (copies and not role):
            entries.append(Entry(name, copies))
        if not role and (
            reading.copies is None or not (self.catalogue.knows(reading.name) or is_counted(str(here.value)))
        ):
            self.uncounted[here.line] = here
        self.entries.cards += entries

    def finished(self) -> Entries:
        """Without a title: lines at the top that have no count, and are no card or one that is counted below."""
        cards, uncounted = self.entries.cards, self.uncounted
        for _ in range(MOST_TITLE_LINES):
            if len(cards) < 2 or not (line := uncounted.pop(cards[0].name.line, None)):
                break
            first, apart = self.catalogue.find(cards[0].name.text()), cards[1].name.line > line.line + 1
            others_counted = len(uncounted) < len(cards) // 2
            if first:
                below = (entry for entry in cards[1:] if entry.copies > 1 or entry.role)
                if not (others_counted and any(self.catalogue.find(each.name.text()) == first for each in below)):
                    break
            elif not (apart or others_counted):
                break
            self.entries.notes.append(f"{line.place}: {quoted(line.value)} is taken for a title")
            del cards[0]
        return self.entries


def _is_section(words: str) -> bool:
    return bool(_SECTION.fullmatch(re.sub(r"\d+x?|x(?=\d)", "", letters(words))))
