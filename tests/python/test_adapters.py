"""The PettingZoo and OpenSpiel adapters."""

import copy
import gc
import importlib
import pickle
import random
import shutil
import sys
from collections import Counter
from itertools import islice

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, seed_test

import deckfish
from deckfish.adapters import openspiel, pettingzoo, stepping
from deckfish.adapters.encoding import Encoding
from deckfish.registry import rules_of
from tests.helpers import random_game

FORMATS = [pytest.param(game, None, id=game) for game in deckfish.games()]
FORMATS.append(pytest.param("fantasy", deckfish.decks("fantasy")[:4], id="four players"))
every_format = pytest.mark.parametrize(("game", "decks"), FORMATS)
every_game = pytest.mark.parametrize("game", deckfish.games())


def decisions(game, rng):
    """Each decision of a random OpenSpiel game. It is one state, played on."""
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            yield state
            state.apply_action(rng.choice(state.legal_actions()))


@every_format
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")  # any masked one
def test_pettingzoo_s_own_tests(game, decks):
    api_test(pettingzoo.env(game, decks), num_cycles=20)
    seed_test(lambda: pettingzoo.env(game, decks), num_cycles=10)


@every_format
def test_openspiel_s_own_test(game, decks):
    loaded, start = openspiel.load_game(game, decks), None
    if game == "relay":  # a whole one takes seconds, and is left to the benchmarks
        start = [state.clone() for state in decisions(loaded, random.Random(1))][-20]
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False, specific_initial_state=start)


@every_game
def test_each_legal_move_has_a_number_of_its_own_that_does_not_depend_on_the_play(game):
    for seed in range(3):
        steps = [(state._match, state._record) for state in random_game(game, seed)]
        match = steps[0][0]
        forward, backward, verbs = Encoding(match), Encoding(match), {}
        numbered = [forward.legal(record) for _, record in steps]
        assert numbered[::-1] == [backward.legal(record) for _, record in reversed(steps)]
        for legal, (_, record) in zip(numbered, steps, strict=True):
            assert list(legal.values()) == match.referee.legal_moves(record)
            for action, move in legal.items():
                verb = match.rules.layout.split_move(move)[0]
                assert verbs.setdefault(action, verb) == verb and 0 <= action < forward.action_count


@every_game
def test_a_seat_observes_the_same_whatever_the_hidden_cards_and_the_copies(game):
    others_differ = False
    for state in islice(random_game(game, 1), 0, 200, 23):
        ours = Encoding(state._match)
        for seat in range(state._match.seats):
            twin = state.view(seat).sample(seat)  # rebuilt from names, so its copies lie elsewhere too
            theirs = ours if twin._match is state._match else Encoding(twin._match)
            assert np.array_equal(ours.observe(state._record, seat), theirs.observe(twin._record, seat))
            assert ours.text(state._record, seat) == theirs.text(twin._record, seat)
            if seat == state.to_move:
                assert ours.legal(state._record).keys() == theirs.legal(twin._record).keys()
            other = int(not seat)
            others_differ |= not np.array_equal(ours.observe(state._record, other), theirs.observe(twin._record, other))
    assert others_differ


def test_an_observation_has_the_own_hand_and_only_the_size_of_the_other():
    env = pettingzoo.env("buddyfight")
    env.reset(seed=1)
    for agent in env.agents:
        seen = dict(zip(env.observation_labels, env.observe(agent)["observation"], strict=True))
        mine, theirs = (
            {label.split(".", 3)[3]: count for label, count in seen.items() if count and f".{who}.hand." in label}
            for who in ("me", "opponent")
        )
        assert (sum(mine.values()), "unknown" in mine, theirs) == (6, False, {"unknown": 6})
        assert (seen["players.me.life"], seen["active.opponent"]) == (10, agent != env.agent_selection)
        assert env.observe(agent)["action_mask"].any() == (agent == env.agent_selection)


@every_format
def test_an_environment_plays_the_game_of_the_same_seed(game, decks):
    env, state, rng = pettingzoo.env(game, decks), deckfish.new_game(game, decks, seed=3), random.Random(3)
    env.reset(seed=3)
    while not state.is_over:
        assert env.agent_selection == f"player_{state.to_move}"
        move = rng.choice(state.legal_moves)
        env.step(np.int64(env.action_of(move)))
        state.play(move)
    seats = len(state.scores)
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        assert (terminated, truncated) == (True, False)
        env.step(None)
    expected = {f"player_{seat}": 1 if score else -1 / (seats - 1) for seat, score in enumerate(state.scores)}
    assert rewards == expected


