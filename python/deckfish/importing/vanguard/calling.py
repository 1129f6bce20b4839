"""Calls by an effect."""

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.moving import apply, objects
from deckfish.importing.vanguard.scope import Data, Scope, one_or_list

_SPOTS = ("open", "front_row", "back_row", "same_column", "occupied", "other", "own")


def call(action: Phrase, scope: Scope, *, by_opponent: bool) -> None:
    calling, options = action.find("calling"), Data()
    assert calling
    if action.find("manner") or calling.mentions("middle_column", "column_of", "opposing"):
        raise Unread("an unknown way to call")
    if by_opponent:
        (cards, *others) = objects(action.parts[0], scope, by_opponent=True)
        is_plain = all(part.rule in ("rc", "separate") for part in calling.parts) and not action.find("entering")
        if others or not is_plain or cards.selector.get("side") != "opponent":
            raise Unread("an unknown way for the opponent to call")
        apply("opponent_calls", cards, scope)
        return
    if calling.find("gc"):
        for cards in objects(action.parts[0], scope):
            apply("to_guardian", cards, scope)
        return
    spots = [part.rule.replace("_", " ") for part in calling.walk() if part.rule in _SPOTS]
    if (entering := action.find("entering")) and entering.parts[0].words != "stand":
        if entering.parts[0].words != "rest":
            raise Unread("an unknown way to call")
        options["rested"] = True
    found = objects(action.parts[0], scope)
    if any(cards.are_units for cards in found):
        raise Unread("a unit is called")
    for cards in found[1:]:  # all is chosen before the first is called
        scope.refer(cards)
    for cards in found:
        apply("call", cards, scope, **({"to": one_or_list(spots)} if spots else {}), **options)
        spots = [*spots, "apart"] if cards is found[0] else spots
