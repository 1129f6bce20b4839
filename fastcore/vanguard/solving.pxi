# What spares the exact solver work. None of it may change a value.
#
# More damage is not always better for the attacker, as an early damage trigger can stop a later attack. So
# moves are dropped for being equal to another, and for being worse only where that cannot happen.

# No less than the damage checks that the turn player can still cause, if no ability is UNSAFE.
cdef int most_damage(const State* s, const Tables* t, const Outlook* outlook) noexcept nogil:
    cdef int circle, critical, stands, total = checks_owed(s, STEP_DAMAGE), best_rear = 0, bonus = 0
    cdef int triggers = outlook.checks + (is_pending(s, STEP_CRITICAL) or is_pending(s, STEP_STAND))
    for circle in range(CIRCLE_BACK_CENTER):
        if units_of(s, s.active) >> circle & 1:
            critical = clamp(critical_in(s, t, s.active, circle), 0, MAX_CHECKS)
            total += critical * (not s.players[s.active].rested >> circle & 1)
            total += critical * (s.battle.stage == STAGE_DECLARED and s.battle.attacker == circle)
            best_rear = max(best_rear, critical * (circle != CIRCLE_VANGUARD))
    for stands in range(triggers + 1 if outlook.restands else 1):
        bonus = max(bonus, stands * best_rear + (triggers - stands) * (1 + stands))
    return total + bonus + (s.checking != 0 and owner_of(s.checked) != s.active)


# A damage check takes at most two cards, with a draw trigger.
cdef inline bint is_hopeless(const State* s, const Tables* t, const Outlook* outlook) noexcept nogil:
    cdef int most = most_damage(s, t, outlook)
    return most < room_of(s, s.active ^ 1) and 2 * most < deck_size(s, s.active ^ 1)


# The circles of `seat` on which a trigger's power, or its critical, can still make a difference.
cdef int useful_circles(const State* s, const Outlook* outlook, int seat, bint critical) noexcept nogil:
    cdef int later = unspent(s, outlook.restands), now = fighting(s) if s.battle.stage == STAGE_DECLARED else 0
    if outlook.both & (HAZARD_STANDS | HAZARD_TANGLES):
        return units_of(s, seat)
    if seat != s.active:
        return FRONT_ROW if not critical and more_battles(s, outlook) else 0
    if critical:
        return (later if REAR_GUARDS >> s.battle.target & 1 else later | now) & FRONT_ROW
    if not outlook.both & HAZARD_WAKES:  # a booster needs an attacker
        later &= VANGUARDS | FRONT_ROW | (later & FRONT_ROW) << CIRCLE_BACK_CENTER
    return later | now


# One of the units that a trigger would be wasted on stands for them all.
cdef int shortlist_triggers(
    const State* s, const Outlook* outlook, Task task, uint32_t* moves, int count
) noexcept nogil:
    cdef int index, circle, kept = 0, useful
    cdef bint may_waste = True
    if task.step == STEP_STAND:
        useful = s.players[task.seat].rested if task.seat == s.active else 0
        may_waste = not useful & REAR_GUARDS
    else:
        useful = useful_circles(s, outlook, task.seat, task.step == STEP_CRITICAL)
        if useful & units_of(s, task.seat) and not outlook.both & UNSAFE:
            if task.seat == s.active:
                may_waste = more_battles(s, outlook)
            else:
                may_waste = unspent(s, False) & 1 | outlook.hazards[s.active] & HAZARD_ACTS != 0
    for index in range(count):
        circle = detail_of(moves[index])
        if useful >> circle & 1 or may_waste:
            may_waste = may_waste and useful >> circle & 1
            moves[kept] = moves[index]
            kept += 1
    return kept


# Whether two cards of the defender's hand can do the same. While some of it is hidden, the choice between two
# classes says something about the rest, so those stay apart.
cdef bint guard_alike(const State* s, const Tables* t, const Outlook* outlook, int card, int other) noexcept nogil:
    cdef int seat = s.active ^ 1, word = word_of(s, seat)
    cdef uint64_t pair = bit(card) | bit(other)
    if t.guard_classes[card] == t.guard_classes[other]:
        return True
    if card >> 6 != word or other >> 6 != word or t.printed[card].shield != t.printed[other].shield:
        return False
    if own(s, seat, ZONE_HAND)[0] & ~s.players[seat].shown or t.g_guardians or s.battle.banned:
        return False
    if outlook.both & (HAZARD_BANS | HAZARD_STANDS):
        return False
    return not pair & ~(t.masks[word].plain & t.masks[word].up_to_grade[vanguard_grade(s, t, seat)])


