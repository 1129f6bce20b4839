# Expectimax with alpha-beta windows, in pieces, and the notes that spare a second search.

cdef enum:
    FIRST_NOTES = 256
    FIRST_FINALES = 64
    GROWTH = 4
    CACHE_LINE = 64
    NOTES_PER_STEP = 2  # as the solver counts work
    WORK_PER_TICK = 32
    NOTES_PER_DRAWING = 8  # the work of making a sketch
    NO_SKETCH = 255        # as the best move of a note

# The points of a battle that a search can go on from. Those below these are a drive check's trigger, yet to be used.
cdef enum:
    TO_ATTACK = TRIGGER_HEAL + 1
    TO_CHECK = TO_ATTACK + 1
    TO_FOLLOW_HIT = TO_ATTACK + 2
    TO_DRAW = TO_ATTACK + 3
    TO_SHORE_UP = TO_ATTACK + 4
    TO_DAMAGE = TO_ATTACK + 5
    PAST_GUARD = TO_ATTACK + 6
    # Where the attacker's choices end. A note for one of these is the mean over a card that the defender has drawn, and
    # ENDS further on over two.
    TO_GUARD = TO_ATTACK + 7
    TO_DRIVE = TO_ATTACK + 8
    TO_END = TO_ATTACK + 9
    ENDS = 3

cdef double ROUNDING = 1e-14
cdef double NARROW = 1e-9  # the width of a window that only asks whether a chance is beaten

# The outcomes of a chance event so far. All but `total` are sums of weights.
ctypedef struct Average:
    double low, high, rest, total, alpha, beta


cdef inline Odds surely(double chance) noexcept nogil:
    return Odds(chance, chance)


cdef inline Odds narrowed(Odds odds, Odds other) noexcept nogil:
    return Odds(max(odds.low, other.low), min(odds.high, other.high))


cdef inline Odds by_mood(Reckoning* r, int doubt=STRANGE) noexcept nogil:
    r.doubts |= doubt
    return surely(r.mood != GLOOMY)


cdef inline Average open_average(double total, Odds window) noexcept nogil:
    return Average(0, 0, total, total, (window.low + ROUNDING) * total, (window.high - ROUNDING) * total)


# The window for the next outcome.
cdef inline Odds next_outcome(Average* average, double weight) noexcept nogil:
    cdef double slack = ROUNDING * average.total
    average.rest -= weight
    return Odds(
        (average.alpha - slack - average.high - average.rest) / weight, (average.beta + slack - average.low) / weight
    )


# These three return true if the rest need not be searched.
cdef inline bint add_outcome(Average* average, double weight, Odds odds) noexcept nogil:
    average.low += weight * odds.low
    average.high += weight * odds.high
    return average.high + average.rest <= average.alpha or average.low >= average.beta


cdef inline bint add_choice(Odds* best, Odds* window, Odds odds) noexcept nogil:
    best.low, best.high = max(best.low, odds.low), max(best.high, odds.high)
    window.low = max(window.low, best.low)
    if best.low < min(window.high, 1) - ROUNDING:
        return False
    best.high = 1
    return True


cdef inline bint add_reply(Odds* least, Odds* window, Odds odds) noexcept nogil:
    least.low, least.high = min(least.low, odds.low), min(least.high, odds.high)
    window.high = min(window.high, least.high)
    if least.high > max(window.low, 0) + ROUNDING:
        return False
    least.low = 0
    return True


cdef inline Odds close_average(const Average* average) noexcept nogil:
    return Odds(average.low / average.total, (average.high + average.rest) / average.total)


