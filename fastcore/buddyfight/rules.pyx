"""The rules of Buddyfight. `s` is always the state and `t` the match's tables."""

include "../prelude.pxi"
include "buddyfight_layout.pxi"

cdef extern from *:
    """
    /* The compiler's own budget for inlining runs out long before the smallest helpers. */
    #ifndef __SANITIZE_ADDRESS__
    #undef CYTHON_INLINE
    #define CYTHON_INLINE inline __attribute__((always_inline))
    #endif
    int buddyfight_generate(const void*, const void*, uint32_t*);
    """
    bint seldom "unlikely"(bint condition) noexcept nogil
    int generate "buddyfight_generate"(const State* s, const Tables* t, uint32_t* moves) noexcept nogil

include "../move.pxi"
include "../pile.pxi"
include "../effects/running.pxi"
include "recent.pxi"
include "edicts.pxi"
include "interrupts.pxi"
include "deck.pxi"
include "secrets.pxi"
include "field.pxi"
include "leaving.pxi"
include "hooks.pxi"
include "openings.pxi"
include "verbs.pxi"
include "windows.pxi"
include "uses.pxi"
include "battle.pxi"
include "turn.pxi"
include "hidden.pxi"
include "greedy.pxi"
include "audit.pxi"
include "../driver.pxi"
include "../learning.pxi"
include "features.pxi"
include "solving.pxi"
include "numbers.pxi"
