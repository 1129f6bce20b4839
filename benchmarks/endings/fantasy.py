"""How a game of World of Fantasy ended."""


def ended_by_limit(state) -> bool:
    """True if the cards ran out (WF-41), with more than one player left."""
    return sum(player["life"] > 0 for player in state.view(0)._document["players"].values()) > 1
