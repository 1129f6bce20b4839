# Selectors, amounts and conditions. Nothing here changes the state.

cdef inline int clamp(int64_t value, int64_t lowest, int64_t highest) noexcept nogil:
    return <int>(lowest if value < lowest else highest if value > highest else value)


# A frame for asking about an ability that is not under way.
cdef inline void imagine(Frame* frame, Cause cause) noexcept nogil:
    empty_sets(frame.registers, REGISTERS)
    frame.cause = cause


cdef CardSet selected(const State* s, const Tables* t, const Frame* frame, int index) noexcept nogil:
    cdef const Selector* selector = &t.effects.selectors[index]
    cdef CardSet rest, cards = selector.cards
    cdef int card
    if selector.origin == ORIGIN_SELF or selector.origin == ORIGIN_SUBJECT:
        card = frame.cause.source if selector.origin == ORIGIN_SELF else frame.cause.subject
        return just(card) if selects(s, t, frame, index, card) else no_cards()
    if selector.origin:
        cards = common(cards, frame.registers[selector.origin - ORIGIN_REGISTER])
    if selector.other:
        cards = without(cards, just(frame.cause.source))
    if selector.zones and any_card(cards):
        cards = common(cards, cards_in(s, t, selector.zones, selector.sides, frame))
    if selector.test:
        rest = cards
        while any_card(rest):
            card = take_card(&rest)
            if not evaluate(s, t, frame, selector.test, card):
                remove_card(&cards, card)
    return cards


# Whether `selected` has the card.
cdef bint selects(const State* s, const Tables* t, const Frame* frame, int index, int card) noexcept nogil:
    cdef const Selector* selector = &t.effects.selectors[index]
    if not holds(&selector.cards, card) or (selector.other and card == frame.cause.source):
        return False
    if selector.origin == ORIGIN_SELF and card != frame.cause.source:
        return False
    if selector.origin == ORIGIN_SUBJECT and card != frame.cause.subject:
        return False
    if selector.origin >= ORIGIN_REGISTER and not holds(&frame.registers[selector.origin - ORIGIN_REGISTER], card):
        return False
    if selector.zones and not is_in(s, t, card, selector.zones, selector.sides, frame):
        return False
    return not selector.test or evaluate(s, t, frame, selector.test, card)


cdef int count_different(const State* s, const Tables* t, const Frame* frame, const Term* term) noexcept nogil:
    cdef CardSet cards = selected(s, t, frame, term.value)
    cdef uint64_t values = 0
    while any_card(cards):
        values |= bit(clamp(evaluate(s, t, frame, term.left, take_card(&cards)), 0, WORD - 1))
    return count_bits(values)


# The card whose name `card` has beside its own, or else `card`.
cdef inline int alias_of(
    const State* s, const Tables* t, const Frame* frame, const Term* term, int card
) noexcept nogil:
    return evaluate(s, t, frame, term.left, card) if term.left else card


cdef bint has_name(const State* s, const Tables* t, const Frame* frame, const Term* term, int card) noexcept nogil:
    cdef const CardSet* named = &t.effects.selectors[term.value].cards
    cdef const uint16_t* names = &t.effects.name[0]
    cdef int other, other_alias, alias = alias_of(s, t, frame, term, card)
    cdef CardSet others
    if term.op == TERM_OP_NAMED:
        return holds(named, card) or holds(named, alias)
    others = selected(s, t, frame, term.value)
    if term.op == TERM_OP_NAMED_AS_OTHER:
        remove_card(&others, card)
    while any_card(others):
        other = take_card(&others)
        other_alias = alias_of(s, t, frame, term, other)
        if names[card] in (names[other], names[other_alias]) or names[alias] in (names[other], names[other_alias]):
            return True
    return False


# Most operands are constants, and need no call.
cdef inline int operand(const State* s, const Tables* t, const Frame* frame, int index, int card) noexcept nogil:
    if t.effects.terms[index].op == TERM_OP_CONSTANT:
        return t.effects.terms[index].value
    return evaluate(s, t, frame, index, card)


