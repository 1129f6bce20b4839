"""One player's part of a position file: where each card is, and which cards are left for the stashes."""

import re
from collections import Counter
from itertools import groupby

from deckfish.cards.card import UNKNOWN, Card
from deckfish.cards.deck import Deck, bundled_decks, load_deck
from deckfish.errors import counted, quoted
from deckfish.fantasy import building
from deckfish.fantasy.building import of_stash
from deckfish.fantasy.card import BACK, BACK_NAME, as_fantasy
from deckfish.fantasy.vocabulary import CONSTANTS, CREATURE_TYPES, STASHES, TYPES, UNIT_TYPES
from deckfish.files.names import as_key, fold
from deckfish.files.node import Fields, Node
from deckfish.positions.sheet import Sheet
from deckfish.positions.zones import MAX_LISTED, Seen, adapt_deck, read_in_play, read_unseen, read_zone, remove_seen

# The zones that are plain lists, and the types of card that each takes.
LISTS = {
    "lands": ("land",),
    "items": ("item",),
    "in_use": ("spell", "force"),
    "deadstash": TYPES,
    "banished": TYPES,
}
_KEYS = ("life", "gems", "due", "caught", "hand", "shown", "units", *LISTS, "decklist", "unseen")
_UNIT_KEYS = ("tapped", "face_down", "paid", "joined", "this_turn", "attacking", "blocked", "blocked_by")
_OF_A_STASH = re.compile(rf"(?:(\d{{1,3}}) ?x? ?)?(?:{UNKNOWN} )?([ci])(?: cards?)?")


