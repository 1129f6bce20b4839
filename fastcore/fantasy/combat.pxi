# Attacks, blocks and duels (WF-23, WF-26 to WF-35).

cdef enum:
    SPEEDS = KEYWORD_HIGH_SPEED | KEYWORD_VERY_HIGH_SPEED

ctypedef struct Duel:
    bint attacker_falls
    bint blocker_falls
    int overrun  # the life that the defender loses


# WF-29, WF-30.
cdef inline bint destroys(const Tables* t, int attack, int defence) noexcept nogil:
    return attack > 0 and attack + t.tie_kills > defence


cdef inline int speed_of(Fighter it) noexcept nogil:
    return min(it.keywords & SPEEDS, <int>KEYWORD_VERY_HIGH_SPEED)


cdef inline Duel duel(const Tables* t, Fighter attacker, Fighter blocker) noexcept nogil:
    cdef Duel result
    if blocker.keywords & ~attacker.keywords & KEYWORD_FLYING:  # WF-34
        attacker.attack = 0
    if blocker.keywords & KEYWORD_HYPNOTIZE and t.hypnotizing & HYPNOTIZING_BLOCKING:  # WF-33, WF-35
        attacker.attack = 0
    if attacker.keywords & KEYWORD_HYPNOTIZE and t.hypnotizing & HYPNOTIZING_ATTACKING and not blocker.is_structure:
        blocker.attack = 0
    result.blocker_falls = destroys(t, attacker.attack, blocker.defence)
    result.attacker_falls = destroys(t, blocker.attack, attacker.defence)
    if result.attacker_falls and result.blocker_falls:  # WF-31, WF-32
        result.attacker_falls = speed_of(blocker) >= speed_of(attacker)
        result.blocker_falls = speed_of(attacker) >= speed_of(blocker)
    result.overrun = 0
    if result.blocker_falls and attacker.keywords & KEYWORD_OVERRUN:
        result.overrun = attacker.attack - blocker.defence
    return result


cdef inline uint64_t ready_units(const State* s, int seat) noexcept nogil:
    return s.players[seat].zones[ZONE_UNITS] & ~s.players[seat].tapped


# Go to the first creature from bit `start` on that may attack, or else to the next window (WF-25).
cdef inline void ask_for_attacker(State* s, const Tables* t, int start) noexcept nogil:
    cdef uint64_t able = (ready_units(s, s.active) & t.masks[s.active].creatures) >> start
    if able and count_bits(s.combat.attackers) < MAX_ATTACKERS:
        s.stage, s.cursor = STAGE_DECLARE, start + lowest_bit(able)
    else:
        open_window(s, STAGE_ATTACK_WINDOW if s.combat.attackers else STAGE_END_WINDOW)


cdef inline void attack(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef uint64_t attacker = bit(face_up(s, t, chance, s.active, s.cursor))
    s.combat.attackers |= attacker
    s.players[s.active].tapped |= attacker


# Go to the first attacker from bit `start` on that has no blocker, or else to window B.
cdef inline void ask_for_blocker(State* s, Chance* chance, int start) noexcept nogil:
    cdef uint64_t attackers = (s.combat.attackers & ~s.combat.blocked) >> start
    cdef uint64_t able = ready_units(s, s.defender) & ~<uint64_t>s.combat.blockers
    if attackers and able:
        s.stage, s.seat, s.cursor = STAGE_BLOCK, s.defender, start + lowest_bit(attackers)
        if able >> FIRST_BACK:
            consult(chance, GUESSED_BACKS << s.defender)
    else:
        open_window(s, STAGE_BLOCK_WINDOW)


cdef inline void block(State* s, const Tables* t, Chance* chance, int label) noexcept nogil:
    cdef int blocker = face_up(s, t, chance, s.defender, labelled_unit(s, t, label))
    s.combat.blocked |= bit(s.cursor)
    s.combat.blockers |= bit(blocker)
    s.combat.blocker_of[s.cursor] = blocker + 1


# WF-27.
cdef inline void leave_combat(State* s, int seat, int unit) noexcept nogil:
    cdef int attacker
    if seat == s.active:
        if s.combat.blocker_of[unit]:
            s.combat.blockers ^= bit(s.combat.blocker_of[unit] - 1)
        s.combat.attackers &= ~bit(unit)
        s.combat.blocked &= ~bit(unit)
        s.combat.blocker_of[unit] = 0
    elif seat == s.defender and s.combat.blockers & bit(unit):
        s.combat.blockers ^= bit(unit)
        for attacker in range(STASH_SIZE):
            if s.combat.blocker_of[attacker] == unit + 1:
                s.combat.blocker_of[attacker] = 0


cdef inline int grave_of(Fighter victor) noexcept nogil:
    return ZONE_BANISHED if victor.keywords & KEYWORD_BANISH else ZONE_DEADSTASH


# WF-28 to WF-30. No unit's numbers depend on another's, so fighting the duels in turn is fighting them together.
cdef void fight(State* s, const Tables* t) noexcept nogil:
    cdef uint64_t attackers = s.combat.attackers
    cdef Fighter attacker, blocker
    cdef Duel result
    cdef int unit, other, damage = 0
    while attackers:
        unit = lowest_bit(attackers)
        attackers &= attackers - 1
        attacker = fighter(s, t, s.active, unit)
        if attacker.keywords & KEYWORD_RETURN:
            s.players[s.active].tapped &= ~bit(unit)
        if not s.combat.blocked & bit(unit):
            damage += attacker.attack
        elif s.combat.blocker_of[unit]:
            other = s.combat.blocker_of[unit] - 1
            blocker = fighter(s, t, s.defender, other)
            result = duel(t, attacker, blocker)
            damage += result.overrun
            if result.attacker_falls:
                destroy(s, s.active, unit, grave_of(blocker))
            if result.blocker_falls:
                destroy(s, s.defender, other, grave_of(attacker))
    memset(&s.combat, 0, sizeof(Combat))
    lose_life(s, t, s.defender, damage)


# The defender has gone out before the combat. Return works as if it had been fought (WF-26).
cdef void end_combat(State* s, const Tables* t) noexcept nogil:
    cdef uint64_t attackers = s.combat.attackers
    while attackers:
        if fighter(s, t, s.active, lowest_bit(attackers)).keywords & KEYWORD_RETURN:
            s.players[s.active].tapped &= ~bit(lowest_bit(attackers))
        attackers &= attackers - 1
    memset(&s.combat, 0, sizeof(Combat))
