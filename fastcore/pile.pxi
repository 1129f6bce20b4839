# The short list of a deck's cards whose place is known. Cards are bit indexes within one word.

cdef inline void place_on_top(Pile* pile, int card) noexcept nogil:
    pile.placed |= bit(card)
    pile.order[pile.tops] = card & 63
    pile.tops += 1


cdef inline void place_on_bottom(Pile* pile, int card) noexcept nogil:
    pile.placed |= bit(card)
    pile.bottoms += 1
    pile.order[PILE_ORDER - pile.bottoms] = card & 63


# Take the next card of those with a known place. There must be one.
cdef int take_placed(Pile* pile) noexcept nogil:
    cdef int card, lowest = PILE_ORDER - pile.bottoms
    if pile.tops:
        pile.tops -= 1
        card = pile.order[pile.tops]
        pile.order[pile.tops] = 0
    else:
        card = pile.order[PILE_ORDER - 1]
        memmove(&pile.order[lowest] + 1, &pile.order[lowest], pile.bottoms - 1)
        pile.order[lowest] = 0
        pile.bottoms -= 1
    pile.placed ^= bit(card)
    return card


cdef inline void forget_order(Pile* pile) noexcept nogil:
    if pile.placed:
        memset(pile, 0, sizeof(Pile))
