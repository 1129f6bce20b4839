"""`engine` and `serve`."""

import contextlib
import sys
from collections.abc import Callable
from functools import reduce
from typing import Any

import click

from deckfish.arguments import MAX_THREADS, seconds
from deckfish.cli.common import example
from deckfish.extras import require
from deckfish.protocol.access import Access
from deckfish.protocol.engine import Engine
from deckfish.protocol.limits import Limits
from deckfish.protocol.lines import serve_lines

DEFAULT_PORT = 8765
SHARED = Limits()
PRIVATE = Limits(time=3600, queue=4096, idle=7 * 24 * 3600)  # an engine's only client is the program that started it


def _limit_options(defaults: Limits) -> Callable[[Any], Any]:
    def option(flag: str, name: str, kind: Any, words: str) -> Any:
        metavar = "S" if kind is float else "N"
        default = getattr(defaults, name)
        return click.option(flag, name, type=kind, default=default, metavar=metavar, show_default=True, help=words)

    options = [
        option("--max-time", "time", float, "Seconds of search in one request."),
        option("--max-searches", "searches", click.IntRange(1, MAX_THREADS), "Searches at once."),
        option("--max-queue", "queue", click.IntRange(1), "Requests that may wait."),
        option("--max-games", "games", click.IntRange(0), "Open games."),
        option("--max-idle", "idle", float, "Seconds until an unused game is closed."),
    ]
    return lambda command: reduce(lambda decorated, each: each(decorated), reversed(options), command)


def _limits(time: float, idle: float, **counts: int) -> Limits:
    return Limits(time=seconds("--max-time", time), idle=seconds("--max-idle", idle), **counts)


@click.command(epilog=example("engine < requests.jsonl"))
@_limit_options(PRIVATE)
def engine(**limits: Any) -> None:
    """Serve another program, in JSON lines.

    Each line of standard input is a request, such as {"id": "1", "action": "query_version"}, and each line of
    standard output a reply. When the input ends, it finishes its work and exits. See docs/protocol.md.
    """
    if sys.stdin is None or sys.stdout is None:
        raise click.UsageError("standard input and output must be open.")
    serve_lines(Engine(_limits(**limits)), sys.stdin.buffer, sys.stdout.fileno())


@click.command(epilog=example("serve --allow-origin http://localhost:3000"))
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but a loopback address needs a token.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, metavar="N", show_default=True, help="0 picks one."
)
@click.option("--token", envvar="DECKFISH_TOKEN", show_envvar=True, help="What each request must bring.")
@click.option("--allow-origin", "origins", multiple=True, metavar="URL", help="Let this site's pages use the server.")
@_limit_options(SHARED)
def serve(host: str, port: int, token: str | None, origins: tuple[str, ...], **limits: Any) -> None:
    """Serve other programs, over HTTP.

    It takes the requests of `deckfish engine` at POST /v1/ACTION, and describes them at /openapi.json. It prints
    its address, and runs until Ctrl-C. See docs/protocol.md.
    """
    access = Access.checked(host, token, origins)
    require("starlette", "serve")
    require("uvicorn", "serve")
    from deckfish.protocol import web

    with contextlib.closing(Engine(_limits(**limits))) as running, web.listen(host, port) as listener:
        click.echo(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        web.Server(running, access).run([listener])
