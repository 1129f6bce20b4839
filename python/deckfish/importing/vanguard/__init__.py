"""Reads Vanguard's printed cards."""

from deckfish.importing.vanguard.translator import VanguardTranslator as TRANSLATOR

__all__ = ["TRANSLATOR"]
