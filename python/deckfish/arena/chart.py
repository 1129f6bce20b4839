"""A league's heat map as an image."""

import io
import math
import os
import warnings
from itertools import permutations
from pathlib import Path

from deckfish.arena.league import League
from deckfish.arena.teams import JOINER
from deckfish.errors import DeckfishError, printable
from deckfish.extras import require
from deckfish.files.text import path_text, write_atomically

FORMATS = ("png", "svg", "pdf")
CELL_INCHES = 0.95
LONGEST_LABEL = 48
DARK = 0.28  # a cell this far from even needs white text


def check_chart(path: str) -> str:
    """The image's format. It fails now where `draw_chart` would fail after all the games."""
    target = Path(path_text(path))
    kind = target.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise DeckfishError(f"{path}: an image's name must end in .{', .'.join(FORMATS[:-1])} or .{FORMATS[-1]}.")
    if not os.path.isdir(target.parent):  # noqa: PTH112 (never raises)
        raise DeckfishError(f"{path}: cannot be written: there is no folder {target.parent}.")
    require("matplotlib", "charts")
    return kind


def draw_chart(league: League, title: str, path: str) -> None:
    kind, order = check_chart(path), league.ranking()
    side = CELL_INCHES * max(len(order), 3)
    figure = require("matplotlib.figure", "charts").Figure(figsize=(side + 2, side), dpi=150)
    axes = figure.add_subplot(facecolor="0.85")
    scores = [[100 * league.against(a, b).score if a != b else math.nan for b in order] for a in order]
    image = axes.imshow(scores, cmap="RdBu", vmin=0, vmax=100)
    figure.colorbar(image, label="Row's score against column, %", shrink=0.8)
    for (row, deck), (column, other) in permutations(enumerate(order), 2):
        tally = league.against(deck, other)
        style = {"ha": "center", "color": "white" if abs(tally.score - 0.5) > DARK else "black"}
        axes.text(column, row, f"{tally.score:.0%}", va="bottom", size=12, weight="bold", **style)
        axes.text(column, row + 0.08, tally.span, va="top", size=9, **style)
    labels = [_label(league.names[deck]) for deck in order]
    # A name is not a formula, whatever dollar signs it has.
    axes.set_xticks(range(len(order)), labels, rotation=35, ha="right", rotation_mode="anchor", parse_math=False)
    axes.set_yticks(range(len(order)), labels, parse_math=False)
    axes.set_title(title, size=10, parse_math=False)
    data = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a letter that the font lacks is drawn as a box
        figure.savefig(data, format=kind, bbox_inches="tight")
    write_atomically(path, data.getvalue())


def _label(name: str) -> str:
    lines = [printable(part) for part in name.split(JOINER)]
    return f"\n{JOINER} ".join(line if len(line) <= LONGEST_LABEL else f"...{line[-LONGEST_LABEL:]}" for line in lines)
