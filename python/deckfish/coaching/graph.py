"""The winning-chance graph, as SVG."""

from html import escape

from deckfish.coaching import summary
from deckfish.coaching.review import Review, Step
from deckfish.errors import printable

WIDTH, HEIGHT = 900, 300
LEFT, RIGHT, TOP, BOTTOM = 46, 886, 34, 262
LABEL_GAP = 26  # the least distance between two turns' numbers
DIAMOND = "m0,-8 l8,8 l-8,8 l-8,-8 z"  # wide enough to show behind a dot
LETTER = 7  # about the width of one
LONGEST_KEY = 12  # letters of a name in the legend


def text(words: object) -> str:
    """Anything, as text that a browser shows and does not obey."""
    return escape(printable(str(words)))


def graph(review: Review, turn_word: str) -> str:
    """Its classes are styled by the page. With two players one line tells all, and each has the area on one side."""
    chances = [review.deal.chances, *(step.chances for step in review.steps)]
    xs = [round(LEFT + (RIGHT - LEFT) * index / max(len(chances) - 1, 1), 1) for index in range(len(chances))]
    two = len(review.players) == 2
    parts = [_legend(review)]
    for seat in range(1 if two else len(review.players)):
        line = " ".join(f"{x},{_y(chance[seat])}" for x, chance in zip(xs, chances, strict=True))
        if two:
            parts += [
                f'<polygon class="area seat{side}" points="{LEFT},{edge} {line} {xs[-1]},{edge}"/>'
                for side, edge in enumerate((BOTTOM, TOP))
            ]
        parts.append(f'<polyline class="line seat{seat}" points="{line}"/>')
    parts.insert(0, _axes(review, xs, turn_word))
    parts += [_reading(review, step, xs, turn_word) for step in review.steps]
    for swing in summary.swings(review):
        x, y = xs[swing.number], _y(chances[swing.number][0 if two else swing.seat])
        tip = f"{review.players[swing.seat].name}: luck {summary.points(swing.luck, '+')}: {swing.cause}"
        parts.append(f'<path class="luck" d="M{x},{y} {DIAMOND}"><title>{text(tip)}</title></path>')
    for step in summary.errors(review):
        tip = f"{review.players[step.seat].name}: {step.move} ({summary.verdict(step)})"
        place = f'cx="{xs[step.number]}" cy="{_y(step.chances[0 if two else step.seat])}" r="5"'
        dot = f'<circle class="dot {step.mark or "missed"}" {place}><title>{text(tip)}</title></circle>'
        parts.append(f'<a href="#step-{step.number}">{dot}</a>')
    label = 'role="img" aria-label="The winning chances, decision by decision"'
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" {label}>\n' + "\n".join(parts) + "\n</svg>"


def _y(chance: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * chance, 1)


def _axes(review: Review, xs: list[float], turn_word: str) -> str:
    parts = [f'<text x="{(LEFT + RIGHT) // 2}" y="{HEIGHT - 4}" text-anchor="middle">{turn_word}</text>']
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        parts.append(f'<path class="grid" d="M{LEFT},{y} H{RIGHT}"/>')
        parts.append(f'<text x="{LEFT - 8}" y="{y + 4}" text-anchor="end">{percent}%</text>')
    turn, last_x = None, float(-LABEL_GAP)
    for step, x in zip(review.steps, xs, strict=False):
        if step.turn != turn and x - last_x >= LABEL_GAP:
            parts.append(f'<path class="grid" d="M{x},{BOTTOM} v5"/>')
            parts.append(f'<text x="{x}" y="{BOTTOM + 18}" text-anchor="middle">{step.turn}</text>')
            last_x = x
        turn = step.turn
    return "".join(parts)


def _legend(review: Review) -> str:
    keys = [(f"key seat{seat}", player.name) for seat, player in enumerate(review.players)]
    keys += [(f"dot {mark}", mark) for mark in summary.SIGNS]
    keys += [("dot missed", "missed win")] * any(step.missed_win and not step.mark for step in review.steps)
    parts, x = [], LEFT + 6
    for style, name in [*keys, ("luck", "luck")]:
        name = name if len(name) <= LONGEST_KEY else f"{name[: LONGEST_KEY - 1]}\u2026"
        if style.startswith("dot"):
            parts.append(f'<circle class="{style}" cx="{x}" cy="14" r="5"/>')
        else:
            shape = DIAMOND if style == "luck" else "m-6,-5 h12 v10 h-12 z"
            parts.append(f'<path class="{style}" d="M{x},14 {shape}"/>')
        parts.append(f'<text x="{x + 12}" y="18">{text(name)}</text>')
        x += 30 + LETTER * len(name)
    return "".join(parts)


def _reading(review: Review, step: Step, xs: list[float], turn_word: str) -> str:
    """A strip that gives the step's figures when it is pointed at."""
    width = xs[1] - xs[0]
    chances = ", ".join(f"{each.name} {chance:.0%}" for each, chance in zip(review.players, step.chances, strict=True))
    tip = f"{turn_word} {step.turn}, {review.players[step.seat].name}: {step.move}"
    box = f'x="{xs[step.number] - width / 2:.1f}" y="{TOP}" width="{width:.1f}" height="{BOTTOM - TOP}"'
    return f'<rect class="strip" {box}><title>{text(tip)}\n{text(chances)}</title></rect>'
