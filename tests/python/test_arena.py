"""`deckfish arena`."""

import json
import os
import pty
import random
import signal
from itertools import accumulate

import pytest

import deckfish
from deckfish.arena import bout
from deckfish.arena.bots import read_bot
from deckfish.arena.bout import Player
from deckfish.arena.duel import duel
from deckfish.arena.running import Venue
from deckfish.arena.statistics import Sprt, Tally, elo_of
from deckfish.position import Position
from deckfish.strategies import LEVELS, Strategy, choose
from tests.python.contests import PATIENCE, figures, lines_in, refusal, run, started, wait_until

RANDOM, GREEDY, HERE = Strategy("random"), Strategy("greedy"), Venue(workers=1)
QUICK = ("arena", "buddyfight", "greedy", "random", "--workers", 1)


def test_bots_are_read_as_people_write_them():
    assert read_bot("5") == LEVELS[5]
    assert read_bot("Greedy") == GREEDY
    assert read_bot("engine") == Strategy("engine", iterations=1000)
    assert read_bot("plain:iterations=2k") == Strategy("plain", iterations=2000)
    assert read_bot("engine: time=0.01, threads=2") == Strategy("engine", time=0.01, threads=2)


def test_a_tally_counts_games_and_pairs():
    tally = Tally().plus(1, 1).plus(1, 0).plus(0.5, 0.5).plus(0.5, 1)
    assert (tally.pairs, tally.wins, tally.draws, tally.losses) == ((0, 0, 2, 1, 1), 4, 3, 1)
    assert (tally.score, tally.opposite().score) == (5.5 / 8, 2.5 / 8)
    assert elo_of(10 / 11) == pytest.approx(400)


def test_the_interval_takes_the_pair_as_its_sample():
    # Pairs that are won or lost whole are 100 coins: 0.5 +/- 1.96 * sqrt(0.25 / 103.84), by Agresti and Coull.
    assert Tally((50, 0, 0, 0, 50)).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    low, high = Tally((0, 0, 100, 0, 0)).interval
    assert 0.48 < low < 0.485 and 0.515 < high < 0.52


def test_a_clean_sweep_has_an_interval():
    # Ten pairs out of ten happen one time in forty at a true score of 0.025 ** 0.1 = 0.69.
    assert Tally((0, 0, 0, 0, 10)).interval == pytest.approx((0.69, 1), abs=0.02)
    assert Tally((10, 0, 0, 0, 0)).interval == pytest.approx((0, 0.31), abs=0.02)


def simulated(rng, chance):
    """A tally after each pair, without end."""
    pairs = iter(lambda: (rng.random() < chance, rng.random() < chance), None)
    return accumulate(pairs, lambda tally, pair: tally.plus(*pair), initial=Tally())


@pytest.mark.parametrize("chance", [0.5, 0.8, 0.97])
def test_the_interval_holds_the_true_score_19_times_in_20(chance):
    rng = random.Random(1)
    intervals = [next(t for t in simulated(rng, chance) if t.games == 60).interval for _ in range(300)]
    assert sum(low <= chance <= high for low, high in intervals) >= 0.93 * 300


@pytest.mark.parametrize(("chance", "truth"), [(0.5, "H0"), (0.64, "H1")])  # 0.64 is 100 Elo
def test_the_sequential_test_errs_one_time_in_20(chance, truth):
    rng = random.Random(1)
    verdicts = [next(filter(None, map(Sprt(0, 100).verdict, simulated(rng, chance)))) for _ in range(200)]
    assert verdicts.count(truth) >= 0.92 * 200


@pytest.mark.parametrize("game", deckfish.games())
def test_a_bot_against_itself_splits_every_pair(game):
    decks = deckfish.decks(game)[:2]
    assert duel(game, RANDOM, RANDOM, games=8, seed=1, decks=decks, venue=HERE).tally.pairs == (0, 0, 4, 0, 0)


def test_the_bots_change_seats_on_one_deal_and_see_only_their_own_cards():
    seen = {"first": [], "second": []}

    def spy(name, sees_all):
        def note(strategy, snapshot, rng):
            seen[name].append(snapshot)
            return choose(RANDOM, snapshot, rng)

        return Player(RANDOM, note, sees_all)

    duel("buddyfight", spy("first", False), spy("second", True), games=2, seed=1, venue=HERE)
    assert [seen[name][0].viewer for name in seen] == [0, 1]
    for seat in (0, 1):
        fair, cheat = ([each for each in snapshots if each.viewer == seat] for snapshots in seen.values())
        assert [each.record for each in fair] == [each.match.referee.conceal(each.record, seat) for each in cheat]
        assert "unknown" in str(Position(fair[0])) and fair[0].record != cheat[0].record


def test_a_game_without_end_is_drawn(monkeypatch):
    monkeypatch.setattr(bout, "MOST_DECISIONS", 3)
    assert duel("eca", GREEDY, RANDOM, games=2, venue=HERE).tally.draws == 2


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    command = ("arena", "fantasy", "plain:iterations=3", "random", "--games", 40, "--sprt", 0, 200)
    alone = figures(*command, "--seed", 1, "--workers", 1)
    with started("deckfish", *command, "--seed", 1, "--workers", 3, "--json") as process:
        assert json.loads(process.communicate(timeout=PATIENCE)[0]) == alone
    assert figures(*command, "--seed", 2, "--workers", 1) | {"seed": 1} != alone


