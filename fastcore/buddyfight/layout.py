"""Buddyfight's state and tables. Seat n owns word n of every card set."""

from enum import IntEnum, auto

import numpy as np

from fastcore import layout as shared
from fastcore.effects import layout as effects
from fastcore.layout import PILE, WORD, record

SEATS = 2
AREAS = 3  # left, center, right
SLOTS = 4  # the areas and the item
MAX_SIZE = 3  # BF-13
MAX_SET_SPELLS = 8  # BF bounds
MAX_LIFE = 99  # BF bounds
MAX_USES = 100  # in one turn; BF ending
LAST_TURN = 200  # BF ending
MAX_COPIES = 4  # BF-2; also the most that are cast at once
# The longest move list is a main phase: 63 kinds with 3 calls and 3 buddy calls each, and 12 field
# cards with 7 Acts each. That is 463 with the pass. A match whose Acts off the field could pass the
# interface's MAX_MOVES is refused.

# The detail of an ACT move: bits 0-2 and 6-7 the zone, 3-5 the ability's number on its card.
ACT_NUMBER_SHIFT = 3
ACT_NUMBER_MASK = 7
ACT_ZONE_MASK = 7
ACT_FAR_ZONE_MASK = 24  # the zone's other bits, which lie ACT_NUMBER_SHIFT higher
# The detail of a MOVE move: bits 0-1 the old area, 2-3 the new one.
MOVE_TO_SHIFT = 2
AREA_MASK = 3
# The detail of a FINISH_USE step: bits 0-1 the area, and this bit for a buddy call.
AS_BUDDY = 4
# Its other bits, for a card that does not come from the hand.
FROM_DROP = 8
FROM_ELSEWHERE = 16
# And for one that an effect plays.
BY_EFFECT = 32
ON_TOP = 64
# With AS_BUDDY and BY_EFFECT, the bits of the `openings` query; alone, the detail of a CALL step.
PAYING = 1
SIFTED = 2  # in that query: the card has passed the sieves, and has what it needs
TOSS_WON = -1  # as the number of an ability's cause, which no event makes negative
SHRINK = 5  # this argument of MODIFY
# The detail of an ANOTHER_COPY step.
ANSWERABLE = 1
# The detail of a CONFIRM step: that it is asked at all may tell of hidden cards.
DISCREET = 1
# The detail of a MODE move: bits 0-2 the choice, 3-7 which `one_of` of its ability, 8-11 that ability's number.
MODE_MASK = 7
QUESTION_SHIFT = 3
QUESTION_MASK = 31
MODE_ABILITY_SHIFT = 8
UNKNOWN_PLACED = WORD  # in a pile, and only in a position: a card that the viewer has not seen


class Zone(IntEnum):
    """Where a card is. A slot's number is its zone, and its soul is SOUL_LEFT + the slot."""

    LEFT = 0
    CENTER = auto()
    RIGHT = auto()
    ITEM = auto()
    SET = auto()
    SOUL_LEFT = auto()
    SOUL_CENTER = auto()
    SOUL_RIGHT = auto()
    SOUL_ITEM = auto()
    HAND = auto()
    DECK = auto()  # and the cards that left it unseen: see `blind`, `lost` and `unseen_hand`
    GAUGE = auto()  # those that their owner knows
    SEALED = auto()  # gauge that nobody has seen, dealt because the deck grew
    DROP = auto()
    IN_USE = auto()
    REVEALED = auto()
    BUDDY = auto()
    SOUL_IN_USE = auto()  # paid into the soul of a card that has yet to enter
    # Selectors can also name these.
    OWN_SOUL = auto()
    ATTACKING = auto()
    ATTACKED = auto()
    HOST = auto()  # the card whose soul holds the ability's card


ZONES = int(Zone.OWN_SOUL)
FIELD_ZONES = (1 << Zone.SET + 1) - 1
FIELD_ROLES = 1 << Zone.ATTACKING | 1 << Zone.ATTACKED | 1 << Zone.HOST  # parts of the field


class Phase(IntEnum):
    START = 0
    MAIN = auto()
    ATTACK = auto()
    FINAL = auto()


class Window(IntEnum):
    """BF-24."""

    MAIN = 0
    FINAL = auto()
    MOVE = auto()
    BATTLE = auto()
    AFTER_HIT = auto()


class Stage(IntEnum):
    """How far a battle has come (BF-30)."""

    NONE = 0
    DECLARED = auto()  # steps 1 to 3
    HIT = auto()  # steps 4 to 8


