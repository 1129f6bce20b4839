"""A user adds cards in a file, with no rebuild."""

import pytest

import deckfish
from deckfish.cards import cardfile
from deckfish.cards.catalogue import Catalogue
from deckfish.registry import rules_of
from tests.helpers import position_of

CARD = "- {name: Moss Golem, type: monster, size: 1, power: 3000, critical: CRITICAL, defense: 4000}\n"
POSITION = """
game: buddyfight
turn: 3
phase: attack
step: declare
to_move: me
players:
  me: {life: 5, left: Moss Golem, unseen: {Moss Golem: 5}}
  rival: {life: 9, unseen: {Moss Golem: 5}}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKFISH_HOME", str(tmp_path))
    (tmp_path / "cards" / "buddyfight").mkdir(parents=True)
    return tmp_path / "cards" / "buddyfight"


def life_after_attack(position):
    state = position.sample(1)
    state.play("attack with Moss Golem (left)")
    return state.view(0)._document["players"]["rival"]["life"]


def test_a_card_in_the_data_folder_is_found_and_follows_edits(folder):
    for critical in (2, 3):
        (folder / "mine.yaml").write_text(CARD.replace("CRITICAL", str(critical)) + "#" * critical)
        assert life_after_attack(position_of(POSITION)) == 9 - critical


def test_a_saved_position_carries_the_cards_that_it_needs(folder, tmp_path):
    (folder / "mine.yaml").write_text(CARD.replace("CRITICAL", "2"))
    position_of(POSITION).save(tmp_path / "saved.yaml")
    (folder / "mine.yaml").unlink()
    assert life_after_attack(deckfish.load_position(tmp_path / "saved.yaml")) == 7


def test_a_position_may_name_a_card_file_beside_it(tmp_path):
    (tmp_path / "mine.yaml").write_text(CARD.replace("CRITICAL", "4"))
    (tmp_path / "position.yaml").write_text(POSITION + "cards: mine.yaml\n")
    assert life_after_attack(deckfish.load_position(tmp_path / "position.yaml")) == 5


def test_a_given_card_takes_precedence_over_a_bundled_one_also_in_a_record(tmp_path):
    (tmp_path / "mine.yaml").write_text(CARD.replace("Moss Golem", "Jamadhar Dragon").replace("CRITICAL", "7"))
    deckfish.new_game("buddyfight", seed=1, cards=tmp_path / "mine.yaml").save(tmp_path / "game.yaml")
    cards = deckfish.load_game(tmp_path / "game.yaml").view(0)._document["cards"]
    assert [(card["name"], card["critical"]) for card in cards] == [("Jamadhar Dragon", 7)]


def test_a_partial_card_is_named_in_every_analysis(folder):
    (folder / "mine.yaml").write_text(CARD.replace("CRITICAL", "2, partial: its regrowth"))
    assumptions = deckfish.analyze(position_of(POSITION), iterations=5).assumptions
    assert assumptions == ['"Moss Golem" is played without: its regrowth']


def test_a_large_file_is_parsed_once_and_a_damaged_cache_is_rebuilt(folder, tmp_path, monkeypatch):
    cards = [CARD.replace("Golem", f"Golem {number}").replace("CRITICAL", "1") for number in range(200)]
    (folder / "pool.yaml").write_text("".join(cards))
    parsed = []
    read = cardfile.read_document
    monkeypatch.setattr(cardfile, "read_document", lambda path: parsed.append(path.name) or read(path))

    def look_up():
        cardfile._open.cache_clear()  # as in a new process
        assert Catalogue(rules_of("buddyfight")).find("moss golem 150").name == "Moss Golem 150"
        return parsed.count("pool.yaml")

    assert (look_up(), look_up()) == (1, 1)
    for cache in (tmp_path / "cache").iterdir():
        cache.write_bytes(cache.read_bytes()[:-9] + b"123456789")
    assert (look_up(), look_up()) == (2, 2)


def test_a_fault_in_a_card_names_its_file_and_line(folder):
    (folder / "mine.yaml").write_text("- name: Moss Golem\n  type: spell\n  do:\n    - drw: 1\n")
    with pytest.raises(deckfish.DeckfishError, match=r'mine.yaml:4: unknown effect "drw". Did you mean "draw"'):
        position_of(POSITION)
