"""The generator agrees with a plain statement of the rules."""

import json
import random

import pytest

import deckfish
from tests.fastcore.fantasy.slow_moves import DECISIONS, decision_of, slow_moves
from tests.helpers import document_of, position_of

DECKS = deckfish.decks("fantasy")


def games(seats, seeds, **options):
    """Each state of some random games, with the moves so far."""
    for seed in seeds:
        rng, played = random.Random(seed), []
        state = deckfish.new_game("fantasy", rng.choices(DECKS, k=seats), seed, **options)
        while not state.is_over:
            yield state, f"seed {seed}, after {played}"
            played.append(rng.choice(state.legal_moves))
            state.play(played[-1])


@pytest.fixture(scope="module")
def tricky_cards(tmp_path_factory):
    """The bundled creatures as one tribe that hides and joins, so that those meet."""
    matches = [deckfish.new_game("fantasy", [deck, deck])._match for deck in DECKS]
    cards = {card.name: card.definition for match in matches for card in match.all_cards()}
    creatures = [card for card in cards.values() if card["type"] in ("creature", "wizard")]
    extras = (["Teamspirit(Folk)"], ["Bonding(Folk)", "Reach"], ["Flying"])
    path = tmp_path_factory.mktemp("cards") / "cards.json"
    changed = [
        card | {"tribe": "Folk", "cost": 1, "keywords": extras[place % 3] + ["Hide"] * (card["type"] == "creature")}
        for place, card in enumerate(creatures)
    ]
    path.write_text(json.dumps(changed))
    return path


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_generator_agrees_with_the_rules(seats, tricky_cards):
    met = set()
    for seeds, options in ((range(24 // seats), {}), (range(100, 100 + 12 // seats), {"cards": tricky_cards})):
        for state, history in games(seats, seeds, **options):
            document = document_of(state, state.to_move)
            printed = {card.name: card.definition for card in state._match.all_cards()}
            assert set(state.legal_moves) == slow_moves(document, printed), history
            met.add(decision_of(document))
    assert met >= set(DECISIONS) - {"discard", *(("defender", "aim") if seats == 2 else ())}


@pytest.mark.sanitize
def test_views_with_many_face_down_and_joined_creatures_load_equal(tricky_cards):
    for step, (state, history) in enumerate(games(3, [1], cards=tricky_cards)):
        view = state.view(state.to_move if step % 2 else step % 3)
        loaded = position_of(view._document)
        assert (loaded, loaded.legal_moves) == (view, view.legal_moves), history
        assert view.sample(step).view(view.seat) == view, history
    assert state._match.referee.soak(500, 1)[0] == 0
