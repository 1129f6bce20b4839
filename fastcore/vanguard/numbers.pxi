# The numbers that continuous abilities have a say in, for Python to show and to check a position against.

cdef const State* open_state(bytes tables, bytes state) except NULL:
    if <size_t>len(tables) != sizeof(Tables) or <size_t>len(state) != sizeof(State):
        raise ValueError("these records are not this game's")
    return <const State*><const char*>state


def unit_numbers(bytes tables not None, bytes state not None, int seat, int circle):
    cdef const State* s = open_state(tables, state)
    cdef const Tables* t = <const Tables*><const char*>tables
    if not (0 <= seat < SEATS and 0 <= circle < CIRCLES):
        raise ValueError("no such circle")
    return (
        power_in(s, t, seat, circle),
        critical_in(s, t, seat, circle),
        drive_in(s, t, seat, circle),
        keywords_in(s, t, seat, circle),
    )


def may_attack(bytes tables not None, bytes state not None, int circle):
    if not 0 <= circle < CIRCLES:
        raise ValueError("no such circle")
    return can_attack(open_state(tables, state), <const Tables*><const char*>tables, circle)


def battle_numbers(bytes tables not None, bytes state not None):
    cdef const State* s = open_state(tables, state)
    cdef const Tables* t = <const Tables*><const char*>tables
    if not (s.battle.stage and both_are_there(s)):
        return None
    return attack_power(s, t, s.battle.attacker, s.battle.boosted), defence_power(s, t)
