"""Translated cards play to the end, save and load, and come in from a set file."""

import json
import random
from functools import cache

import pytest

import deckfish
from deckfish.cards.catalogue import Catalogue
from deckfish.importing.importer import import_cards
from deckfish.registry import rules_of
from tests.fastcore.vanguard.table import staged
from tests.fastcore.vanguard.test_lingering import END_TURN
from tests.helpers import position_of
from tests.importing.vanguard.printed import G_UNIT, GUARDIAN, STRIDE, UNUSUAL, card

CLANS = ("Kagero", "Genesis", "Granblue")
ICONS = ("critical", "draw", "stand", "heal")


@cache
def deck_of(clan):
    """Each card with its count."""
    grades = [0, 1, 2, 3, 1, 2, 3, 1, 0, 1, 2, 3, 1, 2, 1, 2]
    units = [(card(text, grade=str(grade)), 2) for text, grade in zip(UNUSUAL, grades, strict=True)]
    triggers = [(card("", grade="0", trigger=icon), 4) for icon in ICONS]
    others = [(card("", grade="0"), 2), (card(G_UNIT, grade="4"), 4), (card(GUARDIAN, grade="4"), 2)]
    cards = enumerate([*units, *triggers, *others])
    return [(each | {"name": f"{clan} No. {number}", "clan": clan}, count) for number, (each, count) in cards]


def new_game(game, folder, seed):
    (folder / "cards.json").write_text(json.dumps([each for clan in CLANS for each, _ in deck_of(clan)]))
    for clan in CLANS:
        (folder / f"{clan}.txt").write_text("".join(f"{count} {each['name']}\n" for each, count in deck_of(clan)))
    team = [folder / f"{clan}.txt" for clan in CLANS]
    decks = [team, team] if game == "relay" else team[:2]
    return deckfish.new_game(game, decks, seed, cards=folder / "cards.json", g_guardians=True)


@pytest.mark.sanitize
@pytest.mark.parametrize("game", ["vanguard", "relay"])
def test_random_games_end_conserve_cards_and_play_every_ability(game, tmp_path):
    match = new_game(game, tmp_path, 0)._match
    overflowed, fired = match.referee.soak(1500, 1)
    abilities = {match.ability(index): fired[index] for index in range(1, len(match.abilities))}
    unplayed = [(each, at) for (each, at), count in abilities.items() if not count and "Kagero" in each.name]
    assert (overflowed, [(each.name, at) for each, at in unplayed if each.abilities[at].when != "always"]) == (0, [])


@pytest.mark.parametrize(("game", "seed"), [("vanguard", 1), ("vanguard", 2), ("relay", 3)])
def test_a_view_loads_as_it_was_saved_and_its_samples_agree_with_it(game, seed, tmp_path):
    state, rng = new_game(game, tmp_path, seed), random.Random(seed)
    for step in range(150):
        if state.is_over:
            break
        view = state.view(step % 2)
        if {"resolving", "delayed"} & view._document.keys():
            assert position_of(view._document)._document == view._document
            assert view.sample(step).view(step % 2)._document == view._document
        state.play(rng.choice(state.legal_moves))
    assert state.turn > 3


@pytest.mark.parametrize(("deck", "moves"), [("Knight", ["Knight", "front left"]), ("Duke", [])])
def test_a_time_leap_comes_back_whether_or_not_it_found_a_unit(deck, moves):
    leaper = card("[ACT](RC):Time leap this unit.", name="Leaper")
    table = staged({"back_left": "Leaper", "unseen": {deck: 1, "Blank": 9}}, {"hand": ["Duke"]}, [leaper])
    table.play("ACT", *moves, *END_TURN[not moves :], "back right")
    assert table.me.rear_guards == {"back_right": "Leaper"}


def test_a_set_file_in_two_languages(tmp_path, monkeypatch):
    def entry(number, name, text, **more):
        english = {"number": f"X-BT01/00{number}EN", "name": name, "text": text, "clan": "Kagero", "race": "Elf/Ogre"}
        japanese = {"number": f"X-BT01/00{number}", "name": "\u7adc", "text": "\u81ea" if text else ""}
        numbers = {"grade": 4, "power": 15000, "shield": 0, "critical": 1, "skillIcon": "triple_drive"}
        marks = {"cardType": "g_unit", "trigger": None, "sentinel": False, "checks": {"mismatches": []}}
        return {"id": f"X-BT01-00{number}", "set": "X-BT01", "jp": japanese, "en": english, **numbers, **marks, **more}

    small = {"cardType": "trigger_unit", "grade": 0, "power": 4000, "shield": 10000, "skillIcon": "boost"}
    cards = [
        entry(1, "Comet", f'{STRIDE.strip()} "[AUTO](VC):Blaze"[ACT](VC):Draw six cards.'),
        entry(2, "Buckler", GUARDIAN, power=0, shield=15000, critical=0, skillIcon=None),
        entry(3, "Nurse", "", trigger="heal", **small),
    ]
    (tmp_path / "set.json").write_text(json.dumps({"set": "X-BT01", "importerVersion": 2, "cards": cards}))
    monkeypatch.setenv("DECKFISH_HOME", str(tmp_path))
    assert import_cards(rules_of("vanguard"), [str(tmp_path / "set.json")]).counts()["complete"] == 3
    found = [Catalogue(rules_of("relay")).find(name) for name in ("Comet", "Buckler", "Nurse")]
    assert [(each.type, each.shield, len(each.abilities)) for each in found] == [
        ("g_unit", 0, 2),
        ("g_guardian", 15000, 0),
        ("trigger_unit", 10000, 0),
    ]
