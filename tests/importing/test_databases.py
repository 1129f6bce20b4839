"""Card databases as programs and people save them."""

import contextlib
import csv
import io
import json
import sqlite3

import pytest
from hypothesis import given
from hypothesis import strategies as st

import deckfish
from deckfish.importing import database
from deckfish.importing.headings import Headings

HEADINGS = Headings(
    {"name": ("name", "cardname"), "power": ("power",), "clan": ("clan",), "text": ("text", "effect")},
    ("name", "power", "text"),
)
ROWS = [
    {"name": '"Moss" Golem, the Élder', "power": "5000", "clan": "Bog/Fen", "text": "Draw a card; then rest.\nGrow."},
    {"name": "Pebble", "power": "1000", "clan": "Bog"},
    {"name": "Total Eclipse", "power": "0", "clan": "Sky", "text": "It is dark."},
]
COLUMNS = list(ROWS[0])


def table(headings=COLUMNS, **dialect):
    stream = io.StringIO()
    writer = csv.writer(stream, **{"lineterminator": "\n", **dialect})
    writer.writerows([headings, *([row.get(column, "") for column in COLUMNS] for row in ROWS)])
    return stream.getvalue()


def read(tmp_path, data):
    path = tmp_path / "cards.db"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return database.read_database(str(path), HEADINGS)


def in_languages(row):
    words = {key: row.get(key) for key in ("name", "clan", "text")}
    return {"jp": {"name": "石", "clan": "沼", "text": ""}, "en": words, "power": int(row["power"]), "from": {"en": {}}}


SAVED_AS = {
    "commas": table(),
    "semicolons": "sep=;\n" + table(delimiter=";"),
    "tabs in utf-16": table(delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "a mark, all quoted": table(quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "windows-1252": table().encode("cp1252"),
    "utf-8 saved as windows-1252": table().encode().decode("cp1252"),
    "other headings": table([" Card Name", "POWER (base)", "Clan:", "effect"]),
    "titles, gaps and a total": "My cards,,,\nexported today\n\n"
    + table().replace("Pebble", ",,,\nPebble")
    + "Total,6000,,",
    "two files joined": table().replace("Pebble", "name,power,clan,text\nPebble"),
    "no empty cells at the end": table().replace("Bog,\n", "Bog\n"),
    "a spreadsheet's spellings": table().replace("5000", "5.00E+03").replace("Pebble", '"=""Pebble"""'),
    "european thousands": table(delimiter=";").replace("5000", "5.000").replace("1000", "1\u202f000"),
    "json": json.dumps(ROWS),
    "json lines": "\n".join(map(json.dumps, ROWS)),
    "json in a set": json.dumps({"name": "First Set", "clan": "Bog", "meta": {"name": "x"}, "cards": ROWS}),
    "json by name": json.dumps({row["name"]: {key: row.get(key) for key in COLUMNS[1:]} for row in ROWS}),
    "json with lists": json.dumps(
        [row | {"clan": row["clan"].split("/"), "text": row.get("text", "").splitlines()} for row in ROWS]
    ),
    "json in two languages": json.dumps({"cards": [in_languages(row) for row in ROWS]}),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_database_reads_the_same_however_it_was_saved(how, tmp_path):
    printings = read(tmp_path, SAVED_AS[how])
    assert [{key: each.row[key] for key in each.row if key != "id"} for each in printings] == ROWS
    assert not any(each.fault for each in printings)


def test_sqlite_gives_the_table_of_cards_and_is_left_as_it_was(tmp_path):
    path = tmp_path / "odd ?#name.sqlite"
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("create table sets (name text)")
        connection.execute('create table "my ""cards""" (name text, power integer, clan blob, effect text, art blob)')
        values = [(row["name"], row["power"], row["clan"].encode(), row.get("text"), b"\xff") for row in ROWS]
        connection.executemany('insert into "my ""cards""" values (?, ?, ?, ?, ?)', values)
    before = path.read_bytes()
    assert [each.row for each in database.read_database(str(path), HEADINGS)] == ROWS
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_pasted_cells_may_begin_with_a_quotation_mark(tmp_path):
    (printing,) = read(tmp_path, 'name\tpower\ttext\n"Moss" Golem\t5000\tGrow.\n')
    assert printing.row["name"] == '"Moss" Golem'


def test_text_in_another_language_is_not_taken_for_none(tmp_path):
    (printing,) = read(
        tmp_path, json.dumps([{"power": 1, "en": {"name": "Pebble", "text": None}, "jp": {"text": "石"}}])
    )
    assert printing.row["text"] == "石"


@pytest.mark.parametrize(
    ("data", "line", "fault"),
    [
        (table().replace("Pebble,1000,Bog,", "Pebble,1000,Bog,Rest, then draw."), 4, "5 cells under 4 headings"),
        (table().removesuffix(",It is dark.\n"), 5, "cut short"),
    ],
)
def test_a_row_with_cells_too_many_or_too_few_is_not_trusted(data, line, fault, tmp_path):
    (printing,) = (each for each in read(tmp_path, data) if each.fault)
    assert printing.place.endswith(f":{line}")
    assert fault in printing.fault


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "is empty"),
        ("name,power,text\n", "no cards"),
        ("name,power,flavor\nPebble,1,Small.", r":1: no column holds the cards' text.*flavor.*\"effect\""),
        ("name,power,text,Power\nPebble,1,,2", 'two columns are headed "power"'),
        ('name,power,text\nPebble,1,\nMoss,2,"Grow\nFern,3,', ":3: .*stray quotation mark"),
        ("name,power,text\nPebble,1," + "x" * 200_000, "over the limit"),
        ('[{"name": "Pebble",\n"power": 1,,}]', ":2: this is not valid JSON"),
        ('{"version": 2}', "holds no cards"),
        ("[" * 100_000, "nested deeper"),
        (b"PK\x03\x04....", "Save it as CSV"),
        (b"SQLite format 3\0 and no more", "cannot be read as SQLite"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_database_gets_its_cause(data, message, tmp_path):
    with pytest.raises(deckfish.DeckfishError, match=f"cards.db.*{message}"):
        read(tmp_path, data)


def test_too_many_rows_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "MOST_ROWS", 2)
    with pytest.raises(deckfish.DeckfishError, match="limit of 2 rows"):
        read(tmp_path, table())


@given(st.sampled_from([each for each in SAVED_AS.values() if isinstance(each, str)]), st.data())
def test_a_mangled_database_is_read_or_refused(tmp_path_factory, text, data):
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(st.text('{}[]",;:\t\n-#0 né')) + text[at + data.draw(st.integers(0, 20)) :]
    try:
        printings = read(tmp_path_factory.getbasetemp(), text)
    except deckfish.DeckfishError as error:
        assert "cards.db" in str(error)
    else:
        assert all(cell == cell.strip() for each in printings for cell in each.row.values())
