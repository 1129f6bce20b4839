"""Small Buddyfight positions, with made-up cards, for the tests of the search, and a way to play one on."""

import deckfish
from tests.helpers import position_of

CARDS = [
    {"name": "Imp", "type": "monster", "size": 1, "power": 2000, "critical": 2, "defense": 2000},
    {"name": "Mite", "type": "monster", "size": 0, "power": 1000, "critical": 1, "defense": 1000},
    {"name": "Rock", "type": "spell", "if": {"my_life": 99}, "do": ["lose"]},
    {"name": "Parry", "type": "spell", "keywords": ["Counter"], "if": "in_attack", "do": ["nullify_attack"]},
    {"name": "Study", "type": "spell", "do": [{"draw": 1}]},
    {"name": "Zap", "type": "spell", "do": [{"damage": 2}]},
    {"name": "Doom", "type": "spell", "cost": [{"pay_life": 3}], "do": [{"draw": 0}]},
    {"name": "Pact", "type": "spell", "do": [{"damage": 9}, {"damage": 9, "player": "me"}]},
]


def staged(me, rival, cards=(), **keys):
    sides = {"me": {"life": 3, "unseen": {"Rock": 9}, **me}, "rival": {"life": 2, "unseen": {"Rock": 9}, **rival}}
    base = {"game": "buddyfight", "turn": 5, "phase": "main", "to_move": "me", "players": sides}
    return position_of(base | {"cards": [*CARDS, *cards]} | keys)


def played_out(position, iterations, seed, last_turn=99):
    """The last state and every move, with a search for each player."""
    state, played = position.sample(seed), []
    while not state.is_over and state.turn <= last_turn:
        played.append(deckfish.analyze(state.view(state.to_move), iterations=iterations, threads=1, seed=seed).best)
        state.play(played[-1])
    return state, played
