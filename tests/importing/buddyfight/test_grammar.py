"""What made-up card texts come to, and which stay unread."""

import pytest
import yaml

from tests.importing.buddyfight.rows import draft, meaning

# A text, and its one ability.
ABILITIES = {
    "When this card attacks, you may pay 7 life. If you do, draw six cards.": (
        "{when: attacks, cost: [pay_life: 7], do: [draw: 6]}"
    ),
    "When this card attacks, you may gain 7 life.": "{when: attacks, optional: true, do: [gain_life: 7]}",
    "When this card attacks and destroys a monster, you gain 7 life.": "{when: destroys, do: [gain_life: 7]}",
    "When another <Moth> or <Gnat> enters your field, your opponent takes 7 damage.": (
        "{when: enters, of: {other: true, attribute: [Moth, Gnat], side: me}, do: [damage: 7]}"
    ),
    "When this card enters the field from your drop zone, you gain 7 life.": (
        "{when: enters, coming_from: drop, do: [gain_life: 7]}"
    ),
    "When this card is destroyed by an effect, put up to six <Moth> from your drop zone into your gauge.": (
        "{when: destroyed, by: effect, do: [to_gauge: {pick: 6, up_to: true, attribute: Moth, side: me, zone: drop}]}"
    ),
    "At the end of your opponent's turn, if you have 17 life or more, rest all <Gnat> monsters and items.": (
        "{when: turn_ends, of: opponent, if: {my_life: '>= 17'}, do: [rest: {attribute: Gnat, type: [monster, item]}]}"
    ),
    '[Counter][Act] "Dust" Discard this card. If you do, you gain 7 life. You may only use "Dust" once per turn.': (
        "{when: act, from: hand, counter: true, limit: once a turn by name, cost: [discard: self], do: [gain_life: 7]}"
    ),
    "[Act] Discard this card and a <Moth>. If you do, you gain 7 life.": (
        "{when: act, from: hand, cost: [discard: self, discard: {pick: 1, attribute: Moth, other: true}],"
        " do: [gain_life: 7]}"
    ),
    "During your turn, your other <Moth> get power+700 for each <Gnat> in your opponent's drop zone.": (
        "{when: always, while: my_turn, do: [{modify: {other: true, attribute: Moth, side: me},"
        " power: {product: [700, count: {attribute: Gnat, side: opponent, zone: drop}]}}]}"
    ),
    "If this card is in the soul of a <Gnat>, that <Gnat> gets defense-700.": (
        "{when: always, from: soul, while: {exists: {attribute: Gnat, zone: host}},"
        " do: [{modify: {zone: host}, defense: -700}]}"
    ),
    "If a <Gnat> on your field would be destroyed, you may pay 7 life. If you do, it remains on the field.": (
        "{when: would_leave, of: {attribute: Gnat, side: me}, by: [attack, effect], cost: [pay_life: 7],"
        " do: [keep: subject]}"
    ),
    "[Act] If this card is in the soul of a <Gnat>, drop a soul from that card, and rest that <Gnat>.": (
        "{when: act, from: soul, if: {exists: {attribute: Gnat, zone: host}}, do: [choose: {zone: host, as: host_card},"
        " drop: {pick: 1, soul_of: {zone: host}, side: any, zone: soul}, rest: host_card]}"
    ),
    "Your opponent cannot call size 7 monsters to the left.": (
        "{when: always, do: [{forbid_calls: {type: monster, size: 7}, player: opponent, to: left}]}"
    ),
    "Damage dealt to you by an attack is reduced by 7.": "{when: always, do: [{lessen_damage: 7, by: attack}]}",
    "If this card is link attacking, it gets power+700.": (
        "{when: always, while: [in_attack, exists: {card: self, zone: attacking}, link_attack],"
        " do: [{modify: self, power: 700}]}"
    ),
    "When a <Gnat> attacks, if this card is in your drop zone, put this card into the soul of that card.": (
        "{when: attacks, of: {attribute: Gnat}, from: drop, if: {exists: {card: self, zone: drop}},"
        " do: [{to_soul: {card: self, zone: drop}, of: subject}]}"
    ),
    "When this card is attacked, rest the attacking <Gnat>.": (
        "{when: attacked, do: [rest: {target: 1, attribute: Gnat, zone: attacking}]}"
    ),
    "When you take damage, draw cards equal to that damage.": "{when: damaged, of: me, do: [draw: event_amount]}",
    "When this card is attacked, you may pay 7 gauge. If you do not, you take 6 damage.": (
        "{when: attacked, do: [{if: {my_gauge: '>= 7'}, then: [one_of: [[pay_gauge: 7], [take_damage: 6]]],"
        " else: [take_damage: 6]}]}"
    ),
}

