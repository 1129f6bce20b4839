# The tree: nodes found by key, each followed in one arena by its edges.
#
# A node is a decision as its player knows it, so different deals can offer it different moves.
# Moves first seen on a later visit go in a further block, chained to the first.
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from fastcore.rng cimport scramble

cdef enum:
    CELL = 32           # bytes of a node, and of an edge
    FIRST_BUCKETS = 1024
    UNTRIED = 16        # an edge's `mean` starts above this, which no tried edge can reach

ctypedef struct Edge:
    double total        # of the mover's scores
    uint32_t move
    uint32_t visits
    float mean          # total / visits, kept for selection; 0 once proven
    float spread        # 1 / sqrt(visits), or prior / (1 + visits); in a simultaneous choice, the regret
    uint32_t absent     # visits to the node at which the move was not legal
    uint32_t link       # the node that it last led to, or with the top bit set a Proof

ctypedef struct Node:
    uint64_t key
    uint32_t next       # in the same bucket
    uint32_t more       # the next block of edges
    uint32_t visits
    uint32_t proof      # what best play from here comes to, or 0
    uint16_t count      # of edges in this block
    uint8_t seat
    uint8_t simultaneous
    uint8_t varied      # its legal moves have differed between visits
    uint8_t drawn       # who shares the best draw proven among its edges
    uint8_t sure        # it lies on a sure path
    uint8_t unused

ctypedef struct Arena:
    Node* cells         # cell 0 stands for none
    uint32_t used
    uint32_t capacity   # below 2**31
    uint32_t* buckets   # reserved in full; only the first `mask` + 1 are touched
    uint32_t mask
    uint32_t max_buckets
    uint32_t nodes


# Proof: bits 0-15 the steps to the end, 16-19 who wins whatever the deal and the draws, and bit 31.
cdef inline uint32_t make_proof(uint32_t winners, uint32_t distance) noexcept nogil:
    return 0x80000000U | winners << 16 | distance


cdef inline uint32_t proof_of(const Edge* edge) noexcept nogil:
    return edge.link if edge.link >> 31 else 0


cdef inline uint32_t winners_of(uint32_t proof) noexcept nogil:
    return proof >> 16 & 15


cdef inline uint32_t distance_of(uint32_t proof) noexcept nogil:
    return proof & 0xFFFF


cdef inline Edge* edges_of(Node* block) noexcept nogil:
    return <Edge*>(block + 1)


cdef inline Node* next_block(const Arena* arena, const Node* block) noexcept nogil:
    return &arena.cells[block.more] if block.more else NULL


cdef inline Node* find_node(const Arena* arena, uint64_t key) noexcept nogil:
    cdef uint32_t index = arena.buckets[key & arena.mask]
    while index and arena.cells[index].key != key:
        index = arena.cells[index].next
    return &arena.cells[index] if index else NULL


cdef inline Edge* find_edge(const Arena* arena, Node* block, uint32_t move) noexcept nogil:
    cdef int index
    while block:
        for index in range(block.count):
            if edges_of(block)[index].move == move:
                return &edges_of(block)[index]
        block = next_block(arena, block)
    return NULL


# A block with an edge for each move, or NULL if the arena is full. `noise` orders the first tries.
cdef inline Node* new_block(Arena* arena, const uint32_t* moves, int count, uint64_t noise) noexcept nogil:
    cdef Node* block
    cdef int index
    if arena.capacity - arena.used <= <uint32_t>count:
        return NULL
    block = &arena.cells[arena.used]
    arena.used += count + 1
    memset(block, 0, CELL)
    block.count, noise = count, scramble(noise)
    for index in range(count):
        noise = noise * 0xD1342543DE82EF95ULL + 1
        edges_of(block)[index] = Edge(
            total=0, move=moves[index], visits=0, mean=UNTRIED + <int>(noise >> 48), spread=0, absent=0, link=0
        )
    return block


cdef inline void _link(Arena* arena, uint32_t index) noexcept nogil:
    cdef uint32_t* bucket = &arena.buckets[arena.cells[index].key & arena.mask]
    arena.cells[index].next = bucket[0]
    bucket[0] = index


# The table grows with the tree, so that a short search stays in the cache. Walking the arena in
# order is faster than following the chains; a further block has no visits, and every node has.
cdef inline void _grow_buckets(Arena* arena) noexcept nogil:
    cdef uint32_t index = 1
    arena.mask = min(arena.mask * 8 + 7, arena.max_buckets - 1)
    memset(arena.buckets, 0, (<size_t>arena.mask + 1) * sizeof(uint32_t))
    while index < arena.used:
        if arena.cells[index].visits:
            _link(arena, index)
        index += arena.cells[index].count + 1


# A new node, counted as visited once, or NULL if the arena is full.
cdef inline Node* add_node(
    Arena* arena, uint64_t key, int seat, const uint32_t* moves, int count, uint64_t noise
) noexcept nogil:
    cdef Node* node
    if arena.nodes * 2 > arena.mask and arena.mask < arena.max_buckets - 1:
        _grow_buckets(arena)
    node = new_block(arena, moves, count, noise)
    if node:
        node.key, node.seat, node.visits = key, seat, 1
        arena.nodes += 1
        _link(arena, node - arena.cells)
    return node
