# A rule-of-thumb player. A pass is worth 0, so a move is made only if it scores more.

cdef inline int card_worth(const Tables* t, int card) noexcept nogil:
    cdef const Masks* masks = &t.masks[owner_of(card)]
    if (masks.monsters | masks.items) & bit(card):
        return 2 + min(t.printed[card][<int>STAT_CRITICAL], 5) * 2 + min(
            (t.printed[card][<int>STAT_POWER] + t.printed[card][<int>STAT_DEFENSE]) // 2000, 10
        )
    return 9 if masks.counters & bit(card) else 6 if (masks.spells | masks.impacts) & bit(card) else 0


cdef int appraise_call(const State* s, const Tables* t, int card, int area) noexcept nogil:
    cdef const Player* me = &s.players[owner_of(card)]
    cdef int score = 30 + card_worth(t, card), size = me.size + t.size[card], old
    if me.zones[area]:
        old = card_in(s, owner_of(card), area)
        size -= t.size[old]
        score = card_worth(t, card) - card_worth(t, old) - (0 if t.plays[card].base else 4)
    if size > MAX_SIZE:
        return -1
    if area == ZONE_CENTER:  # it guards the fighter, but stops the item
        score += -40 if me.zones[ZONE_ITEM] and me.life > 3 else min(t.printed[card][<int>STAT_DEFENSE] // 1000, 9) - 1
    return score


# The damage that the attack under way threatens `seat` with, or the worth of the monster it would destroy.
cdef int threat_to(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef int damage
    if seat == s.active or s.battle.stage != STAGE_DECLARED or s.battle.nullified or s.battle.target == TARGET_NOTHING:
        return 0
    if s.battle.target == TARGET_FIGHTER:
        damage = total_of(s, t, s.battle.attackers, STAT_CRITICAL)
        return 100 if damage >= s.players[seat].life else min(damage, 10) * 4
    if total_of(s, t, s.battle.attackers, STAT_POWER) < stat_in(s, t, seat, s.battle.target, STAT_DEFENSE):
        return 0
    return card_worth(t, card_in(s, seat, s.battle.target))


cdef int appraise_effect(const State* s, const Tables* t, const Frame* frame, const Instruction* effect) noexcept nogil:
    cdef int seat = frame.cause.seat, verb = effect.verb, amount
    cdef CardSet cards
    if effect.op == OP_PICK and (verb == VERB_DESTROY or verb == VERB_TO_HAND):
        cards = selected(s, t, frame, effect.selector)
        return 14 if cards.words[seat ^ 1] or cards.words[seat] & ~s.players[seat].field else -20
    if effect.op == OP_EACH and verb == VERB_MODIFY:
        return threat_to(s, t, seat) if s.battle.stage else 8 * (s.phase == PHASE_FINAL)
    if effect.op == OP_EACH:
        return 12 if verb == VERB_CALL and not s.players[seat].zones[ZONE_CENTER] else -6 * (verb == VERB_TO_SOUL)
    if effect.op != OP_DO:
        return 0
    amount = clamp(argument(s, t, frame, effect, 0), 0, MAX_LIFE)
    if verb == VERB_DAMAGE:
        return 100 if amount >= s.players[seat ^ 1].life else 5 * amount + 3
    if verb == VERB_NULLIFY_ATTACK or verb == VERB_REDUCE_DAMAGE:
        return threat_to(s, t, seat) - 4
    if verb == VERB_PAY_GAUGE or verb == VERB_PAY_LIFE:
        return -100 if verb == VERB_PAY_LIFE and amount >= s.players[seat].life - 2 else -2 * amount
    return 4 * amount if seat == s.active and not s.battle.stage else 0


cdef int appraise_ability(const State* s, const Tables* t, int card, int number) noexcept nogil:
    cdef int ability = t.effects.first_ability[card] + number, score = 0
    cdef const Instruction* effect = &t.effects.code[t.effects.abilities[ability].start]
    cdef Frame frame
    imagine(&frame, own_cause(ability, card, owner_of(card)))
    while effect.op != OP_END:
        score += appraise_effect(s, t, &frame, effect)
        effect += 1
    return score + 6 * (t.masks[owner_of(card)].set_spells & bit(card) != 0 and not number) - 1


cdef int appraise_strike(const State* s, const Tables* t, int attackers, int target) noexcept nogil:
    cdef int defender = s.active ^ 1, damage
    if target == TARGET_FIGHTER:
        damage = min(total_of(s, t, attackers, STAT_CRITICAL), MAX_LIFE)
        return 500 if damage >= s.players[defender].life else 20 + 3 * damage
    if total_of(s, t, attackers, STAT_POWER) < stat_in(s, t, defender, target, STAT_DEFENSE):
        return -1
    return card_worth(t, card_in(s, defender, target)) + (60 if target == ZONE_CENTER else 10)


cdef int appraise_attack(const State* s, const Tables* t, int attackers) noexcept nogil:
    cdef const Player* rival = &s.players[s.active ^ 1]
    cdef int area, best = -1 if rival.zones[ZONE_CENTER] else appraise_strike(s, t, attackers, TARGET_FIGHTER)
    for area in range(AREAS):
        if rival.zones[area]:
            best = max(best, appraise_strike(s, t, attackers, area))
    return best - 20 * (count_bits(attackers) - 1) * (s.turn > 1)


cdef int appraise_pick(const Tables* t, uint32_t move) noexcept nogil:
    cdef int detail = detail_of(move), verb = detail_of(move) >> PICK_VERB_SHIFT
    cdef int worth = 1 + card_worth(t, kind_of(move))
    cdef bint helps = verb == VERB_MODIFY or verb == VERB_STAND or verb == VERB_CALL or verb == VERB_CHOOSE or (
        verb in (VERB_TO_HAND, VERB_TO_GAUGE, VERB_EQUIP, VERB_TRANSFORM) and detail & PICK_ZONE_MASK > ZONE_SET
    )
    return worth if helps != (detail & PICK_OPPOSING != 0) else -worth


cdef int appraise(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move), detail = detail_of(move)
    cdef const Player* me = &s.players[next_task(s).seat]
    if action == ACTION_CHARGE:
        return 30 - card_worth(t, kind) + 2 * count_bits(me.zones[ZONE_HAND] & t.effects.copies[kind])
    elif action == ACTION_CALL:
        return appraise_call(s, t, kind, detail)
    elif action == ACTION_BUDDY_CALL:
        return appraise_call(s, t, card_in(s, owner_of(kind), ZONE_BUDDY), detail) + 1
    elif action == ACTION_EQUIP:
        if me.zones[ZONE_ITEM]:
            return card_worth(t, kind) - card_worth(t, card_in(s, owner_of(kind), ZONE_ITEM))
        return 0 if me.zones[ZONE_CENTER] else 50
    elif action == ACTION_CAST:
        return appraise_ability(s, t, kind, 0)
    elif action == ACTION_ACT:
        return appraise_ability(s, t, kind, act_number(detail))
    elif action == ACTION_ATTACK:
        return appraise_attack(s, t, detail)
    elif action == ACTION_TARGET:
        return appraise_strike(s, t, s.battle.attackers, detail)
    elif action == ACTION_PICK:
        return appraise_pick(t, move)
    elif action == ACTION_MOVE:
        return 1 if (detail >> MOVE_TO_SHIFT == ZONE_CENTER) == (owner_of(kind) != s.active) else -1
    elif action == ACTION_DROP:
        return -card_worth(t, kind)
    elif action == ACTION_COUNTERATTACK:
        return card_worth(t, kind)
    return action in (ACTION_SOULGUARD, ACTION_REMAIN, ACTION_ACCEPT)
