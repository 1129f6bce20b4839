"""E.C.A.'s state and tables. Seat n owns word n of every card set, and the map is a bitboard of cells."""

from enum import IntEnum, auto

import numpy as np

from fastcore import layout as shared
from fastcore.effects import layout as effects
from fastcore.layout import WORD, record

SEATS = 2
UNITS = 3  # the hero, then the allies, oldest first; ECA-28
GRADES = 3
CLASSES = 4  # ECA-17
COMMITTED = 2  # ECA-7
SET_UP_CELLS = 4  # ECA-3
OPENING_HAND = 5  # ECA-3
MAX_HAND = 8  # ECA-16
COPIES_OF_A_DIRECTION = 3  # ECA-4
MOVEMENT_CARDS = 12  # copies lie side by side, in the order of `Direction`
MAX_PRICE = 7  # fits a move's detail
MAX_DASH = 2
MAX_POINTS = 99  # damage, Boost and Armor stop here, far above any unit's health
DIE_FACES = 6

# A cell is 3 * column + row, so bits run a1, a2 ... f3: the order of ECA-6.
ROWS = 3
CELLS = 18
LONGEST_RANGE = 5
MAP = (1 << CELLS) - 1
TOP_ROW = 0o111111
BOTTOM_ROW = TOP_ROW << ROWS - 1
ZONE_CELLS = 9
FIRST_ZONE = (1 << ZONE_CELLS) - 1

# A seat's word: bit 0 is no card, 1-3 are its heroes by grade, and its main cards follow. The last
# bits are blanks. One fills in for a card that the viewer has not seen. The others stand for that
# seat's face-down card on each cell, so that the effect machine never handles a hidden card.
NOTHING = 0
FIRST_MAIN_CARD = GRADES + 1
FIRST_STAND_IN = WORD - CELLS
UNSEEN_CARD = FIRST_STAND_IN - 1

# A move's detail: bits 0-4 a cell. Then, to name a card in play, 5-7 its `Place` and bit 8 if it is
# the opponent's, with 9-11 the verb of a PICK or the `Choice` of an attack. A SET has its price from
# bit 5, and a MOVE_ALLY the cell that it leaves.
CELL_MASK = 31
PLACE_SHIFT = 5
PLACE_MASK = 7
OPPOSING = 256
PURPOSE_SHIFT = 9
# The longest move list is a Destroy, with 18 map cards and 16 others: well inside MAX_MOVES.

# The detail of a STEP, SHOVE or DASH step: bits 0-1 how far a Dash may go, and ZONE_BREAK. That and
# IN_PUBLIC, which counts a hidden card as Terrain if it might be, are the bits of the `entries` query.
DISTANCE_MASK = 3
ZONE_BREAK = 4
IN_PUBLIC = 8
NEVER = 255  # as the Gauge that something needs


class Stage(IntEnum):
    """The parts of a round, in order (ECA-6). INSTANTS to WEAPONS are the seven tiers (ECA-10)."""

    SETUP = 0
    PLAN = auto()
    SET = auto()
    INSTANTS = auto()
    TRAPS = auto()
    POWER_UPS = auto()
    ABILITIES = auto()
    POISON = auto()
    SUPPORTS = auto()
    WEAPONS = auto()
    ATTACK = auto()
    ALLIES = auto()
    HEROES = auto()
    LANDINGS = auto()


class Type(IntEnum):
    """A card's type."""

    HERO = 1
    INSTANT = auto()
    TRAP = auto()
    POWER_UP = auto()
    ALLY = auto()
    SUPPORT = auto()
    WEAPON = auto()


class Secondary(IntEnum):
    """ECA-32."""

    WARP = 1
    EQUIP = auto()
    POISON = auto()
    DAMAGE = auto()
    BLOCK = auto()
    BROKEN = auto()
    HEALTH = auto()
    TERRAIN = auto()


class Mark(IntEnum):
    """What a face-up card does to its cell. Each has a bitboard."""

    WALL = 0  # Block
    BARRIER = auto()  # Block or Broken
    FOOTING = auto()  # Terrain or Warp
    PORTAL = auto()
    LINGER = auto()
    SUPPORT = auto()


class Direction(IntEnum):
    """A movement card."""

    FORWARD = 0
    BACK = auto()
    UP = auto()
    DOWN = auto()


