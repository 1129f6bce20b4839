"""A Vanguard card."""

import copy
from typing import Any

from deckfish.cards.card import COMMON_KEYS, UNKNOWN, Card
from deckfish.errors import quoted
from deckfish.files.names import fold
from deckfish.files.node import Fields, Node
from deckfish.vanguard.gifts import VanguardReader
from deckfish.vanguard.vocabulary import (
    CONSTANTS,
    KEYWORDS,
    SKILLS,
    TRAITS,
    TRIGGERS,
    TYPES,
    VOCABULARY,
    spaced,
    words_of,
)

G_GRADE = 4
LEGION_COST = 4  # VG-31

_KEYS = (
    *(*COMMON_KEYS, "type", "clan", "race", "grade", "power", "shield", "critical"),
    *("trigger", "skill", "keywords", "labels", "stride_bonus", "mates", "abilities"),
)
SKILL_OF_GRADE = ("boost", "boost", "intercept", "twin_drive", "triple_drive", "triple_drive")  # VG-17 to VG-21
_PRINTED_KEYWORDS = ("sentinel", "perfect_guard", "forerunner", "lord", "restraint", "resist", "stride", "every_clan")
_PERFECT_GUARD = {  # VG-20
    "when": "placed",
    "from": "guardian",
    "cost": [{"discard": 1}],
    "do": [{"modify": {"zone": "attacked", "side": "me"}, "grant": "cannot be hit", "until": "battle"}],
}


