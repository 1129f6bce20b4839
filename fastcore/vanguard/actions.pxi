# What players do outside a battle: the set-up, G assist, striding, and the main phase.

# VG-4. The first vanguards are chosen before the first player is known.
cdef void set_up(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat
    s.turn = 1
    s.zones[<int>ZONE_DECK] = t.owned
    schedule(s, STEP_OPENING_HANDS, 0)
    for seat in range(SEATS - 1, -1, -1):
        s.zones[<int>ZONE_DECK].words[side_word(seat)] = 0
        s.zones[<int>ZONE_G_DECK].words[side_word(seat)] = t.owned.words[side_word(seat)]
        s.players[seat].limit = FIRST_LIMIT
        schedule(s, STEP_FIRST_VANGUARD, seat)


cdef void set_first_vanguard(State* s, const Tables* t, Chance* chance, int kind) noexcept nogil:
    cdef int seat = owner_of(kind), card = copy_in(s, t, kind, ZONE_DECK)
    if deck_size(s, seat) and not s.players[seat].pile.tops + s.players[seat].pile.bottoms:
        remove_card(&s.zones[<int>ZONE_DECK], card)
        occupy(s, card, CIRCLE_VANGUARD)


cdef void deal_opening_hands(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat
    s.active = random_number(chance, SEATS, EVERYONE)
    for seat in range(SEATS):
        draw(s, t, chance, seat, OPENING_HAND)
    schedule(s, STEP_PHASE, s.active, PHASE_STAND)
    schedule(s, STEP_MULLIGAN, s.active ^ 1)
    schedule(s, STEP_MULLIGAN, s.active)


cdef void mulligan(State* s, const Tables* t, Chance* chance, int seat, uint32_t move) noexcept nogil:
    cdef int count = count_bits(own(s, seat, ZONE_LOOKED)[0])
    if action_of(move) == ACTION_MULLIGAN:
        add_card(&s.zones[<int>ZONE_LOOKED], take_from_hand(s, t, kind_of(move)))
        schedule(s, STEP_MULLIGAN, seat)
    elif count:
        shuffle(s, t, chance, seat)
        draw(s, t, chance, seat, count)


cdef void reveal_first_vanguards(const State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat
    for seat in range(SEATS):
        consult(chance, GUESSED << seat)
        witness(chance, EVERYONE, t.effects.name[card_in(s, seat, CIRCLE_VANGUARD)])


# VG-8.
cdef inline bint can_assist(const State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef int seat = s.active, grade = vanguard_grade(s, t, seat)
    if grade >= STRIDE_GRADE or is_running_out(s):
        return False
    if count_bits(g_deck(s, t, seat) | s.zones[<int>ZONE_G_FACE_UP].words[side_word(seat)]) < ASSIST_COST:
        return False
    consult(chance, GUESSED << seat)
    return not own(s, seat, ZONE_HAND)[0] & t.masks[word_of(s, seat)].of_grade[grade + 1]


cdef void assist(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    show_hand(s, t, chance, seat, ~(<uint64_t>0))
    deal(s, t, chance, seat, ZONE_LOOKED, ASSIST_LOOK)
    schedule(s, STEP_CLEAN_UP, seat)  # it can take the last card of the deck
    schedule(s, STEP_ASSIST_TAKE, seat)


cdef void take_assist(State* s, const Tables* t, Chance* chance, int seat, uint32_t move) noexcept nogil:
    if action_of(move) == ACTION_TAKE:
        send(s, t, copy_in(s, t, kind_of(move), ZONE_LOOKED), ZONE_HAND)
        schedule(s, STEP_ASSIST_COST, seat, 2 * ASSIST_COST)
    shuffle(s, t, chance, seat)


cdef void pay_assist(State* s, const Tables* t, Task task, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), zone
    if action_of(move) == ACTION_REMOVE:
        if task.detail > ASSIST_COST:
            add_card(&s.zones[<int>ZONE_REMOVED], take_from_hand(s, t, kind))
        else:
            zone = ZONE_G_DECK if g_deck(s, t, task.seat) & t.effects.copies[kind] else ZONE_G_FACE_UP
            shift_card(s, copy_in(s, t, kind, zone), zone, ZONE_REMOVED)
        s.floor = FIRST_CARD_RANK + kind
    if task.detail > 1:
        schedule(s, STEP_ASSIST_COST, task.seat, task.detail - 1)
    else:
        s.floor = 0


# VG-10.
cdef inline bint can_stride(const State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef const Masks* masks = &t.masks[word_of(s, s.active)]
    cdef uint64_t helpers = own(s, s.active, ZONE_HAND)[0] & masks.stride_helpers
    cdef int grade, helper, total = 0
    if min(vanguard_grade(s, t, 0), vanguard_grade(s, t, 1)) < STRIDE_GRADE or is_running_out(s):
        return False
    if s.players[s.active].heart_count or not g_deck(s, t, s.active) & masks.striders:
        return False
    consult(chance, GUESSED << s.active)
    for grade in range(1, MAX_GRADE + 1):
        total += grade * count_bits(own(s, s.active, ZONE_HAND)[0] & masks.of_grade[grade])
    while helpers:
        helper = word_of(s, s.active) * WORD + lowest_bit(helpers)
        total += stride_grade(s, t, helper) - t.printed[helper].grade
        helpers &= helpers - 1
    return total >= STRIDE_GRADE


cdef void pay_stride(State* s, const Tables* t, Task task, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), paid
    if action_of(move) == ACTION_DISCARD:
        paid = task.detail + stride_grade(s, t, copy_in(s, t, kind, ZONE_HAND))
        put(s, t, take_from_hand(s, t, kind), ZONE_DROP, 1 << ZONE_HAND)
        s.floor = FIRST_CARD_RANK + kind
        schedule(s, STEP_STRIDE_COST, task.seat, min(paid, <int>STRIDE_GRADE), task.card)
    else:
        s.floor = 0
        schedule(s, STEP_CLEAN_UP, task.seat)
        stride(s, t, task.card)


# VG-13, VG-38.
cdef inline void play_in_main(State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef int card
    if action_of(move) == ACTION_MOVE:
        swap_column(s, seat, (detail_of(move) & ~SWAPS) % CIRCLE_BACK_CENTER)
        return
    s.uses += 1
    s.moved = 0
    if action_of(move) == ACTION_CALL:
        card = copy_among(s, t, kind_of(move), own(s, seat, ZONE_HAND)[0])
        s.players[seat].shown |= bit(card)
        schedule(s, STEP_CALL, seat, 0, card)
    else:
        use_act(s, t, seat, move)


cdef inline int with_rows_swapped(int circles, int front) noexcept nogil:
    cdef int differ = (circles >> front ^ circles >> front + CIRCLE_BACK_CENTER) & 1
    return circles ^ differ * COLUMN << front


cdef inline void swap_column(State* s, int seat, int front) noexcept nogil:
    cdef Player* player = &s.players[seat]
    cdef int back = front + CIRCLE_BACK_CENTER
    player.units[front], player.units[back] = player.units[back], player.units[front]
    player.occupied = with_rows_swapped(player.occupied, front)
    player.rested = with_rows_swapped(player.rested, front)
    s.moved |= 1 << front


cdef void use_act(State* s, const Tables* t, int seat, uint32_t move) noexcept nogil:
    cdef int kind = kind_of(move), zone = detail_of(move) & PICK_ZONE_MASK, number = detail_of(move) >> ABILITY_SHIFT
    cdef int card, ability = t.effects.first_ability[kind] + number
    cdef uint64_t copies
    if zone >= ZONES:
        card = card_in(s, seat, zone - ZONES)
        if number >= GAINED_NUMBER:
            ability = s.players[seat].units[zone - ZONES].gained[number - GAINED_NUMBER] & GAINED_ABILITY
            spend_gained(t, &s.players[seat].units[zone - ZONES], number - GAINED_NUMBER)
    elif zone == ZONE_HAND:
        card = copy_among(s, t, kind, own(s, seat, ZONE_HAND)[0])
        s.players[seat].shown |= bit(card)
    else:
        copies = s.zones[zone].words[kind >> 6] & t.effects.copies[kind]
        while copies & (copies - 1) and not can_act(s, t, (kind & -WORD) + lowest_bit(copies), number):
            copies &= copies - 1
        card = (kind & -WORD) + lowest_bit(copies)
    if t.effects.abilities[ability].traits & TRAIT_LEGION:
        s.players[seat].legion_used = True
    schedule(s, STEP_CLEAN_UP, seat)
    open_frame(s, t, own_cause(ability, card, seat))
    schedule(s, STEP_RESOLVE, seat, CLOSES_FRAME)
