"""Information-set Monte Carlo tree search. One `Tree` serves one thread."""

cimport cython
from libc.math cimport sqrtf
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy, memset

from fastcore.bits cimport count_bits
from fastcore.chance cimport MAX_SEATS, Chance
from fastcore.game cimport MAX_MOVES, Game, Status, open_game
from fastcore.rng cimport fold, random_below, scramble, stir
from search.clock cimport now
from search.hashing cimport hash_state
from search.memory cimport prefetch, release, reserve
from search.tree cimport (
    CELL, FIRST_BUCKETS, Arena, Edge, Node, add_node, distance_of, edges_of, find_edge, find_node, make_proof,
    new_block, next_block, proof_of, winners_of
)

include "selection.pxi"
include "proving.pxi"
include "mixing.pxi"
include "walk.pxi"
include "quickest.pxi"

cdef enum:
    MAX_PATH = 256      # a walk that gets deeper plays out from there
    CLOCK_EVERY = 32    # iterations
    SURE_AFTER = 1
    GROW_AFTER = 4      # visits of an edge before it gets nodes, unless they could hold a proof
    LINE_LENGTH = 24
    LINE_DEALS = 12     # tried for each line; the one that stays longest in the tree is shown
    LINE_VISITS = 8     # a move with fewer is noise, and ends the line
    MIN_MEMORY = 131072

MAX_ITERATIONS = 2**32 - 3  # visits are counted in 32 bits
MIX_EXPLORED = MIX_EXPLORATION


# A node and its first edges.
cdef inline void prefetch_node(const Node* node) noexcept nogil:
    cdef int line
    for line in range(4):
        prefetch(<const char*>node + 64 * line)


