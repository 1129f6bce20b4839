"""32 clients at once, a tenth of whose requests are malformed."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import deckfish
from tests.python.clients import opening

CLIENTS = 32
ROUND = 10  # requests, of which the last is malformed

# Each with the field that its error names.
MALFORMED = [
    (b'{"id": "ID", "position": ', None),
    (b'{"id": "ID", "position": "\xff"}', None),
    (b'{"id": "ID", "position": ' + b"[" * 5000, None),
    (b'{"id": "ID", "position": {}, "time": NaN}', "time"),
    (b'{"id": "ID", "position": {}, "iterations": "many"}', "iterations"),
    (b'{"id": "ID", "position": {"game": "chess"}}', "position.game"),
    (b'{"id": "ID", "secret": "a guess"}', "secret"),
]


def with_new_cards(number):
    """A position whose cards no other request has."""
    names = [f"Imp {number} {letter}" for letter in "abcdefgh"]
    monster = {"type": "monster", "size": 1, "power": 1000, "defense": 1000, "critical": 1, "note": "n" * 400}
    side = {"life": 5, "unseen": dict.fromkeys(names, 2)}
    return {
        "game": "buddyfight",
        "turn": 3,
        "phase": "main",
        "to_move": "me",
        "cards": [{"name": name, **monster} for name in names],
        "players": {"me": side | {"hand": names[:2]}, "rival": side},
    }


def run_crowd(client, send_malformed, rounds):
    """Check every answer of the numbered `rounds`. `send_malformed(data, request_id)` returns its reply."""
    openings = {game: opening(game) for game in deckfish.games()}

    def play_round(number):
        rng = random.Random(number)
        game = rng.choice(deckfish.games())
        secrets = client.ask("new_game", game=game, seed=number)["secrets"]
        secret = secrets[client.ask("view", secret=secrets[0])["view"]["to_move"]]
        move = rng.choice(client.ask("legal_moves", secret=secret)["moves"])["move"]
        assert client.ask("play", secret=secret, move=move)["view"]["log"][0]["move"] == move
        assert client.ask("close", secret=secret)["closed"]
        analysis = client.ask("analyze", position=openings[game], iterations=5, seed=number)
        assert (analysis["game"], analysis["seed"]) == (game, number)
        assert client.ask("solve", position=with_new_cards(f"s{number}"), time=0.01, memory=8)["high"] <= 1
        for action, fields in (("analyze", {"iterations": 5}), ("legal_moves", {})):
            moves = client.ask(action, position=with_new_cards(f"{action}{number}"), **fields)["moves"]
            assert f"call Imp {action}{number} a to left" in [each["move"] for each in moves]
        data, field = MALFORMED[number % len(MALFORMED)]
        reply = send_malformed(data.replace(b"ID", b"bad%d" % number), f"bad{number}" if field else None)
        assert reply["error"] and reply.get("field") == field

    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(play_round, rounds))


def crowd_engine(piped, rounds):
    def send_malformed(data, request_id):
        piped.write(data)
        return piped.final(request_id)

    run_crowd(piped, send_malformed, rounds)


def crowd_server(web, rounds):
    run_crowd(web, lambda data, _: json.loads(web.send("/v1/analyze", data)[1]), rounds)
