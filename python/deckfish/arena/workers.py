"""Where games are played: in this process, or in several on this machine."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent import futures
from itertools import islice
from multiprocessing import connection
from queue import SimpleQueue
from typing import Any

from deckfish.arena.bout import Bout, play
from deckfish.errors import DeckfishError

QUEUED = 4  # games handed out for each worker, so that none waits for its next

Jobs = Iterator[tuple[int, Bout]]
Scores = Generator[tuple[int, float], None, None]  # each game's number and score, in the order that they end


def play_locally(jobs: Jobs, workers: int) -> Scores:
    if workers == 1:
        yield from ((number, play(bout)) for number, bout in jobs)
        return
    stopped, stop = multiprocessing.Pipe(duplex=False)
    with stopped, stop, futures.ProcessPoolExecutor(workers, initializer=_serve_until, initargs=(stopped,)) as pool:
        try:
            yield from play_on(pool.submit, jobs, workers * QUEUED)
        except futures.BrokenExecutor:
            raise DeckfishError("a worker process was killed. If memory ran out, use fewer workers.") from None
        except BaseException:
            stop.send_bytes(b"")
            raise


def _serve_until(stopped: Any) -> None:
    """Leave Ctrl-C to the parent, and end in the middle of a game if it says so or dies."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        connection.wait([stopped, parent.sentinel])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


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
