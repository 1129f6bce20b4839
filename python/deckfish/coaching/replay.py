"""A game's past: its states, and the forced moves between them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckfish._native.referee import Deal
from deckfish.files.node import Node
from deckfish.record import History, read_steps, write_steps
from deckfish.state import State


class Action(NamedTuple):
    """One move, chosen or forced, and the referee's record just before it."""

    record: bytes
    move: int
    chosen: bool


def last_step(state: State) -> History:
    assert state._history is not None
    return state._history


def states_of(final: State) -> list[State]:
    """The state after the set-up, and after each step."""
    steps = Node.wrap(write_steps(last_step(final), final._match), "record").fields()
    states = [State(final._origin, final._seed, steps["chance"])]
    for move, chance in read_steps(steps["moves"]):
        states.append(states[-1].copy())
        states[-1]._play(move.text(), chance)
    return states


def move_between(before: State, after: State) -> int:
    return before._match.find_move(before._record, last_step(after).move)[1]


def actions_between(before: State, after: State) -> Iterator[Action]:
    """The move of one step, and then each forced move that the referee made."""
    referee, outcomes = before._match.referee, last_step(after).outcomes
    action, dealer = Action(before._record, move_between(before, after), chosen=True), before._dealer
    while True:
        yield action
        forced: Sequence[int] = ()
        while True:  # how many of the outcomes are this move's shows only when it is played with them
            deal = Deal(dealer, forced)
            record = referee.advance(action.record, action.move, deal)
            wrong = [at for at, (dealt, real) in enumerate(zip(deal.outcomes, outcomes, strict=False)) if dealt != real]
            if not wrong:
                break
            forced = outcomes[: wrong[0] + 1]
        moves = referee.legal_moves(record)
        if len(moves) != 1 or record == after._record:
            return
        action, dealer, outcomes = Action(record, moves[0], chosen=False), deal.dealer, outcomes[len(deal.outcomes) :]
