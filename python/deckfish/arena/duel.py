"""One bot against another."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from deckfish.arena.bout import Player
from deckfish.arena.running import Pairing, Run, Venue, pair_count
from deckfish.arena.statistics import Sprt, Tally
from deckfish.arena.teams import Team, load_team, seat_teams
from deckfish.cards.catalogue import Catalogue
from deckfish.files.node import Node
from deckfish.registry import rules_of
from deckfish.rules import Rules
from deckfish.strategies import Strategy


class Duel(NamedTuple):
    tally: Tally  # the first bot's
    seed: int


def duel(
    game: str,
    player: Player | Strategy,
    opponent: Player | Strategy,
    *,
    games: int,
    seed: int | None = None,
    decks: Sequence[Team | str] = (),
    options: Mapping[str, Any] | None = None,
    sprt: Sprt | None = None,
    venue: Venue | None = None,
    report: Callable[[Duel], None] = lambda _: None,
) -> Duel:
    """Play each deal twice. The decks and their order stay in their seats, and the bots change places.

    Each of `decks` meets each other one; with none, each bundled deck meets every one, itself too.
    `report` is called at the start and after each pair.
    """
    rules = rules_of(game)
    pairs = pair_count(games)
    first, second = (each if isinstance(each, Player) else Player(each) for each in (player, opponent))
    tables = meeting_tables(rules, decks, rules.read_options(Node.wrap(options or {}, "options")))
    pairings = [Pairing((table, table), first, second) for table in tables]
    with contextlib.closing(Run(rules.id, pairings, seed, venue or Venue())) as run:
        result = Duel(Tally(), run.seed)
        report(result)
        with contextlib.closing(run.pairs(pairs)) as played:
            for _, *scores in played:
                result = result._replace(tally=result.tally.plus(*scores))
                report(result)
                if sprt and sprt.verdict(result.tally):
                    break
    return result


def meeting_tables(rules: Rules, decks: Sequence[Team | str], options: Mapping[str, Any]) -> list[str]:
    catalogue = Catalogue(rules)
    teams = [each if isinstance(each, Team) else load_team(each, catalogue) for each in decks or rules.bundled_decks()]
    teams = teams or [Team("", [])]  # a game without cards
    # Round by round, so that a short run has met every deck about as often.
    shifts = range(1 if len(decks) > 1 else 0, len(teams))
    meetings = [(team, teams[(index + shift) % len(teams)]) for shift in shifts for index, team in enumerate(teams)]
    return [seat_teams(rules, *meeting, options) for meeting in meetings]
