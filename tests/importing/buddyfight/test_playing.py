"""Translated cards that use every uncommon word play whole games, and save at any step."""

import pickle
import random
from functools import cache

import pytest

from deckfish.buddyfight.vocabulary import VOCABULARY
from deckfish.files.node import Node
from deckfish.registry import rules_of
from deckfish.state import State
from tests.importing.buddyfight.rows import draft
from tests.importing.random_decks import random_match

TEXTS = {
    "Monster": [
        "[Transform][Pay 1 life]|When you transform into this card, put the top card of your deck into its soul.",
        "[Call Cost][Put up to six <Moth> from your drop zone into this card's soul]|[Soulguard][Move]",
        "If this card is in the soul of a <Moth>, that card gets critical+1 and [Penetrate].|[Crossnize]",
        "If a <Moth> on your field would leave the field, you may pay 2 life. If you do, it remains on the field.",
        "If your life would become 0, you may discard three cards. If you do, your life becomes 3.",
        "[Counter][Act] When you take damage, call this card from your hand to your left.|[Counterattack]",
        "When this card is attacked, for this battle, nullify the [Penetrate] of all <Moth> on the field.",
        "When a <Moth> on your opponent's field attacks, you may change the target of the attack to this card.",
        "Your opponent cannot call <Moth> to the left.|Damage dealt to you by effects is reduced by 1.",
        "If you have 7 life or more, the size of this card is reduced by 1.|The spells you cast cannot be nullified.",
        "When this card is returned to your hand, you take 1 damage.",
        "When a <Moth> is [Rest] by an effect, or when you gain life, your opponent takes 1 damage.",
        "At the end of this card's battle, you may move this card to your center.|[Quadruple Attack]",
    ],
    "Impact Monster": ["When this card enters the field, equip up to one <Moth> from your drop zone."],
    "Item": ["This card can attack even if there is a monster in your center.|This card cannot be returned to hand."],
    "Spell": [
        "You may only cast this card when your <Moth> is destroyed.|[Counter] Put your item into the gauge.",
        "You may only cast this card when a <Moth> enters the field.|[Counter] Rest that card, and you gain 1 life.",
        "[Counter] Choose a <Moth> on the field. For this turn, the next time it would be destroyed, you may"
        " prevent it from leaving the field.",
        "Look at the top six cards of your deck, put one card from among them into your hand, and put the rest into"
        " your drop zone.",
        "[Transform] into a <Moth> from your drop zone by paying its cost.",
        'Play "Rock-Paper-Scissors" with your opponent. If you win, after this turn, you get another turn.',
        "[Counter] Change the target of the attack to you, and nullify that spell cast by your opponent.",
    ],
}
COMMON_VERBS = "pay_gauge gain_gauge reduce_damage draw mill reveal nullify_attack lose destroy drop to_hand to_deck"
COMMON_VERBS += " to_deck_top to_deck_bottom stand attack_with"


@cache
def cards():
    rows = [(text, kind) for kind, texts in TEXTS.items() for text in texts]
    drafts = [draft(text, kind, f"Moth {number}", attribute="Moth") for number, (text, kind) in enumerate(rows)]
    drafts.append(draft("", "Flag", "Magic World"))
    assert [words for each in drafts for words in each.unread] == []
    return [rules_of("buddyfight").read_card(Node.wrap(each.definition, "card")) for each in drafts]


def test_the_cards_use_every_uncommon_verb():
    used = {step.verb for card in cards() for ability in card.abilities for step in ability.code}
    assert set(VOCABULARY.verbs) - used <= set(COMMON_VERBS.split())


@pytest.mark.sanitize
def test_random_games_end_with_every_card_in_one_place():
    rng = random.Random(1)
    for seed in range(6):
        match, _ = random_match(rules_of("buddyfight"), cards(), rng)
        assert match.referee.soak(50, seed)[0] == 0


@pytest.mark.sanitize
def test_a_view_saves_loads_and_agrees_with_its_samples():
    rng, steps, wanted = random.Random(2), set(), {"resolve", "finish_use", "confirm"}
    state = State(random_match(rules_of("buddyfight"), cards(), rng), 3)
    for step in range(1000):
        if step >= 120 and wanted <= steps:
            break
        if state.is_over:
            state = State(random_match(rules_of("buddyfight"), cards(), rng), step)
        view = state.view(state.to_move ^ step % 2)
        pending = {each["step"] for each in view._document["pending"]}
        if not pending <= steps or (step < 120 and step % 8 < 2):
            assert pickle.loads(pickle.dumps(view)) == view
            assert view.sample(step).view(state.to_move ^ step % 2) == view
        steps |= pending
        state.play(rng.choice(state.legal_moves))
    assert wanted <= steps
