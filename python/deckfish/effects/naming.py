"""Words for the effect machine's own moves."""

from collections.abc import Callable

from deckfish.effects.vocabulary import Vocabulary


def name_reply(
    vocabulary: Vocabulary, action: str, card: str, detail: int, name_place: Callable[[int, bool], str]
) -> str:
    """`name_place` words a zone, given whether it is an opponent's; it may leave the place unsaid."""
    layout = vocabulary.layout
    if action == "pick":
        verb = vocabulary.verbs[layout.names("Verb")[detail >> layout.constants["PICK_VERB_SHIFT"]]]
        place = name_place(
            detail & layout.constants["PICK_ZONE_MASK"], bool(detail & layout.constants["PICK_OPPOSING"])
        )
        return verb.phrase.format(f"{card} ({place})" if place else card)
    if action == "begin":
        return f"begin {layout.names('Phase')[detail]} phase"
    if action == "mode":
        return f"take choice {detail + 1} of {card}"
    return {
        "stop_picking": "choose no more",
        "accept": f"accept {card}'s ability",
        "decline": f"decline {card}'s ability",
    }[action]
