"""The searches of a review. Each has a seed of its own, so the result does not depend on their order."""

import hashlib
from dataclasses import dataclass

from deckfish.knowledge import knowledge_of
from deckfish.positions.sheet import Snapshot
from deckfish.searching import Search

MEMORY = 32  # MB for each search


@dataclass(frozen=True)
class Effort:
    """What is spent on one step of the game."""

    iterations: int
    seed: int
    step: int

    def seed_for(self, *purpose: object) -> int:
        digest = hashlib.blake2b(repr((self.seed, self.step, purpose)).encode(), digest_size=8).digest()
        return int.from_bytes(digest, "little")

    def search(self, snapshot: Snapshot, share: float, *purpose: object, only: int | None = None) -> Search:
        """A finished search, with that share of the iterations. Searches with one `purpose` have one seed."""
        search = Search(
            snapshot,
            time=None,
            iterations=max(round(self.iterations * share), 1),
            threads=1,
            seed=self.seed_for(*purpose),
            plain=False,
            memory=MEMORY,
            only=only,
            knowledge=knowledge_of(snapshot.match.rules),  # one horizon, as searches of several lengths are compared
        )
        search.run()
        return search
