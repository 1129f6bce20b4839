"""Where games are played: in this process, or in several on this machine."""

from collections.abc import Callable, Generator, Iterator
from itertools import islice
from queue import SimpleQueue
from typing import Any

from deckfish.arena.bout import Bout, play
from deckfish.processes import process_pool

QUEUED = 4  # games handed out for each worker, so that none waits for its next

Jobs = Iterator[tuple[int, Bout]]
Scores = Generator[tuple[int, float], None, None]  # each game's number and score, in the order that they end


def play_locally(jobs: Jobs, workers: int) -> Scores:
    if workers == 1:
        yield from ((number, play(bout)) for number, bout in jobs)
        return
    with process_pool(workers) as pool:
        yield from play_on(pool.submit, jobs, workers * QUEUED)


def play_on(submit: Callable[..., Any], jobs: Jobs, at_once: int) -> Scores:
    """`submit` is a process pool's or a Dask client's, whose futures are alike."""
    running: dict[Any, int] = {}
    finished: SimpleQueue[Any] = SimpleQueue()
    while True:
        for number, bout in islice(jobs, at_once - len(running)):
            future = submit(play, bout)
            running[future] = number
            future.add_done_callback(finished.put)
        if not running:
            return
        future = finished.get()
        yield running.pop(future), future.result()
