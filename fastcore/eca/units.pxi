# Heroes and allies: what they gain from cards, where they may go, and damage.

cdef inline bint is_hero(int card) noexcept nogil:
    return card & (WORD - 1) < FIRST_MAIN_CARD


cdef inline int grade_of(const Player* player) noexcept nogil:
    return player.units[0].card & (WORD - 1)


cdef inline int seat_of(const Unit* unit) noexcept nogil:
    return owner_of(unit.card)


# The unit that a card is, or NULL if it is dead or downed. Any hero's card means the present hero.
cdef inline Unit* unit_of(const State* s, int card) noexcept nogil:
    cdef Unit* units = <Unit*>s.players[owner_of(card)].units
    cdef Unit* unit = &units[0 if is_hero(card) else 1 + (units[1].card != card)]
    return unit if unit.health and (unit.card == card or is_hero(card)) else NULL


# A unit of `seat` must be on the cell.
cdef inline Unit* unit_on(const State* s, int seat, int cell) noexcept nogil:
    cdef Unit* units = <Unit*>s.players[seat].units
    return &units[(units[0].cell != cell) * (1 + (units[1].cell != cell))]


# ECA-37: the map card under a unit, if its ability is that unit's to use.
cdef inline int card_under(const State* s, const Tables* t, const Unit* unit) noexcept nogil:
    cdef int card = s.cards[unit.cell]
    return card * ((owner_of(card) == seat_of(unit)) | (t.printed[card].keywords & KEYWORD_UNI != 0))


# ECA-37: what [All] abilities give a unit.
cdef inline int constant_bonus(const State* s, const Tables* t, const Unit* unit, int bonus) noexcept nogil:
    cdef const Player* player = &s.players[seat_of(unit)]
    return (
        t.printed[unit.card].bonus[bonus]
        + t.printed[unit.item].bonus[bonus]
        + t.printed[card_under(s, t, unit)].bonus[bonus]
        + is_hero(unit.card) * (t.printed[player.power_up].bonus[bonus] + t.printed[player.weapon].bonus[bonus])
    )


cdef inline int bonus_of(const State* s, const Tables* t, const Unit* unit, int bonus) noexcept nogil:
    return min(unit.gained[bonus] + constant_bonus(s, t, unit, bonus), <int>MAX_POINTS)


cdef inline uint32_t free_for_units(const State* s) noexcept nogil:
    return MAP & ~(s.occupied | s.marks[MARK_BARRIER])


# ECA-23: the cells that everyone can see a unit may enter, if it gets there in a straight line.
cdef inline uint32_t plain_entries(const State* s, const Tables* t, const Unit* unit, bint zone_break) noexcept nogil:
    cdef int seat = seat_of(unit)
    if zone_break | constant_bonus(s, t, unit, BONUS_ZONE_BREAK):
        return free_for_units(s)
    return free_for_units(s) & (zone_of(seat) | s.marks[MARK_FOOTING] | line_from(unit.cell, seat ^ 1, LONGEST_RANGE))


# The cells beyond `plain` with a face-down card of `seat`. Whether its units may enter is its secret.
cdef inline uint32_t doubtful_entries(const State* s, int seat, uint32_t plain) noexcept nogil:
    return s.face_down & s.players[seat].laid & ~plain


cdef inline uint32_t entries_of(const State* s, const Tables* t, const Unit* unit, int how) noexcept nogil:
    cdef uint32_t plain = plain_entries(s, t, unit, how & ZONE_BREAK)
    if how & IN_PUBLIC:
        return plain | doubtful_entries(s, seat_of(unit), plain) & ~s.known_no_footing
    return plain | s.players[seat_of(unit)].hidden_footing


# The hit that a unit makes in the Attack step with a card: its own, or its weapon (ECA-13, ECA-31).
cdef inline Hit attack_of(const State* s, const Tables* t, const Unit* unit, int card) noexcept nogil:
    cdef Hit hit = t.printed[card].hit
    hit.damage += bonus_of(s, t, unit, BONUS_DAMAGE)
    hit.range += bonus_of(s, t, unit, BONUS_RANGE)
    return hit


cdef inline uint32_t aim(const State* s, const Hit* hit, int seat, int cell) noexcept nogil:
    return targets_of(hit, seat, cell, s.players[seat ^ 1].standing, active_walls(s))


# ECA-17, ECA-18: the Gauge that a hit costs through a unit.
cdef inline int gauge_lost(const Tables* t, const Unit* unit, const Hit* hit) noexcept nogil:
    return hit.special[t.printed[unit.card].hero_class] * is_hero(unit.card)