class Pattern(IntEnum):
    """The cells that a hit covers (ECA-19)."""

    LINE = 0
    WIDE = auto()
    S_WIDE = auto()


class Keyword(IntEnum):
    """A set of bits."""

    PIERCE = 1
    ONCE = 2
    LINGER = 4
    UNI = 8


class Bonus(IntEnum):
    """What a unit gains for the round, or from an [All] ability."""

    DAMAGE = 0
    RANGE = auto()
    ARMOR = auto()
    ZONE_BREAK = auto()


class Use(IntEnum):
    """When a player may use an ability. It is also the ability's traits."""

    IN_EFFECTS = 0
    COM = auto()


class Choice(IntEnum):
    """A secret choice in the Attack or the Move step."""

    HOLD = 1
    ATTACK = auto()
    FIRE = auto()
    REVEAL = auto()
    BURN = auto()


class Place(IntEnum):
    """Where a card is, seen from a cell. As bits, these are the zones of the card language."""

    HERO = 1
    ALLY = auto()
    POWER_UP = auto()
    WEAPON = auto()
    ITEM = auto()
    POISON = auto()
    CARD = auto()  # on the map; as a zone, face up
    FACE_DOWN = auto()  # this and the rest are only zones
    HAND = auto()
    DECK = auto()


class Verb(IntEnum):
    """ECA-39, and the traits that act. The first two are the ones that pick a card."""

    SHOVE = 1
    DESTROY = auto()
    PAY_GAUGE = auto()
    CHARGE = auto()
    DRAW = auto()
    COIN = auto()
    ROLL = auto()
    HIT = auto()
    HEAL = auto()
    BOOST = auto()
    ARMOR = auto()
    GRANT = auto()
    STEP = auto()
    DASH = auto()
    PROMOTE = auto()


class Stat(IntEnum):
    """What a selector can test of a card in play."""

    HEALTH = 0
    KEYWORDS = auto()


class Fact(IntEnum):
    """What a condition can read."""

    GAUGE = 0
    GRADE = auto()
    HERO_HEALTH = auto()
    HAND_SIZE = auto()
    DECK_SIZE = auto()
    PRIORITY = auto()
    DIE = auto()


class GameWhen(IntEnum):
    """The one event."""

    EACH_ROUND = effects.FIRST_GAME_EVENT


class GameStep(IntEnum):
    """Entries of the agenda. All but SECONDARY are decisions, and LAY to MOVE are simultaneous."""

    SECONDARY = effects.FIRST_GAME_STEP
    LAY = auto()
    PLAN = auto()
    ATTACK = auto()
    MOVE = auto()
    SET = auto()
    DEPLOY = auto()
    ABILITY = auto()
    MOVE_ALLY = auto()
    STEP = auto()
    SHOVE = auto()
    DASH = auto()
    WARP = auto()
    TAKE = auto()


class GameAction(IntEnum):
    """Moves. Those up to CHOOSE are secret."""

    LAY = effects.FIRST_GAME_ACTION
    COMMIT = auto()
    STOP_COMMITTING = auto()  # its detail is the number committed
    CHOOSE = auto()
    SET = auto()
    DEPLOY = auto()
    USE = auto()
    USE_NONE = auto()
    MOVE_ALLY = auto()
    STEP = auto()
    SHOVE = auto()
    DASH = auto()
    DASH_NOWHERE = auto()
    WARP = auto()
    TAKE = auto()
    LEAVE = auto()


# No ability triggers another, so there is one frame. The agenda is deepest with that ability and the
# move that it makes, or with the landings of two heroes.
_machine = effects.Records(effects.Sizes(words=SEATS, events=GameWhen.EACH_ROUND + 1, frames=1, tasks=4, waiting=1))
CONSTANTS = _machine.constants
INCLUDES = (shared, effects)

UNIT = record(
    "Unit",
    [
        ("card", np.uint8),
        ("cell", np.uint8),
        ("health", np.uint8),  # a hero with none is downed
        ("item", np.uint8),
        ("poison", np.uint8),
        ("gained", np.uint8, (Bonus.ARMOR + 1,)),  # this round
    ],
)

