# The rest of a battle phase, as a small game of numbers: a sketch. See docs/solving.md.
#
# A sketch keeps only what can decide the turn: powers, shields, and each deck as counts. So it has far fewer states
# than the game, and each costs less. Its value is the game's own, unless it meets an ability that it cannot follow,
# or a choice that hangs on a card that the defender has drawn. Then it gives bounds, each from a search in a `Mood`.
from libc.math cimport floor
from libc.stdlib cimport qsort
from libc.string cimport memcmp, memcpy

from fastcore.game cimport NOTED, ON_THE_WAY, UNNOTED, Inquiry, Scouted, Trail
from fastcore.rng cimport scramble

include "shapes.pxi"
include "outlook.pxi"
include "tidying.pxi"
include "weighing.pxi"
include "attacking.pxi"
include "effects.pxi"
include "guarding.pxi"
include "driving.pxi"
include "finales.pxi"
include "damaging.pxi"
include "guessing.pxi"
include "suspecting.pxi"
include "skills.pxi"
include "outdoing.pxi"
include "shifting.pxi"
include "drawing.pxi"
include "prospects.pxi"

cdef size_t LEAST_MEMORY = sizeof(Memory) + CACHE_LINE + FIRST_NOTES * sizeof(Note) + FIRST_FINALES * sizeof(Finale)


# False if the memory is too small.
cdef inline bint open_reckoning(Reckoning* r, Inquiry* inquiry) noexcept nogil:
    if inquiry.memory_size < LEAST_MEMORY:
        return False
    r.inquiry, r.memory, r.work, r.stopped = inquiry, <Memory*>inquiry.memory, 0, False
    r.skills, r.options = r.memory.skills, NULL
    if not r.memory.size:
        lay_out(r.memory, inquiry.memory_size)
    return True


