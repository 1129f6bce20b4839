# The fields that a main phase can end in are gathered before any is searched. Only those that no other outdoes are
# kept, and the strongest go first, so that the rest fall under their ceilings.

# A rough measure, in POWER_UNITs.
cdef int promise_of(const Reckoning* r, const Sketch* k) noexcept nogil:
    cdef const Deed* deed
    cdef int circle, boosted, power, promise = k.charges
    for circle in range(CIRCLE_BACK_CENTER):
        if ready_fronts(k) >> circle & 1:
            boosted = (k.standing & k.able) >> circle + CIRCLE_BACK_CENTER & 1
            deed = &skill_of(r, k, circle).attacks[boosted][1]
            power = k.units[circle].power + deed.power + (deed.more_power if deed.cost <= k.charges else 0)
            if boosted:
                power += k.units[circle + CIRCLE_BACK_CENTER].power
                power += skill_of(r, k, circle + CIRCLE_BACK_CENTER).boosts[1]
            promise += power + 2 * BOOST * max(triggers_worth(power - k.foes[0]) + 1, 0) + BOOST * (power >= k.foes[0])
            promise += 2 * BOOST * (k.units[circle].critical + (deed.effect > EFFECT_STIR and deed.cost <= k.charges))
            promise += 4 * BOOST * skill_of(r, k, circle).drive
    return promise


# False if there is no room.
cdef bint add_prospect(Reckoning* r, const Sketch* k) noexcept nogil:
    cdef Prospect* prospects = r.memory.prospects
    cdef Field field = field_of(r, k)
    cdef int index, count = r.memory.prospect_count
    for index in range(count):
        if covers(r, &prospects[index].field, &field):  # it is likely to serve again
            prospects[index], prospects[index // 2] = prospects[index // 2], prospects[index]
            return True
    for index in range(count - 1, -1, -1):
        if covers(r, &field, &prospects[index].field):
            count -= 1
            prospects[index] = prospects[count]
    if count == r.memory.prospect_room:
        return False
    prospects[count], r.memory.prospect_count = Prospect(field, promise_of(r, k), r.inquiry.trail), count + 1
    return True


cdef Scouted scout(const void* tables, const void* state, Inquiry* inquiry) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef const Tables* t = <const Tables*>tables
    cdef Reckoning r
    cdef Sketch k
    cdef Note note
    if inquiry.surviving or s.active != inquiry.seat or not open_reckoning(&r, inquiry):
        return UNNOTED
    if s.phase < PHASE_BATTLE:
        return ON_THE_WAY
    if not (inquiry.trail.length and is_opening(s) and is_sketchable(s, t, inquiry)):
        return UNNOTED
    note = note_for(r.memory, fold(key_of_opening(s, t), r.memory.scoutings) | 1ULL << 63)
    if not note.work:
        note.best, note.work = draw_sketch(&r, s, t, &k, BETWEEN_BATTLES) and add_prospect(&r, &k), NOTES_PER_DRAWING
        keep_note(r.memory, &note)
        inquiry.tick(inquiry.asker, NOTES_PER_DRAWING // NOTES_PER_STEP)
    return NOTED if note.best else UNNOTED


cdef int by_promise(const void* one, const void* other) noexcept nogil:
    return (<const Prospect*>other).promise - (<const Prospect*>one).promise or memcmp(
        &(<const Prospect*>one).field.sketch, &(<const Prospect*>other).field.sketch, sizeof(Sketch)
    )


cdef bint prospect(Inquiry* inquiry, int rank) noexcept nogil:
    cdef Reckoning r
    if not open_reckoning(&r, inquiry):
        return False
    if rank == r.memory.prospect_count:
        r.memory.prospect_count, r.memory.scoutings = 0, r.memory.scoutings + 1
        return False
    if not rank:
        qsort(r.memory.prospects, r.memory.prospect_count, sizeof(Prospect), by_promise)
    inquiry.trail = r.memory.prospects[rank].trail
    return True
