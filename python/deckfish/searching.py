"""Running the search: limits, threads, and the ranking of what the trees found."""

import math
import os
import threading
from collections.abc import Callable
from itertools import product
from time import monotonic
from typing import NamedTuple

from deckfish._native.mcts import EXPLORED_SHARE, MAX_ITERATIONS, Tree
from deckfish.analysis import Analysis, MoveAnalysis, Proof
from deckfish.arguments import DEFAULT_MEMORY, SEED_MASK, megabytes, reserving, seconds, seed_or_random, whole_number
from deckfish.position import Position, require_decision
from deckfish.solving.plan import Planner
from deckfish.solving.solve import forced_wins

DEFAULT_SECONDS = 0.5
MAX_THREADS = 256
SMALLEST_TREE = 2**17  # bytes
SLICE = 0.02  # seconds of search between looks at Ctrl-C
REPORT_EVERY = 0.2
SOLVER_SHARE = 0.25  # of the time, at most, for the opening solve
SOLVER_STEPS = 8  # the same, for each iteration asked for
FEWEST_SOLVER_STEPS = 200
LONG_WIN = 1000  # steps, for a forced win whose length is not known
SMALLEST_MIX = 0.1  # of the largest share; below that a move is what is left of early noise


class Found(NamedTuple):
    """One tree's figures for one move."""

    move: int
    visits: int
    total: float
    steps: float
    winners: int
    distance: int
    line: list[tuple[int, int]]


