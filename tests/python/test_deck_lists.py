"""Deck lists as people type them, and as simulators export them."""

import json
import re
import struct
import textwrap
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import deckfish
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.codes import code_key
from deckfish.cards.deck import parse_deck
from deckfish.cards.imported import ImportedCards
from deckfish.registry import rules_of
from tests.helpers import ROOT, position_of


def bundled(game, name):
    return (rules_of(game).data / "decks" / f"{name}.txt").read_text(encoding="utf-8")


MAGIC, KAGERO = bundled("buddyfight", "td07-magic"), bundled("vanguard", "kagero")
FLAG, BUDDY, STARTER = "Magic World", "Dance! Asmodai", "Wyvernkid Ragla"


def counts(text):
    return {name: int(count) for count, name in re.findall(r"^(\d) (.*)", text, flags=re.M)}


CLEAN = {
    "buddyfight": {"flag": FLAG, "buddy": BUDDY, "cards": counts(MAGIC)},
    "vanguard": {"starter": STARTER, "cards": counts(KAGERO)},
}


def read(text, game="buddyfight"):
    return parse_deck(text, "deck.txt", Catalogue(rules_of(game)))


def each_line(text, form):
    return re.sub(r"^(\d) (.*)", form, text, flags=re.M)


LINE_FORMS = [
    *(r"\1x \2", r"\1 x \2", "\\1\u00d7 \\2", r"\1x\2", r"x\1 \2", r"(\1) \2", r"\1 - \2", r"\1 copies of \2"),
    *(r"\2 x\1", r"\2 X \1", "\\2\u00d7\\1", r"\2 (\1)", r"\2 (x\1)", r"\2: \1", r"\2 - \1", r"\2 \1x", r"\2 \1"),
    *("\\1\t\\2", "\\2\t\\1", r"\1;\2", r"\1;\2;;", r'\1,"\2"', r"\1,\2", r'"\2",\1', r"\1.0,\2", r"| \1 | \2 |"),
    *(r"- \1 \2", "\u2022 \\1x \\2", r"* \2 x\1", r"    \1 \2", r"\1 \2;", r'\1 "\2"', r"\1 **\2**"),
    *(
        r"\1 \2 (BT01/002)",
        r"\1 \2 [G-BT01/002EN]",
        r"\1 TD07/0002EN \2",
        r"BT01-002 \2 x\1",
        r"\1 \2 - PR/0040EN - RR",
    ),
    *(r"\1 \2 (V.1 - RRR) (Some Set)", r"\1 \2 [G-BT01]", r"\2 x\1 (Crit)", r"\2 (PG) x\1", r"\1 \2  // why not"),
    *(r"\1;\2;TD07/002;RR", r"Weapons - \1x \2 (a remark)"),
]


@pytest.mark.parametrize("form", LINE_FORMS)
def test_a_line_reads_the_same_in_any_form(form):
    assert read(each_line(MAGIC, form)).document() == CLEAN["buddyfight"]
    assert read(each_line(KAGERO, form), "vanguard").document() == CLEAN["vanguard"]


TYPED = {
    "lower case": MAGIC.lower(),
    "no punctuation": re.sub(r"[,!]", "", MAGIC),
    "full width": MAGIC.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    "dashes": MAGIC.replace(": ", " - "),
    "headings": MAGIC.replace(
        "2 Oops!", "Spells:\n[Counter]\nMain deck (50):\nImpacts -\nSize 1\nItems (4)\n== Tech ==\n---\n2 Oops!"
    ),
    "a total": MAGIC + "Total: 50 cards\n",
    "about it": "Name: My deck\nAuthor - somebody\nhttps://example.org/decks/1\n" + MAGIC,
    "a title": "My wizards, 2nd try\n" + MAGIC,
    "a title of several lines": "2024 Regional\nTop 8\n\n" + MAGIC,
    "a card as the title": f"{BUDDY}\n" + MAGIC,
    "a line for each copy": "Wizards\n\n" + each_line(MAGIC, lambda line: f"{line[2]}\n" * int(line[1])),
    "two on a line": re.sub(r"\n2 Oops!", "; 2 Oops!", MAGIC),
    "a sideboard": MAGIC + "Sideboard:\nSpells:\n2 Dragon Flame\n1 Something Else\n",
    "five of the buddy": MAGIC.replace("4 Dance!", "5 Dance!"),
    "five of the buddy, unnamed": MAGIC.replace("4 Dance!", "5 Dance!").replace(f"Buddy: {BUDDY}\n", ""),
    "the buddy tagged": MAGIC.replace(f"4 {BUDDY}", f"4 {BUDDY} (buddy)").replace(f"Buddy: {BUDDY}\n", ""),
    "the flag as a card": MAGIC.replace("Flag: ", "1 "),
    "roles as headings": MAGIC.replace("Flag: ", "Flag:\n").replace("Buddy: ", "[Buddy]\n1 "),
    "a table with other numbers": "Card;Size;Qty\n" + each_line(MAGIC, r"\2;3;\1"),
    "roles in cells": each_line(MAGIC, r"\1;\2").replace(": ", ";"),
}


