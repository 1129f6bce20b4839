# Choosing an edge: UCB1 with availability counts, and what proofs change about it.

cdef float EXPLORATION = 0.6  # for scores from 0 to 1

cdef extern from *:
    """
    /* sqrt(ln n), within 2%: the exponent of a float is its logarithm. */
    static inline float df_root_log(uint32_t n) {
        union { float real; int32_t bits; } value = { (float)n };
        return __builtin_sqrtf((float)(value.bits - 0x3F7A0000) * (0.6931472f / 8388608.0f));
    }
    """
    float root_log "df_root_log"(uint32_t n) noexcept nogil


cdef inline double share(uint32_t winners, int seat) noexcept nogil:
    return (winners >> seat & 1) / <double>count_bits(winners)


# Point `edges` at the edge of each legal move, adding those that are new. False if the arena is full.
cdef inline bint gather_edges(Arena* arena, Node* node, const uint32_t* moves, int count, Edge** edges) noexcept nogil:
    cdef uint32_t[MAX_MOVES] missing
    cdef int index, missing_count = 0
    cdef Node* block
    for index in range(count):
        if index < node.count and edges_of(node)[index].move == moves[index]:
            edges[index] = &edges_of(node)[index]
        else:
            edges[index] = find_edge(arena, node, moves[index])
            if not edges[index]:
                missing[missing_count] = moves[index]
                missing_count += 1
    if not missing_count:
        return True
    block = new_block(arena, missing, missing_count)
    if not block:
        return False
    block.more, node.more = node.more, block - arena.cells
    missing_count = 0
    for index in range(count):
        if not edges[index]:
            edges[index] = &edges_of(block)[missing_count]
            missing_count += 1
    return True


# The edge to try next. One that is proven has nothing left to teach, and is taken only if all are.
# `instead` gets the winners of a proven draw that looks better, which is what the player would really take.
cdef inline Edge* select_edge(Edge** edges, int count, int seat, uint64_t* rng, uint8_t* instead) noexcept nogil:
    cdef Edge* edge
    cdef Edge* best = NULL
    cdef Edge* drawn = NULL
    cdef float score, best_score = -1, best_mean = 0
    cdef int index, untried = 0
    for index in range(count):
        edge = edges[index]
        edge.available += 1
        if not edge.visits:
            untried += 1
        elif edge.winners:
            if 0 < share(edge.winners, seat) < 1:
                drawn = edge
        else:
            best_mean = max(best_mean, edge.mean)
            score = edge.mean + EXPLORATION * root_log(edge.available) * edge.spread
            if score > best_score:
                best, best_score = edge, score
    instead[0] = drawn.winners if best and drawn and share(drawn.winners, seat) > best_mean else 0
    if not untried:
        return best if best else best_proven(edges, count, seat)
    untried = random_below(rng, untried)
    for index in range(count):
        if not edges[index].visits:
            if not untried:
                return edges[index]
            untried -= 1
    return NULL


# The best of the proven edges for `seat`: the quickest win, or else the slowest end. NULL if none is.
cdef Edge* best_proven(Edge** edges, int count, int seat) noexcept nogil:
    cdef Edge* best = NULL
    cdef double score, best_score = -1
    cdef int index
    for index in range(count):
        if edges[index].winners:
            score = share(edges[index].winners, seat)
            score += edges[index].distance * (-1e-6 if score == 1 else 1e-6)
            if score > best_score:
                best, best_score = edges[index], score
    return best


# The edge that settles a node, or NULL. The node lies on a sure path, so its one block has all its moves.
cdef Edge* settling_edge(Node* node) noexcept nogil:
    cdef Edge* edges[MAX_MOVES]
    cdef Edge* best
    cdef int index
    for index in range(node.count):
        edges[index] = &edges_of(node)[index]
    best = best_proven(edges, node.count, node.seat)
    if not best or best.winners == 1U << node.seat:
        return best
    for index in range(node.count):
        if not edges[index].winners:
            return NULL
        # With three seats or more, a player may be free to choose who else wins.
        if edges[index].winners != best.winners:
            if share(edges[index].winners, node.seat) == share(best.winners, node.seat):
                return NULL
    return best
