"""A database in SQLite."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from deckfish.errors import DeckfishError, printable, quoted
from deckfish.importing.headings import Headings, Printing, row_of

MARK = b"SQLite format 3\0"


def read_sqlite(path: Path, source: str, headings: Headings) -> Iterator[Printing]:
    """The rows of each table that has a card's columns. The file is never written to, and its views are not run."""
    try:
        with contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.text_factory = _decoded
            names = database.execute("select name from sqlite_master where type = 'table' and rootpage > 0")
            tables = {
                name: [column for (column,) in database.execute("select name from pragma_table_info(?)", [name])]
                for (name,) in names.fetchall()
            }
            if not tables:
                raise DeckfishError(f"{source}: has no tables.")
            best = max(map(headings.fit, tables.values()))
            for name, columns in tables.items():
                if headings.fit(columns) == best:
                    yield from _rows(database, name, columns, source, headings)
    except (sqlite3.Error, UnicodeError) as error:
        raise DeckfishError(f"{source}: cannot be read as SQLite: {printable(str(error))}. Export it again.") from None


def _rows(
    database: sqlite3.Connection, table: str, columns: list[str], source: str, headings: Headings
) -> Iterator[Printing]:
    where = f": table {quoted(table)}"
    places = headings.require(columns, source + where)
    wanted = ", ".join(_identifier(columns[index]) for index in places.values())
    order = {column: index for index, column in enumerate(places)}
    for number, cells in enumerate(database.execute(f"select {wanted} from {_identifier(table)}"), 1):
        texts = ["" if cell is None else _decoded(cell) if isinstance(cell, bytes) else str(cell) for cell in cells]
        yield Printing(source, f"{where}, row {number}", row_of(texts, order))


def _identifier(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def _decoded(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
