"""Every game ends, conserves its cards and plays every ability. The core audits each step."""

import contextlib
import importlib
from collections import Counter
from itertools import product

import pytest

import deckfish
from deckfish.benchmark import bundled_matches
from deckfish.registry import rules_of
from tests.helpers import SANITIZED, random_game

GAMES = 2_000 if SANITIZED else 100_000


def staged_cards(rules):
    """Cards whose abilities random play cannot be expected to reach. The game's own tests stage them."""
    with contextlib.suppress(ModuleNotFoundError):
        return importlib.import_module(f"tests.fastcore.{rules.card_game}.staged").STAGED
    return []


def matches_of(game, seats):
    if seats == 2:
        return bundled_matches(rules_of(game))
    decks = deckfish.decks(game)
    tables = [
        [decks[(first + step * seat) % len(decks)] for seat in range(seats)]
        for first, step in product(range(len(decks)), (1, 2))
    ]
    return [deckfish.new_game(game, table)._match for table in tables]


def does_something(ability):
    """Merely playing a card, with no effect of its own, is not an ability."""
    return ability.when != "play" or any(
        not step.label.startswith(("cost", "declared", "end")) for step in ability.code
    )


@pytest.mark.sanitize
@pytest.mark.parametrize(
    ("game", "seats"), [(game, seats) for game in deckfish.games() for seats in rules_of(game).seat_counts]
)
def test_random_games_end_conserve_cards_and_play_every_ability(game, seats):
    matches = matches_of(game, seats)
    played = Counter()
    for seed, match in enumerate(matches):
        overflowed, fired = match.referee.soak(-(-GAMES // len(matches)), seed)
        assert overflowed == 0
        for entry, count in zip(match.abilities, fired, strict=False):
            if entry and does_something(entry[0].abilities[entry[1]]):
                played[entry[0].name, entry[1]] += count
    never = [
        ability for ability, count in played.items() if not count and ability[0] not in staged_cards(rules_of(game))
    ]
    assert played
    assert SANITIZED or not never


@pytest.mark.sanitize
@pytest.mark.parametrize("seed", range(5))
def test_every_step_is_a_real_choice_with_distinct_names(game, seed):
    turn = 0
    for state in random_game(game, seed):
        codes = state._match.referee.legal_moves(state._record)
        assert state.turn >= turn
        turn = state.turn
        if state.is_over:
            assert (state.to_move, state.legal_moves) == (None, ())
            assert sum(state.scores) == pytest.approx(1)
        else:
            assert len(codes) == len({move.casefold() for move in state.legal_moves}) >= 2
            assert state.view(state.to_move).legal_moves == state.legal_moves


def test_an_illegal_move_raises_and_changes_nothing(game):
    state = deckfish.new_game(game, seed=1)
    before = state._document()
    for move in ("fly to the moon", "", None, 3):
        with pytest.raises(deckfish.DeckfishError, match="illegal move"):
            state.play(move)
    assert state._document() == before


def test_a_move_may_be_typed_in_any_case(game):
    state = deckfish.new_game(game, seed=1)
    twin = state.copy()
    state.play(state.legal_moves[0])
    twin.play(f" {twin.legal_moves[0].upper()} ")
    assert twin._document() == state._document()


def test_a_copy_is_independent(game):
    state = deckfish.new_game(game, seed=2)
    before = state._document()
    twin = state.copy()
    twin.play(twin.legal_moves[0])
    assert state._document() == before != twin._document()


def test_perft_counts_what_playing_each_move_gives(game):
    def lines(state, depth):
        total = len(state.legal_moves) if depth == 1 else 0
        for move in state.legal_moves if depth > 1 else ():
            after = state.copy()
            after.play(move)
            total += lines(after, depth - 1)
        return total

    state = deckfish.new_game(game, seed=3)
    assert state._match.referee.perft(state._record, state._dealer, 3) == lines(state, 3)