class Situation(IntEnum):
    """Bits of what the conditions of cards ask most. The first two are the battle's stage."""

    IN_ATTACK = Stage.DECLARED
    AFTER_HIT = Stage.HIT
    MY_TURN = 4
    MY_CENTER_EMPTY = 8
    OPPONENT_CENTER_EMPTY = 16


SITUATIONS = 2 * max(Situation)


class Target(IntEnum):
    """What is attacked, if not the monster in an area."""

    FIGHTER = AREAS
    NOTHING = auto()


class Exit(IntEnum):
    """Where a card is being sent."""

    DROP = 0
    HAND = auto()
    DECK = auto()
    DECK_TOP = auto()
    DECK_BOTTOM = auto()
    GAUGE = auto()
    NOWHERE = auto()  # an ability has kept it on the field


class Doom(IntEnum):
    """Bits of the number that comes with a destruction. Own and opposing are seen from the destroyed card."""

    ATTACK = 1
    EFFECT = 2
    MONSTER_EFFECT = 4
    OPPONENT = 8
    OWN_EFFECT = 16
    OPPOSING_EFFECT = 32


class Source(IntEnum):
    """Bits of the number that comes with a card's entering."""

    HAND = 1
    DROP = 2
    ELSEWHERE = 4
    EFFECT = 8
    BUDDY_CALL = 16


class Memory(IntEnum):
    """What a card can just have done (BF-47)."""

    ENTERED = 0
    DESTROYED = auto()
    DEALT_DAMAGE = auto()


class Stat(IntEnum):
    """The first four are also the arguments of MODIFY."""

    POWER = 0
    CRITICAL = auto()
    DEFENSE = auto()
    KEYWORDS = auto()
    STANDING = auto()
    SOULS = auto()
    ALLOWED = auto()  # by the flag
    PAYABLE = auto()  # its call cost
    SIZE = auto()
    NAMES = auto()  # a number for each name among one seat's cards
    IN_LEFT = auto()
    IN_CENTER = auto()
    IN_RIGHT = auto()
    JUST_ENTERED = auto()
    JUST_DESTROYED = auto()
    JUST_DEALT_DAMAGE = auto()
    FLAG = auto()  # its owner's, as a tag
    PLACE = auto()  # a bit for its seat and slot
    UNDER = auto()  # the PLACE of the card whose soul holds it
    WORN = auto()  # a monster that is the item
    EQUIPPABLE = auto()
    WEARABLE = auto()  # its Transform or Ride cost can be paid
    DESTRUCTIBLE = auto()  # by its owner's effects


CHANGEABLE_STATS = int(Stat.STANDING)


class Until(IntEnum):
    TURN = 0
    BATTLE = auto()


class Keyword(IntEnum):
    MOVE = 1
    PENETRATE = 2
    DOUBLE_ATTACK = 4
    TRIPLE_ATTACK = 8
    COUNTERATTACK = 16
    SOULGUARD = 32
    SHADOW_DIVE = 64
    COUNTER = 128
    SET = 256
    MULTI_CAST = 512
    CANNOT_BE_NULLIFIED = 1024
    STAND_IN = 2048
    QUADRUPLE_ATTACK = 1 << 12
    SURE_LONE_ATTACK = 1 << 13
    ATTACKS_PAST_CENTER = 1 << 14
    CANNOT_ATTACK_SIDES = 1 << 15
    CANNOT_BE_LINK_ATTACKED = 1 << 16
    FINAL_ATTACK = 1 << 17
    REMAINS_ONCE = 1 << 18
    SURVIVES_ATTACKS = 1 << 19
    SURVIVES_OWN_EFFECTS = 1 << 20
    SURVIVES_OPPOSING_EFFECTS = 1 << 21
    CANNOT_BE_RETURNED = 1 << 22
    NOT_RETURNED_BY_OPPONENT = 1 << 23
    FIXED_ABILITIES = 1 << 24
    MAY_REMAIN_ONCE = 1 << 25
    CANNOT_PENETRATE = 1 << 26
    NOT_IN_CENTER = 1 << 27
    IMPACT_MONSTER = 1 << 28
    TRANSFORM = 1 << 29
    RIDE = 1 << 30


