"""Collects each benchmark's figure, and prints them all at the end."""

import os
import platform
from pathlib import Path

import pytest

from benchmarks.measures import ratio_of

_FIGURES = []
_RATIOS = {}
# Figures that need no timing of pytest-benchmark's leave its fixture unused.
UNUSED_FIXTURE = "ignore:Benchmark fixture was not used"


def pytest_addoption(parser):
    parser.addoption("--chart", metavar="FILE", help="Draw the ratios in this image.")


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", UNUSED_FIXTURE)


@pytest.fixture(autouse=True, scope="session")
def private_home(tmp_path_factory):
    os.environ["DECKFISH_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def report(benchmark):
    """Call it with a name and a figure in words. The figure is also kept in `--benchmark-json`."""

    def add(name, figure):
        benchmark.extra_info[name] = figure
        _FIGURES.append((name, figure))

    return add


@pytest.fixture
def report_ratio(report):
    """The same for figures measured side by side: a title, a game, each round's pair, and any remark."""

    def add(title, game, pairs, remark="", *, charted=True):
        report(f"{title}: {game}", f"{ratio_of(pairs)} {remark}".rstrip())
        if charted:
            _RATIOS.setdefault(title, []).append((game, [ours / theirs for ours, theirs in pairs]))

    return add


def pytest_terminal_summary(terminalreporter, config):
    if _RATIOS and config.getoption("--chart"):
        from benchmarks.charts import draw_ratios

        draw_ratios(_RATIOS, config.getoption("--chart"))
    info = Path("/proc/cpuinfo")
    models = [
        line.partition(": ")[2]
        for line in (info.read_text() if info.exists() else "").split("\n")
        if "model name" in line
    ]
    machine = models[0] if models else platform.machine()
    terminalreporter.section(f"{machine}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name, figure in _FIGURES:
        terminalreporter.line(f"{name}: {figure}")
