# Entering a cell, and what the card there does (ECA-22 to ECA-24).

# ECA-31: a Trap's main effect, on the unit that is on it.
cdef void main_effect(State* s, const Tables* t, Unit* unit) noexcept nogil:
    cdef const Printed* trap = &t.printed[s.cards[unit.cell]]
    heal(t, unit, trap.heal)
    strike(s, t, &trap.hit, seat_of(unit), only(unit.cell))


# The card under a unit has just been turned up.
cdef void spring(State* s, const Tables* t, Unit* unit) noexcept nogil:
    cdef int cell = unit.cell
    if t.printed[s.cards[cell]].type == TYPE_TRAP and not s.winners:
        main_effect(s, t, unit)
        if t.printed[s.cards[cell]].keywords & KEYWORD_ONCE:
            to_bin(s, lift(s, cell))


# ECA-32 to ECA-35.
cdef void secondary_effect(State* s, const Tables* t, Unit* unit, bint dashing) noexcept nogil:
    cdef const Printed* card = &t.printed[s.cards[unit.cell]]
    if card.secondary == SECONDARY_WARP:
        if not dashing and not s.used_portals & only(unit.cell):
            schedule(s, STEP_WARP, seat_of(unit), 0, unit.card)
    elif card.secondary == SECONDARY_EQUIP:
        replace(s, &unit.item, lift(s, unit.cell))
    elif card.secondary == SECONDARY_POISON:
        replace(s, &unit.poison, lift(s, unit.cell))
    elif card.secondary == SECONDARY_DAMAGE:
        deal_damage(s, t, unit, card.strength)
    elif card.secondary == SECONDARY_HEALTH:
        heal(t, unit, card.strength)


# ECA-30, ECA-31.
cdef inline void offer_weapon(State* s, const Tables* t, const Unit* unit) noexcept nogil:
    if t.printed[s.cards[unit.cell]].type == TYPE_WEAPON and is_hero(unit.card):
        schedule(s, STEP_TAKE, seat_of(unit))


cdef void meet_card(State* s, const Tables* t, Chance* chance, Unit* unit, bint dashing) noexcept nogil:
    cdef int lander = unit.card
    if s.face_down & only(unit.cell):
        turn_up(s, t, chance, unit.cell)
        spring(s, t, unit)
        unit = unit_of(s, lander)
    if unit and not s.winners:
        offer_weapon(s, t, unit)
        secondary_effect(s, t, unit, dashing)


cdef inline void land(State* s, const Tables* t, Chance* chance, Unit* unit, int cell, bint dashing) noexcept nogil:
    relocate(s, unit, cell)
    if s.cards[cell]:
        meet_card(s, t, chance, unit, dashing)


# ECA-24: the heroes in the cells `landed` have moved together. They go by tier, then by priority.
cdef void land_heroes(State* s, const Tables* t, Chance* chance, uint32_t landed) noexcept nogil:
    cdef uint32_t fresh = landed & s.face_down
    cdef Unit* heroes[SEATS]
    cdef int order
    for order in range(SEATS):
        heroes[order] = &s.players[s.priority ^ order].units[0]
        if fresh & only(heroes[order].cell):
            turn_up(s, t, chance, heroes[order].cell)
    for order in range(SEATS):
        if fresh & only(heroes[order].cell):
            spring(s, t, heroes[order])
    # The agenda is a stack, so the last thing goes on first.
    for order in reversed(range(SEATS)):
        if landed & only(heroes[order].cell):
            offer_weapon(s, t, heroes[order])
    for order in reversed(range(SEATS)):
        if landed & only(heroes[order].cell) and t.printed[s.cards[heroes[order].cell]].secondary:
            schedule(s, STEP_SECONDARY, s.priority ^ order, 0, heroes[order].card)


# ECA-35.
cdef inline void warp(State* s, Unit* unit, int cell) noexcept nogil:
    s.used_portals |= (only(unit.cell) | only(cell)) & s.marks[MARK_PORTAL]
    relocate(s, unit, cell)


# Those of `cells` that a unit may enter. Where its player's own face-down card bars it, all see that.
cdef inline uint32_t try_entering(
    State* s, const Tables* t, Chance* chance, const Unit* unit, uint32_t cells, bint zone_break
) noexcept nogil:
    cdef int seat = seat_of(unit)
    cdef uint32_t plain = plain_entries(s, t, unit, zone_break), footing = s.players[seat].hidden_footing
    cdef uint32_t doubtful = cells & doubtful_entries(s, seat, plain)
    if doubtful:
        consult(chance, GUESSED_CARDS << seat)
        if not cells & (plain | footing):
            s.known_no_footing |= doubtful
    return cells & (plain | footing)


# A move list is about to depend on which of a unit's own face-down cards are footing.
cdef inline void consult_footing(const State* s, Chance* chance, int seat) noexcept nogil:
    if s.face_down & s.players[seat].laid & zone_of(seat ^ 1):
        consult(chance, GUESSED_CARDS << seat)


# ECA-38: only the last cell is a landing.
cdef void dash(State* s, const Tables* t, Chance* chance, Unit* unit, int cell, bint zone_break) noexcept nogil:
    cdef uint32_t crossed = beside(only(unit.cell)) & beside(only(cell))
    s.known_footing |= crossed & ~plain_entries(s, t, unit, zone_break)
    s.dashed_from = only(unit.cell)
    land(s, t, chance, unit, cell, True)


# ECA-38: back to the starting cell, whatever lies there. A downed hero returns too.
cdef void end_dash(State* s, int card) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    cdef Unit* unit = &player.units[0] if is_hero(card) else unit_of(s, card)
    cdef uint32_t standing = player.standing
    if unit and s.dashed_from & ~s.occupied:
        relocate(s, unit, lowest_bit(s.dashed_from))
        if not unit.health:
            player.standing = standing
    s.dashed_from = 0
