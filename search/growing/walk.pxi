# One walk through a sampled game, and the key of each decision on the way.

# Until luck or a guessed card has a say, the path is sure: it is the same in every deal, its nodes
# are keyed by the moves themselves, and what is found there is a proof. If no card is hidden they are
# keyed by the state, so that move orders meet. After that a node is keyed by what its player has watched.
ctypedef struct Walk:
    const Game* game
    const void* tables
    void* state
    Chance chance
    Status status
    bint new_turn   # the last step began a turn
    uint64_t path
    uint64_t steps  # of all walks so far
    bint in_plain_sight  # there is nothing to deal
    int count
    uint32_t moves[MAX_MOVES]


cdef inline void begin_walk(Walk* walk, const void* position, int viewer) noexcept nogil:
    memcpy(walk.state, position, walk.game.state_size)
    memset(walk.chance.seen, 0, sizeof(walk.chance.seen))
    walk.chance.viewer, walk.chance.lazy = viewer, True
    walk.chance.attended = walk.chance.uncertain = False
    walk.game.sample(walk.tables, walk.state, viewer, &walk.chance)
    walk.chance.attended = True
    walk.path = 0
    walk.count = walk.game.legal_moves(walk.tables, walk.state, walk.moves)
    walk.game.status(walk.state, &walk.status)


cdef inline void take_step(Walk* walk, uint32_t move) noexcept nogil:
    cdef int turn = walk.status.turn
    walk.steps += 1
    walk.path = stir(walk.path, move)
    walk.count = walk.game.play(walk.tables, walk.state, move, &walk.chance, walk.moves)
    walk.game.status(walk.state, &walk.status)
    walk.new_turn = walk.status.turn != turn


cdef inline bint is_legal(const Walk* walk, uint32_t move) noexcept nogil:
    cdef bint found = False
    cdef int index
    for index in range(walk.count):
        found |= walk.moves[index] == move
    return found


cdef inline uint64_t decision_key(const Walk* walk) noexcept nogil:
    if not walk.chance.uncertain:
        return hash_state(walk.state, walk.game.state_size) if walk.in_plain_sight else scramble(walk.path)
    return fold(walk.chance.seen[walk.status.seat], <uint64_t>(walk.status.seat + 1) << 32 | walk.status.context)


# Play at random to the end, and return the steps played.
cdef inline uint64_t play_out(Walk* walk) noexcept nogil:
    cdef uint64_t steps
    walk.chance.attended = False
    steps = walk.game.playout(walk.tables, walk.state, &walk.chance, walk.moves, walk.count)
    walk.game.status(walk.state, &walk.status)
    walk.steps += steps
    return steps
