# Units on the table: their numbers, and how they come and go.

# A unit as it is now.
ctypedef struct Fighter:
    int attack
    int defence
    int keywords
    bint is_structure


# The unit that a move's label means.
cdef inline int labelled_unit(const State* s, const Tables* t, int label) noexcept nogil:
    cdef uint64_t alike = s.players[owner_of(label)].zones[ZONE_UNITS] & t.effects.copies[label]
    return nth_bit(alike, label - t.effects.kind[label])


# WF-21. A pair's numbers are sums. `unit` may also be any other card, or a back, which is a blank 0/0.
cdef inline Fighter fighter(const State* s, const Tables* t, int seat, int unit) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    cdef const Printed* printed = &t.printed[seat * WORD + unit]
    cdef Fighter it = Fighter(printed.attack, printed.defence, printed.keywords, t.masks[seat].structures >> unit & 1)
    cdef uint64_t items = player.zones[ZONE_ITEMS] & t.masks[seat].bonus_items
    if unit >= FIRST_BACK or not player.zones[ZONE_UNITS] & bit(unit):
        return it
    if player.paired & bit(unit):
        printed = &t.printed[seat * WORD + player.partners[unit]]
        it.attack += printed.attack
        it.defence += printed.defence
        it.keywords = 0 if player.bonded & bit(unit) else it.keywords | printed.keywords
    while items:  # WF-16
        printed = &t.printed[seat * WORD + lowest_bit(items)]
        items &= items - 1
        it.attack += printed.attack
        it.defence += printed.defence
    it.attack = max(it.attack + player.changes[unit].attack, 0)
    it.defence = max(it.defence + player.changes[unit].defence, 0)
    it.keywords |= player.changes[unit].keywords
    return it


cdef inline uint64_t wizards_of(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Player* player = &s.players[seat]
    return (player.zones[ZONE_UNITS] | player.zones[ZONE_JOINED]) & t.masks[seat].wizards & ~<uint64_t>player.bonded


# WF-18.
cdef bint has_room_for(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef const Player* player = &s.players[seat]
    if t.masks[seat].wizards & bit(card) and count_bits(wizards_of(s, t, seat)) >= count_bits(player.zones[ZONE_LANDS]):
        return False
    return count_bits(player.zones[ZONE_UNITS]) < player.capacity


# WF-19. Its back goes after the others.
cdef void summon_face_down(State* s, const Tables* t, int kind) noexcept nogil:
    cdef Player* player = &s.players[owner_of(kind)]
    cdef int back = 0
    while player.zones[ZONE_UNITS] >> (FIRST_BACK + back):
        back += 1
    player.faces[back] = unit_of(play_from_hand(s, t, kind, ZONE_FACE_DOWN))
    player.paid[back] = t.printed[kind].cost
    player.zones[ZONE_UNITS] |= bit(FIRST_BACK + back)
    player.shown &= ~t.masks[owner_of(kind)].hiders


# WF-19, WF-20. Return the unit, face up.
cdef inline int face_up(State* s, const Tables* t, Chance* chance, int seat, int unit) noexcept nogil:
    return unit if unit < FIRST_BACK else turn_over(s, t, chance, seat, unit)


cdef int turn_over(State* s, const Tables* t, Chance* chance, int seat, int back) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int face = player.faces[back - FIRST_BACK]
    player.faces[back - FIRST_BACK] = player.paid[back - FIRST_BACK] = 0
    player.zones[ZONE_UNITS] ^= bit(back)
    move_cards(player, bit(face), ZONE_FACE_DOWN, ZONE_UNITS)
    if player.tapped & bit(back):
        player.tapped ^= bit(back) | bit(face)
    if s.spell.target == seat * WORD + back + 1:
        s.spell.target = seat * WORD + face + 1
    consult(chance, GUESSED_BACKS << seat)
    if chance.attended:
        witness(chance, EVERYONE, t.effects.name[seat * WORD + face])
    return face


cdef inline void change_unit(State* s, Change* change, int attack, int defence, int keywords) noexcept nogil:
    attack += change.attack
    defence += change.defence
    if max(attack, defence) > MAX_BOOST or min(attack, defence) < -MAX_BOOST:
        overflow(s)
    else:
        change.attack, change.defence, change.keywords = attack, defence, change.keywords | keywords


# WF-21, WF-22. The pair is tapped if either was.
cdef void join(State* s, const Tables* t, Chance* chance, int lead_label, int partner_label) noexcept nogil:
    cdef int seat = owner_of(lead_label)
    cdef int lead = labelled_unit(s, t, lead_label), partner = labelled_unit(s, t, partner_label)
    cdef Player* player = &s.players[seat]
    cdef Change* change
    lead = face_up(s, t, chance, seat, lead)
    partner = face_up(s, t, chance, seat, partner)
    move_cards(player, bit(partner), ZONE_UNITS, ZONE_JOINED)
    player.paired |= bit(lead)
    player.partners[lead] = partner
    if t.masks[seat].bonders & bit(lead):
        player.bonded |= bit(lead) | bit(partner)
    if player.tapped & bit(partner):
        player.tapped = player.tapped & ~bit(partner) | bit(lead)
    change = &player.changes[partner]
    change_unit(s, &player.changes[lead], change.attack, change.defence, change.keywords)
    memset(change, 0, sizeof(Change))


# Move a card that a waiting spell may be meant for. If it comes back, it is no longer the target.
cdef inline void send(State* s, int card, int source, int destination) noexcept nogil:
    move_cards(&s.players[owner_of(card)], bit(card), source, destination)
    if s.spell.target == card + 1:
        s.spell.target = 0


# Take a face-up unit, or both cards of a pair, off the table.
cdef void destroy(State* s, int seat, int unit, int zone) noexcept nogil:
    cdef Player* player = &s.players[seat]
    send(s, seat * WORD + unit, ZONE_UNITS, zone)
    player.tapped &= ~bit(unit)
    memset(&player.changes[unit], 0, sizeof(Change))
    if player.paired & bit(unit):
        move_cards(player, bit(player.partners[unit]), ZONE_JOINED, zone)
        player.bonded &= ~(bit(unit) | bit(player.partners[unit]))
        player.paired ^= bit(unit)
        player.partners[unit] = 0
    leave_combat(s, seat, unit)
