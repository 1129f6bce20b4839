"""WF-23 and WF-25 to WF-35: attacks, blocks, duels and their keywords."""

import pytest

from tests.fastcore.fantasy.table import TARGET, Table, creature, duel, force, structure, survivors, tapped


def test_wf23_the_defender_is_one_living_opponent():
    table = Table({"units": ["Imp"]}, {}, {"life": 0}, {}, phase="attack")
    assert table.moves == {"attack player 2", "attack player 4"}
    assert table.play("attack player 4", "attack with Imp").lives == (50, 50, 0, 48)


def test_wf23_untapped_creatures_attack_and_tap_and_structures_never_do():
    table = Table({"units": [tapped("Bird"), "Imp", "Wall"]}, phase="attack")
    assert table.moves == {"attack with Imp", "hold back Imp"}
    assert (table.play("attack with Imp").clock, table.me.tapped) == ((2, "draw"), ["Bird", "Imp"])


def test_wf23_at_most_seven_attack():
    table = Table({"units": ["8 Imp"]}, phase="attack")
    table.play("attack with Imp", *(f"attack with Imp {copy}" for copy in range(2, 8)))
    assert (table.clock, table.lives) == ((2, "draw"), (50, 36))


def test_wf25_the_order_of_the_attack_phase():
    table = Table({"units": ["Mage"], "hand": ["2 Bolt"]}, {"units": ["Wall"], "hand": ["Balm"]}, {}, phase="attack")
    steps = []
    for move in ("attack player 2", "cast Bolt", "pass", "cast no more", "attack with Mage", "pass"):
        steps.append(table.step)
        table.play(move)
    for move in ("let Mage through", "pass", "pass"):
        steps.append(table.step)
        table.play(move)
    assert steps == [
        *("defender", "cast", "spell_window", "cast", "declare"),
        *("attack_window", "block", "block_window", "end_window"),
    ]
    assert (table.clock, table.lives) == ((2, "draw"), (50, 46, 50))


def test_wf25_with_no_attackers_only_window_e_opens():
    table = Table({"units": ["Imp"]}, {"hand": ["Balm"]}, phase="attack").play("hold back Imp")
    assert table.clock == (1, "end_window")


def test_wf26_only_the_defenders_untapped_units_block_and_they_stay_untapped():
    sides = {"units": ["Mage"]}, {"units": ["Imp", tapped("Ogre"), "Wall"]}, {"units": ["Bird"]}
    table = Table(*sides, step="declare", defender="rival").play("attack with Mage")
    assert table.moves == {"block Mage with Imp", "block Mage with Wall", "let Mage through"}
    assert table.play("block Mage with Wall").rival.tapped == ["Ogre"]


def test_wf26_an_attacker_cannot_block_next_turn_unless_it_has_return():
    table = Table({"units": ["Imp", "Squire"]}, {"units": [tapped("Ogre")]}, step="declare")
    table.play("attack with Imp", "attack with Squire", "draw from I", "attack with Ogre")
    assert table.offers("block") == {"block Ogre with Squire"}


def test_wf27_blocks_are_one_against_one():
    table = Table({"units": ["2 Imp"]}, {"units": ["Ogre", "Wall"]}, step="declare")
    table.play("attack with Imp", "attack with Imp 2", "block Imp with Wall")
    assert table.moves == {"block Imp 2 with Ogre", "let Imp 2 through"}


def test_wf27_an_attacker_whose_blocker_has_gone_deals_nothing_even_with_overrun():
    ram = creature("Ram", 9, 9, "Overrun")
    table = Table({"units": ["Ram"], "hand": ["Zap"]}, {"units": ["Imp"]}, cards=[ram], step="declare")
    table.play("attack with Ram", "pass", "block Ram with Imp", "play Zap", "target Imp (opposing)")
    assert (table.clock, table.lives) == ((2, "draw"), (50, 50))


@pytest.mark.parametrize("moves", [("play Snare", "target Imp (opposing)"), ("play Wings", "target Ogre")])
def test_wf27_a_later_tap_or_keyword_does_not_undo_a_block(moves):
    wings = force("Wings", {"grant": TARGET, "keywords": ["Flying"]})
    me = {"units": [{"card": "Ogre", "attacking": True, "blocked_by": "Imp"}], "hand": [moves[0].split()[1]]}
    table = Table(me, {"units": ["Imp"]}, cards=[wings], step="block_window").play(*moves)
    assert (table.rival.deadstash, table.lives) == (["Imp"], (50, 50))


def test_wf27_a_destroyed_attacker_does_nothing():
    table = Table({"units": ["Ogre"]}, {"hand": ["Zap"]}, step="declare").play("attack with Ogre", "play Zap")
    assert (table.clock, table.lives) == ((2, "draw"), (50, 50))


def test_wf28_only_an_unblocked_attacker_takes_life():
    table = Table({"units": ["2 Ogre"]}, {"units": ["Imp"]}, step="declare")
    assert table.play("attack with Ogre", "attack with Ogre 2", "block Ogre with Imp").lives == (50, 45)


