"""The solver's shortcuts change no value. Tables in which every ability is a hazard switch them all off."""

import os
import random
from collections import Counter

import pytest

import deckfish
from deckfish._native.solver import Solver
from deckfish.vanguard.hazards import hazards_of
from deckfish.vanguard.vocabulary import ENUMS
from tests.fastcore.vanguard.table import ability, able, typed
from tests.final_turns import is_own_turn, with_hands_shown
from tests.helpers import position_of, random_decks

GAMES = int(os.environ.get("SHORTCUT_GAMES", 3))
STEPS = int(os.environ.get("SHORTCUT_STEPS", 8_000))
HAZARD = ENUMS["Hazard"]
TOLERANCE = 1e-9


def bounds_by_move(position, *, shortcuts, surviving=False, steps=STEPS):
    match, record, viewer, _ = position._canonical
    tables = match.rules.layout.struct("Tables").from_buffer_copy(match.tables)
    for side in () if shortcuts else tables.ambient_hazards:
        side[:] = [HAZARD["tangles"] | HAZARD["sifts"]] * 2
    solver = Solver(match.rules.capsule, bytes(tables), record, viewer, 2**22, surviving=surviving, to_knockout=True)
    solver.run(600, steps, every_move=True)
    return {match.move(move): (low, high) for move, low, high, *_ in solver.verdicts()}


def compare(position, label="", **goal):
    """The bounds of both ways must overlap. Return the exact values that they share."""
    quick, plain = (bounds_by_move(position, shortcuts=shortcuts, **goal) for shortcuts in (True, False))
    lows = {move: max(quick[move][0], plain[move][0]) for move in quick.keys() & plain.keys()}
    for move, low in lows.items():
        assert low <= min(quick[move][1], plain[move][1]) + TOLERANCE, f"{label}, {move}: {quick[move]}, {plain[move]}"
    return [low for move, low in lows.items() if max(quick[move][1], plain[move][1]) - low < TOLERANCE]


def with_small_decks(document, rng):
    """Few kinds of the present fighter's cards, in many copies."""
    for zones in document["players"].values():
        names = sorted(zones["unseen"])
        kept = rng.sample(names, min(len(names), 6 if "clans" not in zones else 16))
        zones["unseen"] = Counter({name: rng.randint(2, 3) for name in kept})
    return document


@pytest.mark.parametrize("game", ["vanguard", "relay"])
def test_the_battles_of_seeded_games_have_the_same_values_without_shortcuts(game):
    values = []
    for seed in range(GAMES):
        rng, bot = random.Random(seed), deckfish.Bot("greedy", seed)
        state = deckfish.new_game(game, random_decks(game, rng), seed=seed)
        battles = []
        while not state.is_over and len(battles) < 150:
            if state._match.rules.layout.state(state._record).phase == ENUMS["Phase"]["battle"]:
                battles.append(state.copy())
            state.play(bot.choose(state.view(state.to_move)))
        for step, each in enumerate(battles[-20:] if game == "vanguard" else battles[-80::4]):
            document = with_hands_shown(each) if step % 4 else each.view(each.to_move)._document
            try:
                position = position_of(with_small_decks(document, rng))
            except deckfish.DeckfishError:  # the cut took a card that the position needs
                continue
            values += compare(position, f"seed {seed}, step {step}", surviving=not is_own_turn(each))
    assert len(values) > 10 * GAMES
    assert any(0 < value < 1 for value in values)


TRIGGERS = {"Blank": 6, "Critical Kid": 2, "Stand Kid": 2, "Heal Kid": 1, "Draw Kid": 1}
RALLY = {"modify": {"zone": "attacking", "side": "me"}, "power": 5000}
CORNERS = {
    "a stand by an effect": ability(
        "hits", {"stand": {"pick": 1, "zone": "rear_guard"}}, of={"zone": "vanguard", "side": "me"}
    ),
    "power after the guard": ability("drive_checked", RALLY, of={"zone": "trigger_zone", "side": "me"}),
    "a critical for a kind of card": ability(
        "drive_checked",
        {"modify": {"zone": "vanguard", "side": "me"}, "critical": 1},
        of={"zone": "trigger_zone", "name": "Squire"},
    ),
    "a call from the deck": ability(
        "hits", {"call": {"pick": 1, "zone": "deck", "grade": 2}}, of={"zone": "vanguard", "side": "me"}
    ),
    "a spent unit's power is read": ability(
        "attacks", RALLY, of={"side": "me"}, **{"if": {"exists": {"zone": "back_row", "power": ">= 12000"}}}
    ),
    "the hand's size is read": ability(
        "always", {"modify": {"side": "me"}, "power": 5000}, **{"while": {"opponent_hand_size": ">= 3"}}
    ),
    "damage at the end of the turn": ability("turn_ends", {"top_to_damage": 1, "player": "opponent"}),
    "a win for an unboosted hit": ability("hits", "win", of={"side": "me"}, **{"if": {"not": "boosted"}}),
}


@pytest.mark.parametrize("corner", CORNERS)
def test_an_ability_that_could_spoil_a_shortcut_does_not(corner):
    me = {"front_left": "Knight", "back_left": "Squire", "back_right": "Imp"}
    me["unseen"] = {"Blank": 5, "Squire": 2, "Knight": 1, "Critical Kid": 2, "Stand Kid": 2}
    rival = {"hand": ["Page", "2 Squire"], "damage": ["4 Blank"], "unseen": TRIGGERS}
    position = typed(me, rival, [able("Imp", CORNERS[corner])], phase="battle")
    assert len(compare(position, steps=400_000)) == len(position.legal_moves)


def test_plain_power_is_no_hazard_and_a_search_is():
    position = typed(
        cards=[able("Imp", ability("attacks", RALLY), CORNERS["a call from the deck"])], me={"hand": "Imp"}
    )
    (imp,) = (card for card in position._snapshot.match.all_cards() if card.name == "Imp")
    pump, search = map(hazards_of, imp.abilities)
    assert pump == 0
    assert search & HAZARD["sifts"] and search & HAZARD["wakes"]
