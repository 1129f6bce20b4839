# What spares the exact solver work. None of it may change a value.

# The name numbers to deal a seat's cards under. For the solver, those that cannot be played in the
# rest of this turn are one name, unless a discard could bring one to light.
cdef inline const uint16_t* names_of(const State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Coarse* coarse = &t.coarse[seat][seat == s.active]
    cdef int held
    if chance.coarse and (seat != s.active or s.phase == PHASE_ATTACK):
        held = count_bits(player.zones[ZONE_HAND] | player.zones[ZONE_IN_USE])
        if held + player.unseen_hand[<int>STASH_C] + player.unseen_hand[<int>STASH_I] + coarse.growth < FULL_HAND:
            return coarse.names
    return &t.effects.name[seat * WORD]


# No less than the life that the turn player can still take this turn, if the others only pass.
cdef int most_damage(const State* s, const Tables* t) noexcept nogil:
    cdef const Player* me = &s.players[s.active]
    cdef const Masks* masks = &t.masks[s.active]
    cdef const Printed* printed = &t.printed[s.active * WORD]
    cdef uint64_t army = s.combat.attackers, playable = masks.forces, cards, items
    cdef int unit, total, bonus = 0
    if s.stage <= STAGE_DECLARE or s.stage == STAGE_SPELL_WINDOW:
        army |= ready_units(s, s.active) & masks.creatures
        playable |= masks.spells
    cards = me.zones[ZONE_HAND] & (masks.owned if s.stage == STAGE_SUMMON else playable) | me.zones[ZONE_IN_USE]
    items = (me.zones[ZONE_ITEMS] | cards) & masks.bonus_items
    while items:
        bonus += printed[lowest_bit(items)].attack
        items &= items - 1
    total = bonus * count_bits(army | cards & masks.creatures)
    while army:
        unit = lowest_bit(army)
        army &= army - 1
        if unit >= FIRST_BACK:
            cards |= bit(me.faces[unit - FIRST_BACK])
        else:
            cards |= bit(unit) | (bit(me.partners[unit]) if me.paired & bit(unit) else 0)
            total += max(me.changes[unit].attack, 0)
    while cards:
        total += printed[lowest_bit(cards)].most_damage
        cards &= cards - 1
    return total


# With a card left to draw, the turn player wins this turn only by taking all the others' life. If that
# is out of reach, it is enough that everybody passes.
cdef int shortlist(const void* tables, const void* state, int seat, uint32_t* moves, int count) noexcept nogil:
    cdef const State* s = <const State*>state
    cdef int other, life = 0
    if seat != s.active or s.machine.depth or s.stage < STAGE_SUMMON or not s.players[seat].zones[ZONE_STASH]:
        return count
    for other in range(SEATS):
        life += s.players[other].life * (other != seat)
    if most_damage(s, <const Tables*>tables) >= life:
        return count
    moves[0] = moves[count - 1]  # every list ends with the move that does least
    return 1