@pytest.mark.parametrize("how", TYPED)
def test_a_deck_reads_the_same_however_it_was_typed(how):
    assert TYPED[how] != MAGIC
    assert read(TYPED[how]).document() == CLEAN["buddyfight"]


def test_a_forum_list_with_grades_and_tags():
    text = KAGERO.replace(f"Starter: {STARTER}\n", "Grade 3\n").replace("G deck:", "G Zone (4)")
    text = text.replace(f"1 {STARTER}", f"Grade 0: 17\n{STARTER} x1 (FV)")
    assert read(text, "vanguard").document() == CLEAN["vanguard"]


def test_what_is_passed_over_is_noted():
    assert read(TYPED["a title"]).notes == ['deck.txt:1: "My wizards, 2nd try" is taken for a title']
    assert "Sideboard" in read(TYPED["a sideboard"]).notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MAGIC.replace("Chillax", "Chilax"), r':17: unknown card "Chilax!". Did you mean "Chillax!"'),
        (MAGIC.replace("2 Oops!", "Ooops (2)"), r':\d+: unknown card "Ooops"'),
        (MAGIC.replace("2 Oops!", "Moss Golem"), r':\d+: unknown card "Moss Golem". .*cards import'),
        ("4 Moss Golem\n" + MAGIC, ':1: unknown card "Moss Golem"'),
        (MAGIC + "2 BT09/011", r':\d+: no imported card has the set code "BT09/011"'),
        (MAGIC + "Oops!;3;2", r":\d+: unknown card"),
        ("Qty,Name\nn/a,Oops!\n4,Nice one!\n", ':2: the count must be a whole number, but is "n/a"'),
        ('{"cards": [{"name": "Oops!", "count": null}]}', '"count" must be a whole number'),
        (MAGIC + "1000 Oops!", "over the limit of 999"),
        ("1 Oops!\n" * 2001, "limit of 2000 lines"),
        ("1HF6L", "Deck Log code"),
        ("https://example.org/view/1HF6L", "Deck Log code"),
        ('{"one": {"cardIds": [1]}, "two": {"cardIds": [2]}}', "several decks"),
        ('{"cards": [[7, 4]]}', "simulator's own ids.*--ids-only"),
        ('{"cards": [{"count": 4}]}', "no `name` or `id`"),
        ("<deck>\n<card name='Oops!'>\n</deck>", ":3: this is not valid XML"),
        ("<!DOCTYPE deck [<!ENTITY a 'b'>]><deck/>", "no DOCTYPE"),
        ("0" * 32 + "123456789ABCDEF0", "no card's id"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_list_gets_its_cause(text, message):
    with pytest.raises(deckfish.DeckfishError, match=f"deck.txt.*{message}"):
        read(text)


IDS = {name: 8230 + number for number, name in enumerate([FLAG, *counts(MAGIC)])}
COPIES = [IDS[name] for name in Counter(counts(MAGIC)).elements()]
CODES = {name: f"TD02/{number:03}" for number, name in enumerate(counts(KAGERO), 1)}


def area(numbers):
    doubles = (struct.pack("<d", number).hex().upper() for number in numbers)
    return "0" * 32 + "".join(digits[8:] + digits[:8] for digits in doubles)


BY_ID = {
    "browser": {"flag": IDS[FLAG], "buddy": [IDS[BUDDY]], "cards": [[IDS[k], n] for k, n in counts(MAGIC).items()]},
    "ids and names": {"flagId": IDS[FLAG], "flagName": FLAG, "buddyId": IDS[BUDDY], "cardIds": COPIES},
    "flag by name": {"name": "Mine", "flag": FLAG, "buddy_card_id": IDS[BUDDY], "cards": COPIES},
}
EXPORTS = {
    **{name: json.dumps(deck) for name, deck in BY_ID.items()},
    "area": area([IDS[BUDDY], *COPIES, IDS[FLAG], 0]),
    "our own": "// a comment\n" + json.dumps(CLEAN["buddyfight"], indent=1),
    "objects": json.dumps(
        {"deck": {**CLEAN["buddyfight"], "cards": [{"name": k, "qty": n} for k, n in counts(MAGIC).items()]}}
    ),
}


@pytest.fixture
def tables(tmp_path, monkeypatch):
    """The simulator's table, and another database in which the same ids are other cards."""
    monkeypatch.setenv("DECKFISH_HOME", str(tmp_path))
    buddyfight, vanguard = ImportedCards("buddyfight"), ImportedCards("vanguard")
    buddyfight.index.ids["other.csv"] = dict(zip(map(str, IDS.values()), reversed(IDS), strict=True))
    buddyfight.index.ids["area.json"] = {str(number): name for name, number in IDS.items()}
    vanguard.index.ids["cfd.csv"] = {code[-2:].lstrip("0"): name for name, code in CODES.items()}
    vanguard.index.codes = {code_key(f"{code}EN"): name for name, code in CODES.items()}
    for imported in (buddyfight, vanguard):
        imported.folder.mkdir(parents=True)
        imported.save_index()
    return buddyfight


@pytest.mark.parametrize("how", EXPORTS)
def test_an_export_is_read_with_the_table_that_fits(how, tables):
    assert area([8230])[32:] == "0013C04000000000"
    assert read(EXPORTS[how]).document() == CLEAN["buddyfight"]


@pytest.mark.parametrize("how", BY_ID)
def test_ids_are_never_taken_for_those_of_another_database(how, tables):
    del tables.index.ids["area.json"]
    tables.save_index()
    with pytest.raises(deckfish.DeckfishError, match=r'simulator.s own ids.*By the ids of "other\.csv"'):
        read(EXPORTS[how])


def test_set_codes_and_numbers_alone_name_vanguard_cards(tables):
    codes = [CODES[name] for name in Counter(counts(KAGERO)).elements()]
    xml = "<?xml version='1.0' encoding='utf-16'?><deck>{}</deck>".format(
        "".join(f'<card cardID="{code}"/>' for code in codes)
    )
    lines = "\n".join(f"{count} {CODES[name].replace('/', '-')}" for name, count in counts(KAGERO).items())
    for text in (xml, lines, "\n".join(code[-2:].lstrip("0") for code in codes)):
        assert read(text, "vanguard").document() == {"cards": counts(KAGERO)}


def test_a_list_can_be_pasted_into_a_position():
    example = (ROOT / "examples" / "buddyfight-midgame.yaml").read_text(encoding="utf-8")
    pasted = "|\n" + textwrap.indent(each_line(bundled("buddyfight", "td03-jackknife"), r"\2 x\1"), " " * 6)
    text = example.replace("td03-jackknife", pasted)
    assert text != example
    assert position_of(text) == position_of(example)
    line = 1 + next(number for number, words in enumerate(text.split("\n")) if "Dragon Flame x" in words)
    with pytest.raises(deckfish.DeckfishError, match=f':{line}: unknown card "Dragon Flam"'):
        position_of(text.replace("Dragon Flame x", "Dragon Flam x"))


PIECES = st.sampled_from(
    [*"{}[]<>()\"',;:|\t\n-#/ ", "4", "x", "0", "Oops!", BUDDY, "Buddy", "cards", "card", "name", "BT01/001", "\u00b2"]
)


@given(st.sampled_from([MAGIC, *EXPORTS.values(), "<deck><card name='Oops!' qty='2'/></deck>", ""]), st.data())
def test_a_mangled_list_is_read_or_refused(text, data):
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + "".join(data.draw(st.lists(PIECES))) + text[at + data.draw(st.integers(0, 9)) :]
    try:
        assert read(text).cards.total() > 0
    except deckfish.DeckfishError as error:
        assert str(error).startswith("deck.txt")
