SIZES: dict[str, int]
"""The dimensions of a game's weights."""

def card_weights(weights: bytes, traits: list[bytes]) -> bytes:
    """The weights of each card of a match, from the numbers of its traits."""

class Log:
    turns: bytearray
    notes: bytearray
    choices: bytearray
    clues: bytearray
    odds: bytearray
    turn_count: int
    note_count: int
    choice_count: int
    clue_count: int
    def __init__(self, capacity: int) -> None: ...
    def play(
        self, capsule: object, tables: bytes, weights: bytes, cards: bytes, seats: int, games: int, seed: int
    ) -> None:
        """Play new games by the policy, as many of `games` as there is room for."""
