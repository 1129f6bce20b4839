# The numbers that continuous abilities have a say in, for Python to show.

def card_numbers(bytes tables not None, bytes state not None, int card):
    cdef const State* s = <const State*><const char*>state
    cdef const Tables* t = <const Tables*><const char*>tables
    if <size_t>len(tables) != sizeof(Tables) or <size_t>len(state) != sizeof(State) or not 0 <= card < CARDS:
        raise ValueError("no such card in a Buddyfight state")
    return [stat_of(s, t, card, stat, True) for stat in range(CHANGEABLE_STATS)] + [size_of(s, t, card)]
