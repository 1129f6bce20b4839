"""Buddyfight's move generator."""

import numba as nb

from fastcore.buddyfight.attacks import emit_attacks, emit_targets
from fastcore.buddyfight.layout import STATE, TABLES
from fastcore.buddyfight.listing import (
    ALL_AREAS,
    BATCH,
    HAND,
    IN_USE,
    ONE,
    card_in,
    emit_areas,
    emit_monsters,
    emit_pass,
    has_keyword,
    kind_among,
    one_of_each,
    openings,
    stat_of,
)
from fastcore.buddyfight.plays import emit_buddy_calls, emit_playable, emit_uses
from fastcore.buddyfight.terms import (
    AREAS,
    BY_EFFECT,
    MAX_COPIES,
    MAX_USES,
    MODE_ABILITY_SHIFT,
    MOVE_TO_SHIFT,
    QUESTION_SHIFT,
    SEATS,
    SLOTS,
    ZONES,
    GameAction,
    GameStep,
    Keyword,
    Pass,
    Stat,
    Zone,
)
from fastcore.effects.layout import Op, Step
from fastcore.effects.moves import emit_picks, emit_replies, top_frame
from fastcore.generating import Native, bit, count_bits, emit, emit_kinds, generator, helper, lowest_bit
from fastcore.layout import DETAIL_SHIFT


@helper
def emit_moves(s: Native, t: Native, out: Native, task: Native) -> int:
    """BF-34. The task's detail is the set of areas that have been moved to."""
    zones = s.players[task.seat].zones
    count = 0
    for old in range(AREAS):
        if zones[old] and not task.detail >> old & 1:
            card = card_in(s, task.seat, old)
            for new in range(AREAS if has_keyword(s, t, card, Keyword.MOVE.value) else 0):
                if not zones[new]:
                    count = emit(out, count, GameAction.MOVE.value, t.effects.kind[card], new << MOVE_TO_SHIFT | old)
    return int(emit_pass(out, count, Pass.MOVE.value))


@helper
def emit_charges(s: Native, t: Native, out: Native, seat: int) -> int:
    """BF-9."""
    cards = one_of_each(t.masks[seat], s.players[seat].zones[HAND])
    count, written = count_bits(cards), 0
    while True:
        for _ in range(BATCH + 1):
            written = emit(out, written, GameAction.CHARGE.value, kind_among(t.masks[seat], cards), 0)
            cards &= cards - ONE
        if not cards:
            return int(emit_pass(out, count, Pass.CHARGE.value))


@helper
def emit_counterattacks(s: Native, t: Native, out: Native) -> int:
    """BF-37."""
    victims = 0
    if s.battle.target < AREAS:
        power = stat_of(s, t, card_in(s, s.active ^ 1, s.battle.target), Stat.POWER.value)
        for area in range(AREAS):
            if (
                s.battle.attackers >> area & 1
                and stat_of(s, t, card_in(s, s.active, area), Stat.DEFENSE.value) <= power
            ):
                victims |= 1 << area
    return int(emit_monsters(s, t, out, s.active, victims, GameAction.COUNTERATTACK.value))


@helper
def emit_soulguards(s: Native, t: Native, out: Native, task: Native) -> int:
    """BF-38."""
    zones = s.players[task.seat].zones
    count = 0
    for slot in range(SLOTS):
        if zones[slot] & bit(task.card):
            souls = zones[Zone.SOUL_LEFT.value + slot]
            count = emit_kinds(out, count, t.effects, task.seat, souls, GameAction.SOULGUARD.value, slot)
    return int(emit_pass(out, count, Pass.SOULGUARD.value))


@helper
def emit_choices(s: Native, t: Native, out: Native, count: int, owner: int, opposing: bool) -> int:
    """The PICK moves for one seat's cards."""
    choices, zones = s.machine.choices.words[owner], 0
    for zone in range(ZONES if choices else 0):
        zones |= nb.int64(s.players[owner].zones[zone] & choices != 0) << zone
    while zones:
        zone = lowest_bit(zones)
        zones &= zones - 1
        count = emit_picks(out, count, s.machine, t.effects, owner, s.players[owner].zones[zone], zone, opposing)
    return count


@helper
def mark_modes(s: Native, t: Native, out: Native, count: int) -> None:
    """Add to each MODE move which question it answers, so that its name can say what it does."""
    frame = top_frame(s.machine)
    question = 0
    for at in range(t.effects.abilities[frame.cause.ability].start, frame.at):
        question += t.effects.code[at].op == Op.MODE
    number = nb.int64(frame.cause.ability) - nb.int64(t.effects.first_ability[frame.cause.source])
    for index in range(count):
        out[index] += (number << MODE_ABILITY_SHIFT | question << QUESTION_SHIFT) << DETAIL_SHIFT


@helper
def emit_rare(s: Native, t: Native, out: Native, task: Native) -> int:
    seat = nb.int64(task.seat)
    me = s.players[seat]
    count = 0
    if task.step == GameStep.CALL:  # BF-20
        areas = openings(s, t, task.card, task.detail | BY_EFFECT)
        count = emit_areas(out, count, GameAction.CALL.value, t.effects.kind[task.card], areas)
        if me.zones[HAND] & t.masks[seat].buddy_callers & bit(task.card) and not me.buddy_called:
            count = emit_buddy_calls(s, t, out, count, task.card, task.detail | BY_EFFECT)
    elif task.step == GameStep.ANOTHER_COPY:
        copies = t.effects.copies[task.card]
        if s.uses < MAX_USES and count_bits(me.zones[IN_USE] & copies) < MAX_COPIES:
            count = emit_playable(s, t, out, count, seat, me.zones[HAND] & t.masks[seat].spells & copies)
        count = emit_pass(out, count, Pass.COPIES.value)
    elif task.step == GameStep.SIZE:  # BF-17
        count = emit_monsters(s, t, out, seat, ALL_AREAS & ~(1 << me.newest), GameAction.DROP.value)
    elif task.step == GameStep.SOULGUARD:
        count = emit_soulguards(s, t, out, task)
    elif task.step == GameStep.REMAIN:
        count = emit(out, count, GameAction.REMAIN.value, t.effects.kind[task.card], 0)
        count = emit_pass(out, count, Pass.REMAIN.value)
    elif task.step == GameStep.MOVE:
        count = emit_moves(s, t, out, task)
    elif task.step == GameStep.COUNTERATTACK:
        count = emit_counterattacks(s, t, out)
    else:
        for owner in range(SEATS if task.step == Step.PICK else 0):
            count = emit_choices(s, t, out, count, owner, owner != seat)
        count = emit_replies(out, count, s.machine, t.effects, task)
        if task.step == Step.MODE:
            mark_modes(s, t, out, count)
    return count if count else int(emit_pass(out, count, Pass.WINDOW.value))


@generator(STATE, TABLES)
def generate(s: Native, t: Native, out: Native) -> int:
    """The legal moves of the decision on top of the agenda."""
    task = s.machine.agenda[nb.uint64(s.machine.depth) - ONE]
    if task.step == GameStep.WINDOW or task.step == GameStep.ANSWER:
        return int(emit_uses(s, t, out, task))
    if task.step == GameStep.DECLARE:
        return int(emit_attacks(s, t, out))
    if task.step == GameStep.TARGET:
        return int(emit_targets(s, t, out))
    if task.step == GameStep.CHARGE:
        return int(emit_charges(s, t, out, nb.int64(task.seat)))
    return int(emit_rare(s, t, out, task))
