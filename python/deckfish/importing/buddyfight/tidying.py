"""Puts read effects into the short form in which a person would write them."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from deckfish.importing.buddyfight.outcomes import verb_of
from deckfish.importing.buddyfight.scope import IN_SOUL, ON_FIELD, SHOWN, Keys
from deckfish.importing.parsing import Unread

_BLOCKS = ("then", "else", "may", "cost", "do")
_LISTS = (
    *_BLOCKS,
    "one_of",
    "grant",
    "keywords",
    "abilities",
    "attributes",
    "allows",
    "any",
    "any_of",
    "sum",
    "product",
)
_CHOICE_KEYS = ("pick", "target", "up_to")
_ALWAYS_OWN = ("discard", "call", "equip", "to_soul", "transform")


def walk(value: Any) -> Iterator[Keys]:
    if isinstance(value, dict):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from walk(each)


def _blocks(effects: list[Keys]) -> Iterator[list[Keys]]:
    yield effects
    for effect in effects:
        for block in (*(effect[key] for key in _BLOCKS if key in effect), *effect.get("one_of", ())):
            yield from _blocks(block)


def condense(ability: Keys) -> None:
    """Spell out named mills, join each `choose` to the verb that follows it, and drop unused names."""
    for block in [block for key in ("cost", "do") for block in _blocks(ability.get(key, []))]:
        block[:] = [each for effect in block for each in _milled(effect)]
        for place in reversed(range(len(block) - 1)):
            if _absorbs(block[place + 1], block[place], ability):
                del block[place]
    uses = Counter(keys.get("card") for keys in walk(ability))
    for keys in list(walk(ability)):
        keys.pop(SHOWN, None)
        if "as" in keys and not uses[keys["as"]]:
            del keys["as"]
    for block in _blocks(ability.get("do", [])):
        block[:] = map(_searched_or_not, block)


def _searched_or_not(effect: Keys) -> Keys:
    """A pick from the deck or elsewhere is a choice, since only a search shows the deck and shuffles it."""
    verb = verb_of(effect)
    selector = effect[verb]
    zones = selector.get("zone", []) if isinstance(selector, dict) else []
    if "deck" not in zones or len(zones) == 1 or selector.get("pick") != 1 or "as" in selector:
        return effect
    places = (["deck"], [zone for zone in zones if zone != "deck"])
    return {"one_of": [[deepcopy(effect | {verb: selector | {"zone": each}})] for each in places]}


def _milled(effect: Keys) -> list[Keys]:
    if verb_of(effect) != "mill":
        return [effect]
    players = {"both": ["me", "opponent"]}.get(effect.get("player", "me"), [effect.get("player", "me")])
    verb = "reveal" if "as" in effect else "mill"
    effects = [{verb: effect["mill"], **({"player": player} if player != "me" else {})} for player in players]
    return [*effects, {"drop": {"zone": ["revealed"], "as": effect["as"]}}] if "as" in effect else effects


def _absorbs(effect: Keys, before: Keys, ability: Keys) -> bool:
    chosen, verb = before.get("choose"), verb_of(effect)
    selector = effect[verb]
    if not chosen or SHOWN in before or not isinstance(selector, dict) or selector.get("card", "") != chosen.get("as"):
        return False
    options = [value for key, value in effect.items() if key != verb]
    if set(selector) - {"card", "zone", "as"} or any(keys.get("card") == chosen["as"] for keys in walk(options)):
        return False
    for keys in walk(ability):
        if "as" in selector and keys.get("card") == selector["as"]:
            keys["card"] = chosen["as"]
    effect[verb] = chosen
    return True


def aim(effects: list[Keys], free: bool = False) -> None:
    """BF-21: the cards that a use first acts on are its targets, if they are in sight as it is declared.

    A `free` Act could otherwise be used again and again on an empty drop zone or soul.
    """
    if selector := _target_of(effects, free):
        effects[0][verb_of(effects[0])] = {("target" if key == "pick" else key): each for key, each in selector.items()}


def _target_of(effects: list[Keys], free: bool) -> Keys | None:
    verb = verb_of(effects[0]) if effects else ""
    selector = effects[0][verb] if effects else None
    if isinstance(selector, dict) and isinstance(selector.get("pick"), int) and not {"card", "by"} & set(selector):
        zones = set(selector.get("zone", ["field"]))
        if zones <= ON_FIELD or (free and zones <= {"drop", *IN_SOUL}) or (zones == {"hand"} and verb == "call"):
            return selector
    return None


def needs_of_choices(effects: list[Keys]) -> list[Keys]:
    """A choice cannot hold a target, so a use whose choices all want one asks that there be a card for one of them."""
    needs = []
    for choice in effects[0].get("one_of", ()):
        selector = _target_of(choice, False)
        if not selector or selector.get("up_to") or verb_of(choice[0]) == "nullify":
            return []
        cards = {key: deepcopy(each) for key, each in selector.items() if key not in ("pick", "as")}
        needs.append({"exists": cards} if selector["pick"] == 1 else {"count": cards, "is": f">= {selector['pick']}"})
    return [{"any": needs}] if needs else []


def check_feedback(ability: Keys) -> None:
    """An ability that its own effect sets off again, for nothing, would never end."""
    feeds = {"deals_any_damage": "damage", "gains_life": "gain_life"}
    feeds["damaged"] = "take_damage" if ability.get("of") == "me" else "damage"
    if not ability.keys() & {"limit", "cost"} and any(
        feeds.get(ability["when"]) in keys for keys in walk(ability["do"])
    ):
        raise Unread("an ability that sets itself off")


def may_pick_nothing(effects: list[Keys]) -> bool:
    """Whether picking no card is the same as declining, so that there is no need to ask twice."""
    selector = effects[0][verb_of(effects[0])]
    if not isinstance(selector, dict) or not selector.get("up_to") or "deck" in selector.get("zone", ()):
        return False
    picked = {"exists": {"card": selector.get("as")}}
    return all(list(each) == ["if", "then"] and each["if"] == picked for each in effects[1:])


def hold_host(ability: Keys) -> None:
    """A card that may leave its soul has no host afterwards, so the host is given a name first."""

    def zones(part: Any) -> list[Keys]:
        return [keys for keys in walk(part) if keys.get("zone") in (["soul"], ["host"])]

    effects = ability["do"]
    paid = any(keys["zone"] == ["soul"] for keys in zones(ability.get("cost")))
    if paid and any(keys["zone"] == ["host"] for keys in zones(effects)):
        raise Unread("the host of a card that has been paid")
    taking = [n for n, each in enumerate(effects) if any(keys["zone"] == ["soul"] for keys in zones(each))]
    later = [keys for keys in zones(effects[taking[0] + 1 :]) if keys["zone"] == ["host"]] if taking else []
    for keys in later:
        keys |= {"card": "host_card", "zone": ["field"]}
    effects[:0] = [{"choose": {"zone": ["host"], "as": "host_card"}}] if later else []


def check_revealed(effects: list[Keys]) -> None:
    """What an ability leaves revealed is shuffled back, which no card says. A single card stays on top."""
    for block in _blocks(effects):
        for place, effect in enumerate(block):
            if verb_of(effect) in ("reveal", "look") and not any(map(_clears, block[place + 1 :])):
                if effect[verb_of(effect)] != 1 or "player" in effect or not _spares_deck(block[place + 1 :]):
                    raise Unread("revealed cards are left lying")
                block.append({"to_deck_top": {"zone": ["revealed"], "side": "me"}})


def _spares_deck(effects: list[Keys]) -> bool:
    """Whether they do something, and nothing that a card missing from the deck's top would change."""
    verbs = ("draw", "mill", "gain_gauge", "deck_to_soul", "reveal", "look", "to_deck", "to_deck_top")
    return bool(effects) and not any(keys.keys() & verbs or "deck" in keys.get("zone", ()) for keys in walk(effects))


