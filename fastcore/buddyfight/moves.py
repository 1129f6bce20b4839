"""Buddyfight's move generator."""

import numba as nb
import numpy as np

from fastcore.buddyfight.layout import (
    ACT_NUMBER_SHIFT,
    AREAS,
    AS_BUDDY,
    MAX_COPIES,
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
    Situation,
    Stat,
    Target,
    Trait,
    Window,
    Zone,
)
from fastcore.effects.layout import Action, Step, When
from fastcore.effects.moves import emit_picks, emit_replies
from fastcore.generating import Native, bit, core_query, count_bits, emit, emit_kinds, generator, helper, lowest_bit
from fastcore.layout import DETAIL_SHIFT

# The areas that a card can be played to now, or 0 if it cannot be played.
openings = core_query("buddyfight_openings", STATE, TABLES)
can_act = core_query("buddyfight_can_act", STATE, TABLES)
stat_of = core_query("buddyfight_stat", STATE, TABLES)

BATCH = 3  # cards written between two tests for the end of a hand, as that branch is hard to predict
ONE = np.uint64(1)
ALL_AREAS = (1 << AREAS) - 1
LEFT, CENTER, RIGHT, ITEM, SET = (int(zone) for zone in Zone if zone <= Zone.SET)
HAND, GAUGE, SEALED, IN_USE = int(Zone.HAND), int(Zone.GAUGE), int(Zone.SEALED), int(Zone.IN_USE)


@helper
def card_among(seat: int, cards: Native) -> Native:
    """The first of a seat's cards. As in field.pxi, none at all gives the seat's last card."""
    return nb.uint64(seat * 64 + lowest_bit(cards | bit(63)))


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
def emit_buddy_calls(s: Native, t: Native, out: Native, count: int, card: int, paying: int) -> int:
    """BF-15."""
    areas = openings(s, t, card, paying | AS_BUDDY)
    return int(emit_areas(out, count, GameAction.BUDDY_CALL.value, t.effects.kind[card], areas))


@helper
def one_of_each(masks: Native, cards: Native) -> Native:
    """The last copy of each kind among `cards`. Copies lie side by side, so any of them carries into it."""
    others = ~masks.last_copies
    return ((cards & others) + others | cards) & masks.last_copies


@helper
def emit_playable(s: Native, t: Native, out: Native, count: int, seat: int, cards: Native) -> int:
    """The calls, equips and casts among `cards`, which are in hand and may be played at this time."""
    masks = t.masks[seat]
    cards = one_of_each(masks, cards & sifted(s, t, seat))
    needy = cards & masks.needy
    while needy:
        play = t.plays[seat * 64 + lowest_bit(needy)]
        found = play.needs[0] & s.players[0].field | play.needs[1] & s.players[1].field
        found |= play.needs_in_hand & s.players[seat].zones[HAND]
        cards ^= bit(lowest_bit(needy)) * nb.uint64(found == 0)
        needy &= needy - ONE
    doubtful = cards & masks.conditional
    while doubtful:
        card = seat * 64 + lowest_bit(doubtful)
        doubtful &= doubtful - ONE
        held = seat * 64 + lowest_bit(s.players[seat].zones[HAND] & t.effects.copies[card])
        areas = openings(s, t, held, PAYING)
        cards ^= bit(card) * nb.uint64(areas != ALL_AREAS)
        if 0 < areas < ALL_AREAS:
            count = emit_areas(out, count, GameAction.CALL.value, t.effects.kind[card], areas)
    while True:
        for _ in range(BATCH):
            play = t.plays[card_among(seat, cards)]
            move, ways = play.move, play.ways
            for area in range(AREAS):
                out[count + area] = move + (area << DETAIL_SHIFT)
            count += ways * (cards != 0)
            cards &= cards - ONE
        if not cards:
            return count


