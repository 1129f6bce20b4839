# What has just happened, for the Counters that wait for it (BF-47). Only a match that has one keeps track.

cdef inline void remember(State* s, const Tables* t, int memory, int card) noexcept nogil:
    if seldom(t.remembers):
        s.just_now.cards[memory][owner_of(card)] |= bit(card)


cdef inline bint is_remembered(const State* s, int memory, int card) noexcept nogil:
    return (s.just_now.cards[memory][owner_of(card)] | s.just_before.cards[memory][owner_of(card)]) & bit(card) != 0


cdef inline int recent_damage(const State* s, int seat) noexcept nogil:
    return s.just_now.damage[seat] if s.just_now.damage[seat] else s.just_before.damage[seat]


# A card that goes out of sight must not be traced by this.
cdef inline void forget_deeds(State* s, const Tables* t, int card) noexcept nogil:
    cdef int memory
    for memory in range(MEMORY_DEALT_DAMAGE + 1 if seldom(t.remembers) else 0):
        s.just_now.cards[memory][owner_of(card)] &= ~bit(card)
        s.just_before.cards[memory][owner_of(card)] &= ~bit(card)


# A use is declared. What came before it counts until it has resolved.
cdef inline void age_memories(State* s, const Tables* t) noexcept nogil:
    if seldom(t.remembers):
        memmove(&s.just_before, &s.just_now, sizeof(Recent))
        memset(&s.just_now, 0, sizeof(Recent))


cdef inline void end_old_memories(State* s, const Tables* t) noexcept nogil:
    if seldom(t.remembers) and not s.machine.frame_count:
        memset(&s.just_before, 0, sizeof(Recent))


# A window closes.
cdef inline void end_memories(State* s, const Tables* t) noexcept nogil:
    if seldom(t.remembers):
        memset(&s.just_now, 0, sizeof(Recent))