cdef inline int health_lost(const State* s, const Tables* t, const Unit* unit, const Hit* hit) noexcept nogil:
    cdef int lost = max(hit.damage - bonus_of(s, t, unit, BONUS_ARMOR), 0)
    if is_hero(unit.card) and not t.mismatch_hurts:
        return lost + gauge_lost(t, unit, hit)
    return lost + hit.special[0] + hit.special[1] + hit.special[2] + hit.special[3]


# Take away health and Gauge. `remove_dead` must follow.
cdef void wound(State* s, const Tables* t, const Hit* hit, int seat, uint32_t cells) noexcept nogil:
    cdef Unit* unit
    while cells:
        unit = unit_on(s, seat, lowest_bit(cells))
        unit.health = max(unit.health - health_lost(s, t, unit, hit), 0)
        lose_gauge(&s.players[seat], gauge_lost(t, unit, hit))
        cells &= cells - 1


cdef inline void equip_weapon(State* s, const Tables* t, Player* player, int card) noexcept nogil:
    replace(s, &player.weapon, card)
    player.bullets = t.printed[card].bullets


cdef void bin_attachments(State* s, const Tables* t, Unit* unit) noexcept nogil:
    replace(s, &unit.item, NOTHING)
    replace(s, &unit.poison, NOTHING)
    if is_hero(unit.card):
        equip_weapon(s, t, &s.players[seat_of(unit)], NOTHING)


# ECA-20, ECA-21.
cdef void kill(State* s, const Tables* t, Player* player, int slot) noexcept nogil:
    cdef Unit* unit = &player.units[slot]
    bin_attachments(s, t, unit)
    player.standing &= ~only(unit.cell)
    if not slot:
        lose_gauge(player, t.printed[unit.card].gauge)
        return
    to_bin(s, unit.card)
    s.occupied &= ~only(unit.cell)
    player.allies_moved -= slot <= player.allies_moved
    player.units[slot] = player.units[UNITS - 1]
    memset(&player.units[UNITS - 1], 0, sizeof(Unit))


cdef inline void remove_dead(State* s, const Tables* t, int seat, uint32_t cells) noexcept nogil:
    cdef Unit* unit
    while cells:
        unit = unit_on(s, seat, lowest_bit(cells))
        if not unit.health:
            kill(s, t, &s.players[seat], unit - s.players[seat].units)
        cells &= cells - 1


# One single effect, on the units of `seat` in `cells` (ECA-40).
cdef void strike(State* s, const Tables* t, const Hit* hit, int seat, uint32_t cells) noexcept nogil:
    wound(s, t, hit, seat, cells)
    remove_dead(s, t, seat, cells)
    check_gauges(s)


cdef inline void hit_from(State* s, const Tables* t, const Hit* hit, int seat, int cell) noexcept nogil:
    cdef uint32_t targets = aim(s, hit, seat, cell)
    if targets:
        strike(s, t, hit, seat ^ 1, targets)


cdef void deal_damage(State* s, const Tables* t, const Unit* unit, int damage) noexcept nogil:
    cdef Hit hit
    memset(&hit, 0, sizeof(Hit))
    hit.damage = damage
    strike(s, t, &hit, seat_of(unit), only(unit.cell))


# ECA-18.
cdef inline void heal(const Tables* t, Unit* unit, int amount) noexcept nogil:
    unit.health = min(unit.health + amount, <int>t.printed[unit.card].health)


# Put a unit with full health on a cell. It is not a landing.
cdef inline void raise_unit(State* s, const Tables* t, Unit* unit, int card, int cell) noexcept nogil:
    unit.card, unit.cell, unit.health = card, cell, t.printed[card].health
    s.players[owner_of(card)].standing |= only(cell)
    s.occupied |= only(cell)


# ECA-21: the next grade takes the cell, and grade 3 replaces itself.
cdef inline void replace_hero(State* s, const Tables* t, Player* player) noexcept nogil:
    cdef Unit* hero = &player.units[0]
    raise_unit(s, t, hero, hero.card + (grade_of(player) < GRADES), hero.cell)


# Move a unit to a free cell. It is not a landing.
cdef inline void relocate(State* s, Unit* unit, int cell) noexcept nogil:
    cdef uint32_t both = only(unit.cell) ^ only(cell)
    s.occupied ^= both
    s.players[seat_of(unit)].standing ^= both
    unit.cell = cell
