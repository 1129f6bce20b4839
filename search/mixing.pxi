# Choosing an edge in a simultaneous choice, where any fixed choice can be exploited: regret
# matching, whose average play converges to an equilibrium of two players. An edge's `spread` holds
# its regret. Each edge's mean score serves as a baseline, which takes most of the noise out of
# the one sampled score.

cdef double MIX_EXPLORATION = 0.1  # the share of visits spread evenly, so that no estimate goes stale

# How an edge came to be chosen. `sampled` is 0 if it was not drawn from the mix.
ctypedef struct Draw:
    double wanted   # its probability in the mix
    double sampled  # the same, with exploration


cdef Edge* draw_edge(Edge** edges, int count, uint64_t* rng, Draw* draw) noexcept nogil:
    cdef double regrets = 0, expected = 0, wanted, sampled
    cdef double left = random_below(rng, 1 << 30) / <double>(1 << 30)
    cdef Edge* drawn = NULL
    cdef int index
    for index in range(count):
        if not edges[index].visits:
            return edges[index]
        regrets += max(edges[index].spread, 0)
    for index in range(count):
        wanted = max(edges[index].spread, 0) / regrets if regrets else 1.0 / count
        sampled = (1 - MIX_EXPLORATION) * wanted + MIX_EXPLORATION / count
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
