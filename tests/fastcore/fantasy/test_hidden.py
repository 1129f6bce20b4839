"""Hands, face-down creatures and timing tell a player nothing that the rules keep from them."""

from collections import Counter

import pytest

import deckfish
from tests.fastcore.fantasy.table import BLANK_SIDE, Table, creature, face_down, hiding, typed
from tests.helpers import position_of

ATTACKER = {"units": ["Ogre"], "hand": ["2 Balm"]}
MAY_HOLD_A_FORCE = {"hand": ["1 unknown I"], "unseen": {"Dust": 2, "Junk": 1, "Balm": 1}}


def dealt(position, seat, wanted):
    """A table from the position on which `wanted(side)` holds for that seat."""
    for seed in range(40):
        table = Table.__new__(Table)
        table.state = position.sample(seed)
        if wanted(table.side(seat)):
            return table
    raise AssertionError("no such deal")


def with_and_without_a_force(position, seat=1):
    return [dealt(position, seat, lambda side, card=card: side.hand == [card]) for card in ("Balm", "Junk")]


def saved(table, seat, path):
    table.state.view(seat).save(path)
    return path.read_text(encoding="utf-8")


def test_a_pass_looks_like_having_nothing_to_play_after_the_window(tmp_path):
    holding, lacking = with_and_without_a_force(typed(ATTACKER, MAY_HOLD_A_FORCE, step="declare"))
    holding.play("attack with Ogre", "pass", "pass")
    lacking.play("attack with Ogre", "pass")
    assert holding.step == lacking.step == "block_window"
    assert holding.state.view(0) == lacking.state.view(0)
    assert saved(holding, 0, tmp_path / "a.yaml") == saved(lacking, 0, tmp_path / "b.yaml")


def test_the_count_of_passes_does_not_betray_it_in_the_middle_of_a_window(tmp_path):
    position = typed(ATTACKER, MAY_HOLD_A_FORCE, {"hand": ["Balm"]}, step="declare", defender="rival")
    holding, lacking = (table.play("attack with Ogre", "pass") for table in with_and_without_a_force(position))
    assert (holding.to_move, lacking.to_move) == ("rival", "third")
    assert holding.state.view(0) == lacking.state.view(0)  # nor does who is being asked
    holding.play("pass")
    for seat in (0, 2):
        assert saved(holding, seat, tmp_path / "a.yaml") == saved(lacking, seat, tmp_path / "b.yaml")
    one, other = (deckfish.analyze(t.state.view(2), iterations=200, threads=1, seed=1) for t in (holding, lacking))
    assert one.moves == other.moves


def test_ending_the_casting_looks_like_having_no_spell():
    rival = {"units": ["Mage"], "hand": ["1 unknown I"], "unseen": {"Junk": 1, "Bolt": 1}}
    position = typed({}, rival, active="rival")
    holding, lacking = (dealt(position, 1, lambda side, card=card: side.hand == [card]) for card in ("Bolt", "Junk"))
    assert holding.play("end summon phase", "cast no more").state.view(0) == lacking.play(
        "end summon phase"
    ).state.view(0)


def test_letting_a_flyer_through_looks_like_having_no_flyer_face_down():
    rival = hiding("Bat") | {"unseen": {"Bat": 1, "Lurker": 1, "Junk": 1}}
    position = typed({"units": ["Bird", "Imp"]}, rival, step="declare")
    flyer, walker = (dealt(position, 1, lambda side, card=card: side.units == [card]) for card in ("Bat", "Lurker"))
    for table in (flyer, walker):
        table.play("attack with Bird", "attack with Imp")
    assert (flyer.offers("let"), walker.offers("let")) == ({"let Bird through"}, {"let Imp through"})
    assert flyer.state.view(0) == walker.state.view(0)
    assert flyer.play("let Bird through").state.view(0) == walker.state.view(0)


