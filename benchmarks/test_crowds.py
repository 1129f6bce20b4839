"""32 clients at once send 2,000 requests, three times over, and the engine's memory is read after each."""

import contextlib
import subprocess
from time import perf_counter

from tests.python.clients import Piped, serving
from tests.python.crowd import ROUND, crowd_engine, crowd_server

ROUNDS = 2000 // ROUND
LEVEL = 1.1  # the most that the last reading may be of the first, which is taken with the caches full


def megabytes(process):
    listing = subprocess.run(["ps", "-o", "rss=", "-p", str(process.pid)], check=True, capture_output=True)
    return int(listing.stdout) / 1024


def measure(name, process, crowd, benchmark, report):
    readings = []

    def wave():
        crowd(range(len(readings) * ROUNDS, (len(readings) + 1) * ROUNDS))
        readings.append(megabytes(process))

    started = perf_counter()
    benchmark.pedantic(wave, rounds=3)
    rate = len(readings) * ROUNDS * ROUND / (perf_counter() - started)
    report(f"{name} under a crowd", f"{', '.join(f'{each:.0f}' for each in readings)} MB; {rate:.0f} requests a second")
    assert readings[-1] < LEVEL * readings[0]


def test_engine(benchmark, report):
    with contextlib.closing(Piped()) as piped:
        measure("engine", piped.process, lambda rounds: crowd_engine(piped, rounds), benchmark, report)
    assert piped.unread() == []


def test_server(benchmark, report):
    with serving() as (process, web):
        measure("serve", process, lambda rounds: crowd_server(web, rounds), benchmark, report)
