"""The state and the tables, for teams of any size.

A seat has one word of every card set for each fighter's main deck. One more, its side word, holds all
its G units, and the stand-ins for open cards that a position leaves unnamed.
"""

import numpy as np

from fastcore.effects import layout as effects
from fastcore.layout import PILE, WORD, record
from fastcore.vanguard.gists import GIST
from fastcore.vanguard.terms import (
    CHANGEABLE_STATS,
    CIRCLES,
    MAX_DELAYED,
    MAX_GAINED,
    MAX_GRADE,
    SEATS,
    ZONES,
    GameWhen,
    Tally,
    Until,
)

_CHANGES = record(
    "Changes",
    [("power", np.int32), ("critical", np.int8), ("drive", np.int8), ("granted", np.uint8), ("lost", np.uint8)],
)

# An empty circle is all zero.
_UNIT = record(
    "Unit",
    [
        ("changes", _CHANGES, (len(Until),)),
        ("card", np.uint16),
        ("marks", np.uint16),
        ("gained", np.uint16, (MAX_GAINED,)),
    ],
)

_PLAYER = record(
    "Player",
    [
        ("shown", np.uint64),  # hand cards that the opponent knows
        ("secret", np.uint64),  # cards of the pile that the opponent does not
        # Sets of circles.
        ("occupied", np.uint8),
        ("rested", np.uint8),
        ("locked", np.uint8),
        ("stays_locked", np.uint8),
        ("deleted", np.uint8),
        ("legion_used", np.uint8),  # by this vanguard
        ("heart_count", np.uint8),
        ("named_heart", np.uint8),  # the one that gives its name and power
        ("hearts", np.uint16, (2,)),  # the vanguard and its mate
        ("fighter", np.uint8),  # from 0
        ("limit", np.uint8),  # the damage that loses
        ("next_limit", np.uint8),  # set from a fighter's loss to the handover
        ("extra_turns", np.uint8),
        # Cards that have left the deck but stay in its set, as the viewer does not know them.
        ("unnamed", np.uint8),  # in open zones; nobody knows them
        ("unseen_hand", np.uint8),  # these three only in a position
        ("unseen_looked", np.uint8),
        ("unseen_vanguard", np.uint8),
        ("tallies", np.uint8, (len(Tally),)),
        ("units", _UNIT, (CIRCLES,)),
        ("pile", PILE),
    ],
)

_BATTLE = record(
    "Battle",
    [
        ("shield", np.int32),  # that effects have added to the guardians
        ("stage", np.uint8),
        ("attacker", np.uint8),  # circles; NOTHING once the unit has left
        ("target", np.uint8),
        ("boosted", np.uint8),
        ("banned", np.uint8),
    ],
)

_PRINTED = record(
    "Printed",
    [
        ("power", np.int32),
        ("shield", np.int32),
        ("clans", np.int32),
        # Without and with Generation Break: the events about this card that some ability may wait for.
        ("events", np.uint32, (2,)),
        ("acts", np.uint8, (2,)),  # likewise, its ACTs, as a set of ability numbers
        ("keywords", np.uint16),
        ("lasting_stats", np.uint8),  # those that a continuous ability may change for it
        ("grade", np.uint8),
        ("stride_grade", np.uint8),  # what it pays towards a stride
        ("critical", np.uint8),
        ("trigger", np.uint8),
    ],
)

# One fighter's cards. The last two are of the side word.
_MASKS = record(
    "Masks",
    [
        ("of_grade", np.uint64, (MAX_GRADE + 2,)),
        ("up_to_grade", np.uint64, (MAX_GRADE + 1,)),
        ("stride_helpers", np.uint64),  # those whose `stride_grade` is above their grade
        ("starters", np.uint64),
        ("heals", np.uint64),
        ("stands", np.uint64),
        ("sentinels", np.uint64),
        ("plain", np.uint64),  # only a shield, as a guardian
        ("striders", np.uint64),
        ("g_units", np.uint64),
    ],
)


# Of a unit's abilities in the battle phase: those of its own attack or boost, and the rest.
_HAZARDS = record("Hazards", [("attacking", np.uint16), ("on_field", np.uint16)])


