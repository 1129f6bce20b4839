"""An ability that a CONT gives to other cards, as one of the giver's own."""

from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.scope import Data, as_list

_ON_A_CIRCLE = ("attacks", "boosts", "hits", "attacked")  # events that leave their unit where it was
_FROM_ITS_PLACE = ("'other'", "column", "'own'", "'subject'", "'name': 'self'", "'with_self'", "'give'", "'later'")


def _are_rear_guards(selector: Data) -> bool:
    zones = set(as_list(selector.get("zone", "field")))
    return selector.get("is_vanguard") is False or zones <= {"rear_guard", "front_rear_guard", "back_row"}


def _about_subject(part: Any) -> Any:
    if isinstance(part, dict):
        return {key: _about_subject(value) for key, value in part.items()}
    return [_about_subject(each) for each in part] if isinstance(part, list) else "subject" if part == "self" else part


def for_others(gift: Data, holders: Data) -> Data:
    """A CONT must only change its holder. An AUTO must be for its holder's battle."""
    if gift.get("from") == "rear_guard" and _are_rear_guards(holders):
        gift = {key: value for key, value in gift.items() if key != "from"}
    if gift["when"] in _ON_A_CIRCLE and not gift.keys() & {"from", "of", "limit"} and holders.get("side") == "me":
        if any(word in str(gift) for word in _FROM_ITS_PLACE):
            raise Unread("a given ability that depends on where its holder is")
        return {**_about_subject(gift), "of": holders}
    is_plain = gift.keys() <= {"when", "do"} and gift["when"] == "always"
    if not is_plain or any(step["modify"] != "self" or _depends_on_holder(step) for step in gift["do"]):
        raise Unread("a continuous ability that gives other cards an ability")
    return gift | {"do": [step | {"modify": holders} for step in gift["do"]]}


def _depends_on_holder(step: Data) -> bool:
    return str(step).count("'self'") > 1 or any(word in str(step) for word in _FROM_ITS_PLACE)
