"""Words that refer back, such as "that unit" and "the units called with this effect"."""

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.scope import Cards, Scope, in_role

REFERENCES = (
    *("this", "it", "that", "chosen", "by_role", "attacker_unit", "battle_opponent"),
    *("revealed", "checked", "arrived", "strider", "done", "pair"),
)
BACK_REFERENCES = ("it", "that", "chosen", "revealed", "done", "among", "remainder", "affected", "search_among")

_SAME_DEEDS = {"call": ("call", "to_guardian", "opponent_calls"), "soul_charge": ("to_soul",)}
_PUT_VERBS = {
    **{
        "soul": ("to_soul", "soul_charge"),
        "drop": ("drop", "retire", "mill", "discard", "soul_blast"),
        "damage": ("to_damage",),
    },
    **{"hand": ("to_hand", "take"), "deck": ("to_deck", "to_deck_top", "to_deck_bottom"), "bind": ("bind",)},
}


def referred(phrase: Phrase, scope: Scope) -> list[Cards]:
    found: list[Cards | None]
    match phrase.rule:
        case "this":
            found = [scope.this]
        case "it":
            found = [*scope.it]
        case "that" if phrase.find("mere_card") and scope.it == [scope.this] and scope.this.deeds:
            found = [scope.this]  # this unit has just been moved
        case "that" if scope.that == [scope.lying] and scope.before_look and not phrase.find("mere_card"):
            found = [*scope.before_look]  # a card off the deck is not a unit
        case "that":
            found = [*scope.that]
            if phrase.find("rear_guard") and any({"field", "front_row"} & set(each.where) for each in scope.that):
                raise Unread("the rear-guards among some units")
        case "chosen":
            found = [next((cards for cards in reversed(scope.mentioned) if "pick" in cards.selector), None)]
        case "by_role":
            found = [in_role(phrase.parts[0].words)]
        case "attacker_unit":
            found = [in_role("attacking")]
        case "battle_opponent":
            found = [Cards({"zone": ["attacking", "attacked"], "side": "opponent"}, ["attacked"], is_fixed=True)]
        case "revealed":
            found = [_revealed(scope)]
        case "checked" | "arrived":
            found = [scope.subject]
        case "strider":
            found = [scope.strider]
        case "done" if _is_of_event(phrase.parts[0], scope):
            found = [scope.subject]
        case "pair":
            found = [cards for part in phrase.parts for cards in referred(part, scope)]
        case _:
            found = [*affected_by(phrase.parts[0], scope)]
    if not found or None in found:
        raise Unread("nothing to refer to")
    return [cards for cards in found if cards]


def _is_of_event(deed: Phrase, scope: Scope) -> bool:
    """Whether words such as "the retired unit" can only mean the card of the event."""
    return deed.rule == scope.event_deed and not any(
        deed.rule in cards.deeds for cards in (scope.this, *scope.mentioned)
    )


def _revealed(scope: Scope) -> Cards | None:
    if scope.lying:
        return scope.lying if scope.lying.where == ["revealed"] else None
    shown = [cards for cards in scope.mentioned if cards.is_shown]
    return shown[-1] if shown else scope.subject if scope.subject and scope.subject.is_shown else None


def referred_once(phrase: Phrase, scope: Scope) -> Cards:
    first, *others = referred(phrase, scope)
    if others:
        raise Unread("several sets of cards where one is meant")
    return first


def affected_by(deed: Phrase, scope: Scope, place: Phrase | None = None) -> list[Cards]:
    """The cards to which this ability has done that."""
    if deed.rule in ("reveal", "choose"):
        return referred(Phrase("revealed" if deed.rule == "reveal" else "chosen"), scope)
    verbs: tuple[str, ...] = _SAME_DEEDS.get(deed.rule, (deed.rule,))
    if deed.rule in ("put", "returned"):
        place = place or deed.find("place")
        verbs = _PUT_VERBS.get(place.parts[-1].rule, ()) if place else (*_PUT_VERBS["hand"], *_PUT_VERBS["deck"])
        if deed.rule == "put" and not place:
            verbs = (*verbs, "to_soul", "drop", "to_damage")
    found = [cards for cards in scope.mentioned if set(verbs) & set(cards.deeds)]
    if not all(cards.is_cost for cards in found):
        if scope.speaks_of_cost:
            raise Unread("cards of the cost, or of the effect")
        found = [cards for cards in found if not cards.is_cost]
    found = found or [cards for cards in (scope.subject, scope.this) if cards and set(verbs) & set(cards.deeds)]
    if not found:
        raise Unread("no cards were treated so")
    if deed.rule == "put" and not place and len({cards.deeds[-1] for cards in found}) > 1:
        raise Unread("cards that were put in several places")
    if deed.rule in ("stand", "rest"):
        for cards in found:
            _only_those_that_turn(cards, standing=deed.rule == "rest")
    return found


def _only_those_that_turn(cards: Cards, *, standing: bool) -> None:
    """A unit that is so already does not count. Leaving it out changes nothing if it need not be chosen."""
    if cards.selector.get("standing") != standing:
        if cards.is_fixed or ("pick" in cards.selector and "up_to" not in cards.selector) or len(cards.deeds) > 1:
            raise Unread("chosen units that may have stood already")
        cards.selector["standing"] = standing
