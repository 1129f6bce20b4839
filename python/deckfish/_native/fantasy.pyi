GAME: object
"""A capsule with the game interface."""
LAYOUT: str
"""The constants, enumerations and structs, as JSON."""
