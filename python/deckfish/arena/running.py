"""Playing a run's games in pairs, whatever it compares."""

import contextlib
import hashlib
import random
from collections.abc import Generator, Sequence
from typing import NamedTuple

from deckfish import __version__
from deckfish.arena.bout import Bout, Player
from deckfish.arena.cluster import play_on_cluster
from deckfish.arena.journal import Journal
from deckfish.arena.workers import Jobs, Scores, play_locally
from deckfish.arguments import available_cores, whole_number
from deckfish.errors import DeckfishError
from deckfish.files.text import PathLike

MAX_GAMES = 10_000_000
MAX_WORKERS = 256


class Venue(NamedTuple):
    """Where a run is played and kept. None of it changes the result."""

    workers: int | None = None  # local processes; by default, enough to fill the cores
    scheduler: str | None = None  # the address of a Dask scheduler, to play there instead
    results: PathLike | None = None  # a file to resume from and add to


class Pairing(NamedTuple):
    """Two games on one seed. The side that is scored has seat 0 in the first and seat 1 in the second."""

    tables: tuple[str, str]
    player: Player
    opponent: Player

    def bout(self, seat: int, seed: int) -> Bout:
        players = (self.opponent, self.player) if seat else (self.player, self.opponent)
        return Bout(self.tables[seat], players, seed, seat)


class Run:
    """Pairs of games that take the pairings in turn, so that a longer run begins with a shorter one."""

    def __init__(self, game: str, pairings: Sequence[Pairing], seed: int | None, venue: Venue) -> None:
        self._pairings, self._scheduler = pairings, venue.scheduler
        players = [pairings[0].player, pairings[0].opponent]
        if venue.workers is None:
            self._workers = max(1, available_cores() // max(player.strategy.threads for player in players))
        elif venue.scheduler is None:
            self._workers = whole_number("workers", venue.workers, 1, MAX_WORKERS)
        else:
            raise DeckfishError("a cluster has its own workers. Give --workers or --scheduler, not both.")
        tables = hashlib.sha256("".join(table for each in pairings for table in each.tables).encode())
        bots = [player.document() for player in players]
        settings = {"version": __version__, "game": game, "bots": bots, "decks and options": tables.hexdigest()}
        self._journal = Journal(venue.results, settings, seed)
        self.seed = self._journal.seed

    def close(self) -> None:
        self._journal.close()

    def pairs(self, count: int) -> Generator[tuple[int, float, float], None, None]:
        """Each pair's pairing and two scores. They come in order, so where a test stops does not depend on timing."""
        scores = self._journal.scores
        jobs = ((number, self._bout(number)) for number in range(2 * count) if number not in scores)
        with contextlib.closing(self._play(jobs)) as played:
            for pair in range(count):
                while 2 * pair not in scores or 2 * pair + 1 not in scores:
                    self._journal.add(*next(played))
                yield pair % len(self._pairings), scores[2 * pair], scores[2 * pair + 1]

    def _bout(self, number: int) -> Bout:
        pair, seat = divmod(number, 2)
        seed = random.Random(f"{self.seed} {pair}").getrandbits(64)
        return self._pairings[pair % len(self._pairings)].bout(seat, seed)

    def _play(self, jobs: Jobs) -> Scores:
        return play_locally(jobs, self._workers) if self._scheduler is None else play_on_cluster(jobs, self._scheduler)


def pair_count(games: int) -> int:
    if whole_number("games", games, 2, MAX_GAMES) % 2:
        raise DeckfishError(f"games must be even, as each deal is played twice. Use {games + 1}.")
    return games // 2
