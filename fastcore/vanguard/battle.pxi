# One battle, from the attack to the close step (VG-15 to VG-26).

# VG-16.
cdef inline void attack(State* s, const Tables* t, Chance* chance, int circle) noexcept nogil:
    s.battles += 1
    s.players[s.active].rested |= 1 << circle
    s.battle.stage, s.battle.attacker, s.battle.boosted = STAGE_DECLARED, circle, False
    if t.unusual >> WHEN_ATTACK_STARTS & 1:  # VG-44
        s.battle.target = CIRCLE_NOTHING
        begin_step(s, t, chance, WHEN_ATTACK_STARTS, s.active, STEP_AIM)
    else:
        offer_targets(s, t, chance)


# Announce the start of a step of the battle, which `step` goes on with.
cdef void begin_step(State* s, const Tables* t, Chance* chance, int event, int seat, int step) noexcept nogil:
    player_event(s, t, event, seat)
    schedule(s, step, seat)
    let_abilities_resolve(s, t, chance)


cdef inline void offer_targets(State* s, const Tables* t, Chance* chance) noexcept nogil:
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
    if t.unusual >> WHEN_RESTS & 1 and both_are_there(s):
        unit_event(s, t, WHEN_RESTS, s.active, attacker)
        if s.battle.boosted:
            card_event(s, t, WHEN_RESTS, card_in(s, s.active, attacker + CIRCLE_BACK_CENTER))
    schedule(s, STEP_BEGIN_GUARD if t.unusual >> WHEN_GUARD_STARTS & 1 else STEP_GUARD, s.active ^ 1)
    let_abilities_resolve(s, t, chance)


# A guardian that counts the hand may be better before other guards than after them.
cdef inline void reopen_guards(State* s, const Tables* t, int guardian) noexcept nogil:
    if holds(&t.hand_counters, guardian):
        s.floor = 0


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
        tally(s, t, seat, TALLY_CALLS)
        card_event(s, t, WHEN_PLACED, card, 1 << ZONE_HAND)
    reopen_guards(s, t, card)
    let_abilities_resolve(s, t, chance)


cdef void call_g_guardian(State* s, const Tables* t, Chance* chance, int card, int discarded) noexcept nogil:
    put(s, t, take_from_hand(s, t, discarded), ZONE_DROP, 1 << ZONE_HAND)
    if holds(&s.zones[<int>ZONE_G_DECK], card):
        shift_card(s, card, ZONE_G_DECK, ZONE_GUARDIAN)
        tally(s, t, owner_of(card), TALLY_CALLS)
        card_event(s, t, WHEN_PLACED, card, 1 << ZONE_G_DECK)
        reopen_guards(s, t, card)
    let_abilities_resolve(s, t, chance)


# VG-21.
cdef inline void end_guard_step(State* s, const Tables* t, Chance* chance) noexcept nogil:
    s.floor = 0
    if t.unusual >> WHEN_DRIVE_STARTS & 1:
        begin_step(s, t, chance, WHEN_DRIVE_STARTS, s.active, STEP_BEGIN_DRIVE)
    else:
        begin_drive(s, t, chance)


cdef inline void begin_drive(State* s, const Tables* t, Chance* chance) noexcept nogil:
    drive(s, t, chance, drive_in(s, t, s.active, CIRCLE_VANGUARD) if s.battle.attacker == CIRCLE_VANGUARD else 0)


cdef inline bint can_check(const State* s, int seat) noexcept nogil:
    return deck_size(s, seat) and not has_lost(s, seat) and not s.checking


cdef void drive(State* s, const Tables* t, Chance* chance, int owed) noexcept nogil:
    if owed and s.battle.attacker == CIRCLE_VANGUARD and can_check(s, s.active):
        schedule(s, STEP_DRIVE, s.active, owed - 1)
        check(s, t, chance, s.active, True)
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
        check(s, t, chance, seat, True)


# A drive check of the turn player, or a damage check of the other or for an effect.
cdef void check(State* s, const Tables* t, Chance* chance, int seat, int checking) noexcept nogil:
    cdef int card = take_top(s, t, chance, seat, EVERYONE)
    s.checking, s.checked = checking, card
    card_event(s, t, WHEN_DRIVE_CHECKED if is_driving(s) else WHEN_DAMAGE_CHECKED, card)
    if trigger_works(s, t):
        if t.printed[card].trigger == TRIGGER_DRAW:
            draw(s, t, chance, seat, 1)
        offer_trigger(s, t)
    else:
        finish_check(s, t, chance)


cdef inline bint is_driving(const State* s) noexcept nogil:
    return owner_of(s.checked) == s.active and s.checking != CHECKING_FOR_EFFECT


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
    cdef int action = action_of(move), detail = detail_of(move), card
    cdef Changes* changes
    if action == ACTION_HEAL:
        card = copy_in(s, t, kind_of(move), detail)
        remove_card(&s.zones[detail], card)
        put(s, t, card, ZONE_DROP, 1 << detail)
    elif action == ACTION_STAND:
        stand_watched(s, t, seat, detail)
    elif action != ACTION_PASS:
        changes = &s.players[seat].units[detail].changes[<int>UNTIL_TURN]
        add_power(changes, TRIGGER_POWER if action == ACTION_POWER else 0)
        changes.critical = add_checks(changes.critical, action == ACTION_CRITICAL)


# VG-21, VG-24, RF-5.
cdef inline void finish_check(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int card = s.checked, zone = ZONE_HAND if is_driving(s) else ZONE_FACE_UP_DAMAGE
    if s.checking:
        s.checking = s.checked = 0
        put(s, t, card, zone, FROM_ELSEWHERE)
    if s.machine.frame_count:  # VG-43: no other ability begins inside this one
        check_losses(s, chance)
    else:
        clean_up(s, t, chance)


# VG-22, VG-24.
cdef inline void dismiss_guardians(State* s, int defender) noexcept nogil:
    cdef int word, zone
    for word in range(defender * TEAM_WORDS, (defender + 1) * TEAM_WORDS):
        zone = ZONE_G_FACE_UP if word == side_word(defender) else ZONE_DROP
        s.zones[zone].words[word] |= s.zones[<int>ZONE_GUARDIAN].words[word]
        s.zones[<int>ZONE_GUARDIAN].words[word] = 0
    s.battle.shield = 0


# VG-24.
cdef void after_damage(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int defender = s.active ^ 1, against = aimed_at(s)
    if t.unusual:
        dismiss_watched(s, t, defender)
    else:
        dismiss_guardians(s, defender)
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
    if s.delayed_count:
        release_delayed(s, t, WHEN_BATTLE_ENDS)
    if s.machine.waiting_count:
        schedule(s, STEP_END_BATTLE, s.active)
        next_ability(s, t, chance)
    else:
        end_battle(s, t)


cdef inline void end_battle(State* s, const Tables* t) noexcept nogil:
    if t.unusual:  # an effect may have called one late
        dismiss_guardians(s, s.active ^ 1)
    memset(&s.battle, 0, sizeof(Battle))
    end_effects(s, t, UNTIL_BATTLE)
