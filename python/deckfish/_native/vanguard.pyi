GAME: object
"""A capsule with the game interface."""
LAYOUT: str
"""The constants, enumerations and structs, as JSON."""

def unit_numbers(tables: bytes, state: bytes, seat: int, circle: int) -> tuple[int, int, int, int]:
    """The power, critical, drive and keywords of the unit on a circle, as they are now."""

def may_attack(tables: bytes, state: bytes, circle: int) -> bool:
    """False if Restraint or Lord forbids the turn player's unit on a circle to attack."""

def battle_numbers(tables: bytes, state: bytes) -> tuple[int, int] | None:
    """The power of the attack and of the defence. None unless both units of a battle are there."""
