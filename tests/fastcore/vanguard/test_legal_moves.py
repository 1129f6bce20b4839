"""The generator agrees with a plain statement of the rules."""

import json
import random

import deckfish
from deckfish.registry import rules_of
from tests.fastcore.vanguard.slow_moves import DECISIONS, slow_moves
from tests.fastcore.vanguard.table import unit
from tests.helpers import document_of

DECKS = deckfish.decks("vanguard")


def eager_move(moves, rng):
    """Players who ride and keep their cards reach the strides and Legions that random ones seldom do."""
    keen = [move for move in moves if move.startswith(("ride", "stride", "use Legion", "Legion", "attack"))]
    thrifty = [move for move in moves if move.startswith(("end main", "end guard", "discard no"))]
    return rng.choice(rng.choice([keen or thrifty, keen or thrifty, moves]) or moves)


def compare_one_game(game, decks, seed, **options):
    """Return the kinds of decision that came up."""
    state, rng = deckfish.new_game(game, decks, seed, **options), random.Random(seed)
    printed = {card.name: card.definition for card in state._match.all_cards()}
    decisions, played = set(), []
    while not state.is_over:
        document = document_of(state, state.to_move)
        if (expected := slow_moves(document, printed)) is not None:
            assert sorted(state.legal_moves) == sorted(expected), f"{game}, {decks}, seed {seed}, after {played}"
            decisions.add(document["pending"][0]["step"])
        played.append(eager_move(state.legal_moves, rng))
        state.play(played[-1])
    return decisions


def unusual_game(folder):
    """The decks and options of a game with no fixed starter, a Lord among strangers, and G guardians."""
    lines = (rules_of("vanguard").data / "decks" / "link-joker.txt").read_text(encoding="utf-8").splitlines()
    text = "\n".join(line for line in lines if not line.startswith("Starter"))
    deck, cards = folder / "deck.txt", folder / "cards.json"
    deck.write_text(text.replace("Mana Shot Star-vader, Neon", "Squire") + "\n4 Aegis", encoding="utf-8")
    cards.write_text(json.dumps([unit("Squire"), unit("Aegis", 4, 0, 15000, type="G guardian")]))
    return [deck, deck], {"cards": cards, "g_guardians": True}


def test_the_generator_agrees_with_the_rules(tmp_path):
    met = set()
    decks, options = unusual_game(tmp_path)
    for seed, deck in enumerate(DECKS):
        met |= compare_one_game("vanguard", [deck, DECKS[seed - 1]], seed)
        met |= compare_one_game("relay", [deck, DECKS[seed - 3]], seed, newcomer_starts=seed % 2 == 1)
        met |= compare_one_game("vanguard", decks, seed, **options)
    assert met == DECISIONS
