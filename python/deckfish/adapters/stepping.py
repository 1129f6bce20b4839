"""A game as a tree in which every chance event is a node of its own."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from deckfish._native.referee import Deal, new_dealer
from deckfish.adapters.encoding import MOST_DECISIONS, Encoding

_DEALER = new_dealer(0)  # every outcome is forced, so it only picks among copies


@dataclass
class Decision:
    """One that a seat has made. Its line is written only when asked for, as most belong to random playouts."""

    record: bytes
    move: int
    line: str = ""


class Moment(NamedTuple):
    """At a chance node, `record` is still the one before the step under way."""

    memories: tuple[tuple[Decision, ...], ...]  # of each seat
    record: bytes | None = None  # None before the set-up
    seat: int | None = None  # who decides; None at a chance node and at the end
    winners: int = 0
    move: int | None = None  # of the step under way
    forced: tuple[int, ...] = ()  # its outcomes so far
    odds: tuple[tuple[int, float], ...] = ()  # the weight of each outcome of its next event

    def __deepcopy__(self, memo: object) -> "Moment":
        return self


def begin(encoding: Encoding) -> Moment:
    return _go_on(encoding, Moment(((),) * encoding.match.seats))


def after_move(encoding: Encoding, moment: Moment, move: int) -> Moment:
    assert moment.record is not None and moment.seat is not None
    memories = list(moment.memories)
    memories[moment.seat] += (Decision(moment.record, move),)
    if len(memories[moment.seat]) >= MOST_DECISIONS:
        return Moment(tuple(memories), moment.record, winners=(1 << len(memories)) - 1)
    return _go_on(encoding, Moment(tuple(memories), moment.record, move=move))


def after_outcome(encoding: Encoding, moment: Moment, outcome: int) -> Moment:
    return _go_on(encoding, moment._replace(forced=(*moment.forced, outcome)))


def _go_on(encoding: Encoding, moment: Moment) -> Moment:
    """Play the step again with its outcomes so far, to its end or to an event that can go more than one way."""
    referee, forced = encoding.match.referee, moment.forced
    while True:
        deal = Deal(_DEALER, forced)
        if moment.record is None or moment.move is None:
            record = referee.start(deal)
        else:
            record = referee.play(moment.record, moment.move, deal)
        odds = deal.odds
        if not odds:
            return _arrive(encoding, moment.memories, record)
        if len(odds) > 1:
            return moment._replace(forced=forced, odds=tuple(odds.items()))
        forced = (*forced, *odds)


def _arrive(encoding: Encoding, memories: tuple[tuple[Decision, ...], ...], record: bytes) -> Moment:
    seat, _, winners, _ = encoding.match.referee.status(record)
    return Moment(memories, record, None if winners else seat, winners)


def resample(encoding: Encoding, moment: Moment, seat: int, seed: int) -> Moment:
    """A moment that `seat` cannot tell from this one. The others' memories would tell of their cards, so they go."""
    referee = encoding.match.referee
    assert moment.record is not None and not moment.odds
    record = referee.sample(referee.conceal(moment.record, seat), seat, Deal(new_dealer(seed)))
    memories = tuple(memory if other == seat else () for other, memory in enumerate(moment.memories))
    return Moment(memories, record, winners=moment.winners) if moment.winners else _arrive(encoding, memories, record)


def recall(encoding: Encoding, moment: Moment, seat: int) -> list[str]:
    """Each of the seat's decisions: a digest of what it knew, and its move."""
    for decision in moment.memories[seat]:
        if not decision.line:
            digest = hashlib.blake2b(encoding.text(decision.record, seat).encode(), digest_size=8).hexdigest()
            decision.line = f"{digest} {encoding.match.move(decision.move)}"
    return [decision.line for decision in moment.memories[seat]]
