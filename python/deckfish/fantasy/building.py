"""The rules of deck building (WF-2, WF-4, WF-5)."""

from collections import Counter
from collections.abc import Iterator

from deckfish.cards.card import Card
from deckfish.cards.deck import Deck
from deckfish.errors import counted, quoted
from deckfish.fantasy.card import as_fantasy
from deckfish.fantasy.vocabulary import CONSTANTS, MULTICOLOUR, STASHES

MAX_COLOURS = 2
MAX_COPIES = 3
SMALLEST_STASH = 12
LARGEST_STASH = CONSTANTS["STASH_SIZE"]
MAX_ITEMS = CONSTANTS["MAX_ITEMS"]
OPENERS = {"opening_land": "land", "opening_gem": "gem"}


def of_stash(cards: Counter[Card], stash: str) -> Counter[Card]:
    return Counter({card: count for card, count in cards.items() if as_fantasy(card).stash == stash})


def problems(deck: Deck) -> Iterator[str]:
    for role, wanted in OPENERS.items():
        card, label = deck.roles.get(role), role.replace("_", " ")
        if not card:
            yield f"{deck.place_of()}: marks no {label}. Add a line `{label.capitalize()}: Card Name` (WF-5)."
        elif as_fantasy(card).type != wanted:
            yield f"{deck.place_of(card)}: {quoted(card.name)} cannot be the {label}, as it is not a {wanted} card."
        elif not deck.cards[card]:
            yield f"{deck.place_of(card)}: the {label} {quoted(card.name)} must also be among the deck's cards."
    for card, count in deck.cards.items():
        if count > MAX_COPIES:
            yield f"{deck.place_of(card)}: {count} copies of {quoted(card.name)}; a deck may have {MAX_COPIES} (WF-4)."
    colours = sorted({as_fantasy(card).colour for card in deck.cards} - {MULTICOLOUR})
    if len(colours) > MAX_COLOURS:
        yield f"{deck.place_of()}: has {', '.join(colours)} cards; a deck may use {MAX_COLOURS} colours (WF-2)."
    for stash in STASHES:
        size = of_stash(deck.cards, stash).total()
        if not SMALLEST_STASH <= size <= LARGEST_STASH:
            yield (
                f"{deck.place_of()}: has {counted(size, 'card')} for the {stash} stash;"
                f" each needs {SMALLEST_STASH} to {LARGEST_STASH} (WF-4)."
            )
    items = sum(count for card, count in deck.cards.items() if as_fantasy(card).type == "item")
    if items > MAX_ITEMS:
        yield f"{deck.place_of()}: has {items} items; a deck may have {MAX_ITEMS} (WF-4)."
