"""Running the search: its limits, its threads and its opening solve."""

import math
import threading
from collections.abc import Callable
from functools import cached_property
from itertools import product
from time import monotonic

from deckfish._native.mcts import MAX_ITERATIONS, Tree
from deckfish._native.solver import Solver
from deckfish.analysis import Analysis, MoveAnalysis
from deckfish.arguments import (
    DEFAULT_MEMORY,
    SEED_MASK,
    megabytes,
    reserving,
    seconds,
    seed_or_random,
    thread_count,
    whole_number,
)
from deckfish.knowledge import Knowledge, fitted, knowledge_for
from deckfish.position import Position, require_decision
from deckfish.positions.sheet import Snapshot
from deckfish.ranking import Found, Ranked, rank
from deckfish.solving.plan import Planner
from deckfish.solving.solve import forced_wins, solver_of

DEFAULT_SECONDS = 0.5
SMALLEST_TREE = 2**17  # bytes
USUAL_RATE = 100_000  # iterations a second on a thread, to tell a long search from a short one
SLICE = 0.02  # seconds of search between looks at Ctrl-C
REPORT_EVERY = 0.2
SOLVER_SHARE = 0.25  # of the time, at most, for the opening solve
LONGEST_SOLVE = 1.0  # seconds
SOLVER_STEPS = 4  # the same, for each iteration asked for
FEWEST_SOLVER_STEPS, MOST_SOLVER_STEPS = 200, 3_000_000
GLANCE = 200  # iterations of the short search that breaks a longer one's ties
LONG_WIN = 1000  # steps, for a forced win whose length is not known

