"""Moves that change nothing. They score like the best one, so a search alone would go on playing them."""

from deckfish._native.referee import Deal, new_dealer
from deckfish.positions.sheet import Snapshot

BOOKKEEPING = ("uses", "moved", "changed")  # the fields, in any game's state, that only count what was done
_DEALER = new_dealer(0)


def is_idle(snapshot: Snapshot, move: int) -> bool:
    """Whether the move, if nobody answers it, leads back to the same decision with everything as it was."""
    match, record, viewer, _ = snapshot
    referee, layout = match.referee, match.rules.layout
    before = referee.sample(record, viewer, Deal(_DEALER))
    after = referee.play(before, move, Deal(_DEALER))
    while referee.status(after)[0] != viewer:
        passes = [reply for reply in referee.legal_moves(after) if not referee.seen_move(after, reply)]
        if not passes:
            return False
        after = referee.play(after, passes[0], Deal(_DEALER))
    old, new = layout.state(before), layout.state(after)
    for field in BOOKKEEPING:
        if hasattr(new, field):
            setattr(new, field, getattr(old, field))
    return bytes(new) == before
