"""`deckfish matchup`, and playing on a cluster."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

import deckfish
from deckfish.arena import bout, cluster
from deckfish.cards.catalogue import Catalogue
from deckfish.cli import main
from deckfish.registry import card_games, rules_of
from tests.python.contests import PATIENCE, figures, lines_in, refusal, run, started, wait_until

QUICK = ("--bot", "greedy", "--seed", 1, "--workers", 1)
PAIR = ("matchup", "td01-dragon", "td02-danger")
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def bundled(game, name):
    return rules_of(game).card_data / "decks" / f"{name}.txt"


@pytest.fixture
def giant(tmp_path):
    """The arguments for a deck with three kinds of monster of the user's own, which win with one hit."""
    catalogue, text, cards = Catalogue(rules_of("buddyfight")), bundled("buddyfight", "td01-dragon").read_text(), []
    for number, old in enumerate(("Systemic Dagger Dragon", "Bear-Trap Fang Dragon", "Thousand Rapier Dragon")):
        numbers = {"size": 0, "power": 30_000, "defense": 30_000, "critical": 10}
        cards.append(catalogue.find(old).definition | {"name": f"Giant {'ABC'[number]}", **numbers})
        text = text.replace(old, cards[-1]["name"])
    (tmp_path / "cards.json").write_text(json.dumps({"game": "buddyfight", "cards": cards}))
    (tmp_path / "giant.txt").write_text(text)
    return tmp_path / "giant.txt", "--cards", tmp_path / "cards.json"


@pytest.mark.parametrize("game", card_games())
def test_the_game_is_told_from_the_decks(game, tmp_path):
    first, second = deckfish.decks(game)[:2]
    result = figures("matchup", shutil.copy(bundled(game, first), tmp_path / "mine.txt"), second, *QUICK, "--games", 2)
    assert (result["game"], {deck["deck"] for deck in result["decks"]}) == (game, {"mine", second})


def test_teams_play_relay():
    teams = "kagero+neo-nectar+link-joker", "link-joker+kagero+neo-nectar"
    assert figures("matchup", *teams, *QUICK, "--games", 2)["game"] == "relay"


def test_one_deck_meets_the_bundled_ones_and_the_best_comes_first(giant):
    result = figures("matchup", *giant, *QUICK, "--games", 40)
    assert [deck["games"] for deck in result["decks"]] == [160] * 5
    assert result["decks"][0]["deck"] == "giant" and result["decks"][0]["interval"][0] > 0.5
    cells = {(cell["deck"], cell["against"]): cell for cell in result["matchups"]}
    assert len(cells) == 20
    assert all(cell["wins"] == cells[other, deck]["losses"] for (deck, other), cell in cells.items())
    assert result["decks"][0]["wins"] == sum(cell["wins"] for (deck, _), cell in cells.items() if deck == "giant")


def test_two_copies_of_a_deck_are_even_and_named_by_their_paths(tmp_path):
    copy = shutil.copy(bundled("eca", "bastion-works"), tmp_path)
    result = figures("matchup", copy, "bastion-works", *QUICK, "--games", 20)
    assert {deck["deck"]: deck["score"] for deck in result["decks"]} == {copy: 0.5, "bastion-works": 0.5}


def test_a_deck_can_be_piped_in():
    text = bundled("buddyfight", "td02-danger").read_text()
    assert "<stdin>" in run("matchup", "-", "td01-dragon", *QUICK, "--games", 2, stdin=text).stdout


def test_the_heat_map_has_each_score_and_interval(tmp_path):
    odd = shutil.copy(bundled("buddyfight", "td02-danger"), tmp_path / "$\\bad{$ <b>\u7adc.txt")
    command = ["matchup", "td01-dragon", str(odd), *map(str, QUICK), "--games", "20"]
    text = run(*command, "--heat-map", tmp_path / "map.svg").stdout
    image = (tmp_path / "map.svg").read_text(encoding="utf-8")
    for cell in figures(*command)["matchups"]:
        score, span = f"{cell['score']:.0%}", "-".join(f"{100 * bound:.0f}" for bound in cell["interval"])
        assert f"{score} ({span})" in text and f"<!-- {score} -->" in image and f"<!-- {span} -->" in image
    assert "\x1b" not in text and "<b>" not in image
    assert "\x1b[48;5;" in CliRunner().invoke(main, command, color=True, env={"NO_COLOR": None}).stdout