def _clears(effect: Keys) -> bool:
    if "else" in effect or "one_of" in effect:
        return all(any(map(_clears, block)) for block in effect.get("one_of") or (effect["then"], effect["else"]))
    selector = effect[verb_of(effect)]
    whole = isinstance(selector, dict) and not set(selector) - {"zone", "side", "as"}
    return whole and selector.get("zone") == ["revealed"] and verb_of(effect) not in ("choose", "call", "equip")


def shortened(value: Any, key: str = "") -> Any:
    if isinstance(value, list):
        items = [shortened(each) for each in value]
        return items[0] if len(items) == 1 and key not in (*_LISTS, "") else items
    if not isinstance(value, dict):
        return value
    keys = {name: shortened(each, name) for name, each in value.items()}
    if key in _ALWAYS_OWN:
        keys = {name: each for name, each in keys.items() if (name, each) != ("side", "me")}
    if (
        key in ("modify", "destroy", "stand", "rest", "redirect", "to_center", "attack_with")
        and keys.get("zone") == "field"
    ):
        del keys["zone"]
    if key == "discard" and keys.get("zone") == "hand" and len(keys) > 1:
        del keys["zone"]
    if list(keys) == ["card"]:
        return keys["card"]
    if list(keys.values()) == [None]:
        return next(iter(keys))
    return {name: keys[name] for name in sorted(keys, key=lambda name: (name not in _CHOICE_KEYS) + (name == "as"))}
