# What can still happen in this turn, as the exact solver's shortcuts need to know it. See hazards.py.

cdef enum:
    UNSAFE = HAZARD_TANGLES | HAZARD_SWELLS
    AWAKENED = HAZARD_WAKES | HAZARD_SWELLS | HAZARD_ACTS

ctypedef struct Outlook:
    int hazards[SEATS]  # of each seat's abilities that can still act
    int both
    int checks          # drive checks still to come, at most
    bint restands       # a rested unit of the turn player may be stood


cdef inline int checks_owed(const State* s, int step) noexcept nogil:
    cdef int index, owed = 0
    for index in range(s.machine.depth):
        owed += s.machine.agenda[index].detail if s.machine.agenda[index].step == step else 0
    return owed


cdef inline bint is_pending(const State* s, int step) noexcept nogil:
    cdef int index
    for index in range(s.machine.depth):
        if s.machine.agenda[index].step == step:
            return True
    return False


cdef inline bint is_before_drive(const State* s) noexcept nogil:
    return is_pending(s, STEP_GUARD) or is_pending(s, STEP_TARGET) or is_pending(s, STEP_BOOST)


# The circles of the turn player's units that are in the battle, or may be about to boost in it.
cdef inline int fighting(const State* s) noexcept nogil:
    cdef bint column = s.battle.boosted or is_pending(s, STEP_TARGET) or is_pending(s, STEP_BOOST)
    if not s.battle.stage or s.battle.attacker == CIRCLE_NOTHING:
        return 0
    return (COLUMN if column else 1) << s.battle.attacker | (VANGUARDS if not s.battle.attacker else 0)


# The circles of the turn player's units that may yet attack or boost in a later battle.
cdef inline int unspent(const State* s, bint restands) noexcept nogil:
    cdef int rested = s.players[s.active].rested
    return units_of(s, s.active) & ~(rested & (0 if restands else REAR_GUARDS) | VANGUARDS * (rested & 1))


cdef int hazards_of(const State* s, const Tables* t, int seat, int attackers) noexcept nogil:
    cdef const Hazards* card
    cdef bint active = seat == s.active, generation = has_generation(s, seat) or t.g_guardians
    cdef int index, hazards = t.ambient_hazards[seat][active], circles = units_of(s, seat)
    while circles:
        card = &t.hazards[card_in(s, seat, lowest_bit(circles))][generation]
        hazards |= card.on_field | (card.attacking if attackers >> lowest_bit(circles) & 1 else 0)
        circles &= circles - 1
    for index in range(s.machine.waiting_count):
        if s.machine.waiting[index].seat == seat:
            hazards |= t.ability_hazards[s.machine.waiting[index].ability]
    if s.machine.frame_count and top_frame(s).cause.seat == seat:
        hazards |= t.ability_hazards[top_frame(s).cause.ability]
    return hazards


# `drawing` is for the middle of a step, where the card being dealt could be a stand trigger.
cdef void foresee(const State* s, const Tables* t, Outlook* outlook, bint drawing=False) noexcept nogil:
    cdef int seat, me = s.active, hazards
    cdef uint64_t stands = own(s, me, ZONE_DECK)[0] & t.masks[word_of(s, me)].stands
    outlook.checks = checks_owed(s, STEP_DRIVE)
    if not s.players[me].rested & 1:
        outlook.checks += drive_in(s, t, me, CIRCLE_VANGUARD)
    if s.battle.attacker == CIRCLE_VANGUARD and is_before_drive(s):
        outlook.checks += drive_in(s, t, me, CIRCLE_VANGUARD)
    outlook.restands = (outlook.checks + drawing != 0 and stands != 0) or is_pending(s, STEP_STAND)
    outlook.hazards[me] = hazards_of(s, t, me, unspent(s, outlook.restands) | fighting(s))
    outlook.hazards[me ^ 1] = hazards_of(s, t, me ^ 1, 0)
    outlook.both = outlook.hazards[0] | outlook.hazards[1]
    if outlook.both & HAZARD_STANDS:
        outlook.hazards[me] |= hazards_of(s, t, me, units_of(s, me))
    for seat in range(SEATS):
        if outlook.hazards[seat] & HAZARD_WAKES or (seat == me and s.phase < PHASE_BATTLE):
            outlook.hazards[seat] |= t.all_hazards[seat] | AWAKENED
    if (outlook.hazards[0] | outlook.hazards[1]) & HAZARD_WAKES_OTHERS or s.gained_events:
        for seat in range(SEATS):
            outlook.hazards[seat] = t.all_hazards[0] | t.all_hazards[1] | AWAKENED
    outlook.both = outlook.hazards[0] | outlook.hazards[1]
    outlook.restands |= outlook.both & HAZARD_STANDS != 0
    for seat in range(SEATS):
        hazards = outlook.hazards[seat]
        if (
            outlook.hazards[seat ^ 1] & HAZARD_SIFTS_OTHERS
            or (hazards & HAZARD_CHARGES and hazards & (HAZARD_PAYS | HAZARD_FICKLE))
            or (hazards & HAZARD_FOR_LATER and outlook.both & HAZARD_FICKLE)
        ):
            outlook.hazards[seat] |= HAZARD_SIFTS


# Whether another battle can follow the present one.
cdef inline bint more_battles(const State* s, const Outlook* outlook) noexcept nogil:
    return outlook.both & (HAZARD_WAKES | HAZARD_STANDS) or unspent(s, outlook.restands) & FRONT_ROW


# The name numbers to deal a seat's cards under: for the solver, only what can still tell them apart.
cdef inline const uint16_t* names_of(const State* s, const Tables* t, const Chance* chance, int seat) noexcept nogil:
    return coarse_names(s, t, seat) if chance.coarse else &t.effects.name[word_of(s, seat) * WORD]


cdef const uint16_t* coarse_names(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef int first = word_of(s, seat) * WORD
    cdef Outlook outlook
    if s.phase == PHASE_SETUP or (seat == s.active and s.phase < PHASE_BATTLE):
        return &t.effects.name[first]
    foresee(s, t, &outlook, seat == s.active)
    if outlook.hazards[seat] & HAZARD_SIFTS:
        return &t.effects.name[first]
    if seat != s.active and (not s.battle.stage or is_before_drive(s) or more_battles(s, &outlook)):
        return &t.guard_classes[first]
    return &t.check_classes[first]


# The last card of `cards` with the same name number. A hand is dealt from the front of each class and open cards
# from the back, so that the card that stands for a class tells nothing of a hidden hand.
cdef int last_alike(uint64_t cards, const uint16_t* names, int card) noexcept nogil:
    while cards:
        card = lowest_bit(cards) if names[lowest_bit(cards)] == names[card] else card
        cards &= cards - 1
    return card
