# The last drive check. What its trigger is worth does not depend on the odds of getting it, so one note serves every
# deck with the same recruits. These are most of what a sketch looks up, so they are kept small and close together.

# Which bounds a finale's figure is, as bits above its doubts.
cdef enum:
    IS_LOW = 4
    IS_HIGH = 8


cdef inline Odds recall_finale(Reckoning* r, const Sketch* k, uint64_t key, int trigger, Odds window) noexcept nogil:
    cdef Finale* finale = &r.memory.finales[key & (r.memory.finale_size - 1)]
    cdef int marks = finale.marks[trigger] if finale.key == key else 0
    cdef double figure = finale.figures[trigger]
    cdef Odds odds = Odds(figure if marks & IS_LOW else 0, figure if marks & IS_HIGH else 1)
    r.doubts |= marks & (STRANGE | SECRET_DRAW)
    return odds if suffices(odds, window) else improve_finale(r, k[0], key, trigger, odds, window)


cdef Odds improve_finale(Reckoning* r, Sketch k, uint64_t key, int trigger, Odds odds, Odds window) noexcept nogil:
    cdef Memory* memory = r.memory
    cdef Finale* finale = &memory.finales[key & (memory.finale_size - 1)]
    cdef int marks, earlier = r.doubts
    if count_work(r):
        return odds
    r.doubts = finale.marks[trigger] & (STRANGE | SECRET_DRAW) if finale.key == key else 0
    odds = narrowed(odds, use_trigger(r, &k, trigger, narrowed(window, odds)))
    if finale.key != key:
        memset(finale, 0, sizeof(Finale))
        finale.key = key
        memory.finales_made += 1
    marks = IS_HIGH if odds.high <= window.low + ROUNDING else IS_LOW
    finale.figures[trigger] = odds.low if marks == IS_LOW else odds.high
    finale.marks[trigger] = r.doubts | (IS_LOW | IS_HIGH if odds.low >= odds.high else marks)
    r.doubts |= earlier
    # They start few, as the other notes do. Those that growing misplaces are made again.
    if memory.finales_made > memory.finale_size and GROWTH * memory.finale_size <= memory.finale_room:
        memory.finale_size *= GROWTH
    return odds


# The sketch is spent.
cdef Odds check_last(Reckoning* r, Sketch* k, Odds window) noexcept nogil:
    cdef uint8_t[FIRST_RECRUIT + MAX_RECRUITS] deck
    cdef Average average = open_average(cards_counted(r, k.deck), window)
    cdef uint64_t key = key_of_setting(r, k)
    cdef int index, trigger, cards_left = k.cards_left
    cdef Odds odds
    if cards_left == 1:
        return surely(0)
    count_work(r)
    memcpy(deck, k.deck, sizeof(deck))
    memset(k.deck, 0, sizeof(deck))
    k.checks, k.cards_left = 0, AMPLE
    key = key_of_words(fold(key, r.mood), k, sizeof(Sketch))
    for index in range(FIRST_RECRUIT, FIRST_RECRUIT + r.recruit_count):
        k.deck[index] = deck[index]
        key += deck[index] * key_of_recruit(index)
    for index in range(FIRST_RECRUIT + r.recruit_count):
        index = r.outcomes[index]
        if deck[index]:
            window, trigger = next_outcome(&average, deck[index]), trigger_of(r, index)
            k.deck[index] -= index >= FIRST_RECRUIT
            if trigger != TRIGGER_DRAW:
                trigger = TRIGGER_DRAW if trigger == TRIGGER_HEAL and not k.hurt else trigger
                odds = recall_finale(r, k, key - key_of_recruit(index), trigger, window)
            elif cards_left == 2:
                odds = surely(0)
            else:
                odds = draw_last(r, k, key - key_of_recruit(index), <int>average.total - 1, window)
            k.deck[index] += index >= FIRST_RECRUIT
            if add_outcome(&average, deck[index], odds):
                break
    return close_average(&average)


cdef inline uint64_t key_of_recruit(int index) noexcept nogil:
    return scramble(index) if index >= FIRST_RECRUIT else 0


# The draw after the last check counts only if it takes a recruit.
cdef inline Odds draw_last(Reckoning* r, Sketch* k, uint64_t key, int total, Odds window) noexcept nogil:
    cdef int index, weight = total - cards_counted(r, k.deck)
    cdef Average average
    cdef Odds odds
    if weight == total:
        return recall_finale(r, k, key, TRIGGER_DRAW, window)
    average = open_average(total, window)
    if weight and add_outcome(&average, weight, recall_finale(r, k, key, TRIGGER_DRAW, next_outcome(&average, weight))):
        return close_average(&average)
    for index in range(FIRST_RECRUIT, FIRST_RECRUIT + r.recruit_count):
        weight = k.deck[index]
        if weight:
            k.deck[index] -= 1
            odds = recall_finale(r, k, key - key_of_recruit(index), TRIGGER_DRAW, next_outcome(&average, weight))
            k.deck[index] += 1
            if add_outcome(&average, weight, odds):
                break
    return close_average(&average)
