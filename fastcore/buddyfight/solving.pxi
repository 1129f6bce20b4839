# What spares the exact solver work. None of it may change a value. See drawing.py.

# True if no card of the turn player's deck, gauge or drop zone can be played any more in this turn. Abilities can
# then only count them.
cdef bint has_done_drawing(const State* s, const Tables* t) noexcept nogil:
    cdef const Player* player = &s.players[s.active]
    cdef const Drawing* drawing = &t.drawing[s.active]
    cdef uint64_t away = player.zones[ZONE_DECK] | player.zones[ZONE_DROP] | player.zones[ZONE_REVEALED]
    cdef const Cause* cause
    cdef int index, waiting = s.machine.waiting_count
    away |= player.zones[ZONE_GAUGE] | player.zones[ZONE_SEALED]
    if not t.masks[s.active].buddy_callers & ~(away | player.zones[ZONE_BUDDY]):
        away |= player.zones[ZONE_BUDDY]
    if s.phase == PHASE_START or player.unseen_hand or not drawing.is_known:
        return False
    if ~away & (drawing.drawers if s.phase == PHASE_MAIN else drawing.late_drawers):
        return False
    for index in range(waiting + s.machine.frame_count):
        if index < waiting:
            cause = &s.machine.waiting[index]
        else:
            cause = &s.machine.frames[index - waiting].cause
        if cause.seat == s.active and drawing.drawers & bit(cause.source):
            return False
    return True


# Cards that go under a deck which cannot be used up may go in any order.
cdef int shortlist(const void* tables, const void* state, int viewer, uint32_t* moves, int count) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef const Tables* t = <const Tables*>tables
    cdef const Player* player = &s.players[s.active]
    cdef const Instruction* instruction
    if viewer != s.active or not is_picking(s) or next_task(s).seat != viewer:
        return count
    instruction = &t.effects.code[top_frame(s).at]
    if instruction.op != OP_EACH or instruction.verb != VERB_TO_DECK_BOTTOM:
        return count
    if s.machine.choices.words[viewer ^ 1] or s.machine.choices.words[viewer] & ~player.zones[ZONE_REVEALED]:
        return count
    if count_bits(unordered(player)) - dealt_unseen(player) < t.drawing[viewer].appetite:
        return count
    return 1 if has_done_drawing(s, t) else count


game.shortlist = shortlist
