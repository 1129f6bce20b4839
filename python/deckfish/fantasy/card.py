"""A World of Fantasy card."""

import re

from deckfish.cards.card import COMMON_KEYS, Card
from deckfish.errors import quoted, unknown
from deckfish.fantasy import effects
from deckfish.fantasy.vocabulary import (
    C_TYPES,
    COLOURS,
    CONSTANTS,
    CREATURE_TYPES,
    KEYWORDS,
    MULTICOLOUR,
    STATS,
    TYPES,
    UNIT_TYPES,
    keyword_names,
)
from deckfish.files.names import as_key, fold
from deckfish.files.node import Fields, Node

MAX_CAPACITY = 4  # WF-18
MAX_LEVEL = 9
BACK_NAME = "face-down creature"

_ALL = (*COMMON_KEYS, "type", "colour")
_UNIT = (*_ALL, "cost", *STATS, "keywords")
_KEYS = {
    "creature": (*_UNIT, "tribe"),
    "wizard": (*_UNIT, "tribe", "level"),
    "structure": _UNIT,
    "land": (*_ALL, "cost", "capacity"),
    "item": (*_ALL, "cost", "abilities"),
    "force": (*_ALL, "cost", "if", "do"),
    "spell": (*_ALL, "cost", "level", "if", "do"),
    "gem": (*_ALL, "gems"),
}
_JOINING = re.compile(r"(teamspirit|bonding)\b ?\(? ?([^()]*?) ?\)?", re.IGNORECASE)


class FantasyCard(Card):
    """A spell, a force or an item has one ability. Other cards are only numbers and keywords."""

    def __init__(self, node: Node, *, is_back: bool = False) -> None:
        self.type = node.fields()["type"].word(TYPES)
        fields = node.fields(_KEYS[self.type])
        super().__init__(fields)
        if fold(self.name).startswith(BACK_NAME) and not is_back:
            fields["name"].fail(f"a card cannot be named {quoted(self.name)}: moves use those words for a hidden one.")

        def number(key: str, lowest: int = 0, highest: int = CONSTANTS["MAX_POINTS"]) -> int:
            return fields[key].integer(lowest, highest) if key in _KEYS[self.type] else 0

        self.stash = "C" if self.type in C_TYPES else "I"
        self.colour = fields["colour"].word(COLOURS) if "colour" in fields else MULTICOLOUR
        self.tribe = fields["tribe"].text() if "tribe" in fields else ""
        self.cost, self.attack, self.defence = number("cost"), number("attack"), number("defence")
        self.level, self.capacity = number("level", 1, MAX_LEVEL), number("capacity", 1, MAX_CAPACITY)
        self.gems = number("gems", 1)
        self.keywords = 0
        self.hides = False
        self.joining, self.joins_tribe = "", ""  # `Teamspirit` or `Bonding`, and with whom
        for keyword in fields.optional("keywords").items():
            self._read_keyword(keyword)
        self.properties["type"] = frozenset([self.type, *(["creature"] if self.is_creature else [])])
        if not is_back:
            words = {"colour": self.colour, "tribe": fold(self.tribe)}
            self.properties |= {"cost": self.cost, **{key: frozenset([word]) for key, word in words.items()}}
        self._read_ability(fields)

    def _read_keyword(self, node: Node) -> None:
        word = as_key(node.text())
        if word in KEYWORDS:
            self.keywords |= KEYWORDS[word]
        elif word == "hide":
            if self.type != "creature":
                node.fail(f"a {self.type} cannot have Hide (WF-19, WF-20).")
            self.hides = True
        elif joining := _JOINING.fullmatch(node.text()):
            if not self.is_creature or self.joining:
                node.fail("only a creature can join, and by one of Teamspirit and Bonding (WF-22).")
            self.joining, self.joins_tribe = joining[1].title(), joining[2]
            if not self.joins_tribe:
                node.fail(f"{self.joining} names a tribe. Write it as `{self.joining}(Knight)`.")
        else:
            node.fail(unknown("keyword", node.text(), [*keyword_names(-1), "Hide", "Teamspirit(...)", "Bonding(...)"]))

    def _read_ability(self, fields: Fields) -> None:
        if self.type == "item":
            self.abilities = [effects.read_item(self.name, fields["abilities"])]
            self.attack, self.defence = effects.bonus_of(self.abilities[0])
        elif self.type in ("spell", "force"):
            self.abilities = [effects.read_use(self.name, fields, self.type)]

    @property
    def is_creature(self) -> bool:
        return self.type in CREATURE_TYPES

    def can_join(self, other: "FantasyCard") -> bool:
        """WF-22: whether this card's keyword lets it join the other."""
        fits = self.joining and fold(other.tribe) == fold(self.joins_tribe)
        return bool(fits) and not self.type == other.type == "wizard"

    def traits(self) -> dict[str, int]:
        words = [self.type, *keyword_names(self.keywords), "Hide" * self.hides, self.joining]
        numbers = {key: getattr(self, key) for key in ("cost", *STATS, "level", "capacity", "gems")}
        sizes = effects.sizes_of(self.abilities[0]) if self.abilities else {}
        return super().traits() | numbers | sizes | {word: 1 for word in words if word}

    def summary(self) -> str:
        parts = [f"{self.colour} {self.type}", f"{self.gems} gems" if self.gems else f"cost {self.cost}"]
        parts += [f"{key} {value}" for key, value in (("level", self.level), ("capacity", self.capacity)) if value]
        parts += [f"{self.attack}/{self.defence}" * (self.type in UNIT_TYPES), self.tribe, "Hide" * self.hides]
        parts += [*keyword_names(self.keywords), f"{self.joining}({self.joins_tribe})" * bool(self.joining)]
        return ", ".join(part for part in parts if part)


def as_fantasy(card: Card) -> FantasyCard:
    assert isinstance(card, FantasyCard)
    return card


# Stands on the table for a face-down creature.
BACK = FantasyCard(
    Node.wrap({"name": BACK_NAME, "type": "creature", "cost": 0, "attack": 0, "defence": 0}, ""), is_back=True
)
BACK.bundled = True
