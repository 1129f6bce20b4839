"""The rules of deck building (ECA-1, ECA-4)."""

from collections import Counter
from collections.abc import Iterator

from deckfish.cards.card import Card
from deckfish.cards.deck import Deck
from deckfish.eca.card import as_eca
from deckfish.eca.vocabulary import CONSTANTS
from deckfish.errors import quoted
from deckfish.files.names import fold

MAIN_DECK_SIZE = 30
MAX_COPIES = 3
GRADES = range(1, CONSTANTS["GRADES"] + 1)


def heroes(deck: Deck) -> list[Card]:
    """By grade."""
    return sorted((card for card in deck.cards.elements() if as_eca(card).grade), key=lambda card: as_eca(card).grade)


def main_cards(deck: Deck) -> Counter[Card]:
    return Counter({card: count for card, count in deck.cards.items() if not as_eca(card).grade})


def problems(deck: Deck) -> Iterator[str]:
    factions = Counter(fold(as_eca(card).faction) for card in deck.cards.elements() if as_eca(card).faction)
    for card in deck.cards:
        faction = as_eca(card).faction
        if not faction:
            yield f"{deck.place_of(card)}: {quoted(card.name)} has no `faction`; a deck is all of one (ECA-1)."
        elif fold(faction) != factions.most_common(1)[0][0]:
            yield f"{deck.place_of(card)}: {quoted(card.name)} is of {faction}; a deck is all of one faction (ECA-1)."
    for grade in GRADES:
        found = [card for card in heroes(deck) if as_eca(card).grade == grade]
        if not found:
            yield f"{deck.place_of()}: has no grade {grade} hero. List one of each grade among the cards (ECA-4)."
        elif len(found) > 1:
            yield f"{deck.place_of(found[-1])}: there are {len(found)} grade {grade} heroes; a deck has one (ECA-4)."
    main = main_cards(deck)
    for card, count in main.items():
        if count > MAX_COPIES:
            yield f"{deck.place_of(card)}: {count} copies of {quoted(card.name)}; a deck may have {MAX_COPIES} (ECA-4)."
    if main.total() != MAIN_DECK_SIZE:
        yield f"{deck.place_of()}: has {main.total()} cards besides its heroes; a deck needs {MAIN_DECK_SIZE} (ECA-4)."
