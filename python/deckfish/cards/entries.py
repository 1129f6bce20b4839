"""One line of a deck list: a card and its count, among bullets, set codes and remarks."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from deckfish.cards.catalogue import Catalogue
from deckfish.cards.codes import CODE
from deckfish.errors import quoted
from deckfish.files.names import letters
from deckfish.files.node import Node

NAME_HEADINGS = ("name", "cardname", "card")
COUNT_HEADINGS = ("count", "quantity", "qty", "copies", "amount", "quantityx", "n", "x")

_TIMES = "[x\u00d7*]"
_NUMBER = r"(\d{1,9})(?:\.0{1,2})?(?:E\+00)?"
_COUNT_FIRST = re.compile(
    rf"(?:{_NUMBER}(?: ?{_TIMES}| ?cop(?:y|ies) of)?(?: ?[-:,;])?\s+|{_NUMBER}(?:{_TIMES}|[,;])|{_TIMES} ?{_NUMBER}\s+"
    rf"|[(\[]{_TIMES}?{_NUMBER}{_TIMES}?[)\]]\s*)(.+)",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(
    rf"(.+?)(?:(?: -|[,;:])?\s*(?:\s{_TIMES}|[\u00d7*]) ?{_NUMBER}|(?: -|[,;:\t]| =)\s*{_NUMBER}{_TIMES}?"
    rf"|\s*[(\[]{_TIMES}?{_NUMBER}{_TIMES}?[)\]]|\s+{_NUMBER}{_TIMES}?|{_TIMES}{_NUMBER})",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[-*+>\u2022\u00b7\u30fb\u25a0\u25cf\u2013\u2014]|\d{1,2}[.)](?=\s))\s*(.+)")
_CODE = re.compile(rf"[(\[]?(?<![\w/-])({CODE})(?![\w/])[)\]]?(?:\s*[-:|](?=\s))?", re.IGNORECASE)
_REMARK = re.compile(r"(.+?)\s*(?:\(([^()]*)\)|\[([^\[\]]*)\]|\s-\s([A-Z]{1,4}))")
MOST_REMARKS = 4


class Reading(NamedTuple):
    name: str
    copies: int | None = None  # None if the line gives no count
    remarks: tuple[str, ...] = ()


def read_entry(line: str, catalogue: Catalogue, count_cell: int | None = None) -> Reading | None:
    """The most literal reading that names a card, as a name may hold a number or a bracket itself."""
    readings = list(_readings(line, count_cell))
    for reading in readings:
        if catalogue.knows(reading.name):
            return reading
    return next((each._replace(name=name) for each in readings if (name := catalogue.identify(each.name))), None)


def likeliest(line: str) -> Reading:
    """For a line that names no card: what to call it in the message."""
    bullet = _BULLET.fullmatch(line)
    return next(_counted(bullet[1] if bullet else line), Reading(line))


def row_of_table(line: Node, name_cell: int, count_cell: int) -> Reading:
    """For a row that names no card and count: what its headings say that it is."""
    cells = [*cells_of(str(line.value)), *[""] * max(name_cell, count_cell)]
    if (copies := _count_in(cells[count_cell])) is None:
        line.fail(f"the count must be a whole number, but is {quoted(cells[count_cell])}.")
    return Reading(Node(cells[name_cell], line.source, line.line, "name").text(), copies)


def is_counted(line: str) -> bool:
    """Whether it surely has a count, which a title that ends in a number has not."""
    reading = likeliest(line)
    return reading.copies is not None and reading.copies < 100 and line != f"{reading.name} {reading.copies}"


def cells_of(line: str) -> list[str]:
    """As a spreadsheet would read the line."""
    unquoted = re.sub(r'"[^"]*"', "", line)
    delimiter = next((each for each in "\t;|," if each in unquoted), None)
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))] if delimiter else [line]


def _readings(line: str, count_cell: int | None) -> Iterator[Reading]:
    bullet = _BULLET.fullmatch(line)
    if count_cell is not None:
        yield from _from_cells(line, count_cell)
    for text in (line, *([bullet[1]] if bullet else [])):
        yield Reading(text)
        yield from _counted(text)
        code = _CODE.search(text)
        rest = " ".join(f"{text[: code.start()]} {text[code.end() :]}".split()).strip(" -|:,") if code else text
        for reading in _without_remarks(rest):
            yield reading._replace(name=f"{reading.name} {code[1]}") if code else reading
    yield from _from_cells(line, None)


def _counted(text: str) -> Iterator[Reading]:
    if first := _COUNT_FIRST.fullmatch(text):
        *counts, name = first.groups()
        yield Reading(name.strip(), int(next(filter(None, counts))))
    if last := _COUNT_LAST.fullmatch(text):
        name, *counts = last.groups()
        yield Reading(name.strip(), int(next(filter(None, counts))))


def _without_remarks(text: str, copies: int | None = None, remarks: tuple[str, ...] = ()) -> Iterator[Reading]:
    yield Reading(text, copies, remarks)
    counted = list(_counted(text)) if copies is None else []
    for reading in counted:
        yield from _without_remarks(reading.name, reading.copies, remarks)
    remark = _REMARK.fullmatch(text) if len(remarks) < MOST_REMARKS else None
    if remark and not any(reading.name == remark[1] for reading in counted):
        yield from _without_remarks(remark[1], copies, (*remarks, letters(remark[2] or remark[3] or "")))


def _from_cells(line: str, count_cell: int | None) -> Iterator[Reading]:
    """Without a heading to say which cell is the count, only one may be a number."""
    cells = cells_of(line)
    numbers = {place: count for place, cell in enumerate(cells) if (count := _count_in(cell)) is not None}
    if count_cell is not None:
        numbers = {count_cell: numbers[count_cell]} if count_cell in numbers else {}
    if len(cells) > 1 and len(numbers) == 1:
        codes = [cell for cell in cells if re.fullmatch(CODE, cell, re.IGNORECASE)]
        words = [cell for cell in cells if cell and _count_in(cell) is None]
        # The name may have been cut at its commas. The longest run comes first, as its start may be a card too.
        runs = [words[start : start + length] for length in (4, 3, 2, 1) for start in range(len(words) - length + 1)]
        for run in runs[:200]:
            remarks = tuple(letters(word) for word in words if word not in run)
            name = " ".join([", ".join(run), *(code for code in codes[:1] if code not in run)])
            yield Reading(name, next(iter(numbers.values())), remarks)


def _count_in(cell: str) -> int | None:
    match = re.fullmatch(rf"{_TIMES}?{_NUMBER}{_TIMES}?", cell, re.IGNORECASE)
    return int(match[1]) if match else None
