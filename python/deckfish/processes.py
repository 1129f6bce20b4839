"""Worker processes that never outlive their work."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent import futures
from multiprocessing import connection
from typing import Any

from deckfish.errors import DeckfishError


@contextlib.contextmanager
def process_pool(workers: int) -> Iterator[futures.Executor]:
    stopped, stop = multiprocessing.Pipe(duplex=False)
    with stopped, stop, futures.ProcessPoolExecutor(workers, initializer=_serve_until, initargs=(stopped,)) as pool:
        try:
            yield pool
        except futures.BrokenExecutor:
            raise DeckfishError("a worker process was killed. If memory ran out, use fewer workers.") from None
        except BaseException:
            stop.send_bytes(b"")
            raise


def _serve_until(stopped: Any) -> None:
    """Leave Ctrl-C to the parent, and end in the middle of a job if it says so or dies."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        connection.wait([stopped, parent.sentinel])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
