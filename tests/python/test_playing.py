"""`deckfish play`, and its account of a game."""

import json
import os
import pty
import random
import re
import select
import signal
import subprocess
import sys
from itertools import islice, pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner

import deckfish
from deckfish._native.referee import SECRET_MOVE
from deckfish.cli import main
from deckfish.coaching.account import Narrator
from deckfish.coaching.replay import actions_between, last_step, states_of
from deckfish.coaching.saving import RecordFile
from tests.helpers import random_game

every_game = pytest.mark.parametrize("game", deckfish.games())
QUICK = ("--level", "greedy", "--seed", "4")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(*arguments, script="", code=0):
    result = CliRunner().invoke(main, ["play", *arguments], input=script, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def moves_in(path):
    return [str(last_step(state).move) for state in states_of(deckfish.load_game(path))[1:]]


def set_up_of(state):
    return state._document()["decks"], state._document()["options"]


class Terminal:
    """`deckfish play` in a process of its own, on a pseudo-terminal."""

    def __init__(self, *arguments):
        self.end, theirs = pty.openpty()
        command = [sys.executable, "-m", "deckfish", "play", *arguments]
        self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        self.read()

    def read(self):
        """Up to the next prompt, or to the end."""
        output = b""
        while not output.endswith(b"\n> "):
            assert select.select([self.end], [], [], 60)[0], output
            try:
                chunk = os.read(self.end, 65536)
            except OSError:
                break
            if not chunk:
                break
            output = re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]|\r", b"", output + chunk)
        self.screen = output.decode()

    def type(self, line):
        os.write(self.end, f"{line}\n".encode())
        self.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.end)


@every_game
def test_a_game_on_a_terminal_is_killed_and_resumed_to_its_end(game):
    with Terminal(game, *QUICK, "--seat", "2", "--save", "game.json") as terminal:
        for _ in range(12):
            terminal.type(1)
        last_screen = terminal.screen.partition("\n")[2]
    assert terminal.process.returncode == -signal.SIGKILL
    half = moves_in("game.json")
    assert deckfish.load_game("game.json").to_move == 1
    with Terminal("--resume", "game.json") as terminal:
        assert terminal.screen.startswith("You are player 2, against level greedy.")
        assert terminal.screen.endswith(last_screen)
        while terminal.screen.endswith("\n> "):
            terminal.type(1)
        assert terminal.process.wait() == 0
    final = deckfish.load_game("game.json")
    assert final.is_over and moves_in("game.json")[: len(half)] == half
    assert {1: "You win.", 0: "You lose.", 0.5: "You share a draw."}[final.scores[1]] in terminal.screen
    assert [path.name for path in Path().iterdir()] == ["game.json"]


@pytest.mark.parametrize(("key", "code"), [("interrupt", 130), ("end of input", 0)])
def test_ctrl_c_and_ctrl_d_leave_a_saved_game(key, code):
    with Terminal("buddyfight", *QUICK) as terminal:
        terminal.type(1)
        if key == "interrupt":
            terminal.process.send_signal(signal.SIGINT)
        # Python's `input` can overlook a signal that comes along with its prompt, until the next key.
        os.write(terminal.end, b"\n" if key == "interrupt" else b"\x04")
        assert terminal.process.wait(60) == code
        terminal.read()
    assert terminal.screen.strip().endswith("Saved. Next: deckfish play --resume buddyfight-1.yaml")
    assert moves_in("buddyfight-1.yaml")


def test_a_break_and_an_undo_change_nothing_that_follows():
    arguments = ("buddyfight", "--level", "1", "--seed", "2")
    play(*arguments, "--save", "whole.json", script="1\n" * 12)
    play(*arguments, "--save", "broken.json", script="1\n" * 5 + "2\nundo\n1\n")
    play("--resume", "broken.json", script="undo\n" + "1\n" * 7)
    assert Path("broken.json").read_text() == Path("whole.json").read_text()
    assert json.loads(Path("whole.json").read_text())["play"] == {"level": 1, "seat": 1}


def test_moves_by_their_words():
    play("eca", *QUICK, script="LAY a card  on A1\nb2\nlay\nla c3\n")
    assert moves_in("eca-1.yaml") == [f"lay a card on {cell}" for cell in ("a1", "b2", "c3")]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("0", "there is no move 0. They go from 1 to 9."),
        ("lay", '"lay" could be: lay a card on a1; '),
        ("dance", 'unknown command or move "dance". Type a move\'s number, or help.'),
        ("\x1b[2J", 'unknown command or move "\\x1b[2J"'),
        ("9" * 5000, "unknown command or move"),
        (b"\xff\xfe", "unknown command or move"),
        ("undo", "there is no move of yours to take back."),
        ("card zzzz", 'unknown card "zzzz"'),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_bad_line_gets_one_message_and_the_game_goes_on(line, answer):
    result = play("eca", *QUICK, script=(line if isinstance(line, bytes) else line.encode()) + b"\n1\n")
    assert result.stderr.startswith(answer) and len(result.stderr.splitlines()) == 2
    assert "\x1b" not in result.output and len(moves_in("eca-1.yaml")) == 1


