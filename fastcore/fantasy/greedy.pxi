# A rule-of-thumb player. A pass is worth 0, so a move is made only if it scores more. Scores are
# roughly points of life.

cdef enum:
    DECISIVE = 500
    GUESSED_STAT = 3  # for another player's face-down creature


# A unit as the deciding seat knows it.
cdef Fighter known_fighter(const State* s, const Tables* t, int seat, int unit) noexcept nogil:
    if unit < FIRST_BACK:
        return fighter(s, t, seat, unit)
    if seat == s.seat:
        return fighter(s, t, seat, s.players[seat].faces[unit - FIRST_BACK])
    return Fighter(2 * GUESSED_STAT, GUESSED_STAT, 0, False)


cdef inline int worth_of(Fighter it) noexcept nogil:
    return 2 + (it.attack + it.defence + 2 * count_bits(it.keywords)) // (2 if it.is_structure else 1)


cdef inline bint can_block(Fighter blocker, Fighter attacker) noexcept nogil:
    return not attacker.keywords & KEYWORD_FLYING or blocker.keywords & (KEYWORD_FLYING | KEYWORD_REACH)


# What a duel is worth to the attacker.
cdef int duel_worth(const Tables* t, Fighter attacker, Fighter blocker) noexcept nogil:
    cdef Duel result = duel(t, attacker, blocker)
    return result.blocker_falls * worth_of(blocker) - result.attacker_falls * worth_of(attacker) + result.overrun


# The attack of `units` in all, less that of the `blockers` strongest.
cdef int force_of(const State* s, const Tables* t, int seat, uint64_t units, int blockers) noexcept nogil:
    cdef uint64_t rest = units
    cdef int total = 0, most = -1, strongest = 0, power
    while rest:
        power = known_fighter(s, t, seat, lowest_bit(rest)).attack
        total += power
        if power > most:
            most, strongest = power, lowest_bit(rest)
        rest &= rest - 1
    return force_of(s, t, seat, units ^ bit(strongest), blockers - 1) if units and blockers > 0 else total


cdef int appraise_attack(const State* s, const Tables* t) noexcept nogil:
    cdef int me = s.active, rival = s.defender
    cdef Fighter attacker = known_fighter(s, t, me, s.cursor), blocker
    cdef uint64_t blockers = ready_units(s, rival)
    cdef uint64_t army = (ready_units(s, me) & t.masks[me].creatures) >> s.cursor << s.cursor | s.combat.attackers
    cdef uint64_t threats = s.players[rival].zones[ZONE_UNITS] & t.masks[rival].creatures
    cdef int score = attacker.attack
    if force_of(s, t, me, army, count_bits(blockers)) >= s.players[rival].life:
        return DECISIVE
    if not attacker.keywords & KEYWORD_RETURN:
        if force_of(s, t, rival, threats, count_bits(ready_units(s, me)) - 1) >= s.players[me].life:
            return -1
    while blockers:
        blocker = known_fighter(s, t, rival, lowest_bit(blockers))
        blockers &= blockers - 1
        if can_block(blocker, attacker):
            score = min(score, duel_worth(t, attacker, blocker))
    return score + 1 + 3 * (count_bits(army) > count_bits(ready_units(s, rival)))


cdef int appraise_block(const State* s, const Tables* t, int label) noexcept nogil:
    cdef Fighter attacker = fighter(s, t, s.active, s.cursor)
    cdef Fighter blocker = known_fighter(s, t, s.defender, labelled_unit(s, t, label))
    cdef bint lethal = force_of(s, t, s.active, s.combat.attackers & ~s.combat.blocked, 0) >= s.players[s.defender].life
    return attacker.attack - duel_worth(t, attacker, blocker) + DECISIVE * lethal


# What the combat would bring the attacker if `unit` of `seat` were `it`, counting only that unit's part.
cdef int combat_worth(const State* s, const Tables* t, int seat, int unit, Fighter it) noexcept nogil:
    cdef int attacker, other
    if s.stage != STAGE_BLOCK_WINDOW or unit >= FIRST_BACK:
        return 0
    if seat == s.active and s.combat.attackers & bit(unit):
        other = s.combat.blocker_of[unit]
        if other:
            return duel_worth(t, it, fighter(s, t, s.defender, other - 1))
        return 0 if s.combat.blocked & bit(unit) else it.attack + DECISIVE * (it.attack >= s.players[s.defender].life)
    for attacker in range(STASH_SIZE):
        if seat == s.defender and s.combat.blocker_of[attacker] == unit + 1:
            return duel_worth(t, fighter(s, t, s.active, attacker), it)
    return 0


