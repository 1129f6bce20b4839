"""An E.C.A. card."""

import re

from deckfish.cards.card import COMMON_KEYS, UNKNOWN, Card
from deckfish.eca.abilities import effect_amounts, fixed_cost, read_abilities
from deckfish.eca.vocabulary import CLASSES, COM, CONSTANTS, KEYWORDS, LAYOUT, TYPES
from deckfish.errors import quoted, unknown
from deckfish.files.names import as_key, fold
from deckfish.files.node import Fields, Node

MAX_HEALTH = 15
MAX_BULLETS = 7
MAX_GAUGE = 40

_EVERY = (*COMMON_KEYS, "type", "faction")
_LASTING = (*_EVERY, "abilities")
_DAMAGE = ("damage", "sd", "against", "keywords")
_AIMED = (*_DAMAGE, "range", "pattern")
_KEYS = {
    "hero": (*_LASTING, "grade", "class", "health", "damage", "range", "gauge"),
    "instant": (*_EVERY, "if", "cost", "do"),
    "trap": (*_LASTING, *_DAMAGE, "heal", "secondary", "price"),
    "power_up": (*_LASTING, "cost"),
    "ally": (*_LASTING, "cost", "health", "damage", "range"),
    "support": (*_LASTING, *_AIMED, "secondary", "price"),
    "weapon": (*_LASTING, *_AIMED, "bullets", "horizontal", "cost", "price"),
}
_KEYWORDS_OF = {"trap": ("once", "linger", "uni"), "support": ("pierce", "uni"), "weapon": ("pierce", "uni")}
_WITH_STRENGTH = ("poison", "damage", "health")
_ONLY_ON_TRAPS = ("damage", "equip", "poison")  # ECA-34
_SECONDARY = re.compile(r"([a-z]+)(?:_?(\d{1,2}))?")


