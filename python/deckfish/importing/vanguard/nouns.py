"""Noun phrases, as selectors."""

from dataclasses import dataclass, field
from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.scope import Data, one_or_list

SIDES = {"mine": "me", "opposing": "opponent", "anyones": "any"}
CIRCLES = {"vc": "vanguard", "rc": "rear_guard", "gc": "guardian"}
OWN_PILES = ("hand", "deck", "soul", "drop", "damage", "bind", "g_zone", "looked", "heart")

_FACES = {
    "damage": {"": ["damage"], "face_up": ["face_up_damage"], "face_down": ["face_down_damage"]},
    "bind": {"": ["bind"], "face_up": ["face_up_bind"], "face_down": ["face_down_bind"]},
    "g_zone": {"": ["g_deck", "g_face_up"], "face_up": ["g_face_up"], "face_down": ["g_deck"]},
}
_ROWS = {
    ("field", "front_row"): "front_row",
    ("rear_guard", "front_row"): "front_rear_guard",
    ("field", "back_row"): "back_row",
    ("rear_guard", "back_row"): "back_row",
}


@dataclass
class Noun:
    quantity: str = ""  # a rule of the grammar
    number: Any = 1  # an amount
    side: str = ""
    kinds: list[str] = field(default_factory=list)  # the zones that its head word implies
    places: list[str] = field(default_factory=list)  # the zones that it names
    row: str = ""
    column: str = ""
    role: str = ""
    face: str = ""
    is_card: bool = False  # "card" alone says nothing of where it is
    tests: Data = field(default_factory=dict)
    provided: list[str] = field(default_factory=list)  # facts that its words imply

    def put(self, key: str, value: Any) -> None:
        """Words that contradict or repeat each other show a wrong parse."""
        if getattr(self, key) and getattr(self, key) != value:
            raise Unread(f"two words for the {key}")
        setattr(self, key, value)

    def test(self, key: str, value: Any) -> None:
        if key in self.tests:
            raise Unread(f"two tests of the {key}")
        self.tests[key] = value

    def locate(self, place: Phrase) -> list[str]:
        """Take in the owner, row and column of a place, and return its zones."""
        zones = []
        for part in place.walk(skipping="column_of"):
            if part.rule in SIDES:
                self.put("side", SIDES[part.rule])
            elif part.rule in ("front_row", "back_row"):
                self.put("row", part.rule)
            elif part.rule in ("same_column", "middle_column"):
                self.put("column", part.rule)
            elif part.rule in CIRCLES or part.rule in OWN_PILES:
                zones.append(CIRCLES.get(part.rule, part.rule))
        return zones

    @property
    def is_placed(self) -> bool:
        is_beside = bool(self.tests.keys() & {"column_of", "row_of"})
        return is_beside or bool(self.kinds or self.places or self.row or self.column or self.role)

    @property
    def is_bare(self) -> bool:
        return not (self.tests or self.row or self.column or self.role or self.face)

    def zones(self) -> list[str]:
        if self.kinds and self.places and not set(self.places) <= set(self.kinds):
            if self.kinds != ["locked"] or self.places != ["rear_guard"]:
                raise Unread("a kind of unit in a zone that has none")
            return self.kinds
        zones = self.places or self.kinds or ["field"]
        return ["field"] if sorted(zones) == ["rear_guard", "vanguard"] else zones

    def selector(self, side: str = "") -> Data:
        """`side` is whose cards they are if the words do not say."""
        zones = self.zones()
        selector = self._on_circles(zones) if self.row or self.column or self.role else self._in_zones(zones)
        side = self.side or side
        if side and not (side == "me" and all(zone in OWN_PILES for zone in zones)):
            selector["side"] = side
        return selector | self.tests

    def _in_zones(self, zones: list[str]) -> Data:
        if self.face and not all(zone in _FACES for zone in zones):
            raise Unread("a face in a zone that has none")
        return {"zone": one_or_list([each for zone in zones for each in _FACES.get(zone, {}).get(self.face, [zone])])}

    def _on_circles(self, zones: list[str]) -> Data:
        zone = zones[0]
        if self.row == "each_row":
            raise Unread("both rows, where no card is chosen from each")
        in_front = {"in_front": self.row == "front_row"} if self.row else {}
        if zones == ["locked"] and not self.role and self.column in ("", "same_column"):
            return {"zone": zone, **in_front, **({"column_of": "self"} if self.column else {})}
        if zones not in (["field"], ["vanguard"], ["rear_guard"]) or self.face or (self.role and self.column):
            raise Unread("a place that is not a circle")
        if not (self.role or self.column):
            if (zone, self.row) not in _ROWS:
                raise Unread("a vanguard's row")
            return {"zone": _ROWS[zone, self.row]}
        among = ["vanguard", "back_center"] if self.column == "middle_column" else self.role or self.column
        return {"zone": among, **({} if zone == "field" else {"is_vanguard": zone == "vanguard"}), **in_front}
