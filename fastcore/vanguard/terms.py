"""The constants and enumerations that Vanguard and Relay Fight share."""

from enum import IntEnum, auto

from fastcore.effects import layout as effects

SEATS = 2
OPENING_HAND = 5  # VG-4
ASSIST_LOOK = 5  # VG-8
ASSIST_COST = 2  # cards from the hand, and as many from the G zone; VG-8
STRIDE_GRADE = 3  # of both vanguards, and of the cards discarded; VG-10
MAX_FACE_UP_G_GUARDIANS = 3  # VG-22
TRIGGER_POWER = 5000  # VG-25
MAX_USES = 64  # calls and ACTs in one turn; VG-38
MAX_BATTLES = 32  # in one turn; VG-38
LAST_TURN = 300  # VG-38
EXTRA_DAMAGE = 3  # that each later fighter can take; RF-21
EXTRA_CARDS = 3  # that a newcomer draws; RF-10
MAX_GRADE = 5
MAX_CHECKS = 64  # in a row: no deck has more cards
MAX_GAINED = 6  # abilities that one unit has from effects
MAX_DELAYED = 24  # abilities that wait for the end of a battle or a turn
MAX_TALLY = 255
MAX_EXTRA_TURNS = 255  # owed at once
GUESSED = 1  # the bit of `Chance.guessed`, shifted by the seat, for cards that only that seat knows
# The longest move list is a main phase: 64 calls, 2 moves, at most 8 ACTs and 6 gained ones on each of 7 units,
# and MAX_IDLE_ACTS in other zones. That is 933 with the pass, inside MAX_MOVES.
MAX_IDLE_ACTS = 768

# The detail of an ACT or a RESOLVE move: bits 0-4 the zone, 5-8 the ability's number on its card.
ABILITY_SHIFT = 5
GAINED_NUMBER = effects.ABILITIES_PER_CARD  # stands for any gained ability; an ACT adds its slot
SWAPS = 8  # in the detail of a MOVE move, above the circle that is left
# An entry of `Unit.gained`: bits 0-13 the ability's index, 14 set once its one use is spent, 15 its duration.
GAINED_ABILITY = 0x3FFF
SPENT = 0x4000
FOR_BATTLE = 0x8000
# Bit 0 of a set of events is free, as no ability waits for PLAY.
HAS_REMNANTS = 1  # in `State.gained_events`: there may be marks or delayed abilities
KEEPS_TALLIES = 1  # in `Tables.unusual`
# The number of a delayed ability that is about a card.
CARD_THERE = -1
CARD_GONE = -2
CHECKING_FOR_EFFECT = 2  # in `State.checking`; a battle's check is 1
UNKNOWN_PLACED = 64  # in a pile's order: a card that stays among the unseen until it is reached
# `State.floor` ranks the last pick of a set. An intercept ranks as its circle, and a card as this plus its kind.
FIRST_CARD_RANK = 3
ANY_CALLS = 7  # as the plain calls that an ability needs before it; see arranging.pxi


class Circle(IntEnum):
    """The circle behind a front one is BACK_CENTER further on."""

    VANGUARD = 0
    FRONT_LEFT = auto()
    FRONT_RIGHT = auto()
    BACK_CENTER = auto()
    BACK_LEFT = auto()
    BACK_RIGHT = auto()
    MATE = auto()  # the second vanguard of a Legion; it rests with the first
    NOTHING = auto()


# Sets of circles.
CIRCLES = int(Circle.NOTHING)
FRONT_ROW = 0b0000111
REAR_GUARDS = 0b0111110
VANGUARDS = 0b1000001
COLUMN = 0b0001001  # the center one; shifted by a front circle, that circle's


class Zone(IntEnum):
    """Where a card is. Those up to REVEALED are sets in the state."""

    HAND = 0
    DECK = auto()  # and the cards that left it unseen, and all that a past or later fighter holds
    SOUL = auto()
    FACE_UP_DAMAGE = auto()
    FACE_DOWN_DAMAGE = auto()
    DROP = auto()
    FACE_UP_BIND = auto()
    FACE_DOWN_BIND = auto()
    REMOVED = auto()
    GUARDIAN = auto()
    G_DECK = auto()  # face down
    G_FACE_UP = auto()
    LOOKED = auto()  # cards that only their owner sees, on the way to or from the deck
    REVEALED = auto()
    # A circle's zone is VANGUARD + its number.
    VANGUARD = auto()
    FRONT_LEFT = auto()
    FRONT_RIGHT = auto()
    BACK_CENTER = auto()
    BACK_LEFT = auto()
    BACK_RIGHT = auto()
    MATE = auto()
    HEART = auto()
    TRIGGER_ZONE = auto()
    # Selectors can also name these.
    LOCKED = auto()
    ATTACKING = auto()
    ATTACKED = auto()
    BOOSTING = auto()
    BOOSTED = auto()
    SAME_COLUMN = auto()


