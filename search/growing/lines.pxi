# The expected play after a move of the root, read from the tree.

cdef enum:
    LINE_LENGTH = 24
    LINE_DEALS = 8   # tried for each line; the one that stays longest in the tree is shown
    LINE_VISITS = 8  # a move with fewer is noise, and ends the line


cdef Edge* favourite(Search* search) noexcept:
    cdef Walk* walk = &search.walk
    cdef Node* node = find_node(&search.arena, decision_key(walk))
    cdef Edge* best = NULL
    cdef Edge* edge
    cdef int index
    if not node:
        return NULL
    if not walk.chance.uncertain and settling_edge(node):
        return settling_edge(node)
    for index in range(walk.count):
        edge = find_edge(&search.arena, node, walk.moves[index])
        if edge and edge.visits >= LINE_VISITS and (not best or edge.visits > best.visits):
            best = edge
    return best


# The moves that the tree likes best after `move`, in one deal, as (seat, move).
cdef list follow(Search* search, uint32_t move):
    cdef Walk* walk = &search.walk
    cdef list line = [(search.viewer, move)]
    cdef Edge* edge
    begin_walk(walk, search.origin, search.viewer)
    while is_legal(walk, move):
        walk.chance.uncertain |= walk.status.simultaneous
        take_step(walk, move)
        edge = favourite(search) if walk.count and len(line) < LINE_LENGTH else NULL
        if not edge:
            break
        move = edge.move
        line.append((walk.status.seat, move))
    return line


cdef list line_after(Search* search, uint32_t move):
    cdef uint64_t rng = search.walk.chance.rng, steps = search.walk.steps
    cdef Line* quick = &search.quickest
    if quick.length and quick.moves[0] == move:
        return [(quick.seats[index], quick.moves[index]) for index in range(quick.length)]
    # A stream of its own, so that looking at a search does not change it.
    search.walk.chance.rng = fold(search.seed, 1)
    lines = [follow(search, move) for _ in range(LINE_DEALS)]
    search.walk.chance.rng, search.walk.steps = rng, steps
    return max(lines, key=len)
