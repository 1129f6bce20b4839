"""One player's part of a position file: which cards are named where, and which are left for the deck."""

from collections import Counter
from typing import NamedTuple

from deckfish.cards.card import UNKNOWN, Card
from deckfish.cards.deck import Deck, bundled_decks, load_deck
from deckfish.eca import building
from deckfish.eca.card import BLANK, as_eca
from deckfish.eca.match import MAX_MAIN_CARDS, Roster
from deckfish.eca.vocabulary import CELLS, CONSTANTS
from deckfish.errors import counted, quoted
from deckfish.files.names import fold
from deckfish.files.node import Fields, Node
from deckfish.positions.sheet import Sheet
from deckfish.positions.zones import Seen, adapt_deck, read_in_play, read_unseen, read_zone, remove_seen

SET_UP_KEYS = ("decklist", "unseen", "heroes", "gauge", "laid")
KEYS = (
    *SET_UP_KEYS,
    *("hero", "allies", "power_up", "hand", "committed", "face_down", "face_up", "bin", "deck"),
    *("revealed", "burned", "acted", "choice", "using"),
)
_UNIT_KEYS = ("at", "health", "item", "poison", "boost", "armor")
_MAP_KEYS = {"face_down": ("paid", "footing"), "face_up": ("used",)}


class Entry(NamedTuple):
    """A card in play, and what the file says of it."""

    seen: Seen
    fields: Fields
    owner: int


class UnitEntry(NamedTuple):
    entry: Entry
    attached: dict[str, Entry]  # its weapon, item and Poison


def read_cell(node: Node) -> int:
    if fold(node.text()) not in CELLS:
        node.fail(f"{quoted(node.text())} is not a cell. Write a column from a to f and a row from 1 to 3, as in b2.")
    return CELLS.index(fold(node.text()))


