# One battle, from the attack to the close step (VG-15 to VG-26).

# VG-16.
cdef inline void attack(State* s, const Tables* t, Chance* chance, int circle) noexcept nogil:
    s.battles += 1
    s.players[s.active].rested |= 1 << circle
    s.battle.stage, s.battle.attacker, s.battle.boosted = STAGE_DECLARED, circle, False
    if units_of(s, s.active ^ 1) & FRONT_ROW & REAR_GUARDS:
        s.battle.target = CIRCLE_NOTHING
        schedule(s, STEP_TARGET, s.active)
    else:
        aim(s, t, chance, CIRCLE_VANGUARD)


cdef inline void aim(State* s, const Tables* t, Chance* chance, int target) noexcept nogil:
    s.battle.target = target
    if s.battle.attacker < CIRCLES and can_be_boosted(s, t, s.battle.attacker):
        schedule(s, STEP_BOOST, s.active)
    else:
        declare(s, t, chance)


# VG-17.
cdef inline void boost(State* s, int circle) noexcept nogil:
    s.players[s.active].rested |= 1 << circle
    s.battle.boosted = True


cdef inline int aimed_at(const State* s) noexcept nogil:
    return AGAINST_VANGUARD if s.battle.target == CIRCLE_VANGUARD else AGAINST_REAR_GUARD


cdef inline bint both_are_there(const State* s) noexcept nogil:
    return s.battle.attacker < CIRCLES and s.battle.target < CIRCLES