# A spell's text, and its keys.
SPELLS = {
    "[Cast Cost][Pay 7 gauge & Discard six cards]|[Counter] Each player draws seven cards.": (
        "{keywords: [Counter], cost: [pay_gauge: 7, discard: {pick: 6}], do: [draw: 7, {draw: 7, player: opponent}]}"
    ),
    "Choose a <Moth> in battle, and for this battle, give it critical+7 and [Move].": (
        "{do: [{modify: {target: 1, attribute: Moth, zone: battle}, critical: 7, grant: [Move], until: battle}]}"
    ),
    "Deal 6 damage to your opponent. If you have 17 life or more, deal 7 damage instead.": (
        "{do: [{if: {my_life: '>= 17'}, then: [damage: 7], else: [damage: 6]}]}"
    ),
    "Discard any number of <Moth>. You gain life equal to the number of cards discarded from your hand.": (
        "{do: [discard: {pick: all, up_to: true, attribute: Moth, as: discarded}, gain_life: {count: discarded}]}"
    ),
    "Choose one of the following two.|\u30fbYou gain 7 life.|\u30fb[Counter] Draw six cards.": (
        "{keywords: [Counter], do: [{if: main_timing, then: [one_of: [[gain_life: 7], [draw: 6]]], else: [draw: 6]}]}"
    ),
    "You may only cast this card if you have a <Moth> item and spell on your field.|You gain 7 life.": (
        "{if: [exists: {attribute: Moth, type: item, side: me}, exists: {attribute: Moth, type: spell, side: me}],"
        " do: [gain_life: 7]}"
    ),
    "You may only cast this card when a <Gnat> enters your opponent's field.|[Counter] Destroy that card.": (
        "{keywords: [Counter], if: [exists: {attribute: Gnat, side: opponent, just_entered: true}],"
        " do: [destroy: {target: 1, attribute: Gnat, side: opponent, just_entered: true}]}"
    ),
    "Put all souls from a <Gnat> on your opponent's field into the gauge.": (
        "{do: [choose: {target: 1, attribute: Gnat, side: opponent, as: chosen},"
        " to_gauge: {soul_of: chosen, side: opponent, zone: soul}]}"
    ),
    "If there are seven or more cards in the soul of a <Gnat> on your field, draw six cards.": (
        "{do: [{if: {exists: {attribute: Gnat, side: me, souls: '>= 7'}}, then: [draw: 6]}]}"
    ),
    "Your opponent discards six cards, and draws seven cards.": (
        "{do: [discard: {pick: 6, side: opponent, by: opponent}, {draw: 7, player: opponent}]}"
    ),
    "Choose one of the following two.|\u30fbRest a <Moth> on the field.|\u30fbDestroy a <Gnat> on the field.": (
        "{if: [any: [exists: {attribute: Moth}, exists: {attribute: Gnat}]],"
        " do: [one_of: [[rest: {pick: 1, attribute: Moth}], [destroy: {pick: 1, attribute: Gnat}]]]}"
    ),
    "Discard up to seven cards. If you discarded six or more <Moth>, you gain 7 life.": (
        "{do: [discard: {pick: 7, up_to: true, as: discarded},"
        " {if: {count: {card: discarded, attribute: Moth}, is: '>= 6'}, then: [gain_life: 7]}]}"
    ),
    'If "Wick" and "Lamp" are on your field, draw six cards.': (
        "{do: [{if: [exists: {name: Wick, side: me}, exists: {name: Lamp, side: me}], then: [draw: 6]}]}"
    ),
    "[Cast Cost][Pay 6 gauge. If it is your turn, pay another 7 gauge]": (
        "{cost: [pay_gauge: {sum: [6, product: [7, whether: my_turn]]}]}"
    ),
    "Reveal a <Moth> from your hand, and put it into your gauge.": (
        "{do: [choose: {pick: 1, attribute: Moth, side: me, zone: hand, as: chosen}, to_gauge: chosen]}"
    ),
    "Look at the top card of your deck, and you may put it into your gauge.": (
        "{do: [look: 1, may: [to_gauge: {zone: revealed, side: me}], to_deck_top: {zone: revealed, side: me}]}"
    ),
    "Put a <Moth> from your deck or drop zone into your gauge.": (
        "{do: [one_of: [[to_gauge: {pick: 1, attribute: Moth, side: me, zone: deck}],"
        " [to_gauge: {pick: 1, attribute: Moth, side: me, zone: drop}]]]}"
    ),
    "Reveal the top card of your deck. If it is a <Moth>, drop it. If it is not a <Moth>, put it into your gauge.": (
        "{do: [reveal: 1, {if: {exists: {zone: revealed, side: me, attribute: Moth}},"
        " then: [drop: {zone: revealed, side: me}], else: [to_gauge: {zone: revealed, side: me}]}]}"
    ),
    "Pay 7 gauge, and draw six cards.": "{do: [{if: {my_gauge: '>= 7'}, then: [pay_gauge: 7, draw: 6]}]}",
    "You gain 1 life for every seven cards in your drop zone.": (
        "{do: [gain_life: {quotient: [count: {side: me, zone: drop}, 7]}]}"
    ),
    'You may have up to a total of four "Moth" and "Lamp" combined in your deck.': "{shares_copies_with: Lamp}",
}