class Side:
    def __init__(self, sheet: Sheet, seat: int, spell: Seen | None) -> None:
        """`spell` is this player's waiting spell."""
        self.sheet, self.seat, self.name = sheet, seat, sheet.players[seat]
        self.fields = sheet.zones[seat].fields(_KEYS)
        self.is_out = self.fields.integer("life", 0, CONSTANTS["MAX_POINTS"], 1) == 0
        self.zones: dict[str, list[Seen]] = {"units": [], "joined": [], "spell": [spell] if spell else []}
        self.facts: list[Fields] = []  # what is said of each unit
        self.paid: list[int] = []  # for each face-down creature that the viewer has not seen
        self.unknown: Counter[str] = Counter()  # hand cards that the viewer has not seen, by stash
        self._read_units()
        for zone, types in LISTS.items():
            listing = read_zone(self.fields.optional(zone), sheet.catalogue)
            if listing.unknown:
                self.fields[zone].fail(f"every card in {quoted(zone)} is public. Name them.")
            self.zones[zone] = [_of_type(seen, zone, types) for seen in listing.cards]
        unsorted = self._read_hand()
        self.pool = self._read_pool()
        self._check_sizes()
        self._check_unknown(unsorted)

    def seen(self) -> list[Seen]:
        return [seen for cards in self.zones.values() for seen in cards if seen.card is not BACK]

    def cards(self) -> Counter[Card]:
        return self.pool + Counter(card for card, _ in self.seen())

    def _read_units(self) -> None:
        node = self.fields.optional("units")
        for described, run in groupby(node.items(), lambda item: item.is_mapping and "card" in item.fields()):
            items = list(run)
            if described:
                for item in items:
                    self._read_unit(item)
                continue
            for part in items if len(items) == 1 or any(item.is_mapping for item in items) else [_list(items)]:
                listing = read_zone(part, self.sheet.catalogue)
                for seen in listing.cards + [Seen(BACK, part)] * listing.unknown:
                    self._add_unit(seen, Fields(seen.node, {}))

    def _read_unit(self, node: Node) -> None:
        if fold(node.fields()["card"].text()) in (UNKNOWN, BACK_NAME):
            self._add_unit(Seen(BACK, node), node.fields(("card", *_UNIT_KEYS)))
        else:
            self._add_unit(*read_in_play(node, _UNIT_KEYS, self.sheet.catalogue))

    def _add_unit(self, seen: Seen, facts: Fields) -> None:
        card, is_viewer = as_fantasy(_of_type(seen, "units", UNIT_TYPES).card), self.seat == self.sheet.viewer
        if card is BACK:
            if is_viewer:
                seen.node.fail(f"this is {self.name}'s view, so name the creature: `{{card: Name, face_down: true}}`.")
            self.paid.append(facts.integer("paid", 0, CONSTANTS["MAX_POINTS"], CONSTANTS["UNKNOWN_COST"]))
        elif "paid" in facts:
            facts["paid"].fail("`paid` is for another player's face-down creature: `{card: unknown, paid: 3}`.")
        elif facts.flag("face_down") and not (card.hides and is_viewer):
            secret = "only its owner knows a face-down creature. Write `{card: unknown, paid: 3}`."
            facts["face_down"].fail(secret if card.hides else f"{quoted(card.name)} does not have Hide (WF-19).")
        if card is BACK or facts.flag("face_down"):
            for key in facts.keys() - {"card", "tapped", "face_down", "paid"}:
                facts[key].fail(f"a creature with {quoted(key)} has been turned face up (WF-19, WF-20).")
        elif "joined" in facts:
            partner = _of_type(read_in_play(facts["joined"], (), self.sheet.catalogue)[0], "joined", CREATURE_TYPES)
            if not card.can_join(as_fantasy(partner.card)):
                partner.node.fail(
                    f"{quoted(card.name)} cannot join {quoted(partner.card.name)} (WF-22)."
                    " `card` is the one whose Teamspirit or Bonding was used."
                )
            self.zones["joined"].append(partner)
        self.zones["units"].append(seen)
        self.facts.append(facts)

    def _read_hand(self) -> int:
        """Return the number of unknown cards whose stash is not given."""
        node = self.fields.optional("hand")
        named: dict[str, Node] | list[Node]
        if node.is_mapping:
            named = {key: item for key, item in node.entries().items() if not self._count_unknown(key, item)}
        else:
            parts = [Node(part, node.source, node.line, node.key) for part in str(node.value).split(",")]
            items = parts if node.is_text and node.number() is None else node.items()
            named = [item for item in items if not (item.is_text and self._count_unknown(item.text(), None))]
        listing = read_zone(Node(named, node.source, node.line, node.key), self.sheet.catalogue)
        self.zones["hand"] = listing.cards
        if self.seat == self.sheet.viewer and listing.unknown + self.unknown.total():
            node.fail(f"this is {self.name}'s view (`to_move`), so name each card in {self.name}'s hand.")
        return listing.unknown

    def _count_unknown(self, text: str, count: Node | None) -> bool:
        """Count `2 unknown C`, or the entry `C: 2`. False if it is something else."""
        match = _OF_A_STASH.fullmatch(as_key(text).replace("_", " "))
        if not match or self.sheet.catalogue.knows(text):
            return False
        self.unknown[match[2].upper()] += count.integer(0, MAX_LISTED) if count else int(match[1] or 1)
        return True

    def _read_pool(self) -> Counter[Card]:
        """The cards that the viewer cannot see."""
        if "unseen" in self.fields:
            if "decklist" in self.fields:
                self.fields["unseen"].fail("give `decklist` or `unseen`, not both.")
            return read_unseen(self.fields["unseen"], self.sheet.catalogue)
        if "decklist" in self.fields:
            deck = load_deck(self.fields["decklist"], self.sheet.catalogue, self.sheet.folder)
            return remove_seen(deck.cards, self.seen(), deck)
        return Counter() if self.is_out else self._guess_pool()

    def _guess_pool(self) -> Counter[Card]:
        seen: Counter[Card] = Counter()
        for card, node in self.seen():
            seen[card] += 1
            if seen[card] > building.MAX_COPIES:
                node.fail(f"this is {self.name}'s fourth {quoted(card.name)}; a deck has at most 3 of a name (WF-4).")

        def fit(deck: Deck) -> tuple[bool, int]:
            return _can_hide(deck.cards - seen, self.paid), (seen & deck.cards).total()

        deck = max(bundled_decks(self.sheet.catalogue), key=fit)
        pool: Counter[Card] = Counter()
        for stash in STASHES:
            in_sight = [each for each in self.seen() if as_fantasy(each.card).stash == stash]
            pool += adapt_deck(of_stash(deck.cards, stash), in_sight)[0]
        strangers = (seen - deck.cards).total()
        details = f" with {counted(strangers, 'card')} changed to fit" if strangers else ""
        self.sheet.assume(f"{self.name} plays {deck.name}{details}; set `decklist` if not")
        return pool

    def _check_sizes(self) -> None:
        cards = self.cards()
        sizes = [(f"{stash} cards", of_stash(cards, stash).total(), building.LARGEST_STASH) for stash in STASHES]
        sizes.append(("items", sum(as_fantasy(card).type == "item" for card in cards.elements()), building.MAX_ITEMS))
        for what, size, most in sizes:
            if size > most:
                self.fields.node.fail(f"{self.name} has {size} {what} in all; the limit is {most} (WF-4).")

    def _check_unknown(self, unsorted: int) -> None:
        if not _can_hide(self.pool, self.paid):
            self.fields["units"].fail(
                f"{self.name} has too few unseen creatures with Hide, at the costs paid, to be these face-down ones."
                " Correct `paid`, or the deck."
            )
        left = {stash: of_stash(self.pool, stash).total() - self.unknown[stash] for stash in STASHES}
        left["C"] -= len(self.paid)
        for _ in range(unsorted):
            stash = max(STASHES, key=lambda stash: (left[stash] > 0, -self.unknown[stash], left[stash]))
            left[stash] -= 1
            self.unknown[stash] += 1
        for stash in STASHES:
            if left[stash] < 0:
                self.fields["hand"].fail(
                    f"{self.name} holds {counted(self.unknown[stash], f'unknown {stash} card')}, but only"
                    f" {self.unknown[stash] + left[stash]} are left unseen. Lower a count, or correct the deck."
                )
        if unsorted:
            self.sheet.assume(
                f"{self.name}'s unknown hand cards are {self.unknown['C']} C and {self.unknown['I']} I;"
                " write `hand: [2 unknown C, 1 unknown I]` if you know"
            )


def _list(items: list[Node]) -> Node:
    return Node(items, items[0].source, items[0].line, items[0].key)


def _of_type(seen: Seen, zone: str, types: tuple[str, ...]) -> Seen:
    actual = as_fantasy(seen.card).type
    if actual not in types:
        seen.node.fail(f"{quoted(seen.card.name)} is of type {actual}, but {quoted(zone)} takes: {', '.join(types)}.")
    return seen


def _can_hide(pool: Counter[Card], paid: list[int]) -> bool:
    """Whether `pool` has a creature for each face-down one."""
    costs = Counter(card.cost for card in map(as_fantasy, pool.elements()) if card.hides)
    priced = Counter(cost for cost in paid if cost != CONSTANTS["UNKNOWN_COST"])
    return len(paid) <= costs.total() and priced <= costs
