"""One player's part of a position file: the cards that it names, zone by zone."""

import re
from collections import Counter

from deckfish.cards.card import UNKNOWN, Card
from deckfish.cards.catalogue import Catalogue
from deckfish.errors import counted, quoted
from deckfish.files.names import fold
from deckfish.files.node import Fields, Node
from deckfish.positions.sheet import Sheet
from deckfish.positions.zones import Seen, read_in_play, read_zone
from deckfish.vanguard.card import BLANK, as_vanguard
from deckfish.vanguard.vocabulary import REAR_GUARDS

OPEN_ZONES = ("soul", "damage", "drop", "bind", "removed")  # where a card may be left unnamed
HIDDEN_ZONES = ("hand", "looked")
PILES = ("deck_top", "deck_bottom")
RELAY_KEYS = ("fighter", "limit", "clans", "next_limit")
_KEYS = (
    *("decklist", "unseen", "deck", "starter", "g_deck", "g_face_up", "vanguard", *REAR_GUARDS),
    *(*OPEN_ZONES, "face_down_damage", "face_down_bind", *HIDDEN_ZONES, "shown", "revealed", *PILES),
    *("used", "extra_turns", "this_turn", "damage_check"),
)
_UNIT_KEYS = ("this_turn", "this_battle", "used", "marks")
_REAR_GUARD_KEYS = (*_UNIT_KEYS, "rested", "locked", "stays_locked")
_VANGUARD_KEYS = (*_UNIT_KEYS, "rested", "deleted", "heart", "mate", "named_after_mate", "legion_used")
_OWNED = re.compile(r"(.+?) ?\(fighter ([123])\)")


class TeamCatalogue(Catalogue):
    """Also reads `Name (fighter 2)`, for a card whose clan does not tell whose it is."""

    def __init__(self, catalogue: Catalogue) -> None:
        vars(self).update(vars(catalogue))

    def find(self, name: str) -> Card | None:
        card, owned = super().find(name), _OWNED.fullmatch(fold(name))
        if card or not owned:
            return card
        card = super().find(owned[1])
        return card and as_vanguard(card).owned_by(int(owned[2]) - 1)

    def knows(self, name: str) -> bool:
        owned = _OWNED.fullmatch(fold(name))
        return super().knows(name) or bool(owned and super().knows(owned[1]))


