"""The engine as a referee: open games, moves in parts, hidden cards, and files that must stay unread."""

import contextlib
import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import deckfish
from deckfish.files.document import read_document
from deckfish.files.text import PATHS_ALLOWED, read_text
from deckfish.protocol import table
from deckfish.protocol.moves import describe_legal, describe_to_others
from deckfish.protocol.replies import COMPONENTS
from deckfish.registry import rules_of
from deckfish.state import _from_document
from tests.helpers import position_of, random_decks, random_game
from tests.python.clients import ENDLESS, Local, conform, opening
from tests.python.crowd import with_new_cards

every_game = pytest.mark.parametrize("game", deckfish.games())


def moves_of(record):
    return [each if isinstance(each, str) else each["move"] for each in record["moves"]]


@pytest.fixture
def client():
    with contextlib.closing(Local(searches=1, games=2)) as client:
        yield client


@every_game
def test_a_game_follows_the_library_s_and_each_seat_gets_only_its_view(client, game):
    rng = random.Random(1)
    decks = random_decks(game, rng)
    state = deckfish.new_game(game, decks, seed=5)
    secrets = client.ask("new_game", game=game, decks=decks, seed=5)["secrets"]
    for _ in range(12):
        move = rng.choice(state.legal_moves)
        for seat, secret in enumerate(secrets):
            view = client.ask("view", secret=secret)["view"]
            assert view["position"] == json.loads(json.dumps(state.view(seat)._saved()))
            assert [each["move"] for each in view["moves"]] == list(state.legal_moves) * (seat == state.to_move)
        outsider = secrets[state.to_move - 1]
        assert client.ask("legal_moves", secret=outsider) == {"moves": []}
        refusals = [client.ask("play", secret=outsider, move=words) for words in (move, move[:-1], "?")]
        refusals += [client.ask(action, secret=outsider) for action in ("analyze", "solve")]
        assert refusals == [client.ask("bot_move", secret=outsider, level=1)] * 5
        assert client.ask("record", secret=secrets[state.to_move])["code"] == "conflict"
        assert client.ask("play", secret=secrets[state.to_move], move="?")["field"] == "move"
        client.ask("play", secret=secrets[state.to_move], move=move)
        state.play(move)
    reply = client.ask("analyze", secret=secrets[state.to_move], iterations=20, seed=1)
    alone = client.ask("analyze", position=state.view(state.to_move)._saved(), iterations=20, seed=1)
    assert reply["moves"] == alone["moves"]


@every_game
def test_a_whole_game_against_a_bot_ends_in_a_record_that_replays(client, game):
    bot, secret = client.ask("new_game", game=game, bots=["greedy", None])["secrets"]
    assert bot is None
    view, log = client.ask("view", secret=secret)["view"], []
    while log.extend(view["log"]) or view["scores"] is None:
        assert view["to_move"] == 1
        view = client.ask("bot_move", secret=secret, level="greedy", since=len(log))["view"]
    assert log == client.ask("view", secret=secret)["view"]["log"]
    record = client.ask("record", secret=secret)["record"]
    assert list(_from_document(record).scores) == view["scores"]
    assert client.ask("close", secret=secret) == {"closed": True}
    assert client.ask("view", secret=secret)["code"] == "not_found"


@every_game
def test_parts_tell_the_legal_moves_apart_and_agree_with_the_words(game):
    for seed in range(6):
        for state in random_game(game, seed):
            legal = describe_legal(state._match, state._record)
            assert len({json.dumps(each["parts"], sort_keys=True) for each in legal.values()}) == len(legal)
            for words, each in legal.items():
                parts = each["parts"]
                conform(parts, COMPONENTS["Parts"])
                assert all(parts.get(key, "") in words for key in ("card", "target"))
                assert parts.get("to", "").replace("_", " ") in words


@pytest.mark.parametrize(
    ("game", "action", "expected"),
    [
        ("buddyfight", "charge", "charge a card"),
        ("vanguard", "mulligan", "put back a card"),
        ("relay", "mulligan", "put back a card"),
        ("fantasy", "hide", "summon a creature face down"),
        ("eca", "set", "set a card on {to}"),
        ("eca", "commit", None),
        ("eca", "lay", None),
    ],
)
def test_others_do_not_learn_a_hidden_move_s_card(game, action, expected):
    def hidden_moves():
        for seed in range(40):
            for state in random_game(game, seed):
                for code in state._match.legal_moves(state._record).values():
                    if state._match.rules.layout.split_move(code)[0] == action:
                        yield describe_to_others(state._match, state._record, code)

    seen = next(hidden_moves())
    assert (seen and seen["move"]) == (expected and expected.format(**seen["parts"]))
    assert not seen or set(seen["parts"]) <= {"action", "to"}


def test_a_log_hides_the_other_seat_s_charge_and_its_passes():
    progress, rng = table.Progress(deckfish.new_game("buddyfight", seed=2)), random.Random(2)
    while not progress.state.is_over:
        progress = progress.after(rng.choice(progress.state.legal_moves))
    own, seen = ({each["move"] for each in progress.view(seat, 0)["log"] if each["seat"] == 0} for seat in (0, 1))
    assert "pass" in own - seen
    assert {move for move in seen if move.startswith("charge")} == {"charge a card"}


