"""A word of the card language that the solver's shortcuts do not know turns them off."""

import pytest

import deckfish
from deckfish.buddyfight import likeness
from deckfish.vanguard import familiar
from deckfish.vanguard.vocabulary import ENUMS
from tests.fastcore.buddyfight import table as buddyfight
from tests.fastcore.vanguard import table as vanguard


@pytest.mark.parametrize(("game", "module"), [("vanguard", familiar), ("buddyfight", likeness)])
def test_the_bundled_decks_keep_the_shortcuts(game, module):
    for deck in deckfish.decks(game):
        cards = deckfish.new_game(game, [deck, deck], seed=0)._match.all_cards()
        assert [card.name for card in cards if not module.is_familiar(card)] == []


@pytest.mark.parametrize(
    "word",
    [
        *(("When", "attacks"), ("Verb", "modify"), ("Fact", "damage"), ("Stat", "standing"), ("Zone", "drop")),
        *(("from", "soul"), ("Keyword", "boost"), ("option", "power"), ("word", "battle"), ("TermOp", "count")),
    ],
    ids=" ".join,
)
def test_a_vanguard_card_with_an_unknown_word_has_every_hazard(word, monkeypatch):
    monkeypatch.setattr(familiar, "_KNOWN", familiar._KNOWN - {word})
    pump = {"modify": {"side": "me", "standing": True}, "power": {"count": {"zone": "drop"}}, "until": "battle"}
    ability = vanguard.ability("attacks", pump, zone="soul", of={"side": "me"}, **{"if": {"my_damage": ">= 1"}})
    name = f"Stranger to {' '.join(word)}"  # a new card each time, as what is known of a card is kept
    match = vanguard.typed({"hand": name}, cards=[vanguard.able(name, ability)])._snapshot.match
    tables = match.rules.layout.struct("Tables").from_buffer_copy(match.tables)
    assert list(tables.ambient_hazards[0]) == [sum(ENUMS["Hazard"].values())] * 2


def test_no_buddyfight_cards_are_alike_beside_one_with_an_unknown_word(monkeypatch):
    def groups(name):
        stranger = buddyfight.monster(name, abilities=[buddyfight.ability("enters", {"gain_life": 1})])
        position = buddyfight.typed({"hand": [name]}, {"unseen": {"Imp": 5, "Bolt": 5}}, [stranger])
        return position._snapshot.match._groups

    assert groups("Friend")
    monkeypatch.setattr(likeness, "_KNOWN", likeness._KNOWN - {("Verb", "gain_life")})
    assert not groups("Stranger")
