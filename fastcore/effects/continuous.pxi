# Continuous abilities. They are read when a stat is needed, so nothing has to be undone.

cdef inline bint any_continuous(const State* s, const Tables* t) noexcept nogil:
    return any_card(common(t.effects.listeners[WHEN_ALWAYS], awake_cards(s, t)))


# What continuous abilities add to a card: argument `index` of each of their effects that selects
# it, summed, or joined if it is a set of bits. Counts the abilities that apply in `fired`, if given.
cdef int continuous_change(
    const State* s, const Tables* t, int card, int index, bint is_bits, uint32_t* fired=NULL
) noexcept nogil:
    cdef CardSet sources = common(t.effects.listeners[WHEN_ALWAYS], awake_cards(s, t))
    cdef int change = 0
    while any_card(sources):
        change = add_continuous(s, t, take_card(&sources), card, index, is_bits, change, fired)
    return change


# `change`, with what the continuous abilities of one source add to it.
cdef inline int add_continuous(
    const State* s, const Tables* t, int source, int card, int index, bint is_bits, int change, uint32_t* fired
) noexcept nogil:
    cdef const Instruction* instruction
    cdef Frame frame
    cdef int ability, amount, first = t.effects.first_ability[source]
    for ability in range(first, first + t.effects.ability_count[source]):
        if t.effects.abilities[ability].when != WHEN_ALWAYS:
            continue
        imagine(&frame, own_cause(ability, source, controller_of(s, t, source)))
        instruction = &t.effects.code[t.effects.abilities[ability].start]
        while instruction.op == OP_EACH:
            if instruction.arguments[index] and selects(s, t, &frame, instruction.selector, card):
                if not is_active(s, t, &frame):
                    break
                amount = argument(s, t, &frame, instruction, index)
                change = change | amount if is_bits else clamp(change + amount, -MAX_AMOUNT, MAX_AMOUNT)
                if fired:
                    fired[ability] += 1
            instruction += 1
    return change


cdef void count_continuous(const State* s, const Tables* t, CardSet cards, uint32_t* fired) noexcept nogil:
    cdef int card, index
    while any_card(cards) and any_continuous(s, t):
        card = take_card(&cards)
        for index in range(ARGUMENTS):
            continuous_change(s, t, card, index, False, fired)
