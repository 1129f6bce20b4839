"""World of Fantasy's move generator."""

import numba as nb

from fastcore.effects.layout import PICK_OPPOSING, Action, Op, Step
from fastcore.effects.moves import emit_picks, top_frame
from fastcore.fantasy.layout import (
    C_CARDS,
    FIRST_BACK,
    FIRST_I,
    MAX_CASHED,
    MAX_LANDS,
    MAX_SPELLS,
    SEATS,
    STATE,
    TABLES,
    GameAction,
    GameStep,
    Keyword,
    Pass,
    Stage,
    Zone,
)
from fastcore.generating import Native, bit, core_query, count_bits, emit, emit_kinds, generator, helper, lowest_bit

can_use = core_query("fantasy_can_use", STATE, TABLES)
keywords_of = core_query("fantasy_keywords", STATE, TABLES)

UNITS, ITEMS, DEADSTASH, HAND, STASH, LANDS, JOINED, FACE_DOWN = (int(zone) for zone in Zone if zone <= Zone.FACE_DOWN)


@helper
def without_lowest(cards: Native) -> Native:
    return cards & (cards - nb.uint64(1))


@helper
def label_of(s: Native, t: Native, seat: int, unit: int) -> int:
    alike = s.players[seat].zones[UNITS] & t.effects.copies[seat * 64 + unit]
    return int(t.effects.kind[seat * 64 + unit] + count_bits(alike & (bit(unit) - nb.uint64(1))))


@helper
def face_of(me: Native, unit: int) -> int:
    return int(nb.int64(me.faces[unit - FIRST_BACK]) if unit >= FIRST_BACK else unit)


@helper
def wizards_of(me: Native, masks: Native) -> Native:
    return (me.zones[UNITS] | me.zones[JOINED]) & masks.wizards & ~nb.uint64(me.bonded)


@helper
def only_if(condition: Native, cards: Native) -> Native:
    return cards if condition else nb.uint64(0)


@helper
def emit_pass(out: Native, count: int, what: int) -> int:
    return int(emit(out, count, Action.PASS.value, 0, what))


@helper
def emit_opponents(s: Native, out: Native, seat: int, action: int) -> int:
    count = 0
    for other in range(SEATS):
        emit(out, count, action, 0, other)
        count += (s.living & ~(1 << seat)) >> other & 1
    return count


@helper
def emit_draws(s: Native, out: Native) -> int:
    """WF-9 to WF-11."""
    me = s.players[s.active]
    due = nb.int64(me.due)
    has_due = me.zones[STASH] >> nb.uint64(due * FIRST_I) & nb.uint64(C_CARDS)
    has_other = me.zones[STASH] >> nb.uint64((due ^ 1) * FIRST_I) & nb.uint64(C_CARDS)
    if not me.zones[STASH]:
        return int(emit_pass(out, 0, Pass.DRAW.value))
    count = emit(out, 0, GameAction.DRAW.value, 0, due if has_due else due ^ 1)
    emit(out, count, GameAction.CHEAT.value, 0, due ^ 1)
    return int(count + ((has_due != 0) & (has_other != 0) & (me.caught == 0)))


@helper
def emit_uses(s: Native, t: Native, out: Native, count: int, seat: int, cards: Native, action: int) -> int:
    """WF-38: those of `cards`, all spells or all forces, whose target exists."""
    if not cards:
        return count
    masks = t.masks[seat]
    opposing = s.players[s.defender].zones[UNITS]
    if action == GameAction.FORCE.value:
        opposing = nb.uint64(0)
        for step in range(1, SEATS):
            opposing |= s.players[(seat + step) % SEATS].zones[UNITS]
    cards &= (
        ~(masks.on_own_unit | masks.on_opposing_unit | masks.counters)
        | only_if(s.players[seat].zones[UNITS], masks.on_own_unit)
        | only_if(opposing, masks.on_opposing_unit)
        | only_if(s.stage == Stage.SPELL_WINDOW, masks.counters)
    )
    while cards:
        card = seat * 64 + lowest_bit(cards)
        cards &= ~t.effects.copies[card]
        if not masks.conditional & bit(card) or can_use(s, t, seat, card):
            count = emit(out, count, action, t.effects.kind[card], 0)
    return count


@helper
def emit_joins(s: Native, t: Native, out: Native, count: int, seat: int) -> int:
    """WF-22."""
    me = s.players[seat]
    single = me.zones[UNITS] & ~nb.uint64(me.paired)
    faces = single | me.zones[FACE_DOWN]
    leads = only_if(faces & t.masks[seat].joiners, single)
    while leads:
        lead = lowest_bit(leads)
        leads = without_lowest(leads)
        partners = nb.uint64(t.printed[seat * 64 + face_of(me, lead)].partners)
        others = only_if(partners & faces, single)
        while others:
            other = lowest_bit(others)
            others = without_lowest(others)
            if partners & bit(face_of(me, other)):
                count = emit(out, count, GameAction.JOIN.value, label_of(s, t, seat, lead), label_of(s, t, seat, other))
    return count


