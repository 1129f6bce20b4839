"""The table on a terminal, redrawn while the search runs."""

import contextlib

from rich.console import Console
from rich.live import Live
from rich.table import Table
from rich.text import Text

from deckfish.analysis import Analysis
from deckfish.cli import report
from deckfish.searching import Search


def analyze_live(search: Search) -> Analysis:
    console = Console(highlight=False)
    with Live(console=console, auto_refresh=False, transient=True) as live, contextlib.suppress(KeyboardInterrupt):
        search.run(lambda analysis: live.update(_table(analysis, searching=True), refresh=True))
    result = search.result()
    console.print(_table(result, searching=False))
    return result


def _table(analysis: Analysis, *, searching: bool) -> Table:
    caption = Text(f"{report.effort(analysis)}; Ctrl-C stops") if searching else None
    table = Table(box=None, pad_edge=False, caption=caption, caption_justify="left", expand=True)
    move, win, visits, line = report.HEADINGS
    table.add_column(move)
    table.add_column(win, justify="right", no_wrap=True)
    table.add_column(visits, justify="right", no_wrap=True)
    table.add_column(line, style="dim", ratio=1, min_width=12)
    for index, row in enumerate(report.rows(analysis)):
        # As `Text`, a card's name cannot be taken for markup. Only the best line gets more than one row.
        cells = [Text(cell) for cell in row]
        cells[-1].no_wrap = searching or index > 0
        table.add_row(*cells, style="bold" if index == 0 else None)
    return table