ZONES = int(Zone.VANGUARD)
# The number of a PLACED or a MOVED event is the zone that the card left, as a bit, or one of these.
FROM_REAR_GUARD = 1 << ZONES
FROM_ELSEWHERE = 1 << Zone.REMOVED  # which no card leaves


class Phase(IntEnum):
    SETUP = 0
    STAND = auto()
    DRAW = auto()
    RIDE = auto()
    MAIN = auto()
    BATTLE = auto()
    END = auto()


class Entry(IntEnum):
    """Where else than at the start of a phase a BEGIN step can enter the game."""

    ASSIST = max(Phase) + 1
    STRIDE = auto()
    TRIGGER = auto()


class Stage(IntEnum):
    """How far a battle has come."""

    NONE = 0
    DECLARED = auto()
    HIT = auto()


class Trigger(IntEnum):
    NONE = 0
    CRITICAL = auto()
    DRAW = auto()
    STAND = auto()
    HEAL = auto()


class Stat(IntEnum):
    """Those up to CLAN are also the arguments of MODIFY."""

    POWER = 0
    CRITICAL = auto()
    SHIELD = auto()
    DRIVE = auto()
    KEYWORDS = auto()
    LOST_KEYWORDS = auto()
    CLAN = auto()
    GRADE = auto()
    STANDING = auto()
    HEART = auto()  # the card whose name it has gained, or itself
    GRADE_NOW = auto()  # the grade again, to be compared with an amount
    PRINTED_POWER = auto()
    IS_VANGUARD = auto()
    IN_FRONT = auto()
    BATTLING = auto()
    COLUMN = auto()  # as a bit, the same from both sides
    ROW = auto()  # as a bit, of four
    CIRCLE = auto()  # as a bit, of both fields
    RESOLVING = auto()  # the ability under way is its own
    # The marks, in their order.
    PARALYSED = auto()
    HOLLOWED = auto()
    BLAZING = auto()
    ENGORGED = auto()
    HARMONY = auto()
    HAS_STOOD = auto()
    CHARGING = auto()


CHANGEABLE_STATS = int(Stat.GRADE)


class Mark(IntEnum):
    """A state of a unit. All but the first last for the turn."""

    PARALYSED = 1
    HOLLOWED = 2
    BLAZING = 4
    ENGORGED = 8
    HARMONY = 16
    HAS_STOOD = 32
    CHARGING = 64


class Tally(IntEnum):
    """What a player has done in this turn. The first three are facts, in their order."""

    CALLS = 0
    SOUL_GAINS = auto()
    RETIRED = auto()
    RIDE_BANS = auto()


class Spot(IntEnum):
    """What an effect asks of the circle that it calls to. A set of bits."""

    OPEN = 1
    FRONT_ROW = 2
    BACK_ROW = 4
    SAME_COLUMN = 8
    OCCUPIED = 16
    OTHER = 32  # than this card's
    OWN = 64
    APART = 128  # from those that the effect before has called to


class Until(IntEnum):
    TURN = 0
    BATTLE = auto()


class Keyword(IntEnum):
    """Effects can give and take those below SENTINEL, and continuous abilities also those above EVERY_CLAN."""

    BOOST = 1
    INTERCEPT = 2
    TWIN_DRIVE = 4
    TRIPLE_DRIVE = 8
    LORD = 16
    RESTRAINT = 32
    CANNOT_BE_HIT = 64
    RESIST = 128
    SENTINEL = 256
    FORERUNNER = 512
    EVERY_CLAN = 1024
    CANNOT_ATTACK_VANGUARD = 1 << 11
    CANNOT_ATTACK_REAR_GUARD = 1 << 12
    CANNOT_BOOST_VANGUARD = 1 << 13
    CANNOT_BOOST_REAR_GUARD = 1 << 14
    CANNOT_BE_BOOSTED = 1 << 15
    CANNOT_BE_ATTACKED = 1 << 16
    # The bits of `Ban`, for the battles in which this unit attacks.
    BANS_GRADE_0 = 1 << 17
    BANS_GRADE_1 = 1 << 18
    BANS_GRADE_2 = 1 << 19
    BANS_GRADE_3 = 1 << 20
    BANS_GRADE_4 = 1 << 21
    BANS_GRADE_5 = 1 << 22
    BANS_SENTINELS = 1 << 23
    CANNOT_BE_RETIRED = 1 << 25
    CANNOT_BE_LOCKED = 1 << 26
    ATTACKS_FROM_BACK_ROW = 1 << 27
    ATTACKS_VANGUARD_FROM_BACK_ROW = 1 << 28
    STRIDE_BONUS = 1 << 29  # only ever lost


