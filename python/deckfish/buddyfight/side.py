"""One player's part of a position file: where each card is, and which cards are left for the deck."""

from collections import Counter

from deckfish.buddyfight import building
from deckfish.buddyfight.card import BLANK, as_buddyfight
from deckfish.buddyfight.match import WORD, Roster
from deckfish.buddyfight.piles import Place, read_pile
from deckfish.buddyfight.reshaping import transforms
from deckfish.buddyfight.vocabulary import CHANGES, CONSTANTS, FIELD_KEYWORDS, PILES, SLOTS
from deckfish.cards.card import Card
from deckfish.cards.deck import Deck, bundled_decks, load_deck
from deckfish.errors import counted, quoted
from deckfish.files.node import Fields, Node
from deckfish.positions.sheet import Sheet
from deckfish.positions.zones import Seen, adapt_deck, read_in_play, read_unseen, read_zone, remove_seen

_IN_PASSING = ("in_use", "soul_in_use", "revealed", "looked")
LISTS = ("hand", "gauge", "drop", *_IN_PASSING)
KEYS = (
    *("life", "flag", "buddy", "decklist", "unseen", "deck", *SLOTS, "set", *LISTS, *PILES),
    *("shown", "shown_gauge", "used", "shield", "called_last", "impact_called", "extra_turns"),
)
_SET_KEYS = ("rested", "used")
_SLOT_KEYS = (*_SET_KEYS, "soul", "stands", "this_turn", "this_battle", "attacks_next")


def read_change(card: Fields, until: str) -> list[int]:
    """What is added to a card's power, critical, defense and keywords for this turn or this battle."""
    change, largest = card.optional(f"this_{until}").fields((*CHANGES, "keywords")), CONSTANTS["MAX_AMOUNT"]
    keywords = sum({item.choice(FIELD_KEYWORDS, "keyword") for item in change.optional("keywords").items()})
    return [*(change.integer(stat, -largest, largest) for stat in CHANGES), keywords]


