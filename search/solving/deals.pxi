# The ways that the cards hidden from the viewer can lie: all of them if they are few, or else a sample.

cdef enum:
    MAX_DEALS = 16384
    LISTING_STEPS = 8  # allowed for each deal that there is room for
    SAMPLED_DEALS = 2048

ctypedef struct Deal:
    void* state
    void* answering  # the same with the viewer last, if the position is a simultaneous choice
    uint64_t key
    double chance
    int draws        # how often the sample held it
    Value sighted
    double high      # for any way of playing
    uint32_t best    # with sight
    Scouting scouting
    bint solved

ctypedef struct Deals:
    const void* position
    Deal* items
    int count, capacity
    bint listed      # they are all here
    bint doubtful    # play can depend on a guessed card without saying so


# Deal the position into `state` as far as `forced` says. The script then holds the next event, if there is one.
cdef void deal_out(Context* z, const void* position, void* state, const int32_t* forced, int count) noexcept nogil:
    count_step(z)
    memcpy(state, position, z.game.state_size)
    cue(z, forced, count)
    z.game.sample(z.tables, state, z.viewer, &z.chance)


# Keep the deal that `forced` gives, whose state has been dealt into the next free place.
cdef void keep_deal(Context* z, Deals* deals, const int32_t* forced, int count, double chance) noexcept nogil:
    cdef Deal* deal = &deals.items[deals.count]
    if deal.answering != deal.state:
        z.way = ANSWERING
        deal_out(z, deals.position, deal.answering, forced, count)
        z.way = SIGHTED
    # Listed deals add up if they are the same state. Sampled ones do not if they are the same outcomes.
    if deals.listed:
        deal.key = hash_state(deal.state, z.game.state_size)
    else:
        deal.key = hash_state(forced, count * sizeof(int32_t))
    deal.chance, deal.draws, deal.sighted, deal.high, deal.solved = chance, 1, unknown(), 1, False
    deal.scouting = Scouting(deals.count, MOST_SCOUTED, TO_SCOUT, 0, 0)
    deals.count += 1


# False if there are too many.
cdef bint list_deals(Context* z, Deals* deals, int32_t* forced, int count, double chance) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef Event event
    cdef int index
    cdef bint fits = deals.count < deals.capacity and not z.stopped
    if fits:
        deal_out(z, deals.position, deals.items[deals.count].state, forced, count)
        if not z.script.open_count:
            keep_deal(z, deals, forced, count, chance)
            return True
        fits = read_event(z, &event)
    for index in range(event.count if fits else 0):
        forced[count] = event.outcomes[index]
        fits = fits and list_deals(z, deals, forced, count + 1, chance * event.weights[index] / event.total)
    z.scratch_used = mark
    return fits


cdef void sample_deal(Context* z, Deals* deals, int32_t* forced) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef double left, chance = 1
    cdef Event event
    cdef int index, count = 0
    deal_out(z, deals.position, deals.items[deals.count].state, forced, count)
    while z.script.open_count and read_event(z, &event):
        left, index = event.total * random_below(&z.chance.rng, 1 << 30) / <double>(1 << 30), 0
        while index < event.count - 1 and left >= event.weights[index]:
            left -= event.weights[index]
            index += 1
        forced[count] = event.outcomes[index]
        chance *= event.weights[index] / event.total
        count += 1
        deal_out(z, deals.position, deals.items[deals.count].state, forced, count)
    # Past MAX_EVENTS the rest is dealt at odds that we do not know, so the deal adds nothing to the bounds.
    keep_deal(z, deals, forced, count, 0 if z.script.open_count else chance)
    z.scratch_used = mark


cdef int by_key(const void* one, const void* other) noexcept nogil:
    return ((<Deal*>one).key > (<Deal*>other).key) - ((<Deal*>one).key < (<Deal*>other).key)


cdef int likeliest_first(const void* one, const void* other) noexcept nogil:
    cdef double difference = (<Deal*>other).chance - (<Deal*>one).chance
    return by_key(one, other) if not difference else 1 if difference > 0 else -1


# A sample is left in the order of its keys, which is random, so that any first part of it is a sample too.
cdef void merge_deals(Deals* deals) noexcept nogil:
    cdef int index, kept = 0
    qsort(deals.items, deals.count, sizeof(Deal), by_key)
    for index in range(deals.count):
        if kept and deals.items[kept - 1].key == deals.items[index].key:
            deals.items[kept - 1].draws += 1
            deals.items[kept - 1].chance += deals.items[index].chance * deals.listed
        else:
            deals.items[kept] = deals.items[index]
            kept += 1
    deals.count = kept
    if deals.listed:
        qsort(deals.items, deals.count, sizeof(Deal), likeliest_first)


# Find at least one deal, in at most half of the scratch memory. If they are too many to list, sample `sampled`.
cdef void find_deals(Context* z, Deals* deals, const void* position, int listed, int sampled) noexcept nogil:
    cdef int32_t[MAX_EVENTS] forced
    cdef Status status
    cdef size_t size = (z.game.state_size + 15) & ~<size_t>15
    cdef char* states
    cdef int index, copies
    z.game.status(position, &status)
    copies = 1 + status.simultaneous
    deals.position, deals.count, deals.listed = position, 0, True
    deals.capacity = min(<size_t>listed, z.scratch_size // 2 // (copies * size + sizeof(Deal)))
    deals.items = <Deal*>borrow(z, deals.capacity * sizeof(Deal))
    states = <char*>borrow(z, deals.capacity * copies * size)
    for index in range(deals.capacity):
        deals.items[index].state = states + index * copies * size
        deals.items[index].answering = states + (index * copies + copies - 1) * size
    allow(z, deals.capacity * LISTING_STEPS)
    if not list_deals(z, deals, forced, 0, 1):
        deals.count, deals.listed = 0, False
        while not deals.count or (deals.count < min(sampled, deals.capacity) and not z.expired):
            sample_deal(z, deals, forced)
    merge_deals(deals)


# Outside a script, dealing is no luck, so what is uncertain after it is the game's own doubt.
cdef void note_guesses(Context* z, Deals* deals) noexcept nogil:
    cdef size_t mark = z.scratch_used
    cdef void* state = borrow(z, z.game.state_size)
    memcpy(state, deals.position, z.game.state_size)
    z.chance.script, z.chance.attended, z.chance.uncertain = NULL, False, False
    z.game.sample(z.tables, state, z.viewer, &z.chance)
    deals.doubtful = z.chance.uncertain
    z.chance.script, z.chance.attended, z.scratch_used = &z.script, True, mark
