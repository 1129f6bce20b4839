# Choosing an edge: UCB1 with availability counts.

cdef extern from *:
    """
    /* 0.6 sqrt(ln n), for scores from 0 to 1, within 2%: the exponent of a float is its logarithm. */
    static inline float df_exploration(uint32_t n) {
        union { float real; int32_t bits; } value = { (float)n };
        return __builtin_sqrtf((float)(value.bits - 0x3F7A0000) * (0.6f * 0.6f * 0.6931472f / 8388608.0f));
    }

    /* Scores are not negative, so their bits sort as they do, and the best is found without a branch. */
    static inline uint64_t df_ranked(float score, uint32_t index) {
        union { float real; uint32_t bits; } value = { score };
        return (uint64_t)value.bits << 32 | index;
    }
    """
    float exploration "df_exploration"(uint32_t n) noexcept nogil
    uint64_t ranked "df_ranked"(float score, uint32_t index) noexcept nogil


cdef inline double share(uint32_t winners, int seat) noexcept nogil:
    return (winners >> seat & 1) / <double>count_bits(winners)


# The edge to try next, if the node's moves are these at every visit. Otherwise NULL.
cdef inline Edge* select_quickly(Node* node, const uint32_t* moves, int count) noexcept nogil:
    cdef Edge* edges = edges_of(node)
    cdef float bonus = exploration(node.visits)
    cdef uint64_t best = 0
    cdef uint32_t differs = 0
    cdef int index
    if node.varied or node.count != count:
        return NULL
    for index in range(count):
        differs |= edges[index].move ^ moves[index]
        best = max(best, ranked(edges[index].mean + bonus * edges[index].spread, index))
    return NULL if differs else edges + <uint32_t>best


# The same among the edges that are legal at this visit.
cdef Edge* select_among(const Node* node, Edge** edges, int count) noexcept nogil:
    cdef uint64_t best = 0
    cdef Edge* edge
    cdef int index
    for index in range(count):
        edge = edges[index]
        best = max(best, ranked(edge.mean + exploration(node.visits - edge.absent) * edge.spread, index))
    return edges[<uint32_t>best]


# Point `edges` at the edge of each legal move, adding those that are new, and count the others as absent.
# False if the arena is full.
cdef bint gather_edges(Arena* arena, Node* node, const uint32_t* moves, int count, Edge** edges) noexcept nogil:
    cdef uint32_t[MAX_MOVES] missing
    cdef int index, missing_count = 0
    cdef Node* block = node
    while block:
        for index in range(block.count):
            edges_of(block)[index].absent += 1
        block = next_block(arena, block)
    for index in range(count):
        edges[index] = find_edge(arena, node, moves[index])
        if edges[index]:
            edges[index].absent -= 1
        else:
            missing[missing_count] = moves[index]
            missing_count += 1
    if not missing_count:
        return True
    block = new_block(arena, missing, missing_count, node.key + node.visits)
    if not block:
        return False
    block.more, node.more = node.more, block - arena.cells
    missing_count = 0
    for index in range(count):
        if not edges[index]:
            edges[index] = &edges_of(block)[missing_count]
            edges[index].absent = node.visits - 1
            missing_count += 1
    return True
