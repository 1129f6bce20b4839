"""The move generator of Vanguard and Relay Fight, and the moves of the common decisions."""

from typing import Any

import numba as nb
import numpy as np

from fastcore.effects.layout import ABILITIES_PER_CARD, When
from fastcore.generating import Native, core_query, count_bits, emit, emit_kinds, generator, helper, lowest_bit
from fastcore.vanguard.choosing import emit_rare
from fastcore.vanguard.emitting import (
    G_DECK,
    G_FACE_UP,
    HAND,
    emit_hand,
    emit_pass,
    emit_units,
    from_floor,
    side_word,
    team_words,
    units_of,
    vanguard_grade,
    word_of,
)
from fastcore.vanguard.terms import (
    ABILITY_SHIFT,
    COLUMN,
    FRONT_ROW,
    GAINED_NUMBER,
    MAX_BATTLES,
    MAX_FACE_UP_G_GUARDIANS,
    MAX_GAINED,
    MAX_GRADE,
    MAX_USES,
    REAR_GUARDS,
    STRIDE_GRADE,
    SWAPS,
    ZONES,
    Ban,
    Circle,
    GameAction,
    GameStep,
    Query,
)

LEFT, RIGHT, BEHIND = int(Circle.FRONT_LEFT), int(Circle.FRONT_RIGHT), int(Circle.BACK_CENTER)


@helper
def emit_acts_of(s: Native, t: Native, ask: Native, out: Native, count: int, card: int, zone: int, acts: int) -> int:
    while acts:
        number = lowest_bit(acts)
        acts &= acts - 1
        if ask(s, t, Query.CAN_ACT.value, card * ABILITIES_PER_CARD + number):
            count = emit(out, count, GameAction.ACT.value, t.effects.kind[card], number << ABILITY_SHIFT | zone)
    return count


@helper
def emit_idle_acts(s: Native, t: Native, ask: Native, out: Native, count: int, seat: int) -> int:
    """The ACTs of cards outside the circles. Copies in one zone give one move."""
    zones = nb.int64(t.idle_zones)
    while zones:
        zone = lowest_bit(zones)
        zones &= zones - 1
        for word in range(seat * team_words(s), (seat + 1) * team_words(s)):
            cards = s.zones[zone].words[word] & t.actors.words[word] & t.idlers.words[word]
            while cards:
                first = word * 64 + lowest_bit(cards)
                copies = cards & t.effects.copies[first]
                cards ^= copies
                for number in range(ABILITIES_PER_CARD):
                    rest, before = copies if t.printed[first].acts[1] >> number & 1 else nb.uint64(0), count
                    while rest and count == before:
                        count = emit_acts_of(s, t, ask, out, count, word * 64 + lowest_bit(rest), zone, 1 << number)
                        rest &= rest - nb.uint64(1)
    return count


@helper
def emit_gained_acts(s: Native, t: Native, ask: Native, out: Native, count: int, seat: int) -> int:
    circles = units_of(s, seat)
    while circles:
        circle = lowest_bit(circles)
        circles &= circles - 1
        kind = t.effects.kind[s.players[seat].units[circle].card]
        for slot in range(MAX_GAINED):
            if ask(s, t, Query.CAN_USE_GAINED.value, circle * MAX_GAINED + slot):
                detail = GAINED_NUMBER + slot << ABILITY_SHIFT | ZONES + circle
                count = emit(out, count, GameAction.ACT.value, kind, detail)
    return count


@helper
def emit_acts(s: Native, t: Native, ask: Native, out: Native, count: int, seat: int) -> int:
    me = s.players[seat]
    actors = nb.uint64(0)
    for word in range(seat * team_words(s), (seat + 1) * team_words(s)):
        actors |= s.units.words[word] & t.actors.words[word]
    if actors:
        generation = nb.int64(s.zones[G_FACE_UP].words[side_word(s, seat)] | me.heart_count != 0)
        circles = units_of(s, seat) & ~nb.int64(me.deleted)
        while circles:
            circle = lowest_bit(circles)
            circles &= circles - 1
            card = nb.int64(me.units[circle].card)
            acts = nb.int64(t.printed[card].acts[generation])
            count = emit_acts_of(s, t, ask, out, count, card, ZONES + circle, acts)
    if s.gained_events >> When.ACT.value & 1:
        count = emit_gained_acts(s, t, ask, out, count, seat)
    return int(emit_idle_acts(s, t, ask, out, count, seat)) if t.idle_zones else count


