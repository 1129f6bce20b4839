"""World of Fantasy's state and tables. Seat n owns word n of every card set.

Within a word, bits 0-19 are the C cards, 20-39 the backs, and 40-59 the I cards. A back stands on the
table for a face-down creature, so that moves and selectors can name one without knowing what it is.
"""

from enum import IntEnum, auto

import numpy as np

from fastcore import layout as shared
from fastcore.effects import layout as effects
from fastcore.layout import WORD, record

SEATS = 4  # WF-1
LATE_GEMS = 3  # WF-7: what all but the first player start with, as starting is an advantage
START_LIFE = 50  # WF-1
STASH_SIZE = 20  # WF-4
MAX_ITEMS = 6  # WF-4
MAX_POINTS = 99  # of life and of gems; WF-7
FULL_HAND = 9  # WF-12
MAX_CASHED = 3  # WF-14
MAX_LANDS = 5  # WF-17
MAX_ATTACKERS = 7  # WF-23
MAX_SPELLS = 2  # WF-24
CLOSING_ROUNDS = 3  # WF-41
MAX_BOOST = 127  # on one unit in one turn, either way; past it the game is drawn
UNKNOWN_COST = 255  # paid for a face-down creature, in a typed position
# The longest move list is a Summon phase: 16 creatures with 15 partners each, and 8 cards with two
# ways to play each. That is 257 with the pass, well inside the interface's MAX_MOVES.

FIRST_BACK = STASH_SIZE  # a card goes face down only once, so there is a back for each
FIRST_I = 2 * STASH_SIZE
C_CARDS = (1 << STASH_SIZE) - 1

# A move names a unit by its label: the first copy of its card, plus the number of like units before it.


class Stash(IntEnum):
    C = 0
    I = auto()  # noqa: E741


class Zone(IntEnum):
    UNITS = 0  # a pair as its first card, and a face-down creature as its back
    ITEMS = auto()
    DEADSTASH = auto()
    HAND = auto()
    STASH = auto()  # and in a position, the cards that have left it unseen
    LANDS = auto()
    JOINED = auto()  # the second card of each pair
    FACE_DOWN = auto()
    IN_USE = auto()
    BANISHED = auto()


ZONES = len(Zone)


class Phase(IntEnum):
    DRAW = 0
    SUMMON = auto()
    ATTACK = auto()


class Stage(IntEnum):
    """Where the turn stands (WF-25). The agenda holds only the steps of a spell or a force."""

    DRAW = 0
    DISCARD = auto()
    SUMMON = auto()
    DEFENDER = auto()
    CAST = auto()
    DECLARE = auto()
    BLOCK = auto()
    SPELL_WINDOW = auto()
    ATTACK_WINDOW = auto()
    BLOCK_WINDOW = auto()
    END_WINDOW = auto()


class Keyword(IntEnum):
    """Those that can be granted. Hide, Teamspirit and Bonding are masks."""

    HIGH_SPEED = 1
    VERY_HIGH_SPEED = 2
    FLYING = 4
    REACH = 8
    HYPNOTIZE = 16
    OVERRUN = 32
    BANISH = 64
    RETURN = 128


class Hypnotizing(IntEnum):
    """When Hypnotize works. A set of bits."""

    ATTACKING = 1
    BLOCKING = 2
    BOTH = 3


class Stat(IntEnum):
    """The first two are also the arguments of BOOST."""

    ATTACK = 0
    DEFENCE = auto()
    KEYWORDS = auto()
    TAPPED = auto()
    RAISABLE = auto()


class Fact(IntEnum):
    LIFE = 0
    GEMS = auto()
    TURN = auto()


class Verb(IntEnum):
    BURN = 0
    HEAL = auto()
    GAIN = auto()
    STEAL = auto()
    DRAW = auto()
    COUNTER = auto()
    BOOST = auto()
    GRANT = auto()
    STRIKE = auto()
    TAP = auto()
    SHATTER = auto()
    RAISE = auto()


class GameWhen(IntEnum):
    EACH_TURN = effects.FIRST_GAME_EVENT


class GameStep(IntEnum):
    # Decisions.
    AIM = effects.FIRST_GAME_STEP  # at an opponent
    DISCARD = auto()
    # Work.
    DRAW_C = auto()  # the detail is how many
    DRAW_I = auto()
    AWAIT = auto()  # a spell has its target, and window S opens


class GameAction(IntEnum):
    DRAW = effects.FIRST_GAME_ACTION  # the detail is the stash
    CHEAT = auto()
    DISCARD = auto()
    CASH = auto()
    PLAY = auto()  # a land or an item
    SUMMON = auto()
    HIDE = auto()  # the detail is the cost, which is all that the others learn
    JOIN = auto()  # the detail is the partner's label
    DEFENDER = auto()  # the detail is the seat
    CAST = auto()
    FORCE = auto()
    AIM = auto()  # the detail is the seat
    ATTACK = auto()
    HOLD_BACK = auto()
    BLOCK = auto()  # the detail is the attacker's label
    LET_THROUGH = auto()


class Pass(IntEnum):
    """The detail of a PASS move."""

    WINDOW = 0
    SUMMON = auto()
    CAST = auto()
    DRAW = auto()