Line = list[tuple[int, int]]  # each move with its seat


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
    `plain` leaves out the opening solve and the learned knowledge. The trees keep within `memory` megabytes,
    and go on searching when they are full. Ctrl-C stops it and raises `KeyboardInterrupt`.
    """
    search = Search(position, time=time, iterations=iterations, threads=threads, seed=seed, plain=plain, memory=memory)
    search.run()
    return search.result()


class Search:
    """One tree for each thread. They share nothing, so a seeded result does not depend on their timing."""

    def __init__(
        self,
        position: Position | Snapshot,
        *,
        time: float | None,
        iterations: int | None,
        threads: int | None,
        seed: int | None,
        plain: bool,
        memory: int,
        only: int | None = None,
        knowledge: Knowledge | None = None,
    ) -> None:
        """`only` is the one move to search. `knowledge` stands in for the game's own."""
        self.started = monotonic()
        self.assumptions = []
        if not isinstance(position, Snapshot):
            require_decision(position)
            self.assumptions = position._all_assumptions()
            # Only a counted search can repeat exactly, so only it needs the milliseconds of a rebuilt position.
            position = position._snapshot if iterations is None else position._canonical
        default_time = math.inf if iterations is not None else DEFAULT_SECONDS
        time = default_time if time is None else seconds("time", time)
        self.deadline = self.started + time
        self.seed = seed_or_random(seed)
        memory = megabytes(memory)
        count = min(thread_count(threads), memory // SMALLEST_TREE)
        self.counted = iterations is not None
        if iterations is None:
            self.quotas = [MAX_ITERATIONS] * count
        else:
            iterations = whole_number("iterations", iterations, 1, MAX_ITERATIONS)
            count = min(count, iterations)
            self.quotas = [(iterations + count - 1 - index) // count for index in range(count)]
        self.snapshot = match, record, viewer, _ = position
        with reserving(memory):
            self.trees = [
                Tree(match.rules.capsule, match.tables, record, viewer, self._seed_of(index), memory // count)
                for index in range(count)
            ]
        expected = min(sum(self.quotas), time * count * USUAL_RATE)
        self.knowledge = knowledge = None if plain else knowledge or knowledge_for(match.rules, expected)
        for tree in self.trees:
            if knowledge:
                cards = fitted(match, knowledge.weights, knowledge.traits)
                tree.use_knowledge(knowledge.weights, cards, match.seats, knowledge.tuning)
            if only is not None:
                tree.keep_to(only)
        self.solver = None if plain else solver_of(self.snapshot, memory)
        self.forced: Line = []  # the quickest win of the opening solve
        self.stopping = False
        # A tree is read only by its own thread while it searches, so the others' figures are a moment old.
        self.reports: list[tuple[list[Found], dict[int, Line]]] = [([], {}) for _ in self.trees]

    def _seed_of(self, index: int) -> int:
        return (self.seed + index * 0x9E3779B97F4A7C15) & SEED_MASK

    def run(self, report: Callable[[Analysis], None] | None = None) -> None:
        """Search to the limit, calling `report` now and then. After an interruption, `result` still works."""
        helpers = [
            threading.Thread(target=self._work, args=(index, report and (lambda _: None)), daemon=True)
            for index in range(1, len(self.trees))
        ]
        try:
            if self.solver:
                self._solve(self.solver)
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

    def stop(self) -> None:
        """End `run`, from any thread."""
        self.stopping = True
        if solver := self.solver:
            solver.stop()

    def _solve(self, solver: Solver) -> None:
        """Look for a forced win first. Its memory is given back before the trees use theirs."""
        steps = sum(self.quotas) * SOLVER_STEPS if self.counted else MOST_SOLVER_STEPS
        time = self.deadline - monotonic()
        if not self.counted:
            time = min(time * SOLVER_SHARE, LONGEST_SOLVE)
        forced = forced_wins(solver, time, min(max(steps, FEWEST_SOLVER_STEPS), MOST_SOLVER_STEPS))
        self.solver = None
        for tree, (move, length) in product(self.trees, forced.items()):
            tree.admit_win(move, min(length, LONG_WIN))
        if forced:
            move = min(forced, key=forced.__getitem__)
            self.forced = Planner(solver, self.snapshot, move, forced[move], surviving=False).line()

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
                self.reports[index] = _figures(tree), {move: tree.line(move) for move, *_ in tree.results()}
                next_report = monotonic() + REPORT_EVERY
                if index == 0:
                    reports = [each for each in self.reports if each[0]]
                    ranking = self._rank([figures for figures, _ in reports])
                    report(self._analysis(ranking, [reports[move.tree][1][move.move] for move in ranking]))

    def ranking(self) -> list[Ranked]:
        """Every legal move, best first."""
        return self._rank([_figures(tree) for tree in self.trees])

    def _rank(self, findings: list[list[Found]]) -> list[Ranked]:
        iterations = sum(tree.iterations for tree in self.trees)
        judged = sum(tree.judged for tree in self.trees) / max(iterations, 1)
        knowledge = self.knowledge and self.knowledge._replace(calibration=self.knowledge.calibration.faded(judged))
        glance = (lambda: self._glance) if iterations > GLANCE else None
        return rank(findings, self.snapshot, knowledge, simultaneous=self.trees[0].simultaneous, glance=glance)

    @cached_property
    def _glance(self) -> list[int]:
        """A short search's order of the moves. It is run only for a tie, and once for all the live reports."""
        assert self.knowledge is not None
        near = self.knowledge._replace(tuning=self.knowledge.tuning._replace(horizon=1))
        search = Search(
            self.snapshot,
            time=None,
            iterations=GLANCE,
            threads=1,
            seed=self.seed,
            plain=False,
            memory=1,
            knowledge=near,
        )
        search.solver = None
        search.run()
        return [move.move for move in search.ranking()]

    def scores(self) -> list[float]:
        """Each seat's mean score over all iterations, with no calibration."""
        iterations = max(sum(tree.iterations for tree in self.trees), 1)
        return [sum(tree.totals[seat] for tree in self.trees) / iterations for seat in range(self.snapshot.match.seats)]

    def result(self) -> Analysis:
        ranking = self.ranking()
        lines = [self.trees[move.tree].line(move.move) for move in ranking]
        return self._analysis(ranking, [self.forced if line[:1] == self.forced[:1] else line for line in lines])

    def _analysis(self, ranking: list[Ranked], lines: list[Line]) -> Analysis:
        match, _, viewer, players = self.snapshot
        moves = [
            MoveAnalysis(
                match.move(each.move),
                each.win,
                each.visits,
                each.proven,
                [match.move(move) for _, move in line],
                [players[seat] for seat, _ in line],
                each.mix,
            )
            for each, line in zip(ranking, lines, strict=True)
        ]
        return Analysis(
            game=match.rules.id,
            to_move=players[viewer],
            best=moves[0].move,
            moves=moves,
            assumptions=self.assumptions,
            iterations=sum(tree.iterations for tree in self.trees),
            steps=sum(tree.steps for tree in self.trees),
            seconds=monotonic() - self.started,
            seed=self.seed,
            threads=len(self.trees),
        )


def _figures(tree: Tree) -> list[Found]:
    return [Found(*figures, tree.replies(figures[0])) for figures in tree.results()]
