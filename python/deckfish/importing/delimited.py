"""A database as CSV, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from deckfish.errors import DeckfishError, counted
from deckfish.importing.headings import Headings, Printing, row_of

DELIMITERS = ",;\t|"
MOST_TITLE_LINES = 50  # above the headings

_SUMMARY = re.compile(
    r"(?:#|//|(?:grand |sub)?totals?\b\W*\d*\W*$|\d+ (?:rows|cards|records)\b|[-=:+ ]+$)", re.IGNORECASE
)


def read_delimited(text: str, source: str, headings: Headings) -> Iterator[Printing]:
    lines = io.StringIO(text).readlines()
    start, delimiter = max(
        ((start, delimiter) for start in range(min(len(lines), MOST_TITLE_LINES)) for delimiter in DELIMITERS),
        key=lambda where: headings.fit(_cells(lines[where[0]], where[1])),
    )
    (_, heading_row), *rows = _rows(lines, start, delimiter, source)
    places = headings.require(heading_row, f"{source}:{start + 1}")
    width = len(heading_row)
    rows = [(line, cells) for line, cells in rows if cells != heading_row and not _is_aside(cells, places["name"])]
    # Some programs leave out the empty cells at the end of a row. In other files a short row has lost a cell.
    ragged = sum(len(cells) < width for _, cells in rows) > 1 or all(cells[-1].strip() for _, cells in rows)
    for number, (line, cells) in enumerate(rows, 1):
        fault = ""
        if any(cell.strip() for cell in cells[width:]):
            fault = f"it has {len(cells)} cells under {width} headings. Quote each cell that holds {delimiter!r}."
        elif len(cells) <= max(places.values()) and (not ragged or (number == len(rows) and text[-1] != "\n")):
            fault = f"it has only {counted(len(cells), 'cell')} under {width} headings. The file may be cut short."
        yield Printing(source, f":{line}", row_of(cells, places), fault)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []


def _rows(lines: list[str], start: int, delimiter: str, source: str) -> list[tuple[int, list[str]]]:
    """Each row that has a cell, with the line on which it begins."""
    reader = csv.reader(islice(lines, start, None), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], start + 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = start + reader.line_num + 1
    except csv.Error as error:
        # Cells pasted from a table are not quoted, and a name may begin with a quotation mark.
        rows = [(number, each.rstrip("\n").split(delimiter)) for number, each in enumerate(lines[start:], start + 1)]
        if delimiter == "," or any(len(cells) not in (1, len(rows[0][1])) for _, cells in rows):
            cause = "is over the limit of 131,072 characters" if "limit" in str(error) else "has a stray quotation mark"
            raise DeckfishError(
                f'{source}:{line}: a cell of this row {cause}. Close each quoted cell, and write "" for " inside one.'
            ) from None
    return [rows[0], *(row for row in rows[1:] if any(cell.strip() for cell in row[1]))]


def _is_aside(cells: list[str], name_place: int) -> bool:
    """A comment, a rule or a total."""
    filled = [(place, cell.strip()) for place, cell in enumerate(cells) if cell.strip()]
    has_no_name = all(place != name_place for place, _ in filled[1:]) or not filled[1][1].strip("-=: ")
    only_numbers = not any(letter.isalpha() for _, cell in filled[1:] for letter in cell)
    return bool(_SUMMARY.match(filled[0][1])) and (only_numbers or (has_no_name and len(cells) <= 2))
