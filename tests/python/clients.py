"""Clients of the engine, and a check of replies against their schemas."""

import contextlib
import http.client
import itertools
import json
import queue
import subprocess
import sys
import threading
from collections import defaultdict

import deckfish
from deckfish.protocol.engine import Engine
from deckfish.protocol.limits import Limits
from deckfish.protocol.messages import encode, is_final
from deckfish.protocol.replies import COMPONENTS, REPLIES

COMMAND = [sys.executable, "-m", "deckfish"]
PATIENCE = 60  # seconds; only a failing test waits so long
ENDLESS = {"time": 3600, "plain": True, "reportDuringSearchEvery": 0.01}
TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "object": dict, "array": list}


def opening(game):
    state = deckfish.new_game(game, seed=1)
    return state.view(state.to_move)._saved()


def conform(value, schema):
    """Stricter than JSON Schema: an object may not have a field that its schema leaves out."""
    if "$ref" in schema:
        return conform(value, COMPONENTS[schema["$ref"].rpartition("/")[2]])
    if "type" not in schema:
        assert value in schema.get("enum", [schema.get("const")])
        return None
    kinds = {
        TYPES.get(kind, type(None))
        for kind in ([schema["type"]] if isinstance(schema["type"], str) else schema["type"])
    }
    assert type(value) in kinds or (type(value) is int and float in kinds), (value, schema)
    if "properties" in schema:
        assert set(schema["required"]) <= set(value) <= set(schema["properties"])
        for key, item in value.items():
            conform(item, schema["properties"][key])
    for item in value if isinstance(value, list) else []:
        conform(item, schema["items"])
    return None


def checked(action, reply):
    conform(
        reply,
        COMPONENTS["Error" if "error" in reply else "NoResults"]
        if {"error", "noResults"} & set(reply)
        else REPLIES[action],
    )
    return reply


class Client:
    """Sorts replies by id. Any thread may use it."""

    def __init__(self):
        self.lock = threading.Lock()
        self.inboxes = defaultdict(queue.SimpleQueue)
        self.numbers = itertools.count()

    def inbox(self, request_id):
        with self.lock:
            return self.inboxes[request_id]

    def receive(self, line):
        reply = json.loads(line)
        self.inbox(reply.get("id")).put(reply)

    def start(self, action, **fields):
        request = {"id": f"r{next(self.numbers)}", "action": action} | fields
        self.write(json.dumps(request).encode())
        return request["id"]

    def next(self, request_id):
        return self.inbox(request_id).get(timeout=PATIENCE)

    def final(self, request_id):
        while not is_final(reply := self.next(request_id)):
            pass
        return reply

    def ask(self, action, **fields):
        reply = checked(action, self.final(self.start(action, **fields)))
        del reply["id"]
        return reply

    def unread(self):
        return [inbox.get() for inbox in self.inboxes.values() if not inbox.empty()]


class Local(Client):
    """An engine in this process."""

    def __init__(self, **limits):
        super().__init__()
        self.engine = Engine(Limits(**{"time": 3600, "searches": 2, "threads": 2} | limits))

    def write(self, data):
        self.engine.submit(data, lambda reply: self.receive(encode(reply)))

    def close(self):
        self.engine.close()


class Piped(Client):
    """`deckfish engine`."""

    def __init__(self, *arguments):
        super().__init__()
        self.process = subprocess.Popen([*COMMAND, "engine", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.writing = threading.Lock()
        self.reader = threading.Thread(target=lambda: [self.receive(line) for line in self.process.stdout])
        self.reader.start()

    def write(self, data):
        with self.writing:
            self.process.stdin.write(data + b"\n")
            self.process.stdin.flush()

    def close(self):
        with self.process:
            self.process.stdin.close()
            self.reader.join()
        assert self.process.returncode == 0


class Web:
    """A client of the server on a loopback port."""

    def __init__(self, port):
        self.port = port

    @contextlib.contextmanager
    def open(self, path, body=None, headers=None, method="POST"):
        """A connection whose request is sent. Leaving it hangs up."""
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            data = json.dumps(body).encode() if isinstance(body, dict) else body
            connection.request(method, path, data, {"Content-Type": "application/json"} | (headers or {}))
            yield connection

    def send(self, path, body=None, headers=None, method="POST"):
        """The response, and what it holds."""
        with self.open(path, body, headers, method) as connection, connection.getresponse() as response:
            return response, response.read()

    def ask(self, action, **fields):
        return checked(action, json.loads(self.send(f"/v1/{action}", fields)[1]))


@contextlib.contextmanager
def serving(*arguments):
    """`deckfish serve` on a free port: its process and a client."""
    with subprocess.Popen([*COMMAND, "serve", "--port", "0", *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            address, _, port = process.stdout.readline().rpartition(":")
            assert address == "http://127.0.0.1"
            yield process, Web(int(port))
        finally:
            process.terminate()
