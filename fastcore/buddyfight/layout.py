"""Buddyfight's state and tables. Seat n owns word n of every card set."""

import numpy as np

from fastcore import layout as shared
from fastcore.buddyfight import terms
from fastcore.buddyfight.terms import (
    AREAS,
    CHANGEABLE_STATS,
    MAX_LIFE,
    SEATS,
    SITUATIONS,
    SLOTS,
    ZONES,
    GameWhen,
    Memory,
    Until,
    Window,
)
from fastcore.effects import layout as effects
from fastcore.layout import PILE, WORD, record

_machine = effects.Records(
    effects.Sizes(
        words=SEATS,
        events=max(GameWhen) + 1,
        frames=4,  # a use, its answer, a call that the answer makes, and an ability that interrupts
        tasks=24,  # the deepest is 19: four copies answered by four, in an attack made by an effect
        waiting=24,  # two for each card that a field can hold
    )
)
INCLUDES = (shared, effects, terms)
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
