"""Sensible play where every move scores much alike, and the levels."""

import pytest

import deckfish
from deckfish import searching
from deckfish.cards.cardfile import CardFile
from deckfish.files.node import Node
from deckfish.knowledge import knowledge_of, knowledge_path, trait_words
from deckfish.registry import rules_of
from tests.helpers import ROOT
from tests.search.staging import played_out, staged

OGRE = {"name": "Ogre", "type": "monster", "size": 1, "power": 6000, "critical": 3, "defense": 6000}
PREEN = {"when": "act", "do": [{"modify": "self", "grant": ["Penetrate"]}]}
CARDS = [
    OGRE,
    OGRE | {"name": "Vain Ogre", "abilities": [PREEN]},
    OGRE | {"name": "Costly Ogre", "abilities": [PREEN | {"cost": [{"pay_gauge": 1}]}]},
    {"name": "Bleed", "type": "spell", "cost": [{"pay_life": 2}], "do": [{"draw": 0}]},
    {"name": "Smite", "type": "spell", "do": [{"destroy": {"target": 1, "type": "monster"}}]},
]
DECK = {"unseen": {"Rock": 30}}
SEEDS = range(6)
ITERATIONS = 1500


def far_ahead(me, life=9):
    return staged({"life": 10, **DECK, **me}, {"life": life, **DECK}, CARDS)


def hint(position, seed):
    return deckfish.analyze(position, iterations=ITERATIONS, threads=1, seed=seed).best


def moves_of_turn(position, seed):
    return played_out(position, ITERATIONS, seed, last_turn=5)[1]


@pytest.mark.parametrize("seed", SEEDS)
def test_far_ahead_it_ends_the_game_soon(seed):
    """Three Ogres deal 9 a turn, so 20 life lasts three turns."""
    state, _ = played_out(far_ahead({"hand": ["3 Ogre"]}, life=20), ITERATIONS, seed)
    assert (state.scores, state.turn) == ((1, 0), 9)


@pytest.mark.parametrize("seed", SEEDS)
def test_far_behind_it_still_guards_a_lethal_attack(seed):
    battle = {"phase": "attack", "active": "rival", "battle": {"attackers": ["left"], "target": "fighter"}}
    rival = {"life": 30, "left": "Ogre", "hand": ["4 Ogre"], "unseen": {"Ogre": 30}}
    position = staged({"life": 1, "hand": ["Parry"], **DECK}, rival, CARDS, **battle)
    assert hint(position, seed) == "cast Parry"


@pytest.mark.parametrize("seed", SEEDS)
def test_it_never_harms_itself_or_pays_for_nothing(seed):
    """The rival has no monster to destroy, or to Penetrate."""
    position = far_ahead({"left": "Costly Ogre", "right": "Ogre", "gauge": 3, "hand": ["Bleed", "Smite"]})
    assert [move for move in moves_of_turn(position, seed) if move.startswith(("cast", "use"))] == []


@pytest.mark.parametrize("life", [7, 12])
def test_a_long_search_pays_for_nothing_where_every_move_wins(life):
    position = far_ahead({"left": "Costly Ogre", "right": "Ogre", "gauge": 3, "hand": ["Bleed", "Smite"]}, life)
    assert deckfish.analyze(position, iterations=60_000, threads=1, seed=0).best == "end main phase"


@pytest.mark.parametrize("seed", SEEDS)
def test_it_never_repeats_a_move_that_changes_nothing(seed):
    played = moves_of_turn(far_ahead({"left": "Vain Ogre"}), seed)
    assert played.count("use the Act of Vain Ogre (left)") <= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_live_report_does_not_lead_with_such_a_move(seed, monkeypatch):
    monkeypatch.setattr(searching, "REPORT_EVERY", 0)
    monkeypatch.setattr(searching, "SLICE", 0)
    state = far_ahead({"left": "Vain Ogre"}).sample(seed)
    state.play("use the Act of Vain Ogre (left)")
    position = state.view(0)
    search = searching.Search(position, time=None, iterations=600, threads=1, seed=seed, plain=False, memory=16)
    reports = []
    search.run(reports.append)
    assert reports
    assert [report.best for report in reports if report.best.startswith("use")] == []


@pytest.mark.parametrize("level", range(1, 9))
def test_no_level_makes_an_absurd_mistake(level):
    losing, winning = staged({"hand": ["Doom", "Mite"]}, {"life": 9}), staged({"hand": ["Zap", "Mite"]}, {})
    for seed in range(12):
        assert deckfish.Bot(level, seed).choose(losing) != "cast Doom"
        assert deckfish.Bot(level, seed).choose(winning) == "cast Zap"


@pytest.mark.parametrize("game", deckfish.games())
def test_knowledge_is_small_and_knows_no_name(game):
    rules = rules_of(game)
    assert knowledge_path(game).stat().st_size < 10**6
    for card in [card for card in set(deckfish.new_game(game)._match.cards) if card and card.name != "unknown"]:
        node = CardFile.of(Node.wrap([card.definition | {"name": "Twin"}], ""), rules.card_game).node("twin")
        assert trait_words(rules.read_card(node)) == trait_words(card)
        assert card.name.casefold() not in knowledge_of(rules).traits


def test_a_long_search_looks_well_into_every_move():
    position = deckfish.load_position(ROOT / "examples" / "buddyfight-midgame.yaml")
    moves = deckfish.analyze(position, iterations=12_000, threads=1, seed=1).moves
    assert min(move.visits for move in moves if not move.proven) >= 9000 // 4 // len(moves)
