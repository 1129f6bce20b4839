"""`solve`."""

import contextlib

import click

from deckfish.cli.common import columns, echo_json, example, json_option, memory_option, warn
from deckfish.errors import counted
from deckfish.position import load_position
from deckfish.solution import Solution, Survival
from deckfish.solving.solve import DEFAULT_SECONDS, Solving


@click.command(epilog=example("solve game.yaml --time 20"))
@click.argument("file")
@click.option("--time", type=float, metavar="S", help=f"Seconds at most.  [default: {DEFAULT_SECONDS:g}]")
@memory_option
@json_option
def solve(file: str, time: float | None, memory: int, as_json: bool) -> None:
    """Work out the exact chance to win this turn, and how.

    In another player's turn it also gives the chance to survive with each move. FILE is a position file, or - for
    standard input. Out of time, or after Ctrl-C, it gives bounds that are still true.
    """
    position = load_position(file)
    solving = Solving(position, time=time, memory=memory)
    warn(position._left_out())
    with contextlib.suppress(KeyboardInterrupt):
        solving.run()
    if as_json:
        echo_json(solving.result().to_dict())
    else:
        click.echo("\n".join([str(position), "", *_report(solving.result(), position._assumptions)]))


def _percent(chance: float) -> str:
    """Only a certainty is shown as one."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.0001), 0.9999):.2%}"


def _chance(bounds: Solution | Survival) -> str:
    if bounds.low == bounds.high:
        return f"exactly {_percent(bounds.low)}"
    estimate = "" if bounds.estimate is None else f" (estimate {bounds.estimate:.1%})"
    return f"{_percent(bounds.low)} to {_percent(bounds.high)}{estimate}"


def _report(solution: Solution, assumptions: tuple[str, ...]) -> list[str]:
    goal = "knock out the fighter" if solution.game == "relay" else "win"
    lines = [f"Chance to {goal} this turn: {_chance(solution)}{' (forced)' * (solution.low == 1)}"]
    if solution.survival:
        lines = [*lines, ""] if solution.low or solution.exact else []  # a defender asks about the rest
        rows = [(each.move, _chance(each)) for each in solution.survival]
        lines += [*columns([("Move", "Chance to survive the turn"), *rows]), ""]
    if solution.high or solution.survival:
        lines += [f"Best: {solution.best}", "Plan:", *(f"  {line}" for line in solution.plan)]
    if solution.estimate is not None or any(each.estimate is not None for each in solution.survival):
        which = "a random sample of deals" if solution.sampled else "the deals solved"
        lines.append(f"An estimate is no bound: it is the mean over {which}, with each deal's cards in sight.")
    lines += [f"Assuming: {each}" for each in assumptions]
    deals = "" if solution.survival else f"{counted(solution.deals, 'deal')} solved, "
    return [*lines, f"{deals}{solution.steps:,} steps in {solution.seconds:.2f} s"]
