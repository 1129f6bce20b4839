"""The HTTP server, on a loopback port."""

import contextlib
import json
import sys
import threading

import pytest
from click.testing import CliRunner

from deckfish.cli import main
from deckfish.protocol import web as transport
from deckfish.protocol.access import Access, is_loopback
from deckfish.protocol.engine import Engine
from deckfish.protocol.limits import MAX_REQUEST_BYTES, Limits
from deckfish.protocol.requests import ACTIONS
from tests.python.clients import ENDLESS, PATIENCE, Web, checked, opening, serving
from tests.python.crowd import CLIENTS, crowd_server

POSITION = opening("buddyfight")
FRONT_END = "http://localhost:3000"
TOKEN = "a-token-for-the-tests"


@contextlib.contextmanager
def running(access):
    with (
        contextlib.closing(Engine(Limits(time=3600, searches=1))) as engine,
        transport.listen("127.0.0.1", 0) as listener,
    ):
        server = transport.Server(engine, access)
        thread = threading.Thread(target=server.run, args=([listener],))
        web = Web(listener.getsockname()[1])
        web.engine, web.server = engine, server
        thread.start()
        try:
            yield web
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def web():
    with running(Access.checked("127.0.0.1", None, (FRONT_END + "/",))) as web:
        yield web


def test_a_search_streams_and_only_its_own_client_can_stop_it(web):
    mine, stop = {"Deckfish-Client": "mine"}, {"terminateId": 1}
    with web.open("/v1/analyze", {"id": 1, "position": POSITION, **ENDLESS}, mine) as connection:
        response = connection.getresponse()
        assert response.headers["Content-Type"] == "application/x-ndjson"
        assert checked("analyze", json.loads(response.readline()))["isDuringSearch"]
        assert web.send("/v1/query_version", {"id": 1}, mine)[0].status == 409
        for headers, status in (({}, 404), ({"Deckfish-Client": "other"}, 404), (mine, 200)):
            assert web.send("/v1/terminate", stop, headers)[0].status == status
        rest = [json.loads(line)["isDuringSearch"] for line in response]
    assert rest == [True] * (len(rest) - 1) + [False]


def test_a_client_that_disconnects_stops_its_search(web):
    with web.open("/v1/analyze", {"position": POSITION, **ENDLESS}) as streaming, streaming.getresponse() as response:
        response.readline()
        with web.open("/v1/analyze", {"position": POSITION, "time": 3600}):  # this one waits in the queue
            assert not web.engine.wait(0.1)
    assert web.engine.wait(PATIENCE)
    with web.open("/v1/analyze", {"position": POSITION, "time": 3600}):
        while web.engine.wait(0):
            pass
    assert web.engine.wait(PATIENCE)


def test_a_search_gets_its_final_reply_when_the_server_shuts_down():
    with running(Access()) as web, web.open("/v1/analyze", {"position": POSITION, **ENDLESS}) as connection:
        response = connection.getresponse()
        web.server.should_exit = True
        assert json.loads(response.readlines()[-1])["isDuringSearch"] is False


def test_warnings_come_with_the_reply(web):
    assert web.ask("query_version", colour="red")["warnings"][0]["field"] == "colour"


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "field"),
    [
        ("/v1/query_version", {}, {"Host": "other.example"}, 403, "Host"),
        ("/v1/query_version", {}, {"Host": "127.0.0.1.other.example:80"}, 403, "Host"),
        ("/v1/query_version", {}, {"Origin": "https://other.example"}, 403, "Origin"),
        ("/v1/query_version", {}, {"Origin": "http://localhost:3001"}, 403, "Origin"),
        ("/v1/query_version", {}, {"Origin": "null"}, 403, "Origin"),
        ("/v1/query_version", {}, {"Content-Type": "text/plain"}, 415, "Content-Type"),
        ("/v1/query_version", {"action": "close"}, {}, 400, "action"),
        ("/v1/query_version", b"", {"Content-Length": str(10**12)}, 413, None),
        ("/v1/query_version", [b" " * MAX_REQUEST_BYTES, b"{}"], {}, 413, None),
        ("/v1/query_version", b"{", {"Content-Length": "2"}, 408, None),
        ("/v1/analyze", b"", {}, 400, None),
        ("/v1/view", {"secret": "a guess"}, {}, 404, "secret"),
        ("/v1/nothing", {}, {}, 404, None),
        ("/openapi.json", {}, {}, 405, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals(web, monkeypatch, path, body, headers, status, field):
    monkeypatch.setattr(transport, "BODY_SECONDS", 0.05 if status == 408 else PATIENCE)
    response, data = web.send(path, body, headers)
    assert (response.status, checked("", json.loads(data)).get("field")) == (status, field)
    assert "Access-Control-Allow-Origin" not in response.headers


def test_an_allowed_origin_passes_a_browser_s_checks(web):
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type,deckfish-client"}
    for method, headers in (("OPTIONS", asking), ("POST", {"Host": "[::1]:8765"})):
        response, _ = web.send("/v1/query_version", {}, {"Origin": FRONT_END} | headers, method)
        assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (200, FRONT_END)


def test_a_token_is_required_once_it_is_set():
    with running(Access(TOKEN)) as web:
        for given, status in (("", 401), (f"Bearer {TOKEN}x", 401), ("Bearer \xe9", 401), (f"bearer {TOKEN}", 200)):
            assert web.send("/v1/query_version", {}, {"Authorization": given, "Host": "a.example"})[0].status == status


def test_any_address_but_loopback_needs_a_token():
    hosts = ["127.0.0.1", "::1", "LocalHost", "0.0.0.0", "::", "", "localhost.example"]
    assert [host for host in hosts if is_loopback(host)] == hosts[:3]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--host", "0.0.0.0"], "needs a token"),
        (["--token", ""], "at least 16"),
        (["--allow-origin", "*"], "not an origin"),
        (["--max-time", "nan"], "--max-time must be"),
    ],
)
def test_a_bad_option_is_refused_before_listening(monkeypatch, arguments, words):
    monkeypatch.setattr(transport, "listen", lambda *_: pytest.fail("it listened"))
    result = CliRunner().invoke(main, ["serve", *arguments], env={"DECKFISH_TOKEN": None})
    assert result.exit_code == 2 and words in result.stderr


def test_a_port_in_use_and_a_missing_extra_get_a_message(web, monkeypatch):
    assert "already in use" in CliRunner().invoke(main, ["serve", "--port", str(web.port)]).stderr
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert 'pip install ".[serve]"' in CliRunner().invoke(main, ["serve", "--port", "0"]).stderr


def test_the_description_has_every_action_and_this_server_s_limits(web):
    paths = json.loads(web.send("/openapi.json", method="GET")[1])["paths"]
    assert list(paths) == [f"/v1/{action}" for action in ACTIONS]
    fields = paths["/v1/solve"]["post"]["requestBody"]["content"]["application/json"]["schema"]["properties"]
    assert fields["time"]["anyOf"][0]["maximum"] == 3600


def test_a_crowd_gets_one_answer_to_each_request():
    with serving() as (_, web):
        crowd_server(web, range(CLIENTS))