class Side:
    """`zones` has the cards of each place that a reference can name. An unnamed open card is BLANK."""

    def __init__(self, sheet: Sheet, seat: int, battle: Fields) -> None:
        self.sheet, self.seat, self.name = sheet, seat, sheet.players[seat]
        self.is_relay, self.is_viewer = sheet.rules.decks_per_seat > 1, seat == sheet.viewer
        self.catalogue = TeamCatalogue(sheet.catalogue) if self.is_relay else sheet.catalogue
        self.fields = sheet.zones[seat].fields((*_KEYS, *(RELAY_KEYS if self.is_relay else ())))
        self.zones: dict[str, list[Seen]] = {}
        self.unknown: Counter[str] = Counter()  # cards that the viewer does not know, by zone
        self.units: dict[str, Fields] = {}  # what is said of the card on each circle
        self.piles: dict[str, list[str]] = {}  # for each place in a pile: `known`, `secret` or `unknown`
        self._read_lists()
        self._read_circles()
        self._read_piles()
        self._read_battle_zones(battle)
        for zone, cards in self.zones.items():
            self._check_types(zone, cards)

    def seen(self) -> list[Seen]:
        return [seen for cards in self.zones.values() for seen in cards if seen.card is not BLANK]

    def count(self, *zones: str) -> int:
        return sum(len(self.zones.get(zone, ())) for zone in zones)

    def _read_lists(self) -> None:
        for zone in (*OPEN_ZONES, "g_face_up", "revealed", *HIDDEN_ZONES):
            node = self.fields.optional(zone)
            listing = read_zone(node, self.catalogue)
            self.unknown[zone] = listing.unknown
            self.zones[zone] = listing.cards + [Seen(BLANK, node)] * (listing.unknown if zone in OPEN_ZONES else 0)
            if listing.unknown and zone in HIDDEN_ZONES and self.is_viewer:
                node.fail(f"this is {self.name}'s view (`to_move`), so name each card in {self.name}'s {zone}.")
            if listing.unknown and zone == "revealed":
                node.fail('every card in "revealed" is known. Name them.')
        for zone in ("damage", "bind"):
            self._turn_face_down(zone)

    def _turn_face_down(self, zone: str) -> None:
        """`face_down_...` says which of a zone's cards are so: by name, or as a number."""
        key, cards = f"face_down_{zone}", self.zones[zone]
        node = self.fields.optional(key)
        listing = read_zone(node, self.catalogue)
        self.zones[key] = []
        if len(listing.cards) + listing.unknown > len(cards):
            node.fail(f"{quoted(key)} has more cards than {quoted(zone)}, which lists those face down too.")
        for card, item in listing.cards:
            if all(seen.card != card for seen in cards):
                item.fail(f"{quoted(key)} has more of {quoted(card.name)} than {quoted(zone)} does.")
            self.zones[key].append(cards.pop([seen.card for seen in cards].index(card)))
        named = max(listing.unknown - self.unknown[zone], 0)
        if named and listing.unknown < len(cards) and len({card for card, _ in cards}) > 1:
            self.sheet.assume(
                f"the last {counted(named, 'card')} named in {self.name}'s {zone} lie face down;"
                f" name them under `{key}` if not"
            )
        self.zones[key] += [cards.pop() for _ in range(listing.unknown)]

    def _read_circles(self) -> None:
        for circle in ("vanguard", *REAR_GUARDS):
            node = self.fields.optional(circle)
            if circle == "vanguard" and node.is_text and fold(node.text()) == UNKNOWN and not self.is_viewer:
                self.unknown[circle] = 1
            elif node.value:
                self._read_unit(circle, node, _VANGUARD_KEYS if circle == "vanguard" else _REAR_GUARD_KEYS)
        if vanguard := self.units.get("vanguard"):
            if "heart" in vanguard:
                self._read_unit("heart", vanguard["heart"], ())
            if "mate" in vanguard:
                self._read_unit("mate", vanguard["mate"], () if "heart" in vanguard else (*_UNIT_KEYS, "deleted"))

    def _read_unit(self, place: str, node: Node, keys: tuple[str, ...]) -> None:
        seen, self.units[place] = read_in_play(node, keys, self.catalogue)
        self.zones[place] = [seen]

    def _read_piles(self) -> None:
        """Both read from the top of the deck down. The opponent has not seen a `{card: name, secret: true}`."""
        for zone in PILES:
            self.zones[zone], self.piles[zone] = [], []
            node = self.fields.optional(zone)
            in_order = any(item.is_mapping or UNKNOWN in fold(str(item.value)) for item in node.items())
            for item in node.items() if in_order else [node]:
                if item.is_mapping:
                    seen, fields = read_in_play(item, ("secret",), self.catalogue)
                    self.zones[zone].append(seen)
                    self.piles[zone].append("secret" if fields.flag("secret") else "known")
                    continue
                listing = read_zone(item, self.catalogue)
                self.zones[zone] += listing.cards
                self.piles[zone] += ["known"] * len(listing.cards) + [UNKNOWN] * listing.unknown
                self.unknown["piles"] += listing.unknown

    def _read_battle_zones(self, battle: Fields) -> None:
        defends = self.seat != self.sheet.active
        if defends and "guardians" in battle:
            listing = read_zone(battle["guardians"], self.catalogue)
            self.zones["guardians"] = listing.cards
            if listing.unknown:
                battle["guardians"].fail("name each guardian, or give only their total as `shield`.")
        if "damage_check" in self.fields and "pending" not in self.sheet.fields:
            self.fields["damage_check"].fail("this is for a saved position. Put a typed check under `battle`.")
        if check := self.fields.get("damage_check") or battle.get("damage_check" if defends else "drive_check"):
            self.zones["trigger_zone"] = [read_in_play(check, (), self.catalogue)[0]]

    def _check_types(self, zone: str, cards: list[Seen]) -> None:
        """VG-2, VG-11, VG-22."""
        for card, node in cards:
            kind, name = as_vanguard(card).type, quoted(card.name)
            if zone == "vanguard" and (kind == "g_unit") != ("heart" in self.zones):
                node.fail("a G unit has a heart, and no other vanguard does. Write `{card: G unit, heart: name}`.")
            homes = {"g_unit": "vanguard", "g_guardian": "guardians"}
            if kind in homes and zone not in (homes[kind], "g_face_up", "removed"):
                node.fail(f"{name} is a G unit, and cannot be in {quoted(zone)}. A used one is under `g_face_up`.")
            if zone == "g_face_up" and kind not in homes:
                node.fail(f"{name} is not a G unit.")
