"""What must have brought an event about, such as "due to an effect" or "for the cost of your card"."""

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.describing import read_noun
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.scope import Data, Scope, Step

CAUSES = ("my_effect", "any_effect", "label_effect", "of_card", "stride_cost", "guardian_cost")

_TRACED_LABELS = ("magia", "hollow", "time leap")
# A card may have paid for its ability with itself.
_OPEN_ZONES = ["field", "guardian", "soul", "drop", "damage", "bind", "g_face_up", "heart", "locked"]


def narrow_by_cause(cause: Phrase, event: str, keys: Data, conditions: list[Step], scope: Scope) -> None:
    """Add to a trigger's keys, and to the conditions that are tested at its event."""
    if event == "retired":  # a call by an effect retires by the rules
        keys["by"] = ["its side", "the other side"]
    match cause.rule:
        case "label_effect":
            if cause.parts[0].words not in _TRACED_LABELS:
                raise Unread("a keyword whose effects are not traced")
            conditions += ["my_effect", f"by_{cause.parts[0].words.replace(' ', '_')}"]
        case "my_effect" if event == "retired" and keys.get("of", {}).get("side") == "opponent":
            keys["by"] = "the other side"
        case "my_effect":
            conditions.append("my_effect")
        case "any_effect":
            conditions.append({"any": ["my_effect", "opponent_effect"]})
        case "stride_cost" | "guardian_cost":  # in its phase, only this and abilities take a card from hand to drop
            keys["came_from"] = "hand"
            conditions += [
                "my_ride_phase" if cause.rule == "stride_cost" else "opponent_battle_phase",
                {"not": "in_ability"},
            ]
        case _:
            conditions += _of_card(cause, scope)


def _of_card(cause: Phrase, scope: Scope) -> list[Step]:
    who, means = cause.find("this", "noun"), cause.find("cost", "effect")
    assert who
    source: Data = {"card": "self"}
    if who.rule == "noun":
        noun = read_noun(who, scope)
        if noun.side != "me":
            raise Unread("whose card")
        source = noun.selector() if noun.is_placed else noun.selector() | {"zone": _OPEN_ZONES}
    tests: list[Step] = [{"exists": source | {"resolving": True}}]
    return [*tests, "my_effect" if means.rule == "effect" else {"not": "my_effect"}] if means else tests
