"""Positions from the last turn of a game, for the solver's tests and benchmarks."""

import copy
from collections import Counter


def final_turn(state, bots):
    """Play the game out. Return a copy of it at each decision of its last turn."""
    turn = []
    while not state.is_over:
        turn = [*(earlier for earlier in turn if earlier.turn == state.turn), state.copy()]
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    return [each for each in turn if each.turn == state.turn]


def is_own_turn(state):
    return state.to_move == state._match.referee.active(state._record)


def named_cards(zone):
    counts = (entry.split(" ", 1) for entry in zone)
    return Counter({name: int(count) for count, name in counts if not name.startswith("unknown")})


def with_hands_shown(state):
    """The document of the position of the player to move, who has been shown every hand."""
    document = copy.deepcopy(state.view(state.to_move)._document)
    for seat, (name, zones) in enumerate(document["players"].items()):
        hand = state.view(seat)._document["players"][name].get("hand", [])
        newly_shown = named_cards(hand) - named_cards(zones.get("hand", []))
        if newly_shown:
            zones["hand"], zones["unseen"] = hand, dict(Counter(zones["unseen"]) - newly_shown)
    return document
