"""`cards import`, and what every command then does with the cards."""

import csv
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import deckfish
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.imported import ImportedCards
from deckfish.cli import main
from deckfish.importing import drafting
from deckfish.registry import rules_of
from tests.helpers import ROOT

HEADINGS = ["card_no", "name", "type", "world", "size", "power", "critical", "defense", "ability_effect"]
DRAWS, ODD = "When this card enters the field, draw a card.", "Hum a tune until the moon sets."
GOLEM = ["XX01/0001EN", "Moss Golem", "Monster", "Magic World", 1, 3000, 2, 4000, DRAWS]
BARD = ["XX01/0002EN", "Bog Bard, Fenn", "Monster", "Magic World", 0, "2,000", 1, "1k", f"[Move]<br/>{ODD}"]
MAGIC = (rules_of("buddyfight").data / "decks" / "td07-magic.txt").read_text(encoding="utf-8")
DECK = MAGIC.replace("2 Oops!", "1 moss golem\nBog Bard, Fenn x1")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKFISH_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def run(*arguments, code=0, stdin=None):
    result = CliRunner().invoke(main, list(arguments), input=stdin, catch_exceptions=False)
    assert result.exit_code == code, result.stderr
    return result


def imported(*rows):
    with open("cards.csv", "w", encoding="utf-8", newline="") as file:  # noqa: PTH123
        csv.writer(file).writerows([HEADINGS, *rows])
    result = run("cards", "import", "buddyfight", "cards.csv", "--json")
    return json.loads(result.stdout), result.stderr


def changed(row, **cells):
    return [cells.get(heading, cell) for heading, cell in zip(HEADINGS, row, strict=True)]


def card(name):
    catalogue = Catalogue(rules_of("buddyfight"))
    return catalogue.find(catalogue.identify(name))


def file_of(name):
    return ImportedCards("buddyfight").path_of(name)


def test_each_distinct_card_is_complete_partial_or_rejected():
    counts, warnings = imported(GOLEM, BARD, changed(GOLEM, card_no="PR/0007"), changed(GOLEM, name="Fern", power="?!"))
    assert counts == {"cards": 3, "complete": 1, "partial": 1, "rejected": 1}
    assert 'cards.csv:5: "Fern" is rejected' in warnings
    assert (card("PR/007").name, card("PR/007").partial) == ("Moss Golem", [])
    bard = card("bog bard fenn")
    assert (bard.stats, bard.has("move"), bard.partial) == ((2000, 1, 1000), True, [ODD])


def test_several_cores_give_the_same_files_as_one(tmp_path, monkeypatch):
    rows = [changed(row, name=f"{row[1]} {number}") for number in range(3) for row in (GOLEM, BARD)]
    rows.append(changed(GOLEM, power="?!"))
    monkeypatch.setattr(drafting, "available_cores", lambda: 2)
    results = []
    for batch in (100, 2):
        monkeypatch.setattr(drafting, "BATCH", batch)
        monkeypatch.setenv("DECKFISH_HOME", str(tmp_path / str(batch)))
        counts, _ = imported(*rows)
        results.append((counts, {path.name: path.read_text() for path in ImportedCards("buddyfight").folder.iterdir()}))
    assert results[0] == results[1]
    assert results[0][0] == {"cards": 7, "complete": 3, "partial": 3, "rejected": 1}


def test_a_column_that_is_not_found_is_never_silently_empty(tmp_path):
    (tmp_path / "cards.csv").write_text("name,clan,grade,power,words\nPebble,Kagero,1,8000,It glows.\n")
    assert "no column holds the cards' text" in run("cards", "import", "vanguard", "cards.csv", code=2).stderr
    (tmp_path / "cards.csv").write_text("name,clan,grade,power,text,cover\nPebble,Kagero,1,8000,,5000\n")
    assert "no column holds shield" in run("cards", "import", "vanguard", "cards.csv").stderr


def test_swapped_numbers_are_reported():
    _, warnings = imported(changed(GOLEM, power=2, critical=3000))
    assert 'cards.csv:2: "Moss Golem"' in warnings
    assert "swapped" in warnings
    assert card("Moss Golem").stats == (3000, 2, 4000)


def test_two_commands_lead_from_a_database_and_a_pasted_list_to_a_hint():
    imported(GOLEM, BARD)
    result = run("analyze", "--deck", "-", "--iterations", "20", "--seed", "3", "--json", stdin=DECK)
    analysis = json.loads(result.stdout)
    assert f'"Bog Bard, Fenn" is played without: {ODD}' in analysis["assumptions"]
    assert 'warning: "Bog Bard, Fenn"' in result.stderr
    assert analysis["best"] in [move["move"] for move in analysis["moves"]]


def test_deck_check_says_how_to_finish_a_card_and_sees_it_finished():
    imported(GOLEM, BARD)
    said = run("deck", "check", "-", stdin=DECK).stdout
    assert all(words in said for words in (ODD, str(file_of(BARD[1])), "remove `partial`", "  Moss Golem\n"))
    verdict = json.loads(run("deck", "check", "-", "--json", stdin=DECK).stdout)
    assert (list(verdict["partial"]), "Moss Golem" in verdict["complete"]) == ([BARD[1]], True)
    text = file_of(BARD[1]).read_text(encoding="utf-8")
    file_of(BARD[1]).write_text(text[: text.index("  partial:")], encoding="utf-8")
    assert "are complete" in run("deck", "check", "-", stdin=DECK).stdout


