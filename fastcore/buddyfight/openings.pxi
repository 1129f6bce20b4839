# Whether and where a card can be played, and the other questions of the move generator.

# BF-20: the card's own conditions and limit, whatever becomes of its cost.
cdef bint is_permitted(const State* s, const Tables* t, int card) noexcept nogil:
    cdef Frame frame
    imagine(&frame, own_cause(t.effects.first_ability[card], card, owner_of(card)))
    if limit_is_spent(s, &t.effects.abilities[frame.cause.ability], card):
        return False
    return not t.plays[card].condition or evaluate(s, t, &frame, t.plays[card].condition, NO_CARD)


# BF-46. The zone of the card is for the effect to say.
cdef bint can_wear(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int ability = t.plays[card].wearing, usable = t.effects.abilities[t.plays[card].wearing].usable
    cdef Frame frame
    imagine(&frame, own_cause(ability, card, owner_of(card)))
    if not ability or not t.masks[owner_of(card)].monsters & bit(card):
        return False
    return not usable or evaluate(s, t, &frame, usable, NO_CARD)


# The areas whose monster `card` may be called on top of.
cdef int bases_for(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int area, areas = 0, seat = owner_of(card)
    cdef Frame frame
    imagine(&frame, own_cause(0, card, seat))
    for area in range(AREAS):
        if s.players[seat].zones[area] and selects(s, t, &frame, t.plays[card].base, card_in(s, seat, area)):
            areas |= 1 << area
    return areas


# BF-45: the areas that a card's keywords and the edicts leave it, however it is called.
cdef inline int areas_for(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int keywords = t.printed[card][<int>STAT_KEYWORDS]
    if seldom(keywords & (KEYWORD_NOT_IN_CENTER | KEYWORD_IMPACT_MONSTER) or t.edicts):
        return areas_left(s, t, card, keywords)
    return (1 << AREAS) - 1


cdef int areas_left(const State* s, const Tables* t, int card, int keywords) noexcept nogil:
    cdef int seat = owner_of(card)
    cdef int barred = (keywords & KEYWORD_NOT_IN_CENTER != 0) * (1 << ZONE_CENTER)
    if seldom(t.edicts) and t.masks[seat].monsters & bit(card):
        barred |= ruling(s, t, VERB_FORBID_CALLS, seat, card)
    if keywords & KEYWORD_IMPACT_MONSTER:
        if seat != s.active or s.phase != PHASE_FINAL or s.players[seat].impact_called:
            return 0
    return (1 << AREAS) - 1 & ~barred


# The areas that the `call` under way allows.
cdef int areas_of_effect(const State* s, const Tables* t, int seat) noexcept nogil:
    cdef const Instruction* call = &t.effects.code[top_frame(s).at]
    cdef int area, areas = (1 << AREAS) - 1
    if call.verb != VERB_CALL:  # only in a position file
        return areas
    if call.arguments[2]:
        areas &= argument(s, t, top_frame(s), call, 2)
    for area in range(AREAS if call.arguments[3] else 0):
        areas &= ~((s.players[seat].zones[area] != 0) << area)
    return areas


# BF-16: the areas that a card can be played to, or 0. `how` has the bits PAYING, SIFTED, AS_BUDDY and BY_EFFECT.
cdef public int buddyfight_openings(const State* s, const Tables* t, int card, int how) noexcept nogil:
    cdef int seat = owner_of(card), played = card, areas
    cdef Frame frame
    if how & AS_BUDDY:
        if not s.players[seat].zones[ZONE_BUDDY] & t.masks[seat].monsters:
            return 0
        played = card_in(s, seat, ZONE_BUDDY)
    areas = areas_for(s, t, played)
    if how & BY_EFFECT:
        areas &= areas_of_effect(s, t, seat)
    if not how & PAYING:
        return areas
    imagine(&frame, Cause(t.effects.first_ability[played], 0, played, card, seat))
    if not how & SIFTED and not supplied(s, t, seat, sifted(s, t, seat) & bit(played)):
        return 0
    if limit_is_spent(s, &t.effects.abilities[frame.cause.ability], played):
        return 0
    if t.masks[seat].set_spells & bit(played) and count_bits(s.players[seat].zones[ZONE_SET]) >= MAX_SET_SPELLS:
        return 0
    if t.plays[played].unsettled and not evaluate(s, t, &frame, t.plays[played].unsettled, NO_CARD):
        return 0
    return areas & bases_for(s, t, played) if t.plays[played].base else areas


# Whether an Act's limit, conditions and costs allow it. The generator tests its zone and its gauge.
cdef public int buddyfight_can_act(const State* s, const Tables* t, int card, int number) noexcept nogil:
    cdef int ability = t.effects.first_ability[card] + number
    cdef Frame frame
    if limit_is_spent(s, &t.effects.abilities[ability], card):
        return False
    imagine(&frame, own_cause(ability, card, owner_of(card)))
    return not t.acts[ability].unsettled or evaluate(s, t, &frame, t.acts[ability].unsettled, NO_CARD)


cdef public int buddyfight_stat(const State* s, const Tables* t, int card, int stat) noexcept nogil:
    return stat_of(s, t, card, stat, True)