@cython.final
cdef class Tree:
    """The search of one position, which is all that it is given: it cannot see a hidden card."""

    cdef readonly uint64_t iterations
    cdef bytes tables, position
    cdef const void* origin
    cdef int viewer
    cdef uint64_t seed
    cdef Arena arena
    cdef Walk walk
    cdef Node* root
    cdef double lengths[MAX_MOVES]  # the steps that followed each root move, in all
    cdef Reply root_replies[REPLY_CELLS]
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
        self.make_room(memory)
        if not game.legal_moves(self.walk.tables, self.origin, self.walk.moves):
            raise ValueError("the game is over")
        begin_walk(&self.walk, self.origin, viewer)
        self.walk.in_plain_sight = not memcmp(self.walk.state, self.origin, game.state_size)
        self.walk.count = game.legal_moves(self.walk.tables, self.origin, self.walk.moves)
        self.root = new_block(&self.arena, self.walk.moves, self.walk.count, seed)
        self.root.seat, self.root.simultaneous, self.root.visits = viewer, self.walk.status.simultaneous, 1

    cdef make_room(self, size_t memory):
        cdef size_t buckets = FIRST_BUCKETS
        while buckets * 256 <= memory and buckets < 1 << 28:
            buckets *= 2
        self.arena.capacity = min((memory - buckets * sizeof(uint32_t)) // CELL, <size_t>0x7FFFFFFF)
        self.arena.cells = <Node*>reserve(<size_t>self.arena.capacity * CELL)
        self.arena.buckets = <uint32_t*>reserve(buckets * sizeof(uint32_t))
        self.arena.used, self.arena.mask, self.arena.max_buckets = 1, FIRST_BUCKETS - 1, buckets
        self.walk.state = malloc(self.walk.game.state_size * (QUICKEST_DEPTH + 1))
        if not (self.arena.cells and self.arena.buckets and self.walk.state):
            raise MemoryError

    def __dealloc__(self):
        release(self.arena.cells, <size_t>self.arena.capacity * CELL)
        release(self.arena.buckets, self.arena.max_buckets * sizeof(uint32_t))
        free(self.walk.state)

    @property
    def memory_used(self):
        return <size_t>self.arena.used * CELL + (<size_t>self.arena.mask + 1) * sizeof(uint32_t)

    @property
    def steps(self):
        return self.walk.steps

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
        cdef Draw draws[MAX_PATH]
        cdef Node* node = self.root
        cdef Edge* edge
        cdef uint32_t proof = 0, winners, context
        cdef uint64_t steps
        cdef bint at_root
        cdef int depth = 0, chosen = 0  # the first `chosen` steps are one simultaneous choice
        begin_walk(walk, self.origin, self.viewer)
        context = walk.status.context
        while node:
            node.visits += 1
            edge = NULL if node.simultaneous else select_quickly(node, walk.moves, walk.count)
            if not edge:
                at_root = node.simultaneous and chosen == depth and walk.status.context == context
                edge = self.select_slowly(node, &draws[depth], at_root)
                if not edge:
                    break
                chosen += at_root
            nodes[depth], taken[depth] = node, edge
            depth += 1
            proof = proof_of(edge)
            if proof:
                break
            prefetch_node(&self.arena.cells[edge.link])
            take_step(walk, edge.move)
            node = self.next_node(edge) if walk.count and depth < MAX_PATH else NULL
            if not walk.chance.uncertain and (not walk.count or (node and node.proof)):
                proof = node.proof + 1 if node else make_proof(walk.status.winners, 1)
                self.prove(nodes, taken, depth, proof)
                break
        if proof:
            winners, steps = winners_of(proof), distance_of(proof) - 1
        else:
            steps = play_out(walk)
            winners = walk.status.winners
        if depth:
            self.learn(nodes, taken, draws, depth, winners)
            if chosen:
                note_replies(self.root_replies, nodes, taken, chosen, share(winners, self.viewer))
            if 0 <= taken[0] - edges_of(self.root) < self.root.count:
                self.lengths[taken[0] - edges_of(self.root)] += steps + depth

    cdef Edge* select_slowly(self, Node* node, Draw* draw, bint at_root) noexcept nogil:
        cdef Edge* edges[MAX_MOVES]
        node.varied = True
        if not gather_edges(&self.arena, node, self.walk.moves, self.walk.count, edges):
            return NULL
        if not node.simultaneous:
            return select_among(node, edges, self.walk.count)
        draw.sampled, self.walk.chance.uncertain = 0, True
        return draw_edge(edges, self.walk.count, &self.walk.chance.rng, draw, at_root)

    # The node of the decision that `edge` has led to, or NULL if it is to be played out from here.
    cdef inline Node* next_node(self, Edge* edge) noexcept nogil:
        cdef Walk* walk = &self.walk
        cdef Node* node = &self.arena.cells[edge.link]
        cdef uint64_t key
        if edge.link and not walk.chance.uncertain and node.sure:
            return node
        if edge.visits < <uint32_t>(GROW_AFTER if walk.chance.uncertain else SURE_AFTER):
            return NULL
        key = decision_key(walk)
        if not edge.link or node.key != key:
            node = find_node(&self.arena, key)
        if not node:
            node = add_node(&self.arena, key, walk.status.seat, walk.moves, walk.count, walk.chance.rng)
            if not node:
                return NULL
            node.simultaneous, node.sure = walk.status.simultaneous, not walk.chance.uncertain
        edge.link = node - self.arena.cells
        return node

    cdef inline void learn(self, Node** nodes, Edge** taken, Draw* draws, int depth, uint32_t winners) noexcept nogil:
        cdef double score, won = 1.0 / count_bits(winners)
        cdef Node* node
        cdef Edge* edge
        cdef int index
        for index in range(depth - 1, -1, -1):
            node, edge = nodes[index], taken[index]
            score = won * (winners >> node.seat & 1)
            edge.visits += 1
            edge.total += score
            if node.simultaneous:
                learn_regrets(&self.arena, node, edge, &draws[index], score)
                edge.mean = edge.total / edge.visits
            elif not proof_of(edge):
                edge.spread = 1 / sqrtf(edge.visits)
                edge.mean = <float>edge.total * edge.spread * edge.spread
            # The open moves are searched to prove them, but those above hear what would really be played.
            if node.drawn and prefers_draw(node):
                winners, won = node.drawn, 1.0 / count_bits(node.drawn)

    cdef void prove(self, Node** nodes, Edge** taken, int depth, uint32_t proof) noexcept nogil:
        prove_path(nodes, taken, depth, proof)
        if winners_of(proof_of(taken[0])) == 1U << self.viewer and not self.has_win:
            self.shorten(distance_of(taken[0].link))

    @property
    def settled(self):
        return all([proof_of(&edges_of(self.root)[index]) for index in range(self.root.count)])

    cdef void shorten(self, int known) noexcept nogil:
        cdef Edge* edge
        self.has_win = True
        begin_walk(&self.walk, self.origin, self.viewer)
        if find_quickest(&self.walk, known, &self.quickest):
            edge = find_edge(&self.arena, self.root, self.quickest.moves[0])
            prove_edge(self.root, edge, make_proof(1U << self.viewer, self.quickest.length))

    def admit_win(self, uint32_t move, int distance):
        cdef Edge* edge = find_edge(&self.arena, self.root, move)
        if not edge or not 0 < distance < 1 << 15:
            raise ValueError("illegal move or distance")
        prove_edge(self.root, edge, make_proof(1U << self.viewer, distance))
        self.has_win = True

    def results(self):
        cdef Edge* edge
        results = []
        for index in range(self.root.count):
            edge = &edges_of(self.root)[index]
            proof = winners_of(proof_of(edge)), distance_of(proof_of(edge))
            results.append((edge.move, edge.visits, edge.total, self.lengths[index], *proof))
        return results

    def replies(self, uint32_t move):
        cdef Reply* cells = self.root_replies
        return [
            (cells[index].choice, cells[index].visits, cells[index].total)
            for index in range(REPLY_CELLS if self.root.simultaneous else 0)
            if cells[index].move == move and cells[index].visits
        ]

    def line(self, uint32_t move):
        cdef uint64_t rng = self.walk.chance.rng, steps = self.walk.steps
        cdef Line* quick = &self.quickest
        if not find_edge(&self.arena, self.root, move):
            raise ValueError("illegal move")
        if quick.length and quick.moves[0] == move:
            return [(quick.seats[index], quick.moves[index]) for index in range(quick.length)]
        # A stream of its own, so that looking at a search does not change it.
        self.walk.chance.rng = fold(self.seed, 1)
        lines = [self.follow(move) for _ in range(LINE_DEALS)]
        self.walk.chance.rng, self.walk.steps = rng, steps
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
