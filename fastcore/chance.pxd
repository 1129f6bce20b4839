# Every random event of every game goes through a `Chance`. One is enough to deal at random,
# to deal a real game from fixed decks, to force named outcomes, and to list outcomes with odds.
#
# A chance event is not a stop in the game. To branch on one, play the move on a copy with a
# listing script, read the first open event, and play the move again with each outcome forced.
from libc.stdint cimport int32_t, uint16_t, uint32_t, uint64_t

from fastcore.bits cimport bit, count_bits, lowest_bit, nth_bit
from fastcore.rng cimport fold, random_below, stir

cdef enum:
    MAX_SEATS = 4
    MAX_DECKS = 8      # four players with two stashes each
    MAX_OUTCOMES = 64  # a draw comes from one word of cards
    FROM_BOTTOM = 8    # added to a deck: deal from the end that draws reach last
    LOOSE = 16         # in place of a deck: cards with no order, such as a hand
    EVERYONE = 15      # as `seen_by`
    QUIETLY = 4        # shifts `seen_by`: those seats see it, but it is not worth a branch of the search's tree

# The order of each deck in a game that is really played. It follows from the seed alone, so two
# games with one seed draw the same cards whatever is played.
ctypedef struct Dealer:
    uint64_t seed
    uint64_t rng
    uint32_t shuffles[MAX_DECKS]

# An outcome is a card's name number (0 or more), or -1 - n for the number n.
ctypedef struct Script:
    const int32_t* forced  # the outcomes of the first events
    int forced_count
    int32_t* log           # every outcome, as far as `log_capacity` allows
    int log_capacity
    int count              # events so far
    bint impossible        # a forced outcome could not have happened
    int open_count         # outcomes of the first event that was not forced; 0 if there was none
    int32_t open_outcomes[MAX_OUTCOMES]
    double open_weights[MAX_OUTCOMES]
    uint32_t open_seen_by

ctypedef struct Chance:
    uint64_t rng
    bint lazy          # cards that can never matter again may be left undealt
    bint one_turn      # stop when this turn ends, with TURN_OVER in place of the winners
    bint coarse        # cards that cannot differ in the rest of this turn may be dealt under one name
    bint to_knockout   # in a game of several fighters a side, the first knock-out decides it
    uint32_t asked_first  # the seat, as a bit, that makes each simultaneous choice first; 0 for the usual order
    uint32_t* fired    # or NULL; counts each ability that resolves
    bint attended      # false in playouts: then no random event looks at what follows
    Dealer* dealer     # or NULL
    Script* script     # or NULL
    uint32_t guessed   # set by `sample`; each game gives the bits its own meaning
    bint uncertain     # play has depended on luck or on a guessed card
    int viewer         # the one seat whose private draws enter `seen`
    uint64_t seen[MAX_SEATS]  # a hash of what each seat has watched


# Play is about to depend on cards that may be guesses.
cdef inline void consult(Chance* chance, uint32_t guesses) noexcept nogil:
    if chance.guessed & guesses:
        chance.uncertain = True


cdef inline void witness(Chance* chance, uint32_t seen_by, uint64_t what) noexcept nogil:
    cdef int seat
    if seen_by == EVERYONE:
        for seat in range(MAX_SEATS):
            chance.seen[seat] = stir(chance.seen[seat], what)
    elif seen_by >> chance.viewer & 1:
        chance.seen[chance.viewer] = stir(chance.seen[chance.viewer], what)


# Call this when cards join a deck, or when its order has been seen.
cdef inline void reshuffle(Chance* chance, int deck) noexcept nogil:
    if chance.dealer:
        chance.dealer.shuffles[deck] += 1


# Return the seats that see the outcome, quietly or not.
cdef inline uint32_t _log(Script* script, int32_t outcome, uint32_t seen_by) noexcept nogil:
    seen_by = (seen_by | seen_by >> QUIETLY) & EVERYONE
    if script.count == script.forced_count:
        script.open_seen_by = seen_by
    if script.count < script.log_capacity:
        script.log[script.count] = outcome
    script.count += 1
    return seen_by


cdef inline void _list_outcome(Script* script, int32_t outcome, double weight) noexcept nogil:
    cdef int index
    for index in range(script.open_count):
        if script.open_outcomes[index] == outcome:
            script.open_weights[index] += weight
            return
    script.open_outcomes[script.open_count] = outcome
    script.open_weights[script.open_count] = weight
    script.open_count += 1


cdef inline int _first_in_order(Dealer* dealer, uint64_t cards, int deck) noexcept nogil:
    cdef uint64_t flip = ~<uint64_t>0 if deck & FROM_BOTTOM else 0
    cdef uint64_t shuffle, place, best_place = 0
    cdef int best = -1
    deck &= MAX_DECKS - 1
    shuffle = fold(fold(dealer.seed, deck), dealer.shuffles[deck])
    while cards:
        place = fold(shuffle, lowest_bit(cards)) ^ flip
        if best < 0 or place < best_place:
            best, best_place = lowest_bit(cards), place
        cards &= cards - 1
    return best


