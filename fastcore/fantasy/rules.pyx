"""The rules of World of Fantasy. `s` is always the state and `t` the match's tables.

A `card` is a number in the whole match, and a `unit` a bit of its owner's word.
"""

include "../prelude.pxi"
include "fantasy_layout.pxi"

cdef extern from *:
    """
    int fantasy_generate(const void*, const void*, uint32_t*);
    """
    int generate "fantasy_generate"(const State* s, const Tables* t, uint32_t* moves) noexcept nogil

include "../move.pxi"
include "../effects/machine.pxi"
include "hidden.pxi"
include "players.pxi"
include "units.pxi"
include "combat.pxi"
include "hooks.pxi"
include "verbs.pxi"
include "uses.pxi"
include "turn.pxi"
include "greedy.pxi"
include "audit.pxi"
include "solving.pxi"
include "../driver.pxi"
include "../learning.pxi"
include "features.pxi"

game.shortlist = shortlist