# The value of a term. `card` is the card being tested; outside a test the compiler emits no STAT.
cdef int evaluate(const State* s, const Tables* t, const Frame* frame, int index, int card) noexcept nogil:
    cdef const Term* term = &t.effects.terms[index]
    cdef int64_t left, right
    cdef CardSet cards
    if term.op == TERM_OP_CONSTANT:
        return term.value
    elif term.op == TERM_OP_COUNT:
        return count_cards(selected(s, t, frame, term.value))
    elif term.op == TERM_OP_FACT:
        return fact(s, t, term.value, seat_on(s, term.left, frame), frame)
    elif term.op == TERM_OP_STAT:
        return stat_of(s, t, card, term.value, True)
    elif term.op == TERM_OP_OWN_STAT:
        return stat_of(s, t, card, term.value, False)
    elif term.op == TERM_OP_NUMBER:
        return frame.cause.number
    elif term.op == TERM_OP_TOTAL:
        cards = selected(s, t, frame, term.value)
        left = 0
        while any_card(cards):
            left += evaluate(s, t, frame, term.left, take_card(&cards))
        return clamp(left, -MAX_AMOUNT, MAX_AMOUNT)
    elif term.op == TERM_OP_DIFFERENT:
        return count_different(s, t, frame, term)
    elif term.op in (TERM_OP_NAMED, TERM_OP_NAMED_AS, TERM_OP_NAMED_AS_OTHER):
        return has_name(s, t, frame, term, card)
    left = operand(s, t, frame, term.left, card)
    if term.op == TERM_OP_CAN_PAY:
        return can_pay(s, t, term.value, frame.cause.seat, left)
    elif term.op == TERM_OP_NOT:
        return not left
    elif term.op == TERM_OP_AND:
        return left and evaluate(s, t, frame, term.right, card)
    elif term.op == TERM_OP_OR:
        return 1 if left else evaluate(s, t, frame, term.right, card)
    right = operand(s, t, frame, term.right, card)
    if term.op == TERM_OP_AT_MOST:
        return left <= right
    elif term.op == TERM_OP_EQUAL:
        return left == right
    elif term.op == TERM_OP_HAS_BITS:
        return left & right == right
    elif term.op == TERM_OP_SHARES_BITS:
        return left & right != 0
    elif term.op == TERM_OP_ADD:
        left += right
    elif term.op == TERM_OP_SUBTRACT:
        left -= right
    elif term.op == TERM_OP_MULTIPLY:
        left *= right
    else:
        left = left // right if right else 0
    return clamp(left, -MAX_AMOUNT, MAX_AMOUNT)


cdef inline int argument(
    const State* s, const Tables* t, const Frame* frame, const Instruction* instruction, int index
) noexcept nogil:
    cdef const Term* term = &t.effects.terms[instruction.arguments[index]]
    if term.op == TERM_OP_CONSTANT:
        return term.value
    return evaluate(s, t, frame, instruction.arguments[index], NO_CARD)


cdef inline bint limit_is_spent(const State* s, const Ability* ability, int source) noexcept nogil:
    return ability.limit and holds(&s.machine.spent[ability.limit - 1], source)


# True if the ability's card is where the ability works, and its `while` holds.
cdef inline bint is_active(const State* s, const Tables* t, const Frame* frame) noexcept nogil:
    cdef const Ability* ability = &t.effects.abilities[frame.cause.ability]
    if ability.zones and not is_in(s, t, frame.cause.source, ability.zones, SIDE_ME, frame):
        return False
    return not ability.active or evaluate(s, t, frame, ability.active, NO_CARD)


# True if a player may use the ability now, as far as its own text goes.
cdef bint is_usable(const State* s, const Tables* t, Cause cause) noexcept nogil:
    cdef const Ability* ability = &t.effects.abilities[cause.ability]
    cdef Frame frame
    if limit_is_spent(s, ability, cause.source):
        return False
    imagine(&frame, cause)
    return is_active(s, t, &frame) and (not ability.usable or evaluate(s, t, &frame, ability.usable, NO_CARD))