cdef int appraise_target(
    const State* s, const Tables* t, const Frame* frame, const Instruction* effect, int card
) noexcept nogil:
    cdef int seat = owner_of(card), unit = unit_of(card), sign = 1 if owner_of(card) == s.seat else -1
    cdef int amount = clamp(argument(s, t, frame, effect, 0), -MAX_BOOST, 2 * MAX_BOOST + 1)
    cdef Fighter it, changed
    if effect.verb == VERB_SHATTER:
        return -sign * (4 + t.printed[card].cost)
    if effect.verb == VERB_RAISE:
        return worth_of(fighter(s, t, seat, unit))
    if unit >= FIRST_I:
        return 0
    it = changed = known_fighter(s, t, seat, unit)
    if effect.verb == VERB_STRIKE:
        return -sign * worth_of(it) * destroys(t, amount, it.defence)
    if effect.verb == VERB_TAP:
        if s.stage != STAGE_ATTACK_WINDOW or seat != s.defender or not ready_units(s, seat) & bit(unit):
            return 0
        return -sign * worth_of(it) // 2
    if effect.verb == VERB_GRANT:
        changed.keywords |= amount
        if s.stage == STAGE_ATTACK_WINDOW and seat == s.active and s.combat.attackers & bit(unit):
            return sign * it.attack * (amount & ~it.keywords & (KEYWORD_FLYING | KEYWORD_HYPNOTIZE) != 0)
    else:
        changed.attack = max(it.attack + amount, 0)
        changed.defence = max(it.defence + clamp(argument(s, t, frame, effect, 1), -MAX_BOOST, MAX_BOOST), 0)
    sign = 1 if s.seat == s.active else -1 if s.seat == s.defender else 0
    return sign * (combat_worth(s, t, seat, unit, changed) - combat_worth(s, t, seat, unit, it))


cdef int appraise_for_player(
    const State* s, const Tables* t, const Frame* frame, const Instruction* effect
) noexcept nogil:
    cdef int amount = clamp(argument(s, t, frame, effect, 0), 0, MAX_POINTS)
    cdef int seat, opponents = opponents_of(s, t, frame), best = 0
    if effect.verb == VERB_COUNTER:
        return (4 + t.printed[s.spell.card].cost) * (s.seat == s.defender and not s.spell.countered)
    if effect.verb == VERB_DRAW:
        return 3 * amount * (s.players[s.seat].zones[ZONE_STASH] != 0)
    if effect.verb == VERB_HEAL or effect.verb == VERB_GAIN:
        return amount
    for seat in range(SEATS):
        if opponents >> seat & 1 and effect.verb == VERB_BURN:
            best = max(best, amount + DECISIVE * (amount >= s.players[seat].life))
        elif opponents >> seat & 1:
            best = max(best, 2 * min(amount, s.players[seat].gems))
    return best


# What the effects of a spell or force are worth, with `target` (or NO_CARD) as their target.
cdef int appraise_effects(const State* s, const Tables* t, int card, int target) noexcept nogil:
    cdef int ability = t.effects.first_ability[card], score = 0
    cdef const Instruction* effect = &t.effects.code[t.effects.abilities[ability].start]
    cdef CardSet cards
    cdef Frame frame
    imagine(&frame, own_cause(ability, card, s.seat))
    frame.registers[1] = just(target)
    while effect.op != OP_END:
        if effect.op == OP_DO:
            score += appraise_for_player(s, t, &frame, effect)
        elif effect.op == OP_EACH:
            cards = selected(s, t, &frame, effect.selector)
            while any_card(cards):
                score += appraise_target(s, t, &frame, effect, take_card(&cards))
        effect += 1
    return score


cdef int appraise_use(const State* s, const Tables* t, int card) noexcept nogil:
    cdef int ability = t.effects.first_ability[card], best = -DECISIVE
    cdef CardSet targets
    cdef Frame frame
    if not t.masks[s.seat].targeted & bit(card):
        return appraise_effects(s, t, card, NO_CARD) - t.printed[card].cost
    imagine(&frame, own_cause(ability, card, s.seat))
    targets = selected(s, t, &frame, t.effects.code[t.effects.abilities[ability].start].selector)
    while any_card(targets):
        best = max(best, appraise_effects(s, t, card, take_card(&targets)))
    return best - t.printed[card].cost - 1


cdef int appraise_summon(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move)
    cdef const Player* me = &s.players[s.seat]
    cdef const Masks* masks = &t.masks[s.seat]
    cdef bint waiting = me.zones[ZONE_HAND] & (masks.creatures | masks.structures) != 0
    cdef bint crowded = count_bits(me.zones[ZONE_UNITS]) >= me.capacity or (
        me.zones[ZONE_HAND] & masks.wizards and count_bits(wizards_of(s, t, s.seat)) >= count_bits(me.zones[ZONE_LANDS])
    )
    if action == ACTION_CASH:
        return 200
    if action == ACTION_JOIN:
        return 10 if waiting and crowded else -1
    if action != ACTION_PLAY:
        return 20 + min(worth_of(fighter(s, t, s.seat, unit_of(kind))), 50) + (action == ACTION_HIDE)
    if masks.lands & bit(kind):
        return 80 + t.printed[kind].amount if waiting and crowded else -1
    return 90 if not waiting or me.gems >= t.printed[kind].cost + 5 else 5


cdef int appraise(const State* s, const Tables* t, uint32_t move) noexcept nogil:
    cdef int action = action_of(move), kind = kind_of(move)
    if ACTION_CASH <= action <= ACTION_JOIN:
        return appraise_summon(s, t, move)
    elif action == ACTION_CAST or action == ACTION_FORCE:
        return 2 * appraise_use(s, t, kind) - 1
    elif action == ACTION_PICK:
        return appraise_effects(s, t, top_frame(s).cause.source, picked_card(s, t, move))
    elif action == ACTION_ATTACK:
        return 2 * appraise_attack(s, t) - 1
    elif action == ACTION_BLOCK:
        return 2 * appraise_block(s, t, kind) - 1
    elif action == ACTION_DEFENDER or action == ACTION_AIM:
        return -s.players[detail_of(move)].life - 5 * count_bits(ready_units(s, detail_of(move)))
    elif action == ACTION_DISCARD:
        return -(10 if t.masks[s.seat].gem_cards & bit(kind) else t.printed[kind].cost)
    return action == ACTION_DRAW
