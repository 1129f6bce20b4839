"""Which of a database's columns hold what a translator needs."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckfish.errors import DeckfishError, printable, quoted, shortened
from deckfish.files.names import letters

ID = "id"  # the column by which a simulator's deck files name a card
_ID_HEADINGS = ("id", "cardid")
LONGEST_HEADING = 60

_EXPONENT = re.compile(r"\d(?:\.\d{1,9})?[eE]\+0?\d")
# No number on a card has a fraction. If `2.000` meant 2, then 2,000 is impossible in its column, and is reported.
_THOUSANDS = re.compile(r"([1-9]\d{0,2})[\s.'\u2019](\d{3}\+?)")


class Printing(NamedTuple):
    """One row of a database."""

    source: str
    where: str  # in the file, as it follows the file's name in a message
    row: dict[str, str]
    fault: str = ""  # why its cells cannot be trusted

    @property
    def place(self) -> str:
        return self.source + self.where


class Headings:
    def __init__(self, columns: Mapping[str, Sequence[str]], needed: Sequence[str]) -> None:
        self.columns = {**columns, ID: _ID_HEADINGS}
        self.needed = tuple(dict.fromkeys(needed))
        self.absent: set[str] = set()  # the other columns that a table lacked

    def places(self, headings: Sequence[str]) -> dict[str, int]:
        """Where each column is. A heading with more words, such as `Power (base)`, is a last resort."""
        spelt = [letters(heading[:LONGEST_HEADING]) for heading in headings]
        bare = [letters(heading[:LONGEST_HEADING].partition("(")[0]) for heading in headings]
        places: dict[str, int] = {}
        for column, usual in self.columns.items():
            found = (each.index(heading) for each in (spelt, bare) for heading in usual if heading in each)
            if (place := next(found, None)) is not None:
                places[column] = place
        return places

    def fit(self, headings: Sequence[str]) -> tuple[int, int]:
        """Greater for a likelier row of headings."""
        places = self.places(headings)
        return sum(column in places for column in self.needed), len(places)

    def require(self, headings: Sequence[str], place: str) -> dict[str, int]:
        places = self.places(headings)
        for column in self.needed:
            if column not in places:
                found = shortened(printable(", ".join(filter(None, headings))), 200) or "nothing"
                usual = " or ".join(map(quoted, self.columns[column][:3]))
                raise DeckfishError(
                    f"{place}: no column holds the cards' {column}. The headings are: {found}."
                    f" Check the game, or head a column {usual}."
                )
        self.absent |= set(self.columns) - set(places)
        spelt = [letters(heading) for heading in headings]
        for index in places.values():
            if spelt.count(spelt[index]) > 1:
                raise DeckfishError(f"{place}: two columns are headed {quoted(headings[index])}. Keep one.")
        return places


def row_of(cells: Sequence[str], places: Mapping[str, int]) -> dict[str, str]:
    return {column: cell for column, index in places.items() if index < len(cells) and (cell := _mended(cells[index]))}


def _mended(cell: str) -> str:
    """Undoes what spreadsheets do: guards against formulas, number formats, and UTF-8 read as Windows-1252."""
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):
        cell = cell[2:-1]
    elif cell[:2] in ("'-", "'+", "'=", "'@"):
        cell = cell[1:]
    if exponent := _EXPONENT.fullmatch(cell):
        return f"{float(exponent[0]):f}".rstrip("0").rstrip(".")
    if thousands := _THOUSANDS.fullmatch(cell):
        return thousands[1] + thousands[2]
    if cell.isascii():
        return cell
    try:
        return b"".join(
            letter.encode("latin-1" if letter < "\xa0" else "cp1252") for letter in cell.replace("\ufeff", "")
        ).decode()
    except UnicodeError:
        return cell
