"""Each deck against each other one, with one bot playing both."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import Any

from deckfish.arena.bout import Player
from deckfish.arena.running import Pairing, Run, Venue, pair_count
from deckfish.arena.statistics import Tally
from deckfish.arena.teams import Team, seat_teams
from deckfish.rules import Rules
from deckfish.strategies import Strategy


class League:
    """The results so far. Decks are known by their place in `names`."""

    def __init__(self, names: list[str], seed: int) -> None:
        self.names, self.seed = names, seed
        self.games = 0
        self.tallies = {meeting: Tally() for meeting in combinations(range(len(names)), 2)}

    def against(self, deck: int, other: int) -> Tally:
        return self.tallies[deck, other] if deck < other else self.tallies[other, deck].opposite()

    def overall(self, deck: int) -> Tally:
        return sum((self.against(deck, other) for other in range(len(self.names)) if other != deck), Tally())

    def ranking(self) -> list[int]:
        return sorted(range(len(self.names)), key=lambda deck: -self.overall(deck).score)


def league(
    rules: Rules,
    teams: Sequence[Team],
    bot: Strategy,
    *,
    games: int,
    seed: int | None,
    options: Mapping[str, Any],
    venue: Venue,
    report: Callable[[League], None],
) -> League:
    """Play `games` between each two teams, which change seats within a pair. `report` is as for `duel`."""
    rounds, player = pair_count(games), Player(bot)
    pairings = [
        Pairing((seat_teams(rules, one, other, options), seat_teams(rules, other, one, options)), player, player)
        for one, other in combinations(teams, 2)
    ]
    with contextlib.closing(Run(rules.id, pairings, seed, venue)) as run:
        result = League([team.name for team in teams], run.seed)
        meetings = list(result.tallies)
        report(result)
        with contextlib.closing(run.pairs(rounds * len(pairings))) as played:
            for pairing, *scores in played:
                result.tallies[meetings[pairing]] = result.tallies[meetings[pairing]].plus(*scores)
                result.games += len(scores)
                report(result)
    return result
