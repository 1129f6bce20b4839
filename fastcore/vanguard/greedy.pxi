# A rule-of-thumb player. A pass is worth 0, so a move is made only if it scores more.

cdef enum:
    THOUSAND = 1000
    SPARE_HAND = 4  # cards kept back for guarding


cdef inline int thousands(int power) noexcept nogil:
    return clamp(power // THOUSAND, 0, 50)


# What it costs to part with a hand card.
cdef inline int card_worth(const Tables* t, int card) noexcept nogil:
    cdef const Printed* printed = &t.printed[card]
    return 25 if printed.keywords & KEYWORD_SENTINEL else 1 + thousands(printed.shield) + thousands(printed.power) // 2


# Keep one card of each grade to ride. Cards go back in rising order, so the lowest goes first.
cdef int appraise_mulligan(const State* s, const Tables* t, int kind) noexcept nogil:
    cdef int grade = t.printed[kind].grade
    cdef uint64_t alike = own(s, owner_of(kind), ZONE_HAND)[0] & t.masks[kind >> 6].of_grade[grade]
    return WORD - (kind & 63) if not grade or count_bits(alike) > 1 + (grade == 1) else -1


cdef int appraise_ride(const State* s, const Tables* t, int kind) noexcept nogil:
    cdef int seat = owner_of(kind), old = card_in(s, seat, CIRCLE_VANGUARD)
    if t.printed[kind].grade > t.printed[old].grade:
        return 100 + thousands(t.printed[kind].power) - card_worth(t, kind) // 4
    if s.players[seat].deleted or not has_unit_of_clan(s, t, seat, t.printed[kind].clans):
        return thousands(t.printed[kind].power)
    return thousands(t.printed[kind].power) - thousands(t.printed[old].power) - 1


cdef int appraise_place(const State* s, const Tables* t, int card, int circle) noexcept nogil:
    cdef int seat = owner_of(card), power = thousands(t.printed[card].power), units = units_of(s, seat)
    cdef bint boosts = t.printed[card].keywords & KEYWORD_BOOST
    if units >> circle & 1:
        return power - thousands(t.printed[card_in(s, seat, circle)].power) - 4 - 9 * (circle >= CIRCLE_BACK_CENTER)
    if circle < CIRCLE_BACK_CENTER:
        return 2 * power - 9 * boosts
    return power + 2 * (circle == CIRCLE_BACK_CENTER) if boosts and units >> circle - CIRCLE_BACK_CENTER & 1 else -1


cdef int appraise_call(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int circle, best = -1, seat = owner_of(card)
    for circle in range(CIRCLE_FRONT_LEFT, CIRCLE_MATE):
        if not s.players[seat].locked >> circle & 1:
            best = max(best, appraise_place(s, t, card, circle))
    if s.turn == 1 or t.printed[card].keywords & KEYWORD_SENTINEL:
        return -1
    return best - (thousands(t.printed[card].shield) if hand_size(s, seat) <= SPARE_HAND else 0)


# Bring an attacker forward, or put a booster behind.
cdef int appraise_move(const State* s, const Tables* t, int detail) noexcept nogil:
    cdef int front = (detail & ~SWAPS) % CIRCLE_BACK_CENTER, back = front + CIRCLE_BACK_CENTER
    cdef bint back_boosts = keywords_in(s, t, s.active, back) & KEYWORD_BOOST
    if detail & SWAPS:
        return 5 if keywords_in(s, t, s.active, front) & KEYWORD_BOOST and not back_boosts else -1
    return 5 if detail == back and not back_boosts else -1


cdef int appraise_act(const Tables* t, int kind, int number) noexcept nogil:
    cdef const Instruction* step = &t.effects.code[t.effects.abilities[t.effects.first_ability[kind] + number].start]
    cdef int score = 0
    while step.op != OP_END:
        if step.op != OP_EACH and step.op != OP_DO:
            pass
        elif step.verb in (VERB_CALL, VERB_TO_LEGION, VERB_TO_HAND, VERB_DELETE, VERB_LOCK, VERB_DRAW):
            score += 4
        elif step.verb in (VERB_COUNTER_BLAST, VERB_TO_SOUL, VERB_DISCARD, VERB_REST):
            score -= 1 + 3 * (step.verb >= VERB_REST or step.verb == VERB_DISCARD)
        elif step.verb in (VERB_RETIRE, VERB_GIVE):
            score += 3
        step += 1
    return score if score else -1


cdef inline int reach_of(const State* s, const Tables* t, int circle) noexcept nogil:
    return attack_power(s, t, circle, can_be_boosted(s, t, circle))


cdef int appraise_target(const State* s, const Tables* t, int circle, int target) noexcept nogil:
    cdef int margin = reach_of(s, t, circle) - power_in(s, t, s.active ^ 1, target)
    if margin < 0:  # a vanguard attacks anyway, for its drive checks
        return 1 + (target == CIRCLE_VANGUARD) if circle == CIRCLE_VANGUARD else -1
    return 20 if target == CIRCLE_VANGUARD else 10


# The vanguard goes first, so that its triggers can go to a unit that has yet to attack.
cdef int appraise_attack(const State* s, const Tables* t, int circle) noexcept nogil:
    cdef int target, best = -1
    for target in range(CIRCLE_BACK_CENTER):
        if units_of(s, s.active ^ 1) >> target & 1:
            best = max(best, appraise_target(s, t, circle, target))
    return best + 30 * (circle == CIRCLE_VANGUARD)


# The shield, in thousands, of a guard and of the hand cards that may follow it.
cdef int shield_from(const State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef int word = word_of(s, seat), total = 0
    cdef uint64_t cards = own(s, seat, ZONE_HAND)[0] & t.masks[word].up_to_grade[vanguard_grade(s, t, seat)]
    if action_of(move) == ACTION_GUARD and kind_of(move) >> 6 == word:
        cards &= -bit(kind_of(move))
    else:
        total = thousands(t.printed[kind_of(move)].shield)
    while cards:
        total += thousands(t.printed[word * WORD + lowest_bit(cards)].shield)
        cards &= cards - 1
    return total


# Stop what could be fatal, and what is cheap to stop, with the least shield that does it.
cdef int appraise_guard(const State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), shield = thousands(t.printed[kind].shield), needed, room
    cdef bint drives = s.battle.attacker == CIRCLE_VANGUARD
    if not both_are_there(s) or s.battle.target != CIRCLE_VANGUARD:
        return -1
    if keywords_in(s, t, seat, CIRCLE_VANGUARD) & KEYWORD_CANNOT_BE_HIT:
        return -1
    needed = attack_power(s, t, s.battle.attacker, s.battle.boosted) - defence_power(s, t) + TRIGGER_POWER * drives
    room = s.players[seat].limit - damage_of(s, seat) - critical_in(s, t, s.active, s.battle.attacker) - drives
    if needed < 0:
        return -1
    needed = thousands(needed) + 1
    if room > 0 and needed > (10 if room <= 2 else 5 if hand_size(s, seat) > SPARE_HAND else 0):
        return -1
    if t.printed[kind].keywords & KEYWORD_SENTINEL:
        return 80 if room <= 0 and hand_size(s, seat) > 1 else -1
    if shield >= needed:
        return 150 - shield
    if shield and shield_from(s, t, seat, move) >= needed - (5 if drives and room <= 0 else 0):
        return 70 - (kind & 63 if action_of(move) == ACTION_GUARD else 0)
    return -1


cdef int appraise_trigger(const State* s, const Tables* t, int seat, int action, int circle) noexcept nogil:
    cdef bint in_front = circle < CIRCLE_BACK_CENTER, rested = s.players[seat].rested & rest_bit(circle) != 0
    cdef bint hits = s.battle.stage and would_hit(s, t)
    if seat != s.active:
        return circle == CIRCLE_VANGUARD
    if action == ACTION_STAND:
        return rested * (1 + in_front * thousands(power_in(s, t, seat, circle)))
    if circle != CIRCLE_VANGUARD:
        return 2 if in_front and not rested else 0
    if action == ACTION_CRITICAL or not both_are_there(s):
        return 3 if hits else 1
    return 3 if not hits and attack_power(s, t, circle, s.battle.boosted) + TRIGGER_POWER >= defence_power(s, t) else 1


cdef int appraise_pick(const Tables* t, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), detail = detail_of(move), verb = detail >> PICK_VERB_SHIFT
    cdef int worth = 1 + thousands(t.printed[kind].power)
    cdef bint helps = verb in (
        VERB_CHOOSE, VERB_CALL, VERB_RIDE, VERB_TO_LEGION, VERB_TO_HAND, VERB_MODIFY, VERB_GIVE, VERB_STAND,
        VERB_UNLOCK, VERB_COUNTER_CHARGE, VERB_HEAL, VERB_TAKE, VERB_TO_GUARDIAN, VERB_OPPONENT_CALLS,
    )
    if detail & PICK_ZONE_MASK == ZONE_HAND and not helps:
        worth = card_worth(t, kind)
    return worth if helps != (detail & PICK_OPPOSING != 0) else -worth


cdef int appraise(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move), detail = detail_of(move)
    cdef Task task = next_task(s)
    if action == ACTION_FIRST_VANGUARD:
        return t.effects.ability_count[kind] - 10 * (t.printed[kind].trigger != 0)
    elif action == ACTION_MULLIGAN:
        return appraise_mulligan(s, t, kind)
    elif action == ACTION_RIDE:
        return appraise_ride(s, t, kind)
    elif action == ACTION_STRIDE:
        return 1 + thousands(t.printed[kind].power)
    elif action == ACTION_DISCARD and task.step == STEP_STRIDE_COST:
        return -1 if task.detail >= STRIDE_GRADE else 100 + 20 * t.printed[kind].stride_grade - card_worth(t, kind)
    elif action == ACTION_DISCARD or action == ACTION_REMOVE:
        return -card_worth(t, kind) - 50 * (t.printed[kind].grade == vanguard_grade(s, t, task.seat) + 1)
    elif action == ACTION_TAKE or action == ACTION_HEART:
        return 1 + thousands(t.printed[kind].power)
    elif action == ACTION_CALL:
        return appraise_call(s, t, kind)
    elif action == ACTION_PLACE:
        return appraise_place(s, t, kind, detail)
    elif action == ACTION_MOVE:
        return appraise_move(s, t, detail)
    elif action == ACTION_ACT:
        return 1 if detail >> ABILITY_SHIFT >= GAINED_NUMBER else appraise_act(t, kind, detail >> ABILITY_SHIFT)
    elif action == ACTION_ATTACK:
        return appraise_attack(s, t, detail)
    elif action == ACTION_TARGET:
        return appraise_target(s, t, s.battle.attacker, detail) if s.battle.attacker < CIRCLES else 0
    elif action == ACTION_GUARD or action == ACTION_INTERCEPT:
        return appraise_guard(s, t, task.seat, move)
    elif action in (ACTION_CRITICAL, ACTION_STAND, ACTION_POWER):
        return appraise_trigger(s, t, task.seat, action, detail)
    elif action == ACTION_HEAL:
        return detail == ZONE_FACE_DOWN_DAMAGE
    elif action == ACTION_PICK:
        return appraise_pick(t, move)
    return action in (ACTION_ASSIST, ACTION_BOOST, ACTION_ACCEPT)
