# Turns a game's rules into a `Game`. Included last, so that the loops are compiled for that game.
#
# The game defines `State` (with `winners`), `Tables`, and:
#   set_up(s, t, chance)            fill a zeroed state
#   run(s, t, chance)               do all the work up to the next decision, or the end
#   generate(s, t, moves)           the Numba generator: at least one move
#   apply_move(s, t, chance, move)  begin a legal move; `run` follows
#   as_others_see(s, move)          what the other seats learn of a move: a move, or 0 for a pass that
#                                   looks like having nothing to play, or SECRET
#   describe(s, status), conceal(s, t, seat), sample(s, t, seat, chance), appraise(s, t, move)
#   and audit(s, t, fired), as in game.pxd

cdef inline void watch_move(const State* s, Chance* chance, uint32_t move) noexcept nogil:
    cdef uint32_t shown = as_others_see(s, move)
    if shown == move and shown:
        witness(chance, EVERYONE, <uint64_t>move << 32)
    elif shown:  # a pass leaves no trace, so that it looks the same as having nothing to play
        watch_secret(s, chance, move, shown)


cdef void watch_secret(const State* s, Chance* chance, uint32_t move, uint32_t shown) noexcept nogil:
    cdef Status status
    cdef int seat
    chance.uncertain = True
    describe(s, &status)
    for seat in range(MAX_SEATS):
        if seat == status.seat or shown != SECRET:
            chance.seen[seat] = stir(chance.seen[seat], <uint64_t>(move if seat == status.seat else shown) << 32)


cdef inline int play_forced(State* s, const Tables* t, Chance* chance, uint32_t* moves) noexcept nogil:
    cdef int count
    while True:
        run(s, t, chance)
        if s.winners:
            return 0
        count = generate(s, t, moves)
        if count >= FEWEST_CHOICES:
            return count
        if chance.attended:
            watch_move(s, chance, moves[0])
        apply_move(s, t, chance, moves[0])


cdef int game_start(const void* tables, void* state, Chance* chance, uint32_t* moves) noexcept nogil:
    set_up(<State*>state, <const Tables*>tables, chance)
    return play_forced(<State*>state, <const Tables*>tables, chance, moves)


cdef int game_play(const void* tables, void* state, uint32_t move, Chance* chance, uint32_t* moves) noexcept nogil:
    if chance.attended:
        watch_move(<State*>state, chance, move)
    apply_move(<State*>state, <const Tables*>tables, chance, move)
    return play_forced(<State*>state, <const Tables*>tables, chance, moves)


cdef void game_advance(const void* tables, void* state, uint32_t move, Chance* chance) noexcept nogil:
    apply_move(<State*>state, <const Tables*>tables, chance, move)
    run(<State*>state, <const Tables*>tables, chance)


cdef int game_legal_moves(const void* tables, const void* state, uint32_t* moves) noexcept nogil:
    if (<const State*>state).winners:
        return 0
    return generate(<const State*>state, <const Tables*>tables, moves)


cdef uint64_t game_playout(const void* tables, void* state, Chance* chance, uint32_t* moves, int count) noexcept nogil:
    cdef uint64_t steps = 0
    while count:
        apply_move(<State*>state, <const Tables*>tables, chance, moves[random_below(&chance.rng, count)])
        count = play_forced(<State*>state, <const Tables*>tables, chance, moves)
        steps += 1
    return steps


cdef void game_status(const void* state, Status* status) noexcept nogil:
    status.out = 0
    describe(<const State*>state, status)


cdef uint32_t game_seen_move(const void* state, uint32_t move) noexcept nogil:
    return as_others_see(<const State*>state, move)


cdef void game_conceal(const void* tables, void* state, int seat) noexcept nogil:
    conceal(<State*>state, <const Tables*>tables, seat)


cdef void game_sample(const void* tables, void* state, int seat, Chance* chance) noexcept nogil:
    sample(<State*>state, <const Tables*>tables, seat, chance)


cdef int game_appraise(const void* tables, const void* state, uint32_t move) noexcept nogil:
    return appraise(<const State*>state, <const Tables*>tables, move)


cdef bint game_audit(const void* tables, const void* state, uint32_t* fired) noexcept nogil:
    return audit(<const State*>state, <const Tables*>tables, fired)


cdef Game game = Game(
    state_size=sizeof(State),
    tables_size=sizeof(Tables),
    start=game_start,
    play=game_play,
    advance=game_advance,
    legal_moves=game_legal_moves,
    playout=game_playout,
    status=game_status,
    seen_move=game_seen_move,
    conceal=game_conceal,
    sample=game_sample,
    appraise=game_appraise,
    audit=game_audit,
    survey=NULL,
    examine=NULL,
    simplify=NULL,
    shortlist=NULL,
    reckon=NULL,
    scout=NULL,
    prospect=NULL,
)
GAME = PyCapsule_New(&game, "deckfish.game", NULL)
