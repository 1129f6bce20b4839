"""What `if you do` asks of the effects before it."""

from collections.abc import Callable
from typing import Any

from deckfish.importing.buddyfight.scope import AREAS, ON_FIELD, Keys, Scope, all_of
from deckfish.importing.parsing import Unread

_STOCKS = {"pay_gauge": "my_gauge", "pay_life": "my_life", "mill": "my_deck_size", "gain_gauge": "my_deck_size"}
_STOCKS |= dict.fromkeys(("deck_to_soul", "draw"), "my_deck_size")
_PAID_WITH_CARDS = (
    "discard",
    "drop",
    "destroy",
    "rest",
    "to_hand",
    "to_gauge",
    "to_deck",
    "to_deck_top",
    "to_deck_bottom",
)
_ARRIVALS = {"to_soul": "soul", "call": "field", "equip": "item", "transform": "item"}


def verb_of(effect: Keys) -> str:
    return next(iter(effect))


def _is_own(selector: Keys) -> bool:
    own = selector.get("card") == "self" or selector.get("side") == "me"
    return own or selector.get("zone") in (["own_soul"], ["host"])


def _is_in_sight(selector: Keys) -> bool:
    return not selector.keys() & {"up_to", "card"} and set(selector.get("zone", ())) <= {*ON_FIELD, "drop"}


def is_cost(effect: Keys) -> bool:
    """Whether it can stand under `cost`, and is then either done in full or not at all."""
    verb = verb_of(effect)
    value = effect[verb]
    if verb in ("pay_gauge", "pay_life", "mill", "take_damage"):
        return len(effect) == 1 and isinstance(value, int)
    if verb not in _PAID_WITH_CARDS or "deck" in value.get("zone", ()) or value.get("up_to"):
        return False
    certain = isinstance(value.get("pick"), int) or "card" in value
    return certain and (_is_own(value) or (value.get("card") == "subject" and verb != "rest"))


def spare_self(costs: list[Keys], needed: bool) -> None:
    """A card cannot be picked for a cost that also takes it, or that is `needed` for an effect on it."""
    selectors = [value for each in costs if isinstance(value := each[verb_of(each)], dict)]
    if needed or any(each.get("card") == "self" for each in selectors):
        for selector in selectors:
            if "pick" in selector and set(selector.get("zone", ["field"])) & {"field", "hand", *AREAS}:
                selector["other"] = True


def payable(effects: list[Keys]) -> Any:
    """The condition under which all of them can be done in full, if that is known beforehand."""
    tests: list[Keys] = []
    for effect in effects:
        verb = verb_of(effect)
        value = effect[verb]
        if verb in _STOCKS and "player" not in effect and isinstance(value, int):
            tests.append({_STOCKS[verb]: f">= {value}"})
        elif verb == "mill" and effect.get("player") == "opponent" and isinstance(value, int):
            tests.append({"opponent_deck_size": f">= {value}"})
        elif verb == "choose" and value.get("pick") == 1 and verb_of(effects[-1]) in _STOCKS and _is_in_sight(value):
            tests.append({"exists": {key: each for key, each in value.items() if key not in ("pick", "as")}})
        elif is_cost(effect) and isinstance(value, dict) and verb not in ("destroy", "rest"):
            among = {key: each for key, each in value.items() if key not in ("pick", "as")}
            tests.append({"count": among, "is": f">= {value.get('pick', 1)}"})
        else:
            return None
    return all_of(tests)


def paid_for(effects: list[Keys]) -> list[Keys]:
    """What follows a payment happens only if that can be made, even where the text does not say `if you do`."""
    paying = [verb_of(each) in ("pay_gauge", "pay_life") and "player" not in each for each in effects]
    if not any(paying) or all(paying):
        return effects
    start = paying.index(True)
    guard = payable([each for each, pays in zip(effects, paying, strict=True) if pays])
    return [*effects[:start], {"if": guard, "then": effects[start:]}] if guard else effects


def outcome(effects: list[Keys], scope: Scope) -> Callable[[], Any]:
    """Gives the condition, tested afterwards, that they were done."""

    def condition() -> Any:
        *picks, last = effects or [{"": None}]
        verb = verb_of(last)
        selector = last[verb]
        if any(verb_of(each) != "choose" for each in picks) or not isinstance(selector, dict):
            raise Unread("done what")
        if verb not in (*_PAID_WITH_CARDS, *_ARRIVALS, "choose") or verb == "rest":
            raise Unread("done what")
        cards: Keys = {"card": scope.name_for(selector, "done")}
        if verb in _ARRIVALS:
            cards |= {"zone": [_ARRIVALS[verb]], "side": "me"} if selector.get("card") != "self" else {}
            cards = {"card": "self", "zone": [_ARRIVALS[verb]]} if selector.get("card") == "self" else cards
        needed = 1 if selector.get("up_to") else selector.get("pick", 1)
        return {"exists": cards} if needed == 1 else {"count": cards, "is": {"at_least": needed}}

    return condition