class EcaCard(Card):
    """Ability 0 is playing the card, and ability 1 the one that it has in play (ECA-37)."""

    def __init__(self, node: Node) -> None:
        self.type = node.fields()["type"].word(TYPES) if "type" in node.fields() else ""
        fields = node.fields(_KEYS.get(self.type) or {key: None for keys in _KEYS.values() for key in keys})
        super().__init__(fields)
        if not self.type and self.name != UNKNOWN:
            node.fail(f"{quoted(self.name)} has no `type`. Add one of: {', '.join(TYPES)}.")
        self.faction = fields["faction"].text() if "faction" in fields else ""
        self._read_body(fields)
        self._read_hit(fields)
        self._read_map_side(fields)
        self.abilities = read_abilities(self.name, self.type, fields)
        self.cost = fixed_cost(self.abilities[0])
        self._check_parts(fields)
        if self.type == "instant" and not fields.optional("do").items():
            node.fail("an Instant needs effects. List them under `do`.")
        self.properties |= {
            "type": frozenset([self.type]),
            "faction": frozenset([fold(self.faction)]),
            "class": frozenset([self.hero_class]),
            "secondary": frozenset([self.secondary]),
            **({"grade": self.grade} if self.grade else {}),
        }

    def _read_body(self, fields: Fields) -> None:
        hero = self.type == "hero"
        self.grade = fields["grade"].integer(1, CONSTANTS["GRADES"]) if hero else 0
        self.hero_class = fields["class"].word(CLASSES) if hero else ""
        self.gauge = fields["gauge"].integer(0, MAX_GAUGE) if hero else 0
        self.health = fields["health"].integer(1, MAX_HEALTH) if hero or self.type == "ally" else 0
        self.bullets = fields["bullets"].integer(1, MAX_BULLETS) if self.type == "weapon" else 0
        self.keywords = [item.word(_KEYWORDS_OF[self.type], "keyword") for item in fields.optional("keywords").items()]

    def _read_hit(self, fields: Fields) -> None:
        """Its attack, or a Trap's main effect."""
        attacks = self.type in ("hero", "ally", "support", "weapon")
        self.pattern = fields["pattern"].word(LAYOUT.enums["Pattern"]) if "pattern" in fields else "line"
        self.damage = fields["damage"].integer(0, MAX_HEALTH) if attacks or "damage" in fields else 0
        is_line = attacks and self.pattern == "line"
        self.range = fields["range"].integer(1, CONSTANTS["LONGEST_RANGE"]) if is_line else 0
        if not is_line and ("range" in fields or "pierce" in self.keywords):
            fields["pattern"].fail("Wide and S-Wide ignore range and Block (ECA-19). Remove `range` and Pierce.")
        special = "sd" in fields or "against" in fields
        self.special = fields["sd"].integer(1, MAX_HEALTH) if special else 0
        self.against = fields["against"].word(CLASSES, "class") if special else ""
        self.heal = fields.integer("heal", 1, MAX_HEALTH)

    def _read_map_side(self, fields: Fields) -> None:
        self.horizontal = self.type in ("trap", "support") or fields.flag("horizontal")
        self.price = fields.integer("price", 1, CONSTANTS["MAX_PRICE"])  # 0 if it stays in its own zone
        self.secondary, self.strength = "", 0
        if "secondary" not in fields:
            return
        node, effects = fields["secondary"], LAYOUT.enums["Secondary"]
        parts = _SECONDARY.fullmatch(as_key(node.text()))
        if not parts or parts[1] not in effects:
            known = [effect.title() + " 1" * (effect in _WITH_STRENGTH) for effect in effects]
            node.fail(unknown("secondary effect", node.text(), known))
        self.secondary, self.strength = parts[1], int(parts[2] or 0)
        if self.secondary not in _WITH_STRENGTH and parts[2]:
            node.fail(f"{self.secondary.title()} takes no number. Remove it.")
        if self.secondary in _WITH_STRENGTH and not 1 <= self.strength <= MAX_HEALTH:
            node.fail(f"write `{self.secondary.title()} n`, with a number from 1 to {MAX_HEALTH}.")

    def _check_parts(self, fields: Fields) -> None:
        has_ability = len(self.abilities) > 1
        once = "once" in self.keywords
        faults = (
            ("cost", self.horizontal, "a horizontal card's only cost is its `price` (ECA-9)."),
            ("price", not self.horizontal, "only a horizontal card has a `price`. A vertical one has a `cost`."),
            ("heal", self.damage or self.special, "a Trap deals damage or heals, not both (ECA-31)."),
            ("secondary", once, "a Once Trap has no secondary effect (ECA-31)."),
            (
                "secondary",
                self.type == "support" and self.secondary in _ONLY_ON_TRAPS,
                f"only a Trap can have {self.secondary.title()} (ECA-34).",
            ),
            ("keywords", once and "linger" in self.keywords, "a Trap cannot be both Once and Linger."),
            ("keywords", "uni" in self.keywords and not has_ability, "Uni needs an ability. Add `abilities`."),
            (
                "abilities",
                has_ability and (once or self.secondary == "poison"),
                "this Trap's ability could never be used.",
            ),
        )
        for key, faulty, message in faults:
            if key in fields and faulty:
                fields[key].fail(message)

    @property
    def keyword_bits(self) -> int:
        return sum({KEYWORDS[word] for word in self.keywords})

    def traits(self) -> dict[str, int]:
        words = [self.type, self.secondary, self.pattern, *self.keywords, "horizontal" * self.horizontal]
        words += ["com" for ability in self.abilities if ability.traits & COM]
        printed = ("health", "damage", "special", "range", "heal", "bullets", "strength", "cost", "price", "gauge")
        numbers = {f"printed {name}": getattr(self, name) for name in printed}
        return super().traits() | numbers | effect_amounts(self.abilities) | {word: 1 for word in words if word}

    def numbers(self) -> list[str]:
        """Its attack or main effect and what else is printed, in the sheet's shorthand."""
        parts = [
            f"D{self.damage}" * bool(self.damage),
            f"SD{self.against.upper()}{self.special}" * bool(self.special),
            f"R{self.range}" if self.range else self.pattern.replace("_", "-").title() * (self.pattern != "line"),
            f"Heal {self.heal}" * bool(self.heal),
            *(word.title() for word in self.keywords),
            self.secondary.title() + f" {self.strength}" * bool(self.strength),
        ]
        return [part for part in parts if part]

    def summary(self) -> str:
        kind = self.type.replace("_", " ")
        if self.grade:
            kind = f"grade {self.grade} hero, class {self.hero_class.upper()}"
        elif self.type == "weapon":
            kind = f"{'horizontal' if self.horizontal else 'vertical'} weapon"
        amounts = {"B": self.bullets, "G": self.gauge, "cost ": self.cost, "price ": self.price}
        parts = [kind, f"H{self.health}" * bool(self.health), *self.numbers()]
        parts += [f"{label}{amount}" for label, amount in amounts.items() if amount]
        return ", ".join(part for part in (*parts, self.faction) if part)


def as_eca(card: Card) -> EcaCard:
    assert isinstance(card, EcaCard)
    return card


# Fills in for a horizontal card that the viewer has not seen.
BLANK = EcaCard(Node.wrap({"name": UNKNOWN}, ""))
BLANK.bundled = True