@helper
def emit_main(s: Native, t: Native, ask: Native, out: Native, seat: int) -> int:
    """VG-13, VG-32, VG-38."""
    me = s.players[seat]
    count = 0
    if s.uses < MAX_USES:
        if me.locked != REAR_GUARDS:
            callable_now = t.masks[word_of(s, seat)].up_to_grade[vanguard_grade(s, t, seat)]
            count = emit_hand(s, t, out, count, seat, callable_now, GameAction.CALL.value)
        count = emit_acts(s, t, ask, out, count, seat)
    for front in range(LEFT, RIGHT + 1):
        column = me.occupied & COLUMN << front
        circle = front if column >> front & 1 else front + BEHIND
        detail = front | SWAPS if column == COLUMN << front else circle
        # Written always and kept by the count, which spares a branch that is hard to predict.
        emit(out, count, GameAction.MOVE.value, 0 if detail & SWAPS else t.effects.kind[me.units[circle].card], detail)
        count += (column != 0) & ((me.locked | s.moved) & COLUMN << front == 0)
    return int(emit_pass(out, count, GameStep.MAIN.value))


@helper
def emit_circles(s: Native, t: Native, ask: Native, out: Native, task: Native) -> int:
    """Where a card can be called to (VG-13, VG-32)."""
    circles, count = REAR_GUARDS & ~nb.int64(s.players[task.seat].locked | s.filled), 0
    if s.machine.frame_count:
        circles = nb.int64(ask(s, t, Query.CALLING_CIRCLES.value, nb.int64(task.seat)))
    for circle in range(LEFT, Circle.MATE.value):
        emit(out, count, GameAction.PLACE.value, t.effects.kind[task.card], circle)
        count += circles >> circle & 1
    return count


@helper
def emit_attackers(s: Native, t: Native, ask: Native, out: Native, seat: int) -> int:
    """VG-15, VG-16, VG-30, VG-38."""
    circles = units_of(s, seat) & (FRONT_ROW | nb.int64(t.back_attackers)) & ~nb.int64(s.players[seat].rested)
    count = 0
    while circles and s.turn > 1 and s.battles < MAX_BATTLES:
        circle = lowest_bit(circles)
        circles &= circles - 1
        emit(out, count, GameAction.ATTACK.value, t.effects.kind[s.players[seat].units[circle].card], circle)
        count += ask(s, t, Query.CAN_ATTACK.value, circle)
    return int(emit_pass(out, count, GameStep.ATTACK.value))


@helper
def emit_g_guardians(s: Native, t: Native, out: Native, count: int, seat: int) -> int:
    """VG-22."""
    word, side = word_of(s, seat), side_word(s, seat)
    guardians = t.g_guardian_cards.words[side]
    if (
        s.zones[HAND].words[word] & t.masks[word].heals
        and min(vanguard_grade(s, t, 0), vanguard_grade(s, t, 1)) >= STRIDE_GRADE
        and count_bits(s.zones[G_FACE_UP].words[side] & guardians) <= MAX_FACE_UP_G_GUARDIANS
    ):
        cards = from_floor(s, side, s.zones[G_DECK].words[side] & guardians & t.masks[word].g_units)
        count = emit_kinds(out, count, t.effects, side, cards, GameAction.GUARD.value, 0)
    return count


