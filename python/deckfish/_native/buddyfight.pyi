GAME: object
"""A capsule with the game interface."""
LAYOUT: str
"""The constants, enumerations and structs, as JSON."""

def card_numbers(tables: bytes, state: bytes, card: int) -> list[int]:
    """A card's power, critical, defense, keywords and size, as they are now."""