# Sets of keywords.
ODD_ATTACKS = int(Keyword.ATTACKS_PAST_CENTER | Keyword.CANNOT_ATTACK_SIDES | Keyword.CANNOT_BE_LINK_ATTACKED)
FINAL_ATTACKS = int(Keyword.FINAL_ATTACK | Keyword.IMPACT_MONSTER)
WARDS = int(Keyword.REMAINS_ONCE | Keyword.MAY_REMAIN_ONCE)
REPEATED_ATTACKS = int(Keyword.DOUBLE_ATTACK | Keyword.TRIPLE_ATTACK | Keyword.QUADRUPLE_ATTACK)


class Trait(IntEnum):
    """Bits of an ability's `traits`."""

    COUNTER = 1
    AFTER_HIT = 2  # its condition names something that happens at a hit (BF-30, window E)


class Fact(IntEnum):
    LIFE = 0
    GAUGE = auto()
    HAND_SIZE = auto()
    DECK_SIZE = auto()
    TURN = auto()
    CENTER_EMPTY = auto()
    DAMAGED = auto()
    MONSTER_DESTROYED = auto()
    IN_ATTACK = auto()
    LINK_ATTACK = auto()
    FIGHTER_ATTACKED = auto()
    RECENT_DAMAGE = auto()
    WON_TOSS = auto()
    MAIN_PHASE = auto()
    ATTACK_PHASE = auto()
    FINAL_PHASE = auto()
    MAIN_TIMING = auto()


class Verb(IntEnum):
    CHOOSE = 0
    PAY_GAUGE = auto()
    PAY_LIFE = auto()
    GAIN_GAUGE = auto()
    GAIN_LIFE = auto()
    DAMAGE = auto()
    REDUCE_DAMAGE = auto()
    DRAW = auto()
    MILL = auto()
    REVEAL = auto()
    NULLIFY_ATTACK = auto()
    LOSE = auto()
    DESTROY = auto()
    DISCARD = auto()
    DROP = auto()
    TO_HAND = auto()
    TO_SOUL = auto()
    TO_DECK = auto()
    TO_DECK_TOP = auto()
    TO_DECK_BOTTOM = auto()
    MODIFY = auto()
    STAND = auto()
    REST = auto()
    CALL = auto()
    ATTACK_WITH = auto()
    NULLIFY = auto()
    TAKE_DAMAGE = auto()
    SET_LIFE = auto()
    DECK_TO_SOUL = auto()
    REDIRECT_TO_FIGHTER = auto()
    TO_GAUGE = auto()
    EQUIP = auto()
    TRANSFORM = auto()
    REDIRECT = auto()
    TO_CENTER = auto()
    KEEP = auto()
    TOSS = auto()
    EXTRA_TURN = auto()
    LOOK = auto()
    # Edicts: they are never performed, but looked for among the `always` abilities.
    FORBID_CALLS = auto()
    LESSEN_DAMAGE = auto()
    ASSURE = auto()


class GameWhen(IntEnum):
    ENTERS = effects.FIRST_GAME_EVENT
    LEAVES = auto()
    DESTROYED = auto()
    ATTACKS = auto()
    ATTACKED = auto()
    DESTROYS = auto()
    DEALS_DAMAGE = auto()
    DAMAGED = auto()
    TURN_STARTS = auto()
    MAIN_STARTS = auto()
    ATTACK_PHASE_STARTS = auto()
    BATTLE_ENDS = auto()
    TURN_ENDS = auto()
    # These are announced only in a match with `rare_events`.
    DISCARDED = auto()
    DROPPED = auto()
    RETURNED = auto()
    ENTERS_SOUL = auto()
    TRANSFORMS = auto()
    MOVES = auto()
    CAST = auto()
    DEALS_ANY_DAMAGE = auto()
    ATTACK_NULLIFIED = auto()
    FOUGHT = auto()
    ATTACK_DECLARED = auto()
    GAINS_LIFE = auto()
    ATTACK_PHASE_ENDS = auto()
    FINAL_STARTS = auto()
    RESTED = auto()
    # These interrupt what causes them (BF-48).
    WOULD_LEAVE = auto()
    LIFE_RUNS_OUT = auto()


class GameStep(IntEnum):
    # Decisions.
    CHARGE = effects.FIRST_GAME_STEP
    WINDOW = auto()
    ANSWER = auto()
    ANOTHER_COPY = auto()
    CALL = auto()
    SIZE = auto()
    SOULGUARD = auto()
    MOVE = auto()
    DECLARE = auto()
    TARGET = auto()
    COUNTERATTACK = auto()
    REMAIN = auto()
    # Work.
    NEXT_TURN = auto()
    CHECK = auto()
    CLEAN_UP = auto()
    RESOLVE_COPY = auto()
    FINISH_USE = auto()
    PENETRATE = auto()
    STRIKE_BACK = auto()
    CLOSE_BATTLE = auto()
    DEPART = auto()
    RESCUE = auto()


