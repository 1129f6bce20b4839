# The numbers and keywords of units, as they are now.

# The circles that hold a unit (VG-32).
cdef inline int units_of(const State* s, int seat) noexcept nogil:
    return s.players[seat].occupied & ~s.players[seat].locked


# An empty circle gives card 0, so that no position file can lead outside the tables.
cdef inline int card_in(const State* s, int seat, int circle) noexcept nogil:
    return s.players[seat].units[circle].card


# The circle that the card is on, locked or not, or NOTHING.
cdef inline int circle_of(const State* s, int card) noexcept nogil:
    cdef const Player* player = &s.players[owner_of(card)]
    cdef int circle, circles = 0
    for circle in range(CIRCLES):
        circles |= (player.units[circle].card == card) << circle
    return lowest_bit(circles & player.occupied | 1 << CIRCLE_NOTHING)


# The bit of `rested` for a circle (VG-31).
cdef inline int rest_bit(int circle) noexcept nogil:
    return 1 if circle == CIRCLE_MATE else 1 << circle


cdef inline int vanguard_grade(const State* s, const Tables* t, int seat) noexcept nogil:
    return t.printed[card_in(s, seat, CIRCLE_VANGUARD)].grade


cdef inline int lasting_change(const State* s, const Tables* t, int card, int stat) noexcept nogil:
    return sum_lasting(s, t, card, stat) if t.printed[card].lasting_stats >> stat & 1 else 0


# Like `continuous_change`, but it asks only the cards that change this stat, and have the Generation Break to.
cdef int sum_lasting(const State* s, const Tables* t, int card, int stat, uint32_t* fired=NULL) noexcept nogil:
    cdef const CardSet* changers
    cdef uint64_t sources
    cdef int seat, word, source, change = 0
    for seat in range(SEATS):
        changers = &t.lasting[has_generation(s, seat)][stat]
        for word in range(seat * TEAM_WORDS, (seat + 1) * TEAM_WORDS):
            sources = changers.words[word] & (s.units.words[word] | t.idlers.words[word])
            while sources:
                source = word * WORD + lowest_bit(sources)
                sources &= sources - 1
                if not is_deleted(s, source):
                    change = add_continuous(s, t, source, card, stat, stat >= STAT_KEYWORDS, change, fired)
    return add_gained(s, t, card, stat, change) if s.gained_events >> WHEN_ALWAYS & 1 else change


# VG-11. A deleted vanguard has only the power that effects give it.
cdef inline int power_in(const State* s, const Tables* t, int seat, int circle, bint whole=True) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Unit* unit = &player.units[circle]
    cdef int power = t.printed[unit.card].power
    if player.heart_count and circle == CIRCLE_VANGUARD:
        power += t.printed[player.hearts[player.named_heart]].power
    if player.deleted >> circle & 1:
        power = 0
    power += unit.changes[0].power + unit.changes[1].power
    return power + lasting_change(s, t, unit.card, STAT_POWER) if whole else power


cdef inline int critical_in(const State* s, const Tables* t, int seat, int circle, bint whole=True) noexcept nogil:
    cdef const Unit* unit = &s.players[seat].units[circle]
    cdef int critical = t.printed[unit.card].critical + unit.changes[0].critical + unit.changes[1].critical
    return critical + lasting_change(s, t, unit.card, STAT_CRITICAL) if whole else critical


# A deleted vanguard keeps only its skill. A keyword that is both given and taken is lost.
cdef inline int keywords_in(const State* s, const Tables* t, int seat, int circle, bint whole=True) noexcept nogil:
    cdef const Unit* unit = &s.players[seat].units[circle]
    cdef int keywords = t.printed[unit.card].keywords & (SKILLS if s.players[seat].deleted >> circle & 1 else -1)
    cdef int lost = unit.changes[0].lost | unit.changes[1].lost
    keywords |= unit.changes[0].granted | unit.changes[1].granted
    if whole:
        keywords |= lasting_change(s, t, unit.card, STAT_KEYWORDS)
        lost |= lasting_change(s, t, unit.card, STAT_LOST_KEYWORDS)
    return keywords & ~lost