def test_a_log_does_not_show_whether_a_move_was_forced():
    progress = table.Progress(deckfish.new_game("buddyfight", seed=2))
    while not progress.state.is_over:
        progress = progress.after(progress.state.legal_moves[0])  # it plays cards until none is left to play
    chosen = moves_of(progress.state._document())
    seen = [each["move"] for each in progress.view(1, 0)["log"]]
    assert seen.count("end main phase") == progress.state.turn > chosen.count("end main phase")


def test_a_seed_cannot_show_a_bot_s_cards(client):
    assert client.ask("new_game", game="eca", bots=[None, 1], seed=1)["field"] == "seed"


def test_a_stopped_move_changes_nothing_and_later_requests_wait_for_it(client):
    secret = client.ask("new_game", game="connect4", bots=[None, 1])["secrets"][0]
    before = client.ask("view", secret=secret)
    search = client.start("analyze", secret=secret, **ENDLESS)
    client.next(search)
    stopped = client.start("play", secret=secret, move="1")
    client.ask("query_version")
    client.ask("terminate", terminateId=stopped)
    assert client.final(stopped)["noResults"] and client.ask("view", secret=secret) == before
    played, viewed = client.start("play", secret=secret, move="2"), client.start("view", secret=secret)
    client.ask("terminate", terminateId=search)
    assert client.final(played)["view"] == client.final(viewed)["view"] != before["view"]


def test_many_threads_can_share_a_game():
    with contextlib.closing(Local(searches=4)) as client, ThreadPoolExecutor(8) as pool:
        secrets = client.ask("new_game", game="buddyfight", seed=1)["secrets"]
        replies = pool.map(lambda n: client.ask("bot_move", secret=secrets[n % 2], level="random", seed=n), range(80))
        played = [reply for reply in replies if reply.get("code") != "conflict"]
        record = client.engine._actions.tables.seat(secrets[0]).table.progress.state._document()
    assert len(played) > 5
    assert sorted(moves_of(record)) == sorted(reply["move"] for reply in played)


def test_open_games_are_limited_and_expire(client, monkeypatch):
    monkeypatch.setattr(table, "monotonic", lambda: now)
    now = 0
    kept, idle = (client.ask("new_game", game="eca")["secrets"][0] for _ in range(2))
    now = 3000
    assert client.ask("new_game", game="eca")["code"] == "busy"
    client.ask("view", secret=kept)
    now = 4000
    assert client.ask("view", secret=idle)["code"] == "not_found"
    assert "view" in client.ask("view", secret=kept) and "secrets" in client.ask("new_game", game="eca")


@every_game
def test_decks_can_be_given_inline(client, game):
    state, size = deckfish.new_game(game, seed=1), rules_of(game).decks_per_seat
    decks = state._document()["decks"]
    secrets = client.ask("new_game", game=game, decks=[decks[:size], decks[size:]], seed=1)["secrets"]
    assert position_of(client.ask("view", secret=secrets[0])["view"]["position"]) == state.view(0)


def test_a_position_can_give_its_deck_inline(client):
    deck = deckfish.new_game("buddyfight")._document()["decks"][0]
    deck["cards"]["Imp 1 a"] = 1
    position = with_new_cards(1)
    position["players"]["me"] = {"life": 5, "decklist": deck, "hand": ["Imp 1 a"]}
    moves = client.ask("legal_moves", position=position)["moves"]
    assert {"action": "call", "card": "Imp 1 a", "to": "left"} in [each["parts"] for each in moves]


@every_game
def test_no_named_file_is_read_and_no_error_tells_whether_it_exists(client, game, tmp_path, monkeypatch):
    rules = rules_of(game)
    monkeypatch.chdir(tmp_path)
    template = rules.data / "position.yaml"

    def replies(path):
        team = [path] * rules.decks_per_seat
        typed = read_document(template).plain()
        for side in typed["players"].values():
            side["decklist"] = team if len(team) > 1 else path
        return [
            client.ask("new_game", game=game, decks=[team, team]),
            client.ask("legal_moves", position=typed),
            client.ask("legal_moves", position=opening(game) | {"cards": path}),
            client.ask("new_game", game=game, cards=[path]),
        ]

    paths = ["mine.txt", str(tmp_path / "mine.txt"), "-"]
    missing = [replies(path) for path in paths]
    (tmp_path / "mine.txt").write_bytes(min((rules.card_data / "decks").iterdir()).read_bytes())
    assert [replies(path) for path in paths] == missing
    assert all("cannot name a file" in reply["error"] for each in missing for reply in each[:3])


def test_reading_is_blocked_where_files_are_opened(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    token = PATHS_ALLOWED.set(False)
    try:
        for path in (tmp_path / "mine.txt", "-", rules_of("eca").data / ".." / ".." / ".." / "README.md"):
            with pytest.raises(deckfish.DeckfishError, match="cannot name a file"):
                read_text(path)
    finally:
        PATHS_ALLOWED.reset(token)
