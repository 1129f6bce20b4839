"""The generator agrees with a plain statement of the rules."""

import json
import random
from functools import cache
from itertools import combinations_with_replacement, cycle

import deckfish
from deckfish.buddyfight.vocabulary import LAYOUT, ZONE
from tests.fastcore.buddyfight.slow_moves import DECISIONS, slow_moves
from tests.helpers import document_of

PAIRS = list(combinations_with_replacement(deckfish.decks("buddyfight"), 2))


@cache
def masks_of(match):
    return type(LAYOUT.new("Tables")).from_buffer_copy(match.tables).masks


def playouts_would_stop(state):
    """A playout passes a Counter window without asking the generator, unless a card is `timely`."""
    record = LAYOUT.state(state._record)
    task = record.machine.agenda[record.machine.depth - 1]
    player, own_turn = record.players[task.seat], task.seat == record.active
    if task.step != LAYOUT.enums["Step"]["window"] or (own_turn and task.detail == LAYOUT.enums["Window"]["main"]):
        return True
    return (player.zones[ZONE["hand"]] | player.field) & masks_of(state._match)[task.seat].timely[task.detail][own_turn]


def compare_one_game(decks, seed, **options):
    """Return the kinds of decision that came up."""
    state, rng = deckfish.new_game("buddyfight", decks, seed, **options), random.Random(seed)
    printed = {card.name: card.definition for card in state._match.all_cards()}
    decisions, played = set(), []
    while not state.is_over:
        document = document_of(state, state.to_move)
        assert set(state.legal_moves) == slow_moves(document, printed), f"{decks}, seed {seed}, after {played}"
        assert playouts_would_stop(state), f"{decks}, seed {seed}, after {played}"
        decisions.add(document["pending"][0]["step"])
        played.append(rng.choice(state.legal_moves))
        state.play(played[-1])
    return decisions


def with_keywords(decks, path):
    """A card file that gives the decks' plain monsters the keywords that bundled cards seldom have."""
    cards = [card.definition for card in deckfish.new_game("buddyfight", decks)._match.all_cards()]
    plain = [card for card in cards if card["type"] == "monster" and not {"keywords", "abilities"} & set(card)]
    thorny = {"keywords": ["Counterattack"], "defense": 30_000}  # lives to strike back at a link attack
    changes = cycle([thorny, *({"keywords": ["Move", more]} for more in ("Shadow Dive", "Triple Attack"))])
    path.write_text(json.dumps([card | next(changes) for card in plain]))
    return path


def test_the_generator_agrees_with_the_rules(tmp_path):
    met = set()
    for seed, decks in enumerate(PAIRS * 2):
        met |= compare_one_game(decks, seed, edition=2014)
        met |= compare_one_game(decks, seed + 100, edition=2018, first_turn_link=False)
        met |= compare_one_game(decks, seed + 200, cards=with_keywords(decks, tmp_path / f"{seed}.json"))
    assert met == set(DECISIONS)
