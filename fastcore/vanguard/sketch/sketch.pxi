# The rest of a battle phase, as a small game of numbers: a sketch. See docs/solving.md.
#
# A sketch keeps only what can decide the turn: powers, shields, and each deck as counts. So it has far fewer states
# than the game, and each costs less. Its value is the game's own, unless it meets an ability that it cannot follow,
# or a choice that hangs on a card that the defender has drawn. Then it gives two bounds.
from libc.string cimport memcmp, memcpy

from fastcore.game cimport Inquiry

include "shapes.pxi"
include "tidying.pxi"
include "weighing.pxi"
include "attacking.pxi"
include "guarding.pxi"
include "checking.pxi"
include "skills.pxi"
include "outdoing.pxi"
include "drawing.pxi"


cdef void open_reckoning(Reckoning* r, Inquiry* inquiry) noexcept nogil:
    r.inquiry, r.memory, r.work, r.stopped = inquiry, <Memory*>inquiry.memory, 0, False
    r.skills = r.memory.skills
    if not r.memory.size:
        r.memory.size, r.memory.skill_count = FIRST_NOTES, 1
        r.memory.notes = <Note*>(<size_t>(r.memory + 1) + CACHE_LINE & -CACHE_LINE)
        r.memory.room = (<char*>inquiry.memory + inquiry.memory_size - <char*>r.memory.notes) // sizeof(Note)
        clear_skill(r.memory.skills)
        r.memory.skill_keys[0] = key_of_words(0, r.memory.skills, sizeof(Skill))


cdef Odds search_sketch(Reckoning* r, Sketch k, Moment moment, Mood mood, Odds window) noexcept nogil:
    r.mood, r.moody = mood, False
    if moment == BETWEEN_BATTLES:
        return next_attack(r, &k, window)
    return choose_guard(r, &k, window) if moment == AT_GUARD else give_power(r, &k, window)


cdef Odds bound_sketch(Reckoning* r, const Sketch* k, Moment moment, Odds window) noexcept nogil:
    cdef Odds odds = search_sketch(r, k[0], moment, HOPEFUL, window)
    if r.moody:
        odds.low = search_sketch(r, k[0], moment, GLOOMY, window).low if odds.high > window.low + ROUNDING else 0
    return odds


# No sketch reads the turn player's hand, soul or drop zone, or the machine.
cdef uint64_t key_of_opening(const State* s) noexcept nogil:
    cdef size_t size = <const char*>&s.machine - <const char*>s
    cdef State opening
    memcpy(&opening, s, size)
    opening.players[s.active].shown = 0
    own(&opening, s.active, ZONE_HAND)[0] = 0
    own(&opening, s.active, ZONE_SOUL)[0] = 0
    own(&opening, s.active, ZONE_DROP)[0] = 0
    return key_of_words(0, &opening, size) | 1ULL << 63


# The start of the battle phase, which many main phases lead to. False if it has no sketch.
cdef bint bound_opening(Reckoning* r, const State* s, const Tables* t, Odds window, Odds* odds) noexcept nogil:
    cdef Note note = note_for(r.memory, key_of_opening(s))
    cdef Sketch k
    if not (note.best == NO_SKETCH or suffices(note.odds, window)):
        if draw_sketch(r, s, t, &k, BETWEEN_BATTLES):
            note.odds.high = min(note.odds.high, ceiling_of(r, &k, window.low + ROUNDING))
        else:
            note.best = NO_SKETCH
        if not (note.best == NO_SKETCH or suffices(note.odds, window)):
            note.odds = narrowed(note.odds, bound_sketch(r, &k, BETWEEN_BATTLES, window))
            add_ceiling(r, &k, note.odds.high)
        note.work += r.work + NOTES_PER_DRAWING
        keep_note(r.memory, &note)
    odds[0] = note.odds
    return note.best != NO_SKETCH


cdef bint reckon(const void* tables, const void* state, Inquiry* inquiry) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef const Tables* t = <const Tables*>tables
    cdef Moment moment = moment_of(s)
    cdef Odds odds, window = Odds(inquiry.alpha, inquiry.beta)
    cdef Reckoning r
    cdef Sketch k
    if moment == NO_MOMENT or inquiry.surviving == (inquiry.seat == s.active) or not is_sketchable(s, t, inquiry):
        return False
    if inquiry.memory_size < sizeof(Memory) + CACHE_LINE + FIRST_NOTES * sizeof(Note):
        return False
    open_reckoning(&r, inquiry)
    if inquiry.surviving:
        window = Odds(1 - window.high, 1 - window.low)
    if moment == BETWEEN_BATTLES and not s.battles:
        if not bound_opening(&r, s, t, window, &odds):
            return False
    elif draw_sketch(&r, s, t, &k, moment):
        odds = bound_sketch(&r, &k, moment, window)
    else:
        return False
    inquiry.low, inquiry.high = (1 - odds.high, 1 - odds.low) if inquiry.surviving else (odds.low, odds.high)
    inquiry.tick(inquiry.asker, 1 + r.work % WORK_PER_TICK // NOTES_PER_STEP)
    return True