class Side:
    def __init__(self, sheet: Sheet, seat: int) -> None:
        self.sheet, self.seat, self.name = sheet, seat, sheet.players[seat]
        self.fields = sheet.zones[seat].fields(KEYS)
        self.zones: dict[str, list[Seen]] = {}
        self.unknown: Counter[str] = Counter()  # cards that the viewer has not seen, by zone
        self.in_play: dict[str, list[Fields]] = {}  # what is said of each card in a slot or in `set`
        self.flag: Card | None = None
        self.buddy_called = False
        self.is_saved = "pending" in sheet.fields or "winners" in sheet.fields  # and so may stop at any moment
        self.piles: dict[str, list[Place]] = {}
        self._read_lists()
        self._read_piles()
        self._read_field()
        self._read_flag_and_buddy()
        self.pool = self._read_pool()
        self._count_deck()

    def seen(self) -> list[Seen]:
        return [seen for cards in self.zones.values() for seen in cards if seen.card != BLANK]

    def roster(self) -> Roster:
        cards = self.pool + Counter(card for zone in self.zones.values() for card, _ in zone)
        if cards.total() > WORD:
            self.fields.node.fail(f"{self.name} has {cards.total()} cards; the limit is {WORD}, the buddy included.")
        buddy = self.zones["buddy"][0].card if self.zones["buddy"] and not self.buddy_called else None
        granted = 0
        for fields in (fields for slot in SLOTS for fields in self.in_play[slot]):
            granted |= read_change(fields, "turn")[-1] | read_change(fields, "battle")[-1]
        return Roster.of(cards, self.flag, buddy, granted)

    def _read_lists(self) -> None:
        for zone in LISTS:
            node = self.fields.optional(zone)
            listing = read_zone(node, self.sheet.catalogue)
            self.zones[zone], self.unknown[zone] = listing.cards, listing.unknown
            if listing.unknown and zone in ("hand", "looked") and self.seat == self.sheet.viewer:
                node.fail(f"this is {self.name}'s view (`to_move`), so name each card in {self.name}'s {zone}.")
            if listing.unknown and zone not in ("hand", "gauge", "drop", "looked"):
                node.fail(f"every card in {quoted(zone)} is known. Name them.")
            if (listing.cards or listing.unknown) and zone in _IN_PASSING and not self.is_saved:
                node.fail(f"only a saved position has {quoted(zone)}. Describe the game before or after that card.")

    def _read_piles(self) -> None:
        for zone in PILES:
            node = self.fields.optional(zone)
            self.piles[zone] = read_pile(node, self.sheet.catalogue)
            self.zones[zone] = [seen for seen, _ in self.piles[zone] if seen]
            self.unknown[zone] = len(self.piles[zone]) - len(self.zones[zone])
            if self.unknown[zone] and (self.seat == self.sheet.viewer or not self.is_saved):
                node.fail(f"every card in {quoted(zone)} is known. Name them.")

    def _read_field(self) -> None:
        catalogue = self.sheet.catalogue
        for slot in SLOTS:
            self.zones[slot], self.zones[f"soul_{slot}"], self.in_play[slot] = [], [], []
            if slot in self.fields and self.fields[slot].value != []:
                seen, fields = read_in_play(self.fields[slot], _SLOT_KEYS, catalogue)
                self._place(slot, seen, fields, "item" if slot == "item" else "monster")
                soul = read_zone(fields.optional("soul"), catalogue)
                self.zones[f"soul_{slot}"] = soul.cards + [Seen(BLANK, seen.node)] * soul.unknown
                self.unknown["soul"] += soul.unknown
        self.zones["set"], self.in_play["set"] = [], []
        node = self.fields.optional("set")
        names = Node([item for item in node.items() if not item.is_mapping], node.source, node.line, node.key)
        listing = read_zone(names, catalogue)
        spells = [(seen, Fields(node, {})) for seen in listing.cards]
        spells += [read_in_play(item, _SET_KEYS, catalogue) for item in node.items() if item.is_mapping]
        if listing.unknown or len(spells) > CONSTANTS["MAX_SET_SPELLS"]:
            node.fail(f"`set` names at most {CONSTANTS['MAX_SET_SPELLS']} spells, all face up.")
        for seen, fields in spells:
            self._place("set", seen, fields, "spell")
            if not as_buddyfight(seen.card).has("set"):
                seen.node.fail(f"{quoted(seen.card.name)} is not a Set spell, so it cannot stay on the field.")

    def _place(self, zone: str, seen: Seen, fields: Fields, wanted: str) -> None:
        actual = as_buddyfight(seen.card).type
        worn = zone == "item" and (any(map(transforms, seen.card.abilities)) or (self.is_saved and actual == "monster"))
        if actual != wanted and not worn and (zone, actual) != ("set", "impact"):
            seen.node.fail(f"{quoted(seen.card.name)} is of type {actual}, but {quoted(zone)} takes type {wanted}.")
        self.zones[zone].append(seen)
        self.in_play[zone].append(fields)

    def _read_flag_and_buddy(self) -> None:
        self.zones["buddy"], self.in_play["buddy"] = [], []
        if "flag" in self.fields:
            self.flag = self.sheet.catalogue.card(self.fields["flag"])
            if as_buddyfight(self.flag).type != "flag":
                self.fields["flag"].fail(f"{quoted(self.flag.name)} is not a flag.")
        if "buddy" in self.fields:
            seen, fields = read_in_play(self.fields["buddy"], ("rested",), self.sheet.catalogue)
            self._place("buddy", seen, fields, "monster")
            self.buddy_called = fields.flag("rested")

    def _read_pool(self) -> Counter[Card]:
        """The cards that the viewer cannot see."""
        if "decklist" in self.fields and "unseen" in self.fields:
            self.fields["unseen"].fail("give `decklist` or `unseen`, not both.")
        for card, node in self.seen():
            if as_buddyfight(card).type == "flag":
                node.fail(f"{quoted(card.name)} is a flag. Give it under `flag`.")
        if "unseen" in self.fields:
            pool = read_unseen(self.fields.optional("unseen"), self.sheet.catalogue)
            if any(as_buddyfight(card).type == "flag" for card in pool):
                self.fields["unseen"].fail("a flag cannot be in the deck. Give it under `flag`.")
            return pool
        self._check_copies()
        if "decklist" in self.fields:
            deck = load_deck(self.fields["decklist"], self.sheet.catalogue, self.sheet.folder)
            self.flag = self.flag or deck.roles["flag"]
            return remove_seen(self._whole_deck(deck), self.seen(), deck)
        return self._guess_pool()

    def _check_copies(self) -> None:
        """BF-2. The buddy is one card more."""
        counts: Counter[Card] = Counter()
        for card, node in (seen for zone, cards in self.zones.items() if zone != "buddy" for seen in cards):
            counts[card] += card != BLANK
            if counts[card] > building.MAX_COPIES:
                node.fail(f"this is {self.name}'s fifth {quoted(card.name)}; a deck has at most 4 of a name (BF-2).")

    def _has_stand_in_buddy(self) -> bool:
        return any(as_buddyfight(card).has("stand_in") for card, _ in self.zones["buddy"])

    def _whole_deck(self, deck: Deck) -> Counter[Card]:
        """A deck's cards with the buddy, which the position may name itself."""
        if not self.zones["buddy"]:
            self.zones["buddy"] = [Seen(deck.roles["buddy"], self.fields.node)]
        if self.buddy_called and self._has_stand_in_buddy():
            return building.with_buddy(deck)
        return deck.cards + Counter([self.zones["buddy"][0].card])

    def _guess_pool(self) -> Counter[Card]:
        seen = Counter(card for card, _ in self.seen())
        deck = max(
            bundled_decks(self.sheet.catalogue),
            key=lambda deck: (deck.roles["flag"] == self.flag, (seen & building.with_buddy(deck)).total()),
        )
        assumed = [] if self.zones["buddy"] else [f"the buddy {deck.roles['buddy'].name}, not yet called"]
        pool, strangers = adapt_deck(self._whole_deck(deck), self.seen())
        if strangers:
            assumed.append(f"{counted(strangers, 'card')} changed to fit")
        # A guessed flag must not forbid a card that the player holds.
        if not self.flag and all(as_buddyfight(deck.roles["flag"]).allows(card) for card, _ in self.seen()):
            self.flag = deck.roles["flag"]
        details = f" with {' and '.join(assumed)}" if assumed else ""
        self.sheet.assume(f"{self.name} plays {deck.name}{details}; set `decklist` if not")
        return pool

    def _count_deck(self) -> None:
        placed = sum(map(len, self.piles.values()))
        left = self.pool.total() - self.unknown.total()
        if left < 0:
            self.fields.node.fail(
                f"{self.name} has {counted(self.unknown.total(), 'unknown card')}, but only {self.pool.total()} are"
                " left unseen: more cards than the deck holds. Lower a count, or correct the deck."
            )
        stated = self.fields.integer("deck", 0, WORD, left + placed)
        if not placed <= stated <= left + placed:
            self.fields["deck"].fail(f"the other zones leave {self.name}'s deck {placed} to {left + placed} cards.")
        self.unknown["drop"] += left + placed - stated
        self.deck_size = stated
