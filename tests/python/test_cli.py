"""The command line."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import deckfish
from deckfish import benchmark
from deckfish.cli import main
from deckfish.registry import card_games, rules_of
from tests.helpers import ROOT
from tests.search.staging import staged

EXAMPLE = str(ROOT / "examples" / "buddyfight-midgame.yaml")
EXAMPLE_TEXT = Path(EXAMPLE).read_text(encoding="utf-8")
QUICK = ("--iterations", "300", "--seed", "1", "--threads", "1")
COMMAND = [sys.executable, "-m", "deckfish"]


def run(*arguments, code=0, stdin=None):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], input=stdin, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def all_commands(group=main, path=()):
    yield path
    context = click.Context(group)
    for name in group.list_commands(context) if isinstance(group, click.Group) else []:
        yield from all_commands(group.get_command(context, name), (*path, name))


@pytest.mark.parametrize("path", list(all_commands()), ids=" ".join)
def test_every_help_has_an_example(path):
    assert f"Example:\n    {' '.join(('deckfish', *path))}" in run(*path, "--help").stdout


def test_version():
    assert run("--version").stdout == f"deckfish {deckfish.__version__}\n"


def test_analyze_prints_the_board_and_every_move_as_plain_text():
    output = run("analyze", EXAMPLE, *QUICK).stdout
    assert output.index("rival: life 7, gauge 2, deck 38") < output.index("Move") < output.index("Best: ")
    assert all(move in output for move in deckfish.load_position(EXAMPLE).legal_moves)
    assert "\x1b" not in output


def test_json_is_what_the_api_gives():
    printed = json.loads(run("analyze", EXAMPLE, *QUICK, "--json").stdout)
    analysis = deckfish.analyze(deckfish.load_position(EXAMPLE), iterations=300, seed=1, threads=1)
    assert printed | {"seconds": 0} == analysis.to_dict() | {"seconds": 0}
    assert {"game", "to_move", "best", "moves", "assumptions", "iterations", "steps", "seed", "threads"} < set(printed)
    assert {"move", "win", "visits", "proven", "line"} <= set(printed["moves"][0])
    assert (printed["to_move"], printed["best"]) == ("me", printed["moves"][0]["move"])


def test_hint_is_one_line_and_its_assumptions_go_to_standard_error():
    text = EXAMPLE_TEXT.replace("    decklist: td07-magic\n", "")
    result = run("hint", "-", *QUICK, stdin=text)
    assert result.stdout.count("\n") == 1
    assert result.stdout.startswith(deckfish.load_position(EXAMPLE).legal_moves)
    assert "rival plays td07-magic" in result.stderr


def test_solve_prints_the_chance_of_each_defence_and_its_json_is_what_the_api_gives():
    path = ROOT / "examples" / "buddyfight-defence.yaml"
    printed = json.loads(run("solve", path, "--json").stdout)
    assert printed | {"seconds": 0} == deckfish.solve(deckfish.load_position(path)).to_dict() | {"seconds": 0}
    assert {"low", "high", "exact", "best", "line", "seconds"} < set(printed)
    output = run("solve", path).stdout
    assert "Chance to win this turn: exactly 0%" in output
    assert re.search(r"cast Green Dragon Shield +exactly 100%", output)


def test_a_hint_says_that_a_forced_win_is_proven():
    document = staged({"hand": ["Study", "Mite"], "unseen": {"Zap": 5, "Imp": 5}}, {})._document
    assert run("hint", "-", *QUICK, stdin=json.dumps(document)).stdout.endswith(" (proven win)\n")


@pytest.mark.parametrize("game", deckfish.games())
def test_new_writes_a_position_that_gets_a_hint_and_never_overwrites(game, tmp_path):
    path = tmp_path / "new.yaml"
    run("new", game, path)
    assert path.read_text(encoding="utf-8") == run("new", game).stdout
    assert run("hint", path, *QUICK).stdout
    assert "already exists" in run("new", game, path, code=2).stderr


def test_cards_are_listed_and_shown_as_a_card_file(tmp_path):
    assert len(json.loads(run("cards", "list", "buddyfight", "--json").stdout)) == 64
    assert "size 2 monster, 5000/2/5000" in run("cards", "list").stdout
    shown = run("cards", "show", "buddyfight", "armorknight", "cerberus").stdout
    (tmp_path / "copy.yaml").write_text(shown.replace("Armorknight Cerberus", "Twin"))
    copied = json.loads(run("cards", "show", "buddyfight", "Twin", "--cards", tmp_path / "copy.yaml", "--json").stdout)
    assert copied == json.loads(run("cards", "show", "Armorknight Cerberus", "--json").stdout) | {"name": "Twin"}


@pytest.mark.parametrize("game", card_games())
def test_deck_check_tells_the_game_of_every_bundled_deck(game):
    for deck in deckfish.decks(game):
        verdict = json.loads(run("deck", "check", rules_of(game).data / "decks" / f"{deck}.txt", "--json").stdout)
        assert (verdict["game"], verdict["legal"]) == (game, True)
        assert deck in run("decks").stdout


def test_an_illegal_deck_exits_with_the_cause():
    deck = (
        (rules_of("buddyfight").data / "decks" / "td01-dragon.txt")
        .read_text()
        .replace("4 Dragon Breath", "6 dragon breath")
    )
    result = run("deck", "check", "-", "--json", stdin=deck, code=2)
    verdict = json.loads(result.stdout)
    assert (verdict["legal"], verdict["cards"]["Dragon Breath"]) == (False, 6)
    assert '<stdin>:13: 6 copies of "Dragon Breath"' in result.stderr


def test_bench_has_a_signature_that_repeats(monkeypatch):
    monkeypatch.setattr(benchmark, "PLAYOUTS", 160)
    monkeypatch.setattr(benchmark, "ITERATIONS", 100)
    first, second = (json.loads(run("bench", "--json").stdout)["games"] for _ in range(2))
    assert list(first) == deckfish.games()
    for game, figures in first.items():
        assert set(figures) == {"playout_steps_per_second", "steps_per_playout", "iterations_per_second", "signature"}
        assert figures["signature"] == second[game]["signature"]


def test_perft_starts_with_the_number_of_legal_moves():
    counts = json.loads(run("perft", EXAMPLE, "--depth", 2, "--json").stdout)["counts"]
    assert (len(counts), counts[0]) == (2, len(deckfish.load_position(EXAMPLE).legal_moves))
    assert (
        run("perft", "buddyfight", 1).stdout == f"depth 1: {len(deckfish.new_game('buddyfight', seed=1).legal_moves)}\n"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("analyze", "missing.yaml"), "missing.yaml: cannot be read"),
        (("analyze", EXAMPLE, "--time", "-1"), "time must be"),
        (("analyze", EXAMPLE, "--time", "1", "--iterations", "5"), "not both"),
        (("hint", EXAMPLE, "--threads", "0"), "threads must be"),
        (("solve", EXAMPLE, "--time", "0"), "time must be"),
        (("new", "chess"), 'unknown game "chess"'),
        (("cards", "show", "Dragon Breth"), 'Did you mean "Dragon Breath"'),
        (("deck", "check", EXAMPLE), "unknown card"),
        (("bench", "poker"), "unknown game"),
        (("perft", "buddyfight", "0"), "depth must be"),
    ],
)
def test_bad_input_gets_one_message_and_exit_code_2(arguments, message):
    result = run(*arguments, code=2)
    assert message in result.stderr
    assert not result.stdout


def test_a_hint_imports_no_heavy_library():
    code = "import sys; from deckfish.cli import main; main(standalone_mode=False); print(*sys.modules)"
    output = subprocess.run(
        [sys.executable, "-c", code, "hint", EXAMPLE, *QUICK], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "numba", "rich", "rapidfuzz", "fastcore", "search"} & set(output.stdout.split())


def test_on_a_terminal_the_table_updates_and_ctrl_c_gives_the_best_so_far(tmp_path):
    path = tmp_path / "markup.yaml"
    card = 'cards: [{name: "[red]Imp[/bold]", type: monster, size: 0, power: 1, critical: 1, defense: 1}]\n'
    path.write_text(
        EXAMPLE_TEXT.replace("decklist: td03-jackknife", "").replace("Dragon Flame", '"[red]Imp[/bold]"') + card
    )
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [*COMMAND, "analyze", str(path), "--time", "3600"],
        stdout=theirs,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "160", "LINES": "50"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    screen = b""
    try:
        while screen.count(b"Ctrl-C stops") < 2:
            screen += os.read(ours, 65536)
        process.send_signal(signal.SIGINT)
        while b"Best: " not in screen:
            screen += os.read(ours, 65536)
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
    assert b"call [red]Imp[/bold] to right" in screen