def test_help_hint_and_cards_play_no_move():
    shown = play("buddyfight", *QUICK, script="help\nhint\ncard\ncard dragon brea\nboard\nquit\n1\n").stdout
    opening, helped, hinted, listed, card, board, _ = shown.split("\n> ")
    state = deckfish.load_game("buddyfight-1.yaml")
    number, move = re.search(r"Win\n +(\d+)  (.+?)  ", hinted).groups()
    assert state.legal_moves[int(number) - 1] == move
    assert "take back your last move" in helped and "pay_gauge: 1" in card
    assert all(entry[2:] in listed for entry in state.view(0)._document["players"]["player 1"]["hand"])
    assert opening.endswith(board.removeprefix("board\n"))
    assert "you:" not in shown


def test_decks_players_and_options():
    play("fantasy", *QUICK, "--players", "4", "--seat", "4", "--deck", "white-blue", "--option", "tie_kills=yes")
    state = deckfish.load_game("fantasy-1.yaml")
    named = ["white-blue", *deckfish.decks("fantasy")[:3]]
    assert set_up_of(state) == set_up_of(deckfish.new_game("fantasy", named, tie_kills=True))
    assert state.to_move == 3
    team = deckfish.decks("relay")[2::-1]
    play("relay", *QUICK, *(word for deck in team for word in ("--deck", deck)))
    assert (
        set_up_of(deckfish.load_game("relay-1.yaml"))[0][:3] == set_up_of(deckfish.new_game("relay", [team] * 2))[0][:3]
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "name a game"),
        (("vangard",), 'Did you mean "vanguard"'),
        (("eca", "--level", "9"), "unknown level"),
        (("eca", "--seat", "3"), "--seat must be from 1 to 2"),
        (("fantasy", "--players", "5"), "takes 2 to 4 players"),
        (("eca", "--option", "seed=1"), '"seed"'),
        (("eca", "--save", "notes.txt"), "already exists"),
        (("eca", "--save", "-"), "must be an ordinary file"),
        (("eca", "--save", "missing/game.yaml"), "cannot be written"),
        (("--resume", "notes.txt"), "not a game record"),
        (("--resume", "gone.yaml"), "cannot be read"),
        (("--resume", "notes.txt", "--seed", "0"), "has its own decks"),
    ],
)
def test_bad_arguments_write_nothing(arguments, cause):
    Path("notes.txt").write_text("mine")
    assert cause in play(*arguments, code=2).stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"notes.txt": "mine"}


def test_the_record_never_replaces_another_file():
    Path("eca-1.yaml").write_text("mine")
    play("eca", *QUICK)
    assert Path("eca-1.yaml").read_text() == "mine" and deckfish.load_game("eca-2.yaml").game == "eca"
    file = RecordFile("eca-2.yaml")
    Path("eca-2.yaml").write_text("written meanwhile")
    file.write({"moves": []})
    assert (Path("eca-2.yaml").read_text(), file.path) == ("written meanwhile", "eca-2-1.yaml")


def test_a_record_from_a_sample_is_resumed_into_a_new_file():
    state = next(islice(random_game("buddyfight", 1), 30, None))
    state.view(state.to_move).sample(1).save("sample.yaml")
    original = Path("sample.yaml").read_text()
    play("--resume", "sample.yaml", "--save", "next.yaml", "--level", "random", script="1\n")
    assert Path("sample.yaml").read_text() == original and moves_in("next.yaml")
    assert "is a game of buddyfight" in play("eca", "--resume", "sample.yaml", code=2).stderr


def play_discreetly(state, seat, seed):
    """Play to `seat`'s next decision, mostly by moves that hide something. Return the account, the moves as `seat`
    saw them, and the choices as they were."""
    match, narrator, seen, true = state._match, Narrator(state, seat), [], []

    def liking(item):
        shown = match.referee.seen_move(state._record, item[1])
        rng = random.Random(f"{seed} {len(seen)} {shown}")
        idle = match.rules.layout.split_move(item[1])[0] == "pass"
        masked = shown not in (0, item[1]) and len(seen) < 4
        return rng.random() + masked * 2 + (idle or not shown) * 0.9, random.Random(f"{seed} {item[0]}").random()

    while not true or state.to_move not in (seat, None):
        before, state = state, state.copy()
        state.play(max(match.legal_moves(state._record).items(), key=liking)[0])
        narrator.follow(state)
        for record, move, _ in actions_between(before, state):
            mover, shown = match.referee.status(record)[0], match.referee.seen_move(record, move)
            seen += [(mover, match.move(move) if shown == move or mover == seat else shown)] * bool(shown)
            true.append((mover, match.move(move), set(match.legal_moves(record))))
    return narrator.take(), (seen, state.view(seat)), true


