# Proofs. They are made only on sure paths, where a node's one block has all its moves.

# Higher is better for `seat`: the quickest win, or else the slowest end.
cdef inline double worth_of(uint32_t proof, int seat) noexcept nogil:
    cdef double score = share(winners_of(proof), seat)
    return score + distance_of(proof) * (-1e-6 if score == 1 else 1e-6)


# A proven edge has nothing left to teach, so selection takes it only if all are.
cdef void prove_edge(Node* node, Edge* edge, uint32_t proof) noexcept nogil:
    cdef double score = share(winners_of(proof), node.seat)
    edge.link = proof
    if not node.simultaneous:
        edge.mean = edge.spread = 0
    if 0 < score < 1 and (not node.drawn or score > share(node.drawn, node.seat)):
        node.drawn = winners_of(proof)


# The edge that settles a node, or NULL.
cdef Edge* settling_edge(Node* node) noexcept nogil:
    cdef Edge* edges = edges_of(node)
    cdef Edge* best = NULL
    cdef uint32_t winners
    cdef int index
    for index in range(node.count):
        if proof_of(&edges[index]):
            if not best or worth_of(edges[index].link, node.seat) > worth_of(best.link, node.seat):
                best = &edges[index]
    if not best or winners_of(best.link) == 1U << node.seat:
        return best
    for index in range(node.count):
        winners = winners_of(proof_of(&edges[index]))
        if not winners:
            return NULL
        # With three seats or more, a player may be free to choose who else wins.
        if winners != winners_of(best.link) and share(winners, node.seat) == share(winners_of(best.link), node.seat):
            return NULL
    return best


# The last edge of a sure path has this proof. Pass it up for as long as it settles a node below the root.
cdef void prove_path(Node** nodes, Edge** taken, int depth, uint32_t proof) noexcept nogil:
    cdef Edge* settling
    cdef int index
    for index in range(depth - 1, -1, -1):
        prove_edge(nodes[index], taken[index], proof)
        settling = settling_edge(nodes[index]) if index else NULL
        if not settling:
            return
        nodes[index].proof = settling.link
        proof = settling.link + 1


# True if the node's player would rather take its proven draw than any move that is still open.
cdef bint prefers_draw(Node* node) noexcept nogil:
    cdef float drawn = share(node.drawn, node.seat)
    cdef int index
    for index in range(node.count):
        if edges_of(node)[index].visits and edges_of(node)[index].mean >= drawn:
            return False
    return True