# VG-21.
cdef inline int drive_in(const State* s, const Tables* t, int seat, int circle, bint whole=True) noexcept nogil:
    cdef const Unit* unit = &s.players[seat].units[circle]
    cdef int keywords = keywords_in(s, t, seat, circle, whole)
    cdef int drive = 3 if keywords & KEYWORD_TRIPLE_DRIVE else 2 if keywords & KEYWORD_TWIN_DRIVE else 1
    drive += unit.changes[0].drive + unit.changes[1].drive
    return clamp(drive + (lasting_change(s, t, unit.card, STAT_DRIVE) if whole else 0), 0, MAX_CHECKS)


cdef inline int clans_of(const State* s, const Tables* t, int card) noexcept nogil:
    return t.printed[card].clans | lasting_change(s, t, card, STAT_CLAN)


cdef inline bint is_of_clan(const State* s, const Tables* t, int card, int clans) noexcept nogil:
    return t.printed[card].clans & clans or lasting_change(s, t, card, STAT_CLAN) & clans


# VG-25, RF-17.
cdef inline bint has_unit_of_clan(const State* s, const Tables* t, int seat, int clans) noexcept nogil:
    cdef int circles = units_of(s, seat)
    while circles:
        if is_of_clan(s, t, card_in(s, seat, lowest_bit(circles)), clans):
            return True
        circles &= circles - 1
    return False


# VG-30, RF-16.
cdef bint lord_is_content(const State* s, const Tables* t, int lord) noexcept nogil:
    cdef int seat = owner_of(lord), circles = units_of(s, seat)
    cdef int clans = clans_of(s, t, lord) | t.team_clans[seat]
    while circles:
        if not is_of_clan(s, t, card_in(s, seat, lowest_bit(circles)), clans):
            return False
        circles &= circles - 1
    return True


cdef inline bint is_free_to_attack(const State* s, const Tables* t, int circle) noexcept nogil:
    cdef int keywords = keywords_in(s, t, s.active, circle)
    if not keywords & (KEYWORD_LORD | KEYWORD_RESTRAINT):
        return True
    return not keywords & KEYWORD_RESTRAINT and lord_is_content(s, t, card_in(s, s.active, circle))


cdef inline bint is_in_legion(const State* s, int seat) noexcept nogil:
    return s.players[seat].occupied >> CIRCLE_MATE & 1


# VG-30, VG-31: the vanguards of a Legion attack together or not at all.
cdef inline bint can_attack(const State* s, const Tables* t, int circle) noexcept nogil:
    if circle == CIRCLE_VANGUARD and is_in_legion(s, s.active) and not is_free_to_attack(s, t, CIRCLE_MATE):
        return False
    return is_free_to_attack(s, t, circle) and (not t.unusual_keywords or targets_of(s, t, circle) != 0)


# VG-17: whether the unit behind a front circle of the turn player could boost it.
cdef inline bint can_be_boosted(const State* s, const Tables* t, int circle) noexcept nogil:
    cdef int behind = circle + CIRCLE_BACK_CENTER
    cdef int ready = units_of(s, s.active) & REAR_GUARDS & ~s.players[s.active].rested
    if not (ready >> behind & 1 and keywords_in(s, t, s.active, behind) & KEYWORD_BOOST):
        return False
    return not t.unusual_keywords or allows_boost(s, t, circle)


# VG-17, VG-31: the power that a front circle of the turn player attacks with.
cdef inline int attack_power(const State* s, const Tables* t, int circle, bint boosted) noexcept nogil:
    cdef int power = power_in(s, t, s.active, circle)
    if circle == CIRCLE_VANGUARD and is_in_legion(s, s.active):
        power += power_in(s, t, s.active, CIRCLE_MATE)
    return power + power_in(s, t, s.active, circle + CIRCLE_BACK_CENTER) if boosted else power


# VG-18: the power of the attacked unit, which must still be there, with the guardians' shields.
cdef inline int defence_power(const State* s, const Tables* t) noexcept nogil:
    cdef int word, card, defender = s.active ^ 1
    cdef int64_t shield = s.battle.shield
    cdef uint64_t guardians
    for word in range(defender * TEAM_WORDS, (defender + 1) * TEAM_WORDS):
        guardians = s.zones[<int>ZONE_GUARDIAN].words[word]
        while guardians:
            card = word * WORD + lowest_bit(guardians)
            shield += t.printed[card].shield + lasting_change(s, t, card, STAT_SHIELD)
            guardians &= guardians - 1
    return power_in(s, t, defender, s.battle.target) + clamp(shield, 0, MAX_AMOUNT)
