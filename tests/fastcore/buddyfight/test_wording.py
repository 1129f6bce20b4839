"""What the board and the names of moves say."""

from tests.fastcore.buddyfight.table import Table, ability, monster, typed


def test_the_board_shows_what_continuous_abilities_give():
    boost = {"modify": {"other": True, "side": "me"}, "power": 2000, "grant": ["Penetrate"], "shrink": 1}
    mine = {"left": "Herald", "right": {"card": "Ogre", "this_turn": {"critical": 1}}, "drop": ["Imp", "2 unknown"]}
    board = str(typed(mine, cards=[monster("Herald", abilities=[ability("always", boost)])]))
    assert "Ogre (size 1, 7000/3/5000, Penetrate, printed size 2 5000/2/5000)" in board
    assert "Herald (size 1, 3000/2/3000)" in board
    assert "drop     3 cards" in board


def test_each_choice_says_what_it_does():
    boost = {"modify": {"pick": 1, "side": "me", "type": "monster"}, "power": 2000, "grant": ["Penetrate"]}
    holds = [{"if": {"exists": {"zone": "drop", "type": kind}}, "then": [{"draw": 1}]} for kind in ("monster", "spell")]
    first = {"one_of": [[{"gain_life": 2}, {"damage": 1}], [boost], [{"discard": {"pick": 1, "side": "me"}}], []]}
    sage = monster("Sage", abilities=[ability("act", first, {"one_of": [[test] for test in holds]})])
    table = Table({"left": "Sage", "drop": ["Imp"]}, cards=[sage]).play("use the Act of Sage (left)")
    assert table.moves == {
        "take choice 1 of Sage: gain 2 life, have the opponent take 1 damage",
        "take choice 2 of Sage: give 1 own monster power +2000 Penetrate",
        "take choice 3 of Sage: discard 1 own card (hand)",
        "take choice 4 of Sage: nothing",
    }
    table.play("take choice 1 of Sage: gain 2 life, have the opponent take 1 damage")
    assert table.lives == (12, 9)
    assert table.after("take choice 1 of Sage: check for monster, draw 1").me.hand == ["Rock"]
    assert table.after("take choice 2 of Sage: check for spell, draw 1").me.hand == []
