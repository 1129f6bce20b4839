"""Buddyfight's move generator."""

import numba as nb

from fastcore.buddyfight.layout import (
    ACT_NUMBER_SHIFT,
    AREAS,
    AS_BUDDY,
    MAX_COPIES,
    MAX_SET_SPELLS,
    MAX_USES,
    MOVE_TO_SHIFT,
    PAYING,
    SEATS,
    SLOTS,
    STATE,
    TABLES,
    ZONES,
    GameAction,
    GameStep,
    Keyword,
    Pass,
    Stat,
    Target,
    Trait,
    Window,
    Zone,
)
from fastcore.effects.layout import Action, Step, When
from fastcore.effects.moves import emit_picks, emit_replies
from fastcore.generating import Native, bit, core_query, count_bits, emit, emit_kinds, generator, helper, lowest_bit

# The areas that a card can be played to now, or 0 if it cannot be played.
openings = core_query("buddyfight_openings", STATE, TABLES)
can_act = core_query("buddyfight_can_act", STATE, TABLES)
stat_of = core_query("buddyfight_stat", STATE, TABLES)

ALL_AREAS = (1 << AREAS) - 1
LEFT, CENTER, RIGHT, ITEM, SET = (int(zone) for zone in Zone if zone <= Zone.SET)
HAND, GAUGE, SEALED, IN_USE = int(Zone.HAND), int(Zone.GAUGE), int(Zone.SEALED), int(Zone.IN_USE)


@helper
def card_in(s: Native, seat: int, slot: int) -> int:
    """As in field.pxi, an empty slot gives the seat's last card."""
    return int(seat * 64 + lowest_bit(s.players[seat].zones[slot] | bit(63)))


@helper
def has_keyword(s: Native, t: Native, card: int, keyword: int) -> bool:
    return bool(t.keywords_in_match & keyword) and bool(stat_of(s, t, card, Stat.KEYWORDS.value) & keyword)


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
def emit_buddy_calls(s: Native, t: Native, out: Native, count: int, card: int, paying: int) -> int:
    """BF-15."""
    areas = openings(s, t, card, paying | AS_BUDDY)
    return int(emit_areas(out, count, GameAction.BUDDY_CALL.value, t.effects.kind[card], areas))


@helper
def emit_playable(s: Native, t: Native, out: Native, count: int, seat: int, cards: Native) -> int:
    """The calls, equips and casts among `cards`, which are in hand and may be played at this time."""
    me, masks = s.players[seat], t.masks[seat]
    cards &= masks.affordable[count_bits(me.zones[GAUGE] | me.zones[SEALED]) + me.blind]
    if cards & masks.set_spells and count_bits(me.zones[SET]) >= MAX_SET_SPELLS:
        cards &= ~masks.set_spells
    while cards:
        card = seat * 64 + lowest_bit(cards)
        cards &= ~t.effects.copies[card]
        areas = openings(s, t, card, PAYING) if masks.conditional & bit(card) else ALL_AREAS
        if masks.monsters & bit(card):
            count = emit_areas(out, count, GameAction.CALL.value, t.effects.kind[card], areas)
        elif areas:
            action = GameAction.EQUIP.value if masks.items & bit(card) else GameAction.CAST.value
            count = emit(out, count, action, t.effects.kind[card], 0)
    return count


@helper
def emit_acts(s: Native, t: Native, out: Native, count: int, seat: int, actors: Native, traits: int) -> int:
    """The Acts of `actors` that have all of `traits`. Copies of a Set spell give one move."""
    for zone in range(SET + 1):
        cards = s.players[seat].zones[zone] & actors
        while cards:
            kind = t.effects.kind[seat * 64 + lowest_bit(cards)]
            copies = cards & t.effects.copies[kind]
            cards &= ~copies
            for number in range(t.effects.ability_count[kind]):
                ability = t.effects.abilities[t.effects.first_ability[kind] + number]
                rest = copies if ability.when == When.ACT and ability.traits & traits == traits else nb.uint64(0)
                while rest and not can_act(s, t, seat * 64 + lowest_bit(rest), number):
                    rest &= rest - nb.uint64(1)
                if rest:
                    count = emit(out, count, GameAction.ACT.value, kind, number << ACT_NUMBER_SHIFT | zone)
    return count


@helper
def emit_uses(s: Native, t: Native, out: Native, task: Native) -> int:
    """BF-22 to BF-24 and BF-31: what a window, or the chance to answer, offers."""
    seat = nb.int64(task.seat)
    me, masks = s.players[seat], t.masks[seat]
    window = task.detail if task.step == GameStep.WINDOW else Window.BATTLE.value
    own_phase = seat == s.active and window <= Window.FINAL.value
    playable, actors, traits, passing = masks.counters, masks.counter_actors, Trait.COUNTER.value, Pass.WINDOW.value
    if own_phase and window == Window.MAIN:
        playable, actors, traits, passing = (
            masks.monsters | masks.items | masks.spells,
            masks.actors,
            0,
            Pass.MAIN.value,
        )
    elif own_phase:
        playable, passing = playable | masks.impacts, Pass.FINAL.value
    elif window == Window.AFTER_HIT:
        playable, traits = masks.after_hit, traits | Trait.AFTER_HIT.value
    count = 0
    if s.uses < MAX_USES and not s.battle.countered >> seat & 1:
        count = emit_playable(s, t, out, count, seat, me.zones[HAND] & playable)
        callers = me.zones[HAND] & playable & masks.buddy_callers
        while callers and not me.buddy_called:
            card = seat * 64 + lowest_bit(callers)
            callers &= ~t.effects.copies[card]
            count = emit_buddy_calls(s, t, out, count, card, PAYING)
        if me.field & actors:
            count = emit_acts(s, t, out, count, seat, actors, traits)
    return int(emit_pass(out, count, passing))


