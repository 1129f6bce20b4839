# How cards leave their zones, and what can keep them there.

# Take a card off the field, into no zone, and return its soul (BF-32, BF-33, BF-40).
cdef uint64_t leave_field(State* s, const Tables* t, int card, int slot) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef Player* player = &s.players[seat]
    cdef uint64_t soul = 0
    announce(s, t, WHEN_LEAVES, seat, card)
    forget_card(s, card)
    escape_effects(s, t, card)
    player.field ^= bit(card)
    player.rested &= ~bit(card)
    if slot == SLOTS:
        player.zones[ZONE_SET] ^= bit(card)
        return 0
    soul = player.zones[ZONE_SOUL_LEFT + slot]
    clear_slot(s, seat, slot)
    if slot < AREAS:
        lighten(player, t.size[card])
    if seat == s.active:
        s.battle.attackers &= ~(1 << slot)
        s.ordered &= ~(1 << slot)
    elif s.battle.stage and slot < AREAS and s.battle.target == slot:
        s.battle.target = TARGET_NOTHING
    return soul


# Put the card in a slot into the drop with its soul. Soulguard has no say (BF-17, BF-39).
cdef inline void drop_slot(State* s, const Tables* t, int seat, int slot) noexcept nogil:
    cdef int card = card_in(s, seat, slot)
    cdef uint64_t soul
    announce_rare(s, t, WHEN_DROPPED, seat, card)
    soul = leave_field(s, t, card, slot)
    s.players[seat].zones[ZONE_DROP] |= bit(card) | soul


# Take a card out of whichever open zone or hand holds it. False if none does.
cdef bint lift(State* s, const Tables* t, int card) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    cdef uint64_t soul
    cdef int zone, limit
    if player.field & bit(card):
        soul = leave_field(s, t, card, slot_of(s, card))
        player.zones[ZONE_DROP] |= soul
        return True
    for zone in range(ZONE_SOUL_LEFT, ZONES):
        if player.zones[zone] & bit(card):
            if zone == ZONE_DECK or zone == ZONE_GAUGE or zone == ZONE_SEALED or zone == ZONE_BUDDY:
                return False
            player.zones[zone] ^= bit(card)
            player.shown &= ~bit(card)
            player.secret &= ~bit(card)
            forget_deeds(s, t, card)
            for limit in range(COPY_LIMITS):
                remove_card(&s.machine.spent[LIMIT_COPY - 1 + limit], card)
            return True
    return False


cdef void announce_exit(State* s, const Tables* t, int card, int exit) noexcept nogil:
    cdef int seat = owner_of(card)
    if s.players[seat].field & bit(card) and exit <= EXIT_HAND:
        announce(s, t, WHEN_DROPPED if exit == EXIT_DROP else WHEN_RETURNED, seat, card)
    elif s.players[seat].zones[ZONE_HAND] & bit(card) and exit == EXIT_DROP:
        announce(s, t, WHEN_DISCARDED, seat, card)


cdef void send_now(State* s, const Tables* t, Chance* chance, int card, int exit) noexcept nogil:
    cdef Player* player = &s.players[owner_of(card)]
    cdef uint64_t unseen = private_cards(player) & bit(card)
    if seldom(t.rare_events):
        announce_exit(s, t, card, exit)
    if not lift(s, t, card):
        return
    if exit == EXIT_DROP:
        player.zones[ZONE_DROP] |= bit(card)
        return
    forget_deeds(s, t, card)
    if exit == EXIT_HAND or exit == EXIT_GAUGE:
        player.zones[ZONE_HAND if exit == EXIT_HAND else ZONE_GAUGE] |= bit(card)
        player.shown |= bit(card) & ~unseen
    elif exit == EXIT_DECK:
        shuffle_in(s, t, chance, owner_of(card), bit(card))
    else:
        player.zones[ZONE_DECK] |= bit(card)
        player.secret |= unseen
        if exit == EXIT_DECK_TOP:
            place_on_top(&player.pile, card)
        else:
            place_on_bottom(&player.pile, card)