@pytest.mark.parametrize(("old", "new"), [("4000", "4500"), ("- name", "# mine\n- name"), ("- name", "[ broken")])
def test_an_edited_card_is_never_overwritten_and_the_others_follow_the_database(old, new):
    imported(GOLEM, BARD)
    edited = file_of("Moss Golem").read_text(encoding="utf-8").replace(old, new)
    file_of("Moss Golem").write_text(edited, encoding="utf-8")
    file_of(BARD[1]).write_bytes(file_of(BARD[1]).read_bytes().replace(b"\n", b"\r\n"))  # saved, but not changed
    _, said = imported(changed(GOLEM, power=9000), changed(BARD, power=9000))
    assert file_of("Moss Golem").read_text(encoding="utf-8") == edited
    assert 'Kept as you edited them: "Moss Golem"\n' in said
    assert card(BARD[1]).stats[0] == 9000


def test_a_bundled_card_stays_as_it_is_until_its_imported_file_is_edited():
    bundled = card("Extreme Sword Dragon")
    imported(["TD01/0001", bundled.name, "Monster", "Dragon World", bundled.size, *bundled.stats, ""])
    assert card(bundled.name) is bundled
    path = file_of(bundled.name)
    path.write_text(
        path.read_text(encoding="utf-8").replace(f"power: {bundled.stats[0]}", "power: 1"), encoding="utf-8"
    )
    assert card(bundled.name).stats[0] == 1


@pytest.mark.parametrize("at_once", [True, False])
def test_two_cards_with_one_name_are_both_kept_and_share_the_limit_of_copies(at_once):
    other = changed(GOLEM, card_no="XX02/0009", ability_effect="[Penetrate]")
    for rows in [(GOLEM, other)] * 2 if at_once else [(GOLEM,), (other,), (other,)]:
        imported(*rows)
    assert [card(name).has("penetrate") for name in ("Moss Golem", "Moss Golem [XX02/009EN]")] == [False, True]
    text = MAGIC.replace("2 Oops!", "3 Moss Golem\n2 XX02/0009 Moss Golem")
    assert '5 copies of "Moss Golem"' in run("deck", "check", "-", stdin=text, code=2).stderr


def test_a_saved_game_opens_without_the_imported_cards(tmp_path, monkeypatch):
    imported(GOLEM, BARD)
    (tmp_path / "deck.txt").write_text(DECK, encoding="utf-8")
    state = deckfish.new_game("buddyfight", ["deck.txt", "td01-dragon"], seed=1)
    state.save("game.yaml")
    monkeypatch.setenv("DECKFISH_HOME", str(tmp_path / "elsewhere"))
    assert deckfish.load_game("game.yaml").view(0) == state.view(0)


def test_a_name_is_never_a_path_or_a_terminal_command(tmp_path):
    counts, said = imported(changed(GOLEM, name="../../Escape"), changed(GOLEM, name="Red \x1b[31m"))
    assert counts["cards"] == 2
    assert "\x1b" not in said
    assert {path.parent for path in tmp_path.rglob("*.yaml")} == {ImportedCards("buddyfight").folder}


def test_a_simulators_table_may_have_only_ids_and_names(tmp_path):
    names = [line[2:] for line in MAGIC.split("\n") if line[:1].isdigit() for _ in range(int(line[0]))]
    ids = {name: number for number, name in enumerate(["Magic World", *dict.fromkeys(names)], 1)}
    (tmp_path / "table.json").write_text(json.dumps([{"id": number, "name": name} for name, number in ids.items()]))
    export = json.dumps({"flag": 1, "buddy": [ids["Dance! Asmodai"]], "cardIds": [ids[name] for name in names]})
    run("deck", "check", "-", stdin=export, code=2)
    assert run("cards", "import", "buddyfight", "table.json", "--ids-only").stdout == f"Remembered {len(ids)} ids.\n"
    assert "50 cards; flag Magic World; buddy Dance! Asmodai" in run("deck", "check", "-", stdin=export).stdout


def test_a_game_without_printed_cards_and_a_folder_that_cannot_be_made_are_refused(tmp_path, monkeypatch):
    imported(GOLEM)
    assert "no printed cards" in run("cards", "import", "eca", "cards.csv", code=2).stderr
    monkeypatch.setenv("DECKFISH_HOME", str(tmp_path / "cards.csv"))
    assert "Set DECKFISH_HOME" in run("cards", "import", "buddyfight", "cards.csv", code=2).stderr


def test_a_hint_loads_no_grammar_and_no_card_that_it_does_not_use():
    imported(GOLEM)
    file_of("Moss Golem").write_text("[ broken")
    for folder in (ImportedCards(game).folder for game in ("buddyfight", "vanguard")):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".index").write_text("broken")
    example = ROOT / "examples" / "buddyfight-midgame.yaml"
    command = [sys.executable, "-X", "importtime", "-m", "deckfish", "hint", example, "--iterations", "1"]
    assert "lark" not in subprocess.run(command, check=True, capture_output=True, text=True).stderr
    for example in ROOT.glob("examples/*.yaml"):
        deckfish.load_position(example)
    assert "Delete it, and import" in run("cards", "list", "buddyfight", code=2).stderr
