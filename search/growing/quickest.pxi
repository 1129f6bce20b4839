# The tree's first proof is seldom its shortest. Once there is one, a small exhaustive search of the
# sure paths looks for a quicker win.

cdef enum:
    QUICKEST_DEPTH = 12
    QUICKEST_STEPS = 30000  # a few milliseconds

ctypedef struct Line:
    int length
    uint32_t moves[QUICKEST_DEPTH]
    uint8_t seats[QUICKEST_DEPTH]


# True if `winner` surely wins within `depth` steps. `walk.state` is followed by room for that many
# states. `line` gets the win against the longest defence.
cdef bint wins_within(const Walk* walk, int winner, int depth, int* budget, Line* line) noexcept nogil:
    cdef bint attacking = walk.status.seat == winner
    cdef Walk after
    cdef Line rest
    cdef bint wins
    cdef int index
    line.length = 0
    if walk.chance.uncertain or not walk.count or not depth:
        return not walk.chance.uncertain and walk.status.winners == 1U << winner
    after.game, after.tables, after.state = walk.game, walk.tables, <char*>walk.state + walk.game.state_size
    for index in range(walk.count):
        budget[0] -= 1
        if budget[0] < 0:
            return False
        memcpy(after.state, walk.state, walk.game.state_size)
        after.chance, after.status, after.path, after.steps = walk.chance, walk.status, 0, 0
        take_step(&after, walk.moves[index])
        wins = wins_within(&after, winner, depth - 1, budget, &rest)
        if wins and rest.length >= line.length:
            line.length, line.moves[0], line.seats[0] = rest.length + 1, walk.moves[index], walk.status.seat
            memcpy(&line.moves[1], rest.moves, rest.length * sizeof(uint32_t))
            memcpy(&line.seats[1], rest.seats, rest.length)
        if wins == attacking:
            return wins
    return not attacking


# Look for a win of at most `known` steps. True if `line` holds one, which is then the quickest.
cdef bint find_quickest(const Walk* walk, int known, Line* line) noexcept nogil:
    cdef int depth, budget = QUICKEST_STEPS
    for depth in range(1, min(known, <int>QUICKEST_DEPTH) + 1):
        if wins_within(walk, walk.status.seat, depth, &budget, line):
            return True
    line.length = 0
    return False
