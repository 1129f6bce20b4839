# What learned knowledge changes: priors in the tree, playouts by the policy, and a value at the horizon.

# As `Tuning` in knowledge.py.
ctypedef struct Tuning:
    int horizon
    float exploration, prior_sharpness, playout_sharpness, value_sharpness
    uint32_t grow_after, deepen_after
    bint paired

ctypedef struct Guide:
    Knowledge knowledge  # without weights in a plain search
    Tuning tuning
    int last_turn        # the horizon
    uint64_t rng         # apart from the deals', so that two moves can meet the same deal

cdef float ROOT_EVENNESS = 0.3  # of the root's priors, spread evenly, as every move there is reported
cdef float WARM_REGRET = 2      # for each unit of prior, so that a simultaneous choice begins as the policy's


cdef inline void ask_policy(const Guide* guide, const Walk* walk, float sharpness, float* odds) noexcept nogil:
    cdef Clue[MAX_MOVES] clues
    walk.game.examine(walk.tables, walk.state, walk.moves, walk.count, clues)
    policy_odds(&guide.knowledge, clues, walk.count, sharpness, odds)


# Give the untried edges of the walk's decision their priors, and `expected` as their mean.
cdef void set_priors(const Guide* guide, const Walk* walk, Edge** edges, float expected) noexcept nogil:
    cdef float[MAX_MOVES] odds
    cdef int index
    ask_policy(guide, walk, guide.tuning.prior_sharpness, odds)
    for index in range(walk.count):
        if edges[index].mean >= UNTRIED:
            edges[index].mean = expected
            edges[index].spread = odds[index] * (WARM_REGRET if walk.status.simultaneous else 1)


# Each move of the root is tried once, the likeliest first. `odds` gets the policy's.
cdef void set_root_priors(const Guide* guide, const Walk* walk, Node* root, float* odds) noexcept nogil:
    cdef int index
    ask_policy(guide, walk, guide.tuning.prior_sharpness, odds)
    for index in range(root.count):
        edges_of(root)[index].mean = UNTRIED + odds[index]
        edges_of(root)[index].spread = (1 - ROOT_EVENNESS) * odds[index] + ROOT_EVENNESS / root.count


# Play by the policy to the end, or to the start of a turn from the horizon on, and return the steps played.
cdef uint64_t play_by_policy(Guide* guide, Walk* walk) noexcept nogil:
    cdef float[MAX_MOVES] odds
    cdef uint64_t steps = walk.steps
    walk.chance.attended = False
    while walk.count and not (walk.new_turn and walk.status.turn >= guide.last_turn):
        ask_policy(guide, walk, guide.tuning.playout_sharpness, odds)
        take_step(walk, walk.moves[falls_on(odds, walk.count, random_below(&guide.rng, 1 << 24) / <float>(1 << 24))])
    return walk.steps - steps
