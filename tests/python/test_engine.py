"""The engine's requests: JSON lines, searches, bad input and limits."""

import contextlib
import gc
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import deckfish
from deckfish.cards.cardfile import CardFile
from deckfish.protocol import thinking
from deckfish.protocol.limits import MAX_REQUEST_BYTES, Limits
from deckfish.protocol.requests import ACTIONS, field_schemas
from tests.helpers import ROOT, position_of
from tests.python.clients import COMMAND, ENDLESS, PATIENCE, Local, Piped, checked, opening
from tests.python.crowd import CLIENTS, crowd_engine, with_new_cards

POSITION = opening("buddyfight")
MANUAL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")


@pytest.fixture
def client():
    with contextlib.closing(Local(searches=1, queue=3)) as client:
        yield client
        assert client.engine.wait(PATIENCE)
        assert client.unread() == []


@pytest.mark.parametrize("game", deckfish.games())
def test_a_position_gets_the_library_s_answers(client, game):
    document = opening(game)
    position = position_of(document)
    expected = deckfish.analyze(position, iterations=60, threads=1, seed=3).to_dict()
    reply = client.ask("analyze", position=document, iterations=60, seed=3)
    legal = {each["move"]: each for each in client.ask("legal_moves", position=document)["moves"]}
    assert tuple(legal) == position.legal_moves
    assert reply["moves"] == [each | legal[each["move"]] for each in expected["moves"]]
    for level in (1, "greedy"):
        chosen = deckfish.Bot(level, seed=4).choose(position)
        assert client.ask("bot_move", position=document, level=level, seed=4) == legal[chosen]
    solution = client.ask("solve", position=document, time=0.02)
    assert solution["parts"] == legal[solution["best"]]["parts"]


def test_a_search_streams_and_gives_its_best_when_stopped(client):
    search = client.start("analyze", position=POSITION, threads=2, **ENDLESS)
    partial = checked("analyze", client.next(search))
    assert partial["isDuringSearch"]
    assert client.ask("query_version")["version"] == deckfish.__version__  # it does not wait for the search
    assert client.ask("terminate", terminateId=search) == {"terminateId": search}
    final = client.final(search)
    assert final["iterations"] >= partial["iterations"] > 0
    assert client.ask("terminate", terminateId=search)["field"] == "terminateId"


@pytest.mark.parametrize(("action", "fields"), [("solve", {}), ("analyze", {}), ("bot_move", {"level": 8})])
def test_every_kind_of_search_stops(client, monkeypatch, action, fields):
    monkeypatch.setitem(thinking.LEVELS, 8, thinking.LEVELS[8]._replace(iterations=10**8))
    position = deckfish.load_position(ROOT / "examples" / "vanguard-midgame.yaml")._saved()
    search = client.start(action, position=position, **fields or {"time": 3600})
    client.engine.wait(0.2)  # let it get under way
    client.ask("terminate", terminateId=search)
    assert "error" not in checked(action, client.final(search))


def test_the_queue_is_limited_and_a_waiting_search_can_be_stopped(client):
    running = client.start("analyze", position=POSITION, **ENDLESS)
    client.next(running)
    waiting = [client.start("analyze", position=POSITION, iterations=1) for _ in range(3)]
    while client.ask("query_version").get("code") == "busy":  # until all three have been read
        pass
    assert client.ask("analyze", position=POSITION)["code"] == "busy"
    assert client.ask("query_version", id=waiting[0])["field"] == "id"
    client.ask("terminate", terminateId=waiting[1])
    assert client.final(waiting[1])["noResults"]
    client.ask("terminate", terminateId=running)
    assert all(client.final(each)["best"] for each in (running, waiting[0], waiting[2]))


def test_iterations_cannot_outlast_the_time_limit():
    with contextlib.closing(Local(time=0.05)) as client:
        assert client.ask("analyze", position=POSITION, iterations=10**8, plain=True)["iterations"] < 10**8


def test_an_unknown_field_is_a_warning_and_the_request_runs(client):
    search = client.start("analyze", position=POSITION, iterations=1, thread=2)
    warning = client.next(search)
    assert warning["field"] == "thread" and 'Did you mean "threads"?' in warning["warning"]
    assert client.next(search)["iterations"] == 1


