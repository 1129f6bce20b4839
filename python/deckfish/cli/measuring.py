"""`bench` and `perft`."""

from pathlib import Path

import click

from deckfish.arguments import whole_number
from deckfish.benchmark import measure
from deckfish.cards.catalogue import is_file
from deckfish.cli.common import columns, echo_json, example, json_option
from deckfish.files.names import fold
from deckfish.files.text import STANDARD_INPUT
from deckfish.position import load_position
from deckfish.registry import games, rules_of
from deckfish.state import new_game

MAX_DEPTH = 32


@click.command(epilog=example("bench buddyfight --json"))
@click.argument("chosen", nargs=-1, metavar="[GAME]...")
@json_option
def bench(chosen: tuple[str, ...], as_json: bool) -> None:
    """Measure playouts and search on one thread.

    The signature changes only when the engine's behaviour does.
    """
    results = {rules.id: measure(rules) for rules in [rules_of(game) for game in chosen or games()]}
    if as_json:
        echo_json({"games": {game: result._asdict() for game, result in results.items()}})
        return
    rows: list[tuple[str, ...]] = [("Game", "Playout steps/s", "Steps a playout", "Iterations/s", "Signature")]
    for game, (speed, steps, iterations, signature) in results.items():
        rows.append((game, f"{speed:,.0f}", f"{steps:.1f}", f"{iterations:,.0f}", str(signature)))
    click.echo("\n".join(columns(rows, right=(1, 2, 3, 4))))


@click.command(epilog=example("perft buddyfight 5", "perft game.yaml --depth 4 --seed 2"))
@click.argument("start", metavar="GAME|FILE")
@click.argument("steps", type=int, required=False, metavar="[DEPTH]")
@click.option("--depth", type=int, default=4, show_default=True, metavar="N", help="The same as DEPTH.")
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="Fixes the deal and the draws.")
@json_option
def perft(start: str, steps: int | None, depth: int, seed: int, as_json: bool) -> None:
    """Count the ways to play each number of steps, to check a move generator.

    It starts from a new game with the first bundled decks, or from a position file.
    """
    depth = whole_number("depth", depth if steps is None else steps, 1, MAX_DEPTH)
    is_position = fold(start) not in games() and (start == STANDARD_INPUT or "." in start or is_file(Path(start)))
    state = load_position(start).sample(seed) if is_position else new_game(start, seed=seed)
    counts = []
    for level in range(1, depth + 1):
        counts.append(state._match.referee.perft(state._record, state._dealer, level))
        if not as_json:
            click.echo(f"depth {level}: {counts[-1]}")
    if as_json:
        echo_json({"game": state.game, "seed": seed, "counts": counts})