def test_a_longer_run_adds_to_a_shorter_one(tmp_path):
    command, path = (*PAIR, "td07-magic", *QUICK), tmp_path / "results.jsonl"
    run(*command, "--games", 4, "--results", path)
    assert figures(*command, "--games", 10, "--results", path) == figures(*command, "--games", 10)
    assert lines_in(path) == 1 + 3 * 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("td01-dragon kagero", "different games"),
        ("td01-dragn kagero", 'Did you mean "td01-dragon"?'),
        ("kagero kagero", "given twice"),
        ("-", "--game"),
        ("kagero --heat-map map.doc", ".png"),
        ("kagero --heat-map nowhere/map.png", "no folder"),
        ("kagero " * 25, "limit of 24"),
    ],
)
def test_bad_input_gets_one_message(arguments, message):
    assert message in refusal("matchup", *arguments.split())


@pytest.mark.parametrize(
    ("module", "option", "extra"),
    [("matplotlib", "--heat-map=a.png", "charts"), ("distributed", "--scheduler=", "cluster")],
)
def test_a_missing_extra_is_named(module, option, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    assert f'pip install ".[{extra}]"' in refusal(*PAIR, option)


def test_a_scheduler_that_does_not_answer_gets_one_message(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        assert "no Dask scheduler answers" in refusal(*PAIR, "--scheduler", address)
        assert "not both" in refusal(*PAIR, "--scheduler", address, "--workers", 2)
    assert "no Dask scheduler answers" in refusal(*PAIR, "--scheduler", "")


def test_a_worker_of_another_version_refuses_to_play():
    with pytest.raises(deckfish.DeckfishError, match="one version everywhere"):
        bout.read_table('{"version": "0.0.1"}')


def test_a_cluster_gives_the_local_result_though_a_worker_is_killed(giant, tmp_path):
    command = ("matchup", *giant, "td02-danger", "--bot", "plain:iterations=2", "--games", 100, "--seed", 1)
    expected = figures(*command, "--workers", 1)
    found, results = tmp_path / "scheduler.json", tmp_path / "results.jsonl"
    logs = [tmp_path / f"worker-{number}.log" for number in range(2)]
    with contextlib.ExitStack() as stack:

        def dask(kind, *arguments, log=os.devnull):
            output = {"stdout": subprocess.DEVNULL, "stderr": stack.enter_context(open(log, "w"))}  # noqa: PTH123
            arguments = (f"distributed.cli.dask_{kind}", *LOOPBACK, "--scheduler-file", found, *arguments)
            return stack.enter_context(started(*arguments, cwd=tmp_path, **output))

        dask("scheduler", "--port", 0)
        workers = [dask("worker", "--no-nanny", "--nthreads", 1, log=log) for log in logs]
        wait_until(lambda: all("Registered to" in log.read_text() for log in logs))
        address = json.loads(found.read_text())["address"]
        client = stack.enter_context(
            started("deckfish", *command, "--scheduler", address, "--results", results, "--json")
        )
        wait_until(lambda: lines_in(results) > 1)
        for path in (giant[0], giant[2]):  # from here on, a worker that needed a file would fail
            path.unlink()
        workers[0].kill()
        assert lines_in(results) < 100
        output, errors = client.communicate(timeout=PATIENCE)
        assert (json.loads(output), errors) == (expected, "")
        # A test that stops early leaves games under way.
        test = ("arena", "eca", "greedy", "random", "--sprt", 0, 50, "--seed", 1)
        client = stack.enter_context(started("deckfish", *test, "--scheduler", address))
        assert client.communicate(timeout=PATIENCE) == (run(*test, "--workers", 1).stdout, "")
