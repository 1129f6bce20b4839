"""What the parts of Buddyfight's move generator share."""

from collections.abc import Callable

import numba as nb
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from fastcore.buddyfight.layout import STATE, TABLES
from fastcore.buddyfight.terms import AREAS, Situation, Stat, Zone
from fastcore.effects.layout import Action
from fastcore.generating import Native, bit, core_query, count_bits, emit, helper, lowest_bit

# The areas that a card can be played to now, or 0 if it cannot be played.
openings = core_query("buddyfight_openings", STATE, TABLES)
can_act = core_query("buddyfight_can_act", STATE, TABLES)
stat_of = core_query("buddyfight_stat", STATE, TABLES)

BATCH = 3  # cards written between two tests for the end of a hand, as that branch is hard to predict
ONE = np.uint64(1)
ALL_AREAS = (1 << AREAS) - 1
LEFT, CENTER, RIGHT, ITEM, SET = (int(zone) for zone in Zone if zone <= Zone.SET)
HAND, GAUGE, SEALED, IN_USE = int(Zone.HAND), int(Zone.GAUGE), int(Zone.SEALED), int(Zone.IN_USE)


def _type_copy_offer(_context: Native, out: Native, count: Native, offer: Native) -> tuple[Native, Native]:
    def lower(_target: Native, builder: Native, _signature: Native, arguments: Native) -> None:
        moves, place, source = arguments
        whole = ir.VectorType(ir.IntType(32), AREAS + 1)
        words = builder.load(builder.bitcast(source, whole.as_pointer()), typ=whole, align=4)
        builder.store(words, builder.bitcast(builder.gep(moves, [place]), whole.as_pointer()), align=4)

    return nb.void(out, nb.int64, offer), lower


# Writes an Offer at `out[count]` in one store. What lies past its ways is written over by the next move.
copy_offer: Callable[[Native, int, Native], None] = intrinsic(_type_copy_offer)


@helper
def card_among(seat: int, cards: Native) -> Native:
    """The first of a seat's cards. As in field.pxi, none at all gives the seat's last card."""
    return nb.uint64(seat * 64 + lowest_bit(cards | bit(63)))


@helper
def kind_among(masks: Native, cards: Native) -> Native:
    """The kind of the first of a seat's cards, or 0."""
    return masks.kinds[lowest_bit(cards)]


@helper
def card_in(s: Native, seat: int, slot: int) -> Native:
    return card_among(seat, s.players[seat].zones[slot])


@helper
def has_keyword(s: Native, t: Native, card: int, keyword: int) -> bool:
    return bool(t.keywords_in_match & keyword) and bool(stat_of(s, t, card, Stat.KEYWORDS.value) & keyword)


@helper
def gauge_size(player: Native) -> int:
    return int(count_bits(player.zones[GAUGE] | player.zones[SEALED]) + player.blind)


@helper
def sifted(s: Native, t: Native, seat: int) -> Native:
    """The cards that no sieve rules out, as in uses.pxi."""
    me, rival, masks = s.players[seat], s.players[seat ^ 1], t.masks[seat]
    situation = (
        s.battle.stage
        | (seat == s.active) * Situation.MY_TURN.value
        | (me.zones[CENTER] == 0) * Situation.MY_CENTER_EMPTY.value
        | (rival.zones[CENTER] == 0) * Situation.OPPONENT_CENTER_EMPTY.value
    )
    by_lives = masks.by_life[me.life] & masks.by_opposing_life[rival.life]
    return masks.by_situation[nb.uint64(situation)] & masks.by_gauge[nb.uint64(gauge_size(me))] & by_lives


@helper
def emit_pass(out: Native, count: int, what: int) -> int:
    return int(emit(out, count, Action.PASS.value, 0, what))


@helper
def emit_areas(out: Native, count: int, action: int, kind: int, areas: int) -> int:
    for area in range(AREAS):
        # Written always and kept by the count, which spares a branch that is hard to predict.
        emit(out, count, action, kind, area)
        count += areas >> area & 1
    return count


@helper
def one_of_each(masks: Native, cards: Native) -> Native:
    """The last copy of each kind among `cards`. Copies lie side by side, so any of them carries into it."""
    others = ~masks.last_copies
    return ((cards & others) + others | cards) & masks.last_copies


@helper
def emit_monsters(s: Native, t: Native, out: Native, seat: int, areas: int, action: int) -> int:
    count = 0
    for area in range(AREAS):
        emit(out, count, action, kind_among(t.masks[seat], s.players[seat].zones[area]), area)
        count += areas >> area & (s.players[seat].zones[area] != 0)
    return count
