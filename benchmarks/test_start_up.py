"""The time and memory of the smallest hint, against an empty Python."""

import subprocess
import sys
from pathlib import Path
from time import perf_counter

import pytest

import deckfish
from benchmarks.measures import medians_of, ratio_of, side_by_side

EXAMPLES = Path(__file__).parent.parent / "examples"
# A child's peak starts at its parent's size, so a small process in between does the measuring.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def seconds(command):
    started = perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - started


def megabytes(command):
    peak = int(subprocess.run([sys.executable, "-c", PEAK, *command], check=True, capture_output=True).stdout)
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


@pytest.mark.parametrize("game", deckfish.games())
def test_start_up(game, benchmark, report):
    example = min(EXAMPLES.glob(f"{game}-*.yaml"))
    hint = [str(Path(sys.executable).with_name("deckfish")), "hint", str(example), "--iterations", "1"]
    pairs = side_by_side(benchmark, lambda: seconds(hint), lambda: seconds([sys.executable, "-c", "pass"]), rounds=21)
    ours, empty = medians_of(pairs)
    report(
        f"{game} start-up",
        f"{ratio_of(pairs)}; {ours * 1e3:.0f} against {empty * 1e3:.0f} ms; {megabytes(hint):.0f} MB",
    )
