# One iteration: deal, descend the tree, play on from its leaf, and learn from the result.

cdef enum:
    MAX_PATH = 256  # a walk that gets deeper plays out from there
    GROW_AFTER = 4  # visits of an edge before it gets nodes in a plain search
    SURE_AFTER = 2  # the same, where they could hold a proof
    # In a long search with knowledge, one visit in so many goes to the root's moves in turn. Otherwise all but the
    # leader would keep the low scores of their first few visits.
    SHARED_AFTER = 2048
    SHARED_VISIT = 4

ctypedef struct Search:
    const void* origin
    int viewer
    uint64_t seed
    Arena arena
    Walk walk
    Guide guide
    Node* root
    Edge* only                 # the one move of the root to search, or NULL
    bint has_win
    Line quickest
    double totals[MAX_SEATS]   # of each seat's scores
    double lengths[MAX_MOVES]  # the steps that followed each root move, in all
    uint64_t judged  # the iterations that ended in the value, and not in a result
    float priors[MAX_MOVES]    # of the root's moves
    Reply replies[REPLY_CELLS]

ctypedef struct Path:
    int depth
    int chosen  # the first so many steps are one simultaneous choice
    Node* nodes[MAX_PATH]
    Edge* edges[MAX_PATH]
    Draw draws[MAX_PATH]


cdef inline bint is_guided(const Search* search) noexcept nogil:
    return search.guide.knowledge.weights != NULL


# What an edge's `spread` is multiplied by, at a node's nth visit: PUCT's term, or else UCB1's.
cdef inline float bonus_at(const Search* search, uint32_t visits) noexcept nogil:
    return search.guide.tuning.exploration * sqrtf(visits) if is_guided(search) else exploration(visits)


