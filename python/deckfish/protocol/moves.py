"""Moves as replies give them: in words and in parts."""

import importlib

from deckfish._native.referee import SECRET_MOVE
from deckfish.coaching.words import words_of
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
    kind = match.rules.layout.constants["KIND_MASK"]
    parts = parts_of(match, seen & ~kind | code & kind)  # what is seen names no card, and parts need one
    parts.pop("card", None)
    parts.pop("copy", None)
    return {"move": words_of(match.rules).masked_move(match, seen), "parts": parts}
