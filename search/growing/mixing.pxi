# Choosing an edge in a simultaneous choice, where any fixed choice can be exploited: regret
# matching, whose average play converges to an equilibrium of two players. An edge's `spread` holds
# its regret. Each edge's mean score serves as a baseline, which takes most of the noise out of
# the one sampled score.

# The share of visits spread evenly is this over the fourth root of a node's visits. No estimate goes
# stale, and yet the share tends to 0. Past the root's own choice it is lower: there only the value
# matters, and every explored move distorts it.
cdef double MIX_EXPLORATION = 1.3
cdef double LATER_EXPLORATION = 0.3

cdef enum:
    PRIOR_VISITS = 200  # that the policy counts for, in how little a later choice explores
    REPLY_CELLS = 4096  # a power of two
    REPLY_PROBES = 8

# How an edge came to be chosen. `sampled` is 0 if it was not drawn from the mix.
ctypedef struct Draw:
    double wanted   # its probability in the mix
    double sampled  # the same, with exploration

# How one move of a simultaneous root has scored against one choice of the others.
ctypedef struct Reply:
    double total
    uint32_t choice  # a hash of their moves
    uint32_t move
    uint32_t visits


cdef Edge* draw_edge(Edge** edges, int count, uint64_t* rng, Draw* draw, bint at_root, bint guided) noexcept nogil:
    cdef double regrets = 0, expected = 0, visits = 1, explored, wanted, sampled
    cdef double left = random_below(rng, 1 << 30) / <double>(1 << 30)
    cdef Edge* drawn = NULL
    cdef int index
    if guided and not at_root:
        visits = PRIOR_VISITS
    for index in range(count):
        if edges[index].mean >= UNTRIED and (not drawn or edges[index].mean > drawn.mean):
            drawn = edges[index]
        regrets += max(edges[index].spread, 0)
        visits += edges[index].visits
    if drawn:
        return drawn
    explored = min((MIX_EXPLORATION if at_root else LATER_EXPLORATION) / sqrtf(sqrtf(visits)), 1)
    for index in range(count):
        wanted = max(edges[index].spread, 0) / regrets if regrets else 1.0 / count
        sampled = (1 - explored) * wanted + explored / count
        expected += wanted * edges[index].mean
        if left >= 0:
            drawn, draw.wanted, draw.sampled = edges[index], wanted, sampled
        left -= sampled
    for index in range(count):
        edges[index].spread += edges[index].mean - expected
    return drawn


# Correct the regrets by how far the score was from the baseline. Call it before the mean changes.
cdef void learn_regrets(Arena* arena, Node* node, Edge* drawn, const Draw* draw, double score) noexcept nogil:
    cdef double surprise
    cdef int index
    if not draw.sampled:
        return
    surprise = (score - drawn.mean) / draw.sampled
    drawn.spread += surprise
    while node:
        for index in range(node.count):
            edges_of(node)[index].spread -= draw.wanted * surprise
        node = next_block(arena, node)


# Count a walk's score against the others' part of the root's choice, which is the first `length` steps.
# A choice of several moves counts at each of them. Where the table is crowded, it is left out.
cdef void note_replies(Reply* replies, Node** nodes, Edge** taken, int length, double score) noexcept nogil:
    cdef uint32_t choice = 0
    cdef Reply* reply
    cdef int index, probe
    for index in range(1, length):
        if nodes[index].seat == nodes[0].seat:
            continue
        choice = <uint32_t>fold(choice, taken[index].move)
        for probe in range(REPLY_PROBES):
            reply = &replies[(fold(choice, taken[0].move) + probe) & (REPLY_CELLS - 1)]
            if not reply.visits or (reply.choice == choice and reply.move == taken[0].move):
                reply.choice, reply.move = choice, taken[0].move
                reply.total += score
                reply.visits += 1
                break
