# What learned knowledge sees of World of Fantasy. See learning.pxi.

cdef enum:
    HELD, HELD_IN_OWN_TURN, READY, TAPPED, HIDING, JOINED, WORKING

cdef enum:
    PASS_SORTS = 24   # by stage
    FORCE_SORTS = 35  # by stage, and in a window by whose turn it is
    PICK_SORTS = 52


# A player's units as the deciding seat knows them, in sums.
ctypedef struct Army:
    int creatures
    int attack
    int flying_attack
    int defence
    int guards_the_air


cdef Army army_of(const State* s, const Tables* t, int seat, uint64_t units) noexcept nogil:
    cdef Army army = Army(0, 0, 0, 0, 0)
    cdef Fighter it
    while units:
        it = known_fighter(s, t, seat, lowest_bit(units))
        units &= units - 1
        army.defence += it.defence
        army.guards_the_air += it.keywords & (KEYWORD_FLYING | KEYWORD_REACH) != 0
        if not it.is_structure:
            army.creatures += 1
            army.attack += it.attack
            army.flying_attack += it.attack * (it.keywords & KEYWORD_FLYING != 0)
    return army


# How a seat's creatures would fare against the rival's `blockers`, each against its worst.
cdef void survey_duels(
    const State* s, const Tables* t, int seat, int rival, uint64_t blockers, Survey* survey
) noexcept nogil:
    cdef uint64_t creatures = s.players[seat].zones[ZONE_UNITS] & t.masks[seat].creatures
    cdef Fighter[2 * STASH_SIZE] guards
    cdef Fighter it
    cdef Duel result
    cdef int index, count = 0, safe = 0, safe_attack = 0, free_attack = 0, doomed = 0, strongest = 0
    cdef bint mine = seat == s.active, falls, held, outmatched
    while blockers:
        guards[count] = known_fighter(s, t, rival, lowest_bit(blockers))
        blockers &= blockers - 1
        count += 1
    while creatures:
        it = known_fighter(s, t, seat, lowest_bit(creatures))
        creatures &= creatures - 1
        falls = held = outmatched = False
        for index in range(count):
            if can_block(guards[index], it):
                result = duel(t, it, guards[index])
                falls |= result.attacker_falls
                held |= not result.blocker_falls
                outmatched |= result.attacker_falls and not result.blocker_falls
        safe += not falls
        safe_attack += it.attack * (not falls)
        free_attack += it.attack * (not falls and not held)
        doomed += outmatched
        strongest = max(strongest, it.attack)
    note(survey, 34 + mine, safe)
    note(survey, 36 + mine, safe_attack)
    note(survey, 38 + mine, free_attack)
    note(survey, 40 + mine, doomed)
    note(survey, 42 + mine, min(2 * s.players[rival].life // (free_attack + 1), 20))
    note(survey, 44, strongest)


# The opponent who matters most: the other side of the attack under way, or else the one nearest to going out.
cdef inline int rival_of(const State* s, int seat) noexcept nogil:
    cdef int other, rival = next_living(s, seat)
    if s.stage >= STAGE_CAST:
        return s.defender if seat == s.active else s.active
    for other in range(SEATS):
        if other != seat and 0 < s.players[other].life < s.players[rival].life:
            rival = other
    return rival


# The sum of the gems, or else of the costs, of some cards.
cdef inline int gems_in(const Tables* t, int seat, uint64_t cards, bint costs) noexcept nogil:
    cdef const Printed* printed = &t.printed[seat * WORD]
    cdef int total = 0
    while cards:
        total += printed[lowest_bit(cards)].cost if costs else printed[lowest_bit(cards)].amount
        cards &= cards - 1
    return total


cdef inline int wealth_of(const State* s, const Tables* t, int seat) noexcept nogil:
    return s.players[seat].gems + gems_in(t, seat, s.players[seat].zones[ZONE_HAND] & t.masks[seat].gem_cards, False)


cdef inline uint64_t units_in_hand(const State* s, const Tables* t, int seat) noexcept nogil:
    return s.players[seat].zones[ZONE_HAND] & (t.masks[seat].creatures | t.masks[seat].structures)


cdef inline int free_room(const Player* player) noexcept nogil:
    return player.capacity - count_bits(player.zones[ZONE_UNITS])


cdef void survey_side(const State* s, const Tables* t, int seat, Survey* survey) noexcept nogil:
    cdef const Player* me = &s.players[seat]
    cdef const Masks* masks = &t.masks[seat]
    cdef int rival = rival_of(s, seat), wealth = wealth_of(s, t, seat), life = s.players[rival_of(s, seat)].life
    cdef bint mine = seat == s.active
    cdef uint64_t hand = me.zones[ZONE_HAND], units = me.zones[ZONE_UNITS], waiting = units_in_hand(s, t, seat)
    cdef uint64_t blockers = ready_units(s, rival) if rival != s.active else s.players[rival].zones[ZONE_UNITS]
    cdef uint64_t tapped = 0 if mine else me.tapped
    cdef Army army = army_of(s, t, seat, units)
    cdef Army guard = army_of(s, t, rival, blockers)
    note(survey, 0 + mine, me.life)
    note(survey, 2 + mine, army.attack)
    note(survey, 4 + mine, 16 + life - force_of(s, t, seat, units & masks.creatures, count_bits(blockers)))
    note(survey, 6 + mine, min(2 * life // (army.attack + 1), 20))
    note(survey, 8 + mine, 0 if guard.guards_the_air else army.flying_attack)
    note(survey, 10 + mine, count_bits(units & ~tapped))
    note(survey, 12 + mine, min(wealth, gems_in(t, seat, waiting, True)) if free_room(me) else 0)
    note(survey, 14 + mine, count_bits(hand & masks.spells) if wizards_of(s, t, seat) else 0)
    note(survey, 16, me.gems)
    note(survey, 17, wealth)
    note(survey, 18, count_bits(hand) + me.unseen_hand[<int>STASH_C] + me.unseen_hand[<int>STASH_I])
    note(survey, 19, count_bits(waiting))
    note(survey, 20, free_room(me))
    note(survey, 21, 8 + free_room(me) - count_bits(waiting) + 3 * (hand & masks.lands != 0))
    note(survey, 22, army.creatures)
    note(survey, 23, army.defence)
    note(survey, 24, count_bits(hand & masks.forces & masks.affordable[me.gems]))
    note(survey, 25, count_bits(wizards_of(s, t, seat)))
    note(survey, 26, count_bits(me.zones[ZONE_STASH] & (masks.creatures | masks.structures)))
    note(survey, 27, gems_in(t, seat, me.zones[ZONE_STASH] & masks.gem_cards, False))
    note(survey, 28 + me.due, 1 + (min(wealth, 20) if not waiting else 0))
    note(survey, 30, me.caught)
    note(survey, 31, min(s.turn // t.seats, 40))
    note(survey, 32, count_bits(s.living))
    note(survey, 33, 32 + me.life - life if count_bits(me.zones[ZONE_STASH]) < 4 else 0)
    survey_duels(s, t, seat, rival, blockers, survey)
    note(survey, 45 + mine, 16 + army.creatures - count_bits(blockers))
    note(survey, 47, 32 + (me.life - life) // 2)
    note(survey, 48, 16 + count_bits(units) - count_bits(s.players[rival].zones[ZONE_UNITS]))
    note(survey, 49, min(wealth, gems_in(t, seat, hand & (masks.spells | masks.forces | masks.items), True)))
    note_cards(survey, HELD_IN_OWN_TURN if mine else HELD, seat, hand)
    note_cards(survey, READY, seat, units & ~tapped & C_CARDS)
    note_cards(survey, TAPPED, seat, tapped & C_CARDS)
    note_cards(survey, HIDING, seat, me.zones[ZONE_FACE_DOWN])
    note_cards(survey, JOINED, seat, me.zones[ZONE_JOINED])
    note_cards(survey, WORKING, seat, me.zones[ZONE_ITEMS])


cdef inline void situation(const State* s, const Tables* t, uint8_t* facts) noexcept nogil:
    cdef const Player* me = &s.players[s.seat]
    cdef const Player* rival = &s.players[rival_of(s, s.seat)]
    facts[0] = min(magnitude(me.life), 12)
    facts[1] = min(magnitude(rival.life), 12)
    facts[2] = magnitude(wealth_of(s, t, s.seat))
    facts[3] = min(count_bits(units_in_hand(s, t, s.seat)), 3) + 4 * min(free_room(me), 3)
    facts[4] = min(count_bits(me.zones[ZONE_UNITS]), 4) + 5 * min(count_bits(rival.zones[ZONE_UNITS]), 4)
    facts[5] = min(s.turn // t.seats, 15) + 16 * (affordable_hand(s, t, s.seat) & t.masks[s.seat].forces != 0)


cdef inline void examine_attack(const State* s, const Tables* t, Clue* clue) noexcept nogil:
    cdef Fighter attacker = known_fighter(s, t, s.active, s.cursor)
    cdef Fighter blocker
    cdef uint64_t blockers = ready_units(s, s.defender), ready = ready_units(s, s.active)
    cdef uint64_t army = (ready & t.masks[s.active].creatures) >> s.cursor << s.cursor | s.combat.attackers
    cdef int threat = army_of(s, t, s.defender, s.players[s.defender].zones[ZONE_UNITS]).attack
    cdef int outcomes = 0
    cdef Duel result
    clue.facts[1] = small(8 + count_bits(army) - count_bits(blockers))
    while blockers:
        blocker = known_fighter(s, t, s.defender, lowest_bit(blockers))
        blockers &= blockers - 1
        if can_block(blocker, attacker):
            result = duel(t, attacker, blocker)
            outcomes |= 1 << (result.attacker_falls + 2 * result.blocker_falls)
    clue.facts[0] = outcomes + 16 * (attacker.keywords & KEYWORD_RETURN != 0)
    clue.facts[2] = small(10 + (s.players[s.defender].life - army_of(s, t, s.active, army).attack) // 2)
    clue.facts[3] = small(10 + (s.players[s.active].life - threat) // 2)
    clue.facts[4] = min(count_bits(ready) - 1, 3) + 4 * min(count_bits(s.combat.attackers), 3)


cdef inline void examine_block(const State* s, const Tables* t, uint32_t move, Clue* clue) noexcept nogil:
    cdef Fighter attacker = fighter(s, t, s.active, s.cursor)
    cdef Fighter blocker
    cdef uint64_t unblocked = s.combat.attackers & ~s.combat.blocked
    cdef int later = count_bits(unblocked >> s.cursor) - 1
    cdef int spare = count_bits(ready_units(s, s.defender) & ~<uint64_t>s.combat.blockers) - 1
    cdef Duel result
    clue.facts[0] = small(attacker.attack)
    clue.facts[1] = small(8 + (s.players[s.defender].life - army_of(s, t, s.active, unblocked).attack) // 2)
    if action_of(move) == ACTION_BLOCK:
        blocker = known_fighter(s, t, s.defender, labelled_unit(s, t, kind_of(move)))
        result = duel(t, attacker, blocker)
        clue.facts[2] = result.attacker_falls + 2 * result.blocker_falls + 4 * (result.overrun != 0)
        clue.facts[2] += 8 * (later > spare) + 16 * blocker.is_structure
        clue.facts[3] = small(16 - duel_worth(t, attacker, blocker))
        clue.facts[4] = small(16 + attacker.attack - army_of(s, t, s.active, unblocked >> s.cursor << s.cursor).attack)


cdef inline void examine_target(const State* s, const Tables* t, uint32_t move, Clue* clue) noexcept nogil:
    cdef int card = picked_card(s, t, move), detail = detail_of(move)
    cdef int seat = owner_of(card), verb = t.effects.code[top_frame(s).at].verb
    cdef uint32_t fighting = s.combat.attackers if seat == s.active else s.combat.blockers * (seat == s.defender)
    clue.sort = PICK_SORTS + (detail & PICK_OPPOSING != 0) + 2 * (detail & PICK_ZONE_MASK)
    clue.facts[0] = verb + 16 * (fighting & bit(card) != 0)
    clue.facts[1] = verb + 16 * (s.players[seat].tapped & bit(card) != 0)
    clue.facts[2] = s.stage


cdef inline void examine_move(const State* s, const Tables* t, uint32_t move, Clue* clue) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move), detail = detail_of(move)
    cdef const Player* me = &s.players[s.seat]
    clue.card = kind
    if action == ACTION_PASS:
        clue.card, clue.sort = NO_SUBJECT, PASS_SORTS + s.stage
    elif action == ACTION_DRAW or action == ACTION_CHEAT:
        clue.card = NO_SUBJECT
        clue.facts[0] = detail + 2 * min(count_bits(units_in_hand(s, t, s.seat)), 3) + 8 * min(free_room(me), 2)
        clue.facts[1] = detail + 2 * magnitude(wealth_of(s, t, s.seat))
        clue.facts[2] = small(count_bits(me.tapped))
        clue.facts[3] = small(12 * t.catches // t.cheats)
    elif action == ACTION_ATTACK:
        examine_attack(s, t, clue)
    elif action == ACTION_BLOCK or action == ACTION_LET_THROUGH:
        examine_block(s, t, move, clue)
    elif action == ACTION_PICK:
        examine_target(s, t, move, clue)
    elif action == ACTION_DEFENDER or action == ACTION_AIM:
        clue.card = NO_SUBJECT
        clue.facts[0] = small(s.players[detail].life // 2)
        clue.facts[1] = small(count_bits(ready_units(s, detail)))
        clue.facts[2] = small(army_of(s, t, detail, s.players[detail].zones[ZONE_UNITS]).attack // 2)
    elif action != ACTION_HOLD_BACK:
        if action == ACTION_FORCE and s.stage >= STAGE_SPELL_WINDOW:
            clue.sort = FORCE_SORTS + s.stage + 4 * (s.seat == s.active)
        elif action == ACTION_FORCE:
            clue.sort = FORCE_SORTS + s.stage
        clue.facts[0] = small(me.gems - t.printed[kind].cost)
        clue.facts[1] = small(16 + wealth_of(s, t, s.seat) - gems_in(t, s.seat, units_in_hand(s, t, s.seat), True))
        clue.facts[2] = min(count_bits(wizards_of(s, t, s.seat)), 2) + 3 * (
            me.zones[ZONE_HAND] & t.masks[s.seat].spells != 0
        )
        clue.facts[3] = not s.items_closed and affordable_hand(s, t, s.seat) & t.masks[s.seat].items != 0
