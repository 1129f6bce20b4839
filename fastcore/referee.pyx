"""Python's handle on a game. States cross as immutable bytes, so a refused call changes nothing."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from fastcore.chance cimport MAX_SEATS, Chance, Dealer, Script
from fastcore.game cimport MAX_MOVES, SECRET, Game, Status, open_game
from fastcore.rng cimport fold, random_below, scramble

cdef enum:
    MAX_EVENTS = 2048   # chance events in one step
    MAX_FIRED = 1024    # abilities in one match
    MAX_DEPTH = 32      # of perft

ctypedef struct Figures:
    int32_t winners, steps, turn, first_move

SECRET_MOVE = SECRET


class ImpossibleOutcome(ValueError):
    """The forced outcomes are not ones that this step can have."""


def new_dealer(uint64_t seed):
    cdef Dealer dealer
    memset(&dealer, 0, sizeof(Dealer))
    dealer.seed = scramble(seed)
    dealer.rng = fold(seed, 0)
    return PyBytes_FromStringAndSize(<char*>&dealer, sizeof(Dealer))


cdef class Deal:
    """The chance of one step of a real game: the dealer, the forced outcomes and the log."""

    cdef Chance chance
    cdef Dealer order
    cdef Script script
    cdef int32_t forced[MAX_EVENTS]
    cdef int32_t log[MAX_EVENTS]

    def __init__(self, bytes dealer, forced=()):
        if len(dealer) != sizeof(Dealer):
            raise ValueError("not a dealer")
        if len(forced) > MAX_EVENTS:
            raise ImpossibleOutcome
        memcpy(&self.order, <const char*>dealer, sizeof(Dealer))
        for index, outcome in enumerate(forced):
            self.forced[index] = outcome
        self.script.forced, self.script.forced_count = self.forced, len(forced)
        self.script.log, self.script.log_capacity = self.log, MAX_EVENTS
        self.chance.rng, self.chance.attended = self.order.rng, True
        self.chance.dealer, self.chance.script = &self.order, &self.script

    def end_with_the_turn(self, uint32_t asked_first):
        self.chance.one_turn = self.chance.to_knockout = True
        self.chance.asked_first = asked_first

    cdef Chance* open(self) except NULL:
        if not self.chance.attended or self.script.count:
            raise ValueError("a deal serves one step")
        return &self.chance

    cdef close(self):
        if self.script.impossible or self.script.count < self.script.forced_count:
            raise ImpossibleOutcome
        if self.script.count > MAX_EVENTS:
            raise OverflowError(f"over {MAX_EVENTS} chance events in one step")

    @property
    def dealer(self):
        self.order.rng = self.chance.rng
        return PyBytes_FromStringAndSize(<char*>&self.order, sizeof(Dealer))

    @property
    def outcomes(self):
        return tuple([self.log[index] for index in range(min(self.script.count, MAX_EVENTS))])

    @property
    def odds(self):
        return {self.script.open_outcomes[i]: self.script.open_weights[i] for i in range(self.script.open_count)}


cdef class Referee:
    """One game with one match's tables."""

    cdef const Game* game
    cdef const void* tables
    cdef bytes tables_bytes

    def __cinit__(self, capsule, bytes tables not None):
        self.game = open_game(capsule, tables)
        self.tables_bytes = tables
        self.tables = <const char*>tables

    cdef const void* read(self, bytes state) except NULL:
        if <size_t>len(state) != self.game.state_size:
            raise ValueError("this state is not this game's")
        return <const char*>state

    cdef const void* read_any(self, bytes state) except? NULL:
        if state is None:
            return NULL
        return self.read(state)

    # A copy that may be written to until it is returned.
    cdef bytes fresh(self, bytes state):
        return PyBytes_FromStringAndSize(<const char*>self.read(state), self.game.state_size)

    cdef bytes blank(self):
        cdef bytes state = PyBytes_FromStringAndSize(NULL, self.game.state_size)
        memset(PyBytes_AS_STRING(state), 0, self.game.state_size)
        return state

    cdef require_legal(self, bytes state, uint32_t move):
        if move not in self.legal_moves(state):
            raise ValueError("illegal move")

    def legal_moves(self, bytes state not None):
        cdef uint32_t[MAX_MOVES] moves
        cdef int count = self.game.legal_moves(self.tables, self.read(state), moves)
        return [moves[index] for index in range(count)]

    def status(self, bytes state not None):
        cdef Status status
        self.game.status(self.read(state), &status)
        return status.seat, status.turn, status.winners, status.overflowed

    def active(self, bytes state not None):
        cdef Status status
        self.game.status(self.read(state), &status)
        return status.active

    def seen_move(self, bytes state not None, uint32_t move):
        self.require_legal(state, move)
        return self.game.seen_move(self.read(state), move)

    def start(self, Deal deal not None):
        cdef uint32_t[MAX_MOVES] moves
        cdef bytes state = self.blank()
        self.game.start(self.tables, PyBytes_AS_STRING(state), deal.open(), moves)
        deal.close()
        return state

    def play(self, bytes state not None, uint32_t move, Deal deal not None):
        cdef uint32_t[MAX_MOVES] moves
        self.require_legal(state, move)
        state = self.fresh(state)
        self.game.play(self.tables, PyBytes_AS_STRING(state), move, deal.open(), moves)
        deal.close()
        return state

    def advance(self, bytes state not None, uint32_t move, Deal deal not None):
        self.require_legal(state, move)
        state = self.fresh(state)
        self.game.advance(self.tables, PyBytes_AS_STRING(state), move, deal.open())
        deal.close()
        return state

    def conceal(self, bytes state not None, int seat):
        state = self.fresh(state)
        self.game.conceal(self.tables, PyBytes_AS_STRING(state), checked_seat(seat))
        return state

    def sample(self, bytes position not None, int seat, Deal deal not None):
        position = self.fresh(position)
        self.game.sample(self.tables, PyBytes_AS_STRING(position), checked_seat(seat), deal.open())
        deal.close()
        return position

    def appraise(self, bytes position not None):
        return [self.game.appraise(self.tables, self.read(position), move) for move in self.legal_moves(position)]

    def playouts(self, uint64_t games, uint64_t seed):
        cdef uint32_t[MAX_MOVES] moves
        cdef bytes buffer = self.blank()
        cdef void* state = PyBytes_AS_STRING(buffer)
        cdef Chance chance = plain_chance(seed)
        cdef uint64_t steps = 0, _game
        cdef int count
        with nogil:
            for _game in range(games):
                count = self.begin(state, NULL, 0, &chance, moves)
                steps += self.game.playout(self.tables, state, &chance, moves, count)
        return steps

    def play_many(self, bytearray figures not None, size_t first, size_t games, uint64_t seed, bytes origin, int seat):
        cdef uint32_t[MAX_MOVES] moves
        cdef bytes buffer = self.blank()
        cdef void* state = PyBytes_AS_STRING(buffer)
        cdef const void* position = self.read_any(origin)
        cdef Figures* results = <Figures*><char*>figures
        cdef Chance chance
        cdef Status status
        cdef size_t game
        cdef int count
        if first + games > <size_t>len(figures) // sizeof(Figures):
            raise ValueError("no room for these games")
        checked_seat(seat)
        with nogil:
            for game in range(first, first + games):
                chance = plain_chance(fold(seed, game))
                count = self.begin(state, position, seat, &chance, moves)
                results[game].first_move, results[game].steps = -1, count > 0
                if count:
                    results[game].first_move = random_below(&chance.rng, count)
                    count = self.game.play(self.tables, state, moves[results[game].first_move], &chance, moves)
                results[game].steps += self.game.playout(self.tables, state, &chance, moves, count)
                self.game.status(state, &status)
                results[game].winners, results[game].turn = status.winners, status.turn

    # Start a new game, or else a sample of `seat`'s position. Return the number of legal moves.
    cdef int begin(self, void* state, const void* position, int seat, Chance* chance, uint32_t* moves) noexcept nogil:
        if not position:
            memset(state, 0, self.game.state_size)
            return self.game.start(self.tables, state, chance, moves)
        memcpy(state, position, self.game.state_size)
        self.game.sample(self.tables, state, seat, chance)
        return self.game.legal_moves(self.tables, state, moves)

    def samples(self, bytes position not None, int seat, uint64_t count):
        cdef uint32_t[MAX_MOVES] moves
        cdef bytes buffer = self.blank()
        cdef Chance chance = plain_chance(0)
        cdef uint64_t _sample
        checked_seat(seat)
        for _sample in range(count):
            self.begin(PyBytes_AS_STRING(buffer), self.read(position), seat, &chance, moves)

    def soak(self, uint64_t games, uint64_t seed, bytes origin=None, int seat=0):
        cdef uint32_t[MAX_MOVES] moves
        cdef uint32_t[MAX_FIRED] fired
        cdef bytes buffer = self.blank()
        cdef void* state = PyBytes_AS_STRING(buffer)
        cdef Chance chance
        cdef Status status
        cdef uint64_t game, overflowed = 0
        cdef int count
        memset(fired, 0, sizeof(fired))
        for game in range(games):
            chance = plain_chance(fold(seed, game))
            chance.fired, chance.lazy = fired, game % 8 == 7
            count = self.begin(state, self.read_any(origin), checked_seat(seat), &chance, moves)
            while self.game.audit(self.tables, state, fired):
                if not count:
                    break
                count = self.game.play(self.tables, state, moves[random_below(&chance.rng, count)], &chance, moves)
            else:
                raise AssertionError(f"game {game} of seed {seed} failed its audit")
            self.game.status(state, &status)
            overflowed += status.overflowed
        return overflowed, [fired[count] for count in range(MAX_FIRED)]

    def perft(self, bytes state not None, bytes dealer not None, int depth):
        cdef Deal deal = Deal(dealer)
        cdef bytes stack
        cdef uint32_t[MAX_MOVES] moves
        cdef int count = self.game.legal_moves(self.tables, self.read(state), moves)
        if not 1 <= depth <= MAX_DEPTH:
            raise ValueError(f"depth must be from 1 to {MAX_DEPTH}")
        stack = state * (depth + 1)
        deal.chance.script = NULL
        return self.count_lines(PyBytes_AS_STRING(stack), &deal.chance, moves, count, depth)

    cdef uint64_t count_lines(
        self, char* state, const Chance* chance, const uint32_t* moves, int count, int depth
    ) except? 0:
        cdef uint32_t[MAX_MOVES] replies
        cdef char* after = state + self.game.state_size
        cdef Chance branch
        cdef Dealer dealer
        cdef uint64_t lines = 0
        cdef int index, reply_count
        if depth == 1:
            return count
        PyErr_CheckSignals()
        for index in range(count):
            memcpy(after, state, self.game.state_size)
            branch, dealer = chance[0], chance.dealer[0]
            branch.dealer = &dealer
            reply_count = self.game.play(self.tables, after, moves[index], &branch, replies)
            lines += self.count_lines(after, &branch, replies, reply_count, depth - 1)
        return lines


cdef int checked_seat(int seat) except -1:
    if not 0 <= seat < MAX_SEATS:
        raise ValueError("no such seat")
    return seat


cdef Chance plain_chance(uint64_t seed) noexcept nogil:
    cdef Chance chance
    memset(&chance, 0, sizeof(Chance))
    chance.rng = scramble(seed)
    return chance
