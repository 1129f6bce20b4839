"""The rules of deck building (BF-1 to BF-3)."""

from collections import Counter
from collections.abc import Iterator

from deckfish.buddyfight.card import as_buddyfight
from deckfish.buddyfight.vocabulary import CONSTANTS
from deckfish.cards.card import Card, over_the_limit
from deckfish.cards.deck import Deck
from deckfish.errors import quoted
from deckfish.files.names import fold

MAX_COPIES = CONSTANTS["MAX_COPIES"]
SMALLEST_DECK = 50
LARGEST_DECK = CONSTANTS["WORD"] - 1  # the buddy takes the last bit


def with_buddy(deck: Deck) -> Counter[Card]:
    return deck.cards + Counter([deck.roles["buddy"]])


def tidy(deck: Deck) -> None:
    """Players list the flag among the cards, and the buddy as a fifth copy."""
    for card, count in list(deck.cards.items()):
        if as_buddyfight(card).type == "flag":
            if count == 1 and deck.roles.setdefault("flag", card) == card:
                del deck.cards[card]
        elif count == MAX_COPIES + 1 and as_buddyfight(card).type == "monster":
            fives = [other for other, copies in deck.cards.items() if copies > MAX_COPIES]
            if deck.roles.get("buddy", card if len(fives) == 1 else None) == card:
                deck.roles["buddy"] = card
                deck.cards[card] -= 1


def _other_limits(deck: Deck) -> Iterator[str]:
    """Those that a card's own text sets."""
    flag = as_buddyfight(deck.roles["flag"]) if "flag" in deck.roles else None
    for card, count in ((as_buddyfight(card), count) for card, count in deck.cards.items()):
        if card.omni_lord and count > 1 and flag and flag.type == "flag" and not flag.names(card):
            yield f"{deck.place_of(card)}: {quoted(card.name)} is an Omni Lord, so {flag.name} allows only one."
        twin = card.shares_copies_with
        twins = sum(copies for other, copies in deck.cards.items() if fold(other.counts_as) == fold(twin))
        if twins and count + twins > MAX_COPIES and fold(twin) != fold(card.counts_as):
            names = f"{quoted(card.name)} and {quoted(twin)}"
            yield f"{deck.place_of(card)}: a deck may have {MAX_COPIES} of {names} in all."


def problems(deck: Deck) -> Iterator[str]:
    for role, wanted in (("flag", "flag"), ("buddy", "monster")):
        if role not in deck.roles:
            yield f"{deck.place_of()}: names no {role}. Add a line `{role.title()}: Card Name`."
        elif as_buddyfight(deck.roles[role]).type != wanted:
            card = deck.roles[role]
            yield f"{deck.place_of(card)}: {quoted(card.name)} cannot be the {role}, as it is not a {wanted}."
    stand_ins = [card for card in deck.cards.elements() if as_buddyfight(card).has("stand_in")]
    for card in deck.cards:
        if as_buddyfight(card).type == "flag":
            yield f"{deck.place_of(card)}: {quoted(card.name)} is a flag, and a deck has only one. Remove this line."
    for card, count in over_the_limit(deck.cards, MAX_COPIES).items():
        yield f"{deck.place_of(card)}: {count} copies of {quoted(card.counts_as)}; a deck may have {MAX_COPIES} (BF-2)."
    yield from _other_limits(deck)
    if len(stand_ins) > 1:
        yield f"{deck.place_of(stand_ins[-1])}: a deck may have only one {quoted(stand_ins[-1].name)}."
    elif stand_ins and "buddy" in deck.roles and deck.cards[deck.roles["buddy"]] >= MAX_COPIES:
        name = quoted(stand_ins[0].name)
        yield f"{deck.place_of(stand_ins[0])}: {name} needs a deck with fewer than {MAX_COPIES} copies of the buddy."
    if not SMALLEST_DECK <= deck.cards.total() <= LARGEST_DECK:
        yield (
            f"{deck.place_of()}: has {deck.cards.total()} cards besides the flag and the buddy;"
            f" a deck needs {SMALLEST_DECK} to {LARGEST_DECK}."
        )
