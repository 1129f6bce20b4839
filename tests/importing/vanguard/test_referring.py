"""Which cards the later words of a text are about, and which words govern them."""

import pytest

from tests.importing.vanguard.printed import STRIDE, card, draft
from tests.importing.vanguard.test_grammar import MINE, PUMP, THEIRS, effects

GROW = "this unit gets [Power] +700 until end of turn"


def test_what_follows_a_choice_of_an_end_of_the_deck_is_in_that_branch():
    words = "Look at the top card of your deck, and put it on the top or bottom of your deck. "
    words += f"If you put it on the top of your deck, {GROW}."
    top, bottom = ({end: {"zone": "looked"}} for end in ("to_deck_top", "to_deck_bottom"))
    assert effects(words) == [{"look": 1}, {"one_of": [[top, PUMP], [bottom]]}]


def test_a_condition_on_another_aspect_of_the_same_cards_is_nested():
    words = f'If you have a vanguard with "Owl" in its card name, {GROW}, and if you have a grade 5 vanguard, {GROW}.'
    (outer,) = effects(words)
    assert outer["then"] == [PUMP, {"if": {"exists": {"zone": "vanguard", "side": "me", "grade": 5}}, "then": [PUMP]}]


def test_two_kinds_of_card_are_alternatives():
    (step,) = effects("Choose a sentinel or trigger unit from your soul, and put it into your hand.")
    assert step["to_hand"]["any_of"] == [{"label": "sentinel"}, {"type": "trigger unit"}]


def test_it_is_not_this_unit_where_a_printed_property_is_asked_for():
    steps = effects(f"Choose a card from your soul, call it to (RC), {GROW}, and if it is a grade 5, draw a card.")
    assert steps[-1]["if"] == {"exists": {"card": "chosen", "grade": 5}}


def test_the_deed_of_an_event_names_its_card():
    text = "[AUTO](VC):When your rear-guard is retired, put the retired unit into your soul."
    assert card(text)["abilities"][0]["do"] == [{"to_soul": {"card": "subject", "zone": "drop"}}]


def test_a_delayed_effect_on_two_sets_waits_for_each():
    steps = effects("Choose one of your other rear-guards, and at the end of that turn, lock that unit and this unit.")
    assert [step["about"] for step in steps[1:]] == ["chosen", "self"]


def test_the_second_of_two_different_cards_is_unlike_the_first():
    steps = effects("Choose up to two cards with different card names from your soul, and put them into your hand.")
    pick = {"pick": 1, "up_to": True, "zone": "soul"}
    assert steps[0] == {"choose": pick | {"as": "chosen"}}
    assert pick | {"unless": {"name_of": "chosen"}} in [
        {key: value for key, value in selector.items() if key != "as"}
        for step in steps[1:]
        if isinstance(selector := step.get("choose", step.get("to_hand")), dict)
    ]


def test_other_than_those_units_leaves_out_the_chosen():
    steps = effects("Choose four of your rear-guards, and lock all of your rear-guards other than those units.")
    assert steps[1] == {"lock": MINE | {"unless": {"circle_of": "chosen"}}}


def test_for_each_multiplies_the_cards_of_an_action():
    (step,) = effects("Retire up to two of your opponent's rear-guards for each card in your bind zone.")
    assert step == {"retire": {"pick": {"product": [2, {"count": {"zone": "bind"}}]}, "up_to": True, **THEIRS}}


def test_a_stride_bonus_is_lost_without_its_condition():
    text = "[CONT]Hand:While you are paying the cost for [Stride], if you have a {}, this card gets grade +3."
    found = card(text.format("grade 5 vanguard"))
    assert found["stride_bonus"] == 3
    assert found["abilities"][0]["while"] == {"not": {"exists": {"zone": "vanguard", "side": "me", "grade": 5}}}
    assert draft(text.format("grade 5 card in your drop zone")).unread


def test_an_auto_that_others_are_given_is_the_givers_own_about_them():
    gift = f"[AUTO](RC):When this unit boosts, {GROW}."
    (ability,) = card(f'[CONT](VC):All of your rear-guards get "{gift}".')["abilities"]
    assert ability == {"when": "boosts", "of": MINE, "from": "vanguard", "do": [PUMP | {"modify": "subject"}]}


def test_a_later_question_about_the_cause_is_answered_at_the_event():
    text = f"[AUTO]:When this unit is placed on (RC), draw a card, then, if this unit was placed due to magia, {GROW}."
    by_magia, otherwise = card(text)["abilities"]
    assert (by_magia["while"], otherwise["while"]) == (["my_effect", "by_magia"], {"not": ["my_effect", "by_magia"]})
    assert [each["do"][1]["if"]["amount"] for each in (by_magia, otherwise)] == [1, 0]


@pytest.mark.parametrize(
    "words",
    [
        "Reveal six cards from the top of your deck, choose four cards from among them, put one card from among them "
        "into your soul, and shuffle your deck.",
        "Choose one of your units, and if you have other units with the same card name as that unit, draw a card.",
        "Choose three cards with different grades from your soul, and put them into your hand.",
        f"Draw a card. If you put it on the bottom of your deck, {GROW}.",
    ],
)
def test_a_doubtful_reference_is_unread(words):
    assert draft(f"[ACT](RC):{words}").unread


@pytest.mark.parametrize(
    ("text", "cells", "is_reported"),
    [("", {}, True), ("[CONT]:Sentinel", {}, False), ("", {"grade": "3"}, False), (STRIDE, {"grade": "4"}, False)],
)
def test_a_missing_shield_is_reported(text, cells, is_reported):
    assert any("shield" in repair for repair in draft(text, shield="", **cells).repairs) == is_reported