PLAYER = record(
    "Player",
    [
        ("hand", np.uint64),
        ("unseen", np.uint64),  # the deck; in a position, also every other card that the viewer has not seen
        ("bin", np.uint64),
        ("shown", np.uint64),  # hidden cards that a position file has named to the opponent
        ("standing", np.uint32),  # the cells of its units, but for a downed hero
        ("laid", np.uint32),  # the cells of its map cards; in the set-up, those that it has picked
        ("hidden_footing", np.uint32),  # the cells of its face-down Terrain and Warp cards
        ("movement", np.uint16),  # the movement cards that have not been revealed
        ("burned", np.uint8),  # how many of those have left the deck
        ("gauge", np.uint8),
        ("units", UNIT, (UNITS,)),
        ("allies_moved", np.uint8),  # in this Move step
        ("deck_size", np.uint8),
        ("unseen_hand", np.uint8),  # cards in hand that are still among `unseen`
        ("committed", np.uint8, (COMMITTED,)),
        ("power_up", np.uint8),
        ("weapon", np.uint8),
        ("bullets", np.uint8),
        ("choice", np.uint8),
        ("com", np.uint8),  # the place of the [Com] ability chosen
        ("added_special", np.uint8, (CLASSES,)),  # by that ability
    ],
)

STATE = record(
    "State",
    [
        ("winners", np.uint8),
        ("turn", np.uint8),
        ("stage", np.uint8),
        ("priority", np.uint8),
        ("acted", np.uint8),  # the seats that have done their part of this stage
        ("occupied", np.uint32),
        ("face_down", np.uint32),
        ("marks", np.uint32, (len(Mark),)),
        ("used_portals", np.uint32),
        ("dashed_from", np.uint32),  # the cell that the source returns to
        # What play has shown of face-down cards in the opposing zone.
        ("known_footing", np.uint32),
        ("known_no_footing", np.uint32),
        ("paid", np.uint8, (CELLS,)),  # 0 if the price is not known
        ("cards", np.uint8, (CELLS,)),
        ("players", PLAYER, (SEATS,)),
        ("machine", _machine.machine),
    ],
)

HIT = record(
    "Hit",
    [
        ("special", np.uint8, (CLASSES,)),
        ("damage", np.uint8),
        ("range", np.uint8),
        ("pattern", np.uint8),
        ("pierces", np.uint8),
    ],
)

PRINTED = record(
    "Printed",
    [
        ("hit", HIT),  # its attack, or a Trap's main effect
        ("bonus", np.uint8, (len(Bonus),)),  # of its [All] ability
        ("gauge_to_use", np.uint8, (len(Use),)),  # one more than its ability costs (ECA-7)
        ("conditional", np.uint8),  # more than Gauge decides whether its ability can be used
        ("type", np.uint8),
        ("stage", np.uint8),  # in which it is played, once committed
        ("cost", np.uint8),
        ("price", np.uint8),  # NEVER if it cannot go in the opposing zone
        ("health", np.uint8),
        ("hero_class", np.uint8),
        ("gauge", np.uint8),
        ("bullets", np.uint8),
        ("heal", np.uint8),
        ("secondary", np.uint8),
        ("strength", np.uint8),  # of the secondary effect
        ("marks", np.uint8),  # a bit for each
        ("keywords", np.uint8),
        ("acts_each_round", np.uint8),
        ("most_paid", np.uint8),  # by all that its abilities can do
        ("unused", np.uint8, (2,)),  # to 32 bytes
    ],
)

MASKS = record(
    "Masks",
    [
        ("main", np.uint64),
        ("horizontal", np.uint64),
        ("footing", np.uint64),
        ("priced", np.uint64, (MAX_PRICE + 1,)),  # by price; first, those with any
    ],
)

TABLES = record(
    "Tables",
    [
        ("printed", PRINTED, (SEATS * WORD,)),
        ("masks", MASKS, (SEATS,)),
        ("movement_names", np.uint16, (MOVEMENT_CARDS,)),
        ("most_special", np.uint8, (CLASSES,)),  # the SD that all cards together can deal to a hero in a round
        ("most_price", np.uint8),
        ("start_gauge", np.uint8),
        ("round_limit", np.uint8),
        ("mismatch_hurts", np.uint8),  # ECA-18
        ("effects", _machine.effects),
    ],
)
