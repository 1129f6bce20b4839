"""E.C.A.'s enumerations."""

from enum import IntEnum, auto

from fastcore.effects import layout as effects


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
