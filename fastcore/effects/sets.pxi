# Sets of cards, as wide as the game needs. WORDS is a constant, so each loop unrolls.

cdef inline CardSet no_cards() noexcept nogil:
    cdef CardSet cards
    memset(&cards, 0, sizeof(CardSet))
    return cards


# A long `memset` becomes a string instruction, which is slow to start.
cdef inline void empty_sets(CardSet* sets, int count) noexcept nogil:
    cdef int index
    for index in range(count):
        memset(&sets[index], 0, sizeof(CardSet))


cdef inline CardSet just(int card) noexcept nogil:
    cdef CardSet cards
    cdef int word
    for word in range(WORDS):
        cards.words[word] = bit(card) if word == card >> 6 else 0
    return cards


cdef inline CardSet common(CardSet cards, CardSet others) noexcept nogil:
    cdef int word
    for word in range(WORDS):
        cards.words[word] &= others.words[word]
    return cards


cdef inline CardSet united(CardSet cards, CardSet others) noexcept nogil:
    cdef int word
    for word in range(WORDS):
        cards.words[word] |= others.words[word]
    return cards


cdef inline CardSet without(CardSet cards, CardSet others) noexcept nogil:
    cdef int word
    for word in range(WORDS):
        cards.words[word] &= ~others.words[word]
    return cards


cdef inline bint any_card(CardSet cards) noexcept nogil:
    cdef uint64_t bits = 0
    cdef int word
    for word in range(WORDS):
        bits |= cards.words[word]
    return bits != 0


cdef inline int count_cards(CardSet cards) noexcept nogil:
    cdef int word, count = 0
    for word in range(WORDS):
        count += count_bits(cards.words[word])
    return count


cdef inline bint holds(const CardSet* cards, int card) noexcept nogil:
    return cards.words[card >> 6] >> (card & 63) & 1


cdef inline void add_card(CardSet* cards, int card) noexcept nogil:
    cards.words[card >> 6] |= bit(card)


cdef inline void remove_card(CardSet* cards, int card) noexcept nogil:
    cards.words[card >> 6] &= ~bit(card)


# Remove and return the lowest card, or NO_CARD from an empty set.
cdef inline int take_card(CardSet* cards) noexcept nogil:
    cdef int word, card
    for word in range(WORDS):
        if cards.words[word]:
            card = word * WORD + lowest_bit(cards.words[word])
            cards.words[word] &= cards.words[word] - 1
            return card
    return NO_CARD
