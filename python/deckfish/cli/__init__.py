"""The `deckfish` command."""

import contextlib
import importlib
import os
import sys
from typing import Any

import click

from deckfish import __version__
from deckfish.errors import DeckfishError

BAD_INPUT = 2
INTERRUPTED = 130

# Each command's module, imported only when it runs.
_COMMANDS = {
    "analyze": "analyzing",
    "hint": "analyzing",
    "solve": "solving",
    "play": "playing",
    "review": "reviewing",
    "new": "browsing",
    "cards": "browsing",
    "decks": "browsing",
    "deck": "checking",
    "matchup": "matchup",
    "arena": "arena",
    "engine": "serving",
    "serve": "serving",
    "bench": "measuring",
    "perft": "measuring",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"deckfish.cli.{_COMMANDS[cmd_name]}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(AttributeError):  # a card's name must not fail on a narrow encoding
                stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
        try:
            return super().invoke(ctx)
        except DeckfishError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:  # such as a full disk under a redirection
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            raise click.ClickException(f"cannot write the result: {error.strerror}") from None


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="\b\nExample:\n  deckfish new buddyfight game.yaml\n  deckfish analyze game.yaml",
)
@click.version_option(__version__, prog_name="deckfish", message="%(prog)s %(version)s")
def main() -> None:
    """Best moves, winning chances and forced wins for card games."""
