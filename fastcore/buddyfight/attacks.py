"""The moves that declare an attack and name its target."""

import numba as nb

from fastcore.buddyfight.listing import (
    ALL_AREAS,
    CENTER,
    ITEM,
    card_in,
    emit_monsters,
    emit_pass,
    has_keyword,
    kind_among,
)
from fastcore.buddyfight.terms import AREAS, MAX_USES, ODD_ATTACKS, SLOTS, GameAction, Keyword, Pass, Target
from fastcore.generating import Native, emit, helper, lowest_bit


@helper
def odd_targets(s: Native, t: Native, attackers: int) -> int:
    """The set of targets open to a set of slots, where keywords have a say."""
    defender = s.active ^ 1
    zones = s.players[defender].zones
    linked = attackers & attackers - 1 != 0
    targets, dives = 0, True
    for area in range(AREAS):
        if zones[area] and not (
            linked and has_keyword(s, t, card_in(s, defender, area), Keyword.CANNOT_BE_LINK_ATTACKED.value)
        ):
            targets |= 1 << area
    for slot in range(SLOTS):
        if attackers >> slot & 1:
            card = card_in(s, s.active, slot)
            dives &= has_keyword(s, t, card, Keyword.SHADOW_DIVE.value)
            if has_keyword(s, t, card, Keyword.CANNOT_ATTACK_SIDES.value):
                targets &= 1 << CENTER
    return targets | int(dives or not zones[CENTER]) << Target.FIGHTER.value


@helper
def emit_odd_attacks(s: Native, t: Native, out: Native, count: int, needed: int) -> int:
    """As `emit_attacks`, without its shortcuts. The attackers need one of the keywords `needed`, if any."""
    seat = nb.int64(s.active)
    me = s.players[seat]
    ready = 0
    for slot in range(SLOTS if not s.opening_attack_made and s.uses < MAX_USES else 0):
        card = card_in(s, seat, slot)
        held_back = slot == ITEM and me.zones[CENTER] != 0
        if not me.zones[slot] & ~me.rested or (needed and not has_keyword(s, t, card, needed)):
            continue
        if not held_back or has_keyword(s, t, card, Keyword.ATTACKS_PAST_CENTER.value):
            ready |= 1 << slot
    for attackers in range(1, ready + 1):
        alone = attackers & attackers - 1 == 0
        if not attackers & ~ready and (alone or t.first_turn_link or s.turn > 1) and odd_targets(s, t, attackers):
            kind = t.effects.kind[card_in(s, seat, lowest_bit(attackers))] * alone
            count = emit(out, count, GameAction.ATTACK.value, kind, attackers)
    return count


@helper
def emit_attacks(s: Native, t: Native, out: Native) -> int:
    """BF-26 to BF-28: every set of cards that can attack together."""
    if t.keywords_in_match & ODD_ATTACKS:
        return int(emit_pass(out, emit_odd_attacks(s, t, out, 0, 0), Pass.ATTACK.value))
    seat = nb.int64(s.active)
    me = s.players[seat]
    standing = ~me.rested * nb.uint64(not s.opening_attack_made and s.uses < MAX_USES)
    middle = CENTER if me.zones[CENTER] else ITEM
    count = ready = 0
    for place in range(AREAS):
        slot = middle if place == CENTER else place
        card = me.zones[slot] & standing
        emit(out, count, GameAction.ATTACK.value, kind_among(t.masks[seat], card), 1 << slot)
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
def emit_targets(s: Native, t: Native, out: Native) -> int:
    """BF-26. An attack that an effect has made may find no target."""
    defender = s.active ^ 1
    targets = ALL_AREAS | int(s.players[defender].zones[CENTER] == 0) << Target.FIGHTER.value
    guarded = s.players[defender].zones[CENTER] != 0
    if t.keywords_in_match & (ODD_ATTACKS | Keyword.SHADOW_DIVE.value * guarded):
        targets = odd_targets(s, t, s.battle.attackers)
        if not targets:
            return int(emit(out, 0, GameAction.TARGET.value, 0, Target.NOTHING.value))
    count = emit_monsters(s, t, out, defender, targets, GameAction.TARGET.value)
    emit(out, count, GameAction.TARGET.value, 0, Target.FIGHTER.value)
    return int(count + (targets >> Target.FIGHTER.value))
