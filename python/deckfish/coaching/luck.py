"""Each seat's winning chance as the referee sees it, and how much a step's draws changed it.

Luck is the value after the draws, less the mean over all that could have been drawn. Both are measured by searches of
one size, so that whatever those get wrong cancels out.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckfish._native.referee import Deal, new_dealer
from deckfish.coaching.replay import last_step, move_between
from deckfish.coaching.searches import Effort
from deckfish.position import Position
from deckfish.positions.sheet import Snapshot
from deckfish.state import State

SHARE = 1 / 20  # of the iterations, for each search
REPEATS = 12  # searches of what was drawn
QUIET_REPEATS = 4  # for a step without luck
DEALS = 36  # about as many searches of what might have been drawn

Values = NDArray[np.float64]  # one for each seat


class Fortune(NamedTuple):
    chances: Values
    luck: Values
    variance: Values  # of the measure of the luck


def fortune(before: State | None, after: State, effort: Effort) -> Fortune:
    """Of one step, or with no `before` of the set-up."""
    lucky = bool(last_step(after).outcomes)
    repeats = range(REPEATS if lucky else QUIET_REPEATS)
    real = np.array([_values(after, after._record, effort, "real", repeat) for repeat in repeats])
    chances = real.mean(axis=0)
    if not lucky:
        return Fortune(chances, 0 * chances, 0 * chances)
    others, weights, sampled = _alternatives(_step(before, after), after, effort)
    expected, noise = weights @ others, real.var(axis=0, ddof=1)
    # Where the draws are all listed, only the search is noisy. Where they are sampled, their spread counts too.
    spread = np.where(sampled[:, None], (others - expected) ** 2, noise)
    return Fortune(chances, chances - expected, noise / len(real) + weights**2 @ spread)


def _step(before: State | None, after: State) -> Callable[[Deal], bytes]:
    referee = after._match.referee
    if before:
        return partial(referee.play, before._record, move_between(before, after))
    if isinstance(after._origin, Position):
        return partial(referee.sample, after._origin._canonical.record, after._origin.seat)
    return referee.start


def _alternatives(step: Callable[[Deal], bytes], after: State, effort: Effort) -> tuple[Values, ...]:
    """Every outcome of the first draw, with later draws at random: the values, their odds, and which had such draws."""
    listing = Deal(new_dealer(0))
    step(listing)
    rows, total = [], sum(listing.odds.values())
    for outcome, ways in listing.odds.items():
        count = max(round(DEALS * ways / total), 1)
        for repeat in range(count):
            deal = Deal(new_dealer(effort.seed_for("deal", outcome, repeat)), [outcome])
            values = _values(after, step(deal), effort, outcome, repeat)
            rows.append((values, ways / total / count, len(deal.outcomes) > 1))
    return tuple(map(np.array, zip(*rows, strict=True)))


def _values(game: State, record: bytes, effort: Effort, *purpose: object) -> Values:
    """With every hand face up, as a card can be lucky for a player who is not the next to move."""
    match = game._match
    seat, _, winners, _ = match.referee.status(record)
    if winners:
        return np.array([(winners >> each & 1) / winners.bit_count() for each in range(match.seats)])
    search = effort.search(Snapshot(match, record, seat, game._players), SHARE, "value", *purpose)
    best, values = search.ranking()[0], np.array(search.scores())
    if best.proven:  # the mean also has the moves that were tried before the proof
        values[seat] = 0
        values = values if values.sum() else 1.0 - np.eye(match.seats)[seat]
        values *= (1 - best.win) / values.sum()
        values[seat] = best.win
    return values
