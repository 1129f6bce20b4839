"""An ability as the solver's sketch of a battle phase knows it. `deckfish/vanguard/gists.py` works that out."""

from enum import IntEnum, auto

import numpy as np

from fastcore.layout import record

POWER_UNIT = 1000  # that a sketch counts power in. It counts shields in triggers' worth.
READS_OWN = 1  # bits of `reads`: the rear-guards of that side have a say in a continuous ability
READS_OTHERS = 2


class Manner(IntEnum):
    """How an ability comes into a battle phase."""

    ASLEEP = 0
    OPAQUE = auto()  # in a way that no sketch follows
    LASTS = auto()  # continuous
    # The turn player's.
    PAIRS = auto()  # continuous, of a vanguard: power for each unit that shares its name with another
    ARRIVES = auto()  # when its own card is called
    WATCHES_CALLS = auto()
    DEED = auto()  # when its unit attacks, boosts or hits
    STIRS_BOOSTING = auto()  # a STIR when the unit that it boosts hits
    WATCHES_CHECKS = auto()  # some cards of its drive checks
    AVENGES = auto()  # gains power when an effect retires an opposing unit
    # The defender's.
    BRACES = auto()  # gains power when attacked
    SHIELDS = auto()  # gains shield when it intercepts
    GROWS = auto()  # gains power, or gives it to the vanguard, with each damage


class Effect(IntEnum):
    """Of a deed. Those from RETIRE on change the field."""

    NONE = 0
    PUMP = auto()  # power, critical and bans, for this battle
    STIR = auto()  # optional, and only moves its player's cards outside the field
    CYCLE = auto()  # a STIR that only discards a card to draw one
    RETIRE = auto()
    BURY = auto()  # an opposing rear-guard goes under the deck
    CALL = auto()  # from the deck
    CALL_NAMESAKE = auto()  # the same, with the name of one of its player's rear-guards
    STAND = auto()  # itself
    UNKNOWN = auto()


class GuardKind(IntEnum):
    """A card in the defender's hand. One from 1 to 3 is only a shield, of so many triggers' worth."""

    JUNK = 0
    PERFECT = 4
    PERFECT_FOR_VANGUARD = auto()
    ODD = auto()


GIST = record(
    "Gist",
    [
        ("test", np.uint16),  # a term that it needs, and that no battle changes; 0 for none
        ("selector", np.uint16),  # what it removes or calls
        ("power", np.int8),  # for its own unit, or the one that it boosts or calls
        ("feeds", np.int8),  # power for its vanguard
        ("critical", np.int8),
        ("shield", np.int8),
        ("manners", np.uint8, (2,)),  # 1 for the turn player
        ("effect", np.uint8),
        ("optional", np.uint8),
        ("cost", np.uint8),  # a counter blast
        ("banned", np.uint8),
        ("up_to", np.uint8),  # it may remove nothing
        ("other", np.uint8),  # it cannot call its own namesake
        ("reads", np.uint8),
    ],
)