def test_an_environment_refuses_an_illegal_action_and_can_be_copied():
    env = pettingzoo.env("eca", render_mode="ansi", start_gauge=30)
    with pytest.raises(deckfish.DeckfishError, match="reset"):
        env.step(0)
    env.reset(seed=1)
    before = env.view(env.agent_selection)
    for action in (int(env.last()[0]["action_mask"].argmin()), -1, 10**9, None, "hold"):
        with pytest.raises(deckfish.DeckfishError, match="not legal"):
            env.step(action)
    for twin in (env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert twin.view(twin.agent_selection) == before and twin.render() == str(before)
        twin.action_of(before.legal_moves[0])


def test_a_game_without_end_is_cut_short(monkeypatch):
    monkeypatch.setattr(pettingzoo, "MOST_DECISIONS", 1)
    monkeypatch.setattr(stepping, "MOST_DECISIONS", 1)
    env = pettingzoo.env("eca")
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmax())
    assert env.last()[1:4] == (0, False, True)
    (state,) = decisions(openspiel.load_game("eca"), random.Random(1))
    assert state.is_terminal() and state.returns() == [0, 0]


def test_a_chance_node_has_the_odds_of_the_deck_list():
    state = openspiel.load_game("buddyfight").new_initial_state()
    gc.collect()  # the state alone keeps its game
    while state.action_to_string(state.chance_outcomes()[0][0]).startswith("roll"):
        state.apply_action(state.chance_outcomes()[0][0])
    deck = Counter(deckfish.new_game("buddyfight")._origin[1][0].cards)
    for _ in range(2):
        odds = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}
        assert odds == pytest.approx({f"deal {card.name}": count / deck.total() for card, count in (+deck).items()})
        drawn = min(+deck)
        state.apply_action(state.string_to_action(f"deal {drawn.name}"))
        deck[drawn] -= 1
    with pytest.raises(deckfish.DeckfishError, match="not legal"):
        state.apply_action(state.get_game().max_chance_outcomes() - 1)


@every_format
def test_a_resampled_state_differs_only_in_what_the_seat_cannot_know(game, decks):
    rng, differences = random.Random(2), 0
    for state in islice(decisions(openspiel.load_game(game, decks), rng), 0, 90, 9):
        for seat in range(state.num_players()):
            twin = state.resample_from_infostate(seat, rng.random)
            assert twin.information_state_string(seat) == state.information_state_string(seat)
            assert twin.observation_tensor(seat) == state.observation_tensor(seat)
            if seat == state.current_player():
                assert twin.legal_actions() == state.legal_actions()
            other = int(not seat)
            differences += twin.observation_string(other) != state.observation_string(other)
            assert twin.information_state_string(other) == twin.observation_string(other)  # no memory came along
    assert differences > 5


def test_an_information_state_recalls_the_own_moves_and_not_a_secret_one():
    states = islice(decisions(openspiel.load_game("eca"), random.Random(1)), 40)
    state = next(each for each in states if "commit" in each.action_to_string(each.legal_actions()[0]))
    seat = state.current_player()
    children = {state.action_to_string(action): state.child(action) for action in state.legal_actions()}
    assert len({child.information_state_string(1 - seat) for child in children.values()}) == 1 < len(children)
    assert all(child.information_state_string(seat).split("\n")[-2].endswith(move) for move, child in children.items())


def test_a_game_with_the_user_s_files_and_options_loads_from_its_name(tmp_path):
    deck = shutil.copy(rules_of("fantasy").data / "decks" / "red-green.txt", tmp_path / "a,b (c)=d;e+f.txt")
    game = openspiel.load_game("fantasy", [deck, "white-blue", "black-red"], catch_chance="1/2", tie_kills=True)
    state = next(islice(decisions(game, random.Random(1)), 30, None))
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        loaded = twin.deserialize_state(state.serialize())
        assert loaded.view(0) == state.view(0) and str(loaded) == str(state)
    assert state.view(0)._document["options"]["catch_chance"] == "1/2" and game.num_players() == 3


def test_relay_teams_and_states_survive_pickling():
    game = openspiel.load_game("relay", [["kagero", "neo-nectar", "link-joker"], "angel-feather"])
    state = next(islice(decisions(game, random.Random(1)), 30, None))
    assert pickle.loads(pickle.dumps(state)).information_state_string(0) == state.information_state_string(0)
    assert '["Kagero", "Neo Nectar", "Link Joker"]' in state.observation_string(0)


def test_openspiel_s_search_and_ours_both_find_a_legal_action():
    game = openspiel.load_game("buddyfight")
    state, rng = next(decisions(game, random.Random(1))), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.4, 10, random_state=rng)
    assert bot.step(state) in state.legal_actions()
    move = deckfish.Bot(1, seed=1).choose(state.view(state.current_player()))
    assert state.action_to_string(state.action_of(move)) == move


@pytest.mark.parametrize("load", [pettingzoo.env, openspiel.load_game])
def test_bad_arguments_get_a_message(load):
    for arguments, options in [(("chess",), {}), (("connect4",), {}), (("eca", ["none"]), {}), (("eca",), {"x": 1})]:
        with pytest.raises(deckfish.DeckfishError):
            load(*arguments, **options)


@pytest.mark.parametrize(("module", "extra"), [("pettingzoo", "pettingzoo"), ("pyspiel", "openspiel")])
def test_a_missing_extra_is_named(module, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, f"deckfish.adapters.{extra}")
    with pytest.raises(ImportError, match=rf'pip install "\.\[{extra}\]"'):
        importlib.import_module(f"deckfish.adapters.{extra}")
