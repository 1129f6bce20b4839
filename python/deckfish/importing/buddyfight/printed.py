"""The cells of a row other than its text: type, worlds, attributes and numbers."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deckfish.buddyfight.card import MAX_CARD_SIZE, MAX_CRITICAL
from deckfish.cards.card import LONGEST_NAME
from deckfish.files.names import fold
from deckfish.importing.draft import Rejected, Row
from deckfish.importing.parsing import LONGEST_TEXT
from deckfish.importing.wording import is_blank, number, plain

LARGEST_STAT = 100_000_000
SMALLEST_STAT = 100  # a power or defense below this, but for 0, is not printed on any card

_WORLD_WORDS = "Dragon,Danger,Magic,Katana,Ancient,Dungeon,Legend,Darkness Dragon,Hero,Star Dragon,Lost"
WORLDS = [*(f"{word} World" for word in _WORLD_WORDS.split(",")), "Generic"]
# The attributes that texts ask for most, so that a slip in a cell or a text still finds its fellows.
_ATTRIBUTES = (
    "72 Pillars,Adventurer,Armordragon,Armorknight,Battle Deity Robo,Black Dragon,Black Knight,Brave Machine,Darkhero,"
    "Defense,Demon Lord,Destruction,Dragon Chief Emperor,Dragon Knight,Dragon Lord,Dragonarms,Duel Dragon,"
    "Dungeon Enemy,Executioners,Guardians,Hundred Demons,Japanese Blade,Neodragon,Ninja Arts,Quartet Five,"
    "Raging Spirits,Recovery,Skull Warrior,Superhero,Superheroine,Thunder Empire,Wild Dragon,Wydar Sarkal"
)
_TYPES = {"1": "monster", "2": "item", "3": "spell", "4": "impact", "5": "flag", "impactmonster": "impact monster"}
_SHORTEST_CORRECTED = 7
_COST = re.compile(r"(?:^|\u25a0)[^\w\n]{0,9}(call|cast|equip) ?cost", re.IGNORECASE | re.MULTILINE)
_PAID_BY = {"call": ("monster",), "cast": ("spell", "impact"), "equip": ("item",)}


def _proper(word: str, known: Sequence[str]) -> str | None:
    slips = int(len(word) >= _SHORTEST_CORRECTED)
    near = process.extractOne(word, known, scorer=OSA.distance, processor=fold, score_cutoff=slips)
    return near[0] if near and fold(near[0])[0] == fold(word)[0] else None


def world_named(word: str) -> str | None:
    return _proper(word, WORLDS) or (word.title() if fold(word).endswith(" world") else None)


def attribute_named(word: str) -> str:
    return _proper(word, _ATTRIBUTES.split(",")) or (word.title() if word.islower() else word)


def _listed(cell: str) -> list[str]:
    words = (word.strip(" <>[]?\u30fc") for word in re.split(r"[/,;|\n]", plain(cell)))
    return list(dict.fromkeys(word[:LONGEST_NAME] for word in words if not is_blank(word) or word == "Null"))


def name_of(row: Row) -> str:
    name = " ".join(plain(row.get("name", "")).split())
    if is_blank(name) or len(name) > LONGEST_NAME:
        raise Rejected("it has no name" if is_blank(name) else f"its name is over {LONGEST_NAME} characters")
    return name


def type_of(row: Row) -> str:
    """One of the card language's types, or `impact monster`."""
    cell = fold(plain(row.get("type", "")))
    word = re.sub(r"[\W_]|card$", "", cell)
    if word not in (*_TYPES, *_TYPES.values()):
        raise Rejected(f'its type, "{cell[:40]}", is not one of Buddyfight\'s' if word else "it has no type")
    return _TYPES.get(word, word)


def checked_type(row: Row, repairs: list[str]) -> str:
    """The type, unless both the text and the numbers say that the card is a monster."""
    printed = type_of(row)
    cost = _COST.search(plain(row.get("text", "")[:LONGEST_TEXT]))
    verb = cost[1].casefold() if cost else ""
    if verb and printed.split()[-1] not in _PAID_BY[verb]:
        if verb == "call" and number(plain(row.get("defense", ""))):
            repairs.append(f"its type is {printed}, but it has a call cost and a defense, and is taken as a monster")
            return "monster"
        repairs.append(f"its type is {printed}, but its text gives a cost to {verb} it")
    if printed == "impact monster" and '"' not in name_of(row):
        repairs.append("its type is impact monster, but its name lacks the quoted move that those have")
    return printed


def name_doubts(name: str, titles: Mapping[str, int]) -> list[str]:
    """`titles` counts the database's names by what stands before their comma, which is what texts ask for."""
    title = name.partition(",")[0]
    fellows = [
        each for each in (f"{title}s", title.removesuffix("s")) if titles.get(each, 0) > 4 * titles.get(title, 1)
    ]
    return [f'its name has "{title}" where most have "{each}", so texts may miss it' for each in fellows if "," in name]


def affiliations(row: Row, repairs: list[str]) -> dict[str, Any]:
    cell = re.sub(r"(?<=World)(?=[A-Z])", "/", row.get("world", ""))
    worlds = [world_named(word) or _proper(f"{word} World", WORLDS) or word for word in _listed(cell)]
    if not worlds:
        repairs.append("it has no world, and is taken as Generic")
    repairs += [f'its world, "{world[:40]}", is not a known one' for world in worlds if world not in WORLDS]
    keys = {
        "world": worlds[0] if len(worlds) == 1 else worlds,
        "attributes": [attribute_named(word) for word in _listed(row.get("attribute", ""))],
    }
    return {key: value for key, value in keys.items() if value}


def _number(row: Row, key: str) -> int | None:
    cell = plain(row.get(key, ""))
    if is_blank(cell):
        return None
    value = number(re.sub(r"^size ?", "", cell.casefold()))
    if value is None or not 0 <= value <= LARGEST_STAT:
        raise Rejected(f'its {key}, "{cell[:40]}", is not a number that a card can have')
    return value


def numbers_of(row: Row, card_type: str, repairs: list[str]) -> dict[str, int]:
    keys = {"monster": ("size", "power", "critical", "defense"), "item": ("power", "critical")}.get(card_type, ())
    found = {key: _number(row, key) for key in keys}
    if card_type == "item" and (defense := _number(row, "defense")):
        found["defense"] = defense
    missing = [key for key, value in found.items() if value is None]
    if missing and card_type == "monster":
        raise Rejected(f"it is a monster with no {missing[0]}")
    values = {key: value or 0 for key, value in found.items()}
    for key in ("power", "defense"):
        if values.get("critical", 0) > MAX_CRITICAL and values.get(key, SMALLEST_STAT) < SMALLEST_STAT:
            repairs.append(f"{key} {values[key]} and critical {values['critical']} were swapped back")
            values[key], values["critical"] = values["critical"], values[key]
    for key, value in values.items():
        too_large = value > {"critical": MAX_CRITICAL, "size": MAX_CARD_SIZE}.get(key, LARGEST_STAT)
        if too_large or (key in ("power", "defense") and 0 < value < SMALLEST_STAT):
            raise Rejected(f"its {key}, {value}, is impossible")
    return values
