"""Game records: how a game began, and every move and chance outcome by name."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Optional

from deckfish.errors import unknown
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.match import Match
from deckfish.move import Move

RECORD_KEYS = ("format", "game", "seed", "options", "cards", "decks", "position", "chance", "moves", "play")
LARGEST_ROLL = 63


class History(NamedTuple):
    """The last step, and those before it. Copies of a state share their past."""

    before: Optional["History"]
    move: Move | None  # None for the set-up
    outcomes: tuple[int, ...]


def steps_of(history: History | None) -> list[History]:
    steps = []
    while history:
        steps.append(history)
        history = history.before
    return steps[::-1]


def write_steps(history: History, match: Match) -> dict[str, Any]:
    def named(step: History) -> list[Any]:
        return [match.names[outcome] if outcome >= 0 else {"roll": -1 - outcome} for outcome in step.outcomes]

    set_up, *steps = steps_of(history)
    moves = [{"move": str(step.move), "chance": named(step)} if step.outcomes else str(step.move) for step in steps]
    return {"chance": named(set_up), "moves": moves}


def read_steps(node: Node) -> Iterator[tuple[Node, Node]]:
    """Each move, with its chance outcomes."""
    for item in node.items():
        if item.is_mapping:
            fields = item.fields(("move", "chance"))
            yield fields["move"], fields.optional("chance")
        else:
            yield item, Node(None, item.source, item.line)


def read_outcomes(node: Node, match: Match) -> list[int]:
    outcomes = []
    for item in node.items():
        if item.is_mapping:
            outcomes.append(-1 - item.fields(("roll",))["roll"].integer(0, LARGEST_ROLL))
            continue
        number = next((number for number, name in enumerate(match.names) if fold(name) == fold(item.text())), None)
        outcomes.append(item.fail(unknown("card", item.text(), match.names)) if number is None else number)
    return outcomes
