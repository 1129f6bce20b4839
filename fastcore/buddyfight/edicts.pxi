# Continuous abilities that bind a player, and not a card on the field.

# Whether an edict's cards include this one, wherever it is.
cdef bint concerns(
    const State* s, const Tables* t, const Frame* frame, const Instruction* edict, int card
) noexcept nogil:
    cdef const Selector* selector = &t.effects.selectors[argument(s, t, frame, edict, 0)]
    if not holds(&selector.cards, card) or (selector.origin and card != frame.cause.source):
        return False
    return not selector.test or evaluate(s, t, frame, selector.test, card)


cdef inline int ruling_of(
    const State* s, const Tables* t, const Frame* frame, const Instruction* edict, int matter
) noexcept nogil:
    if edict.verb == VERB_LESSEN_DAMAGE:
        if edict.arguments[2] and not argument(s, t, frame, edict, 2) & matter:
            return 0
        return clamp(argument(s, t, frame, edict, 0), 0, MAX_AMOUNT)
    if not concerns(s, t, frame, edict, matter):
        return 0
    return argument(s, t, frame, edict, 2) if edict.arguments[2] else (1 << AREAS) - 1


# What the edicts with this verb on `seat` come to. For damage, `matter` is its bits of `Doom`, and the result is
# how much less it is. For the others it is a card, and the result is the set of areas that they speak of.
cdef int ruling(const State* s, const Tables* t, int verb, int seat, int matter) noexcept nogil:
    cdef CardSet sources = common(t.effects.listeners[WHEN_ALWAYS], awake_cards(s, t))
    cdef const Instruction* edict
    cdef Frame frame
    cdef int source, first, ability, amount, total = 0
    while any_card(sources):
        source = take_card(&sources)
        first = t.effects.first_ability[source]
        for ability in range(first, first + t.effects.ability_count[source]):
            imagine(&frame, own_cause(ability, source, owner_of(source)))
            edict = &t.effects.code[t.effects.abilities[ability].start]
            while t.effects.abilities[ability].when == WHEN_ALWAYS and edict.op == OP_DO:
                if edict.verb == verb and seat_on(s, argument(s, t, &frame, edict, 1), &frame) == seat:
                    amount = ruling_of(s, t, &frame, edict, matter) if is_active(s, t, &frame) else 0
                    total = min(total + amount, <int>MAX_AMOUNT) if verb == VERB_LESSEN_DAMAGE else total | amount
                edict += 1
    return total
