"""Information-set Monte Carlo tree search. One `Tree` serves one thread."""

from libc.math cimport sqrtf
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy, memset

from fastcore.bits cimport count_bits
from fastcore.chance cimport MAX_SEATS, Chance
from fastcore.game cimport MAX_MOVES, Game, Status, open_game
from fastcore.rng cimport fold, random_below
from search.clock cimport now
from search.tree cimport (
    CELL, FIRST_BUCKETS, Arena, Edge, Node, add_node, edges_of, find_edge, find_node, new_block, next_block
)

include "selection.pxi"
include "mixing.pxi"
include "walk.pxi"
include "quickest.pxi"

cdef enum:
    MAX_PATH = 256      # a walk that gets deeper plays out from there
    CLOCK_EVERY = 16    # iterations
    LINE_LENGTH = 24
    LINE_DEALS = 12     # tried for each line; the one that stays longest in the tree is shown
    LINE_VISITS = 8     # a move with fewer is noise, and ends the line
    MIN_MEMORY = 131072

MAX_ITERATIONS = 2**32 - 2  # visits are counted in 32 bits
EXPLORED_SHARE = MIX_EXPLORATION


cdef class Tree:
    """The search of one position, which is all that it is given: it cannot see a hidden card."""

    cdef readonly uint64_t iterations, steps
    cdef readonly bint settled  # every move is proven
    cdef bytes tables, position
    cdef const void* origin
    cdef int viewer
    cdef uint64_t seed
    cdef Arena arena
    cdef Walk walk
    cdef Node* root
    cdef double lengths[MAX_MOVES]  # the steps that followed each root move, in all
    cdef bint has_win
    cdef Line quickest

    def __cinit__(
        self, capsule, bytes tables not None, bytes position not None, int viewer, uint64_t seed, size_t memory
    ):
        cdef const Game* game = open_game(capsule, tables)
        if <size_t>len(position) != game.state_size or not 0 <= viewer < MAX_SEATS or memory < MIN_MEMORY:
            raise ValueError("not a position of this game, or too little memory")
        self.tables, self.position, self.origin = tables, position, <const char*>position
        self.viewer, self.seed = viewer, seed
        self.walk.game, self.walk.tables, self.walk.chance.rng = game, <const char*>tables, fold(seed, 0)
        self.reserve(memory)
        self.walk.count = game.legal_moves(self.walk.tables, self.origin, self.walk.moves)
        if not self.walk.count:
            raise ValueError("the game is over")
        self.root = new_block(&self.arena, self.walk.moves, self.walk.count)
        game.status(self.origin, &self.walk.status)
        self.root.seat, self.root.simultaneous = viewer, self.walk.status.simultaneous

    # Pages that are never touched are never backed, so a short search does not pay for the cap.
    cdef reserve(self, size_t memory):
        cdef size_t buckets = FIRST_BUCKETS
        while buckets * 512 <= memory and buckets < 1 << 28:
            buckets *= 2
        self.arena.capacity = min((memory - buckets * sizeof(uint32_t)) // CELL, <size_t>0xFFFFFFFFU)
        self.arena.cells = <Node*>malloc(<size_t>self.arena.capacity * CELL)
        self.arena.buckets = <uint32_t*>calloc(buckets, sizeof(uint32_t))
        self.arena.used, self.arena.mask, self.arena.max_buckets = 1, FIRST_BUCKETS - 1, buckets
        self.walk.state = malloc(self.walk.game.state_size * (QUICKEST_DEPTH + 1))
        if not (self.arena.cells and self.arena.buckets and self.walk.state):
            raise MemoryError

    def __dealloc__(self):
        free(self.arena.cells)
        free(self.arena.buckets)
        free(self.walk.state)

    @property
    def memory_used(self):
        return <size_t>self.arena.used * CELL + (<size_t>self.arena.mask + 1) * sizeof(uint32_t)

    @property
    def simultaneous(self):
        return bool(self.root.simultaneous)

    def run(self, uint64_t until_iteration, double seconds):
        cdef double deadline = now() + seconds
        with nogil:
            while self.iterations < until_iteration:
                self.iterate()
                self.iterations += 1
                if self.iterations % CLOCK_EVERY == 0 and now() >= deadline:
                    break

    cdef void iterate(self) noexcept nogil:
        cdef Walk* walk = &self.walk
        cdef Node* nodes[MAX_PATH]
        cdef Edge* taken[MAX_PATH]
        cdef Edge* edges[MAX_MOVES]
        cdef Draw draws[MAX_PATH]
        cdef uint8_t instead[MAX_PATH]
        cdef Node* node = self.root
        cdef Edge* edge
        cdef uint32_t winners = 0
        cdef uint64_t steps = 0
        cdef double score
        cdef int depth = 0, index
        begin_walk(walk, self.origin, self.viewer)
        while node and gather_edges(&self.arena, node, walk.moves, walk.count, edges):
            if node.simultaneous:
                draws[depth].sampled = instead[depth] = 0
                edge = draw_edge(edges, walk.count, &walk.chance.rng, &draws[depth])
                walk.chance.uncertain = True
            else:
                edge = select_edge(edges, walk.count, node.seat, &walk.chance.rng, &instead[depth])
            nodes[depth], taken[depth] = node, edge
            depth += 1
            if edge.winners:
                winners, steps = edge.winners, edge.distance - 1
                break
            take_step(walk, edge.move)
            self.steps += 1
            if not walk.count and not walk.chance.uncertain:
                self.prove(nodes, taken, depth, walk.status.winners)
            node = self.next_node() if walk.count and edge.visits and depth < MAX_PATH else NULL
        if not winners:
            steps = play_out(walk)
            self.steps += steps
            winners = walk.status.winners
        for index in range(depth - 1, -1, -1):
            edge, score = taken[index], share(winners, nodes[index].seat)
            edge.visits += 1
            if nodes[index].simultaneous:
                learn_regrets(&self.arena, nodes[index], edge, &draws[index], score)
            else:
                edge.spread = 1 / sqrtf(edge.visits)
            edge.total += score
            edge.mean = edge.total / edge.visits
            if instead[index]:
                winners = instead[index]
        if depth and 0 <= taken[0] - edges_of(self.root) < self.root.count:
            self.lengths[taken[0] - edges_of(self.root)] += steps + depth
            if taken[0].winners == 1U << self.viewer and not self.has_win:
                self.shorten(taken[0].distance)

    cdef inline Node* next_node(self) noexcept nogil:
        cdef uint64_t key = decision_key(&self.walk)
        cdef Node* node = find_node(&self.arena, key)
        if not node:
            node = add_node(&self.arena, key, self.walk.status.seat, self.walk.moves, self.walk.count)
            if node:
                node.simultaneous = self.walk.status.simultaneous
        return node

    # The last edge of a sure path ended the game. Pass that up for as long as it settles a node.
    cdef void prove(self, Node** nodes, Edge** taken, int depth, uint32_t winners) noexcept nogil:
        cdef Edge* settling
        cdef int index, distance = 1
        for index in range(depth - 1, 0, -1):
            taken[index].winners, taken[index].distance = winners, distance
            settling = settling_edge(nodes[index])
            if not settling:
                return
            winners, distance = settling.winners, settling.distance + 1
        taken[0].winners, taken[0].distance = winners, distance
        self.settled = True
        for index in range(self.root.count):
            self.settled &= edges_of(self.root)[index].winners != 0

    cdef void shorten(self, int known) noexcept nogil:
        cdef Edge* edge
        self.has_win = True
        begin_walk(&self.walk, self.origin, self.viewer)
        if find_quickest(&self.walk, known, &self.quickest):
            edge = find_edge(&self.arena, self.root, self.quickest.moves[0])
            edge.winners, edge.distance = 1U << self.viewer, self.quickest.length

    def admit_win(self, uint32_t move, int distance):
        cdef Edge* edge = find_edge(&self.arena, self.root, move)
        if not edge:
            raise ValueError("illegal move")
        edge.winners, edge.distance = 1U << self.viewer, distance
        self.has_win = True

    def results(self):
        cdef Edge* edges = edges_of(self.root)
        return [
            (edges[i].move, edges[i].visits, edges[i].total, self.lengths[i], edges[i].winners, edges[i].distance)
            for i in range(self.root.count)
        ]

    def line(self, uint32_t move):
        cdef uint64_t rng = self.walk.chance.rng
        cdef Line* quick = &self.quickest
        if not find_edge(&self.arena, self.root, move):
            raise ValueError("illegal move")
        if quick.length and quick.moves[0] == move:
            return [(quick.seats[index], quick.moves[index]) for index in range(quick.length)]
        # A stream of its own, so that looking at a search does not change it.
        self.walk.chance.rng = fold(self.seed, 1)
        lines = [self.follow(move) for _ in range(LINE_DEALS)]
        self.walk.chance.rng = rng
        return max(lines, key=len)

    # The moves that the tree likes best after `move`, in one deal, as (seat, move).
    cdef list follow(self, uint32_t move):
        cdef Edge* edge = find_edge(&self.arena, self.root, move)
        cdef list line = [(self.viewer, move)]
        begin_walk(&self.walk, self.origin, self.viewer)
        if move not in [self.walk.moves[index] for index in range(self.walk.count)]:
            return line
        while True:
            take_step(&self.walk, edge.move)
            edge = self.favourite() if self.walk.count and len(line) < LINE_LENGTH else NULL
            if not edge:
                return line
            line.append((self.walk.status.seat, edge.move))

    cdef Edge* favourite(self) noexcept:
        cdef Node* node = find_node(&self.arena, decision_key(&self.walk))
        cdef Edge* best = NULL
        cdef Edge* edge
        cdef int index
        if not node:
            return NULL
        if not self.walk.chance.uncertain and settling_edge(node):
            return settling_edge(node)
        for index in range(self.walk.count):
            edge = find_edge(&self.arena, node, self.walk.moves[index])
            if edge and edge.visits >= LINE_VISITS and (not best or edge.visits > best.visits):
                best = edge
        return best
