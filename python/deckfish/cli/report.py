"""An analysis, in words."""

from collections.abc import Iterable

from deckfish.analysis import Analysis, MoveAnalysis
from deckfish.cli.common import columns
from deckfish.errors import counted

HEADINGS = ("Move", "Win", "Visits", "Then")
SHOWN_OF_LINE = 6  # moves, unless the line is a proof


def chance(move: MoveAnalysis) -> str:
    """Only a proof is shown as a certainty."""
    if move.proven:
        return f"proven {move.proven}"
    return f"{min(max(move.win, 0.001), 0.999):.1%}" if move.visits else "-"


def continuation(move: MoveAnalysis) -> str:
    mover = move.line_players[0]
    steps = [
        step if player == mover else f"{player}: {step}"
        for step, player in zip(move.line, move.line_players, strict=True)
        if player == mover or step != "pass"  # nobody sees a pass
    ]
    return "; ".join(steps[1:] if move.proven else steps[1 : SHOWN_OF_LINE + 1])


def _with_mix(move: MoveAnalysis) -> str:
    return f"{move.move} [{move.mix:.0%} of the time]" if move.mix and move.mix < 1 else move.move


def rows(analysis: Analysis) -> list[tuple[str, ...]]:
    return [(_with_mix(move), chance(move), f"{move.visits:,}", continuation(move)) for move in analysis.moves]


def table(analysis: Analysis) -> list[str]:
    return columns([HEADINGS, *rows(analysis)], right=(1, 2))


def one_line(analysis: Analysis) -> str:
    best = analysis.moves[0]
    moves = " or ".join(_with_mix(move) for move in analysis.moves if move is best or move.mix)
    return f"{moves} ({chance(best)}{'' if best.proven else ' to win'})" if best.visits or best.proven else moves


def effort(analysis: Analysis) -> str:
    threads = counted(analysis.threads, "thread")
    return f"{analysis.iterations:,} iterations in {analysis.seconds:.2f} s on {threads}, seed {analysis.seed}"


def footer(analysis: Analysis, assumptions: Iterable[str]) -> list[str]:
    return [f"Best: {one_line(analysis)}", *(f"Assuming: {each}" for each in assumptions), effort(analysis)]