def test_a_face_down_creature_shows_only_its_cost_and_its_place():
    tables = [
        Table({"hand": ["Bat", "Lurker"], "gems": 4, "shown": []}, {"hand": ["Zap"], "units": ["Imp"]}).play(
            *(f"summon {name} face down" for name in order),
            "hold back face-down creature",
            "hold back face-down creature 2",
        )
        for order in (("Bat", "Lurker"), ("Lurker", "Bat"))
    ]
    one, other = (table.play("play Zap").state.view(1) for table in tables)
    assert (one, str(one)) == (other, str(other))
    assert set(one.legal_moves) == {"target Imp", *(f"target face-down creature{n} (opposing)" for n in ("", " 2"))}
    assert "Bat" not in str(one)
    assert [table.play("target face-down creature 2 (opposing)").me.deadstash for table in tables] == [
        ["Lurker"],
        ["Bat"],
    ]


@pytest.mark.parametrize(("paid", "faces"), [({"paid": 2}, {"Bat", "Lurker"}), ({}, {"Bat", "Lurker", "Ghoul"})])
def test_a_sample_agrees_with_the_cost_paid(paid, faces):
    unseen = BLANK_SIDE["unseen"] | {"Bat": 1, "Lurker": 1, "Ghoul": 1, "Twin": 1}
    cards = [creature("Ghoul", 1, 1, "Hide", cost=5), creature("Twin", cost=2)]
    position = typed({}, {"units": [{"card": "unknown", **paid}], "unseen": unseen}, cards=cards)
    found = {position.sample(seed).view(1)._document["players"]["rival"]["units"][0]["card"] for seed in range(30)}
    assert found == faces


def test_a_creature_of_unknown_cost_leaves_the_card_that_a_known_cost_needs():
    rival = {"units": ["unknown", {"card": "unknown", "paid": 2}], "hand": ["1 unknown C"]}
    position = typed({}, rival | {"unseen": {"Bat": 1, "Ghoul": 1, "Imp": 1}}, cards=[creature("Ghoul", 1, 1, "Hide")])
    for seed in range(6):
        assert position.sample(seed).view(1)._document["players"]["rival"]["units"] == [
            *(face_down("Ghoul"), face_down("Bat"))
        ]


def test_a_hand_is_known_by_its_stashes_and_a_cheat_shows_there():
    table = Table(phase="draw", options={"catch_chance": 0}).play("cheat and draw from C")
    assert table.side(0, viewer=1).hand == ["unknown C"]
    position = typed({}, {"hand": ["2 unknown C", "1 unknown I"]})
    assert Counter(dealt(position, 1, bool).rival.hand) == {"Dust": 2, "Junk": 1}


def test_playing_a_copy_of_an_opener_does_not_tell_that_another_is_held():
    table = Table({"hand": ["2 Coin", "Imp"], "shown": ["Coin"]}).play("cash Coin")
    assert table.side(0, viewer=1).hand == ["unknown C", "unknown I"]


@pytest.mark.parametrize(
    ("rival", "proven"),
    [
        ({}, "win"),
        ({"hand": ["1 unknown I"], "unseen": {"Junk": 2}}, "win"),  # nothing that could be played
        ({"hand": ["1 unknown I"], "unseen": {"Junk": 15, "Zap": 1}}, None),
        (hiding("Lurker") | {"unseen": {"Lurker": 15, "Bat": 1}}, None),
    ],
)
def test_a_win_is_not_proven_on_a_guess(rival, proven):
    position = typed({"units": ["Bird"]}, rival | {"life": 2}, step="declare")
    for seed in range(3):
        best = deckfish.analyze(position, iterations=30, threads=1, seed=seed).moves[0]
        assert best.proven == proven


def test_the_solver_gives_the_odds_of_a_face_down_flyer():
    rival = hiding("Lurker") | {"unseen": {"Lurker": 3, "Bat": 1}, "life": 2}
    solution = deckfish.solve(typed({"units": ["Bird"]}, rival, step="declare"))
    assert (solution.low, solution.high) == pytest.approx((0.75, 0.75))


def test_a_saved_view_names_no_hidden_card_outside_the_unseen():
    document = Table.new(seed=3).state.view(0)._document
    assert set(document["players"]["player 2"]) == {"life", "gems", "due", "hand", "unseen"}
    assert position_of(document).sample(1).view(0)._document == document
