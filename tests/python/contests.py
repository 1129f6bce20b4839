"""What the tests of `arena` and `matchup` share."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time

from click.testing import CliRunner

from deckfish.cli import main

PATIENCE = 120  # seconds, after which a wait counts as a hang


def run(*arguments, code=0, stdin=None):
    result = CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def figures(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def refusal(*arguments):
    result = run(*arguments, code=2)
    assert result.stdout == ""
    assert result.stderr.count("\n") == 1
    return result.stderr


@contextlib.contextmanager
def started(module, *arguments, **settings):
    """A Python module in a process group of its own, which does not outlive the block."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
    with subprocess.Popen(command, text=True, start_new_session=True, **settings) as process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0
