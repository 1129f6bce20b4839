"""A numbered list of names, and the choice of one by its words."""

import re
import shutil
from collections.abc import Callable, Sequence
from itertools import zip_longest

import click

from deckfish.errors import DeckfishError, printable, quoted, unknown
from deckfish.files.names import fold

ONE_COLUMN = 6  # names
MOST_COLUMNS = 3


def menu(moves: Sequence[str]) -> list[str]:
    """The numbered moves, in as many columns as fit."""
    names = [printable(move) for move in moves]
    digits, width = len(str(len(names))), max(map(len, names))
    fitting = shutil.get_terminal_size().columns // (digits + width + 4)
    across = max(1, min(fitting, MOST_COLUMNS)) if len(names) > ONE_COLUMN else 1
    cells = [
        f"  {click.style(f'{number:>{digits}}', fg='cyan', bold=True)}  {name:<{width}}"
        for number, name in enumerate(names, 1)
    ]
    down = -(-len(cells) // across)
    stacks = [cells[first : first + down] for first in range(0, len(cells), down)]
    return ["".join(row).rstrip() for row in zip_longest(*stacks, fillvalue="")]


def pick(typed: str, names: Sequence[str], what: str, advice: str) -> int:
    """The index of the one name that `typed` means: the whole of it, some of its words, or their beginnings."""
    wanted = _words(typed)
    tests: tuple[Callable[[str], bool], ...] = (
        lambda name: fold(name) == fold(typed),
        lambda name: _words(name) == wanted,
        lambda name: set(wanted) <= set(_words(name)),
        lambda name: all(any(word.startswith(part) for word in _words(name)) for part in wanted),
    )
    for test in tests if wanted else tests[:1]:
        found = [index for index, name in enumerate(names) if test(name)]
        if len(found) == 1:
            return found[0]
        if found:
            raise DeckfishError(f"{quoted(typed)} could be: {'; '.join(names[index] for index in found)}.")
    raise DeckfishError(unknown(what, typed, names, advice))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))