# Keep the first card of each zone, or of each kind that the defender's hand tells apart.
cdef int first_of_each(
    const State* s, const Tables* t, const Outlook* outlook, bint guarding, uint32_t* moves, int count
) noexcept nogil:
    cdef int index, earlier, kept = 0
    for index in range(count):
        earlier = 0
        while earlier < kept and not (
            moves[earlier] >> DETAIL_SHIFT == moves[index] >> DETAIL_SHIFT
            and (not guarding or guard_alike(s, t, outlook, kind_of(moves[earlier]), kind_of(moves[index])))
        ):
            earlier += 1
        if earlier == kept:
            moves[kept] = moves[index]
            kept += 1
    return kept


# A plain guard is of no use if the attack cannot hit anyway, or hits whatever follows.
cdef int shortlist_guards(
    const State* s, const Tables* t, const Outlook* outlook, uint32_t* moves, int count
) noexcept nogil:
    cdef int seat = s.active ^ 1, word = word_of(s, seat), index, kind, kept = 0, lead = -MAX_AMOUNT
    cdef int swing = TRIGGER_POWER * drive_in(s, t, s.active, CIRCLE_VANGUARD) * (not s.battle.attacker)
    cdef int64_t shields
    cdef uint64_t cards
    if both_are_there(s) and not keywords_in(s, t, seat, s.battle.target) & KEYWORD_CANNOT_BE_HIT:
        lead = attack_power(s, t, s.battle.attacker, s.battle.boosted) - defence_power(s, t)
    for index in range(count):
        kind = kind_of(moves[index])
        if action_of(moves[index]) == ACTION_GUARD and kind >> 6 == word and t.masks[word].plain & bit(kind):
            cards, shields = own(s, seat, ZONE_HAND)[0] & -bit(kind), 0
            while cards:
                shields += t.printed[word * WORD + lowest_bit(cards)].shield
                cards &= cards - 1
            if lead + swing < 0 or not t.printed[kind].shield or (shields <= lead and not t.g_guardians):
                continue
        moves[kept] = moves[index]
        kept += 1
    return kept


# With no battle to follow, only a hit on the vanguard counts, and more power is never worse.
cdef int shortlist_attack(
    const State* s, const Tables* t, const Outlook* outlook, uint32_t* moves, int count
) noexcept nogil:
    cdef int attacker = s.battle.attacker
    cdef bint is_last = not more_battles(s, outlook)
    if attacker == CIRCLE_NOTHING:
        return count
    if action_of(moves[0]) == ACTION_TARGET:
        return 1 if is_last and detail_of(moves[0]) == CIRCLE_VANGUARD else count
    if t.printed[kind_of(moves[0])].events[1] >> WHEN_BOOSTS & 1 or outlook.both & HAZARD_WATCHES_BOOST:
        return count
    if power_in(s, t, s.active, attacker + CIRCLE_BACK_CENTER) < 0:
        return count
    # A rear-guard that would not hit alone could as well not have attacked, so it must hit to be compared.
    if attacker and not outlook.restands and s.battle.target < CIRCLES:
        is_last |= attack_power(s, t, attacker, False) >= defence_power(s, t)
    return 1 if is_last else count


# Abilities that only add to numbers may resolve in any order.
cdef bint order_is_free(const State* s, const Tables* t) noexcept nogil:
    cdef int index
    for index in range(s.machine.waiting_count):
        if t.ability_hazards[s.machine.waiting[index].ability] & ~(HAZARD_PAYS | HAZARD_WATCHES_BOOST):
            return False
    return True


cdef inline bint picks_from_hand(const State* s, const Tables* t) noexcept nogil:
    return t.effects.selectors[t.effects.code[top_frame(s).at].selector].zones >> ZONE_HAND & 1


# A pick of the ability's own side, outside the field, by a verb that does not care which card it is.
cdef inline bint is_blind_pick(const State* s, const Tables* t) noexcept nogil:
    cdef const Instruction* pick = &t.effects.code[top_frame(s).at]
    cdef const Selector* selector = &t.effects.selectors[pick.selector]
    if selector.zones >> ZONES or selector.sides != SIDE_ME or pick.flags & FLAG_BY_OPPONENT or pick.into:
        return False
    return VERB_COUNTER_BLAST <= pick.verb <= VERB_BIND or pick.verb == VERB_DISCARD


cdef inline bint is_blind_blast(const State* s, const Tables* t) noexcept nogil:
    cdef const Instruction* pick = &t.effects.code[top_frame(s).at]
    if pick.op != OP_PICK or pick.verb != VERB_COUNTER_BLAST or pick.flags or top_frame(s).cause.seat != s.active:
        return False
    return t.arranged[s.active] and is_blind_pick(s, t)


cdef int shortlist_blasts(const Tables* t, uint32_t* moves, int count) noexcept nogil:
    cdef int index, earlier, kept = 0
    for index in range(count):
        earlier = 0
        while earlier < kept and t.damage_classes[kind_of(moves[earlier])] != t.damage_classes[kind_of(moves[index])]:
            earlier += 1
        moves[kept] = moves[index]
        kept += earlier == kept
    return kept