@pytest.mark.parametrize(
    ("line", "field", "words"),
    [
        (b"hello", None, "not JSON"),
        (b'{"id": "\xe9"}', None, "not UTF-8"),
        (b"[1]", None, "must be a JSON object"),
        (b"[" * 100_000, None, "nested deeper"),
        (b" " * MAX_REQUEST_BYTES + b"{}", None, "over the limit"),
        (b"{}", "id", 'needs an "id"'),
        (b'{"id": true}', "id", "must be text"),
        (b'{"id": NaN}', "id", "must be text"),
        (b'{"id": "%s"}' % (b"x" * 201), "id", "over the limit"),
        (b'{"id": 1}', "position", "either"),
        (b'{"id": 1, "position": {}, "secret": "s"}', "position", "either"),
        (b'{"id": 1, "action": "analyse"}', "action", 'Did you mean "analyze"'),
        (b'{"id": 1, "action": ["view"]}', "action", "must be text"),
        (b'{"id": 1, "action": "play", "secret": "s"}', "move", "needs"),
        (b'{"id": 1, "action": "view", "secret": "\\ud800"}', "secret", "no open game"),
        (b'{"id": 1, "time": 1, "time": 2}', "time", "twice"),
        (b'{"id": 1, "time": 1e999}', "time", "too large"),
        (b'{"id": 1, "seed": %s}' % (b"9" * 5000), "seed", "too large"),
        (b'{"id": 1, "time": 3601}', "time", "limit of 3,600"),
        (b'{"id": 1, "time": 0}', "time", "above 0"),
        (b'{"id": 1, "iterations": true}', "iterations", "whole number"),
        (b'{"id": 1, "iterations": 1e9}', "iterations", "limit"),
        (b'{"id": 1, "threads": 3}', "threads", "limit of 2"),
        (b'{"id": 1, "memory": 257}', "memory", "limit of 256"),
        (b'{"id": 1, "position": "game.yaml"}', "position", "an object"),
        (b'{"id": 1, "position": {"turn": [1, NaN]}}', "position.turn[1]", "not a number"),
        (b'{"id": 1, "position": {"%s": 1}}' % (b"k" * 1001), "position", "over the limit"),
        (b'{"id": 1, "cards": [%s0]}' % (b"0," * 50_000), "cards", "50,000 values"),
        (b'{"id": 1, "cards": %s}' % (b"[" * 41 + b"]" * 41), "cards" + "[0]" * 40, "nested deeper"),
        (b'{"id": 1, "action": "bot_move", "level": true}', "level", "one of"),
        (b'{"id": 1, "action": "new_game", "game": "eca", "bots": [null, 9]}', "bots[1]", "one of"),
        (b'{"id": 1, "action": "new_game", "game": "eca", "bots": [1, 1]}', "bots", "null"),
        (b'{"id": 1, "action": "new_game", "game": "eca", "options": {"x": 1}}', "options.x", "unknown key"),
        (b'{"id": 1, "action": "new_game", "game": "eca", "decks": ["ember-lancers"]}', "decks", "takes 2"),
        (b'{"id": 1, "action": "new_game", "game": "relay", "decks": [["a"], ["b"]]}', "decks[0]", "3 decks"),
        (b'{"id": 1, "action": "new_game", "game": "go"}', "game", "unknown game"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_line_gets_an_error_that_names_its_field(client, line, field, words):
    client.write(line)
    reply = checked("", client.next(1 if b'"id": 1' in line else None))
    assert reply.get("field") == field and words in reply["error"]


def test_an_error_inside_a_position_names_its_place(client):
    position = with_new_cards(1)
    position["players"]["me"]["hand"] = ["Imp 1 a", "Nobody"]
    assert client.ask("analyze", position=position)["field"] == "position.players.me.hand[1]"


def test_a_fault_costs_one_request(client, monkeypatch, capsys):
    monkeypatch.setattr(thinking, "solve", lambda *_: 1 / 0)
    assert client.ask("solve", position=POSITION)["code"] == "internal"
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert client.ask("analyze", position=POSITION, iterations=1)["best"]


def test_a_request_s_cards_are_not_kept(client):
    def card_files():
        gc.collect()
        return sum(isinstance(each, CardFile) for each in gc.get_objects())

    client.ask("legal_moves", position=with_new_cards(0))
    before = card_files()
    for number in range(1, 6):
        assert client.ask("legal_moves", position=with_new_cards(number))["moves"]
    assert card_files() <= before


def test_lines_of_any_kind_are_answered_before_the_engine_exits():
    search = json.dumps({"id": "search", "position": POSITION, "iterations": 200}).encode()
    lines = [
        b"\xef\xbb\xbf" + search + b"\r",
        b"",
        b"x" * 3 * MAX_REQUEST_BYTES,
        b"\xff",
        b'{"id": 2, "action": "query_version"}',
    ]
    done = subprocess.run([*COMMAND, "engine"], input=b"\n".join(lines), capture_output=True, check=True)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert sorted(str(each.get("code") or each["id"]) for each in replies) == ["2", "invalid", "search", "too_large"]
    assert done.stderr == b""


def test_the_engine_stops_searching_when_its_client_has_gone():
    with subprocess.Popen([*COMMAND, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            process.stdin.write(json.dumps({"id": 1, "position": POSITION, "time": 3600}).encode())
            process.stdin.close()
            process.stdout.close()
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()


def test_a_crowd_gets_one_answer_to_each_request():
    with contextlib.closing(Piped()) as piped:
        crowd_engine(piped, range(CLIENTS))
    assert piped.unread() == []


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_javascript_client_plays_a_game():
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = ["node", ROOT / "examples" / "client.mjs"]
    done = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True, text=True, check=True)
    assert "\nwe: " in done.stdout and "\nbot: " in done.stdout
    assert sum(map(float, done.stdout.rpartition("scores:")[2].split())) == 1


def test_the_manual_s_requests_work_and_its_replies_have_the_right_shape():
    with contextlib.closing(Local()) as client:
        actions, secret = {}, ""
        for block in re.findall("^```json\n(.*?)^```", MANUAL, re.S | re.M):
            message = json.loads(block)
            if "action" not in message:
                checked(actions[message["id"]], message)
                continue
            actions[message["id"]] = message["action"]
            reply = client.ask(**message | ({"secret": secret} if "secret" in message else {}))
            assert "error" not in reply
            secret = reply.get("secrets", [secret])[0]
    assert len(actions) > 3
    assert [name for name in (*ACTIONS, *field_schemas(Limits())) if f"`{name}`" not in MANUAL] == []
