# How the numbers of continuous abilities change as the defender's rear-guards leave. A sketch follows that for the two
# vanguards.

cdef enum:
    MOST_SHIFT = 30


# A hash of all the other numbers, leaving out the defender's circles in `gone`.
cdef uint64_t key_of_numbers(const State* s, const Tables* t, int gone) noexcept nogil:
    cdef uint64_t key = drive_in(s, t, s.active, CIRCLE_VANGUARD)
    cdef int seat, circle, circles
    for seat in range(SEATS):
        circles = units_of(s, seat) & (-1 if seat == s.active else FRONT_ROW & ~gone)
        while circles:
            circle = lowest_bit(circles)
            if circle:
                key = stir(stir(key, power_in(s, t, seat, circle)), critical_in(s, t, seat, circle))
            key = stir(key, keywords_in(s, t, seat, circle))
            circles &= circles - 1
    return key


cdef inline void read_vanguards(const State* s, const Tables* t, int* numbers) noexcept nogil:
    numbers[0] = power_in(s, t, s.active, CIRCLE_VANGUARD)
    numbers[1] = critical_in(s, t, s.active, CIRCLE_VANGUARD)
    numbers[2] = power_in(s, t, s.active ^ 1, CIRCLE_VANGUARD)


cdef Shift shift_without(Sitting* sitting, int gone, const int* before) noexcept nogil:
    cdef State* s = &sitting.state
    cdef Player* player = &s.players[s.active ^ 1]
    cdef CardSet units = s.units
    cdef uint64_t key = key_of_numbers(s, sitting.tables, gone)
    cdef int circle, power, critical, foe, occupied = player.occupied
    cdef int[3] after
    player.occupied &= ~gone
    for circle in range(CIRCLE_MATE):
        if gone >> circle & 1:
            remove_card(&s.units, player.units[circle].card)
    sitting.failed |= key != key_of_numbers(s, sitting.tables, gone)
    read_vanguards(s, sitting.tables, after)
    player.occupied, s.units = occupied, units
    power, critical = in_units(sitting, after[0] - before[0]), after[1] - before[1]
    foe = in_units(sitting, after[2] - before[2])
    sitting.failed |= max(power, -power, foe, -foe) > MOST_SHIFT or not 0 <= critical <= MOST_DRIVE
    return Shift(power, critical, foe, 0)


cdef void draw_shifts(Reckoning* r, Sitting* sitting) noexcept nogil:
    cdef int alive = units_of(&sitting.state, sitting.state.active ^ 1)
    cdef int may_go = alive & (SIDE_FRONTS | sitting.victims), gone = may_go
    cdef Shift shift
    cdef int[3] before
    memset(r.shifts, 0, sizeof(r.shifts))
    read_vanguards(&sitting.state, sitting.tables, before)
    while gone and not sitting.failed:
        shift = shift_without(sitting, gone, before)
        r.shifts[(alive & REAR_GUARDS & ~gone) >> 1] = shift
        r.setting.shifting |= shift.power | shift.critical | shift.foe != 0
        gone = (gone - 1) & may_go
    if r.setting.shifting:
        r.setting.worth, r.setting.tangled = alive & REAR_GUARDS, True
