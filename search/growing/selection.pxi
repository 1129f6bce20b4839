# Choosing an edge: the highest mean plus bonus, with availability counts.

cdef extern from *:
    """
    /* Scores are not negative, so their bits sort as they do, and the best is found without a branch. */
    static inline uint64_t df_ranked(float score, uint32_t index) {
        union { float real; uint32_t bits; } value = { score };
        return (uint64_t)value.bits << 32 | index;
    }
    """
    uint64_t ranked_score "df_ranked"(float score, uint32_t index) noexcept nogil


# UCB1's 0.6 sqrt(ln n), for scores from 0 to 1. A table by the highest three bits of n spares a slow square root.
cdef float[32 * 4] EXPLORATION
for place in range(32 * 4):
    EXPLORATION[place] = 0.6 * sqrtf(0.6931472 * (place + 0.75) / 4)


cdef inline float exploration(uint32_t visits) noexcept nogil:
    cdef int exponent = highest_bit(visits | 1)
    return EXPLORATION[4 * exponent + (<uint64_t>visits << 2 >> exponent & 3)]


cdef inline double share(uint32_t winners, int seat) noexcept nogil:
    return (winners >> seat & 1) / <double>count_bits(winners)


cdef inline uint64_t ranked(const Edge* edge, float bonus, int index) noexcept nogil:
    return ranked_score(edge.mean + bonus * edge.spread, index)


# True if the node's moves have been these at every visit.
cdef inline bint offers(Node* node, const uint32_t* moves, int count) noexcept nogil:
    cdef uint32_t differs = node.varied | node.count ^ count
    cdef int index
    for index in range(0 if differs else count):
        differs |= edges_of(node)[index].move ^ moves[index]
    return not differs


# Among the edges of the node's first block.
cdef inline Edge* best_edge(Node* node, float bonus) noexcept nogil:
    cdef uint64_t best = 0
    cdef int index
    for index in range(node.count):
        best = max(best, ranked(&edges_of(node)[index], bonus, index))
    return edges_of(node) + <uint32_t>best


# A node and its first edges.
cdef inline void prefetch_node(const Node* node) noexcept nogil:
    cdef int line
    for line in range(4):
        prefetch(<const char*>node + 64 * line)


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