cdef inline uint64_t key_of_words(uint64_t key, const void* record, size_t size) noexcept nogil:
    cdef uint64_t word, other = 0
    cdef size_t at
    for at in range(size // 8):
        memcpy(&word, <const char*>record + 8 * at, 8)
        key, other = other, stir(key, word)
    return fold(fold(0, key), other)


# At the last damage but one, only the heal triggers of the defender's deck are not all the same.
cdef inline uint64_t key_of_setting(const Reckoning* r, const Sketch* k) noexcept nogil:
    cdef uint64_t key = r.deck_key
    if k.damage + 1 >= r.setting.limit and not k.secrets:
        key = r.pool << 8 | r.by_trigger[<int>TRIGGER_HEAL]
    return key + r.order_key * (k.suspects != 0) + r.setting_key + (r.recruits_key if may_call(r, k) else 0)


cdef inline uint64_t key_of_sketch(const Reckoning* r, const Sketch* k) noexcept nogil:
    return key_of_words(key_of_setting(r, k), k, sizeof(Sketch))


cdef inline Note* bucket_of(const Memory* memory, uint64_t key) noexcept nogil:
    return memory.notes + (key & (memory.size - 2))


cdef inline Note note_for(const Memory* memory, uint64_t key) noexcept nogil:
    cdef const Note* bucket = bucket_of(memory, key)
    if bucket[0].key == key:
        return bucket[0]
    return bucket[1] if bucket[1].key == key else Note(key, Odds(0, 1), 0, False, 0)


# The notes start few, so that a short solve touches little memory.
cdef void spread_notes(Memory* memory) noexcept nogil:
    cdef Note* notes = memory.notes
    cdef size_t index, size = memory.size
    memory.size *= 2
    for index in range(size):
        if notes[index].key & size:
            notes[index + size] = notes[index]
            notes[index].key = notes[index].work = 0


cdef inline void keep_note(Memory* memory, const Note* note) noexcept nogil:
    cdef Note* bucket = bucket_of(memory, note.key)
    bucket += bucket[0].key != note.key and (bucket[1].key == note.key or bucket[1].work < bucket[0].work)
    memory.used += not bucket.key
    bucket[0] = note[0]
    if 2 * memory.used > memory.size and 2 * memory.size <= memory.room:
        spread_notes(memory)


cdef inline bint suffices(Odds odds, Odds window) noexcept nogil:
    return odds.high <= max(window.low, odds.low) + ROUNDING or odds.low >= window.high - ROUNDING


# True if the search must stop.
cdef inline bint count_work(Reckoning* r) noexcept nogil:
    r.work += 1
    if r.work % WORK_PER_TICK == 0:
        r.stopped = r.inquiry.tick(r.inquiry.asker, WORK_PER_TICK // NOTES_PER_STEP)
    return r.stopped


# No mood does better than hope, and most often by the same move.
cdef inline Note moody_note(const Memory* memory, uint64_t key, const Note* hopeful) noexcept nogil:
    cdef Note note = note_for(memory, key)
    note.odds.high = min(note.odds.high, hopeful.odds.high)
    note.best = note.best if note.work else hopeful.best
    return note


# The value of a sketch at a stage.
cdef inline Odds recall(Reckoning* r, const Sketch* k, uint64_t key, int stage, Odds window) noexcept nogil:
    cdef Note note = note_for(r.memory, key + 2 * stage | 1ULL << 63)
    count_work(r)
    if r.mood != HOPEFUL and (note.doubts or not suffices(note.odds, window)):
        note = moody_note(r.memory, fold(key, r.mood) + 2 * stage | 1ULL << 63, &note)
    if suffices(note.odds, window) or r.stopped:
        r.doubts |= note.doubts
        return note.odds
    return improve_note(r, k[0], note, stage, narrowed(window, note.odds))


cdef Odds improve_note(Reckoning* r, Sketch k, Note note, int stage, Odds window) noexcept nogil:
    cdef int earlier = r.doubts
    cdef uint32_t work = r.work
    cdef Odds odds
    r.doubts = note.doubts
    if stage == TO_ATTACK:
        odds = choose_blindly(r, &k, stage, window) if is_dealt(&k) else choose_attack(r, &k, window, &note.best)
    elif stage >= TO_GUARD:
        odds = deal_card(r, &k, False, stage - ENDS * (stage > TO_END), stage > TO_END, window)
    else:
        odds = check_drive(r, &k, window)
    note.odds = narrowed(note.odds, odds)
    note.doubts, r.doubts = r.doubts, r.doubts | earlier
    note.work += r.work - work + 1
    keep_note(r.memory, &note)
    return note.odds