@every_game
def test_states_that_differ_only_in_hidden_cards_give_one_account(game):
    """Two deals of one position, played so that the viewer sees the same. ACCOUNT_GAMES=50 is a longer check."""
    telling = 0
    for seed in range(int(os.environ.get("ACCOUNT_GAMES", 1))):
        for step, state in enumerate(islice(random_game(game, seed), 0, 120, 2)):
            if state.is_over:
                break
            view = state.view(state.to_move)
            twins = [view.sample(2 * step), view.sample(2 * step + 1)]
            twins[1]._dealer = twins[0]._dealer
            first, second = (play_discreetly(twin, view.seat, step) for twin in twins)
            if first[1] == second[1]:
                assert first[0] == second[0], f"seed {seed}, step {step}"
                telling += first[2] != second[2]
    assert telling >= 3  # pairs in which the others had different choices, or made different ones


def accounts_of(game, seed, seat):
    """Each account of a random game, with the states that it covers."""
    *_, final = random_game(game, seed)
    states = states_of(final)
    narrator, first = Narrator(states[0], seat), 0
    for index, state in enumerate(states[1:], 1):
        narrator.follow(state)
        if state.to_move in (seat, None):
            yield [line.text for line in narrator.take()], states[first : index + 1]
            first = index


@every_game
def test_a_move_that_hides_its_card_is_told_without_it(game):
    hidden = 0
    for lines, states in accounts_of(game, 7, seat=0):
        match, open_moves, covered = states[0]._match, set(), set()
        for record, move, _ in (action for pair in pairwise(states) for action in actions_between(*pair)):
            mover, shown = match.referee.status(record)[0], match.referee.seen_move(record, move)
            if mover and shown != SECRET_MOVE:
                (open_moves if shown == move else covered).add(f"player {mover + 1}: {match.move(move)}")
        assert not (covered - open_moves) & set(lines)
        hidden += len(covered)
    assert hidden


def test_a_charge_names_its_cards_to_its_player_alone():
    own = others = 0
    for lines, (before, after, *_) in accounts_of("buddyfight", 3, seat=0):
        if before.to_move == 0 and last_step(after).move.startswith("charge "):
            own += 1
            assert lines[1] == f"you drew {after._match.names[last_step(after).outcomes[0]]}"
        for index in (index for index, line in enumerate(lines) if line.startswith("player 2: charge")):
            others += 1
            assert lines[index : index + 2] == ["player 2: charge a card", "player 2 drew a card"]
    assert own and others


def test_every_card_that_came_to_the_damage_zone_was_told():
    def damage(state):
        return {entry[2:] for side in state.view(0)._document["players"].values() for entry in side.get("damage", ())}

    story = ""
    for lines, states in accounts_of("vanguard", 1, seat=0):
        story += "\n".join([*lines, ""])
        names = map(re.escape, damage(states[-1]))
        assert all(re.search(f"damage check: .*{name}|{name}.* damage zone", story) for name in names)
    assert "player 2's drive check: " in story and "your drive check: " in story


@pytest.mark.parametrize(("game", "key"), [("buddyfight", "life"), ("fantasy", "life"), ("eca", "gauge")])
def test_the_changes_of_life_add_up(game, key):
    told = None
    for lines, states in accounts_of(game, 5, seat=1):
        told = states[0].view(1)._document["players"]["player 1"][key] if told is None else told
        for old, new in re.findall(rf"player 1's {key} \w+ from (-?\d+) to (-?\d+)", "\n".join(lines)):
            assert int(old) == told
            told = int(new)
        assert told == states[-1].view(1)._document["players"]["player 1"][key]


@every_game
def test_forced_moves_lead_to_the_next_state_whatever_the_dealer_would_have_drawn(game):
    states = states_of(next(islice(random_game(game, 2), 40, None)))
    for before, after in pairwise(states):
        stranger = before.copy()
        stranger._dealer = deckfish.new_game(game, seed=99)._dealer
        told = [
            [before._match.move(each.move) for each in actions_between(state, after)] for state in (before, stranger)
        ]
        assert told[0] == told[1]
