"""Bots as the command line names them: `greedy`, `5`, `engine:time=0.01,threads=2`."""

from deckfish._native.mcts import MAX_ITERATIONS
from deckfish.arguments import MAX_THREADS, read_settings, seconds
from deckfish.errors import quoted, unknown
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.strategies import LEVELS, Strategy

SEARCHERS = ("engine", "plain")
DEFAULT_ITERATIONS = 1000  # not a time, so that a result repeats


def read_bot(text: str) -> Strategy:
    here = Node(text, f"bot {quoted(text)}", 0)
    name, *limits = fold(text).replace(" ", "").replace(",", ":").split(":")
    fixed = {kind: Strategy(kind) for kind in ("greedy", "random")} | {str(n): each for n, each in LEVELS.items()}
    if name in fixed:
        if limits:
            here.fail("only engine and plain take limits.")
        return fixed[name]
    if name not in SEARCHERS:
        here.fail(unknown("bot", name, [*SEARCHERS, *fixed]))
    given = read_settings(limits, here.source).fields(("time", "iterations", "threads"))
    time = _read_time(given["time"]) if "time" in given else None
    iterations = given.integer("iterations", 1, MAX_ITERATIONS, 0 if time else DEFAULT_ITERATIONS)
    return Strategy(name, time=time, iterations=iterations or None, threads=given.integer("threads", 1, MAX_THREADS, 1))


def _read_time(node: Node) -> float:
    try:
        return seconds(f"{node.place}: time", float(node.text()))
    except ValueError:
        node.expect("a number of seconds, such as 0.01")
