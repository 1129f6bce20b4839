# The rest of a battle phase, as a small game of numbers: a sketch. See docs/solving.md.
#
# A sketch keeps only what can decide the turn: powers, shields, and each deck as counts. So it has far fewer states
# than the game, and each costs less. Its value is the game's own, unless it meets an ability that it cannot follow,
# or a choice that hangs on a card that the defender has drawn. Then it gives two bounds.
from libc.string cimport memcmp, memcpy

from fastcore.game cimport Inquiry

include "shapes.pxi"
include "weighing.pxi"
include "attacking.pxi"
include "guarding.pxi"
include "checking.pxi"
include "skills.pxi"
include "drawing.pxi"


cdef void open_reckoning(Reckoning* r, Inquiry* inquiry) noexcept nogil:
    r.inquiry, r.memory, r.work, r.stopped = inquiry, <Memory*>inquiry.memory, 0, False
    r.skills = r.memory.skills
    if not r.memory.size:
        r.memory.size, r.memory.skill_count = FIRST_NOTES, 1
        clear_skill(r.memory.skills)
        r.memory.skill_keys[0] = key_of_words(0, r.memory.skills, sizeof(Skill))


cdef Odds search_sketch(Reckoning* r, Sketch k, Moment moment, Mood mood, Odds window) noexcept nogil:
    r.mood, r.moody = mood, False
    if moment == BETWEEN_BATTLES:
        return next_attack(r, &k, window)
    return choose_guard(r, &k, window) if moment == AT_GUARD else give_power(r, &k, window)


cdef bint reckon(const void* tables, const void* state, Inquiry* inquiry) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef const Tables* t = <const Tables*>tables
    cdef Moment moment = moment_of(s)
    cdef Odds odds, window = Odds(inquiry.alpha, inquiry.beta)
    cdef Reckoning r
    cdef Sketch k
    if moment == NO_MOMENT or inquiry.surviving == (inquiry.seat == s.active) or not is_sketchable(s, t, inquiry):
        return False
    open_reckoning(&r, inquiry)
    if not draw_sketch(&r, s, t, &k, moment):
        return False
    if inquiry.surviving:
        window = Odds(1 - window.high, 1 - window.low)
    odds = search_sketch(&r, k, moment, HOPEFUL, window)
    if r.moody:
        odds.low = search_sketch(&r, k, moment, GLOOMY, window).low if odds.high > window.low + ROUNDING else 0
    inquiry.low, inquiry.high = (1 - odds.high, 1 - odds.low) if inquiry.surviving else (odds.low, odds.high)
    inquiry.tick(inquiry.asker, 2 + r.work % WORK_PER_TICK // NOTES_PER_STEP)
    return True
