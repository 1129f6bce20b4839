"""Information-set Monte Carlo tree search. One `Tree` serves one thread."""

cimport cython
from libc.math cimport sqrtf
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy, memset

from fastcore.bits cimport count_bits, highest_bit
from fastcore.chance cimport MAX_SEATS, Chance
from fastcore.game cimport MAX_MOVES, Clue, Game, Status, open_game
from fastcore.rng cimport fold, random_below, scramble, stir
from search.clock cimport now
from search.hashing cimport hash_state
from search.knowledge cimport Knowledge, falls_on, judge, open_knowledge, policy_odds
from search.memory cimport prefetch, release, reserve
from search.tree cimport (
    CELL, FIRST_BUCKETS, UNTRIED, Arena, Edge, Node, add_node, distance_of, edges_of, find_edge, find_node, make_proof,
    new_block, next_block, proof_of, winners_of
)

include "growing/selection.pxi"
include "growing/proving.pxi"
include "growing/mixing.pxi"
include "growing/walk.pxi"
include "growing/quickest.pxi"
include "growing/guidance.pxi"
include "growing/descent.pxi"
include "growing/lines.pxi"

cdef enum:
    CLOCK_EVERY = 256  # steps
    MIN_MEMORY = 131072

MAX_ITERATIONS = 2**32 - 3  # visits are counted in 32 bits
MIX_EXPLORED = MIX_EXPLORATION


@cython.final
cdef class Tree:
    """The search of one position, which is all that it is given: it cannot see a hidden card."""

    cdef readonly uint64_t iterations
    cdef list kept  # what `search` points into
    cdef Search search

    def __cinit__(
        self, capsule, bytes tables not None, bytes position not None, int viewer, uint64_t seed, size_t memory
    ):
        cdef const Game* game = open_game(capsule, tables)
        cdef Search* search = &self.search
        cdef Walk* walk = &search.walk
        if <size_t>len(position) != game.state_size or not 0 <= viewer < MAX_SEATS or memory < MIN_MEMORY:
            raise ValueError("not a position of this game, or too little memory")
        self.kept = [tables, position]
        search.origin, search.viewer, search.seed = <const char*>position, viewer, seed
        search.guide.tuning.grow_after = GROW_AFTER
        walk.game, walk.tables, walk.chance.rng = game, <const char*>tables, fold(seed, 0)
        self.make_room(memory)
        if not game.legal_moves(walk.tables, search.origin, walk.moves):
            raise ValueError("the game is over")
        begin_walk(walk, search.origin, viewer)
        walk.in_plain_sight = not memcmp(walk.state, search.origin, game.state_size)
        walk.count = game.legal_moves(walk.tables, search.origin, walk.moves)
        search.root = new_block(&search.arena, walk.moves, walk.count, seed)
        search.root.seat, search.root.simultaneous, search.root.visits = viewer, walk.status.simultaneous, 1

    def use_knowledge(self, bytes weights not None, bytes cards not None, int seats, tuning):
        cdef Search* search = &self.search
        cdef Guide* guide = &search.guide
        if self.iterations or search.has_win:
            raise ValueError("the search has begun")
        self.kept += [weights, cards]
        guide.knowledge = open_knowledge(search.walk.game, weights, cards, seats)
        guide.tuning = tuning._asdict()
        guide.last_turn, guide.rng = search.walk.status.turn + guide.tuning.horizon, fold(search.seed, 2)
        set_root_priors(guide, &search.walk, search.root, search.priors)

    def keep_to(self, uint32_t move):
        if self.search.root.simultaneous:
            raise ValueError("a simultaneous choice is searched whole")
        self.search.only = self.root_edge(move)

    def admit_win(self, uint32_t move, int distance):
        prove_edge(self.search.root, self.root_edge(move), make_proof(1U << self.search.viewer, distance & 0x7FFF))
        self.search.has_win = True

    cdef Edge* root_edge(self, uint32_t move) except NULL:
        cdef Edge* edge = find_edge(&self.search.arena, self.search.root, move)
        if not edge:
            raise ValueError("illegal move")
        return edge

    cdef make_room(self, size_t memory):
        cdef Arena* arena = &self.search.arena
        cdef size_t buckets = FIRST_BUCKETS
        while buckets * 256 <= memory and buckets < 1 << 28:
            buckets *= 2
        arena.capacity = min((memory - buckets * sizeof(uint32_t)) // CELL, <size_t>0x7FFFFFFF)
        arena.cells = <Node*>reserve(<size_t>arena.capacity * CELL)
        arena.buckets = <uint32_t*>reserve(buckets * sizeof(uint32_t))
        arena.used, arena.mask, arena.max_buckets = 1, FIRST_BUCKETS - 1, buckets
        self.search.walk.state = malloc(self.search.walk.game.state_size * (QUICKEST_DEPTH + 1))
        if not (arena.cells and arena.buckets and self.search.walk.state):
            raise MemoryError

    def __dealloc__(self):
        cdef Arena* arena = &self.search.arena
        release(arena.cells, <size_t>arena.capacity * CELL)
        release(arena.buckets, arena.max_buckets * sizeof(uint32_t))
        free(self.search.walk.state)

    @property
    def memory_used(self):
        cdef Arena* arena = &self.search.arena
        return <size_t>arena.used * CELL + (<size_t>arena.mask + 1) * sizeof(uint32_t)

    @property
    def steps(self):
        return self.search.walk.steps

    @property
    def judged(self):
        return self.search.judged

    @property
    def simultaneous(self):
        return bool(self.search.root.simultaneous)

    @property
    def settled(self):
        return all([proof_of(&edges_of(self.search.root)[index]) for index in range(self.search.root.count)])

    @property
    def totals(self):
        return self.search.totals

    def run(self, uint64_t until_iteration, double seconds):
        cdef double deadline = now() + seconds
        cdef uint64_t next_look = self.search.walk.steps + self.iterations + CLOCK_EVERY
        with nogil:
            while self.iterations < until_iteration:
                iterate(&self.search)
                self.iterations += 1
                if self.search.walk.steps + self.iterations >= next_look:
                    next_look = self.search.walk.steps + self.iterations + CLOCK_EVERY
                    if now() >= deadline:
                        break

    def results(self):
        cdef Search* search = &self.search
        cdef Edge* edge
        results = []
        for index in range(search.root.count):
            edge = &edges_of(search.root)[index]
            proof = winners_of(proof_of(edge)), distance_of(proof_of(edge))
            results.append((edge.move, edge.visits, edge.total, search.lengths[index], *proof, search.priors[index]))
        return results

    def replies(self, uint32_t move):
        cdef Reply* cells = self.search.replies
        cdef int index
        return [
            (cells[index].choice, cells[index].visits, cells[index].total)
            for index in range(REPLY_CELLS if self.search.root.simultaneous else 0)
            if cells[index].move == move and cells[index].visits
        ]

    def line(self, uint32_t move):
        return line_after(&self.search, self.root_edge(move).move)
