"""The flaws of a database: numbers, markup, slips, and rows that make no sense."""

import random

import pytest

from deckfish.buddyfight.card import BuddyfightCard
from deckfish.importing.buddyfight import TRANSLATOR
from deckfish.importing.draft import Rejected
from deckfish.importing.parsing import refusal
from tests.importing.buddyfight.rows import draft, meaning, row
from tests.importing.buddyfight.test_grammar import ABILITIES, SPELLS

CLEAN = "When this card attacks, for this turn, all your <Dragon World> monsters get [Double Attack]."


def test_swapped_power_and_critical_are_put_back_and_reported():
    read = draft(power="2", critical="6,000")
    assert (read.definition["power"], read.definition["critical"], read.unread) == (6000, 2, [])
    assert read.repairs == ["power 2 and critical 6000 were swapped back"]
    assert draft().repairs == []


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"defense": "3"}, "its defense, 3, is impossible"),
        ({"critical": "4000"}, "its critical, 4000, is impossible"),
        ({"power": "lots"}, "is not a number"),
        ({"size": ""}, "no size"),
        ({"kind": "Trap"}, "is not one of Buddyfight's"),
        ({"name": "-"}, "no name"),
    ],
)
def test_an_impossible_row_is_rejected(cells, cause):
    with pytest.raises(Rejected, match=cause):
        draft(**cells)


@pytest.mark.parametrize(
    "text",
    [
        f"<p>\u25a0 {CLEAN.replace('<', '&lt;').replace('>', '&gt;')}<br/></p>",
        f"\u25a0{CLEAN}\n\u25a0{CLEAN}",
        CLEAN.replace("[Double Attack]", "Double Attack@ (It may stand once.)"),
        CLEAN.replace("Double", "Doubl").replace("monsters", "monstres"),
        CLEAN.replace("for this", "for ths").replace("Dragon World", "dragon world"),
        f"\u0442\u0426\u0430 {CLEAN}.ck",
        CLEAN.replace("<Dragon World>", "?Dragon World?").replace("attacks,", "attacks"),
        CLEAN.replace("Attack].", "Attack' />."),
    ],
)
def test_flaws_of_a_text_do_not_change_its_meaning(text):
    assert meaning(text) == meaning(CLEAN)


def test_an_item_with_a_call_cost_and_a_defense_is_a_monster():
    read = draft("[Call Cost] [Pay 7 gauge]", "Item")
    assert (read.definition["type"], read.definition["size"], len(read.repairs)) == ("monster", 1, 1)


@pytest.mark.parametrize(
    ("cells", "doubt"),
    [
        ({"text": "[Equip Cost] [Pay 7 gauge]"}, "a cost to equip it"),
        ({"kind": "Impact Monster"}, "lacks the quoted move"),
        ({"world": "Moths"}, "is not a known one"),
        ({"name": "Lamp Guard, Moth"}, 'where most have "Lamp Guards"'),
    ],
)
def test_cells_that_disagree_are_reported(cells, doubt):
    names = {"Lamp Guard, Moth", *(f"Lamp Guards, {letter}" for letter in "ABCDE")}
    (repair,) = TRANSLATOR(names).translate(row(**cells)).repairs
    assert doubt in repair


def test_worlds_and_attributes_are_spelled_one_way():
    card = draft("-", world="darkness dragon world / Magic", attribute="Armordragn/Moth").definition
    assert (card["world"], card["attributes"]) == (["Darkness Dragon World", "Magic World"], ["Armordragon", "Moth"])


def test_a_flag_says_what_it_allows_and_starts_with():
    text = "You may use <Hero World> cards and size 7 monsters.\nYour initial life becomes 17."
    assert meaning(text, "Flag") == {
        "allows": ["Hero World"],
        "allows_cards": [{"size": 7, "type": "monster"}],
        "life": 17,
    }


def test_any_text_gives_a_card_that_the_game_takes():
    rng, translator = random.Random(1), TRANSLATOR({"Moth"})
    texts = [text.split() for text in (*ABILITIES, *SPELLS)]
    words = [*(word for text in texts for word in text), *'"<>{}[]()\0&|', "9" * 30]
    understood = 0
    for _ in range(150):
        text = list(rng.choice(texts))
        place = rng.randrange(len(text))
        text[place : place + rng.randrange(3)] = rng.choice([[], [rng.choice(words)], rng.choice(texts)[-3:]])
        read = translator.translate(row(" ".join(text), rng.choice(["Monster", "Spell", "Item", "Flag"])))
        assert refusal(BuddyfightCard, read.definition) == "", text
        understood += not read.unread
    assert understood >= 5


@pytest.mark.parametrize(
    ("text", "kind", "fine_as"),
    [
        ('When this card attacks, if you have "Tin Fork" equipped, draw a card.', "Item", ("Item", "Monster")),
        ('If there is a "Tin Fork" without a soul on your field, draw a card.', "Spell", (' "Tin Fork"', " monster")),
    ],
)
def test_a_second_item_and_a_soul_that_may_be_a_set_spells_are_left_unread(text, kind, fine_as):
    assert draft(text, kind).unread == [text]
    assert draft(text.replace(*fine_as), kind.replace(*fine_as)).unread == []
