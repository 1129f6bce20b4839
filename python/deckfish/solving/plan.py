"""The solver's answer as a person can follow it: one line, and a plan that branches where luck does."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from deckfish._native.solver import NO_LENGTH, Solver
from deckfish.positions.sheet import Snapshot

LONGEST_LINE = 80  # moves
MOST_ENDINGS = 64  # of one step, weighed for the line
DEEPEST_PLAN = 4  # chance events
MOST_PLAN_LINES = 24
MOST_PLAN_STEPS = 1500
MOST_NAMED = 4  # outcomes in one branch
UNFINISHED = "..."


class Plan(NamedTuple):
    steps: tuple[str, ...] = ()
    branches: tuple[tuple[str, "Plan"], ...] = ()


class TooLong(Exception):
    """The plan has used up its steps."""


class Planner:
    """Follows the solver's choices after `move`, in the likeliest deal."""

    def __init__(self, solver: Solver, snapshot: Snapshot, move: int, length: int, *, surviving: bool) -> None:
        self.solver, self.snapshot, self.move, self.length = solver, snapshot, move, length
        self.results = {0: "lost", 1: "safe"} if surviving else {0: "no win", 1: "win"}
        self.steps_left = MOST_PLAN_STEPS

    def line(self) -> list[tuple[int, int]]:
        """Each move with its seat."""
        line, state, left = [(self.snapshot.viewer, self.move)], self.solver.follow(self.move), self.length
        while len(line) < LONGEST_LINE:
            left -= 1
            endings = []
            for chance, after in islice(self._endings(state, line[-1][1], ()), MOST_ENDINGS):
                advice = self.solver.advise(after, left) if isinstance(after, bytes) else None
                endings.append((chance * (advice[2] if advice else after == 1), after, advice))
            worth, after, advice = max(endings, key=lambda ending: ending[0])
            if not (worth and advice and isinstance(after, bytes)):
                break
            state = after
            line.append(advice[:2])
        return line

    def _endings(self, state: bytes, move: int, past: tuple[int, ...]) -> Iterator[tuple[float, bytes | float | None]]:
        after = self.solver.play(state, move, past)
        if not isinstance(after, tuple):
            yield 1.0, after
            return
        for outcome, share in after[1].items():
            yield from ((share * chance, end) for chance, end in self._endings(state, move, (*past, outcome)))

    def plan(self) -> list[str]:
        """As many levels of branches as fit on a screen."""
        lines: list[str] = []
        start = self.solver.follow(self.move)
        for depth in range(DEEPEST_PLAN + 1):
            try:
                deeper = list(_text(self._move(start, self.snapshot.viewer, self.move, self.length, depth), ""))
            except TooLong:
                break
            if len(deeper) > MOST_PLAN_LINES and depth > 1:
                break
            lines = deeper
            if not any(line.endswith(UNFINISHED) for line in lines):
                break
        return lines

    def _move(self, state: bytes, seat: int, move: int, left: int, depth: int) -> Plan:
        words = self.snapshot.match.move(move)
        rest = self._after(state, move, (), left, depth)
        if seat != self.snapshot.viewer and rest == Plan((UNFINISHED,)):
            return rest  # a reply that nothing follows would only keep equal branches apart
        step = words if seat == self.snapshot.viewer else f"{self.snapshot.players[seat]}: {words}"
        return rest._replace(steps=(step, *rest.steps))

    def _after(self, state: bytes, move: int, past: tuple[int, ...], left: int, depth: int) -> Plan:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooLong
        after = self.solver.play(state, move, past)
        if isinstance(after, float):
            return Plan((self.results[int(after)],))
        if isinstance(after, bytes):
            return self._decision(after, left - 1, depth)
        if after and (after[0] or len(after[1]) == 1):  # nothing that the viewer could branch on
            return self._after(state, move, (*past, next(iter(after[1]))), left, depth)
        if not after or not depth:
            return Plan((UNFINISHED,))
        alike: dict[Plan, dict[int, float]] = {}
        for outcome, chance in after[1].items():
            alike.setdefault(self._after(state, move, (*past, outcome), left, depth - 1), {})[outcome] = chance
        return next(iter(alike)) if len(alike) == 1 else Plan((), self._branches(alike, len(after[1])))

    def _decision(self, state: bytes, left: int, depth: int) -> Plan:
        advice = self.solver.advise(state, left)
        if not advice or not advice[2] or NO_LENGTH - LONGEST_LINE > left > NO_LENGTH // 2:
            return Plan((self.results[0] if advice and not advice[3] else UNFINISHED,))
        return self._move(state, advice[0], advice[1], left, depth)

    def _branches(self, alike: dict[Plan, dict[int, float]], outcomes: int) -> tuple[tuple[str, Plan], ...]:
        """The branch with the most outcomes comes last, and needs no names."""
        match = self.snapshot.match
        ordered = sorted(alike.items(), key=lambda pair: (len(pair[1]), sum(pair[1].values())))
        branches = []
        for plan, odds in ordered:
            names = [match.name_outcome(outcome, outcomes) for outcome in odds]
            named = " or ".join(names[:MOST_NAMED]) + (
                f" or {len(names) - MOST_NAMED} more" * (len(names) > MOST_NAMED)
            )
            when = "otherwise" if plan is ordered[-1][0] and len(odds) > 1 else named
            branches.append((f"{when} ({sum(odds.values()):.0%})", plan))
        return tuple(branches)


def _text(plan: Plan, opening: str, indent: str = "") -> Iterator[str]:
    yield f"{indent}{opening}{'; '.join(plan.steps)}".rstrip()
    for when, branch in plan.branches:
        yield from _text(branch, f"{when}: ", f"{indent}  ")
