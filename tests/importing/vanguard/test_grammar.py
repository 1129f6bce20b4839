"""What printed words come to, and which are left unread."""

import random

import pytest

from deckfish.importing.draft import Rejected
from tests.importing.vanguard.printed import GUARDIAN, PAY, STRIDE, UNUSUAL, card, draft

MINE, THEIRS = ({"zone": "rear_guard", "side": side} for side in ("me", "opponent"))
PUMP = {"modify": "self", "power": 700}


def effects(words, **cells):
    (ability,) = card(f"[ACT](RC):{words}", **cells)["abilities"]
    return ability["do"]


@pytest.mark.parametrize(
    "text",
    [
        f"[AUTO](RC):[Soul-Blast 7] When this unit attacks a rear-guard, if you have a <Kagero> heart card, {PAY} "
        "this unit gets [Power] +700 until end of that battle.",
        "AUTOR [Soul Blast (7)] When this units attacks a Rearguard if you have a Kager heart you may pay the cost. "
        "If you do this unitgets POWER+700 until the end of the batle.",
        "\u3010AUTO\u3011(RC):When this unit attacks a rear-guard, if you have a \u300aKagero\u300b heart card, "
        "[COST][Soul-Blast 7], this unit gets [Power] +700 until end of that battle.",
    ],
)
def test_each_dialect_gives_the_same_ability(text):
    assert card(text)["abilities"] == [
        {
            **{"when": "attacks", "from": "rear_guard", "against": "rear_guard"},
            "if": {"exists": {"zone": "heart", "clan": "Kagero"}},
            "cost": [{"soul_blast": 7}],
            "do": [PUMP | {"until": "battle"}],
        }
    ]


@pytest.mark.parametrize(
    ("heading", "keys"),
    [
        ("(VC/RC)[1/turn][Generation Break 6]", {"generation_break": 6, "limit": "once a turn"}),
        ("Drop zone[Limit-Break 2](This ability is active if so hurt)", {"from": "drop", "limit_break": 2}),
        ("(VC/RC)Ritual 9", {"while": {"count": {"zone": "drop", "grade": 1}, "is": ">= 9"}}),
        ("(VC/RC)Wave-7th time or more", {"while": ["in_battle", {"battles": ">= 7"}]}),
    ],
)
def test_headings(heading, keys):
    assert card(f"[ACT]{heading}:Draw six cards.")["abilities"] == [{"when": "act", "do": [{"draw": 6}], **keys}]


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        ("You may draw six cards.", [{"may": [{"draw": 6}]}]),
        (
            "You may draw six cards. If you do not, [Soul-Charge 9].",
            [{"one_of": [[{"draw": 6}], [{"soul_charge": 9}]]}],
        ),
        (
            "Retire up to four of your other rear-guards.",
            [{"retire": {"pick": 4, "up_to": True, **MINE, "other": True}}],
        ),
        (
            "Your opponent chooses four of his or her rear-guards, and locks them.",
            [{"lock": {"pick": 4, "by": "opponent", **THEIRS}}],
        ),
        (
            "This unit gets [Power] +700 for each of your opponent's rear-guards until end of turn.",
            [PUMP | {"power": {"product": [700, {"count": THEIRS}]}}],
        ),
        (
            "For every nine cards in your soul, draw a card.",
            [{"draw": {"quotient": [{"count": {"zone": "soul"}}, 9]}}],
        ),
        (
            'Ride a card named "Old Miller Tobit" from your drop zone.',
            [{"ride": {"pick": 1, "zone": "drop", "name": "Old Miller, Tobit"}}],
        ),
        (
            'Bind all cards named "Tin Owl "Dusk"" from your soul.',
            [{"bind": {"zone": "soul", "name": 'Tin Owl "Dusk"'}}],
        ),
        (
            "[Soul-Charge 9]. If the number of cards in your soul is 11 or more, draw a card, then, if it is 13 or "
            "more, draw six cards.",
            [
                {"soul_charge": 9},
                {"if": {"count": {"zone": "soul"}, "is": ">= 11"}, "then": [{"draw": 1}]},
                {"if": {"count": {"zone": "soul"}, "is": ">= 13"}, "then": [{"draw": 6}]},
            ],
        ),
    ],
)
def test_effects(words, steps):
    assert effects(words) == steps


def test_either_branch_finds_the_revealed_card():
    words = "Reveal the top card of your deck. If it is grade 5, bind it, and if it is not, put it into your soul."
    branch = effects(words)[1]
    assert (branch["then"], branch["else"]) == ([{"bind": {"zone": "revealed"}}], [{"to_soul": {"zone": "revealed"}}])


