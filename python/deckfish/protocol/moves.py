"""Moves as replies give them: in words and in parts."""

import copy
import importlib

from deckfish._native.referee import SECRET_MOVE
from deckfish.effects.structure import Parts
from deckfish.match import Match
from deckfish.protocol.messages import Message


def parts_of(match: Match, code: int) -> Parts:
    parts: Parts = importlib.import_module(f"deckfish.{match.rules.card_game}.structure").move_parts(match, code)
    return parts


def describe(match: Match, code: int) -> Message:
    return {"move": match.move(code), "parts": parts_of(match, code)}


def describe_legal(match: Match, record: bytes) -> dict[str, Message]:
    """The legal moves, by their words."""
    return {words: describe(match, code) for words, code in match.legal_moves(record).items()}


def describe_to_others(match: Match, record: bytes, code: int) -> Message | None:
    """What the other seats learn of a legal move, if anything."""
    seen = match.referee.seen_move(record, code)
    if seen in (0, SECRET_MOVE):
        return None
    if seen == code:
        return describe(match, code)
    # The card is hidden. Word what is left of the move with a nameless one, so that nothing else can show.
    veiled, nameless = copy.copy(match), copy.copy(match.all_cards()[0])
    veiled.cards, nameless.name = [nameless], "a card"
    seen &= ~match.rules.layout.constants["KIND_MASK"]
    parts = parts_of(veiled, seen)
    parts.pop("card", None)
    return {"move": match.rules.name_move(veiled, seen), "parts": parts}
