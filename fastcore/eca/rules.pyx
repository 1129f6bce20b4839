"""The rules of E.C.A. `s` is always the state and `t` the match's tables."""

include "../prelude.pxi"
include "eca_layout.pxi"

cdef extern from *:
    """
    int eca_generate(const void*, const void*, uint32_t*);
    """
    int generate "eca_generate"(const State* s, const Tables* t, uint32_t* moves) noexcept nogil

include "../move.pxi"
include "../effects/machine.pxi"
include "cells.pxi"
include "cards.pxi"
include "units.pxi"
include "landing.pxi"
include "hooks.pxi"
include "verbs.pxi"
include "secrets.pxi"
include "tiers.pxi"
include "round.pxi"
include "hidden.pxi"
include "worth.pxi"
include "greedy.pxi"
include "audit.pxi"
include "../driver.pxi"
include "solving.pxi"
include "../learning.pxi"
include "features.pxi"
