"""Buddyfight's limits, and the words that its cards and its rules share."""

from enum import IntEnum, auto

from fastcore.effects import layout as effects
from fastcore.layout import WORD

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
