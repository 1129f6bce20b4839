"""The cards of a deck whose place is known, in a position file. Lists read from the top of the deck down."""

from itertools import groupby
from typing import Any, NamedTuple

from deckfish.cards.card import UNKNOWN
from deckfish.cards.catalogue import Catalogue
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.positions.zones import Seen, read_in_play, read_zone, write_zone


class Place(NamedTuple):
    seen: Seen | None  # None for a card that the viewer has not seen
    secret: bool = False  # the viewer's opponent has not seen it


def read_pile(node: Node, catalogue: Catalogue) -> list[Place]:
    places: list[Place] = []
    # A name can be cut at its comma, so plain entries are read in runs.
    runs = groupby(node.items(), lambda item: item.is_mapping or UNKNOWN in fold(str(item.value)).split())
    for is_odd, run in runs if isinstance(node.value, list) else [(False, None)]:
        items = [node] if run is None else list(run)
        for part in items if is_odd or run is None else [Node(items, node.source, node.line, node.key)]:
            if is_odd and part.is_mapping:
                seen, fields = read_in_play(part, ("secret",), catalogue)
                places.append(Place(seen, fields.flag("secret")))
            else:
                listing = read_zone(part, catalogue)
                places += [*map(Place, listing.cards), *[Place(None)] * listing.unknown]
    return places


def write_pile(cards: list[tuple[str, bool]]) -> list[Any]:
    """`cards` has each name, and whether it is secret."""
    entries: list[Any] = []
    for secret, run in groupby(cards, lambda card: card[1]):
        names = [name for name, _ in run]
        entries += [{"card": name, "secret": True} for name in names] if secret else write_zone(names, ordered=True)
    return entries
