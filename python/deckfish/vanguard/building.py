"""The rules of building a deck (VG-1, VG-2) and a team (RF-1, RF-2)."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from deckfish.cards.card import Card, over_the_limit
from deckfish.cards.deck import Deck
from deckfish.errors import counted, quoted
from deckfish.files.names import fold
from deckfish.vanguard.card import VanguardCard, as_vanguard

MAIN_DECK_SIZE = 50
TRIGGERS = 16
MAX_COPIES = 4  # also the most heal triggers, and the most sentinels
G_DECK_SIZES = (8, 16)  # the values of the option `g_deck_max`


def part(cards: Counter[Card], test: Callable[[VanguardCard], object]) -> Counter[Card]:
    return Counter({card: count for card, count in cards.items() if test(as_vanguard(card))})


def main_deck(cards: Counter[Card]) -> Counter[Card]:
    return part(cards, lambda card: not card.is_g_unit)


def g_deck(cards: Counter[Card]) -> Counter[Card]:
    return part(cards, lambda card: card.is_g_unit)


def tidy(deck: Deck) -> None:
    """Players call the starter the first vanguard too, and may leave it out of the list below."""
    if "first_vanguard" in deck.roles and deck.roles.get("starter") in (None, deck.roles["first_vanguard"]):
        deck.roles["starter"] = deck.roles.pop("first_vanguard")
    if "starter" in deck.roles and main_deck(deck.cards).total() == MAIN_DECK_SIZE - 1:
        deck.cards[deck.roles["starter"]] += 1


def problems(deck: Deck, g_deck_max: int) -> Iterator[str]:
    main, here = main_deck(deck.cards), deck.place_of()
    for card, count in over_the_limit(deck.cards, MAX_COPIES).items():
        yield f"{deck.place_of(card)}: {count} copies of {quoted(card.counts_as)}; a deck may have {MAX_COPIES} (VG-1)."
    for what, test in (("heal triggers", _heals), ("sentinels", _is_sentinel)):
        if (count := part(main, test).total()) > MAX_COPIES:
            yield f"{here}: has {count} {what}; a deck may have {MAX_COPIES} (VG-1)."
    if main.total() != MAIN_DECK_SIZE:
        yield f"{here}: has {counted(main.total(), 'card')} besides G units; a deck needs {MAIN_DECK_SIZE} (VG-1)."
    if (count := part(main, lambda card: card.trigger).total()) != TRIGGERS:
        yield f"{here}: has {counted(count, 'trigger')}; a deck needs exactly {TRIGGERS} (VG-1)."
    yield from g_deck_problems(deck, g_deck_max)
    yield from _starter_problems(deck)


def _heals(card: VanguardCard) -> bool:
    return card.trigger == "heal"


def _is_sentinel(card: VanguardCard) -> bool:
    return card.has("sentinel")


def g_deck_problems(deck: Deck, most: int) -> Iterator[str]:
    if (count := g_deck(deck.cards).total()) > most:
        advice = f", or {G_DECK_SIZES[-1]} with the option `g_deck_max`" if most < G_DECK_SIZES[-1] else ""
        yield f"{deck.place_of()}: has {count} G units; a G deck may have {most}{advice} (VG-2)."


def can_start(card: VanguardCard) -> bool:
    """VG-4."""
    return not card.grade and not card.is_g_unit


def _starter_problems(deck: Deck) -> Iterator[str]:
    starter = deck.roles.get("starter")
    if "first_vanguard" in deck.roles:
        yield f"{deck.place_of()}: names both a starter and a first vanguard. Keep one."
    elif not starter and not part(deck.cards, can_start):
        yield f"{deck.place_of()}: has no grade 0 to be the first vanguard (VG-4)."
    elif starter and not can_start(as_vanguard(starter)):
        yield f"{deck.place_of(starter)}: {quoted(starter.name)} cannot be the starter, as it is not a grade 0 (VG-4)."
    elif starter and not deck.cards[starter]:
        yield f"{deck.place_of(starter)}: the starter {quoted(starter.name)} is not among the deck's cards."


def clans_among(cards: Iterable[Card]) -> list[str]:
    """The clans of those that do not belong to every clan, in the order in which they appear."""
    clans: dict[str, str] = {}
    for card in map(as_vanguard, cards):
        for clan in () if card.has("every_clan") else card.clans:
            clans.setdefault(fold(clan), clan)
    return list(clans.values())


def clan_of(deck: Deck) -> str | None:
    """The clan that every card of the deck belongs to."""
    clans = sorted(clans_among(deck.cards))
    return next((clan for clan in clans if all(as_vanguard(card).fits_clan(clan) for card in deck.cards)), None)


def clan_problems(deck: Deck) -> Iterator[str]:
    if not clan_of(deck):
        clans = ", ".join(clans_among(deck.cards)) or "no clan of its own"
        yield f"{deck.place_of()}: has cards of {clans}; in Relay Fight a deck has one clan (RF-2)."


def team_problems(decks: Sequence[Deck]) -> Iterator[str]:
    first: dict[str, int] = {}
    for fighter, deck in enumerate(decks, 1):
        clan = clan_of(deck) or ""
        if (other := first.setdefault(fold(clan), fighter)) != fighter:
            yield (
                f"{deck.place_of()}: fighters {other} and {fighter} of a team both play {clan};"
                " a team's three clans must differ (RF-1)."
            )
