"""`solve`: the limits of a solve, and its bounds gathered into a `Solution`."""

from time import monotonic
from typing import NamedTuple

from deckfish._native.solver import NO_LENGTH, Solver
from deckfish.arguments import DEFAULT_MEMORY, megabytes, reserving, seconds
from deckfish.position import Position, require_decision
from deckfish.positions.sheet import Snapshot
from deckfish.solution import Solution, Survival
from deckfish.solving.plan import Planner

DEFAULT_SECONDS = 5.0
TOLERANCE = 1e-10  # bounds that rounding alone keeps apart
ENDLESS = 2**62  # steps
WINNING_SHARE = 0.1  # of the time, in another player's turn; the rest goes to survival


class Verdict(NamedTuple):
    move: int
    low: float
    high: float
    estimate: float
    length: int


def solve(position: Position, *, time: float | None = None, memory: int = DEFAULT_MEMORY) -> Solution:
    """Work out the chance that the player to move wins by the end of this turn, against the best defence.

    In `relay` that is the chance to knock out the opposing fighter. It stops when it has the answer, or after
    `time` seconds (5 by default) with bounds that are still true. It keeps within `memory` megabytes. Ctrl-C
    stops it and raises `KeyboardInterrupt`.
    """
    solving = Solving(position, time=time, memory=memory)
    solving.run()
    return solving.result()


def forced_wins(solver: Solver, time: float, steps: int) -> dict[int, int]:
    """The moves found to win this turn whatever the deal and the draws, each with its length in steps."""
    solver.run(time, steps, every_move=True, forced_only=True)
    return {verdict.move: verdict.length for verdict in _verdicts(solver) if verdict.low == 1}


def solver_of(snapshot: Snapshot, memory: int, **goal: bool) -> Solver:
    match, record, viewer, _ = snapshot
    with reserving(memory):
        return Solver(match.rules.capsule, match.tables, record, viewer, memory, **goal)


def _verdicts(solver: Solver) -> list[Verdict]:
    return [Verdict(*figures) for figures in solver.verdicts()]


class Solving:
    """One solve. After an interruption of `run`, `result` still gives true bounds."""

    def __init__(self, position: Position, *, time: float | None, memory: int) -> None:
        self.started = monotonic()
        require_decision(position)
        self.deadline = self.started + (DEFAULT_SECONDS if time is None else seconds("time", time))
        self.position, self.snapshot = position, position._canonical
        match, record, viewer, _ = self.snapshot
        defending = match.referee.active(record) != viewer
        size = megabytes(memory) // (1 + defending)
        self.winning = solver_of(self.snapshot, size, to_knockout=True)
        self.surviving = solver_of(self.snapshot, size, to_knockout=True, surviving=True) if defending else None

    def run(self) -> None:
        try:
            self.winning.run((self.deadline - monotonic()) * (WINNING_SHARE if self.surviving else 1), ENDLESS)
        except BaseException:
            self.deadline = 0
            raise
        finally:
            if self.surviving:
                self.surviving.run(self.deadline - monotonic(), ENDLESS, every_move=True)

    def stop(self) -> None:
        """End `run`, from any thread."""
        for solver in filter(None, (self.winning, self.surviving)):
            solver.stop()

    def result(self) -> Solution:
        match, _, viewer, players = self.snapshot
        safest = sorted(_verdicts(self.surviving), key=_by_survival) if self.surviving else []
        best = min(_verdicts(self.winning), key=lambda verdict: (-verdict.low, verdict.length))
        low, high = _bounds(best.low, self.winning.high)
        if self.surviving and not low:
            planner = Planner(self.surviving, self.snapshot, safest[0].move, NO_LENGTH, surviving=True)
        else:
            planner = Planner(self.winning, self.snapshot, best.move, best.length, surviving=False)
        line = planner.line()
        solved = self.winning.deals()
        weight = sum(share for share, _ in solved)
        estimate = sum(share * value for share, value in solved) / weight if weight else -1
        return Solution(
            game=match.rules.id,
            to_move=players[viewer],
            low=low,
            high=high,
            exact=low == high,
            best=match.move(planner.move),
            line=[match.move(move) for _, move in line],
            line_players=[players[seat] for seat, _ in line],
            plan=planner.plan(),
            estimate=_estimate(estimate, low, high),
            deals=len(solved),
            sampled=not self.winning.listed,
            survival=[self._survival(verdict) for verdict in safest],
            assumptions=self.position._all_assumptions(),
            steps=self.winning.steps + (self.surviving.steps if self.surviving else 0),
            seconds=monotonic() - self.started,
        )

    def _survival(self, verdict: Verdict) -> Survival:
        assert self.surviving is not None
        low, high = _bounds(verdict.low, min(verdict.high, self.surviving.high))
        return Survival(self.snapshot.match.move(verdict.move), low, high, _estimate(verdict.estimate, low, high))


def _by_survival(verdict: Verdict) -> tuple[float, float]:
    """Where the bounds say little, the estimate decides."""
    return -round(max(verdict.low, verdict.estimate), 10), -round(verdict.low, 10)


def _bounds(low: float, high: float) -> tuple[float, float]:
    return (low, low) if high - low <= TOLERANCE else (low, high)


def _estimate(estimate: float, low: float, high: float) -> float | None:
    return min(max(estimate, low), high) if estimate >= 0 and low < high else None
