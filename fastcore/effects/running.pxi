# Runs abilities. `machine.pxi` lists the hooks, and supplies `is_in` and `seers_of_pick`.

include "sets.pxi"
include "agenda.pxi"
include "queries.pxi"
include "continuous.pxi"
include "triggers.pxi"


cdef inline void next_instruction(Frame* frame) noexcept nogil:
    frame.at += 1
    frame.busy = False


cdef inline void spend_limit(State* s, const Tables* t, const Frame* frame) noexcept nogil:
    cdef int limit = t.effects.abilities[frame.cause.ability].limit
    cdef int source = frame.cause.source
    cdef int card
    if limit != LIMIT_NAME:
        add_card(&s.machine.spent[limit - 1], source)
        return
    for card in range(CARDS):
        if t.effects.name[card] == t.effects.name[source] and t.effects.copies[card]:  # a spare number has none
            if controller_of(s, t, card) == frame.cause.seat:
                add_card(&s.machine.spent[limit - 1], card)


cdef inline void renew_limits(State* s) noexcept nogil:
    empty_sets(s.machine.spent, LIMIT_COPY - 1 + COPY_LIMITS)
    s.machine.resolved = 0


# A card that changes zone is a new object: its own limits are fresh, and it is no longer the
# target of an ability that waits below the one now resolving.
cdef inline void forget_card(State* s, int card) noexcept nogil:
    cdef int index, register
    for index in range(COPY_LIMITS):
        remove_card(&s.machine.spent[LIMIT_COPY - 1 + index], card)
    for index in range(s.machine.frame_count - 1):
        if not s.machine.frames[index].busy:
            for register in range(REGISTERS):
                remove_card(&s.machine.frames[index].registers[register], card)


cdef inline void end_pick(State* s, Frame* frame) noexcept nogil:
    s.machine.choices = no_cards()
    next_instruction(frame)


cdef inline void add_pick(State* s, const Tables* t, Frame* frame, int into, int card) noexcept nogil:
    remove_card(&s.machine.choices, card)
    add_card(&frame.registers[into], card)
    note_pick(s, t, card)


cdef void continue_pick(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction
) noexcept nogil:
    cdef int owed, card
    cdef int side = SIDE_OPPONENT if instruction.flags & FLAG_BY_OPPONENT else SIDE_ME
    if not frame.busy:
        frame.busy = True
        frame.registers[instruction.into] = no_cards()
        s.machine.choices = look_at(s, t, chance, frame, instruction)
    owed = argument(s, t, frame, instruction, 0) - count_cards(frame.registers[instruction.into])
    if owed <= 0 or not any_card(s.machine.choices):
        end_pick(s, frame)
    elif instruction.flags & FLAG_UP_TO or count_cards(s.machine.choices) > owed:
        schedule(s, STEP_PICK, seat_on(s, side, frame))
    else:
        while any_card(s.machine.choices):
            card = take_card(&s.machine.choices)
            add_pick(s, t, frame, instruction.into, card)
            if chance.attended:
                witness(chance, seers_of_pick(s, t, card), t.effects.name[card])
        end_pick(s, frame)


cdef void continue_each(
    State* s, const Tables* t, Chance* chance, Frame* frame, const Instruction* instruction
) noexcept nogil:
    if not frame.busy:
        frame.registers[0] = look_at(s, t, chance, frame, instruction)
        frame.busy = True
    if not any_card(frame.registers[0]):
        next_instruction(frame)
    elif instruction.flags & FLAG_IN_CHOSEN_ORDER:
        s.machine.choices = frame.registers[0]
        schedule(s, STEP_PICK, frame.cause.seat)
    else:
        perform(s, t, chance, frame, instruction, take_card(&frame.registers[0]))


# Run the top frame, whose RESOLVE step is on top of the agenda, until it needs a decision or
# another step, is declared, or ends.
cdef void resolve(State* s, const Tables* t, Chance* chance) noexcept nogil:
    cdef Frame* frame = top_frame(s)
    cdef const Instruction* instruction
    cdef int depth = s.machine.depth
    while s.machine.depth == depth and not s.winners:
        instruction = &t.effects.code[0 if frame.nullified else frame.at]
        if instruction.op == OP_END:
            if take_task(s).detail == CLOSES_FRAME:
                finish_ability(s, t, chance)
        elif instruction.op == OP_DECLARED:
            if chance.fired:
                chance.fired[frame.cause.ability] += 1
            next_instruction(frame)
            if next_task(s).detail == ONLY_DECLARES:
                take_task(s)
        elif instruction.op == OP_JUMP:
            frame.at = instruction.jump
        elif instruction.op == OP_UNLESS:
            frame.at = frame.at + 1 if argument(s, t, frame, instruction, 0) else instruction.jump
        elif instruction.op == OP_CONFIRM:
            schedule(s, STEP_CONFIRM, frame.cause.seat)
        elif instruction.op == OP_MODE:
            schedule(s, STEP_MODE, frame.cause.seat)
        elif instruction.op == OP_SPEND_LIMIT:
            spend_limit(s, t, frame)
            next_instruction(frame)
        elif instruction.op == OP_BIND:
            frame.registers[instruction.into] = look_at(s, t, chance, frame, instruction)
            next_instruction(frame)
        elif instruction.op == OP_PICK:
            continue_pick(s, t, chance, frame, instruction)
        elif instruction.op == OP_EACH:
            continue_each(s, t, chance, frame, instruction)
        else:
            next_instruction(frame)
            perform(s, t, chance, frame, instruction, NO_CARD)


# Apply one of the machine's own moves. Its decision has been taken off the agenda.
cdef void apply_reply(State* s, const Tables* t, Chance* chance, uint32_t move) noexcept nogil:
    cdef Frame* frame = top_frame(s)
    cdef const Instruction* instruction = &t.effects.code[frame.at]
    cdef int action = action_of(move)
    cdef int card
    if action == ACTION_PICK:
        card = picked_card(s, t, move)
        if instruction.op == OP_PICK:
            add_pick(s, t, frame, instruction.into, card)
        else:
            s.machine.choices = no_cards()
            remove_card(&frame.registers[0], card)
            perform(s, t, chance, frame, instruction, card)
    elif action == ACTION_STOP_PICKING:
        end_pick(s, frame)
    elif action == ACTION_ACCEPT:
        next_instruction(frame)
    elif action == ACTION_DECLINE:
        frame.at = instruction.jump
    elif action == ACTION_MODE:
        frame.at += 1 + detail_of(move)


cdef inline bint is_picking(const State* s) noexcept nogil:
    return s.machine.depth and next_task(s).step == STEP_PICK


# What another seat may pick from can be that seat's secret.
cdef inline void conceal_choices(State* s, int seat) noexcept nogil:
    if not is_picking(s) or next_task(s).seat != seat:
        s.machine.choices = no_cards()


# Find again, in a sampled state, the choices that `conceal_choices` took from `seat`.
cdef void restore_choices(State* s, const Tables* t, Chance* chance, int seat) noexcept nogil:
    cdef Frame* frame = top_frame(s)
    cdef const Instruction* instruction = &t.effects.code[frame.at]
    if not is_picking(s) or next_task(s).seat == seat:
        return
    if instruction.op == OP_PICK:
        s.machine.choices = without(look_at(s, t, chance, frame, instruction), frame.registers[instruction.into])
    else:
        s.machine.choices = frame.registers[0]