# Left and right are alike while both columns are empty.
cdef int shortlist_circles(const State* s, int seat, uint32_t* moves, int count) noexcept nogil:
    cdef int index, kept = 0
    if (s.players[seat].occupied | s.filled) & ~(COLUMN | VANGUARDS):
        return count
    for index in range(count):
        moves[kept] = moves[index]
        kept += detail_of(moves[index]) % CIRCLE_BACK_CENTER != CIRCLE_FRONT_RIGHT
    return kept


cdef int shortlist(const void* tables, const void* state, int viewer, uint32_t* moves, int count) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef const Tables* t = <const Tables*>tables
    cdef Task task = next_task(s)
    cdef Outlook outlook
    if count < 2 or s.phase == PHASE_SETUP or is_running_out(s):
        return count
    if s.arranging and task.step in (STEP_MAIN, STEP_CALL) and not s.machine.frame_count:
        count = shortlist_arranging(s, t, moves, count)
    if task.step == STEP_MAIN:
        return count
    if task.step == STEP_STRIDE_COST and can_arrange(s, t, viewer) and not has_legion(t, task.card):
        return shortlist_stride_cost(s, t, task.detail, moves, count)
    if task.step == STEP_PICK and is_blind_blast(s, t):
        count = shortlist_blasts(t, moves, count)
    foresee(s, t, &outlook)
    if outlook.both & HAZARD_TANGLES:
        return count
    if s.phase == PHASE_BATTLE and not outlook.both & UNSAFE and is_hopeless(s, t, &outlook):
        moves[0] = moves[count - 1]  # the pass, if there is one
        return 1
    if task.step in (STEP_CRITICAL, STEP_STAND, STEP_POWER):
        return shortlist_triggers(s, &outlook, task, moves, count)
    if task.step == STEP_ORDER and order_is_free(s, t):
        return 1
    if task.step == STEP_CALL:
        return shortlist_circles(s, task.seat, moves, count)
    if task.step == STEP_CONFIRM and is_pointless(s, t, &outlook):
        moves[0] = moves[count - 1]
        return 1
    if task.step in (STEP_TARGET, STEP_BOOST) and not outlook.both & (UNSAFE | HAZARD_FICKLE):
        return shortlist_attack(s, t, &outlook, moves, count)
    if outlook.hazards[task.seat] & HAZARD_SIFTS:
        return count
    if task.step == STEP_HEAL:
        if outlook.hazards[task.seat] & HAZARD_PAYS or outlook.both & HAZARD_FICKLE:
            return first_of_each(s, t, &outlook, False, moves, count)
        return 1
    if task.step == STEP_PICK and is_blind_pick(s, t):
        if task.seat == s.active and s.phase < PHASE_BATTLE and picks_from_hand(s, t):
            return count  # it could be called
        return first_of_each(s, t, &outlook, task.seat != s.active and picks_from_hand(s, t), moves, count)
    if task.step == STEP_GUARD and s.battle.stage:
        count = first_of_each(s, t, &outlook, True, moves, count)
        if not outlook.both & (UNSAFE | HAZARD_FICKLE):
            return shortlist_guards(s, t, &outlook, moves, count)
    return count


# An ability that only looks at the deck and prepares a later turn.
cdef inline bint is_pointless(const State* s, const Tables* t, const Outlook* outlook) noexcept nogil:
    cdef const Cause* cause = &top_frame(s).cause
    cdef const Player* player = &s.players[cause.seat]
    if player.pile.tops or player.pile.bottoms or outlook.both & HAZARD_FICKLE:
        return False
    return t.ability_hazards[cause.ability] & HAZARD_FOR_LATER != 0


# Wipe the counts that no longer bind, and what triggers have given to units that are done.
cdef void simplify(const void* tables, void* state, int viewer) noexcept nogil:
    cdef State* s = <State*>state
    cdef const Tables* t = <const Tables*>tables
    cdef Changes* changes
    cdef Outlook outlook
    cdef int seat, circle, powered, critical
    if s.phase == PHASE_MAIN:
        begin_arranging(s, t, viewer)
    if s.phase != PHASE_BATTLE:
        return
    foresee(s, t, &outlook)
    if outlook.both & (HAZARD_TANGLES | HAZARD_STANDS):
        return
    if not outlook.both & HAZARD_WAKES and s.machine.resolved < ABILITIES_PER_TURN // 2:
        s.machine.resolved = 0
    for seat in range(SEATS):
        powered, critical = useful_circles(s, &outlook, seat, False), useful_circles(s, &outlook, seat, True)
        if seat != s.active and s.battle.stage == STAGE_DECLARED:
            powered = FRONT_ROW
        for circle in range(CIRCLES):
            changes = &s.players[seat].units[circle].changes[<int>UNTIL_TURN]
            changes.power *= powered >> circle & 1
            changes.critical *= critical >> circle & 1


game.simplify, game.shortlist, game.reckon = simplify, shortlist, reckon
game.scout, game.prospect = scout, prospect