cdef void declare(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int against = aimed_at(s), attacker = s.battle.attacker
    if both_are_there(s):
        unit_event(s, t, WHEN_ATTACKS, s.active, attacker, against)
        if s.battle.boosted:
            card_event(s, t, WHEN_BOOSTS, card_in(s, s.active, attacker + CIRCLE_BACK_CENTER), against)
        card_event(s, t, WHEN_ATTACKED, card_in(s, s.active ^ 1, s.battle.target))
    schedule(s, STEP_GUARD, s.active ^ 1)
    let_abilities_resolve(s, t, chance)


# VG-18, VG-19, VG-22.
cdef inline void guard(State* s, const Tables* t, Chance* chance, int seat, uint32_t move) noexcept nogil:
    cdef int card, kind = kind_of(move)
    schedule(s, STEP_GUARD, seat)
    if action_of(move) == ACTION_INTERCEPT:
        s.floor = detail_of(move)
        card = vacate(s, seat, detail_of(move))
        add_card(&s.zones[<int>ZONE_GUARDIAN], card)
        card_event(s, t, WHEN_INTERCEPTS, card)
    elif kind >> 6 == side_word(seat):
        s.floor = FIRST_CARD_RANK + kind
        schedule(s, STEP_G_GUARD_COST, seat, 0, copy_in(s, t, kind, ZONE_G_DECK))
        return
    else:
        s.floor = FIRST_CARD_RANK + kind
        card = take_from_hand(s, t, kind)
        add_card(&s.zones[<int>ZONE_GUARDIAN], card)
        card_event(s, t, WHEN_PLACED, card, 1 << ZONE_HAND)
    let_abilities_resolve(s, t, chance)


cdef void call_g_guardian(State* s, const Tables* t, Chance* chance, int card, int discarded) noexcept nogil:
    add_card(&s.zones[<int>ZONE_DROP], take_from_hand(s, t, discarded))
    if holds(&s.zones[<int>ZONE_G_DECK], card):
        shift_card(s, card, ZONE_G_DECK, ZONE_GUARDIAN)
        card_event(s, t, WHEN_PLACED, card, 1 << ZONE_G_DECK)
    let_abilities_resolve(s, t, chance)


# VG-21.
cdef inline void end_guard_step(State* s, const Tables* t, Chance* chance) noexcept nogil:
    s.floor = 0
    drive(s, t, chance, drive_in(s, t, s.active, CIRCLE_VANGUARD) if s.battle.attacker == CIRCLE_VANGUARD else 0)


cdef inline bint can_check(const State* s, int seat) noexcept nogil:
    return deck_size(s, seat) and not has_lost(s, seat) and not s.checking


cdef void drive(State* s, const Tables* t, Chance* chance, int owed) noexcept nogil:
    if owed and s.battle.attacker == CIRCLE_VANGUARD and can_check(s, s.active):
        schedule(s, STEP_DRIVE, s.active, owed - 1)
        check(s, t, chance, s.active)
    else:
        strike(s, t, chance)


# VG-23.
cdef inline bint would_hit(const State* s, const Tables* t) noexcept nogil:
    return (
        both_are_there(s)
        and attack_power(s, t, s.battle.attacker, s.battle.boosted) >= defence_power(s, t)
        and not keywords_in(s, t, s.active ^ 1, s.battle.target) & KEYWORD_CANNOT_BE_HIT
    )


cdef inline void strike(State* s, const Tables* t, Chance* chance) noexcept nogil:
    if s.battle.stage and would_hit(s, t):
        s.battle.stage = STAGE_HIT
        if s.battle.target == CIRCLE_VANGUARD:
            schedule(s, STEP_AFTER_DAMAGE, s.active)
            take_damage(s, t, chance, clamp(critical_in(s, t, s.active, s.battle.attacker), 0, MAX_CHECKS))
            return
    after_damage(s, t, chance)


# VG-24. Damage beyond a fighter's loss is cancelled (RF-4).
cdef inline void take_damage(State* s, const Tables* t, Chance* chance, int owed) noexcept nogil:
    cdef int seat = s.active ^ 1
    if owed and can_check(s, seat):
        if owed > 1:
            schedule(s, STEP_DAMAGE, seat, owed - 1)
        check(s, t, chance, seat)


# A drive check of the turn player, or a damage check of the other.
cdef void check(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef int card = take_top(s, t, chance, seat, EVERYONE)
    s.checking, s.checked = True, card
    card_event(s, t, WHEN_DRIVE_CHECKED if seat == s.active else WHEN_DAMAGE_CHECKED, card)
    if trigger_works(s, t):
        if t.printed[card].trigger == TRIGGER_DRAW:
            draw(s, t, chance, seat, 1)
        offer_trigger(s, t)
    else:
        finish_check(s, t, chance)


# VG-25.
cdef inline bint trigger_works(const State* s, const Tables* t) noexcept nogil:
    cdef const Printed* card = &t.printed[s.checked]
    return card.trigger and has_unit_of_clan(s, t, owner_of(s.checked), card.clans)


# VG-26, VG-37: the choices of the checked trigger. A draw has been made.
cdef inline void offer_trigger(State* s, const Tables* t) noexcept nogil:
    cdef int seat = owner_of(s.checked), icon = t.printed[s.checked].trigger
    schedule(s, STEP_FINISH_CHECK, seat)
    schedule(s, STEP_POWER, seat)
    if icon == TRIGGER_CRITICAL:
        schedule(s, STEP_CRITICAL, seat)
    elif icon == TRIGGER_STAND and units_of(s, seat) & REAR_GUARDS:
        schedule(s, STEP_STAND, seat)
    elif icon == TRIGGER_HEAL and damage_of(s, seat) >= max(damage_of(s, seat ^ 1), 1):
        schedule(s, STEP_HEAL, seat)


cdef inline void apply_trigger(State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), detail = detail_of(move)
    cdef Changes* changes
    if action == ACTION_HEAL:
        shift_card(s, copy_in(s, t, kind_of(move), detail), detail, ZONE_DROP)
    elif action == ACTION_STAND:
        s.players[seat].rested &= ~(1 << detail)
    elif action != ACTION_PASS:
        changes = &s.players[seat].units[detail].changes[<int>UNTIL_TURN]
        add_power(changes, TRIGGER_POWER if action == ACTION_POWER else 0)
        changes.critical = add_checks(changes.critical, action == ACTION_CRITICAL)


# VG-21, VG-24, RF-5.
cdef inline void finish_check(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int card = s.checked
    if s.checking:
        s.checking = s.checked = 0
        put(s, t, card, ZONE_HAND if owner_of(card) == s.active else ZONE_FACE_UP_DAMAGE)
    clean_up(s, t, chance)


# VG-22, VG-24.
cdef void after_damage(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int word, zone, defender = s.active ^ 1, against = aimed_at(s)
    for word in range(defender * TEAM_WORDS, (defender + 1) * TEAM_WORDS):
        zone = ZONE_G_FACE_UP if word == side_word(defender) else ZONE_DROP
        s.zones[zone].words[word] |= s.zones[<int>ZONE_GUARDIAN].words[word]
        s.zones[<int>ZONE_GUARDIAN].words[word] = 0
    s.battle.shield = 0
    if s.battle.stage == STAGE_HIT:
        if s.battle.attacker < CIRCLES:
            unit_event(s, t, WHEN_HITS, s.active, s.battle.attacker, against)
        if (units_of(s, defender) & REAR_GUARDS) >> s.battle.target & 1:
            retire(s, t, defender, s.battle.target, RETIRED_BY_BATTLE)
    if s.machine.waiting_count:
        schedule(s, STEP_CLOSE_STEP, s.active)
        next_ability(s, t, chance)
    else:
        close_battle(s, t, chance)


cdef inline void close_battle(State* s, const Tables* t, Chance* chance) noexcept nogil:
    player_event(s, t, WHEN_BATTLE_ENDS, s.active)
    if s.machine.waiting_count:
        schedule(s, STEP_END_BATTLE, s.active)
        next_ability(s, t, chance)
    else:
        end_battle(s, t)


cdef inline void end_battle(State* s, const Tables* t) noexcept nogil:
    memset(&s.battle, 0, sizeof(Battle))
    end_effects(s, t, UNTIL_BATTLE)
