"""A move, in words."""


class Move(str):
    """A move, in the words a player would use. It is a string, and equal to any with the same words."""

    __slots__ = ()
