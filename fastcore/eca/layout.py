"""E.C.A.'s state and tables. Seat n owns word n of every card set, and the map is a bitboard of cells."""

import numpy as np

from fastcore import layout as shared
from fastcore.eca import terms
from fastcore.eca.terms import Bonus, GameWhen, Mark, Use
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

# No ability triggers another, so there is one frame. The agenda is deepest with that ability and the
# move that it makes, or with the landings of two heroes.
_machine = effects.Records(effects.Sizes(words=SEATS, events=GameWhen.EACH_ROUND + 1, frames=1, tasks=4, waiting=1))
CONSTANTS = _machine.constants
INCLUDES = (shared, effects, terms)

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