@pytest.mark.parametrize("text", ABILITIES)
def test_an_ability(text):
    assert meaning(text)["abilities"] == [yaml.safe_load(ABILITIES[text])]


@pytest.mark.parametrize("text", SPELLS)
def test_a_spell(text):
    assert meaning(text, "Spell") == yaml.safe_load(SPELLS[text])


@pytest.mark.parametrize(
    "text",
    [
        "When this card attacks, juggle seven cards.",
        "When this card attacks, it gets power+700.",  # for how long?
        "When this card attacks, destroy that monster.",
        "When this card attacks, destroy a <Moth> on the field at the end of turn.",
        "When this card attacks, reveal the top seven cards of your deck.",
        "When this card attacks, choose a card from your gauge and put it into your hand.",
        "When this card attacks, if you win, you gain 7 life.",
        "When your <Moth> attack and deal 7 damage to your opponent, draw six cards.",
        'When this card attacks, you gain 7 life. You may only use "Candle Wax" once per turn.',
        "[Act] At the end of turn, you gain 7 life.",
        "When this card attacks a <Gnat>, for this turn, it gets power+700.",  # which?
        "If this card would leave the field, you may pay 7 life instead.",
        "You gain 7 life.",  # when?
        "When this card deals damage, deal 7 damage to your opponent.",  # it would never end
        "When this card attacks, put this card into its soul.",
        "When this card attacks, destroy seven <Gnat> on the field. (The same card may be picked again.)",
        "When this card attacks, destroy a <Gnat> on the field, and you gain life equal to its critical.",
        "When a <Gnat> is destroyed, you gain life equal to that card's size.",
        "When this card attacks or link attacks, you gain 7 life.",
        "When this card attacks, if your opponent has a <Gnat> in the center, destroy it.",  # which?
    ],
)
def test_what_cannot_be_stated_exactly_stays_unread(text):
    read = draft(f"{text}\n[Move]")
    assert (read.unread, read.definition["keywords"], "abilities" in read.definition) == ([text], ["Move"], False)


@pytest.mark.parametrize(
    ("events", "whens"),
    [
        ("attacks and destroys a <Gnat>, or deals damage", ["destroys", "deals_damage"]),
        ("attacks and deals damage or destroys a <Gnat>", ["deals_damage", "destroys"]),
        ("is put into the drop zone from your hand or field", ["dropped", "discarded"]),
        ("or a <Gnat> moves", ["moves", "moves"]),
    ],
)
def test_joined_events_are_one_ability_each(events, whens):
    abilities = meaning(f"When this card {events}, you gain 7 life.")["abilities"]
    assert [each["when"] for each in abilities] == whens


def test_riding_from_the_hand_is_not_also_entering():
    abilities = meaning("When this card enters the field or [Ride], you gain 7 life.")["abilities"]
    assert [(each["when"], each.get("of")) for each in abilities] == [
        ("enters", {"card": "self", "zone": ["left", "center", "right"]}),
        ("transforms", None),
    ]


def test_an_unread_cost_or_restriction_takes_the_effects_with_it():
    for heading in ("[Cast Cost] [Juggle seven cards]", "You may only cast this card while juggling."):
        read = draft(f"{heading}\nYou gain 7 life.", "Spell")
        assert (len(read.unread), "do" in read.definition) == (2, False)