class GameAction(IntEnum):
    CHARGE = effects.FIRST_GAME_ACTION
    CALL = auto()
    BUDDY_CALL = auto()
    EQUIP = auto()
    CAST = auto()
    ACT = auto()
    MOVE = auto()
    ATTACK = auto()
    TARGET = auto()
    DROP = auto()
    SOULGUARD = auto()
    COUNTERATTACK = auto()
    REMAIN = auto()


class Pass(IntEnum):
    """The detail of a PASS move. Nobody else sees those before CHARGE."""

    WINDOW = 0
    FINAL = auto()
    COPIES = auto()
    CHARGE = auto()
    MAIN = auto()
    MOVE = auto()
    ATTACK = auto()
    SOULGUARD = auto()
    REMAIN = auto()


_machine = effects.Records(
    effects.Sizes(
        words=SEATS,
        events=max(GameWhen) + 1,
        frames=4,  # a use, its answer, a call that the answer makes, and an ability that interrupts
        tasks=24,  # the deepest is 19: four copies answered by four, in an attack made by an effect
        waiting=24,  # two for each card that a field can hold
    )
)
INCLUDES = (shared, effects)
CONSTANTS = _machine.constants
NO_CARD = CONSTANTS["NO_CARD"]

PLAYER = record(
    "Player",
    [
        ("zones", np.uint64, (ZONES,)),
        ("field", np.uint64),  # the slots and the Set spells
        ("rested", np.uint64),
        ("shown", np.uint64),  # hand and gauge cards that the opponent knows
        ("secret", np.uint64),  # cards in REVEALED, or with a place in the deck, that only the owner knows
        ("life", np.uint8),
        # A card that nobody has seen stays in DECK until it is shown. These count such cards.
        ("blind", np.uint8),  # in the gauge
        ("lost", np.uint8),  # in the drop or a soul
        ("unseen_hand", np.uint8),  # only in a position
        ("unseen_looked", np.uint8),  # the same
        ("size", np.uint8),  # as printed
        ("newest", np.uint8),  # the area last called to, while that size is over the limit
        ("shield", np.uint8),  # taken off the next damage this turn
        ("impact_called", np.uint8),  # this turn
        ("buddy_called", np.uint8),
        ("extra_turns", np.uint8),
        ("stands", np.uint8, (SLOTS,)),  # by Double and Triple Attack, this turn
        ("pile", PILE),
        ("padding", np.uint64, (2,)),  # to 9 x 32 bytes, so that a seat's record is quick to find
    ],
)

BATTLE = record(
    "Battle",
    [
        ("stage", np.uint8),
        ("attackers", np.uint8),  # a set of slots
        ("target", np.uint8),
        ("link", np.uint8),
        ("nullified", np.uint8),
        # Sets of seats.
        ("countered", np.uint8),  # BF-31
        ("damaged", np.uint8),
        ("bereaved", np.uint8),  # a monster of theirs was destroyed
    ],
)

# BF-47.
RECENT = record("Recent", [("cards", np.uint64, (len(Memory), SEATS)), ("damage", np.uint8, (SEATS,))])

STATE = record(
    "State",
    [
        ("winners", np.uint8),
        ("turn", np.uint8),
        ("active", np.uint8),
        ("phase", np.uint8),
        ("uses", np.uint8),
        ("opening_attack_made", np.uint8),  # BF-28
        ("ordered", np.uint8),  # slots that an effect has told to attack
        ("changed", np.uint8),  # by Until: there may be `changes`
        ("battle", BATTLE),
        ("players", PLAYER, (SEATS,)),
        ("changes", np.int32, (len(Until), SEATS, SLOTS, CHANGEABLE_STATS)),
        ("machine", _machine.machine),
        ("just_now", RECENT),
        ("just_before", RECENT),  # before the use under way was declared
    ],
)

# The moves that play a card from the hand: one for each area, or just one. The generator copies it whole.
OFFER = record("Offer", [("moves", np.uint32, (AREAS,)), ("ways", np.uint32)])

