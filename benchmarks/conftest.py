"""Collects each benchmark's figure, and prints them all at the end."""

import os
import platform
from pathlib import Path

import pytest

_FIGURES = []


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


def pytest_terminal_summary(terminalreporter):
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