SKILLS = Keyword.BOOST | Keyword.INTERCEPT | Keyword.TWIN_DRIVE | Keyword.TRIPLE_DRIVE


class Ban(IntEnum):
    """What may not guard in a battle. The bits below these are the grades of hand cards."""

    SENTINELS = 1 << MAX_GRADE + 1
    INTERCEPTS = 2 << MAX_GRADE + 1


class Trait(IntEnum):
    """Bits of an ability's `traits`."""

    LEGION = 1
    GENERATION_BREAK = 2
    ONCE = 4  # a gained ability's limit, which its unit keeps
    UNUSUAL_GIFT = 8  # a gained ACT or CONT, or one that gives in its turn
    # Keywords whose effects other cards ask about, in the order of their facts.
    MAGIA = 16
    HOLLOW = 32
    TIME_LEAP = 64


class Hazard(IntEnum):
    """What an ability may do, as far as the exact solver's shortcuts care. A set of bits."""

    SIFTS = 1  # tells apart its own side's cards outside the field
    SIFTS_OTHERS = 2  # or the opponent's
    WAKES = 4  # brings other abilities of its side into play
    WAKES_OTHERS = 8  # or of either side
    STANDS = 16
    TANGLES = 32  # reads what the shortcuts take to be spent or alike
    SWELLS = 64  # may add damage, attacks or checks
    FICKLE = 128  # may change a number between the guard and the hit
    PAYS = 256  # counter blasts
    CHARGES = 512  # sifts only to counter charge
    ACTS = 1024  # does more than change numbers
    WATCHES_BOOST = 2048
    BANS = 4096  # forbids some guards
    FOR_LATER = 8192  # is optional, and of no use in this turn


class Against(IntEnum):
    """The number of an event of a battle."""

    VANGUARD = 1
    REAR_GUARD = 2


class RetiredBy(IntEnum):
    """The number of a RETIRED event."""

    BATTLE = 1
    CALL = 2
    ITS_SIDE = 4
    THE_OTHER_SIDE = 8


class Fact(IntEnum):
    DAMAGE = 0
    GENERATION = auto()
    HAND_SIZE = auto()
    DECK_SIZE = auto()
    TURN = auto()
    MAIN_PHASE = auto()
    LEGION = auto()
    BOOSTED = auto()
    VANGUARD_ATTACKED = auto()
    ATTACK_HIT = auto()
    BATTLES = auto()
    IN_BATTLE = auto()
    RIDE_PHASE = auto()
    BATTLE_PHASE = auto()
    END_PHASE = auto()
    EFFECT = auto()
    IN_ABILITY = auto()
    CALLS = auto()
    SOUL_GAINS = auto()
    RETIRED = auto()
    BY_MAGIA = auto()
    BY_HOLLOW = auto()
    BY_TIME_LEAP = auto()


class Verb(IntEnum):
    CHOOSE = 0
    DRAW = auto()
    SOUL_CHARGE = auto()
    TOP_TO_DAMAGE = auto()
    MILL = auto()
    LOOK = auto()
    REVEAL = auto()
    SHUFFLE = auto()
    FORBID_GUARD = auto()
    EXTRA_TURN = auto()
    WIN = auto()
    # These do not care which card it is.
    COUNTER_BLAST = auto()
    COUNTER_CHARGE = auto()
    SOUL_BLAST = auto()
    HEAL = auto()
    BIND = auto()
    # These put a card into the deck.
    TO_DECK = auto()
    TO_DECK_TOP = auto()
    TO_DECK_BOTTOM = auto()
    RETIRE = auto()
    DISCARD = auto()
    DROP = auto()
    TO_HAND = auto()
    TO_SOUL = auto()
    TO_DAMAGE = auto()
    TURN_FACE_UP = auto()
    TURN_FACE_DOWN = auto()
    CALL = auto()
    RIDE = auto()
    TO_LEGION = auto()
    MODIFY = auto()
    GIVE = auto()
    STAND = auto()
    REST = auto()
    LOCK = auto()
    KEEP_LOCKED = auto()
    UNLOCK = auto()
    DELETE = auto()
    # Those of `unusual.pxi`.
    TAKE = auto()
    TO_GUARDIAN = auto()
    EXCHANGE = auto()
    MARK = auto()
    LATER = auto()
    DAMAGE = auto()
    FORBID_RIDE = auto()
    TO_G_ZONE = auto()
    DISMISS = auto()
    OPPONENT_CALLS = auto()


