# Gives a game's `survey` and `examine`, which learned knowledge reads. Included after driver.pxi, and before
# the game's features.pxi.
#
# The game defines these, none of which may read a card's name:
#   survey_side(s, t, seat, survey)  `note` and `note_card` what tells how well that seat stands: one at least
#   situation(s, t, facts)           up to SITUATION facts about the decision, the same for all its moves
#   examine_move(s, t, move, clue)   its card, and up to MOVE_FACTS facts from `clue.facts[0]` on; its sort is
#                                    its action unless this sets another
# The last two read only what the deciding seat knows. Weights are tied to these numbers: after changing
# any of the three, train the game again.
from libc.string cimport memcpy

from fastcore.bits cimport highest_bit
from fastcore.game cimport (
    CARD_NOTE, CLUE_VALUES, FACT_VALUES, FACTS, MAX_MOVES, MAX_NOTES, NO_SUBJECT, ROLE_SHIFT, ROLES, Clue, Survey
)

cdef enum:
    MOVE_FACTS = 5
    SITUATION = 6
    APPRAISAL = MOVE_FACTS + SITUATION  # where the rule of thumb's score goes, and then how far it is from the best


cdef inline void note(Survey* survey, int fact, int value) noexcept nogil:
    survey.notes[survey.count] = fact % FACTS * FACT_VALUES + min(max(value, 0), FACT_VALUES - 1)
    survey.count += survey.count < MAX_NOTES - 1


cdef inline void note_card(Survey* survey, int role, int card) noexcept nogil:
    survey.notes[survey.count] = CARD_NOTE | role % ROLES << ROLE_SHIFT | card
    survey.count += survey.count < MAX_NOTES - 1


# The cards of one word.
cdef inline void note_cards(Survey* survey, int role, int word, uint64_t cards) noexcept nogil:
    while cards:
        note_card(survey, role, word * WORD + lowest_bit(cards))
        cards &= cards - 1


# A number as the fact of a clue.
cdef inline uint8_t small(int value) noexcept nogil:
    return min(max(value, 0), CLUE_VALUES - 1)


# About twice the logarithm, up to 15.
cdef inline int magnitude(int value) noexcept nogil:
    cdef int exponent = highest_bit(value | 1)
    return value if value < 4 else min(2 * exponent + (value >> (exponent - 1) & 1), 15)


cdef void game_survey(const void* tables, const void* state, int seat, Survey* survey) noexcept nogil:
    survey.count = 0
    survey_side(<const State*>state, <const Tables*>tables, seat, survey)


cdef void game_examine(
    const void* tables, const void* state, const uint32_t* moves, int count, Clue* clues
) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef const Tables* t = <const Tables*>tables
    cdef int[MAX_MOVES] scores
    cdef Clue common_part
    cdef int index, score, best = -1 << 30
    memset(&common_part, 0, sizeof(Clue))
    common_part.card = NO_SUBJECT
    situation(s, t, &common_part.facts[<int>MOVE_FACTS])
    for index in range(count):
        memcpy(&clues[index], &common_part, sizeof(Clue))
        clues[index].sort = moves[index] >> ACTION_SHIFT
        examine_move(s, t, moves[index], &clues[index])
        scores[index] = appraise(s, t, moves[index])
        best = max(best, scores[index])
    for index in range(count):
        score = scores[index]
        clues[index].facts[<int>APPRAISAL] = 16 + (magnitude(score) if score >= 0 else -magnitude(-score))
        clues[index].facts[APPRAISAL + 1] = magnitude(best - score)


game.survey, game.examine = game_survey, game_examine
