"""The moves that play a card or use an Act."""

import numba as nb

from fastcore.buddyfight.attacks import emit_odd_attacks
from fastcore.buddyfight.listing import (
    ALL_AREAS,
    BATCH,
    HAND,
    ONE,
    SET,
    can_act,
    copy_offer,
    emit_areas,
    emit_pass,
    gauge_size,
    one_of_each,
    openings,
    sifted,
)
from fastcore.buddyfight.terms import (
    ACT_FAR_ZONE_MASK,
    ACT_NUMBER_SHIFT,
    ACT_ZONE_MASK,
    AS_BUDDY,
    FINAL_ATTACKS,
    MAX_USES,
    PAYING,
    SIFTED,
    GameAction,
    GameStep,
    Pass,
    Trait,
    Window,
    Zone,
)
from fastcore.effects.layout import When
from fastcore.generating import Native, bit, emit, helper, lowest_bit

FAR_ZONES = sum(1 << zone for zone in (*range(Zone.SOUL_LEFT, Zone.HAND + 1), Zone.DROP))


@helper
def emit_buddy_calls(s: Native, t: Native, out: Native, count: int, card: int, paying: int) -> int:
    """BF-15."""
    areas = openings(s, t, card, paying | AS_BUDDY)
    return int(emit_areas(out, count, GameAction.BUDDY_CALL.value, t.effects.kind[card], areas))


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
        areas = openings(s, t, held, PAYING | SIFTED)
        cards ^= bit(card) * nb.uint64(areas != ALL_AREAS)
        if 0 < areas < ALL_AREAS:
            count = emit_areas(out, count, GameAction.CALL.value, t.effects.kind[card], areas)
    while True:
        for _ in range(BATCH):
            offer = masks.offers[lowest_bit(cards)]
            ways = offer.ways
            copy_offer(out, count, offer)
            count += ways
            cards &= cards - ONE
        if not cards:
            return count


@helper
def emit_acts(s: Native, t: Native, out: Native, count: int, seat: int, actors: Native, traits: int) -> int:
    """The Acts of `actors` that have all of `traits`. Copies in one zone give one move."""
    zones = 0
    for zone in range(SET + 1):
        zones |= nb.int64(s.players[seat].zones[zone] & actors != 0) << zone
    if actors & t.masks[seat].off_field_actors:
        zones |= FAR_ZONES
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
                    detail = (number | zone & ACT_FAR_ZONE_MASK) << ACT_NUMBER_SHIFT | zone & ACT_ZONE_MASK
                    count = emit(out, count, GameAction.ACT.value, kind, detail)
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
        playable, actors, traits, passing = masks.in_main, masks.actors, 0, Pass.MAIN.value
    elif own_phase:
        playable, passing = playable | masks.in_final, Pass.FINAL.value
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
        if (me.field | masks.off_field_actors) & actors:
            count = emit_acts(s, t, out, count, seat, actors, traits)
        if passing == Pass.FINAL and masks.final_attackers:
            count = emit_odd_attacks(s, t, out, count, FINAL_ATTACKS)
    return int(emit_pass(out, count, passing))