def analyze(
    position: Position,
    *,
    time: float | None = None,
    iterations: int | None = None,
    threads: int | None = None,
    seed: int | None = None,
    plain: bool = False,
    memory: int = DEFAULT_MEMORY,
) -> Analysis:
    """Search a position, and rank its moves.

    It stops after `time` seconds or `iterations` iterations, whichever comes first; with neither, after half
    a second. `threads` defaults to all cores. With `iterations`, `threads` and a `seed`, it repeats exactly.
    A short solve looks for a forced win first; `plain` leaves it out. The trees keep within `memory` megabytes,
    and go on searching when they are full. Ctrl-C stops it and raises `KeyboardInterrupt`.
    """
    search = Search(position, time=time, iterations=iterations, threads=threads, seed=seed, plain=plain, memory=memory)
    search.run()
    return search.result()


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Search:
    """One tree for each thread. They share nothing, so a seeded result does not depend on their timing."""

    def __init__(
        self,
        position: Position,
        *,
        time: float | None,
        iterations: int | None,
        threads: int | None,
        seed: int | None,
        plain: bool,
        memory: int,
    ) -> None:
        self.started = monotonic()
        require_decision(position)
        default_time = math.inf if iterations is not None else DEFAULT_SECONDS
        self.deadline = self.started + (default_time if time is None else seconds("time", time))
        self.seed = seed_or_random(seed)
        memory = megabytes(memory)
        count = available_cores() if threads is None else whole_number("threads", threads, 1, MAX_THREADS)
        count = min(count, MAX_THREADS, memory // SMALLEST_TREE)
        self.counted = iterations is not None
        if iterations is None:
            self.quotas = [MAX_ITERATIONS] * count
        else:
            iterations = whole_number("iterations", iterations, 1, MAX_ITERATIONS)
            count = min(count, iterations)
            self.quotas = [(iterations + count - 1 - index) // count for index in range(count)]
        self.position = position
        self.snapshot = match, record, viewer, _ = position._canonical
        with reserving(memory):
            self.trees = [
                Tree(match.rules.capsule, match.tables, record, viewer, self._seed_of(index), memory // count)
                for index in range(count)
            ]
        self.plain, self.memory = plain, memory
        self.forced_line: list[tuple[int, int]] = []  # the quickest win of the opening solve
        self.stopping = False
        self.findings: list[list[Found]] = [[] for _ in self.trees]

    def _seed_of(self, index: int) -> int:
        return (self.seed + index * 0x9E3779B97F4A7C15) & SEED_MASK

    def run(self, report: Callable[[Analysis], None] | None = None) -> None:
        """Search to the limit, calling `report` now and then. After an interruption, `result` still works."""
        helpers = [
            threading.Thread(target=self._work, args=(index, report and (lambda _: None)), daemon=True)
            for index in range(1, len(self.trees))
        ]
        try:
            if not self.plain:
                self._solve()
            for helper in helpers:
                helper.start()
            self._work(0, report)
            for helper in helpers:
                helper.join()
        finally:
            self.stopping = True
            for helper in helpers:
                if helper.is_alive():
                    helper.join()

    def _solve(self) -> None:
        """Look for a forced win first. Its memory is given back before the trees use theirs."""
        steps = sum(self.quotas) * SOLVER_STEPS if self.counted else MAX_ITERATIONS
        time = (self.deadline - monotonic()) * (1 if self.counted else SOLVER_SHARE)
        forced, solver = forced_wins(self.snapshot, time, max(steps, FEWEST_SOLVER_STEPS), self.memory)
        for tree, (move, length) in product(self.trees, forced.items()):
            tree.admit_win(move, min(length, LONG_WIN))
        if forced:
            move = min(forced, key=forced.__getitem__)
            self.forced_line = Planner(solver, self.snapshot, move, forced[move], surviving=False).line()

    def _work(self, index: int, report: Callable[[Analysis], None] | None) -> None:
        tree, quota = self.trees[index], self.quotas[index]
        next_report = monotonic() + REPORT_EVERY / 2
        while not self.stopping and tree.iterations < quota:
            tree.run(quota, min(SLICE, self.deadline - monotonic()))
            if tree.settled and not self.counted:
                self.stopping = True
            if monotonic() >= self.deadline:
                break
            if report and monotonic() >= next_report:
                # A tree is read only by its own thread, so the others' figures are a moment old.
                self.findings[index] = _read(tree)
                next_report = monotonic() + REPORT_EVERY
                if index == 0:
                    report(self._summary())

    def result(self) -> Analysis:
        self.findings = [_read(tree) for tree in self.trees]
        return self._summary()

    def _summary(self) -> Analysis:
        match, _, viewer, players = self.snapshot
        by_move = list(zip(*(found for found in self.findings if found), strict=True))
        visits = sum(found.visits for group in by_move for found in group)
        overall = sum(found.total for group in by_move for found in group) / visits if visits else 1 / match.seats
        mixes = (
            _mix([sum(found.visits for found in group) for group in by_move]) if self.trees[0].simultaneous else None
        )
        judged = [self._judge(group, overall, mixes[index] if mixes else None) for index, group in enumerate(by_move)]
        moves = [move for _, move in sorted(judged, key=lambda pair: pair[0])]
        return Analysis(
            game=match.rules.id,
            to_move=players[viewer],
            best=moves[0].move,
            moves=moves,
            assumptions=self.position._all_assumptions(),
            iterations=sum(tree.iterations for tree in self.trees),
            steps=sum(tree.steps for tree in self.trees),
            seconds=monotonic() - self.started,
            seed=self.seed,
            threads=len(self.trees),
        )

    def _judge(
        self, group: tuple[Found, ...], overall: float, mix: float | None
    ) -> tuple[tuple[float, ...], MoveAnalysis]:
        """One move's figures from all trees, and its place in the ranking."""
        match, _, viewer, players = self.snapshot
        visits = sum(found.visits for found in group)
        proven: Proof | None = None
        if proofs := [found for found in group if found.winners]:
            leading = min(proofs, key=lambda found: found.distance)
            win = (leading.winners >> viewer & 1) / leading.winners.bit_count()
            proven, length = "win" if win == 1 else "loss" if win == 0 else "draw", float(leading.distance)
        else:
            leading = max(group, key=lambda found: found.visits)
            win = sum(found.total for found in group) / visits if visits else overall
            length = sum(found.steps for found in group) / max(visits, 1)
        standing = 0 if proven == "win" else 3 if proven == "loss" else 1 if visits or proven else 2
        # Among moves that score alike, a winner hurries and a loser holds out.
        rank = (standing, -(mix or 0), -win, length if win > 0.5 else -length)
        steps = self.forced_line if self.forced_line[:1] == leading.line[:1] else leading.line
        line = [match.move(move) for _, move in steps]
        return rank, MoveAnalysis(line[0], win, visits, proven, line, [players[seat] for seat, _ in steps], mix)


def _read(tree: Tree) -> list[Found]:
    return [Found(*figures, tree.line(figures[0])) for figures in tree.results()]


def _mix(visits: list[int]) -> list[float]:
    """The average strategy of regret matching: the visits, less those that were only exploration."""
    explored = EXPLORED_SHARE * sum(visits) / len(visits)
    chosen = [max(count - explored, 0.0) for count in visits]
    kept = [count if count >= SMALLEST_MIX * max(chosen) else 0.0 for count in chosen]
    return [count / sum(kept) if sum(kept) else 1 / len(kept) for count in kept]
