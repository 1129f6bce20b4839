"""How a game of E.C.A. ended."""


def ended_by_limit(state):
    """True if it went to the round limit (ECA-41): otherwise a player has run out of Gauge."""
    return all(player["gauge"] for player in state.view(0)._document["players"].values())
