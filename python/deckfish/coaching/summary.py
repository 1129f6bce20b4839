"""A review in words, for the terminal and the page alike."""

from typing import NamedTuple

from deckfish.coaching.review import Review, Step

SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
HEADINGS = ("Player", "Decisions", "Inaccuracies", "Mistakes", "Blunders", "Missed wins", "Lost by errors", "Luck")
NOTABLE_LUCK = 0.05
MOST_SWINGS = 5
UNITS = "Losses and luck are in points of winning chance."


class Swing(NamedTuple):
    """A stroke of luck, for the player whom it helped most."""

    number: int  # 0 for the set-up
    turn: int
    seat: int
    luck: float
    cause: str


def points(value: float, sign: str = "") -> str:
    return f"{round(value * 100):{sign}d}" if round(value * 100) else "0"


def loss(step: Step) -> str:
    """Rounded down, so that it never seems to call for a worse mark."""
    return f"{round(step.loss * 10_000) // 10 / 10:.1f}"


def result(review: Review) -> str:
    winners = [player.name for player in review.players if player.score]
    if not review.finished:
        return "unfinished"
    return f"won by {winners[0]}" if len(winners) == 1 else f"drawn by {' and '.join(winners)}"


def totals(review: Review) -> list[tuple[str, ...]]:
    return [
        (
            player.name,
            *map(str, (player.decisions, *player.marks.values(), player.missed_wins)),
            points(player.loss),
            f"{points(player.luck, '+')} \u00b1 {points(player.luck_margin)}",
        )
        for player in review.players
    ]


def errors(review: Review) -> list[Step]:
    return [step for step in review.steps if step.mark or step.missed_win]


def verdict(step: Step) -> str:
    return ", ".join(filter(None, (step.mark, "missed a forced win" * step.missed_win)))


def best_chance(step: Step) -> str:
    return "a proven win" if step.missed_win else chance(step.win + step.loss)


def chance(value: float) -> str:
    """Only a proof is shown as a certainty."""
    return f"{min(max(value, 0.01), 0.99):.0%}"


def swings(review: Review) -> list[Swing]:
    """The largest, in the order of play."""
    found = [_swing(0, 0, review.deal.luck, "the deal")]
    for step in review.steps:
        cause = f'{"; ".join(step.drawn) or "chance"}, after "{step.move}" by {review.players[step.seat].name}'
        found.append(_swing(step.number, step.turn, step.luck, cause))
    notable = sorted((swing for swing in found if swing.luck >= NOTABLE_LUCK), key=lambda swing: -swing.luck)
    return sorted(notable[:MOST_SWINGS])


def _swing(number: int, turn: int, luck: list[float], cause: str) -> Swing:
    return Swing(number, turn, luck.index(max(luck)), max(luck), cause)


def effort(review: Review) -> str:
    return f"{review.iterations:,} iterations for each decision, seed {review.seed}"
