"""Groups the parts of a noun that the grammar leaves side by side."""

from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.nouns import SIDES

KINDS = ("vanguard", "rear_guard", "guardian", "heart", "locked")


def _reattached(parts: tuple[Phrase, ...]) -> list[Phrase]:
    """Words after "a unit" or "the number of cards" are about those, as long as they are not said to be anywhere."""
    result: list[Phrase] = []
    for part in parts:
        last = result[-1] if result else part
        inner = last.parts[0] if last.rule in ("name_of", "as_number") and last is not part else None
        if not inner or inner.rule not in ("model_noun", "noun") or inner.find("at", "place", *KINDS):
            result.append(part)
        elif (part.rule == "at" and not inner.find(*SIDES)) or (last.rule == "as_number" and part.rule != "among"):
            result[-1] = last._replace(parts=(inner._replace(parts=(*inner.parts, part)),))
        else:
            result.append(part)
    return result


def _with_either(parts: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """Two kinds of card joined by "or" are one test. Two kinds of unit are just two zones."""
    at = next((at for at, part in enumerate(parts) if part.rule == "either"), 0)
    if not at:
        return parts
    pair = (parts[at - 1], parts[at + 1])
    if all(part.rule in (*KINDS, "unit", "card") for part in pair):
        return (*parts[:at], *parts[at + 1 :])
    return (*parts[: at - 1], Phrase("either", pair), *parts[at + 2 :])


def regrouped(parts: tuple[Phrase, ...]) -> list[Phrase]:
    return _reattached(_with_either(parts))
