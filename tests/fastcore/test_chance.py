"""Chance events can be listed with their odds and forced, and real games deal from fixed decks."""

import random
from collections import Counter

import pytest

import deckfish
from deckfish._native.referee import Deal, ImpossibleOutcome, new_dealer
from deckfish.layout import bits_of
from tests.helpers import document_of, position_of

POSITION = """
game: buddyfight
turn: 3
phase: main
to_move: me
cards:
  - {name: Study, type: spell, do: [draw: 2]}
  - {name: Ant, type: monster, size: 0, power: 1, critical: 1, defense: 1}
  - {name: Bee, type: monster, size: 0, power: 1, critical: 1, defense: 1}
players:
  me: {life: 5, hand: [Study], unseen: {Ant: 6, Bee: 2}}
  rival: {life: 5, unseen: {Ant: 5}}
"""


def odds_after(*names):
    match, record, _, _ = position_of(POSITION)._snapshot
    deal = Deal(new_dealer(0), [match.names.index(name) for name in names])
    match.referee.play(record, match.legal_moves(record)["cast Study"], deal)
    return {match.names[outcome]: weight for outcome, weight in deal.odds.items()}


def test_each_draw_lists_the_cards_left():
    assert odds_after() == {"Ant": 6, "Bee": 2}
    assert odds_after("Bee") == {"Ant": 6, "Bee": 1}
    assert odds_after("Bee", "Bee") == {}


@pytest.mark.parametrize("forced", [("Study",), ("Ant", "Ant", "Ant")])
def test_an_outcome_that_cannot_happen_is_refused(forced):
    with pytest.raises(ImpossibleOutcome):
        odds_after(*forced)


def test_real_draws_follow_the_odds():
    position, hands = position_of(POSITION), Counter()
    for seed in range(2000):
        state = position.sample(seed)
        state.play("cast Study")
        hands[tuple(document_of(state, 0)["players"]["me"]["hand"])] += 1
    assert hands["2 Ant",] / 2000 == pytest.approx(30 / 56, abs=0.04)
    assert hands["2 Bee",] / 2000 == pytest.approx(2 / 56, abs=0.015)


def cards_drawn(seed, play_seed):
    """For each seat, the cards drawn so far after each step of a game with no searches."""
    state, rng = deckfish.new_game("buddyfight", ["td01-dragon", "td02-danger"], seed=seed), random.Random(play_seed)
    drawn = [[], []]

    def hands():
        layout = state._match.rules.layout
        return [
            set(bits_of(player.zones[layout.enums["Zone"]["hand"]])) for player in layout.state(state._record).players
        ]

    ever = hands()
    while not state.is_over:
        state.play(rng.choice(state.legal_moves))
        for seat, cards in enumerate(hands()):
            drawn[seat].append(cards - ever[seat])
            ever[seat] |= cards
    return [[set().union(*steps[:count]) for count in range(len(steps))] for steps in drawn]


@pytest.mark.parametrize("seed", range(5))
def test_one_seed_gives_the_same_draws_whatever_is_played(seed):
    for ours, theirs in zip(cards_drawn(seed, 1), cards_drawn(seed, 2), strict=True):
        assert len(ours[-1]) >= 3
        assert all(one <= other or other <= one for one in ours for other in theirs)
