"""The tables that the effect machine reads and the state that it keeps, sized for one game."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

import numpy as np

from fastcore.layout import WORD, record

# The compiler refuses a card, or a match, that needs more than these.
ABILITIES_PER_CARD = 8
MAX_ABILITIES = 1024
MAX_SELECTORS = 1024
MAX_TERMS = 4096
MAX_INSTRUCTIONS = 4096
ARGUMENTS = 8
REGISTERS = 3  # the first is scratch; the others hold targets and named picks
COPY_LIMITS = 2  # once-a-turn abilities of one card that count for each copy alone
MAX_AMOUNT = 100_000_000  # sums stop here, so that no chain of effects overflows an int
ABILITIES_PER_TURN = 1000  # past this many triggered abilities in one turn, the game is drawn

# The detail of a PICK move: bits 0-4 the zone, bit 5 set for an opponent's card, 6-11 the verb.
PICK_ZONE_MASK = 31
PICK_OPPOSING = 32
PICK_VERB_SHIFT = 6

# The detail of a RESOLVE step. With 0 it runs to the end and leaves the frame to a later step.
ONLY_DECLARES = 1
CLOSES_FRAME = 2

FIRST_GAME_STEP = 8
FIRST_GAME_ACTION = 8
FIRST_GAME_EVENT = 3


class Op(IntEnum):
    """An instruction."""

    END = 0
    DECLARED = auto()  # targets are picked and costs paid: the game may let an answer in
    JUMP = auto()
    UNLESS = auto()  # jump if argument 0 is false
    CONFIRM = auto()  # ask yes or no; jump on no
    MODE = auto()  # ask which of the next `argument 0` instructions, all jumps, to take
    SPEND_LIMIT = auto()
    BIND = auto()  # put the selected cards in the register
    PICK = auto()  # have `argument 0` of the selected cards picked into the register
    DO = auto()  # a verb without cards
    EACH = auto()  # a verb, once for each selected card


class Flag(IntEnum):
    """Bits of an instruction's `flags`."""

    UP_TO = 1  # PICK may stop early
    BY_OPPONENT = 2  # PICK is the opponent's
    IN_CHOSEN_ORDER = 4  # EACH asks which card is next


class TermOp(IntEnum):
    """A node of an amount or a condition. False is 0."""

    CONSTANT = 0
    COUNT = auto()  # of the selector `value`
    FACT = auto()  # the game's fact `value`, about the side `left`
    STAT = auto()  # the stat `value` of the card being tested
    OWN_STAT = auto()  # the same without continuous abilities, which may not read each other
    TOTAL = auto()  # the term `left`, summed over the selector `value`
    NUMBER = auto()  # the number that came with the event, such as the damage dealt
    CAN_PAY = auto()  # the verb `value` can take the amount `left`
    NOT = auto()
    AND = auto()
    OR = auto()
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()  # towards 0, and 0 for a divisor of 0
    AT_MOST = auto()
    EQUAL = auto()
    HAS_BITS = auto()
    SHARES_BITS = auto()
    DIFFERENT = auto()  # how many values, of 0 to 63, the term `left` has over the selector `value`
    # In these three, the term `left`, if any, is a card whose name the card being tested has too.
    NAMED = auto()  # it has a name that the selector `value` asks for
    NAMED_AS = auto()  # it has the name of a card of the selector `value`
    NAMED_AS_OTHER = auto()  # the same, leaving itself out


class Origin(IntEnum):
    """Where a selector starts from. Register n is REGISTER + n."""

    ANYWHERE = 0
    SELF = auto()
    SUBJECT = auto()
    REGISTER = auto()


class Side(IntEnum):
    """Whose cards or whose event, seen from an ability's controller. A set of bits."""

    ME = 1
    OPPONENT = 2
    ANY = 3


class When(IntEnum):
    """The kinds of ability that no event triggers. A game's events follow these."""

    PLAY = 0
    ACT = auto()
    ALWAYS = auto()


class Limit(IntEnum):
    """A once-a-turn limit. A card's nth limit for each copy is COPY + n."""

    NONE = 0
    NAME = auto()
    COPY = auto()


class Step(IntEnum):
    """The machine's entries in the agenda. A game's steps follow these."""

    RESOLVE = 0
    BEGIN = auto()  # a typed position waits here; its one move enters the phase
    PICK = auto()
    CONFIRM = auto()
    MODE = auto()


class Action(IntEnum):
    """The machine's moves. A game's actions follow these."""

    PASS = 0  # its detail says what is passed on
    BEGIN = auto()
    PICK = auto()
    STOP_PICKING = auto()
    ACCEPT = auto()
    DECLINE = auto()
    MODE = auto()


