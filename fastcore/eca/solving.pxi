# What spares the exact solver work. None of it may change a value. Both players share the round,
# so `seat` always plays to win it.

cdef uint16_t[WORD] ONE_NAME


# True if, from what both players can see, `seat` cannot win this round against an opponent who does nothing
# more. A hero dies at most once a round, so the opponent can lose only its G, SD and what is already owed.
cdef bint is_hopeless(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Player* rival = &s.players[seat ^ 1]
    cdef int slot, card, hero = rival.units[0].card, loss = 0
    cdef bint busy = s.machine.frame_count and top_frame(s).cause.seat != seat
    if s.turn >= t.round_limit or s.stage == STAGE_SETUP or busy:
        return False
    while rival.units[0].health and is_hero(hero):  # a committed Instant may promote it
        loss = max(loss, t.printed[hero].gauge + t.most_special[t.printed[hero].hero_class])
        hero += 1 if s.stage in (STAGE_SET, STAGE_INSTANTS) and rival.committed[0] else GRADES
    for slot in range(COMMITTED if s.stage > STAGE_PLAN else 0):
        card = rival.committed[slot]
        loss += t.most_price if t.printed[card].stage == STAGE_SET else t.printed[card].most_paid
    return rival.gauge > loss + t.printed[rival.power_up].most_paid


# The name numbers for `sample` to deal under.
cdef inline const uint16_t* guessed_names(
    const State* s, const Tables* t, const Chance* chance, int seat
) noexcept nogil:
    return <const uint16_t*>ONE_NAME if chance.coarse and is_hopeless(s, t, seat ^ 1) else names_of(t, seat)


# Every list of these steps ends with the move that does nothing.
cdef int shortlist(const void* tables, const void* state, int seat, uint32_t* moves, int count) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef Task task = next_task(s)
    cdef bint can_pass = task.step in (STEP_PLAN, STEP_ABILITY, STEP_ATTACK, STEP_MOVE)
    if not (can_pass or task.seat == seat) or not is_hopeless(s, <const Tables*>tables, seat):
        return count
    moves[0] = moves[count - 1]
    return 1


# After the Plan step only the sizes of hands and decks matter, and only the order of cards within a tier.
cdef void simplify(const void* tables, void* state, int seat) noexcept nogil:
    cdef const Tables* t = <const Tables*>tables
    cdef State* s = <State*>state
    cdef Player* player
    cdef int each
    for each in range(SEATS if s.stage > STAGE_PLAN else 0):
        player = &s.players[each]
        player.unseen_hand = hand_size(player)
        player.hand = player.unseen = player.bin = player.shown = 0
        if player.committed[1] and t.printed[player.committed[1]].stage < t.printed[player.committed[0]].stage:
            player.committed[0], player.committed[1] = player.committed[1], player.committed[0]


game.simplify, game.shortlist = simplify, shortlist