# Send a card somewhere, unless an ability keeps it on the field. `doom` tells what has destroyed it, if anything.
cdef inline void send(State* s, const Tables* t, Chance* chance, int card, int exit, int doom=0) noexcept nogil:
    if not (seldom(t.interrupts) and delay_departure(s, t, card, exit, doom)):
        depart(s, t, chance, card, exit)


# The same, once its owner has had the choice of Soulguard (BF-38).
cdef void depart(State* s, const Tables* t, Chance* chance, int card, int exit) noexcept nogil:
    cdef int seat = owner_of(card), slot = slot_of(s, card)
    if slot < SLOTS and has_soulguard(s, t, seat, slot):
        schedule(s, STEP_SOULGUARD, seat, exit, card)
    else:
        send_now(s, t, chance, card, exit)


# With the keywords that continuous abilities give to a Set spell.
cdef inline bint is_protected(const State* s, const Tables* t, int card, int keywords) noexcept nogil:
    cdef int slot
    if not t.keywords_in_match & keywords:
        return False
    slot = slot_of(s, card)
    if slot < SLOTS:
        return has_keyword(s, t, owner_of(card), slot, keywords)
    return s.players[owner_of(card)].field & bit(card) and keywords & (
        t.printed[card][<int>STAT_KEYWORDS] | continuous_change(s, t, card, STAT_KEYWORDS, True)
    )


# The bits of `Doom` for an effect of `source` on `card`.
cdef inline int doom_by(const State* s, const Tables* t, int source, int card) noexcept nogil:
    cdef int seat = owner_of(source)
    cdef int doom = DOOM_OWN_EFFECT if seat == owner_of(card) else DOOM_OPPOSING_EFFECT | DOOM_OPPONENT
    cdef bint is_monster = t.masks[seat].monsters & ~s.players[seat].zones[ZONE_ITEM] & bit(source) != 0
    return doom | DOOM_EFFECT | is_monster * DOOM_MONSTER_EFFECT


cdef inline void announce_destruction(State* s, const Tables* t, int card, int doom) noexcept nogil:
    cdef const Player* player = &s.players[owner_of(card)]
    if s.battle.stage == STAGE_HIT and not (player.zones[ZONE_ITEM] | player.zones[ZONE_SET]) & bit(card):
        s.battle.bereaved |= 1 << owner_of(card)
    if seldom(t.remembers) and not player.zones[ZONE_ITEM] & t.masks[owner_of(card)].monsters & bit(card):
        remember(s, t, MEMORY_DESTROYED, card)
    announce(s, t, WHEN_DESTROYED, owner_of(card), card, doom)


cdef void use_up(State* s, int seat, int slot, int keywords) noexcept nogil:
    s.changes[<int>UNTIL_TURN][seat][slot][<int>STAT_KEYWORDS] &= ~keywords
    s.changes[<int>UNTIL_BATTLE][seat][slot][<int>STAT_KEYWORDS] &= ~keywords


# BF-44. False if the card is not destroyed. One that remains on the field all the same is (BF-38).
cdef bint destroy(State* s, const Tables* t, Chance* chance, int card, int doom) noexcept nogil:
    cdef int seat = owner_of(card), slot = slot_of(s, card)
    cdef int safety = KEYWORD_SURVIVES_OWN_EFFECTS if doom & DOOM_OWN_EFFECT else KEYWORD_SURVIVES_OPPOSING_EFFECTS
    if not s.players[seat].field & bit(card) or (doom & DOOM_EFFECT and is_protected(s, t, card, safety)):
        return False
    announce_destruction(s, t, card, doom)
    if slot == SLOTS or not has_keyword(s, t, seat, slot, WARDS):
        send(s, t, chance, card, EXIT_DROP, doom)
        return True
    if not has_keyword(s, t, seat, slot, KEYWORD_REMAINS_ONCE):
        schedule(s, STEP_REMAIN, seat, doom, card)
    use_up(s, seat, slot, WARDS)
    return True


# An effect has failed on the card, so what its ability says of "those cards" leaves this one out.
cdef inline void spare(State* s, int card) noexcept nogil:
    cdef int register
    for register in range(1, REGISTERS):
        remove_card(&top_frame(s).registers[register], card)