class GameWhen(IntEnum):
    PLACED = effects.FIRST_GAME_EVENT
    RIDDEN = auto()
    LEGIONS = auto()
    ATTACKS = auto()
    BOOSTS = auto()
    ATTACKED = auto()
    INTERCEPTS = auto()
    DRIVE_CHECKED = auto()
    DAMAGE_CHECKED = auto()
    HITS = auto()
    RETIRED = auto()
    LOCKED = auto()
    PUT_INTO_DAMAGE = auto()
    UNLOCKED = auto()
    MARKED = auto()
    MOVED = auto()
    STANDS = auto()
    RESTS = auto()
    # A player's events.
    STRIDES = auto()
    TURN_STARTS = auto()
    RIDE_PHASE_STARTS = auto()
    MAIN_STARTS = auto()
    BATTLE_PHASE_STARTS = auto()
    BATTLE_ENDS = auto()
    TURN_ENDS = auto()
    ATTACK_STARTS = auto()
    GUARD_STARTS = auto()
    DRIVE_STARTS = auto()


class GameStep(IntEnum):
    # Decisions. Those up to G_GUARD_COST read the hand.
    FIRST_VANGUARD = effects.FIRST_GAME_STEP
    MULLIGAN = auto()
    ASSIST = auto()
    ASSIST_TAKE = auto()
    ASSIST_COST = auto()  # the detail is the cards still owed
    RIDE = auto()
    STRIDE = auto()
    STRIDE_COST = auto()  # the detail is the grades paid
    MAIN = auto()
    GUARD = auto()
    G_GUARD_COST = auto()
    HEART = auto()
    CALL = auto()
    ATTACK = auto()
    TARGET = auto()
    BOOST = auto()
    CRITICAL = auto()
    STAND = auto()
    HEAL = auto()
    POWER = auto()
    ORDER = auto()
    # Work.
    PHASE = auto()
    OPENING_HANDS = auto()
    AFTER_DRAW = auto()
    AFTER_RIDE = auto()
    CLEAN_UP = auto()
    DRIVE = auto()  # the detail is the checks still owed
    DAMAGE = auto()  # likewise
    FINISH_CHECK = auto()
    AFTER_DAMAGE = auto()
    CLOSE_STEP = auto()
    END_BATTLE = auto()
    NEXT_TURN = auto()
    AIM = auto()
    BEGIN_GUARD = auto()
    BEGIN_DRIVE = auto()
    EFFECT_DAMAGE = auto()  # the detail is the checks still owed


class GameAction(IntEnum):
    FIRST_VANGUARD = effects.FIRST_GAME_ACTION
    MULLIGAN = auto()
    ASSIST = auto()
    TAKE = auto()
    REMOVE = auto()
    RIDE = auto()
    STRIDE = auto()
    DISCARD = auto()
    HEART = auto()
    CALL = auto()
    PLACE = auto()
    MOVE = auto()
    ACT = auto()
    ATTACK = auto()
    TARGET = auto()
    BOOST = auto()
    GUARD = auto()
    INTERCEPT = auto()
    CRITICAL = auto()
    STAND = auto()
    HEAL = auto()
    POWER = auto()
    RESOLVE = auto()


class Query(IntEnum):
    """What the move generator can ask the core."""

    CAN_ACT = 0  # about a card times ABILITIES_PER_CARD, plus the number of its ability
    CAN_ATTACK = auto()  # about a circle of the turn player
    CAN_INTERCEPT = auto()  # about a circle of the other player
    PICKS_OWED = auto()
    WAITING_MOVE = auto()  # about a place in the queue of waiting abilities
    CAN_USE_GAINED = auto()  # about a circle times MAX_GAINED, plus a slot
    CALLING_CIRCLES = auto()  # about a seat
    TARGETS = auto()
    STRIDE_GRADE = auto()  # about a card in the hand
    BANNED = auto()
