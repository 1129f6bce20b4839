"""Decks and teams (VG-1, VG-2, RF-1, RF-2)."""

import json
from collections import Counter

import pytest

import deckfish
from tests.fastcore.vanguard.table import CARDS, unit

PLAIN = [f"Plain {letter}" for letter in "ABCDEFGHI"]
G_UNITS = [f"Giant {letter}" for letter in "ABCDE"]
EXTRAS = [
    *(unit(name, 0) for name in PLAIN),
    *(unit(name, 4) for name in G_UNITS),
    unit("Medic", 0, trigger="heal"),
    unit("Cheer", 0, trigger="stand"),
    unit("Gate", keywords=["Sentinel"]),
    unit("Drifter", clan="Green", keywords=["Every Clan"]),
]
LEGAL = Counter(dict.fromkeys([*PLAIN[:7], "Wall", "Critical Kid", "Draw Kid", "Stand Kid", "Heal Kid"], 4))
LEGAL["Squire"] = 2


@pytest.fixture
def start(tmp_path):
    """Start a game with the legal deck, changed by so many of each card."""

    def new_game(changes, game="vanguard", heading="", **options):
        cards = LEGAL.copy()
        cards.update(changes)
        lines = [heading, *(f"{count} {name}" for name, count in cards.items() if count)]
        deck, card_file = tmp_path / "deck.txt", tmp_path / "cards.json"
        deck.write_text("\n".join(lines))
        card_file.write_text(json.dumps([card for card in (*CARDS, *EXTRAS) if card["name"] in cards]))
        mine = deck if game == "vanguard" else ["kagero", deck, "neo-nectar"]
        return deckfish.new_game(game, [mine, "kagero"], cards=card_file, **options)

    return new_game


@pytest.mark.parametrize("game", ["vanguard", "relay"])
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"Squire": 1}, "51 cards"),
        ({"Squire": -2}, "48 cards"),
        ({"Squire": -1, "Cheer": 1}, "17 triggers"),
        ({"Squire": 1, "Draw Kid": -1}, "15 triggers"),
        ({"Draw Kid": -1, "Medic": 1}, "5 heal triggers"),
        ({"Squire": -1, "Gate": 1}, "5 sentinels"),
        ({"Squire": -1, "Plain A": 1}, '5 copies of "Plain A"'),
    ],
)
def test_vg1_an_illegal_main_deck_is_refused_with_the_cause(start, game, changes, cause):
    with pytest.raises(deckfish.DeckfishError, match=rf"deck\.txt.*{cause}.*VG-1"):
        start(changes, game)


@pytest.mark.parametrize(("options", "most"), [({}, 8), ({"g_deck_max": 16}, 16)])
def test_vg2_the_g_deck_has_a_limit_and_starts_face_down(start, options, most):
    full = dict.fromkeys(G_UNITS[: most // 4], 4)
    me = start(full, **options).view(0)._document["players"]["player 1"]
    assert ("g_face_up" in me, sum(me["unseen"].values())) == (False, 50 + most)
    with pytest.raises(deckfish.DeckfishError, match=f"{most + 1} G units.*VG-2"):
        start(full | {"Giant E": 1}, **options)


def test_vg2_g_units_are_at_most_four_of_a_name_and_no_part_of_the_main_deck(start):
    for changes, cause in (({"Giant A": 5}, '5 copies of "Giant A"'), ({"Squire": -2, "Giant A": 2}, "48 cards")):
        with pytest.raises(deckfish.DeckfishError, match=cause):
            start(changes)


def test_vg4_the_starter_is_a_grade_0(start):
    with pytest.raises(deckfish.DeckfishError, match="not a grade 0"):
        start({}, heading="Starter: Squire")


@pytest.mark.parametrize(
    ("team", "cause"),
    [
        (["kagero", "neo-nectar", "kagero"], "fighters 1 and 3 .* both play Kagero"),
        (["kagero", "neo-nectar"], "3|three"),
    ],
)
def test_rf1_a_team_is_three_fighters_of_different_clans(team, cause):
    with pytest.raises(deckfish.DeckfishError, match=cause):
        deckfish.new_game("relay", [team, "royal-paladin"])


def test_rf2_a_deck_has_one_clan_but_a_card_of_every_clan_fits(start):
    mixed = {"Squire": -1, "Green Squire": 1}
    assert not start(mixed).is_over
    assert not start({"Squire": -1, "Drifter": 1}, "relay").is_over
    with pytest.raises(deckfish.DeckfishError, match=r"Red, Green.*RF-2"):
        start(mixed, "relay")


@pytest.mark.parametrize("options", [{"g_deck_max": 12}, {"g_guardians": "maybe"}, {"newcomer_starts": True}])
def test_a_wrong_option_is_refused(options):
    with pytest.raises(deckfish.DeckfishError, match=next(iter(options))):
        deckfish.new_game("vanguard", **options)
