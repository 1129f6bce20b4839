# One attack, from declaration to its end (BF-26 to BF-37).

cdef inline void declare_attack(State* s, int attackers) noexcept nogil:
    s.players[s.active].rested |= cards_in_slots(s, s.active, attackers)
    s.opening_attack_made = s.turn == 1
    s.battle.stage = STAGE_DECLARED
    s.battle.attackers = attackers
    s.battle.link = attackers & (attackers - 1) != 0
    s.battle.target = TARGET_NOTHING
    schedule(s, STEP_TARGET, s.active)


# An effect's attack obeys BF-26 and counts for BF-28.
cdef void make_ordered_attack(State* s, const Tables* t) noexcept nogil:
    cdef const Player* player = &s.players[s.active]
    cdef int slot, attackers = 0
    for slot in range(SLOTS if not player.zones[ZONE_CENTER] else <int>AREAS):
        if s.ordered >> slot & 1 and player.zones[slot] & ~player.rested:
            attackers |= 1 << slot
    s.ordered = 0
    if s.turn == 1 and not t.first_turn_link:
        attackers &= -attackers
    if attackers and not s.opening_attack_made:
        declare_attack(s, attackers)


cdef inline void announce_attackers(State* s, const Tables* t, int event, int slots, int number) noexcept nogil:
    if any_card(united(t.effects.own_listeners[event], t.effects.listeners[event])):
        while slots:
            announce(s, t, event, s.active, card_in(s, s.active, lowest_bit(slots)), number)
            slots &= slots - 1


# BF-30, steps 1 and 2.
cdef inline void aim(State* s, const Tables* t, int target) noexcept nogil:
    s.battle.target = target
    announce_attackers(s, t, WHEN_ATTACKS, s.battle.attackers, 0)
    if target < AREAS:
        announce(s, t, WHEN_ATTACKED, s.active ^ 1, card_in(s, s.active ^ 1, target))
    schedule(s, STEP_WINDOW, s.active, WINDOW_BATTLE)
    if s.machine.waiting_count:
        clean_up(s, t)


cdef inline int total_of(const State* s, const Tables* t, int slots, int stat) noexcept nogil:
    cdef int total = 0
    while slots:
        total += stat_in(s, t, s.active, lowest_bit(slots), stat)
        slots &= slots - 1
    return total


cdef inline void hit_fighter(State* s, const Tables* t, int slots) noexcept nogil:
    cdef int dealt = deal_damage(s, t, s.active ^ 1, total_of(s, t, slots, STAT_CRITICAL), True)
    if dealt:
        announce_attackers(s, t, WHEN_DEALS_DAMAGE, slots, dealt)


# BF-30, steps 4 to 7, or straight to step 8 (BF-32).
cdef inline void hit(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int defender = s.active ^ 1, target = s.battle.target
    if s.battle.nullified or not s.battle.attackers or target == TARGET_NOTHING:
        end_battle(s, t)
        return
    s.battle.stage = STAGE_HIT
    schedule(s, STEP_WINDOW, s.active, WINDOW_AFTER_HIT)
    if target == TARGET_FIGHTER:
        hit_fighter(s, t, s.battle.attackers)
        clean_up(s, t)
        return
    schedule(s, STEP_STRIKE_BACK, defender)
    if total_of(s, t, s.battle.attackers, STAT_POWER) >= stat_in(s, t, defender, target, STAT_DEFENSE):
        if target == ZONE_CENTER and t.keywords_in_match & KEYWORD_PENETRATE:
            schedule(s, STEP_PENETRATE, s.active)
        announce_attackers(s, t, WHEN_DESTROYS, s.battle.attackers, 0)
        destroy(s, t, chance, card_in(s, defender, target))


# BF-35. The check after step 4 is left out, as a destruction alone cannot make anyone lose.
cdef void penetrate(State* s, const Tables* t) noexcept nogil:
    cdef int slot, slots = 0
    for slot in range(SLOTS):
        if s.battle.attackers >> slot & 1 and has_keyword(s, t, s.active, slot, KEYWORD_PENETRATE):
            slots |= 1 << slot
    hit_fighter(s, t, slots)
    check_losses(s)


# BF-37. With no victim in reach, the generator leaves only a pass.
cdef inline void strike_back(State* s, const Tables* t) noexcept nogil:
    if s.battle.target < AREAS and has_keyword(s, t, s.active ^ 1, s.battle.target, KEYWORD_COUNTERATTACK):
        schedule(s, STEP_CLEAN_UP, s.active)
        schedule(s, STEP_COUNTERATTACK, s.active ^ 1)
    else:
        clean_up(s, t)


# BF-30 step 8, BF-36.
cdef inline void end_battle(State* s, const Tables* t) noexcept nogil:
    cdef Player* player = &s.players[s.active]
    cdef int slot, keywords, allowed, slots = s.battle.attackers
    announce(s, t, WHEN_BATTLE_ENDS, s.active, NO_CARD)
    memset(&s.battle, 0, sizeof(Battle))
    memset(s.changes[<int>UNTIL_BATTLE], 0, sizeof(s.changes[0]))
    while slots and t.keywords_in_match & (KEYWORD_DOUBLE_ATTACK | KEYWORD_TRIPLE_ATTACK):
        slot = lowest_bit(slots)
        slots &= slots - 1
        keywords = stat_in(s, t, s.active, slot, STAT_KEYWORDS)
        allowed = 2 if keywords & KEYWORD_TRIPLE_ATTACK else 1 if keywords & KEYWORD_DOUBLE_ATTACK else 0
        if player.stands[slot] < allowed:
            player.stands[slot] += 1
            player.rested &= ~player.zones[slot]
    if s.machine.waiting_count:
        clean_up(s, t)