def test_that_card_is_the_one_just_moved_and_not_the_cost():
    words = "[Discard four cards] Put this unit into your soul, and ride that card."
    assert effects(words)[1] == {"ride": {"card": "self", "zone": "soul"}}


def test_that_unit_is_not_a_card_that_is_looked_at():
    words = (
        "Choose one of your vanguards, look at nine cards from the top of your deck, search for one card with the same "
        "card name as that unit from among them, bind it, and shuffle your deck."
    )
    assert effects(words)[2] == {"bind": {"pick": 1, "zone": "looked", "name_of": "chosen"}}


def test_a_card_from_two_places_is_one_from_each():
    steps = effects("Choose a card from your soul and bind zone, and call them to separate (RC).")
    assert [step["choose"]["zone"] for step in steps[:2]] == ["soul", "bind"]
    assert [step.get("to") for step in steps[2:]] == [None, "apart"]


def test_what_an_effect_did_leaves_out_its_cost():
    words = (
        "[Retire four of your other rear-guards] Retire all of your opponent's rear-guards, and draw a card for each "
        "unit retired with this effect."
    )
    assert effects(words) == [
        {"retire": THEIRS | {"as": "chosen"}},
        {"draw": {"count": {"card": "chosen", "zone": "drop"}}},
    ]


def test_a_closing_shuffle_follows_a_cost_that_went_into_the_deck_whatever_the_condition():
    words = "[Put this unit on top of your deck] If you have a heart card, draw six cards. Shuffle your deck."
    assert effects(words) == [{"if": {"exists": {"zone": "heart"}}, "then": [{"draw": 6}]}, "shuffle"]


def test_the_unit_is_not_any_unit():
    assert draft("[AUTO](RC):When the unit attacks, draw six cards.").unread


def test_two_events_give_two_abilities():
    abilities = card("[AUTO](RC):When this unit boosts or at the end of your turn, draw six cards.")["abilities"]
    assert [ability["when"] for ability in abilities] == ["boosts", "turn_ends"]


def test_only_a_g_unit_may_leave_out_a_duration():
    text = "[ACT](VC):This unit gets [Power] +700."
    assert card(text, type="g_unit", grade="4")["abilities"][0]["do"] == [PUMP]
    assert draft(text).unread == [text]


def test_keywords_and_kinds_of_card():
    assert card('[ACT](VC):[Legion 19000]"Old Miller, Tobit"')["mates"] == ["Old Miller, Tobit"]
    assert card("[CONT]:Sentinel\n[AUTO]:Forerunner")["keywords"] == ["Sentinel", "Forerunner"]
    assert [card(text, grade="4")["type"] for text in (STRIDE, GUARDIAN)] == ["G unit", "G guardian"]


@pytest.mark.parametrize(
    "words",
    [
        "Draw six cards, and whistle.",
        "Draw six cards. (Then draw six more cards.)",
        "Retire that unit.",
        "If you have a heart card, draw six cards. [Soul-Charge 9].",
        "For each of your rear-guards, draw six cards, and [Soul-Charge 9].",
        "You may draw six cards, and [Soul-Charge 9].",
        "Choose one of your opponent's units, and retire it.",
        "Choose two or more of your rear-guards, and they get [Power] +700 until end of turn.",
        "Search your deck for six cards, and put them into your hand.",
        "Choose six cards from your hand, and bind them face down.",
    ],
)
def test_what_is_unknown_unclear_or_beyond_the_engine_is_left_unread(words):
    found = draft(f"[ACT](RC):{words}\n[ACT](VC):Draw a card.")
    assert (found.unread, len(found.definition["abilities"])) == ([f"[ACT](RC):{words}"], 1)


def test_numbers_are_repaired_or_rejected():
    swapped = draft("", power="1", critical="7000")
    assert (swapped.definition["power"], "critical" in swapped.definition, len(swapped.repairs)) == (7000, False, 1)
    assert "trigger" not in draft("", grade="3", trigger="draw").definition
    for cells in ({"grade": "9"}, {"power": "70"}, {"trigger": "front"}, {"clan": ""}):
        with pytest.raises(Rejected):
            draft("", **cells)


def mutated(text, others, rng):
    words, spare = text.split(" "), rng.choice(others).split(" ")
    at, start = rng.randrange(len(words)), rng.randrange(len(spare))
    words[at : at + rng.randrange(4)] = spare[start : start + rng.randrange(5)]
    return " ".join(words)


def test_a_mangled_text_gives_a_card_all_the_same():
    rng = random.Random(1)
    drafts = [draft(mutated(rng.choice(UNUSUAL), UNUSUAL, rng)) for _ in range(80)]
    assert {bool(each.unread) for each in drafts} == {True, False}
