"""The searches that a request can ask for, within the limits and ready to be stopped."""

import random
from time import monotonic

from deckfish.analysis import Analysis
from deckfish.position import Position
from deckfish.protocol.jobs import NO_RESULTS, Job
from deckfish.protocol.limits import Limits
from deckfish.protocol.messages import Message
from deckfish.protocol.moves import describe, describe_legal
from deckfish.protocol.table import Level
from deckfish.searching import DEFAULT_SECONDS, Search
from deckfish.solving.solve import DEFAULT_SECONDS as SOLVING_SECONDS
from deckfish.solving.solve import Solving
from deckfish.strategies import LEVELS, Strategy, choose


def analyze(position: Position, fields: Message, job: Job, limits: Limits) -> Message:
    search = Search(
        position,
        time=fields.get("time", limits.time if "iterations" in fields else min(DEFAULT_SECONDS, limits.time)),
        iterations=fields.get("iterations"),
        threads=fields.get("threads", 1),
        seed=fields.get("seed"),
        plain=fields.get("plain", False),
        memory=fields.get("memory", limits.memory),
    )
    legal = describe_legal(search.snapshot.match, search.snapshot.record)
    every, reported = fields.get("reportDuringSearchEvery"), monotonic()

    def reply(analysis: Analysis, *, partial: bool) -> Message:
        figures = analysis.to_dict()
        moves = [each | legal[each["move"]] for each in figures["moves"]]
        return figures | {"moves": moves, "isDuringSearch": partial}

    def report(analysis: Analysis) -> None:
        nonlocal reported
        if every and monotonic() - reported >= every:
            reported = monotonic()
            job.send(reply(analysis, partial=True))

    job.on_stop(search.stop)
    search.run(report if every else None)
    result = search.result()
    if job.stopped and not result.iterations and not result.moves[0].proven:
        return NO_RESULTS
    return reply(result, partial=False)


def solve(position: Position, fields: Message, job: Job, limits: Limits) -> Message:
    time = fields.get("time", min(SOLVING_SECONDS, limits.time))
    solving = Solving(position, time=time, memory=fields.get("memory", limits.memory))
    job.on_stop(solving.stop)
    solving.run()
    solution = solving.result()
    legal = describe_legal(solving.snapshot.match, solving.snapshot.record)
    figures = solution.to_dict()
    survival = [each | legal[each["move"]] for each in figures["survival"]]
    return figures | {"parts": legal[solution.best]["parts"], "survival": survival}


class Bots:
    """The bots' choices in one request. They share its time, and play by rule of thumb once that is spent."""

    def __init__(self, job: Job, limits: Limits) -> None:
        self._job = job
        self._deadline = monotonic() + limits.time

    def choose(self, position: Position, level: Level, seed: int | None = None) -> Message:
        left = self._deadline - monotonic()
        if isinstance(level, str):
            strategy = Strategy(level)
        else:
            strategy = LEVELS[level]._replace(time=left) if left > 0 else Strategy("greedy")
        snapshot = position._canonical if strategy.iterations else position._snapshot
        code = choose(strategy, snapshot, random.Random(seed), lambda search: self._job.on_stop(search.stop))
        return describe(snapshot.match, code)
