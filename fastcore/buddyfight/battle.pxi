# One attack, from declaration to its end (BF-26 to BF-37).

# False if the turn player surely has no attacker left.
cdef inline bint may_attack(const State* s, const Tables* t) noexcept nogil:
    cdef const Player* player = &s.players[s.active]
    cdef uint64_t front = player.zones[ZONE_CENTER] if player.zones[ZONE_CENTER] else player.zones[ZONE_ITEM]
    if seldom(t.keywords_in_match & KEYWORD_ATTACKS_PAST_CENTER):
        front |= player.zones[ZONE_ITEM]
    return (player.zones[ZONE_LEFT] | front | player.zones[ZONE_RIGHT]) & ~player.rested != 0


cdef inline void declare_attack(State* s, int attackers) noexcept nogil:
    s.players[s.active].rested |= cards_in_slots(s, s.active, attackers)
    s.opening_attack_made = s.turn == 1
    s.battle.stage = STAGE_DECLARED
    s.battle.attackers = attackers
    s.battle.link = attackers & (attackers - 1) != 0
    s.battle.target = TARGET_NOTHING


# BF-26. With the opposing sides empty there is only one target, unless a keyword has a say.
cdef inline void seek_target(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef const Player* rival = &s.players[s.active ^ 1]
    if rival.zones[ZONE_LEFT] | rival.zones[ZONE_RIGHT] | t.keywords_in_match & (KEYWORD_SHADOW_DIVE | ODD_ATTACKS):
        schedule(s, STEP_TARGET, s.active)
    else:
        aim(s, t, chance, <int>ZONE_CENTER if rival.zones[ZONE_CENTER] else <int>TARGET_FIGHTER)


# An effect's attack obeys BF-26 and counts for BF-28.
cdef void make_ordered_attack(State* s, const Tables* t) noexcept nogil:
    cdef const Player* player = &s.players[s.active]
    cdef int slot, attackers = 0
    if player.zones[ZONE_CENTER] and not has_keyword(s, t, s.active, ZONE_ITEM, KEYWORD_ATTACKS_PAST_CENTER):
        s.ordered &= ~(1 << ZONE_ITEM)
    for slot in range(SLOTS):
        if s.ordered >> slot & 1 and player.zones[slot] & ~player.rested:
            attackers |= 1 << slot
    s.ordered = 0
    if s.turn == 1 and not t.first_turn_link:
        attackers &= -attackers
    if attackers and not s.opening_attack_made:
        declare_attack(s, attackers)
        schedule(s, STEP_TARGET, s.active)


cdef inline void announce_attackers(State* s, const Tables* t, int event, int slots, int number) noexcept nogil:
    if any_card(united(t.effects.own_listeners[event], t.effects.listeners[event])):
        while slots:
            announce(s, t, event, s.active, card_in(s, s.active, lowest_bit(slots)), number)
            slots &= slots - 1


# BF-30, steps 1 and 2.
cdef void aim(State* s, const Tables* t, Chance* chance, int target) noexcept nogil:
    s.battle.target = target
    announce_attackers(s, t, WHEN_ATTACKS, s.battle.attackers, 0)
    announce_rare(s, t, WHEN_ATTACK_DECLARED, s.active, NO_CARD)
    if target < AREAS:
        announce(s, t, WHEN_ATTACKED, s.active ^ 1, card_in(s, s.active ^ 1, target))
    if not open_window(s, t, chance, WINDOW_BATTLE):
        hit(s, t, chance)


cdef inline int total_of(const State* s, const Tables* t, int slots, int stat) noexcept nogil:
    cdef int total = 0
    while slots:
        total += stat_in(s, t, s.active, lowest_bit(slots), stat)
        slots &= slots - 1
    return total


cdef inline void hit_fighter(State* s, const Tables* t, int slots) noexcept nogil:
    cdef int critical = total_of(s, t, slots, STAT_CRITICAL)
    cdef int dealt = deal_damage(s, t, s.active ^ 1, critical, DOOM_ATTACK | DOOM_OPPONENT, True)
    if dealt:
        announce_attackers(s, t, WHEN_DEALS_DAMAGE, slots, dealt)
        if seldom(t.rare_events):
            announce_attackers(s, t, WHEN_DEALS_ANY_DAMAGE, slots, dealt)
            if seldom(t.remembers):
                s.just_now.cards[<int>MEMORY_DEALT_DAMAGE][s.active] |= cards_in_slots(s, s.active, slots)


# BF-30, BF-44. Those who listen for any card's attack hear of a link attack once.
cdef void nullify_attack(State* s, const Tables* t) noexcept nogil:
    cdef int card, slots = s.battle.attackers
    if s.battle.stage != STAGE_DECLARED or s.battle.nullified:
        return
    if slots and not s.battle.link and has_keyword(s, t, s.active, lowest_bit(slots), KEYWORD_SURE_LONE_ATTACK):
        return
    s.battle.nullified = True
    while slots and t.rare_events:
        card = card_in(s, s.active, lowest_bit(slots))
        if slots == s.battle.attackers:
            announce_seldom(s, t, WHEN_ATTACK_NULLIFIED, s.active, card)
        elif holds(&t.effects.own_listeners[<int>WHEN_ATTACK_NULLIFIED], card):
            trigger(s, t, just(card), WHEN_ATTACK_NULLIFIED, s.active, card, 0)
        slots &= slots - 1


# BF-30, steps 4 to 7, or straight to step 8 (BF-32).
cdef void hit(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int defender = s.active ^ 1, target = s.battle.target
    if s.battle.nullified or not s.battle.attackers or target == TARGET_NOTHING:
        end_battle(s, t)
        return
    end_memories(s, t)
    s.battle.stage = STAGE_HIT
    if target == TARGET_FIGHTER and t.interrupts:
        schedule(s, STEP_STRIKE_BACK, s.active)
        hit_fighter(s, t, s.battle.attackers)
        return
    if target == TARGET_FIGHTER:
        hit_fighter(s, t, s.battle.attackers)
    elif total_of(s, t, s.battle.attackers, STAT_POWER) >= stat_in(s, t, defender, target, STAT_DEFENSE):
        if has_keyword(s, t, defender, target, KEYWORD_SURVIVES_ATTACKS):
            strike_back(s, t, chance)
            return
        announce_attackers(s, t, WHEN_DESTROYS, s.battle.attackers, 0)
        if t.interrupts or has_soulguard(s, t, defender, target) or has_keyword(s, t, defender, target, WARDS):
            schedule(s, STEP_PENETRATE if target == ZONE_CENTER else STEP_STRIKE_BACK, s.active)
            destroy(s, t, chance, card_in(s, defender, target), DOOM_ATTACK | DOOM_OPPONENT)
            return
        announce_destruction(s, t, card_in(s, defender, target), DOOM_ATTACK | DOOM_OPPONENT)
        drop_slot(s, t, defender, target)
        if t.keywords_in_match & KEYWORD_PENETRATE and target == ZONE_CENTER:
            penetrate(s, t)
    strike_back(s, t, chance)


# BF-35. The check after step 4 is left out, as a destruction alone cannot make anyone lose.
cdef void penetrate(State* s, const Tables* t) noexcept nogil:
    cdef int slot, slots = 0
    for slot in range(SLOTS):
        if s.battle.attackers >> slot & 1 and has_keyword(s, t, s.active, slot, KEYWORD_PENETRATE):
            if not has_keyword(s, t, s.active, slot, KEYWORD_CANNOT_PENETRATE):
                slots |= 1 << slot
    hit_fighter(s, t, slots)


# BF-37, after the check of the steps before it. With no victim in reach, the generator leaves only a pass.
cdef inline void strike_back(State* s, const Tables* t, Chance* chance) noexcept nogil:
    check_losses(s)
    if s.winners:
        return
    if s.battle.target < AREAS and has_keyword(s, t, s.active ^ 1, s.battle.target, KEYWORD_COUNTERATTACK):
        schedule(s, STEP_WINDOW, s.active, WINDOW_AFTER_HIT)
        schedule(s, STEP_CLEAN_UP, s.active)
        schedule(s, STEP_COUNTERATTACK, s.active ^ 1)
    elif seldom(t.resizes):  # a monster may have grown
        schedule(s, STEP_WINDOW, s.active, WINDOW_AFTER_HIT)
        schedule(s, STEP_CLEAN_UP, s.active)
    elif not open_window(s, t, chance, WINDOW_AFTER_HIT):
        end_battle(s, t)


# What the end of a card's battle triggers comes before step 8, so that a Double Attack gained then counts.
cdef inline void end_battle(State* s, const Tables* t) noexcept nogil:
    if not (seldom(t.rare_events) and announce_fought(s, t)):
        close_battle(s, t)


cdef bint announce_fought(State* s, const Tables* t) noexcept nogil:
    end_memories(s, t)
    announce_attackers(s, t, WHEN_FOUGHT, s.battle.attackers, 0)
    if s.battle.target < AREAS:
        announce_seldom(s, t, WHEN_FOUGHT, s.active ^ 1, card_in(s, s.active ^ 1, s.battle.target))
    if s.machine.waiting_count:
        schedule(s, STEP_CLOSE_BATTLE, s.active)
        schedule(s, STEP_CLEAN_UP, s.active)
    return s.machine.waiting_count


# BF-30 step 8, BF-36.
cdef inline void close_battle(State* s, const Tables* t) noexcept nogil:
    cdef Player* player = &s.players[s.active]
    cdef int slot, keywords, allowed, slots = s.battle.attackers
    announce(s, t, WHEN_BATTLE_ENDS, s.active, NO_CARD)
    memset(&s.battle, 0, sizeof(Battle))
    end_changes(s, UNTIL_BATTLE)
    while slots and t.keywords_in_match & REPEATED_ATTACKS:
        slot = lowest_bit(slots)
        slots &= slots - 1
        keywords = stat_in(s, t, s.active, slot, STAT_KEYWORDS)
        allowed = 2 if keywords & KEYWORD_TRIPLE_ATTACK else 1 if keywords & KEYWORD_DOUBLE_ATTACK else 0
        if player.stands[slot] < (3 if keywords & KEYWORD_QUADRUPLE_ATTACK else allowed):
            player.stands[slot] += 1
            player.rested &= ~player.zones[slot]
    if s.machine.waiting_count | t.resizes:
        clean_up(s, t)