@dataclass(frozen=True)
class Sizes:
    """What a game tells the machine about itself."""

    words: int  # in a set of cards
    events: int
    frames: int  # abilities under way at once
    tasks: int  # entries in the agenda
    waiting: int  # triggered abilities that have yet to resolve


class Records:
    """The machine's records and constants for one game."""

    def __init__(self, sizes: Sizes) -> None:
        cards = sizes.words * WORD
        card = np.uint8 if cards < 256 else np.uint16
        self.constants = {
            "WORDS": sizes.words,
            "CARDS": cards,
            "NO_CARD": int(np.iinfo(card).max),
            "MAX_FRAMES": sizes.frames,
            "MAX_TASKS": sizes.tasks,
            "MAX_WAITING": sizes.waiting,
        }
        self.card = card
        self.card_set = record("CardSet", [("words", np.uint64, (sizes.words,))])
        self.effects = self._effects(sizes, cards)
        self.machine = self._machine(sizes)

    def _effects(self, sizes: Sizes, cards: int) -> np.dtype[Any]:
        selector = record(
            "Selector",
            [
                ("cards", self.card_set),  # those whose printed properties fit
                ("zones", np.uint32),  # 0 for wherever the card is
                ("test", np.uint16),  # a term on each card; 0 for none
                ("sides", np.uint8),
                ("origin", np.uint8),
                ("other", np.uint8),  # leaves out the ability's own card
            ],
        )
        term = record("Term", [("value", np.int32), ("left", np.uint16), ("right", np.uint16), ("op", np.uint8)])
        instruction = record(
            "Instruction",
            [
                ("arguments", np.uint16, (ARGUMENTS,)),  # terms; term 0 is the constant 0
                ("selector", np.uint16),
                ("jump", np.uint16),
                ("op", np.uint8),
                ("verb", np.uint8),
                ("into", np.uint8),  # a register
                ("flags", np.uint8),
            ],
        )
        ability = record(
            "Ability",
            [
                ("zones", np.uint32),  # where its card must be
                ("start", np.uint16),
                ("active", np.uint16),  # a term, tested as it triggers or applies; 0 for always
                ("usable", np.uint16),  # a term: conditions, targets and costs; 0 for always
                ("subject", np.uint16),  # a selector for the card of its event
                ("sides", np.uint8),  # whose event
                ("when", np.uint8),
                ("limit", np.uint8),
                ("traits", np.uint8),  # the game's own bits
            ],
        )
        return record(
            "Effects",
            [
                ("copies", np.uint64, (cards,)),  # the owner's cards of that name, in the card's word
                ("name", np.uint16, (cards,)),
                ("kind", np.uint16, (cards,)),  # the first of the copies
                ("first_ability", np.uint16, (cards,)),
                ("ability_count", np.uint8, (cards,)),
                ("own_listeners", self.card_set, (sizes.events,)),  # wait for their own event
                ("listeners", self.card_set, (sizes.events,)),  # wait for any other, or apply always
                ("abilities", ability, (MAX_ABILITIES,)),
                ("selectors", selector, (MAX_SELECTORS,)),
                ("terms", term, (MAX_TERMS,)),
                ("code", instruction, (MAX_INSTRUCTIONS,)),
            ],
        )

    def _machine(self, sizes: Sizes) -> np.dtype[Any]:
        cause = record(
            "Cause",
            [
                ("ability", np.uint16),
                ("number", np.int16),
                ("source", self.card),
                ("subject", self.card),
                ("seat", np.uint8),
            ],
        )
        frame = record(
            "Frame",
            [
                ("registers", self.card_set, (REGISTERS,)),
                ("cause", cause),
                ("at", np.uint16),
                ("busy", np.uint8),  # the instruction has begun
                ("nullified", np.uint8),
            ],
        )
        task = record("Task", [("step", np.uint8), ("seat", np.uint8), ("card", self.card), ("detail", self.card)])
        return record(
            "Machine",
            [
                ("depth", np.uint8),
                ("frame_count", np.uint8),
                ("waiting_count", np.uint8),
                ("overflowed", np.uint8),
                ("resolved", np.uint16),  # triggered abilities, this turn
                ("agenda", task, (sizes.tasks,)),  # a stack; a decision waits on top
                ("choices", self.card_set),  # of the PICK under way
                ("spent", self.card_set, (Limit.COPY - 1 + COPY_LIMITS,)),  # by limit, this turn
                ("frames", frame, (sizes.frames,)),
                ("waiting", cause, (sizes.waiting,)),  # oldest first
            ],
        )