@helper
def emit_acts(s: Native, t: Native, out: Native, count: int, seat: int, actors: Native, traits: int) -> int:
    """The Acts of `actors` that have all of `traits`. Copies of a Set spell give one move."""
    zones = 0
    for zone in range(SET + 1):
        zones |= nb.int64(s.players[seat].zones[zone] & actors != 0) << zone
    while zones:
        zone = lowest_bit(zones)
        zones &= zones - 1
        cards = s.players[seat].zones[zone] & actors
        while cards:
            kind = t.effects.kind[seat * 64 + lowest_bit(cards)]
            copies = cards & t.effects.copies[kind]
            cards &= ~copies
            for number in range(1, t.effects.ability_count[kind]):
                index = t.effects.first_ability[kind] + number
                ability = t.effects.abilities[index]
                timely = (ability.when == When.ACT) & (ability.traits & traits == traits) & ability.zones >> zone
                rest = copies * nb.uint64(timely & (t.acts[index].gauge_cost <= gauge_size(s.players[seat])))
                while rest and not can_act(s, t, seat * 64 + lowest_bit(rest), number):
                    rest &= rest - ONE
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
        callers = me.zones[HAND] & playable & masks.buddy_callers * nb.uint64(not me.buddy_called)
        while callers:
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
    seat = nb.int64(s.active)
    me = s.players[seat]
    standing = ~me.rested * nb.uint64(not s.opening_attack_made and s.uses < MAX_USES)
    middle = CENTER if me.zones[CENTER] else ITEM
    count = ready = 0
    for place in range(AREAS):
        slot = middle if place == CENTER else place
        card = me.zones[slot] & standing
        emit(out, count, GameAction.ATTACK.value, t.effects.kind[card_among(seat, card)], 1 << slot)
        count += card != 0
        ready |= nb.int64(card != 0) << slot
    if t.first_turn_link or s.turn > 1:
        # Of three cards, all four links are real; of two, only the first.
        emit(out, count, GameAction.ATTACK.value, 0, ready)
        for place in range(AREAS):
            emit(
                out, count + 1 + place, GameAction.ATTACK.value, 0, ready ^ 1 << (middle if place == CENTER else place)
            )
        count = (1 << count) - 1
    return int(emit_pass(out, count, Pass.ATTACK.value))


@helper
def emit_monsters(s: Native, t: Native, out: Native, seat: int, areas: int, action: int) -> int:
    count = 0
    for area in range(AREAS):
        emit(out, count, action, t.effects.kind[card_in(s, seat, area)], area)
        count += areas >> area & (s.players[seat].zones[area] != 0)
    return count


@helper
def emit_targets(s: Native, t: Native, out: Native) -> int:
    """BF-26."""
    defender = s.active ^ 1
    count = emit_monsters(s, t, out, defender, ALL_AREAS, GameAction.TARGET.value)
    emit(out, count, GameAction.TARGET.value, 0, Target.FIGHTER.value)
    exposed = s.players[defender].zones[CENTER] == 0
    if t.keywords_in_match & Keyword.SHADOW_DIVE.value and not exposed:
        for slot in range(SLOTS):
            if s.battle.attackers >> slot & 1 and not has_keyword(
                s, t, card_in(s, s.active, slot), Keyword.SHADOW_DIVE.value
            ):
                return int(count)
        exposed = True
    return int(count + exposed)


@helper
def emit_charges(s: Native, t: Native, out: Native, seat: int) -> int:
    """BF-9."""
    cards = one_of_each(t.masks[seat], s.players[seat].zones[HAND])
    count = 0
    while True:
        for _ in range(BATCH + 1):
            emit(out, count, GameAction.CHARGE.value, t.effects.kind[card_among(seat, cards)], 0)
            count += cards != 0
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
            count = emit_choices(s, t, out, count, owner, owner != seat)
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
    if task.step == GameStep.CHARGE:
        return int(emit_charges(s, t, out, nb.int64(task.seat)))
    return int(emit_rare(s, t, out, task))
