"""Cleaning the cells of a card database."""

import pytest

from deckfish.importing.wording import Speller, is_blank, number, plain, undoubled


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("Pay 1 gauge &amp;amp; go<br/>\r\n<b>on</b>", "Pay 1 gauge & go\non"),
        ('a <moon world=""> card</moon>', "a <moon world> card"),
        ("&lt;Iron Guard&gt; \u300aImp\u300b", "<Iron Guard> <Imp>"),
        ("\u3010Act\u3011\u3000\u201cHi\u201d \uff12\u2019s", '[Act] "Hi" 2\'s'),
        ('<img src="a.png" alt="AUTO"> <img src="b.png">', "[AUTO] [?]"),
    ],
)
def test_markup_and_odd_characters_become_plain(cell, text):
    assert plain(cell) == text


def test_blanks_doubles_and_numbers():
    assert [is_blank(text) for text in ("-", "", "N/A", "0")] == [True, True, True, False]
    assert undoubled("Draw a card.\nGo. Draw a card. Go.") == "Draw a card.\nGo."
    assert undoubled("Draw a card. Draw a card!") == "Draw a card. Draw a card!"
    assert [number(word) for word in ("Twelve", "5,000", "5k", "some")] == [12, 5000, 5000, None]


def test_only_a_clear_slip_is_corrected():
    speller = Speller(["counter", "center", "enter", "decreased", "card", "stand", "stands"], ["county"])
    assert [speller.correct(word) for word in ("counster", "cetner")] == ["counter", "center"]
    for word in ("increased", "cord", "standz", "county"):
        assert speller.correct(word) == word