# What one seat's cards can do. The first four leave out cards that the flag does not allow (BF-3).
MASKS = record(
    "Masks",
    [
        ("monsters", np.uint64),
        ("items", np.uint64),
        ("spells", np.uint64),
        ("impacts", np.uint64),
        ("in_main", np.uint64),  # what can be played in its owner's main phase
        ("in_final", np.uint64),  # the same for the final phase, but for Counters
        ("counters", np.uint64),  # spells and impacts
        ("after_hit", np.uint64),  # Counter spells that window E is open to
        ("set_spells", np.uint64),
        ("actors", np.uint64),
        ("counter_actors", np.uint64),
        ("hand_actors", np.uint64),
        ("far_actors", np.uint64),  # have an Act that works from a soul or the drop
        ("off_field_actors", np.uint64),  # either of those
        ("far_listeners", np.uint64),  # have any other ability that does
        ("final_attackers", np.uint64),  # might attack in the final phase
        ("buddy_callers", np.uint64),
        ("conditional", np.uint64),  # more than the sieves decides whether they can be played
        ("needy", np.uint64),  # have `needs`
        ("plain", np.uint64),  # playing them is no more than paying gauge
        ("hand_readers", np.uint64),  # may look at the hand outside their owner's main and final phases
        ("discreet", np.uint64),  # ask questions that may hang on hidden cards
        ("deck_readers", np.uint64),  # bring cards of a deck into sight
        ("owned", np.uint64),
        ("last_copies", np.uint64),  # one card of each kind
        ("timely", np.uint64, (len(Window), 2)),  # by window and own turn: Counters and impacts that might be usable
        # Sieves: the cards that each value does not rule out.
        ("by_gauge", np.uint64, (WORD + 1,)),
        ("by_life", np.uint64, (MAX_LIFE + 1,)),
        ("by_opposing_life", np.uint64, (MAX_LIFE + 1,)),
        ("by_situation", np.uint64, (SITUATIONS,)),
        # By card. The last entry, which is zero, is where the search of an empty set ends.
        ("offers", OFFER, (WORD + 1,)),
        ("kinds", np.uint16, (WORD + 1,)),
        ("flag", np.uint32),  # its name, as a tag
        ("drop_is_read", np.uint8),  # some card in the match looks at this drop zone
        ("blanks", np.uint8),  # stand for souls that a position leaves unnamed; each is counted in `lost`
        ("buddy", np.uint8),
        ("start_hand", np.uint8),
        ("start_gauge", np.uint8),
        ("start_life", np.uint8),
    ],
)

# How a card is played from the hand.
PLAY = record(
    "Play",
    [
        # A needy card is no use without one of these on the field, or in its owner's hand.
        ("needs", np.uint64, (SEATS,)),
        ("needs_in_hand", np.uint64),
        ("gauge_cost", np.uint8),
        ("unsettled", np.uint16),  # a term for what it needs that the sieves do not settle; 0 for nothing
        ("base", np.uint16),  # selects what it must be called on top of; 0 for nothing
        ("condition", np.uint16),  # a term for its `if` alone, which binds a free call or equip too
        ("wearing", np.uint16),  # the Act that makes it the item; 0 for none
    ],
)

# What an Act needs: gauge, and a term for all else, or 0.
ACT = record("Act", [("gauge_cost", np.uint8), ("unsettled", np.uint16)])

# For the exact solver, in this seat's turn. See drawing.py.
DRAWING = record(
    "Drawing",
    [
        ("drawers", np.uint64),
        ("late_drawers", np.uint64),
        ("appetite", np.int32),
        ("names", np.uint16, (WORD,)),  # shared by cards that no count tells apart
        ("is_known", np.uint8),
    ],
)

TABLES = record(
    "Tables",
    [
        ("masks", MASKS, (SEATS,)),
        ("printed", np.int32, (SEATS * WORD, CHANGEABLE_STATS)),
        ("plays", PLAY, (SEATS * WORD,)),
        ("acts", ACT, (effects.MAX_ABILITIES,)),
        ("waiting_names", np.uint16, (SEATS * WORD,)),  # shared by cards that play alike in the opponent's turn
        ("drawing", DRAWING, (SEATS,)),
        ("size", np.uint8, (SEATS * WORD,)),
        ("keywords_in_match", np.uint32),  # printed or granted
        ("rare_events", np.uint8),
        ("continuous", np.uint8),  # some card has an `always` ability
        ("remembers", np.uint8),  # a card asks what has just happened; then there are `rare_events` too
        ("interrupts", np.uint8),
        ("edicts", np.uint8),
        ("resizes", np.uint8),  # an ability changes sizes
        ("edition_2018", np.uint8),
        ("first_turn_link", np.uint8),
        ("effects", _machine.effects),
    ],
)
