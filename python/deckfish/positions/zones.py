"""Lists of cards in a position file, and the cards that are left for the deck."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from deckfish.cards.card import UNKNOWN, Card
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import Deck
from deckfish.errors import counted, quoted
from deckfish.files.names import fold
from deckfish.files.node import Fields, Node

MAX_LISTED = 300  # cards in one zone: more than any player of any game has
MOST_COMMAS = 3  # in one name

_COUNTED = re.compile(r"(\d{1,9})\s*[x\u00d7]?\s+(.+)|(.+?)\s+[x\u00d7]\s*(\d{1,9})", re.IGNORECASE)


class Seen(NamedTuple):
    """One card, and where the file names it."""

    card: Card
    node: Node


@dataclass
class Listing:
    cards: list[Seen] = field(default_factory=list)
    unknown: int = 0


def read_zone(node: Node, catalogue: Catalogue) -> Listing:
    """A list such as `[3 Ash Drake, Pebble, 2 unknown]`, a mapping of names to counts, or a bare number."""
    listing = Listing()
    for item, count, name in _counts(node, catalogue) if node.is_mapping else _names(node, catalogue):
        if len(listing.cards) + listing.unknown + count > MAX_LISTED:
            item.fail(f"{quoted(node.key)} holds more cards than a player has.")
        if fold(name) == UNKNOWN:
            listing.unknown += count
        else:
            card = catalogue.card(Node(name, item.source, item.line))
            listing.cards += [Seen(card, item)] * count
    return listing


def _split(text: str, catalogue: Catalogue) -> tuple[int, str]:
    match = _COUNTED.fullmatch(text)
    if not match or catalogue.knows(text):
        return 1, text
    return int(match[1] or match[4]), match[2] or match[3]


def _names(node: Node, catalogue: Catalogue) -> Iterator[tuple[Node, int, str]]:
    items = node.items()
    if node.is_text and not catalogue.knows(_split(node.text(), catalogue)[1]) and node.number() is None:
        items = [Node(part, node.source, node.line, node.key) for part in node.text().split(",")]
    index = 0
    while index < len(items):
        item = items[index]
        if item.number() is not None:
            count, name, taken = item.integer(0, MAX_LISTED), UNKNOWN, 1
        else:
            # YAML cuts a name at its comma inside `[...]`, so the longest run that names a card is one.
            runs = [items[index : index + length] for length in range(MOST_COMMAS + 1, 0, -1)]
            readings = [
                (*_split(", ".join(part.text() for part in run), catalogue), len(run))
                for run in runs
                if len(run) == 1 or all(part.is_text for part in run)
            ]
            # `identify` reads the names of all cards, which is slow with a whole pool imported.
            tests = (catalogue.knows, lambda name: fold(name) == UNKNOWN, catalogue.identify)
            fitting = (each for fits in tests for each in readings if fits(each[1]))
            count, name, taken = next(fitting, readings[-1])
        yield item, count, name
        index += taken


def _counts(node: Node, catalogue: Catalogue) -> Iterator[tuple[Node, int, str]]:
    cut_off = ""
    for item in node.entries().values():
        name = cut_off + item.name().text()
        if item.value is None:  # the first part of a name that YAML cut at its comma
            cut_off = f"{name}, "
        else:
            cut_off = ""
            yield item, item.integer(0, MAX_LISTED), name
    if cut_off:
        node.fail(f"{quoted(cut_off[:-2])} has no count. Write `name: count`.")


def read_in_play(node: Node, keys: Collection[str], catalogue: Catalogue) -> tuple[Seen, Fields]:
    """A card in play: a name, or `{card: name, ...}` with some of `keys`."""
    if isinstance(node.value, list):
        cards = read_zone(node, catalogue).cards
        return cards[0] if len(cards) == 1 else node.expect("one card"), Fields(node, {})
    if not node.is_mapping:
        return Seen(catalogue.card(node), node), Fields(node, {})
    entries = dict(node.entries())
    typed = list(entries)
    at = next((index for index, key in enumerate(typed) if fold(key) == "card" and entries[key].is_text), None)
    for key in typed[at + 1 :] if at is not None else []:  # the rest of a name that YAML cut at its comma
        if entries[key].value is not None or fold(key) in keys:
            break
        name = entries[typed[at or 0]]
        entries[typed[at or 0]] = Node(f"{name.value}, {key}", name.source, name.line, name.key)
        del entries[key]
    fields = Node(entries, node.source, node.line, node.key).fields(("card", *keys))
    return Seen(catalogue.card(fields["card"]), fields["card"]), fields


def write_zone(names: Iterable[str], unknown: int = 0, *, ordered: bool = False) -> list[str]:
    """The reverse of `read_zone`. Every entry has a count, so that no two can be read as one name."""
    names = list(names)
    unknown += 0 if ordered else names.count(UNKNOWN)
    runs = groupby(names if ordered else sorted(name for name in names if name != UNKNOWN))
    return [f"{len(list(run))} {name}" for name, run in runs] + ([f"{unknown} {UNKNOWN}"] if unknown else [])


def read_unseen(node: Node, catalogue: Catalogue) -> Counter[Card]:
    listing = read_zone(node, catalogue)
    if listing.unknown:
        node.fail("`unseen` names the cards that the viewer cannot see, as `name: count`; none can be unknown.")
    return Counter(seen.card for seen in listing.cards)


def remove_seen(cards: Counter[Card], seen: list[Seen], deck: Deck) -> Counter[Card]:
    """What is left of a deck list's `cards` once those in sight are taken out."""
    left = cards.copy()
    for card, node in seen:
        if not left[card]:
            held = f"only {counted(cards[card], 'copy', 'copies')}" if cards[card] else "no copy"
            node.fail(
                f"the deck {quoted(deck.name)} has {held} of {quoted(card.name)}. Correct the zones or `decklist`."
            )
        left[card] -= 1
    return +left


def adapt_deck(cards: Counter[Card], seen: list[Seen]) -> tuple[Counter[Card], int]:
    """What is left of a deck that only roughly fits, and how many cards in sight it lacks.

    For each of those, one of the most numerous cards leaves, so that the deck keeps its size.
    """
    wanted = Counter(card for card, _ in seen)
    left, strangers = cards - wanted, (wanted - cards).total()
    for _ in range(min(strangers, left.total())):
        left[max(sorted(left), key=lambda card: left[card])] -= 1
    return +left, strangers