@helper
def emit_moves(s: Native, t: Native, out: Native, task: Native) -> int:
    """BF-34. The task's detail is the set of areas that have been moved to."""
    zones = s.players[task.seat].zones
    count = 0
    for old in range(AREAS):
        if zones[old] and not task.detail >> old & 1:
            card = card_in(s, task.seat, old)
            for new in range(AREAS):
                if not zones[new] and has_keyword(s, t, card, Keyword.MOVE.value):
                    count = emit(out, count, GameAction.MOVE.value, t.effects.kind[card], new << MOVE_TO_SHIFT | old)
    return int(emit_pass(out, count, Pass.MOVE.value))


@helper
def emit_attacks(s: Native, t: Native, out: Native) -> int:
    """BF-26 to BF-28: every set of cards that can attack together."""
    me = s.players[s.active]
    ready = 0
    for slot in range(SLOTS):
        ready |= nb.int64(me.zones[slot] & ~me.rested != 0) << slot
    if me.zones[CENTER]:
        ready &= ALL_AREAS
    if s.opening_attack_made or s.uses >= MAX_USES:
        ready = 0
    count = 0
    attackers = -ready & ready
    while attackers:
        if not attackers & (attackers - 1):
            kind = t.effects.kind[card_in(s, s.active, lowest_bit(attackers))]
            count = emit(out, count, GameAction.ATTACK.value, kind, attackers)
        elif s.turn > 1 or t.first_turn_link:
            count = emit(out, count, GameAction.ATTACK.value, 0, attackers)
        attackers = (attackers - ready) & ready  # the next subset
    return int(emit_pass(out, count, Pass.ATTACK.value))


@helper
def emit_monsters(s: Native, t: Native, out: Native, seat: int, areas: int, action: int) -> int:
    count = 0
    for area in range(AREAS):
        if areas >> area & 1 and s.players[seat].zones[area]:
            count = emit(out, count, action, t.effects.kind[card_in(s, seat, area)], area)
    return count


@helper
def emit_targets(s: Native, t: Native, out: Native) -> int:
    """BF-26."""
    defender = s.active ^ 1
    count = emit_monsters(s, t, out, defender, ALL_AREAS, GameAction.TARGET.value)
    if s.players[defender].zones[CENTER]:
        for slot in range(SLOTS):
            if s.battle.attackers >> slot & 1 and not has_keyword(
                s, t, card_in(s, s.active, slot), Keyword.SHADOW_DIVE.value
            ):
                return int(count)
    return int(emit(out, count, GameAction.TARGET.value, 0, Target.FIGHTER.value))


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
def emit_rare(s: Native, t: Native, out: Native, task: Native) -> int:
    seat = nb.int64(task.seat)
    me = s.players[seat]
    count = 0
    if task.step == GameStep.CALL:  # BF-20
        areas = openings(s, t, task.card, task.detail)
        count = emit_areas(out, count, GameAction.CALL.value, t.effects.kind[task.card], areas)
        if me.zones[HAND] & t.masks[seat].buddy_callers & bit(task.card) and not me.buddy_called:
            count = emit_buddy_calls(s, t, out, count, task.card, task.detail)
    elif task.step == GameStep.ANOTHER_COPY:
        copies = t.effects.copies[task.card]
        if s.uses < MAX_USES and count_bits(me.zones[IN_USE] & copies) < MAX_COPIES:
            count = emit_playable(s, t, out, count, seat, me.zones[HAND] & t.masks[seat].spells & copies)
        count = emit_pass(out, count, Pass.COPIES.value)
    elif task.step == GameStep.SIZE:  # BF-17
        count = emit_monsters(s, t, out, seat, ALL_AREAS & ~(1 << me.newest), GameAction.DROP.value)
    elif task.step == GameStep.SOULGUARD:
        count = emit_soulguards(s, t, out, task)
    elif task.step == GameStep.MOVE:
        count = emit_moves(s, t, out, task)
    elif task.step == GameStep.COUNTERATTACK:
        count = emit_counterattacks(s, t, out)
    else:
        for owner in range(SEATS if task.step == Step.PICK else 0):
            for zone in range(ZONES):
                cards = s.players[owner].zones[zone]
                count = emit_picks(out, count, s.machine, t.effects, owner, cards, zone, owner != seat)
        count = emit_replies(out, count, s.machine, t.effects, task)
    return count if count else int(emit_pass(out, count, Pass.WINDOW.value))


@generator(STATE, TABLES)
def generate(s: Native, t: Native, out: Native) -> int:
    """The legal moves of the decision on top of the agenda."""
    task = s.machine.agenda[s.machine.depth - 1]
    if task.step == GameStep.WINDOW or task.step == GameStep.ANSWER:
        return int(emit_uses(s, t, out, task))
    if task.step == GameStep.DECLARE:
        return int(emit_attacks(s, t, out))
    if task.step == GameStep.TARGET:
        return int(emit_targets(s, t, out))
    if task.step == GameStep.CHARGE:  # BF-9
        count = emit_kinds(out, 0, t.effects, task.seat, s.players[task.seat].zones[HAND], GameAction.CHARGE.value, 0)
        return int(emit_pass(out, count, Pass.CHARGE.value))
    return int(emit_rare(s, t, out, task))