_machine = effects.Records(
    effects.Sizes(
        words=SEATS,
        events=max(GameWhen) + 1,
        frames=1,  # a force cannot be answered, and a waiting spell needs no frame
        tasks=3,  # an effect, the draws that it has left, and a discard
        waiting=MAX_ITEMS,
    )
)
INCLUDES = (shared, effects)
CONSTANTS = _machine.constants

CHANGE = record("Change", [("attack", np.int8), ("defence", np.int8), ("keywords", np.uint8)])

PLAYER = record(
    "Player",
    [
        ("zones", np.uint64, (ZONES,)),
        # The stash as a dealer knows it. In the zones, copies are renumbered in the order drawn, so that
        # the order of like units does not depend on which copy the shuffle put first.
        ("shuffled", np.uint64),
        ("shown", np.uint64),  # hand cards that the others know: the openers
        ("tapped", np.uint64),
        ("paired", np.uint32),  # the first card of each pair
        ("bonded", np.uint32),  # both cards of each pair that has lost its abilities
        ("life", np.uint8),
        ("gems", np.uint8),
        ("capacity", np.uint8),
        ("due", np.uint8),
        ("caught", np.uint8),  # last turn, so may not cheat
        # Only in a position.
        ("unseen_hand", np.uint8, (len(Stash),)),
        ("unseen_backs", np.uint8),  # true if the viewer does not know `faces`
        # By C card.
        ("changes", CHANGE, (STASH_SIZE,)),
        ("partners", np.uint8, (STASH_SIZE,)),
        # By back.
        ("faces", np.uint8, (STASH_SIZE,)),
        ("paid", np.uint8, (STASH_SIZE,)),
    ],
)

COMBAT = record(
    "Combat",
    [
        ("attackers", np.uint32),
        ("blocked", np.uint32),  # attackers, even if the blocker has gone (WF-27)
        ("blockers", np.uint32),
        ("blocker_of", np.uint8, (STASH_SIZE,)),  # by attacker: the blocker + 1, or 0
    ],
)

SPELL = record(
    "Spell",
    [
        ("card", np.uint8),  # 0 if none waits
        ("target", np.uint8),  # the card + 1; 0 if there is none, or it has gone
        ("countered", np.uint8),
    ],
)

STATE = record(
    "State",
    [
        ("winners", np.uint8),
        ("seated", np.uint8),  # a set of seats
        ("turn", np.uint16),
        ("living", np.uint8),  # likewise
        ("first", np.uint8),  # the seat that begins a round
        ("closing", np.uint8),  # rounds begun with all stashes empty
        ("active", np.uint8),
        ("phase", np.uint8),
        ("stage", np.uint8),
        ("seat", np.uint8),  # who is asked
        ("defender", np.uint8),  # from the stage CAST on
        ("passed", np.uint8),  # in a row, in this window: a set of seats, asked or not
        ("cursor", np.uint8),  # the creature or attacker asked about
        ("cashed", np.uint8),
        ("items_closed", np.uint8),  # WF-16
        ("spells_cast", np.uint8),
        ("spell", SPELL),
        ("combat", COMBAT),
        ("players", PLAYER, (SEATS,)),
        ("machine", _machine.machine),
    ],
)

# What one seat's cards are.
MASKS = record(
    "Masks",
    [
        ("owned", np.uint64),
        ("openers", np.uint64),
        ("gem_cards", np.uint64),
        ("lands", np.uint64),
        ("items", np.uint64),
        ("bonus_items", np.uint64),
        ("creatures", np.uint64),  # wizards and backs too
        ("structures", np.uint64),
        ("wizards", np.uint64),
        ("hiders", np.uint64),
        ("joiners", np.uint64),
        ("bonders", np.uint64),
        ("forces", np.uint64),
        ("spells", np.uint64),
        # Spells and forces, by what they need. One that takes any unit is in both of the first two.
        ("on_own_unit", np.uint64),
        ("on_opposing_unit", np.uint64),
        ("counters", np.uint64),
        ("conditional", np.uint64),  # only the effect machine can tell
        ("targeted", np.uint64),  # at a card
        ("aimed", np.uint64),  # at an opponent
        ("affordable", np.uint64, (MAX_POINTS + 1,)),  # by gems
    ],
)

PRINTED = record(
    "Printed",
    [
        ("castable", np.uint64),  # the spells that a wizard's level allows
        ("partners", np.uint32),  # the creatures that it can join
        ("most_damage", np.uint16),  # for the solver
        ("cost", np.uint8),
        ("attack", np.uint8),  # for an item, its bonus
        ("defence", np.uint8),
        ("keywords", np.uint8),
        ("amount", np.uint8),  # a land's capacity, or a gem card's gems
    ],
)

# For the solver, where a seat can play only some types of card.
COARSE = record(
    "Coarse",
    [
        ("names", np.uint16, (WORD,)),  # the others share a number
        ("growth", np.uint16),  # the most that the hand can grow
    ],
)

TABLES = record(
    "Tables",
    [
        ("masks", MASKS, (SEATS,)),
        ("printed", PRINTED, (SEATS * WORD,)),
        ("coarse", COARSE, (SEATS, 2)),  # in another's turn, and in one's own Attack phase
        ("catches", np.uint32),  # of this many `cheats`
        ("cheats", np.uint32),
        ("seats", np.uint8),
        ("tie_kills", np.uint8),
        ("hypnotizing", np.uint8),
        ("effects", _machine.effects),
    ],
)
