"""Words that refer back, such as "that unit" and "the units called with this effect"."""

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.scope import Cards, Scope, in_role

REFERENCES = ("this", "it", "that", "chosen", "by_role", "battle_opponent", "revealed", "checked", "done", "pair")
BACK_REFERENCES = ("it", "that", "chosen", "revealed", "done", "among", "remainder", "affected", "search_among")

_PUT_VERBS = {
    **{"soul": ("to_soul", "soul_charge"), "drop": ("drop", "retire", "mill"), "damage": ("to_damage",)},
    **{"hand": ("to_hand", "take"), "deck": ("to_deck", "to_deck_top", "to_deck_bottom"), "bind": ("bind",)},
}


def referred(phrase: Phrase, scope: Scope) -> list[Cards]:
    found: list[Cards | None]
    match phrase.rule:
        case "this":
            found = [scope.this]
        case "it":
            found = [*scope.it]
        case "that":
            found = [*scope.that]
        case "chosen":
            found = [next((cards for cards in reversed(scope.mentioned) if "pick" in cards.selector), None)]
        case "by_role":
            found = [in_role(phrase.parts[0].words)]
        case "battle_opponent":
            found = [Cards({"zone": ["attacking", "attacked"], "side": "opponent"}, ["attacked"], is_fixed=True)]
        case "revealed":
            found = [scope.lying if scope.lying and scope.lying.where == ["revealed"] else None]
        case "checked":
            found = [scope.subject]
        case "pair":
            found = [cards for part in phrase.parts for cards in referred(part, scope)]
        case _:
            found = [*affected_by(phrase.parts[0], scope)]
    if not found or None in found:
        raise Unread("nothing to refer to")
    return [cards for cards in found if cards]


def referred_once(phrase: Phrase, scope: Scope) -> Cards:
    first, *others = referred(phrase, scope)
    if others:
        raise Unread("several sets of cards where one is meant")
    return first


def affected_by(deed: Phrase, scope: Scope, place: Phrase | None = None) -> list[Cards]:
    """The cards to which this ability has done that."""
    verbs: tuple[str, ...] = (deed.rule,)
    if deed.rule in ("put", "returned"):
        place = place or deed.find("place")
        verbs = _PUT_VERBS.get(place.parts[-1].rule, ()) if place else (*_PUT_VERBS["hand"], *_PUT_VERBS["deck"])
    found = [cards for cards in scope.mentioned if set(verbs) & set(cards.deeds)]
    if not found and scope.subject and deed.rule in scope.subject.deeds:
        return [scope.subject]
    if not found:
        raise Unread("no cards were treated so")
    return found