cdef void lay_out(Memory* memory, size_t size) noexcept nogil:
    cdef size_t spare = size - LEAST_MEMORY
    memory.size, memory.finale_size, memory.skill_count = FIRST_NOTES, FIRST_FINALES, 1
    memory.prospect_room = min(spare // 8 // sizeof(Prospect), <size_t>MAX_PROSPECTS)
    memory.finale_room = min(FIRST_FINALES + spare // 4 // sizeof(Finale), <size_t>MAX_FINALES)
    memory.prospects = <Prospect*>(memory + 1)
    memory.finales = <Finale*>(<size_t>(memory.prospects + memory.prospect_room) + CACHE_LINE & -CACHE_LINE)
    memory.notes = <Note*>(memory.finales + memory.finale_room)
    memory.room = (<char*>memory + size - <char*>memory.notes) // sizeof(Note)
    clear_skill(memory.skills)
    memory.skill_keys[0] = key_of_words(0, memory.skills, sizeof(Skill))


cdef Odds search_sketch(Reckoning* r, Sketch k, Moment moment, Mood mood, Odds window) noexcept nogil:
    r.mood, r.doubts = mood, 0
    if moment == BETWEEN_BATTLES:
        return next_attack(r, &k, window)
    if moment == AT_GUARD:
        return choose_guard(r, &k, window)
    if moment == AT_CRITICAL:
        return give_critical(r, &k, window)
    if moment == AT_STAND:
        return give_stand(r, &k, window)
    return give_power(r, &k, window) if moment == AT_POWER else next_drive(r, &k, window)


# `blind` gets a lower bound for an attacker who does not see what the defender draws. Where that is asked for and
# falls short, the other two bounds give up sight as well.
cdef Odds bound_sketch(Reckoning* r, const Sketch* k, Moment moment, Odds window, double* blind) noexcept nogil:
    cdef Odds odds = search_sketch(r, k[0], moment, HOPEFUL, window)
    cdef int doubts = r.doubts
    blind[0] = 0 if doubts else odds.low
    if not doubts or odds.high <= window.low + ROUNDING or not (r.inquiry.blindly or doubts & STRANGE):
        return Odds(0, odds.high) if doubts & STRANGE else odds
    window.high = min(window.high, odds.high)
    blind[0] = search_sketch(r, k[0], moment, GLOOMY, window).low
    if doubts & STRANGE:
        return Odds(blind[0], odds.high)
    window.low = max(window.low, blind[0])
    if not suffices(Odds(blind[0], odds.high), window):
        odds.high = min(odds.high, search_sketch(r, k[0], moment, WARY, window).high)
    return Odds(blind[0] if r.stopped else min(odds.low, odds.high), odds.high)  # so that it is asked again


cdef inline bint is_opening(const State* s) noexcept nogil:
    return not s.battles and moment_of(s) == BETWEEN_BATTLES


# No sketch reads the machine, the turn player's soul or drop zone, or which cards are its hand and its damage.
cdef uint64_t key_of_opening(const State* s, const Tables* t) noexcept nogil:
    cdef size_t size = <const char*>&s.machine - <const char*>s
    cdef Player* player
    cdef State opening
    cdef int circle, zone
    memcpy(&opening, s, size)
    player, opening.units = &opening.players[s.active], no_cards()
    player.shown = 0
    own(&opening, s.active, ZONE_HAND)[0] = own(s, s.active, ZONE_HAND)[0] != 0
    own(&opening, s.active, ZONE_SOUL)[0] = 0
    own(&opening, s.active, ZONE_DROP)[0] = 0
    for zone in range(ZONE_FACE_UP_DAMAGE, ZONE_FACE_DOWN_DAMAGE + 1):
        own(&opening, s.active, zone)[0] = count_bits(own(s, s.active, zone)[0])
    for circle in range(CIRCLES):
        player.units[circle].card = t.effects.kind[player.units[circle].card]
    return key_of_words(0, &opening, size) | 1ULL << 63


# The start of the battle phase, which many main phases lead to. False if it has no sketch.
cdef bint bound_opening(
    Reckoning* r, const State* s, const Tables* t, Odds window, Odds* odds, double* blind
) noexcept nogil:
    cdef Note note = note_for(r.memory, key_of_opening(s, t))
    cdef Field field
    cdef Sketch k
    blind[0] = note.odds.low
    if not (note.best == NO_SKETCH or suffices(note.odds, window)):
        if draw_sketch(r, s, t, &k, BETWEEN_BATTLES):
            field = field_of(r, &k)
            note.odds.high = min(note.odds.high, ceiling_of(r, &field, window.low + ROUNDING))
        else:
            note.best = NO_SKETCH
        odds[0] = note.odds
        if not (note.best == NO_SKETCH or suffices(note.odds, window)):
            odds[0] = narrowed(note.odds, bound_sketch(r, &k, BETWEEN_BATTLES, window, blind))
            note.odds = narrowed(note.odds, Odds(blind[0], odds.high))
            add_ceiling(r, &field, odds.high)
        note.work += r.work + NOTES_PER_DRAWING
        keep_note(r.memory, &note)
    else:
        odds[0] = note.odds
    return note.best != NO_SKETCH


cdef bint reckon_state(const State* s, const Tables* t, Inquiry* inquiry) noexcept nogil:
    cdef Moment moment = moment_of(s)
    cdef Odds odds, window = Odds(inquiry.alpha, inquiry.beta)
    cdef double blind
    cdef Reckoning r
    cdef Sketch k
    if moment == NO_MOMENT or inquiry.surviving == (inquiry.seat == s.active) or not is_sketchable(s, t, inquiry):
        return False
    if not open_reckoning(&r, inquiry):
        return False
    if inquiry.surviving:
        window = Odds(1 - window.high, 1 - window.low)
    if is_opening(s):
        if not bound_opening(&r, s, t, window, &odds, &blind):
            return False
    elif draw_sketch(&r, s, t, &k, moment):
        odds = bound_sketch(&r, &k, moment, window, &blind)
    else:
        return False
    if inquiry.surviving:  # the defender sees what it draws, and the attacker is taken to
        inquiry.blind, inquiry.low, inquiry.high = 1 - odds.high, 1 - odds.high, 1 - odds.low
    else:
        inquiry.blind, inquiry.low, inquiry.high = blind, odds.low, odds.high
    inquiry.tick(inquiry.asker, 1 + r.work % WORK_PER_TICK // NOTES_PER_STEP)
    return True


# Of the moves, it knows the one that luck follows at once: giving a drive check's power.
cdef bint reckon(const void* tables, const void* state, Inquiry* inquiry) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef State after
    if not inquiry.move:
        return reckon_state(s, <const Tables*>tables, inquiry)
    if moment_of(s) != AT_POWER:
        return False
    after = s[0]
    apply_trigger(&after, <const Tables*>tables, take_task(&after).seat, inquiry.move)
    return reckon_state(&after, <const Tables*>tables, inquiry)
