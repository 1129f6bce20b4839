"""`deckfish review`."""

import json
import re
from html.parser import HTMLParser
from itertools import islice
from pathlib import Path

import pytest
from click.testing import CliRunner

import deckfish
from deckfish.cli import main
from deckfish.coaching.judging import Judgement, compare, judge
from deckfish.coaching.searches import Effort
from tests.helpers import ROOT, position_of, random_game

QUICK = ("--iterations", "48", "--seed", "1")
HOSTILE = '<img src=x onerror="alert(1)">'


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def review(*arguments, code=0):
    result = CliRunner().invoke(main, ["review", *arguments], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def reviewed(state, *arguments):
    state.save("game.json")
    return json.loads(review("game.json", "--json", *(arguments or QUICK)).stdout)


def connect4(moves):
    state = deckfish.new_game("connect4", seed=0)
    for move in moves:
        state.play(move)
    return state


def last_attack(name):
    """Whoever attacks first wins."""
    card = {"name": HOSTILE, "type": "monster", "world": "Generic", "size": 1, "power": 1000, "defense": 5000}
    side = {"life": 1, "left": HOSTILE, "unseen": {"Dragon Breath": 9}}
    document = {"game": "buddyfight", "turn": 9, "phase": "attack", "to_move": name, "cards": [card | {"critical": 1}]}
    return position_of(document | {"players": {name: side, "rival": side}})


@pytest.mark.parametrize("game", deckfish.games())
def test_an_unfinished_game_repeats_for_a_seed_on_any_threads(game):
    state = next(islice(random_game(game, 3), 14, None))
    result = reviewed(state, *QUICK, "--threads", "1")
    assert result == reviewed(state, *QUICK, "--threads", "3")
    assert (result["finished"], len(result["steps"])) == (False, 14)
    assert sum(player["decisions"] for player in result["players"]) == 14
    for seat, player in enumerate(result["players"]):
        assert player["score"] is None
        luck = [step["luck"][seat] for step in (result["deal"], *result["steps"])]
        assert player["luck"] == pytest.approx(sum(luck), abs=0.002)
    for step in result["steps"]:
        assert sum(step["chances"]) == pytest.approx(1, abs=0.001) and sum(step["luck"]) == pytest.approx(0, abs=0.001)


def test_a_game_with_no_move_yet():
    deckfish.new_game("fantasy", deckfish.decks("fantasy")[:4], seed=1).save("game.yaml")
    assert "0 decisions, unfinished" in review("game.yaml", *QUICK, "--html", "page.html").stdout
    assert Path("page.html").read_text().count("<polyline") == 4


def test_a_missed_win_and_a_missed_block_in_a_game_without_luck():
    # With three in column 1 the first player turns away, and then leaves the other's three in column 2 open.
    result = reviewed(connect4("12121272"), "--iterations", "600", "--seed", "1")
    step = result["steps"][6]
    assert (step["move"], step["best"], step["mark"], step["missed_win"]) == ("7", "1", "blunder", True)
    assert (result["steps"][5]["best"], result["steps"][5]["mark"]) == ("1", "blunder")
    assert [(each["score"], each["missed_wins"], each["luck"]) for each in result["players"]] == [(0, 1, 0), (1, 0, 0)]
    assert result["steps"][-1]["chances"] == [0, 1] and result["steps"][-1]["mark"] is None
    assert "blunder, missed a forced win" in review("game.json", *QUICK).stdout


def test_a_slower_forced_win_is_no_error():
    # Three in a row with both ends open wins a move later too.
    step = reviewed(connect4("3344557"), "--iterations", "600", "--seed", "1")["steps"][-1]
    assert (step["win"], step["loss"], step["mark"], step["missed_win"]) == (1, 0, None, False)


def test_noise_between_mirrored_moves_gets_no_mark():
    snapshot, misleading = connect4("44").view(0)._snapshot, 0
    for effort in (Effort(300, seed, 0) for seed in range(30)):
        ranking = effort.search(snapshot, 1).ranking()
        better, worse = (each for each in ranking if snapshot.match.move(each.move) in ("3", "5"))
        misleading += better.win - worse.win >= 0.05
        assert Judgement("", *compare(snapshot, better, worse, effort)).mark is None
    assert misleading > 5  # the one search alone would have marked these


@pytest.mark.parametrize(
    ("loss", "margin", "mark"),
    [(0.049, 0, None), (0.05, 0, "inaccuracy"), (0.1, 0.02, "mistake"), (0.15, 0.02, "blunder"), (0.16, 0.15, None)],
)
def test_marks(loss, margin, mark):
    assert Judgement("", 0.5, loss, margin).mark == mark


def test_a_move_of_a_mix_is_no_error():
    position = deckfish.load_position(ROOT / "examples" / "eca-guessing.yaml")
    analysis = deckfish.analyze(position, iterations=4000, threads=1, seed=1)
    mixed = [each.move for each in analysis.moves if (each.mix or 0) > 0.2]
    assert len(mixed) > 1
    assert [judge(position, move, Effort(4000, 2, 0))[::2][:2] for move in mixed] == [(move, 0) for move in mixed]


def test_a_decision_is_judged_alike_whatever_was_hidden():
    state = next(islice(random_game("buddyfight", 11), 40, None))
    view, verdicts = state.view(state.to_move), []
    for twin in (view.sample(1), view.sample(2)):
        twin.play(view.legal_moves[-1])
        step = reviewed(twin)["steps"][0]
        verdicts.append({key: step[key] for key in ("best", "win", "loss", "margin", "mark")})
    assert verdicts[0] == verdicts[1]


@pytest.mark.parametrize(("drawn", "luck"), [("Winner", 3 / 4), ("Dud", -1 / 4)])
def test_luck_is_the_value_after_a_draw_less_its_mean(drawn, luck):
    """The charge draws from four cards. One wins at once, and with any other the rival wins next turn."""
    monster = {"type": "monster", "world": "Generic", "size": 1, "power": 1000}
    cards = [
        {"name": "Winner", "critical": 2, "defense": 9000, **monster},
        {"name": "Dud", "critical": 0, "defense": 1000, **monster},
    ]
    players = {
        "me": {"life": 1, "unseen": {"Winner": 1, "Dud": 4}},
        "rival": {"life": 2, "left": "Winner", "right": "Winner", "unseen": {"Dud": 30}},
    }
    document = {"game": "buddyfight", "turn": 9, "phase": "start", "to_move": "me", "cards": cards, "players": players}
    position_of(document).sample(0).save("game.json")
    moves = [{"move": "begin start phase", "chance": ["Dud"]}, {"move": "charge Dud", "chance": [drawn]}]
    Path("game.json").write_text(json.dumps(json.loads(Path("game.json").read_text()) | {"moves": moves}))
    result = json.loads(review("game.json", "--json", "--seed", "1").stdout)
    step = result["steps"][1]
    assert step["luck"] == pytest.approx([luck, -luck], abs=0.05)
    assert (step["drawn"], step["loss"], result["players"][0]["decisions"]) == ([drawn], 0, 1)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.words = set(), [], ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.words += data


def test_the_page_stands_alone_and_keeps_names_as_text():
    state = last_attack("</title><script>").sample(1)
    state.play("end attack phase")
    state.save("<b>.yaml")
    assert "missed a forced win" in review("<b>.yaml", *QUICK, "--html", "page.html").stdout
    page = Page("page.html")
    assert {"svg", "polyline", "article"} <= page.tags and not page.tags & {"script", "img", "link", "iframe"}
    assert all(name in page.words for name in (HOSTILE, "</title><script>", "<b>.yaml"))
    links = {value for key, value in page.attributes if key in ("href", "src")}
    assert links == {f"#{value}" for key, value in page.attributes if key == "id"} == {"#step-1"}
    assert not re.search(r"url\(|@import|https?:", Path("page.html").read_text(encoding="utf-8"))
    review("<b>.yaml", *QUICK, "--html", "page.html")  # an earlier review may be replaced


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("game.yaml", "--html", "game.yaml"), "is not a review"),
        (("game.yaml", "--html", "missing/page.html"), "cannot be written"),
        (("game.yaml", "--html", "."), "cannot be written"),
        (("game.yaml", "--iterations", "0"), "iterations must be from 1"),
        ((str(ROOT / "examples" / "eca-guessing.yaml"),), "not a game record"),
    ],
)
def test_bad_input_is_refused_before_the_work(arguments, cause):
    connect4("44").save("game.yaml")
    result = review(*arguments, code=2)
    assert cause in result.stderr and "reviewing" not in result.stderr and not result.stdout
    assert deckfish.load_game("game.yaml").turn == 3


def test_progress_goes_to_standard_error():
    connect4("4455").save("game.yaml")
    assert review("game.yaml", *QUICK).stderr.endswith("reviewing: 100%\n")