class VanguardCard(Card):
    """Its written abilities come first, then those of its keywords, then those that it gives."""

    def __init__(self, node: Node) -> None:
        fields = node.fields(_KEYS)
        super().__init__(fields)
        self.original = self
        self.fighter: int | None = None  # whose it is, where its clan does not tell
        self.clans = [item.text() for item in fields["clan"].items()] or fields["clan"].expect("a clan")
        self.grade = fields["grade"].integer(0, CONSTANTS["MAX_GRADE"])
        self.power = fields["power"].integer(0, CONSTANTS["MAX_AMOUNT"])
        self.shield = fields.integer("shield", 0, CONSTANTS["MAX_AMOUNT"])
        self.critical = fields.integer("critical", 0, CONSTANTS["MAX_CHECKS"], 1)
        self.stride_bonus = fields.integer("stride_bonus", 0, CONSTANTS["MAX_GRADE"])
        self.trigger = fields["trigger"].word(TRIGGERS) if "trigger" in fields else ""
        self.words = [item.word(_PRINTED_KEYWORDS, "keyword") for item in fields.optional("keywords").items()]
        self.mates = [item.text() for item in fields.optional("mates").items()]
        self.type = self._type(fields)
        usual_skill = "none" if self.type == "g_guardian" else SKILL_OF_GRADE[self.grade]
        skill = fields["skill"].word((*SKILLS, "none")) if "skill" in fields else usual_skill
        sentinel = ["sentinel"] if "perfect_guard" in self.words else []
        self.keywords = sum({KEYWORDS.get(word, 0) for word in (skill, *self.words, *sentinel)})
        self.folded_clans = frozenset(map(fold, self.clans))
        self.properties |= {
            "type": frozenset([self.type]),
            "clan": self.folded_clans,
            "race": frozenset(fold(item.text()) for item in fields.optional("race").items()),
            "trigger": frozenset([self.trigger]),
            "grade": self.grade,
            "label": self._labels(fields),
        }
        self._read_abilities(fields)

    def _labels(self, fields: Fields) -> frozenset[str]:
        """The words for "a card with the ... ability"."""
        labels = {*(fold(item.text()) for item in fields.optional("labels").items()), *self.words}
        labels |= {"sentinel"} if self.has("sentinel") else set()
        labels |= {"legion"} if self.mates else set()
        abilities = (node.fields() for node in fields.optional("abilities").items())
        labels |= {f"limit break {each['limit_break'].number()}" for each in abilities if "limit_break" in each}
        return frozenset(labels | {"limit break" for label in labels if label.startswith("limit break")})

    def _type(self, fields: Fields) -> str:
        strides = "stride" in self.words
        if "type" not in fields:
            kind = "g_unit" if strides or self.grade >= G_GRADE else "trigger_unit" if self.trigger else "normal_unit"
        else:
            kind = fields["type"].word(TYPES)
        if (kind == "trigger_unit") != bool(self.trigger):
            fields.node.fail(f"{quoted(self.name)}: a trigger unit has a `trigger`, and no other card does.")
        if strides and kind != "g_unit":
            fields["keywords"].fail("only a G unit has Stride.")
        return kind

    def _read_abilities(self, fields: Fields) -> None:
        reader = VanguardReader(VOCABULARY, self.counts_as)
        for node in fields.optional("abilities").items():
            reader.add_own(node)
        for text in self._keyword_abilities(fields):
            reader.add(Node.wrap(text, fields.node.place))
        reader.add_gifts()
        self.abilities = reader.abilities
        for problem in reader.problems():
            fields["abilities"].fail(problem)

    def _keyword_abilities(self, fields: Fields) -> list[dict[str, Any]]:
        abilities: list[dict[str, Any]] = [_PERFECT_GUARD] if "perfect_guard" in self.words else []
        if self.has("forerunner"):  # VG-29
            rider = {"zone": "vanguard", "side": "me"} | ({} if self.has("every_clan") else {"clan": self.clans})
            call = {"call": {"card": "self", "zone": "soul"}}
            abilities.append(
                {"when": "ridden", "from": "soul", "while": {"exists": rider}, "optional": True, "do": [call]}
            )
        if self.mates:  # VG-31
            cost = [{"to_deck": {"pick": LEGION_COST, "zone": "drop"}}]
            search = [{"to_legion": {"pick": 1, "zone": "deck", "name": self.mates}}, "shuffle"]
            abilities.append({"when": "act", "from": "vanguard", "legion": True, "cost": cost, "do": search})
        return abilities

    def has(self, keyword: str) -> bool:
        return bool(self.keywords & KEYWORDS[keyword])

    @property
    def is_g_unit(self) -> bool:
        return self.type in ("g_unit", "g_guardian")

    def fits_clan(self, clan: str) -> bool:
        return self.has("every_clan") or fold(clan) in self.folded_clans

    def owned_by(self, fighter: int) -> "VanguardCard":
        """The card in a relay team. One that could be in several of its decks is named with its fighter."""
        if len(self.folded_clans) == 1 and not self.has("every_clan"):
            return self
        owned = copy.copy(self.original)
        owned.name, owned.fighter = f"{self.printed_name} (fighter {fighter + 1})", fighter
        owned._identity += owned.name
        return owned

    def traits(self) -> dict[str, int]:
        words = [self.type, f"{self.trigger or 'no'} trigger", *words_of(self.keywords, KEYWORDS)]
        numbers = {"grade": self.grade, "power": self.power, "shield": self.shield, "critical": self.critical}
        breaks = {"generation break": any(ability.traits & TRAITS["generation_break"] for ability in self.abilities)}
        return super().traits() | numbers | breaks | dict.fromkeys(words, 1)

    def summary(self) -> str:
        kind = f"{self.trigger} trigger" if self.trigger else spaced(self.type).replace("g ", "G ")
        numbers = f"{self.power} power" + (f", {self.shield} shield" if self.shield else "")
        keywords = [spaced(word).title() for word in self.words]
        return ", ".join([f"grade {self.grade} {kind}", numbers, *self.clans, *keywords])


def as_vanguard(card: Card) -> VanguardCard:
    assert isinstance(card, VanguardCard)
    return card


# Stands in an open zone for a card that a position does not name.
BLANK = VanguardCard(Node.wrap({"name": UNKNOWN, "clan": UNKNOWN, "grade": 0, "power": 0}, ""))
BLANK.bundled = True
