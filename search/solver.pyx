"""The exact solver: true bounds on the chance to win, or to live through, the rest of a turn."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from cpython.ref cimport PyObject
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc, qsort
from libc.string cimport memcpy, memmove

from fastcore.chance cimport EVERYONE, MAX_SEATS, Chance, Script
from fastcore.game cimport (
    MAX_MOVES,
    MAX_TRAIL,
    NOTED,
    ON_THE_WAY,
    TURN_OVER,
    UNNOTED,
    Game,
    Inquiry,
    Scouted,
    Status,
    Trail,
    open_game,
)
from fastcore.rng cimport fold, random_below, scramble
from search.clock cimport now
from search.hashing cimport hash_state
from search.memory cimport release, reserve

include "solving/keys.pxi"
include "solving/table.pxi"
include "solving/context.pxi"
include "solving/ordering.pxi"
include "solving/expectimax.pxi"
include "solving/unseen.pxi"
include "solving/scouting.pxi"
include "solving/deals.pxi"
include "solving/root.pxi"
include "solving/rounds.pxi"

cdef enum:
    MIN_MEMORY = 262144
    QUICKEST_STEPS = 30000  # a few milliseconds
    ADVICE_STEPS = 4000     # for each move of a plan that the table has lost
    PLAN_STEPS = 12000      # for a whole line, or a whole plan
    RECKONED_PLAN = 3       # times as many where the game gives bounds, as those come with no moves

NO_LENGTH = UNLIMITED


cdef class Solver:
    """The solve of one position, which is all that it is given: it cannot see a hidden card."""

    cdef Context z
    cdef Root root
    cdef bytes tables, position
    cdef list errors
    cdef bint has_run

    def __cinit__(
        self, capsule, bytes tables not None, bytes position not None, int viewer, size_t memory, *,
        bint surviving=False, bint to_knockout=False, bint shortcuts=True
    ):
        cdef Context* z = &self.z
        z.game = open_game(capsule, tables)
        if <size_t>len(position) != z.game.state_size or not 0 <= viewer < MAX_SEATS or memory < MIN_MEMORY:
            raise ValueError("not a position of this game, or too little memory")
        self.tables, self.position, self.errors = tables, position, []
        z.tables, z.viewer, z.surviving, z.errors = <const char*>tables, viewer, surviving, <PyObject*>self.errors
        z.chance.one_turn = z.chance.attended = True
        z.chance.lazy = z.chance.coarse = z.shortcuts = shortcuts
        z.chance.to_knockout, z.chance.viewer, z.chance.script = to_knockout, viewer, &z.script
        z.scratch_size = memory // 4
        z.scratch, z.salts = <char*>malloc(z.scratch_size), new_salts(z.game.state_size)
        z.inquiry.seat, z.inquiry.surviving, z.inquiry.to_knockout = viewer, surviving, to_knockout
        z.inquiry.asker, z.inquiry.tick = z, count_steps
        if z.game.reckon and shortcuts:
            z.inquiry.memory_size = memory * 3 // 8
            z.inquiry.memory = reserve(z.inquiry.memory_size)
        if not z.scratch or not z.salts or (z.inquiry.memory_size and not z.inquiry.memory):
            raise MemoryError
        if not open_table(&z.table, memory - z.scratch_size - z.inquiry.memory_size):
            raise MemoryError
        self.list_moves()

    def __dealloc__(self):
        free(self.z.scratch)
        free(self.z.salts)
        release(self.z.inquiry.memory, self.z.inquiry.memory_size)
        release(self.z.table.entries, self.z.table.size * sizeof(Entry))

    cdef list_moves(self):
        cdef Decision at
        cdef int index
        open_decision(&self.z, <char*>self.position, &at)
        if not at.count or at.status.seat != self.z.viewer:
            raise ValueError("the viewer has no move")
        order_moves(&self.z, &at, NULL)
        self.root.count, self.z.scratch_used = at.count, 0
        for index in range(at.count):
            self.root.verdicts[index] = Verdict(at.moves[index], 0, 1, -1, SIGHTED, UNLIMITED, 0, 0)

    def run(self, double seconds, uint64_t steps, *, bint every_move=False, bint forced_only=False):
        cdef Context* z = &self.z
        cdef const void* position = <const char*>self.position
        cdef int listed = min(steps // (2 * LISTING_STEPS) + 1, <uint64_t>MAX_DEALS)
        if self.has_run:
            raise ValueError("a solver runs once")
        self.has_run, self.root.floor = True, SURE if forced_only else 0
        z.deadline, z.next_signals, z.last_step = now() + seconds, now() + SIGNALS_EVERY, steps
        with nogil:
            find_deals(z, &self.root.deals, position, listed, 1 if forced_only else <int>SAMPLED_DEALS)
            z.alone = self.root.deals.listed and self.root.deals.count == 1
            note_guesses(z, &self.root.deals)
            solve_root(z, &self.root, every_move)
            if best_low(&self.root) == 1 and not z.surviving:
                find_quickest(z, &self.root, QUICKEST_STEPS)
        if self.errors:
            raise self.errors[0]

    # What is asked after the solve gets a few steps of its own.
    cdef void grant(self, uint64_t steps):
        self.z.deadline, self.z.next_signals, self.z.last_step = 1e300, 1e300, self.z.steps + steps
        self.z.expired = False

    def stop(self):
        self.z.cancelled = True

    @property
    def steps(self):
        return self.z.steps

    @property
    def high(self):
        return self.root.high

    @property
    def listed(self):
        return self.root.deals.listed

    @property
    def memory_used(self):
        return self.z.table.size * sizeof(Entry) + self.z.scratch_size + self.z.inquiry.memory_size

    def verdicts(self):
        cdef Verdict* verdicts = self.root.verdicts
        return [
            (verdicts[i].move, verdicts[i].low, verdicts[i].high, verdicts[i].estimate, verdicts[i].length)
            for i in range(self.root.count)
        ]

    def deals(self):
        cdef Deals* deals = &self.root.deals
        return [
            (deals.items[i].chance if deals.listed else deals.items[i].draws, deals.items[i].sighted.low)
            for i in range(deals.count) if deals.items[i].solved
        ]

    # The rest is for reading a plan out of the table.

    def follow(self, uint32_t move):
        cdef Deals* deals = &self.root.deals
        cdef int index, likeliest = 0
        if not self.has_run:
            raise ValueError("run the solver first")
        self.grant(PLAN_STEPS * (RECKONED_PLAN if self.z.inquiry.memory else 1))
        for index in range(self.root.count):
            if self.root.verdicts[index].move == move:
                self.z.way = self.root.verdicts[index].way
        while self.z.way != UNGUESSED and likeliest < deals.count - 1 and not deals.items[likeliest].sighted.high:
            likeliest += 1
        return PyBytes_FromStringAndSize(<char*>deals.items[likeliest].state, self.z.game.state_size)

    cdef bint open(self, bytes state, Decision* at) except -1:
        if <size_t>len(state) != self.z.game.state_size:
            raise ValueError("this state is not this game's")
        return open_decision(&self.z, PyBytes_AS_STRING(state), at) and at.count > 0

    def advise(self, bytes state not None, int left):
        cdef Context* z = &self.z
        cdef size_t mark = z.scratch_used
        cdef const Entry* chosen
        cdef Value value
        cdef Decision at
        cdef uint32_t move
        try:
            if not self.open(state, &at):
                return None
            allow(z, ADVICE_STEPS)
            value = decision_value(z, &at, left, 0, 1, &move)
            chosen = look_up(&z.table, key_of(z, at.state, CHOSEN, UNLIMITED))
            if chosen and z.way == HONEST:
                move = chosen.move
            return at.status.seat, move, value.low, value.high
        finally:
            z.scratch_used = mark

    def reckon(
        self, bytes state not None, uint64_t steps, double alpha=0, double beta=1, *, uint32_t move=0,
        bint blindly=False
    ):
        cdef Context* z = &self.z
        if <size_t>len(state) != z.game.state_size:
            raise ValueError("this state is not this game's")
        self.grant(steps)
        z.inquiry.move, z.inquiry.alpha, z.inquiry.beta = move, alpha, beta
        z.inquiry.blindly = blindly
        allow(z, steps)
        if not z.inquiry.memory or not z.game.reckon(z.tables, <const char*>state, &z.inquiry):
            return None
        return z.inquiry.low, z.inquiry.high, z.inquiry.blind

    def play(self, bytes state not None, uint32_t move, outcomes):
        cdef Context* z = &self.z
        cdef size_t mark = z.scratch_used
        cdef int32_t[MAX_EVENTS] forced
        cdef Step step = first_step(<const char*>state, move, UNLIMITED, forced)
        cdef Decision at
        cdef Event event
        cdef Reached reached
        try:
            if not self.open(state, &at) or move not in [at.moves[index] for index in range(at.count)]:
                raise ValueError("illegal move")
            for outcome in outcomes[:MAX_EVENTS]:
                forced[step.forced_count] = outcome
                step.forced_count += 1
            z.stopped = False
            reached = play_step(z, &step, &at, &event)
            if reached == EVENT:
                return event.secret, {event.outcomes[i]: event.weights[i] / event.total for i in range(event.count)}
            if reached == NOTHING:
                return None
            if not at.count:
                return final_value(z, &at.status)
            return PyBytes_FromStringAndSize(<char*>at.state, z.game.state_size)
        finally:
            z.scratch_used = mark
