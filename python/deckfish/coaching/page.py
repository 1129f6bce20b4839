"""A review as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from deckfish.coaching import summary
from deckfish.coaching.graph import graph, text
from deckfish.coaching.review import Review, Reviewer, Step

SIGNATURE = '<meta name="generator" content="deckfish review">'
_STYLE = Path(__file__).parent / "data" / "review.css"


def page(review: Review, reviewer: Reviewer, name: str) -> str:
    """`name` is the record's."""
    turn = reviewer.turn_word
    errors = [_error(review, step, turn, reviewer.board_before(step)) for step in summary.errors(review)]
    totals = [[_player(review, seat), *map(text, row[1:])] for seat, row in enumerate(summary.totals(review))]
    swings = [
        [str(swing.turn or "-"), _player(review, swing.seat), summary.points(swing.luck, "+"), text(swing.cause)]
        for swing in summary.swings(review)
    ]
    luck = _table((turn.title(), "For", "Points", "What came"), swings, (0, 2))
    headings = ("", turn.title(), "Player", "Move", "Win", "Loss", "Better", "Luck", "Then came")
    assumptions = "".join(f"<p>Assuming: {text(each)}</p>" for each in review.assumptions)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
{SIGNATURE}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Review of {text(name)}</title>
<style>
{_STYLE.read_text(encoding="utf-8")}</style>
</head>
<body>
<h1>Review of {text(name)}</h1>
<p class="note">{text(review.game)}, {text(summary.result(review))}</p>
<h2>Winning chances</h2>
<figure>{graph(review, turn)}</figure>
<p class="note">This is the referee's view, with every hand in sight. Errors are judged by what the player knew.</p>
<h2>Skill and luck</h2>
{_table(summary.HEADINGS, totals, range(1, len(summary.HEADINGS)))}
<p class="note">{summary.UNITS} The figure after &plusmn; covers the noise of the search.</p>
<h2>Errors</h2>
{"".join(errors) or "<p>None was found.</p>"}
<h2>The largest strokes of luck</h2>
{luck if swings else "<p>None was worth 5 points.</p>"}
<details class="all"><summary>Every decision</summary>
{_table(headings, (_row(review, step) for step in review.steps), (0, 1, 4, 5, 7))}
</details>
<footer class="note">{assumptions}<p>Deckfish, {summary.effort(review)}</p></footer>
</body>
</html>
"""


def _player(review: Review, seat: int) -> str:
    return f'<span class="player seat{seat}">{text(review.players[seat].name)}</span>'


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], numbers: Sequence[int]) -> str:
    """The cells are HTML already. `numbers` has the columns that are aligned to the right."""

    def row(tag: str, cells: Sequence[str]) -> str:
        opening = [f'<{tag} class="number">' if index in numbers else f"<{tag}>" for index in range(len(cells))]
        return f"<tr>{''.join(f'{start}{cell}</{tag}>' for start, cell in zip(opening, cells, strict=True))}</tr>\n"

    return f'<div class="wide"><table>\n{row("th", headings)}{"".join(row("td", each) for each in rows)}</table></div>'


def _error(review: Review, step: Step, turn: str, board: str) -> str:
    lines = "\n".join(map(text, board.split("\n")))
    return f"""<article id="step-{step.number}" class="{step.mark or "missed"}">
<header><b>{summary.verdict(step).capitalize()}</b> {_player(review, step.seat)}
<span class="note">{turn} {step.turn}</span>
<span class="loss">&minus;{summary.loss(step)} &plusmn; {step.margin * 100:.1f}</span></header>
<dl><dt>Played</dt><dd>{text(step.move)} <span class="note">({summary.chance(step.win)})</span></dd>
<dt>Better</dt><dd><b>{text(step.best)}</b> <span class="note">({summary.best_chance(step)})</span></dd></dl>
<details><summary>The board, as the player saw it</summary><pre>{lines}</pre></details>
</article>
"""


def _row(review: Review, step: Step) -> list[str]:
    move = text(step.move)
    if step.mark or step.missed_win:
        sign = summary.SIGNS.get(step.mark or "", "missed win")
        move += f' <a class="{step.mark or "missed"}" href="#step-{step.number}">{sign}</a>'
    return [
        str(step.number),
        str(step.turn),
        _player(review, step.seat),
        move,
        summary.chance(step.win),
        summary.loss(step) if step.loss else "",
        text(step.best) if step.best != step.move else "",
        summary.points(step.luck[step.seat], "+") if any(step.luck) else "",
        text("; ".join(step.drawn)),
    ]
