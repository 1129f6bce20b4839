"""Abilities that read well, but ask about something that the engine does not play."""

from deckfish.files.names import fold
from deckfish.importing.buddyfight.scope import Keys
from deckfish.importing.buddyfight.tidying import walk
from deckfish.importing.parsing import Unread


def _is_second_item(selector: Keys, name: str) -> bool:
    named = selector.get("name", "self")
    is_another = selector.get("other") or (isinstance(named, str) and fold(named) not in ("self", fold(name)))
    return bool(is_another) and selector.get("zone") == "item" and selector.get("side") == "me"


def require_reach(card: Keys, keys: Keys) -> None:
    """`keys` are what one paragraph adds to the card."""
    if any({"souls", "name"} <= each.keys() and "type" not in each for each in walk(keys)):
        raise Unread("the named card may be a Set spell, whose souls are not played")
    equipped = [each for each in keys.get("abilities", ()) if card["type"] == "item" and "from" not in each]
    if any(_is_second_item(each, card["name"]) for each in walk(equipped)):
        raise Unread("a player has one item")
