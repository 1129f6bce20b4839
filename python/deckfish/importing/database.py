"""A card database in any format. Its content tells which, not its name."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from deckfish.errors import DeckfishError
from deckfish.files.text import STANDARD_INPUT, as_text, read_bytes, source_name, without_comments
from deckfish.importing.delimited import read_delimited
from deckfish.importing.headings import Headings, Printing
from deckfish.importing.nested import read_nested
from deckfish.importing.sqlite import MARK, read_sqlite

LARGEST_TEXT = 64 * 2**20
MOST_ROWS = 200_000

_JSON = re.compile(r"\s*(?:\{|\[\s*[\[{\]])")


def read_database(path: str, headings: Headings) -> list[Printing]:
    printings = list(islice(_printings(path, headings), MOST_ROWS + 1))
    if len(printings) > MOST_ROWS:
        raise _too_long(source_name(path))
    if not printings:
        raise DeckfishError(f"{source_name(path)}: has headings, but no cards.")
    return printings


def _printings(path: str, headings: Headings) -> Iterator[Printing]:
    source = source_name(path)
    if path != STANDARD_INPUT and _is_sqlite(Path(source)):
        return read_sqlite(Path(source), source, headings)
    data = read_bytes(path, LARGEST_TEXT)
    if data.startswith(MARK):
        raise DeckfishError(f"{source}: an SQLite database cannot be piped in. Give its file's name.")
    text = as_text(data, source)
    if not text.strip():
        raise DeckfishError(f"{source}: is empty.")
    if _JSON.match(without_comments(text[:10_000])):
        return read_nested(without_comments(text), source, headings)
    if text.count("\n") > 10 * MOST_ROWS:
        raise _too_long(source)
    return read_delimited(text, source, headings)


def _is_sqlite(path: Path) -> bool:
    try:
        if not path.is_file():  # what is read from a pipe is gone
            return False
        with path.open("rb") as file:
            return file.read(len(MARK)) == MARK
    except OSError:
        return False


def _too_long(source: str) -> DeckfishError:
    return DeckfishError(f"{source}: has more than the limit of {MOST_ROWS:,} rows. Import it in parts.")
