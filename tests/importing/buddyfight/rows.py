"""Rows of an imagined database. Every text here is made up."""

from deckfish.importing.buddyfight import TRANSLATOR

NUMBERS = {"size": "1", "power": "3000", "critical": "2", "defense": "2000"}
_PRINTED = ("name", "type", "world", *NUMBERS)


def row(text="", kind="Monster", name="Moth", **cells):
    return {"name": name, "type": kind, "world": "Magic World", **NUMBERS, "text": text, **cells}


def draft(text="", kind="Monster", name="Moth", **cells):
    return TRANSLATOR({name}).translate(row(text, kind, name, **cells))


def meaning(text, kind="Monster"):
    """The card keys that a wholly understood text comes to."""
    read = draft(text, kind)
    assert read.unread == []
    return {key: value for key, value in read.definition.items() if key not in _PRINTED}
