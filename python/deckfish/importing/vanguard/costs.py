"""The cost in an ability's brackets."""

from collections.abc import Sequence

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.actions import perform
from deckfish.importing.vanguard.grammar import Word, parse
from deckfish.importing.vanguard.scope import Scope, Step, as_list

_DEFAULT_ZONES = {"soul_blast": "soul", "counter_blast": "face_up_damage"}


def read_cost(words: Sequence[Word], scope: Scope) -> list[Step]:
    if not words or [(word.text, word.value) for word in words] == [("$number", 0)]:
        return []
    scope.settle()
    effects, scope.steps = scope.steps, []
    spoken_of, home, looks_back = (scope.it, scope.that), scope.this.where, scope.looks_back
    scope.looks_back, known = False, len(scope.mentioned)
    for clause in parse(words, "sentence").parts:
        if clause.rule == "act" and len(clause.parts) == 1:
            perform(clause.parts[0], scope)
        elif clause.rule != "joint":
            raise Unread("a cost that is not an action")
    scope.settle()
    cost, scope.steps, scope.looks_back = scope.steps, effects, looks_back
    for cards in scope.mentioned[known:]:
        cards.is_cost = True
    if scope.lying:
        raise Unread("a cost that leaves cards off the deck")
    if spoken_of[1]:  # "that unit" is still the one of the event
        scope.it, scope.that = spoken_of
    if scope.this.deeds:
        _spare_this_card(cost, home, scope)
    return cost


def _spare_this_card(cost: list[Step], home: list[str], scope: Scope) -> None:
    """A card that pays with itself is not one of the cards chosen for another part of the cost."""
    zones = {*home, *scope.this.where}
    zones |= {"rear_guard", "front_rear_guard", "back_row", "field"} if zones & {"rear_guard", "field"} else set()
    for step in cost:
        if not isinstance(step, dict):
            raise Unread("a shuffle as a cost")
        verb, selector = next(iter(step.items()))
        if isinstance(selector, int) and _DEFAULT_ZONES.get(verb) in zones:
            step[verb] = {"pick": selector, "other": True}
        elif isinstance(selector, dict) and "pick" in selector and zones & set(as_list(selector.get("zone"))):
            selector["other"] = True