@pytest.mark.parametrize(
    ("blocker", "left"),
    [
        (creature("B", 1, 3), "A"),
        (creature("B", 5, 9), "B"),
        (creature("B", 5, 3), ""),
        (creature("B", 1, 9), "AB"),
        (structure("B", 5, 3), ""),
    ],
)
def test_wf29_each_side_destroys_the_other_if_its_attack_is_greater(blocker, left):
    assert survivors(duel(creature("A", 4, 4), blocker)) == left


def test_wf29_with_tie_kills_an_attack_of_zero_still_destroys_nothing():
    assert survivors(duel(creature("A", 0, 0), creature("B", 0, 0), options={"tie_kills": True})) == "AB"


def test_wf30_a_tie_destroys_nothing_and_units_keep_no_wounds():
    table = duel(creature("A", 4, 4), creature("B", 4, 4))
    assert survivors(table.play("draw from I", "hold back B", "draw from I", "attack with A", "block A with B")) == "AB"


def test_wf30_the_duels_count_although_the_defender_goes_out():
    table = Table({"units": ["2 Imp"]}, {"units": ["Ogre"], "life": 2}, {}, step="declare", defender="rival")
    table.play("attack with Imp", "attack with Imp 2", "let Imp through", "block Imp 2 with Ogre")
    assert (table.lives, table.me.deadstash) == ((50, 0, 50), ["Imp"])


HIGH, VERY_HIGH = "High Speed", "Very High Speed"


@pytest.mark.parametrize(
    ("mine", "theirs", "left"),
    [([HIGH], [], "A"), ([], [HIGH], "B"), ([VERY_HIGH], [HIGH], "A"), ([], [VERY_HIGH], "B")],
)
def test_wf31_the_faster_unit_strikes_first(mine, theirs, left):
    assert survivors(duel(creature("A", 5, 1, *mine), creature("B", 5, 1, *theirs))) == left


@pytest.mark.parametrize(
    ("mine", "theirs", "left"),
    [([VERY_HIGH], [VERY_HIGH], ""), ([HIGH, VERY_HIGH], [VERY_HIGH], ""), ([HIGH, VERY_HIGH], [HIGH], "A")],
)
def test_wf32_equal_speeds_strike_together_and_the_higher_keyword_counts(mine, theirs, left):
    assert survivors(duel(creature("A", 5, 1, *mine), creature("B", 5, 1, *theirs))) == left


def test_wf32_a_slower_survivor_strikes_normally():
    assert survivors(duel(creature("A", 5, 1, VERY_HIGH), creature("B", 2, 5))) == "B"


@pytest.mark.parametrize(
    ("option", "attacking", "blocking"), [("attacking", "A", ""), ("blocking", "", "B"), ("both", "A", "B")]
)
def test_wf33_hypnotize_takes_the_other_creatures_attack(option, attacking, blocking):
    options = {"hypnotize": option}
    assert survivors(duel(creature("A", 5, 1, "Hypnotize"), creature("B", 5, 1), options=options)) == attacking
    assert survivors(duel(creature("A", 5, 1), creature("B", 5, 1, "Hypnotize"), options=options)) == blocking


@pytest.mark.parametrize(("keywords", "left"), [([], "B"), (["Reach"], "B"), (["Flying"], "")])
def test_wf34_an_attacker_without_flying_cannot_hurt_a_flying_blocker(keywords, left):
    assert survivors(duel(creature("A", 5, 1, *keywords), creature("B", 5, 1, "Flying"))) == left


def test_wf34_a_flyer_is_blocked_only_by_flying_or_reach():
    cards = [creature("Archer", 3, 1, "Reach"), structure("Tower", 1, 9, "Reach")]
    table = Table({"units": ["Bird"]}, {"units": ["Archer", "Imp", "Pegasus", "Tower", "Wall"]}, cards=cards)
    table.play("end summon phase", "attack with Bird")
    assert table.offers("block") == {f"block Bird with {name}" for name in ("Archer", "Pegasus", "Tower")}


def test_wf35_hypnotize_works_only_in_attack_and_never_on_a_structure():
    assert survivors(duel(creature("A", 5, 1), creature("B", 5, 1, "Hypnotize"))) == ""
    assert survivors(duel(creature("A", 5, 1, "Hypnotize"), structure("B", 5, 1))) == ""


def test_wf35_reach_strikes_a_flyer_and_is_struck():
    assert survivors(duel(creature("A", 5, 1, "Flying"), creature("B", 5, 1, "Reach"))) == ""


@pytest.mark.parametrize(
    ("blocker", "lives"),
    [
        (creature("B", 9, 2, "Overrun"), (50, 45)),
        (creature("B", 0, 7), (50, 50)),
        (creature("B", 9, 2, HIGH), (50, 50)),
    ],
)
def test_wf35_overrun_takes_the_surplus_when_the_blocker_is_destroyed(blocker, lives):
    assert duel(creature("A", 7, 1, "Overrun"), blocker).lives == lives


def test_wf35_banish_takes_its_victim_out_of_the_game():
    table = duel(creature("A", 5, 1), creature("B", 5, 1, "Banish"))
    assert (table.me.banished, table.me.deadstash, table.rival.deadstash) == (["A"], [], ["B"])
    assert duel(creature("A", 5, 1, "Banish"), creature("B", 5, 1)).rival.banished == ["B"]
