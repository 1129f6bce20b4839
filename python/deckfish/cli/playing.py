"""`play`."""

from itertools import cycle, islice
from pathlib import Path
from typing import Any

import click

from deckfish.arguments import whole_number
from deckfish.cli.common import cards_option, example, game_options, settings_option
from deckfish.cli.table import Table
from deckfish.coaching.saving import RecordFile
from deckfish.coaching.sitting import Sitting
from deckfish.errors import DeckfishError, counted
from deckfish.files.document import read_document
from deckfish.files.node import Fields, Node
from deckfish.registry import games, rules_of
from deckfish.rules import Rules
from deckfish.setup_game import DeckChoice
from deckfish.state import State, _replay, new_game
from deckfish.strategies import LEVELS

DEFAULT_LEVEL = 3
_LEVELS: dict[str, int | str] = {**{str(level): level for level in LEVELS}, "greedy": "greedy", "random": "random"}


@click.command(epilog=example("play buddyfight --level 5", "play fantasy --players 4", "play --resume fantasy-1.yaml"))
@click.argument("game", required=False)
@click.option("--level", metavar="LEVEL", help=f"1 to {max(LEVELS)}, greedy or random.  [default: {DEFAULT_LEVEL}]")
@click.option("--seat", type=int, metavar="N", help="Play as player N.  [default: 1]")
@click.option("--deck", "decks", multiple=True, metavar="DECK", help="A bundled deck or a file, for each seat in turn.")
@click.option("--players", type=int, metavar="N", help="How many play.  [default: 2]")
@settings_option
@cards_option
@click.option("--seed", type=int, metavar="N", help="Fixes the shuffles and the opponents' choices.")
@click.option("--save", metavar="FILE", help="A new file for the record.  [default: GAME-1.yaml, or the next free]")
@click.option("--resume", metavar="FILE", help="Go on with a saved game, at its level and in its seat.")
def play(
    game: str | None, level: str | None, seat: int | None, save: str | None, resume: str | None, **set_up: Any
) -> None:
    """Play GAME against Deckfish.

    Type a move's number or its words, or `help`. The record is saved after each move.
    """
    saved = Node(None, "", 0).fields()
    if resume is not None:
        if any(value not in (None, ()) for value in set_up.values()):
            raise click.UsageError("a saved game has its own decks, players, options, cards and seed.")
        file = RecordFile(resume)
        state, saved = _load(resume, game)
    elif game is None:
        raise click.UsageError(f"name a game ({', '.join(games())}), or give --resume FILE.")
    else:
        state = _start(rules_of(game), **set_up)
    seats = len(state.scores)
    seat = saved.integer("seat", 1, seats, 1) if seat is None else whole_number("--seat", seat, 1, seats)
    named = saved.optional("level") if level is None else Node(level, "--level", 0)
    strength = DEFAULT_LEVEL if named.value is None else named.choice(_LEVELS, "level")
    if save is not None:
        file = RecordFile.new(save)
    elif resume is None:
        file = RecordFile.numbered(Path(f"{state.game}.yaml"))
    Table(Sitting(state, seat - 1, strength, file)).run()


def _load(path: str, game: str | None) -> tuple[State, Fields]:
    root = read_document(path)
    state = _replay(root)
    if game is not None and rules_of(game).id != state.game:
        raise DeckfishError(f"{path}: is a game of {state.game}, not of {rules_of(game).id}.")
    return state, root.fields().optional("play").fields(("level", "seat"))


def _start(
    rules: Rules,
    decks: tuple[str, ...],
    players: int | None,
    settings: tuple[str, ...],
    card_file: str | None,
    seed: int | None,
) -> State:
    options = game_options(rules, settings)
    return new_game(rules.id, _seat_decks(rules, decks, players), seed, cards=card_file, **options)


def _seat_decks(rules: Rules, decks: tuple[str, ...], players: int | None) -> list[DeckChoice] | None:
    """The decks that were named, and bundled ones for the seats that are left."""
    size, counts = rules.decks_per_seat, rules.seat_counts
    if size > 1 and len(decks) >= size:
        seats: list[DeckChoice] = [decks[first : first + size] for first in range(0, len(decks), size)]
    else:
        seats = list(decks)
    players = max(len(seats), counts[0]) if players is None else players
    if players not in counts:
        wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise DeckfishError(f"{rules.id} takes {wanted} players, not {players}.")
    if len(seats) > players:
        raise DeckfishError(f"--deck: {counted(len(decks), 'deck')} are too many for {players} players.")
    if not decks and players == counts[0]:
        return None
    spare = sorted(rules.bundled_decks(), key=lambda name: name in decks)
    return [*seats, *islice(cycle(spare), players - len(seats))]
