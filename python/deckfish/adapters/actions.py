"""A fixed number for every move that a match can have.

A number holds only what tells a move from the others on offer. An attack is numbered by the attacker's place and
not also by its card, which keeps the space small and lets a learner carry a lesson from one card to the next.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import reduce
from operator import or_

from deckfish.effects.statements import MAX_MODES
from deckfish.match import Match


class Actions:
    def __init__(self, match: Match) -> None:
        self.match, self.layout = match, match.rules.layout
        # In the order of their names, so that a number does not depend on how the match laid out its cards.
        self.cards = sorted((number for number, card in enumerate(match.cards) if card), key=self._name)
        self.kinds = [card for card in self.cards if match.effects.kind[card] == card]
        self._numbers: dict[Hashable, int] = {}  # by meaning
        # For each action, its forms: the bits of the detail that count, and the numbers by card and detail.
        self._forms: dict[str, list[tuple[int, dict[tuple[int | None, int], int]]]] = {}
        self._known: dict[int, int] = {}  # by move

    def __len__(self) -> int:
        return len(self._numbers)

    def add(
        self,
        actions: str,
        details: Iterable[int] = (0,),
        cards: Iterable[int] | None = None,
        *,
        mask: int | None = None,
        name: Callable[[int], Hashable] | None = None,
    ) -> None:
        """Number each of `actions` with each detail and, if they are given, with each card.

        `mask` is the bits of a detail that count; by default, those that `details` use. Cards with one `name`
        share a number; by default that is the printed name, whoever owns the card.
        """
        details, name = list(details), name or self._name
        named = [(None, None)] if cards is None else [(card, name(card)) for card in cards]
        for action in actions.split():
            numbers = {
                (card, detail): self._numbers.setdefault((action, label, detail), len(self))
                for card, label in named
                for detail in details
            }
            self._forms.setdefault(action, []).append((reduce(or_, details, 0) if mask is None else mask, numbers))

    def _name(self, card: int) -> tuple[str, int]:
        return self.match.card(card).printed_name, card - self.match.effects.kind[card]

    def add_replies(self) -> None:
        """The effect machine's own moves, but for its picks."""
        self.add("begin stop_picking accept decline")
        self.add("mode", range(MAX_MODES))

    def add_picks(self, zones: Iterable[int], cards: Iterable[int] | None) -> None:
        """From zones of either side. A pick's verb is the same for all that are on offer."""
        opposing = self.layout.constants["PICK_OPPOSING"]
        details = [zone | side for zone in zones for side in (0, opposing)]
        self.add("pick", details, cards, mask=self.layout.constants["PICK_ZONE_MASK"] | opposing)

    def number(self, move: int) -> int:
        if move not in self._known:
            action, kind, detail = self.layout.split_move(move)
            keys = (((card, detail & mask), numbers) for mask, numbers in self._forms[action] for card in (kind, None))
            found = [numbers[key] for key, numbers in keys if key in numbers]
            assert found, f"no action number for {self.match.move(move)}"
            self._known[move] = found[0]
        return self._known[move]
