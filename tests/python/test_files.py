"""Files as people save and type them, and files past the limits."""

import json
import os
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import deckfish
from deckfish.files.document import parse_document, to_yaml
from deckfish.files.node import Node
from deckfish.files.text import MAX_BYTES, write_atomically
from tests.helpers import ROOT, position_of

EXAMPLE = (ROOT / "examples" / "buddyfight-midgame.yaml").read_text(encoding="utf-8")


def load(tmp_path, data):
    path = tmp_path / "position.yaml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return deckfish.load_position(path)


SAVED_AS = {
    "bom": EXAMPLE.encode("utf-8-sig"),
    "utf-16": EXAMPLE.encode("utf-16"),
    "utf-16 without a mark": EXAMPLE.encode("utf-16-le"),
    "windows-1252 with curly quotes": EXAMPLE.replace("'", "\u2019").encode("cp1252"),
    "crlf": EXAMPLE.replace("\n", "\r\n"),
    "no-break spaces": EXAMPLE.replace(" ", "\u00a0"),
    "in a code fence": f"```yaml\n{EXAMPLE}```\n",
    "capitals": EXAMPLE.upper(),
    "commas in names unquoted": EXAMPLE.replace('"', ""),
    "no brackets": re.sub(r"hand: \[(.*)\]", r"hand: \1", EXAMPLE.replace('"', "")),
    "json with tabs": json.dumps(yaml.safe_load(EXAMPLE), indent="\t"),
    "full-width letters": EXAMPLE.replace("Dragon Flame", "\uff24ragon \uff26lame"),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_position_reads_the_same_however_it_was_saved(how, tmp_path):
    loaded, clean = load(tmp_path, SAVED_AS[how]), position_of(EXAMPLE)
    assert json.dumps(loaded._document).lower() == json.dumps(clean._document).lower()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "is empty"),
        ("just words", "this is not a position"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "is not a text file"),
        ("game: buddyfight\nplayers:\n\tme: {}", r":3: .*spaces, not tabs"),
        ("game: buddyfight\nplayers: [a,\nturn: 3\n", r"began on line 2"),
        ("game: buddyfight\nturn: 1\nturn: 2", r':3: "turn" is given twice'),
        ("game: budyfight", r':1: unknown game "budyfight". Did you mean "buddyfight"'),
        ("format: 2\ngame: buddyfight", ":1: this Deckfish reads format 1"),
        ("turn: 3", '"game" is missing'),
        ("game: buddyfight\n---\ngame: buddyfight", ":3: a second document"),
        ("game: \x1b[2J", ":1: there is a control character"),
        ('game: "\\e[2J"', r"\\x1b\[2J\" holds a control character"),
        ("[" * 100_000, "nest"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), "aliases included"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(900)), "nested deeper"),
        ("game: &loop [*loop]", "nothing before this is marked &loop"),
        ("#" * (MAX_BYTES + 1), "over the limit of 4 MB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_file_gets_its_cause(data, message, tmp_path):
    with pytest.raises(deckfish.DeckfishError, match=f"position.yaml.*{message}") as raised:
        load(tmp_path, data)
    assert str(raised.value).isprintable()


def test_a_player_may_be_named_in_any_script():
    name = "\u0418\u0440\u0430 \U0001f469\u200d\U0001f52c"
    assert f"{name}: life 7" in str(position_of(EXAMPLE.replace("rival", name)))


@pytest.mark.parametrize("path", ["missing.yaml", ".", "", "a\0b", None, 7])
def test_a_path_that_is_no_file_is_refused(path):
    with pytest.raises(deckfish.DeckfishError):
        deckfish.load_position(path)


@pytest.mark.parametrize(("typed", "number"), [("5000", 5000), ("5,000", 5000), ("5k", 5000), ("+3", 3), ("2.0", 2)])
def test_numbers_as_people_type_them(typed, number):
    assert Node(typed, "", 0).integer(0, 9999) == number


@pytest.mark.parametrize("typed", ["5.000", "1,5", "five", "1e3", "2.5"])
def test_an_ambiguous_number_is_refused(typed):
    with pytest.raises(deckfish.DeckfishError, match="whole number"):
        Node(typed, "", 0).integer(0, 9999)


WORDS = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=8) | st.sampled_from(
    ["no", "null", "~", "007", "1e3", "<<", "a: b", "- x", "#", "*a"]
)


@given(
    st.dictionaries(
        WORDS, st.recursive(WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=8)
    )
)
def test_whatever_is_written_reads_back(data):
    for text in (to_yaml(data), json.dumps(data)):
        assert parse_document(text, "").plain() == Node.wrap(data, "").plain()


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "saved").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(deckfish.DeckfishError, match="saved: cannot be written: No space"):
        write_atomically(tmp_path / "saved", b"new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("saved", "old")]


def test_a_write_keeps_links_and_permissions(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "real").chmod(0o600)
    (tmp_path / "link").symlink_to("real")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert ((tmp_path / "real").read_text(), (tmp_path / "real").stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("moves:\n", "moves:\n- dance\n", "illegal move"),
        ("chance:\n", "chance:\n- {roll: 40}\n", "not the ones that this step can have"),
        ("chance:\n", "chance:\n- Nobody\n", "unknown card"),
        ("decks:", "deks:", 'Did you mean "decks"'),
    ],
)
def test_an_edited_record_is_refused_with_its_line(old, new, message, tmp_path):
    state, path = deckfish.new_game("buddyfight", seed=1), tmp_path / "game.yaml"
    state.play(state.legal_moves[0])
    state.save(path)
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(deckfish.DeckfishError, match=rf"game.yaml:\d+: .*{message}"):
        deckfish.load_game(path)