class Records:
    def __init__(self, fighters: int, first_limit: int, waiting: int) -> None:
        words = SEATS * (fighters + 1)
        # Abilities never interrupt each other. The deepest agenda, of 9, is an effect's damage check
        # between two of a battle's.
        machine = effects.Records(effects.Sizes(words, max(GameWhen) + 1, frames=1, tasks=10, waiting=waiting))
        self.constants = machine.constants | {
            "FIGHTERS": fighters,
            "TEAM_WORDS": fighters + 1,
            "FIRST_LIMIT": first_limit,
        }
        self.state = record(
            "State",
            [
                ("winners", np.uint8),
                ("active", np.uint8),
                ("phase", np.uint8),
                ("uses", np.uint8),  # this main phase
                ("moved", np.uint8),  # front circles whose column has moved since the last use
                ("battles", np.uint8),  # this turn
                ("filled", np.uint8),  # circles that the effect under way has called to
                ("checking", np.uint8),  # there is a card in a trigger zone
                ("delayed_count", np.uint8),
                ("arranging", np.uint8),  # only in the exact solver's main phase
                ("checked", np.uint16),
                ("turn", np.uint16),
                ("floor", np.uint16),  # the next pick of a set ranks no lower, so that a set has one order
                ("gained_events", np.uint32),  # those that the units' gained abilities wait for
                ("battle", _BATTLE),
                ("units", machine.card_set),  # the cards on circles that are not locked
                ("zones", machine.card_set, (ZONES,)),
                ("players", _PLAYER, (SEATS,)),
                ("machine", machine.machine),
                ("delayed", machine.machine["waiting"].base, (MAX_DELAYED,)),
            ],
        )
        self.tables = record(
            "Tables",
            [
                ("heard", np.uint32),  # the events that an ability of another card may wait for
                ("unusual", np.uint32),  # the rare events that some ability waits for, and KEEPS_TALLIES
                ("unusual_keywords", np.uint32),  # the rare ones that some card has or gives
                ("idle_zones", np.uint32),  # outside the circles, where some ACT works
                ("team_clans", np.int32, (SEATS,)),  # RF-16
                ("back_attackers", np.uint8),  # the back row, if some card may attack from there
                ("g_guardians", np.uint8),
                ("newcomer_starts", np.uint8),
                ("owned", machine.card_set),
                ("blanks", machine.card_set),
                ("g_guardian_cards", machine.card_set),
                ("hand_counters", machine.card_set),  # guardians whose ability counts the hand
                ("actors", machine.card_set),
                ("idlers", machine.card_set),  # can act, or watch other cards, from outside the circles
                # Without and with Generation Break: the cards whose continuous abilities change each stat.
                ("lasting", machine.card_set, (2, CHANGEABLE_STATS)),
                ("masks", _MASKS, (words,)),  # by the word of the fighter's main deck
                ("printed", _PRINTED, (words * WORD,)),
                ("first_gift", np.uint16, (effects.MAX_ABILITIES,)),  # of each ability's card
                # For the exact solver.
                ("hazards", _HAZARDS, (words * WORD, 2)),  # without and with Generation Break
                ("ability_hazards", np.uint16, (effects.MAX_ABILITIES,)),
                ("ambient_hazards", np.uint16, (SEATS, 2)),  # of cards outside the field; 1 for the turn player
                ("all_hazards", np.uint16, (SEATS,)),
                ("check_classes", np.uint16, (words * WORD,)),  # in place of names
                ("guard_classes", np.uint16, (words * WORD,)),
                ("gists", GIST, (effects.MAX_ABILITIES,)),
                ("ambient_manners", np.uint16, (SEATS, 2)),  # of cards outside the field, as bits
                ("guard_kinds", np.uint8, (words * WORD,)),
                # For its main phase, by the turn player.
                ("arranged", np.uint8, (SEATS,)),  # the moves may be kept to one order
                ("damage_classes", np.uint16, (words * WORD,)),  # equal where nothing tells two apart there
                ("eventful", machine.card_set),  # their call is not plain
                ("missed", machine.card_set),  # nor is a call over them
                ("call_needs", np.uint8, (words * WORD,)),
                ("needs", np.uint8, (effects.MAX_ABILITIES,)),
                ("effects", machine.effects),
            ],
        )
