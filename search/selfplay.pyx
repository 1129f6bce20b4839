"""Fitting learned weights to a match's cards, and the games of the policy against itself that train them."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int16_t, int32_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from fastcore.chance cimport MAX_SEATS, Chance
from fastcore.game cimport (
    CLUE_VALUES, CLUES, FACT_VALUES, FACTS, MAX_MOVES, MAX_NOTES, ROLES, SORTS, Clue, Game, Status, Survey, open_game
)
from fastcore.rng cimport random_below, scramble
from search.knowledge cimport (
    HIDDEN, LANES, TRAITS, UNIT, CardWeights, Knowledge, Weights, falls_on, open_knowledge, policy_odds
)

SIZES = {
    "hidden": HIDDEN, "unit": UNIT, "traits": TRAITS, "facts": FACTS, "fact_values": FACT_VALUES, "roles": ROLES,
    "sorts": SORTS, "clues": CLUES, "clue_values": CLUE_VALUES, "weights": sizeof(Weights),
}


def card_weights(bytes weights not None, list traits not None):
    cdef const Weights* source = <const Weights*><const char*>weights
    cdef bytes result = PyBytes_FromStringAndSize(NULL, len(traits) * sizeof(CardWeights))
    cdef CardWeights* cards = <CardWeights*>PyBytes_AS_STRING(result)
    cdef int index, role, lane, sort
    cdef unsigned char trait
    if len(weights) != sizeof(Weights):
        raise ValueError("not a game's weights")
    memset(cards, 0, len(result))
    for index in range(len(traits)):
        if index and traits[index] == traits[index - 1]:
            cards[index] = cards[index - 1]
            continue
        for trait in <bytes?>traits[index]:
            for role in range(ROLES):
                for lane in range(LANES):
                    cards[index].roles[role].lanes[lane] += <int16_t>source.traits[trait][role].lanes[lane]
            for sort in range(SORTS):
                cards[index].sorts[sort] += source.subjects[trait][sort]
    return result


# training/games.py reads these records.
ctypedef struct Turn:
    int32_t notes[MAX_SEATS + 1]  # where each seat's notes start, and the last one's end; none for a seat that is out
    int32_t winners               # in the last turn of a game; otherwise 0

ctypedef struct Choice:
    int32_t first, count, chosen  # among the clues
    int32_t seat, turn


cdef class Log:
    """Room for the turns and the choices of some games. It is filled from the start by each `play`."""

    cdef readonly bytearray turns, notes, choices, clues, odds
    cdef readonly int turn_count, note_count, choice_count, clue_count
    cdef int capacity

    def __cinit__(self, int capacity):
        self.capacity = max(capacity, MAX_SEATS * MAX_NOTES + MAX_MOVES)
        self.turns, self.notes = bytearray(self.capacity * sizeof(Turn)), bytearray(self.capacity * sizeof(uint16_t))
        self.choices, self.clues = bytearray(self.capacity * sizeof(Choice)), bytearray(self.capacity * sizeof(Clue))
        self.odds = bytearray(self.capacity * sizeof(float))

    def play(
        self, capsule, bytes tables not None, bytes weights not None, bytes cards not None, int seats, int games,
        uint64_t seed
    ):
        cdef const Game* game = open_game(capsule, tables)
        cdef Knowledge knowledge = open_knowledge(game, weights, cards, seats)
        cdef bytearray state = bytearray(game.state_size)
        cdef Chance chance
        memset(&chance, 0, sizeof(Chance))
        chance.rng, chance.lazy = scramble(seed), True
        self.turn_count = self.note_count = self.choice_count = self.clue_count = 0
        for _ in range(games):
            before = self.turn_count, self.note_count, self.choice_count, self.clue_count
            if not self.play_game(game, <const char*>tables, <char*>state, &knowledge, &chance):
                self.turn_count, self.note_count, self.choice_count, self.clue_count = before
                break

    # False if there was no room for it.
    cdef bint play_game(
        self, const Game* game, const void* tables, void* state, const Knowledge* knowledge, Chance* chance
    ) except -1:
        cdef Choice* choices = <Choice*><char*>self.choices
        cdef Clue* clues = <Clue*><char*>self.clues
        cdef float* odds = <float*><char*>self.odds
        cdef uint32_t[MAX_MOVES] moves
        cdef Status status
        cdef int count, first, chosen, turn = -1
        memset(state, 0, game.state_size)
        count = game.start(tables, state, chance, moves)
        game.status(state, &status)
        while count:
            first = self.clue_count
            if max(self.note_count + MAX_SEATS * MAX_NOTES, first + count, self.turn_count + 1) > self.capacity:
                return False
            if status.turn != turn:
                turn = status.turn
                self.log_turn(game, tables, state, knowledge.seats, status.out)
            game.examine(tables, state, moves, count, &clues[first])
            policy_odds(knowledge, &clues[first], count, 1, &odds[first])
            chosen = falls_on(&odds[first], count, random_below(&chance.rng, 1 << 24) / <float>(1 << 24))
            choices[self.choice_count] = Choice(first, count, first + chosen, status.seat, self.turn_count - 1)
            self.choice_count += 1
            self.clue_count += count
            count = game.play(tables, state, moves[chosen], chance, moves)
            game.status(state, &status)
        if turn >= 0:
            (<Turn*><char*>self.turns)[self.turn_count - 1].winners = status.winners
        return True

    cdef log_turn(self, const Game* game, const void* tables, const void* state, int seats, uint32_t out):
        cdef Turn* turn = <Turn*><char*>self.turns + self.turn_count
        cdef Survey survey
        cdef int seat
        for seat in range(MAX_SEATS):
            turn.notes[seat] = self.note_count
            if seat < seats and not out >> seat & 1:
                game.survey(tables, state, seat, &survey)
                memcpy(<uint16_t*><char*>self.notes + self.note_count, survey.notes, survey.count * sizeof(uint16_t))
                self.note_count += survey.count
        turn.notes[<int>MAX_SEATS], turn.winners = self.note_count, 0
        self.turn_count += 1
