"""Abilities that are printed as a keyword."""

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.conditions import read_condition
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.heading import Heading
from deckfish.importing.vanguard.names import Names
from deckfish.importing.vanguard.nouns import CIRCLES
from deckfish.importing.vanguard.scope import Data, Scope, one_or_list

STRIDE_COST = (1, 3)  # cards, and the sum of their grades; VG-10

_MINE, _THEIRS = ({"zone": "rear_guard", "side": side} for side in ("me", "opponent"))
_RETIRES = {"when": "turn_ends", "of": "any", "hollow": True, "do": [{"retire": "self"}]}
_LEAVES_AFTER_BATTLE = {
    "when": "battle_ends",
    "of": "any",
    "while": {"exists": {"card": "self", "zone": ["attacking", "boosting", "attacked"]}},
    "do": [{"to_deck_bottom": {"card": "self", "zone": "rear_guard"}}],
}
_ABILITIES: dict[str, Data] = {
    "hollow": {
        "when": "placed",
        "from": "rear_guard",
        "optional": True,
        "do": [
            {"mark": "self", "state": "hollowed"},
            {"later": _RETIRES, "about": {"card": "self", "zone": "rear_guard"}},
        ],
    },
    "blaze": {
        "when": "attack_starts",
        "while": [
            {"count": _MINE, "is": {"at_least": {"sum": [{"count": _THEIRS}, 1]}}},
            {"exists": {"zone": "vanguard", "side": "me", "blazing": False}},
        ],
        "do": [{"mark": {"zone": "vanguard", "side": "me"}, "state": "blazing"}],
    },
    "harmony": {
        "when": "placed",
        "of": {"zone": "same_column", "side": "me", "other": True},
        "do": [{"mark": "self", "state": "harmony"}, {"mark": "subject", "state": "harmony"}],
    },
    "charge": {
        "when": "placed",
        "from": "rear_guard",
        "while": {"any": ["my_effect", "opponent_effect"]},
        "optional": True,
        "do": [{"mark": "self", "state": "charging"}, {"give": "self", "ability": _LEAVES_AFTER_BATTLE}],
    },
    "engorge": {
        "when": "attacks",
        "cost": [{"retire": {"pick": 1, "other": True}}],
        "do": [
            {"retire": {"pick": "all", "up_to": True, **_MINE, "other": True}},
            {"mark": "self", "state": "engorged"},
        ],
    },
}
_REVELATION = [
    {"look": 1},
    {
        "may": [
            {"to_soul": {"zone": "looked"}},
            {"rest": {"pick": 1, **_MINE, "standing": True}},
        ]
    },
    {"to_deck_top": {"zone": "looked"}},
]


def _bonus_condition(keyword: Phrase, names: Names) -> Data:
    if keyword.mentions("hand", "drop"):
        raise Unread("a condition that the payment may change")
    condition = read_condition(keyword.parts[0], Scope(names, ["hand"], continuous=True))
    loss = {"modify": "self", "lose": "stride bonus"}
    return {"abilities": [{"when": "always", "while": {"not": condition}, "do": [loss]}]}


def keyword_keys(keyword: Phrase, heading: Heading, names: Names) -> Data:
    """The card keys that a keyword comes to. Its abilities still lack the heading's zones and conditions."""
    word = keyword.parts[0].words if keyword.rule == "keyword" else keyword.rule
    is_plain = not (heading.keys or heading.conditions)
    everywhere = not heading.zones or {"vanguard", "rear_guard"} <= set(heading.zones)
    if word in _ABILITIES:
        return {"abilities": [_ABILITIES[word]], "labels": [word]}
    if word == "revelation":
        zones = one_or_list([CIRCLES[circle.rule] for circle in keyword.parts[0].parts])
        return {"abilities": [{"when": "placed", "from": zones, "do": _REVELATION}], "labels": [word]}
    if word in ("lord", "restraint", "resist") and not (is_plain and everywhere):
        return {"abilities": [{"when": "always", "do": [{"modify": "self", "grant": word}]}]}
    if not is_plain:
        raise Unread("a keyword under a condition")
    match word:
        case "legion":
            return {"mates": [name for mate in keyword.parts[0].values for name in names.spellings(mate)]}
        case "stride" if keyword.values in ((), STRIDE_COST):
            return {"type": "G unit"}
        case "g_guardian" if all("heal" in name.lower() for name in keyword.values):
            return {"type": "G guardian"}
        case "stride_grade" if heading.zones == ["hand"]:
            return {"stride_bonus": keyword.values[0]} | (_bonus_condition(keyword, names) if keyword.parts else {})
        case "second_clan" if not heading.zones and keyword.values[0].key == "clan":
            return {"clan": [keyword.values[0].name]}
        case "every_clan" if not heading.zones:
            return {"keywords": ["Every Clan"]}
        case "sentinel" | "forerunner" | "lord" | "restraint" | "resist":
            return {"keywords": [word.title()]}
    raise Unread("an unknown form of a keyword")
