from deckfish._native.vanguard import battle_numbers as battle_numbers
from deckfish._native.vanguard import may_attack as may_attack
from deckfish._native.vanguard import unit_numbers as unit_numbers

GAME: object
"""A capsule with the game interface."""
LAYOUT: str
"""The constants, enumerations and structs, as JSON."""