# A move's nth visit gets the nth deal, so that luck falls alike on all the moves of the root.
cdef inline Edge* choose_and_seed(Search* search) noexcept nogil:
    cdef Node* root = search.root
    cdef Edge* edge = &edges_of(root)[root.visits // SHARED_VISIT % root.count]
    if search.only:
        edge = search.only
    elif root.visits <= SHARED_AFTER or root.visits % SHARED_VISIT or proof_of(edge):
        edge = best_edge(root, bonus_at(search, root.visits))
    search.walk.chance.rng = fold(search.seed, edge.visits)
    search.guide.rng = scramble(search.walk.chance.rng)
    return edge


cdef Edge* select_slowly(Search* search, Node* node, Path* path, uint32_t first_context) noexcept nogil:
    cdef Walk* walk = &search.walk
    cdef Edge* edges[MAX_MOVES]
    cdef uint32_t used = search.arena.used
    cdef bint at_root = path.chosen == path.depth and walk.status.context == first_context
    cdef int index
    cdef uint64_t best = 0
    node.varied = True
    if not gather_edges(&search.arena, node, walk.moves, walk.count, edges):
        return NULL
    if search.arena.used != used and is_guided(search) and path.depth:
        set_priors(&search.guide, walk, edges, expected_at(search, path, node.seat))
    if node.simultaneous:
        path.chosen += at_root
        path.draws[path.depth].sampled, walk.chance.uncertain = 0, True
        return draw_edge(edges, walk.count, &walk.chance.rng, &path.draws[path.depth], at_root, is_guided(search))
    for index in range(walk.count):
        best = max(best, ranked(edges[index], bonus_at(search, node.visits - edges[index].absent), index))
    return edges[<uint32_t>best]


# A first guess at the score of `seat` at the end of a path.
cdef inline float expected_at(const Search* search, const Path* path, int seat) noexcept nogil:
    cdef const Edge* edge = path.edges[path.depth - 1]
    cdef float score = edge.total / edge.visits if edge.visits else 0.5
    return score if path.nodes[path.depth - 1].seat == seat else (1 - score) / (search.guide.knowledge.seats - 1)


cdef Node* grow(Search* search, const Path* path, uint64_t key) noexcept nogil:
    cdef Walk* walk = &search.walk
    cdef Node* node = add_node(&search.arena, key, walk.status.seat, walk.moves, walk.count, walk.chance.rng)
    cdef Edge* edges[MAX_MOVES]
    cdef int index
    if node:
        node.simultaneous, node.sure = walk.status.simultaneous, not walk.chance.uncertain
    if node and is_guided(search):
        for index in range(walk.count):
            edges[index] = &edges_of(node)[index]
        set_priors(&search.guide, walk, edges, expected_at(search, path, node.seat))
    return node


# The node of the decision that the path has led to, or NULL if it is to be played out from here.
cdef inline Node* next_node(Search* search, const Path* path, Edge* edge) noexcept nogil:
    cdef Walk* walk = &search.walk
    cdef Node* node = &search.arena.cells[edge.link]
    cdef bint waits = walk.chance.uncertain or is_guided(search)
    cdef uint64_t key
    if not walk.count or path.depth == MAX_PATH:
        return NULL
    if walk.status.turn >= search.guide.last_turn and edge.visits < search.guide.tuning.deepen_after:
        return NULL
    if node.sure and not walk.chance.uncertain:
        return node
    if edge.visits < (search.guide.tuning.grow_after if waits else <uint32_t>SURE_AFTER):
        return NULL
    key = decision_key(walk)
    if not edge.link or node.key != key:
        node = find_node(&search.arena, key) or grow(search, path, key)
    if node:
        edge.link = node - search.arena.cells
    return node


# Follow the tree as far as it goes. Return the proof that the path ends in, or 0.
cdef inline uint32_t descend(Search* search, Path* path, Edge* edge) noexcept nogil:
    cdef Walk* walk = &search.walk
    cdef Node* node = search.root
    cdef uint32_t proof, context = walk.status.context
    path.depth = path.chosen = 0
    while node:
        node.visits += 1
        # A node that is keyed by its state needs no comparing of moves.
        if not edge and not node.simultaneous:
            if node.sure & walk.in_plain_sight or offers(node, walk.moves, walk.count):
                edge = best_edge(node, bonus_at(search, node.visits))
        edge = edge or select_slowly(search, node, path, context)
        if not edge:
            break
        path.nodes[path.depth], path.edges[path.depth] = node, edge
        path.depth += 1
        if proof_of(edge):
            return edge.link
        prefetch_node(&search.arena.cells[edge.link])
        take_step(walk, edge.move)
        node, edge = next_node(search, path, edge), NULL
        if not walk.chance.uncertain and (not walk.count or (node and node.proof)):
            proof = node.proof + 1 if node else make_proof(walk.status.winners, 1)
            prove(search, path, proof)
            return proof
    return 0


cdef void prove(Search* search, Path* path, uint32_t proof) noexcept nogil:
    cdef uint32_t won = 1U << search.viewer
    cdef Line* line = &search.quickest
    prove_path(path.nodes, path.edges, path.depth, proof)
    if winners_of(proof_of(path.edges[0])) == won and not search.has_win:
        search.has_win = True
        begin_walk(&search.walk, search.origin, search.viewer)
        if find_quickest(&search.walk, distance_of(path.edges[0].link), line):
            prove_edge(search.root, find_edge(&search.arena, search.root, line.moves[0]), make_proof(won, line.length))


cdef inline void share_out(uint32_t winners, float* scores) noexcept nogil:
    cdef float won = <float>1 / count_bits(winners)
    cdef int seat
    for seat in range(MAX_SEATS):
        scores[seat] = won * (winners >> seat & 1)


cdef inline void learn(Search* search, Path* path, float* scores) noexcept nogil:
    cdef float visits, each
    cdef Node* node
    cdef Edge* edge
    cdef int index
    for index in range(path.depth - 1, -1, -1):
        node, edge = path.nodes[index], path.edges[index]
        edge.visits += 1
        edge.total += scores[node.seat]
        visits = edge.visits
        if node.simultaneous:
            learn_regrets(&search.arena, node, edge, &path.draws[index], scores[node.seat])
            edge.mean = <float>edge.total / visits
        elif not proof_of(edge):
            each = 1 / visits
            edge.mean = <float>edge.total * each
            edge.spread = edge.spread * visits / (visits + 1) if is_guided(search) else sqrtf(each)
        # The open moves are searched to prove them, but those above hear what would really be played.
        if node.drawn and prefers_draw(node):
            share_out(node.drawn, scores)


cdef void iterate(Search* search) noexcept nogil:
    cdef Walk* walk = &search.walk
    cdef Edge* first = search.only
    cdef float[MAX_SEATS] scores
    cdef Path path
    cdef uint32_t proof
    cdef uint64_t steps
    cdef int seat
    if search.guide.tuning.paired and not search.root.simultaneous:
        first = choose_and_seed(search)
    begin_walk(walk, search.origin, search.viewer)
    proof = descend(search, &path, first if first and is_legal(walk, first.move) else NULL)
    if proof:
        steps = distance_of(proof) - 1
    else:
        steps = play_by_policy(&search.guide, walk) if is_guided(search) else play_out(walk)
    if proof or walk.status.winners:
        share_out(winners_of(proof) if proof else walk.status.winners, scores)
    else:
        search.judged += 1
        judge(&search.guide.knowledge, walk.game, walk.tables, walk.state, walk.status.out,
              search.guide.tuning.value_sharpness, scores)
    learn(search, &path, scores)
    for seat in range(MAX_SEATS):
        search.totals[seat] += scores[seat]
    if path.chosen:
        note_replies(search.replies, path.nodes, path.edges, path.chosen, scores[search.viewer])
    if path.depth and 0 <= path.edges[0] - edges_of(search.root) < search.root.count:
        search.lengths[path.edges[0] - edges_of(search.root)] += steps + path.depth
