"""Reads printed Buddyfight cards."""

from deckfish.importing.buddyfight.translator import BuddyfightTranslator

TRANSLATOR = BuddyfightTranslator