class Side:
    """It is read in two goes, as a card that a unit holds may be the opponent's."""

    def __init__(self, sheet: Sheet, seat: int, setting_up: bool) -> None:
        self.sheet, self.seat, self.name = sheet, seat, sheet.players[seat]
        self.fields = sheet.zones[seat].fields(KEYS)
        for key, node in self.fields.items():
            if key not in SET_UP_KEYS if setting_up else key == "laid":
                node.fail(f"{quoted(key)} does not belong {'in' if setting_up else 'after'} the set-up. Remove it.")
        self.hero = None if setting_up else self._entry(self.fields["hero"], (*_UNIT_KEYS, "weapon"), "hero")
        self.lists = {zone: read_zone(self.fields.optional(zone), sheet.catalogue) for zone in ("hand", "bin")}
        self.committed = self._read_committed()
        self.power_up = self._entry(self.fields["power_up"], (), "power_up") if "power_up" in self.fields else None
        self.map = {face: self._read_map(face) for face in _MAP_KEYS}
        self.units: list[UnitEntry] = []
        if seat == sheet.viewer:
            self._require_named()

    def _entry(self, node: Node, keys: tuple[str, ...], wanted: str) -> Entry:
        seen, fields = read_in_play(node, keys, self.sheet.catalogue)
        card = as_eca(seen.card)
        if wanted not in (card.type, card.secondary):
            seen.node.fail(f"{quoted(card.name)} is no {wanted.replace('_', ' ')} card: it is a {card.summary()}.")
        return Entry(seen, fields, self.seat)

    def _read_committed(self) -> list[Seen]:
        node = self.fields.optional("committed")
        listing = read_zone(node, self.sheet.catalogue)
        if len(listing.cards) + listing.unknown > CONSTANTS["COMMITTED"]:
            node.fail("a player commits at most 2 cards (ECA-7).")
        return listing.cards + [Seen(BLANK, node)] * listing.unknown

    def _read_map(self, face: str) -> list[tuple[Node, Entry]]:
        """Each cell's name and its card. A bare list of cells is of cards that the viewer has not seen."""
        node = self.fields.optional(face)
        if face == "face_down" and not node.is_mapping:
            return [(cell, Entry(Seen(BLANK, cell), Fields(cell, {}), self.seat)) for cell in node.items()]
        return [(item.name(), self._map_card(item, face)) for item in node.entries().values()]

    def _map_card(self, node: Node, face: str) -> Entry:
        name = node.fields().get("card", Node(UNKNOWN, "", 0)) if node.is_mapping else node
        if face == "face_down" and name.is_text and fold(name.text()) == UNKNOWN:
            fields = node.fields(("card", *_MAP_KEYS[face])) if node.is_mapping else Fields(node, {})
            return Entry(Seen(BLANK, node), fields, self.seat)
        seen, fields = read_in_play(node, _MAP_KEYS[face], self.sheet.catalogue)
        if not as_eca(seen.card).horizontal:
            seen.node.fail(f"{quoted(seen.card.name)} is not horizontal, so it cannot lie on the map (ECA-8).")
        return Entry(seen, fields, self.seat)

    def _require_named(self) -> None:
        blanks = [seen.node for seen in self._in_play() if seen.card == BLANK]
        for node in [self.fields["hand"]] if self.lists["hand"].unknown else blanks:
            node.fail(f"this is {self.name}'s view (`to_move`), so name each of {self.name}'s cards here.")

    def _in_play(self) -> list[Seen]:
        laid = [entry.seen for entries in self.map.values() for _, entry in entries]
        return [*self.committed, *laid, *([self.power_up.seen] if self.power_up else [])]

    def read_units(self, sides: "list[Side]") -> None:
        allies = self.fields.optional("allies").items()
        if len(allies) >= CONSTANTS["UNITS"]:
            allies[2].fail("a player has at most two allies (ECA-28).")
        entries = [self.hero] if self.hero else []
        entries += [self._entry(node, (*_UNIT_KEYS, "moved"), "ally") for node in allies]
        for entry in entries:
            slots = [slot for slot in ("weapon", "item", "poison") if slot in entry.fields]
            self.units.append(
                UnitEntry(entry, {slot: self._attached(entry.fields[slot], slot, sides) for slot in slots})
            )

    def _attached(self, node: Node, slot: str, sides: "list[Side]") -> Entry:
        keys = ("owner", "bullets") if slot == "weapon" else ("owner",)
        entry = self._entry(node, keys, "equip" if slot == "item" else slot)
        card = as_eca(entry.seen.card)
        if "owner" in entry.fields:
            owner = self.sheet.seat(entry.fields["owner"])
            if owner != self.seat and not card.horizontal:
                entry.fields["owner"].fail("a vertical weapon goes to its owner's hero only (ECA-30).")
            return entry._replace(owner=owner)
        alike = [side.seat for side in sides if side.hero and as_eca(side.hero.seen.card).faction == card.faction]
        if len(alike) == 1 or not card.horizontal:
            return entry._replace(owner=alike[0] if card.horizontal else self.seat)
        owner = self.seat ^ (slot == "poison")
        self.sheet.assume(f"{card.name} belongs to {self.sheet.players[owner]}; give its `owner` if not")
        return entry._replace(owner=owner)

    def read_deck(self, sides: "list[Side]") -> Roster:
        """Settle the heroes and the cards that the viewer cannot see."""
        attached = [entry for side in sides for unit in side.units for entry in unit.attached.values()]
        named = [*self.lists["hand"].cards, *self.lists["bin"].cards, *self._in_play()]
        named += [
            entry.seen for entry in (*attached, *(unit.entry for unit in self.units[1:])) if entry.owner == self.seat
        ]
        seen = [each for each in named if each.card != BLANK]
        for card, node in seen:
            if as_eca(card).grade:
                node.fail(
                    f"{quoted(card.name)} is a hero. Heroes are kept apart: name only the one in play, as `hero`."
                )
        if "decklist" in self.fields and "unseen" in self.fields:
            self.fields["unseen"].fail("give `decklist` or `unseen`, not both.")
        deck = None
        if "unseen" in self.fields:
            self.pool = read_unseen(self.fields["unseen"], self.sheet.catalogue)
            if any(as_eca(card).grade for card in self.pool):
                self.fields["unseen"].fail("a hero cannot be in the deck. List the three under `heroes`.")
        elif "decklist" in self.fields:
            deck = load_deck(self.fields["decklist"], self.sheet.catalogue, self.sheet.folder)
            self.pool = remove_seen(building.main_cards(deck), seen, deck)
        else:
            deck = self._guess_deck(seen)
        cards = self.pool + Counter(card for card, _ in seen)
        if cards.total() > MAX_MAIN_CARDS:
            self.fields.node.fail(f"{self.name} has {cards.total()} main cards; the limit is {MAX_MAIN_CARDS}.")
        self._count_deck(len(named) - len(seen))
        return Roster.of(self._heroes(deck, seen), cards)

    def _best_fit(self, seen: list[Seen]) -> Deck:
        cards = Counter(card for card, _ in seen)
        hero = self.hero.seen.card if self.hero else None
        return max(
            bundled_decks(self.sheet.catalogue), key=lambda deck: (hero in deck.cards, (cards & deck.cards).total())
        )

    def _guess_deck(self, seen: list[Seen]) -> Deck:
        counts: Counter[Card] = Counter()
        for card, node in seen:
            counts[card] += 1
            if counts[card] > building.MAX_COPIES:
                node.fail(f"this is {self.name}'s fourth {quoted(card.name)}; a deck has at most 3 of a name (ECA-4).")
        if len(seen) > building.MAIN_DECK_SIZE:
            self.fields.node.fail(f"{self.name} has {len(seen)} main cards in sight; a deck has 30 (ECA-4).")
        deck = self._best_fit(seen)
        self.pool, strangers = adapt_deck(building.main_cards(deck), seen)
        changes = f" with {counted(strangers, 'card')} changed to fit" if strangers else ""
        self.sheet.assume(f"{self.name} plays {deck.name}{changes}; set `decklist` if not")
        return deck

    def _heroes(self, deck: Deck | None, seen: list[Seen]) -> list[Card]:
        present = as_eca(self.hero.seen.card) if self.hero else None
        if "heroes" in self.fields:
            node = self.fields["heroes"]
            listing = read_zone(node, self.sheet.catalogue)
            heroes = sorted((card for card, _ in listing.cards), key=lambda card: as_eca(card).grade)
            if listing.unknown or [as_eca(card).grade for card in heroes] != list(building.GRADES):
                node.fail("`heroes` names three heroes, one of each grade (ECA-4).")
        else:
            heroes = building.heroes(deck or self._best_fit(seen))
            later = heroes[present.grade :] if present else heroes
            if not deck and later:
                names = " and ".join(card.name for card in later)
                self.sheet.assume(f"{self.name} has {names} to come; set `heroes` if not")
            if present and "decklist" not in self.fields:
                heroes[present.grade - 1] = present
        if self.hero and present not in heroes:
            names = ", ".join(card.name for card in heroes)
            self.hero.seen.node.fail(f"{self.name}'s heroes are {names}. Correct `hero`, or the deck.")
        return heroes

    def _count_deck(self, blanks: int) -> None:
        unknown = blanks + sum(listing.unknown for listing in self.lists.values())
        left = self.pool.total() - unknown
        if left < 0:
            self.fields.node.fail(
                f"{self.name} has {counted(unknown, 'unknown card')}, but only {self.pool.total()} are left unseen:"
                " more cards than the deck holds. Lower a count, or correct the deck."
            )
        self.deck_size = self.fields.integer("deck", 0, MAX_MAIN_CARDS, left)
        if self.deck_size > left:
            self.fields["deck"].fail(f"the other zones leave {self.name}'s deck at most {counted(left, 'card')}.")
