"""What the tests of the bundled cards share. Their helpers are made-up cards, of the clan Red."""

import pytest

from tests.fastcore.vanguard.table import HOLDS, attacking, strode

TESTED = set()
BREAK_1, BREAK_2 = {"g_face_up": ["Titan"]}, {"g_face_up": ["2 Titan"]}
GRADES = ("Page", "Squire", "Knight", "Duke")  # from 0 to 3
FOES = dict(zip(("back_left", "back_center", "back_right", "front_right"), GRADES, strict=True))
DECK = {"unseen": {**dict.fromkeys(GRADES, 2), "Blank": 9}}


def covers(*names, abilities=(1,)):
    """Run the test for each of these cards. A card's abilities count from 1, its keywords' last."""
    TESTED.update((name, number) for name in names for number in abilities)
    return pytest.mark.parametrize("card", names)


def declared(me, circle="vanguard", target="vanguard", rival=None, boost=True):
    """I have named this attack. The rival has a Duke in the front row, and a card to guard with."""
    table = attacking(me, {"front_right": "Duke", **HOLDS, **(rival or {})})
    table.play(f"({circle})", f"(opposing {target})")
    return table.play("boost with" if boost else "do not boost") if table.offers("boost with") else table


def g_unit_hit(card, me=None, target="vanguard", rival=None):
    """The G unit has hit, after checking three Rocks. A Knight has yet to attack."""
    me = {"vanguard": strode(card), "front_left": "Knight", **DECK, **(me or {})}
    return declared(me | {"deck_top": ["3 Rock", *me.get("deck_top", [])]}, target=target, rival=rival).play(
        "end guard step"
    )


def paid(table):
    return len(table.me.face_down_damage)
