"""Playing games on a Dask cluster. Dask plays a lost worker's games again, and they come out the same."""

import logging
from functools import partial
from typing import Any

from deckfish.arena.workers import QUEUED, Jobs, Scores, play_on
from deckfish.errors import DeckfishError, quoted
from deckfish.extras import require

CONNECT_SECONDS = 2
WORKER_SECONDS = 30  # to wait for the first one
FEWEST_QUEUED = 64  # so that workers who join later find games to play


def play_on_cluster(jobs: Jobs, address: str) -> Scores:
    with _connect(address) as client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise DeckfishError(f"{address} has no workers. Start one with: dask worker {address}") from None
        try:
            at_once = max(FEWEST_QUEUED, QUEUED * sum(client.nthreads().values()))
            yield from play_on(partial(client.submit, pure=False), jobs, at_once)
        except DeckfishError:
            raise
        except Exception as error:  # whatever a far machine raised, or the loss of the scheduler
            cause = f"{type(error).__name__} {quoted(error)}" if client.status == "running" else "contact was lost"
            advice = "Its scheduler and workers must all be running, with Deckfish installed."
            raise DeckfishError(f"the cluster at {address} failed: {cause}. {advice}") from None


def _connect(address: str) -> Any:
    distributed = require("distributed", "cluster")
    for logger in ("distributed", "distributed.client"):  # what it recovers from needs no word
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    advice = "Give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
    try:
        if address.strip():  # with none, Dask would start a cluster of its own
            return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception:  # Dask has many kinds for a bad address
        pass
    raise DeckfishError(f"no Dask scheduler answers at {quoted(address)}. {advice}")