@helper
def emit_summons(s: Native, t: Native, out: Native) -> int:
    """WF-14 to WF-22, and WF-37."""
    seat = nb.int64(s.active)
    me, masks = s.players[seat], t.masks[seat]
    hand = me.zones[HAND] & masks.affordable[me.gems]
    lands = count_bits(me.zones[LANDS])
    units = only_if(count_bits(me.zones[UNITS]) < me.capacity, masks.creatures | masks.structures)
    units &= ~only_if(count_bits(wizards_of(me, masks)) >= lands, masks.wizards)
    cards = hand & (
        units
        | only_if(s.cashed < MAX_CASHED, masks.gem_cards)
        | only_if(lands < MAX_LANDS, masks.lands)
        | only_if(not s.items_closed, masks.items)
    )
    count = 0
    while cards:
        card = seat * 64 + lowest_bit(cards)
        cards &= ~t.effects.copies[card]
        action = GameAction.CASH.value if masks.gem_cards & bit(card) else GameAction.PLAY.value
        count = emit(out, count, GameAction.SUMMON.value if units & bit(card) else action, t.effects.kind[card], 0)
        # Written always and kept by the count, which spares a branch that is hard to predict.
        emit(out, count, GameAction.HIDE.value, t.effects.kind[card], t.printed[card].cost)
        count += masks.hiders & bit(card) != 0
    count = emit_uses(s, t, out, count, seat, hand & masks.forces, GameAction.FORCE.value)
    return int(emit_pass(out, emit_joins(s, t, out, count, seat), Pass.SUMMON.value))


@helper
def emit_casts(s: Native, t: Native, out: Native) -> int:
    """WF-24, WF-25 and WF-37: the forces of a window, or the spells and forces before an attack."""
    seat = nb.int64(s.seat)
    me, masks = s.players[seat], t.masks[seat]
    hand = me.zones[HAND] & masks.affordable[me.gems]
    count = emit_uses(s, t, out, 0, seat, hand & masks.forces, GameAction.FORCE.value)
    if s.stage != Stage.CAST:
        return int(emit_pass(out, count, Pass.WINDOW.value))
    wizards, castable = only_if(s.spells_cast < MAX_SPELLS, wizards_of(me, masks)), nb.uint64(0)
    while wizards:
        castable |= t.printed[seat * 64 + lowest_bit(wizards)].castable
        wizards = without_lowest(wizards)
    count = emit_uses(s, t, out, count, seat, hand & castable, GameAction.CAST.value)
    return int(emit_pass(out, count, Pass.CAST.value))


@helper
def emit_blocks(s: Native, t: Native, out: Native) -> int:
    """WF-26, WF-27, WF-34 and WF-35."""
    seat = nb.int64(s.defender)
    me = s.players[seat]
    attacker = label_of(s, t, s.active, s.cursor)
    flies = keywords_of(s, t, s.active, s.cursor) & Keyword.FLYING.value
    blockers = me.zones[UNITS] & ~me.tapped & ~nb.uint64(s.combat.blockers)
    count = 0
    while blockers:
        unit = lowest_bit(blockers)
        blockers = without_lowest(blockers)
        if not flies or keywords_of(s, t, seat, face_of(me, unit)) & (Keyword.FLYING.value | Keyword.REACH.value):
            count = emit(out, count, GameAction.BLOCK.value, label_of(s, t, seat, unit), attacker)
    return int(emit(out, count, GameAction.LET_THROUGH.value, attacker, 0))


@helper
def emit_discards(s: Native, t: Native, out: Native, seat: int) -> int:
    """WF-12."""
    return int(emit_kinds(out, 0, t.effects, seat, s.players[seat].zones[HAND], GameAction.DISCARD.value, 0))


@helper
def emit_targets(s: Native, t: Native, out: Native, seat: int) -> int:
    count = 0
    for owner in range(SEATS if t.effects.code[top_frame(s.machine).at].op == Op.PICK else 0):
        zones = s.players[owner].zones
        units = zones[UNITS] & s.machine.choices.words[owner]
        while units:
            label = label_of(s, t, owner, lowest_bit(units))
            units = without_lowest(units)
            count = emit(out, count, Action.PICK.value, label, UNITS | (PICK_OPPOSING if owner != seat else 0))
        for zone in (ITEMS, DEADSTASH):
            count = emit_picks(out, count, s.machine, t.effects, owner, zones[zone], zone, owner != seat)
    return count


@helper
def emit_for_effect(s: Native, t: Native, out: Native) -> int:
    task = s.machine.agenda[s.machine.depth - 1]
    seat = nb.int64(task.seat)
    if task.step == Step.PICK:
        count = emit_targets(s, t, out, seat)
    elif task.step == GameStep.AIM:
        count = emit_opponents(s, out, seat, GameAction.AIM.value)
    else:
        count = emit_discards(s, t, out, seat)
    return int(count if count else emit_pass(out, 0, Pass.WINDOW.value))


@generator(STATE, TABLES)
def generate(s: Native, t: Native, out: Native) -> int:
    """The legal moves of the decision on top of the agenda, or else of the turn's stage."""
    if s.machine.depth:
        return int(emit_for_effect(s, t, out))
    if s.stage == Stage.SUMMON:
        return int(emit_summons(s, t, out))
    if s.stage == Stage.DECLARE:  # WF-23
        label = label_of(s, t, s.active, s.cursor)
        return int(emit(out, emit(out, 0, GameAction.ATTACK.value, label, 0), GameAction.HOLD_BACK.value, label, 0))
    if s.stage == Stage.DRAW:
        return int(emit_draws(s, out))
    if s.stage == Stage.BLOCK:
        return int(emit_blocks(s, t, out))
    if s.stage == Stage.DEFENDER:
        return int(emit_opponents(s, out, s.active, GameAction.DEFENDER.value))
    if s.stage == Stage.DISCARD:
        return int(emit_discards(s, t, out, nb.int64(s.active)))
    return int(emit_casts(s, t, out))