@helper
def emit_guards(s: Native, t: Native, ask: Native, out: Native, seat: int) -> int:
    """VG-18, VG-19: intercepts from left to right, then hand cards, then G guardians."""
    word, count = word_of(s, seat), 0
    masks = t.masks[word]
    circles = units_of(s, seat) & FRONT_ROW & REAR_GUARDS & ~(1 << s.battle.target) & -1 << min(s.floor, RIGHT + 1)
    cards = masks.up_to_grade[vanguard_grade(s, t, seat)]
    banned = nb.int64(s.battle.banned) | (nb.int64(ask(s, t, Query.BANNED.value, 0)) if t.unusual_keywords else 0)
    if banned:
        circles = 0 if banned & Ban.INTERCEPTS.value else circles
        cards &= ~masks.sentinels if banned & Ban.SENTINELS.value else cards
        for grade in range(MAX_GRADE + 1):
            cards &= ~masks.of_grade[grade] if banned >> grade & 1 else cards
    while circles:
        circle = lowest_bit(circles)
        circles &= circles - 1
        emit(out, count, GameAction.INTERCEPT.value, t.effects.kind[s.players[seat].units[circle].card], circle)
        count += ask(s, t, Query.CAN_INTERCEPT.value, circle)
    count = emit_hand(s, t, out, count, seat, from_floor(s, word, cards), GameAction.GUARD.value)
    if t.g_guardians:
        count = emit_g_guardians(s, t, out, count, seat)
    return int(emit_pass(out, count, GameStep.GUARD.value))


@helper
def emit_moves(s: Native, t: Native, ask: Native, out: Native) -> int:
    task = s.machine.agenda[s.machine.depth - 1]
    seat = nb.int64(task.seat)
    if task.step == GameStep.MAIN:
        return int(emit_main(s, t, ask, out, seat))
    if task.step == GameStep.ATTACK:
        return int(emit_attackers(s, t, ask, out, nb.int64(s.active)))
    if task.step == GameStep.GUARD:
        return int(emit_guards(s, t, ask, out, seat))
    if task.step == GameStep.RIDE:  # VG-9
        grades, grade = t.masks[word_of(s, seat)].of_grade, vanguard_grade(s, t, seat)
        count = emit_hand(s, t, out, 0, seat, grades[grade] | grades[grade + 1], GameAction.RIDE.value)
        return int(emit_pass(out, count, task.step))
    if task.step == GameStep.BOOST:  # VG-17
        behind = units_of(s, s.active) & 1 << BEHIND + s.battle.attacker & REAR_GUARDS
        return int(emit_pass(out, emit_units(s, t, out, 0, s.active, behind, GameAction.BOOST.value), task.step))
    if task.step == GameStep.CALL:
        count = emit_circles(s, t, ask, out, task)
    elif task.step == GameStep.TARGET:  # VG-16
        targets = nb.int64(ask(s, t, Query.TARGETS.value, 0)) if t.unusual_keywords else FRONT_ROW
        count = emit_units(s, t, out, 0, s.active ^ 1, units_of(s, s.active ^ 1) & targets, GameAction.TARGET.value)
    elif task.step == GameStep.POWER:  # VG-25
        count = emit_units(s, t, out, 0, seat, units_of(s, seat), GameAction.POWER.value)
    elif task.step == GameStep.CRITICAL:  # VG-26
        count = emit_units(s, t, out, 0, seat, units_of(s, seat), GameAction.CRITICAL.value)
    elif task.step == GameStep.STAND:
        count = emit_units(s, t, out, 0, seat, units_of(s, seat) & REAR_GUARDS, GameAction.STAND.value)
    else:
        return int(emit_rare(s, t, ask, out, task))
    return int(count if count else emit_pass(out, count, task.step))


def generator_for(game: str, state: np.dtype[Any], tables: np.dtype[Any]) -> Any:
    """The generator for one width of card set."""
    ask = core_query(f"{game}_ask", state, tables)

    def generate(s: Native, t: Native, out: Native) -> int:
        """The legal moves of the decision on top of the agenda."""
        return int(emit_moves(s, t, ask, out))

    return generator(state, tables)(generate)
