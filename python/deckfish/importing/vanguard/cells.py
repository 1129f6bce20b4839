"""A row's cells other than its text."""

import re

from deckfish.errors import quoted
from deckfish.files.node import parse_number
from deckfish.importing.draft import Rejected, Row
from deckfish.importing.vanguard.groups import clan_named, race_named
from deckfish.importing.vanguard.names import squashed
from deckfish.importing.vanguard.scope import Data, one_or_list
from deckfish.importing.wording import is_blank, plain
from deckfish.vanguard.card import G_GRADE, SKILL_OF_GRADE
from deckfish.vanguard.vocabulary import CONSTANTS, TRIGGERS, spaced

LEAST_POWER, MOST_POWER = 1000, 100_000  # of a printed power or shield that is not 0
MOST_CRITICAL = 9
LONGEST_CELL = 300

_TYPES = {"normal": "normal unit", "trigger": "trigger unit", "g": "G unit", "gguardian": "G guardian"}
_SKILLS = ("boost", "intercept", "twin drive", "triple drive")
_YES = ("true", "yes", "1", "y", "sentinel")


class Cells:
    def __init__(self, row: Row) -> None:
        cells = {key: " ".join(plain(cell[:LONGEST_CELL]).split()) for key, cell in row.items() if key != "text"}
        self.cells = {key: cell for key, cell in cells.items() if not is_blank(cell)}
        self.repairs: list[str] = []
        self.clans = [clan_named(part) or part for part in self._parts("clan")]
        self.races = [race_named(part) or part for part in self._parts("race")]
        self.lacks_text = squashed(self.cells.get("text_state", "")) == "missing"
        self.is_g_unit = squashed(self.cells.get("type", "")) in ("g", "gunit")
        self.is_sentinel = squashed(self.cells.get("sentinel", "")) in _YES

    def _parts(self, key: str) -> list[str]:
        parts = (part.strip(" <>") for part in re.split(r"[/,;|]", self.cells.get(key, "")))
        return list(dict.fromkeys(part for part in parts if part))

    def _number(self, key: str, default: int | None = None) -> int:
        if key not in self.cells:
            if default is None:
                raise Rejected(f"it has no {key}")
            return default
        # Such as "Grade 2", "G2", "2 / Intercept" and a G unit's "15000+".
        cell = re.sub(rf"(?i)^(?:{key}|g)\W*(?=\d)|\+$|\s*/\D*$", "", self.cells[key])
        if (number := parse_number(cell)) is None or number < 0:
            raise Rejected(f"its {key} is {quoted(self.cells[key])}, which is not a number")
        return number

    def _numbers(self, *, guards_only: bool) -> Data:
        grade, power = self._number("grade"), self._number("power", 0 if guards_only else None)
        shield, critical = self._number("shield", 0), self._number("critical", 1)
        if critical >= LEAST_POWER and 0 < power <= MOST_CRITICAL:
            power, critical = critical, power
            self.repairs.append(f"power and critical were swapped: now {power} and {critical}")
        elif critical >= LEAST_POWER and shield == 1:
            shield, critical = critical, shield
            self.repairs.append(f"shield and critical were swapped: now {shield} and {critical}")
        for key, value in (("power", power), ("shield", shield)):
            if value and not LEAST_POWER <= value <= MOST_POWER:
                raise Rejected(f"a {key} of {value} is impossible")
        for key, value, most in (("grade", grade, CONSTANTS["MAX_GRADE"]), ("critical", critical, MOST_CRITICAL)):
            if value > most:
                raise Rejected(f"a {key} of {value} is impossible")
        numbers = {"grade": grade, "power": power} | ({"shield": shield} if shield else {})
        return numbers | ({"critical": critical} if critical != 1 and not guards_only else {})

    def _word(self, key: str, words: tuple[str, ...]) -> str:
        """The one of `words` that a cell holds among others, such as "Critical Trigger +5000"."""
        cell = squashed(self.cells.get(key, "")).replace("crit", "critical")
        found = [word for word in words if squashed(word) in cell]
        if len(found) != 1 and cell not in ("", "no", "false", "0", "notrigger"):
            raise Rejected(f"its {key} is {quoted(self.cells[key])}, which is none of: {', '.join(words)}")
        return found[0] if found else ""

    def _type(self) -> str:
        cell = squashed(self.cells.get("type", ""))
        kind = "trigger" if "trigger" in cell else cell.removesuffix("unit")
        if kind and kind not in _TYPES:
            raise Rejected(f"its type is {quoted(self.cells['type'])}, which is not a kind of unit")
        return _TYPES.get(kind, "")

    def definition(self, *, guards_only: bool) -> Data:
        """`guards_only` is for a card whose text makes it a G guardian."""
        if "name" not in self.cells or not self.clans:
            raise Rejected(f"it has no {'clan' if 'name' in self.cells else 'name'}")
        kind = "G guardian" if guards_only else self._type()
        numbers, trigger = self._numbers(guards_only=kind == "G guardian"), self._word("trigger", TRIGGERS)
        if kind == "trigger unit" and not trigger:
            trigger = self._word("type", TRIGGERS)
        if trigger and numbers["grade"] and kind != "trigger unit":
            self.repairs.append(f"a card of grade {numbers['grade']} has no trigger: the {trigger} was dropped")
            trigger = ""
        if kind == "G unit" and not numbers["power"] and "shield" in numbers:
            kind = "G guardian"
        card: Data = {"name": self.cells["name"]}
        if kind.startswith("G") or (kind == "normal unit" and numbers["grade"] >= G_GRADE):
            card["type"] = kind
        card |= {"clan": one_or_list(self.clans)} | ({"race": one_or_list(self.races)} if self.races else {})
        card |= numbers | ({"trigger": trigger} if trigger else {})
        skill = self._word("skill", _SKILLS)
        return card | ({"skill": skill} if skill not in ("", spaced(SKILL_OF_GRADE[numbers["grade"]])) else {})
