# The attacker's play after the defender has drawn a card, for the lower bound.
#
# The card is dealt at once, but stays a secret until it guards. Till then the attacker takes the choice that would do
# best on average if the card were shown right after it. That rests on nothing but what it has seen.

cdef enum:
    ONE_SECRET = 0xFF  # a sketch keeps two at most

cdef double TIE = 1e-9  # the grid that such averages are compared on, so that rounding decides nothing
cdef double OFF_GRID = 0.37  # keeps round figures away from its lines


cdef inline bint has_choices(const Reckoning* r, const Sketch* k) noexcept nogil:
    return ready_fronts(k) & (ready_fronts(k) - 1) or not is_simple(r, k)


cdef inline int secret_of(const Class* alike) noexcept nogil:
    return 1 + alike.trigger * (ODD_SLOT + 1) + alike.slot


cdef inline void reveal(Sketch* k, int secrets) noexcept nogil:
    k.secrets ^= secrets
    k.secrets >>= 0 if k.secrets & ONE_SECRET else 8
    while secrets:
        if secrets & ONE_SECRET:
            k.hand[((secrets & ONE_SECRET) - 1) % (ODD_SLOT + 1)] += 1
        secrets >>= 8


# Put the secret cards back among the unseen, or take them out again.
cdef inline void shift_secrets(Reckoning* r, int secrets, int count) noexcept nogil:
    cdef int index
    for index in range(r.class_count):
        shift_class(r, &r.classes[index], count * (secret_of(&r.classes[index]) == secrets & ONE_SECRET))
        shift_class(r, &r.classes[index], count * (secret_of(&r.classes[index]) == secrets >> 8))


# The sketch is spent.
cdef inline Odds deal_draw(Reckoning* r, Sketch* k, int owed, Odds window) noexcept nogil:
    if k.suspects:
        return deal_suspect(r, k, TO_DRAW, owed, window)
    if r.mood == WARY and has_choices(r, k) and r.class_count <= MAX_SUSPECTS:
        return draw_warily(r, k, owed, window)
    if not has_choices(r, k) or by_mood(r, SECRET_DRAW).high:
        reveal(k, k.secrets)
        return deal_card(r, k, False, TO_SHORE_UP, owed, window)
    return surely(0) if k.secrets > ONE_SECRET else deal_card(r, k, True, TO_SHORE_UP, owed, window)


# Give the defender each card that it could have drawn, and go on from that stage. `owed` counts the damage checks
# that are to follow the draw, or for a guess the other cards to deal.
cdef Odds deal_card(Reckoning* r, const Sketch* k, bint secretly, int stage, int owed, Odds window) noexcept nogil:
    cdef Average average = open_average(r.pool, window)
    cdef Class* alike
    cdef Sketch after
    cdef Odds odds
    cdef int index, weight
    for index in range(r.class_count):
        alike = &r.classes[index]
        if not alike.count:
            continue
        after, weight, window = k[0], alike.count, next_outcome(&average, alike.count)
        if secretly:
            after.secrets = min(k.secrets, secret_of(alike)) << 8 | max(k.secrets, secret_of(alike))
        else:
            after.hand[alike.slot % ODD_SLOT] += 1  # at best, an odd card is only discarded
        shift_class(r, alike, -1)
        if alike.slot == ODD_SLOT and not by_mood(r).high:
            odds = surely(0)
        elif stage >= TO_GUARD and owed:
            odds = deal_card(r, &after, False, stage, 0, window)
        else:
            odds = resume(r, &after, stage, owed, window)
        shift_class(r, alike, 1)
        if add_outcome(&average, weight, odds):
            break
    return close_average(&average)


# The sketch is spent.
cdef Odds resume(Reckoning* r, Sketch* k, int stage, int owed, Odds window) noexcept nogil:
    if stage == TO_DRAW:
        return deal_draw(r, k, owed, window)
    if stage == TO_SHORE_UP:
        return shore_up(r, k, owed, window)
    if stage == TO_DAMAGE:
        return check_damage(r, k, owed, window)
    if stage == PAST_GUARD:
        return after_guard(r, k, window)
    if stage == TO_GUARD:
        return choose_guard(r, k, window)
    return next_drive(r, k, window) if stage == TO_DRIVE else end_attack(r, k, window)


# While a player's choices are being listed, each ends here as the worst for that player, so that none is cut off.
# The player does without those that find no room.
cdef Odds offer(Reckoning* r, const Sketch* k, int stage) noexcept nogil:
    if r.options.count < MAX_OPTIONS:
        r.options.sketches[r.options.count], r.options.stages[r.options.count] = k[0], stage
        r.options.count += 1
    return surely(stage == PAST_GUARD)


cdef int best_option(Reckoning* r, const Options* options, bint twice) noexcept nogil:
    cdef uint64_t key, best_key = 0, deck_key = r.deck_key + r.setting_key + r.recruits_key
    cdef double mean, best = -1
    cdef int index, chosen = 0
    cdef Odds odds, window
    for index in range(options.count):
        key = key_of_words(deck_key, &options.sketches[index], sizeof(Sketch))
        window = Odds((best - 2) * TIE, 1)
        odds = recall(r, &options.sketches[index], key, options.stages[index] + twice * ENDS, window)
        mean = floor(odds.low / TIE + OFF_GRID)
        if mean > best or (mean == best and key > best_key):
            chosen, best, best_key = index, mean, key
    return chosen


# The attacker's choices from a stage up to the next guard, check or battle, as one.
cdef Odds choose_blindly(Reckoning* r, const Sketch* k, int stage, Odds window) noexcept nogil:
    cdef Sketch seen = k[0]
    cdef Options options
    cdef uint8_t first = 0
    cdef int chosen = 0
    r.options, options.count, seen.secrets = &options, 0, 0
    if stage == TO_ATTACK:
        choose_attack(r, &seen, Odds(0, 1), &first)
    elif stage == TO_FOLLOW_HIT:
        after_hit(r, &seen, Odds(0, 1))
    else:
        use_trigger(r, &seen, stage, Odds(0, 1))
    r.options = NULL
    if options.count > 1:
        shift_secrets(r, k.secrets, 1)
        chosen = best_option(r, &options, k.secrets > ONE_SECRET)
        shift_secrets(r, k.secrets, -1)
    if r.stopped or not options.count:
        return Odds(0, r.stopped)
    options.sketches[chosen].secrets = k.secrets
    return resume(r, &options.sketches[chosen], options.stages[chosen], 0, window)