def test_the_report_gives_the_score_and_elo():
    result = figures(*QUICK, "--games", 200, "--seed", 1)
    assert result["wins"] + result["draws"] + result["losses"] == result["games"] == 200
    assert 0.5 < result["interval"][0] < result["score"] < result["interval"][1]
    assert (result["sprt"], result["elo_biased"]) == (None, False)
    text = run(*QUICK, "--games", 200, "--seed", 1)
    assert f"{result['score']:.1%} of 200 games" in text.stdout and f"{result['elo']:+.0f}" in text.stdout
    assert text.stderr == ""


def test_a_stopped_test_says_that_its_elo_is_biased():
    result = figures("arena", "buddyfight", "random", "greedy", "--sprt", -10, 20, "--seed", 1, "--workers", 1)
    assert (result["sprt"]["accepted"], result["elo_biased"], result["elo_interval"][0]) == ("H0", True, None)
    assert result["games"] < 100
    text = run(*QUICK, "--sprt", 0, 20, "--seed", 1).stdout
    assert "H1 accepted" in text and "biases" in text


def test_options_and_relay_teams_reach_the_table():
    seen = []

    def note(strategy, snapshot, rng):
        seen.append(snapshot)
        return choose(RANDOM, snapshot, rng)

    decks = ["kagero+neo-nectar+link-joker", "angel-feather"]
    duel("relay", Player(RANDOM, note), RANDOM, games=2, decks=decks, options={"newcomer_starts": True}, venue=HERE)
    document = Position(seen[0])._document
    assert document["options"]["newcomer_starts"]
    assert document["players"]["player 1"]["clans"] == ["Kagero", "Neo Nectar", "Link Joker"]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_run_resumes_without_losing_a_game(how, tmp_path):
    path = tmp_path / "results.jsonl"
    command = ("arena", "eca", "random", "greedy", "--results", path)
    with started("deckfish", *command, "--games", 1_000_000, "--workers", 2) as process:
        wait_until(lambda: lines_in(path) > 20)
        assert "another run" in refusal(*command)
        (os.killpg if how == signal.SIGINT else os.kill)(process.pid, how)
        output, errors = process.communicate(timeout=PATIENCE)  # it returns once the workers have gone too
    if how == signal.SIGINT:
        assert (process.returncode, "Score" in output) == (130, True)
        assert errors == f"Interrupted. Run it again to resume from {path}.\n"
    before = path.read_bytes()
    games = 2 * (lines_in(path) // 2 + 20)
    resumed = figures(*command, "--games", games, "--workers", 1)
    assert path.read_bytes().startswith(before) and lines_in(path) == games + 1
    assert resumed == figures(*command[:4], "--games", games, "--seed", resumed["seed"], "--workers", 1)


def test_a_file_torn_anywhere_is_mended(tmp_path):
    path = tmp_path / "results.jsonl"
    command = (*QUICK, "--games", 4, "--seed", 1, "--results", path)
    expected, whole = figures(*command), path.read_bytes()
    for length in (0, 5, 60, whole.index(b"\n") + 1, len(whole) - 9, len(whole) - 1):
        path.write_bytes(whole[:length])
        assert (figures(*command), path.read_bytes()) == (expected, whole)


def test_a_file_of_anything_else_is_refused_and_kept(tmp_path):
    path = tmp_path / "results.jsonl"
    settings = ("--games", 2, "--results", path)
    run(*QUICK, *settings, "--seed", 1)
    whole = path.read_bytes()
    assert "(seed)" in refusal(*QUICK, *settings, "--seed", 2)
    assert "(bots)" in refusal("arena", "buddyfight", "random", "greedy", *settings)
    assert "(decks and options)" in refusal(*QUICK, *settings, "--option", "edition=2018")
    assert path.read_bytes() == whole
    for data, message in [
        (whole + b'{"game": 2, "score": 7}\n', ":4: this line is damaged"),
        (b"notes", "not a results"),
    ]:
        path.write_bytes(data)
        assert message in refusal(*QUICK, *settings)
        assert path.read_bytes() == data
    assert "cannot be used" in refusal(*QUICK, "--results", tmp_path)


def test_a_terminal_shows_progress():
    ours, theirs = pty.openpty()
    with started("deckfish", *QUICK, "--games", 10, stderr=theirs, env={**os.environ, "TERM": "xterm"}) as process:
        assert "Score" in process.communicate(timeout=PATIENCE)[0]
    assert b"10/10" in os.read(ours, 2**16)
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("eca gredy 1", 'Did you mean "greedy"?'),
        ("eca 9 1", "unknown bot"),
        ("eca 5:time=1 1", "only engine and plain"),
        ("eca engine:0.1 1", "NAME=VALUE"),
        ("eca engine:tme=1 1", 'Did you mean "time"?'),
        ("eca engine:time=nan 1", "seconds above 0"),
        ("eca engine:time=1s 1", "a number of seconds"),
        ("eca plain:iterations=0 1", "from 1 to"),
        ("eca 1 1 --games 3", "must be even"),
        ("eca 1 1 --games 0", "from 2 to"),
        ("eca 1 1 --workers 0", "from 1 to"),
        ("eca 1 1 --sprt 5 5", "a lower and a higher"),
        ("eca 1 1 --option start_gage=20", 'Did you mean "start_gauge"?'),
        ("eca 1 1 --decks nothing bastion-works", "unknown deck"),
        ("relay 1 1 --decks kagero+neo-nectar kagero", "3 decks joined by +"),
    ],
)
def test_bad_input_gets_one_message(arguments, message):
    assert message in refusal("arena", *arguments.split())