# The cards that the script leaves possible for this draw.
cdef inline uint64_t _scripted_cards(Script* script, uint64_t cards, const uint16_t* names) noexcept nogil:
    cdef uint64_t rest = cards, named = 0
    while rest and script.count <= script.forced_count:
        if script.count == script.forced_count:
            _list_outcome(script, names[lowest_bit(rest)], 1)
        elif names[lowest_bit(rest)] == script.forced[script.count]:
            named |= bit(lowest_bit(rest))
        rest &= rest - 1
    if script.count < script.forced_count and not named:
        script.impossible = True
    return named if named else cards


# An outcome is only a name, so a game and its replay must agree on the copy.
cdef inline int _first_copy(uint64_t cards, const uint16_t* names, int name) noexcept nogil:
    while names[lowest_bit(cards)] != name:
        cards &= cards - 1
    return lowest_bit(cards)


cdef inline int _attended_card(
    Chance* chance, uint64_t cards, const uint16_t* names, int deck, uint32_t seen_by
) noexcept nogil:
    cdef int card
    if chance.script:
        cards = _scripted_cards(chance.script, cards, names)
    if chance.dealer and deck != LOOSE:
        card = _first_in_order(chance.dealer, cards, deck)
    else:
        card = nth_bit(cards, random_below(&chance.rng, count_bits(cards)))
        if chance.script:
            card = _first_copy(cards, names, names[card])
    if chance.script:
        seen_by = _log(chance.script, names[card], seen_by)
    chance.uncertain = True
    witness(chance, seen_by, names[card])
    return card


# One of `cards`, which must not be empty, as a bit index. `names` has the name number of each
# bit, and `seen_by` is the set of seats that see the card.
cdef inline int random_card(
    Chance* chance, uint64_t cards, const uint16_t* names, int deck, uint32_t seen_by
) noexcept nogil:
    if chance.attended:
        return _attended_card(chance, cards, names, deck, seen_by)
    return nth_bit(cards, random_below(&chance.rng, count_bits(cards)))


cdef inline int _attended_number(
    Chance* chance, int number, int count, const double* weights, uint32_t seen_by
) noexcept nogil:
    cdef Script* script = chance.script
    cdef int index
    if script:
        if script.count == script.forced_count:
            for index in range(count):
                if not weights or weights[index]:
                    _list_outcome(script, -1 - index, weights[index] if weights else 1)
        elif script.count < script.forced_count:
            if -count <= script.forced[script.count] < 0:
                number = -1 - script.forced[script.count]
            else:
                script.impossible = True
        seen_by = _log(script, -1 - number, seen_by)
    chance.uncertain = True
    witness(chance, seen_by, <uint32_t>(-1 - number))
    return number


# A number from 0 to `count` - 1, all equally likely. `count` is at most MAX_OUTCOMES.
cdef inline int random_number(Chance* chance, int count, uint32_t seen_by) noexcept nogil:
    cdef int number = random_below(&chance.rng, count)
    if chance.attended:
        return _attended_number(chance, number, count, NULL, seen_by)
    return number


# True `ways` times in `total`. A sure thing is no event.
cdef inline bint happens(Chance* chance, uint32_t ways, uint32_t total, uint32_t seen_by) noexcept nogil:
    cdef double[2] weights
    cdef int number
    if ways == 0 or ways >= total:
        return ways != 0
    number = random_below(&chance.rng, total) < ways
    if chance.attended:
        weights[0], weights[1] = total - ways, ways
        return _attended_number(chance, number, 2, weights, seen_by)
    return number


cdef inline double _choose(int total, int taken) noexcept nogil:
    cdef double ways = 1
    cdef int index
    for index in range(taken):
        ways = ways * max(total - index, 0) / (index + 1)
    return ways


# One event for each name, its number of copies, so that a listing meets each hand once and not once
# for each order. Outcomes that are not forced are merely possible.
cdef inline uint64_t _listed_hand(Chance* chance, uint64_t cards, const uint16_t* names, int count) noexcept nogil:
    cdef double[MAX_OUTCOMES] weights
    cdef uint64_t hand = 0, alike, rest
    cdef int most, taken
    while count:
        alike, rest = 0, cards
        while rest:
            if names[lowest_bit(rest)] == names[lowest_bit(cards)]:
                alike |= bit(lowest_bit(rest))
            rest &= rest - 1
        cards ^= alike
        most = min(count, count_bits(alike))
        for taken in range(most + 1):
            weights[taken] = _choose(count_bits(alike), taken) * _choose(count_bits(cards), count - taken)
        taken = _attended_number(chance, most, most + 1, weights, 0)
        hand |= alike if taken == count_bits(alike) else alike & (bit(nth_bit(alike, taken)) - 1)
        count -= taken
    return hand


# For `sample`: `count` of `cards`, which has that many, as a set.
cdef inline uint64_t random_hand(Chance* chance, uint64_t cards, const uint16_t* names, int count) noexcept nogil:
    cdef uint64_t hand = 0
    cdef int _dealt
    if chance.script and chance.one_turn and count < MAX_OUTCOMES:
        return _listed_hand(chance, cards, names, count)
    for _dealt in range(count):
        hand |= bit(random_card(chance, cards & ~hand, names, LOOSE, 0))
    return hand
