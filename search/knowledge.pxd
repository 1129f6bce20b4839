# Learned knowledge: a policy that is linear in the clues of a move, and a value from a small quantised network.
from libc.stdint cimport int16_t, int32_t, uint32_t

from fastcore.chance cimport MAX_SEATS
from fastcore.game cimport (
    CARD_NOTE, CLUE_VALUES, CLUES, FACT_VALUES, FACTS, MAX_NOTES, NO_SUBJECT, ROLE_SHIFT, ROLES, SORTS, Clue, Game,
    Survey
)

cdef enum:
    HIDDEN = 32   # units; the first is linear and the others are rectified
    LANES = 64    # of a row: what a note adds to its own seat's units, and then to the other seats'
    UNIT = 256    # the row value that stands for 1
    TRAITS = 256

ctypedef struct Row:
    int16_t lanes[LANES]

# One game's, as its file holds them. training/model.py has the same layout.
ctypedef struct Weights:
    Row facts[FACTS * FACT_VALUES]
    Row traits[TRAITS][ROLES]
    float output[HIDDEN]
    float clues[SORTS][CLUES][CLUE_VALUES]
    float subjects[TRAITS][SORTS]

# The sums of one card's traits.
ctypedef struct CardWeights:
    Row roles[ROLES]
    float sorts[SORTS]

ctypedef struct Knowledge:
    const Weights* weights
    const CardWeights* cards  # by card number
    int seats

cdef extern from *:
    """
    /* e to the x for x up to 0, within 0.2%, and the same on every machine. */
    static inline float df_quick_exp(float x) {
        float power = (x < -60.0f ? -60.0f : x) * 1.442695f + 127.0f;
        int32_t whole = (int32_t)power;
        float part = power - (float)whole;
        union { int32_t bits; float real; } scale = { whole << 23 };
        return scale.real * (1.0f + part * (0.6602f + part * 0.3398f));
    }

    /* Spelt out in vectors, as the compiler would add the lanes one by one. Sums wrap. */
    typedef uint16_t df_lanes __attribute__((vector_size(16), aligned(2), may_alias));

    static inline void df_add_rows(void* total, const void* const* rows, int count) {
        df_lanes sums[8] = { { 0 } };
        for (int row = 0; row < count; row++)
            for (int part = 0; part < 8; part++) sums[part] += ((const df_lanes*)rows[row])[part];
        for (int part = 0; part < 8; part++) ((df_lanes*)total)[part] = sums[part];
    }
    """
    void add_rows "df_add_rows"(Row* total, const void** rows, int count) noexcept nogil  # of 64 lanes
    float quick_exp "df_quick_exp"(float x) noexcept nogil


# Turn scores into shares that sum to 1.
cdef inline void softmax(float* scores, int count, float sharpness) noexcept nogil:
    cdef float best = scores[0], total = 0
    cdef int index
    for index in range(1, count):
        best = max(best, scores[index])
    for index in range(count):
        scores[index] = quick_exp((scores[index] - best) * sharpness)
        total += scores[index]
    total = 1 / total
    for index in range(count):
        scores[index] *= total


# How likely the policy is to play each move. Above 1, `sharpness` favours its best.
cdef inline void policy_odds(
    const Knowledge* knowledge, const Clue* clues, int count, float sharpness, float* odds
) noexcept nogil:
    cdef const Clue* clue
    cdef int index, fact, sort
    cdef float score
    for index in range(count):
        clue = &clues[index]
        sort = clue.sort & (SORTS - 1)
        score = 0 if clue.card == NO_SUBJECT else knowledge.cards[clue.card].sorts[sort]
        for fact in range(CLUES):
            score += knowledge.weights.clues[sort][fact][clue.facts[fact] & (CLUE_VALUES - 1)]
        odds[index] = score
    softmax(odds, count, sharpness)


# The index on which `point`, from 0 to 1, falls.
cdef inline int falls_on(const float* odds, int count, float point) noexcept nogil:
    cdef int index, before = 0
    for index in range(count - 1):
        point -= odds[index]
        before += point >= 0
    return before


cdef inline void _add_up(const Knowledge* knowledge, const Survey* survey, Row* total) noexcept nogil:
    cdef const void* rows[MAX_NOTES]
    cdef int index, note
    for index in range(survey.count):
        note = survey.notes[index]
        if note & CARD_NOTE:
            rows[index] = &knowledge.cards[note & ((1 << ROLE_SHIFT) - 1)].roles[note >> ROLE_SHIFT & (ROLES - 1)]
        else:
            rows[index] = &knowledge.weights.facts[note]
    add_rows(total, rows, survey.count)


# Each seat's expected score, at the first decision of a turn. A small part of it is far flatter in the lead, so
# that when a game is all but decided a larger lead still counts, and its end counts for more.
cdef inline void judge(
    const Knowledge* knowledge, const Game* game, const void* tables, const void* state, uint32_t out,
    float sharpness, float* scores
) noexcept nogil:
    cdef Row[MAX_SEATS] sums
    cdef float[HIDDEN] others
    cdef float[MAX_SEATS] flat
    cdef Survey survey
    cdef int seat, lane, living = 0
    cdef float unit, each
    for lane in range(HIDDEN):
        others[lane] = 0
    for seat in range(knowledge.seats):
        if not out >> seat & 1:
            game.survey(tables, state, seat, &survey)
            _add_up(knowledge, &survey, &sums[seat])
            living += 1
            for lane in range(HIDDEN):
                others[lane] += sums[seat].lanes[HIDDEN + lane]
    each = <float>1 / max(living - 1, 1)
    for seat in range(knowledge.seats):
        scores[seat] = -1e9 if out >> seat & 1 else 0
        for lane in range(0 if out >> seat & 1 else <int>HIDDEN):
            unit = sums[seat].lanes[lane] + (others[lane] - sums[seat].lanes[HIDDEN + lane]) * each
            scores[seat] += knowledge.weights.output[lane] * (max(unit, 0) if lane else unit)
        flat[seat] = scores[seat]
    softmax(scores, knowledge.seats, sharpness / UNIT)
    softmax(flat, knowledge.seats, <float>0.2 / UNIT)
    for seat in range(MAX_SEATS):
        scores[seat] = <float>0.94 * scores[seat] + <float>0.06 * flat[seat] if seat < knowledge.seats else 0


cdef inline Knowledge open_knowledge(const Game* game, bytes weights, bytes cards, int seats) except *:
    if not game.survey or len(weights) != sizeof(Weights) or not 2 <= seats <= MAX_SEATS:
        raise ValueError("this knowledge is not this game's")
    return Knowledge(<const Weights*><const char*>weights, <const CardWeights*><const char*>cards, seats)
