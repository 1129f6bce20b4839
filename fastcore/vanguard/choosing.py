"""The moves of the rarer decisions. A set is picked in rising order, and only so that it can be completed."""

import numba as nb

from fastcore.effects.layout import PICK_OPPOSING, PICK_VERB_SHIFT, Action, Step
from fastcore.effects.moves import emit_replies, top_frame
from fastcore.generating import Native, bit, count_bits, emit, emit_kinds, helper, lowest_bit
from fastcore.vanguard.emitting import (
    G_DECK,
    G_FACE_UP,
    HAND,
    emit_hand,
    emit_pass,
    from_floor,
    side_word,
    team_words,
    vanguard_grade,
    word_of,
)
from fastcore.vanguard.terms import ASSIST_COST, CIRCLES, STRIDE_GRADE, ZONES, GameAction, GameStep, Query, Zone

LOOKED = int(Zone.LOOKED)


@helper
def emit_leading(
    t: Native, out: Native, count: int, word: int, cards: Native, spare: int, action: int, detail: int
) -> int:
    """A move for each kind among `cards` that passes over at most `spare` of them."""
    while cards and spare >= 0:
        card = word * 64 + lowest_bit(cards)
        count = emit(out, count, action, t.effects.kind[card], detail)
        spare -= count_bits(cards & t.effects.copies[card])
        cards &= ~t.effects.copies[card]
    return count


@helper
def emit_mulligans(s: Native, t: Native, out: Native, seat: int) -> int:
    """VG-4. The cards put back so far give the order, as they are secret."""
    word = word_of(s, seat)
    returned, cards = s.zones[LOOKED].words[word], ~nb.uint64(0)
    while returned:
        cards = ~(bit(t.effects.kind[word * 64 + lowest_bit(returned)]) - nb.uint64(1))
        returned &= returned - nb.uint64(1)
    return int(emit_hand(s, t, out, 0, seat, cards, GameAction.MULLIGAN.value))


@helper
def emit_assist_cost(s: Native, t: Native, out: Native, seat: int, owed: int) -> int:
    """VG-8."""
    word = word_of(s, seat)
    cards = s.zones[HAND].words[word]
    if owed > ASSIST_COST:
        owed -= ASSIST_COST
    else:
        own, word = t.masks[word].g_units, side_word(s, seat)
        cards = s.zones[G_DECK].words[word] & own | s.zones[G_FACE_UP].words[word]
    cards = from_floor(s, word, cards)
    return int(emit_leading(t, out, 0, word, cards, max(count_bits(cards) - owed, 0), GameAction.REMOVE.value, 0))


@helper
def emit_stride_cost(s: Native, t: Native, ask: Native, out: Native, seat: int, paid: int) -> int:
    """VG-10."""
    word = word_of(s, seat)
    cards = from_floor(s, word, s.zones[HAND].words[word])
    reach, count = paid, 0
    for grade in range(1, len(t.masks[word].of_grade)):
        reach += grade * count_bits(cards & t.masks[word].of_grade[grade])
    helpers = cards & t.masks[word].stride_helpers
    while helpers:
        card = word * 64 + lowest_bit(helpers)
        reach += nb.int64(ask(s, t, Query.STRIDE_GRADE.value, card)) - nb.int64(t.printed[card].grade)
        helpers &= helpers - nb.uint64(1)
    while cards and reach >= STRIDE_GRADE:
        card = word * 64 + lowest_bit(cards)
        count = emit(out, count, GameAction.DISCARD.value, t.effects.kind[card], 0)
        reach -= nb.int64(ask(s, t, Query.STRIDE_GRADE.value, card)) * count_bits(cards & t.effects.copies[card])
        cards &= ~t.effects.copies[card]
    return int(emit_pass(out, count, GameStep.STRIDE_COST.value)) if paid >= STRIDE_GRADE else count


@helper
def emit_picks(s: Native, t: Native, ask: Native, out: Native, seat: int) -> int:
    """An ability's choices: by word, then zone or circle, then kind."""
    verb = nb.int64(t.effects.code[top_frame(s.machine).at].verb)
    spare, count = 0, 0
    for word in range(len(s.units.words)):
        spare += count_bits(s.machine.choices.words[word])
    spare = max(spare - ask(s, t, Query.PICKS_OWED.value, 0), 0)
    for word in range(len(s.units.words)):
        rest, owner = s.machine.choices.words[word], word // team_words(s)
        detail = verb << PICK_VERB_SHIFT | (PICK_OPPOSING if owner != seat else 0)
        zone = 0
        while rest and zone < ZONES + CIRCLES:
            if zone < ZONES:
                cards = rest & s.zones[zone].words[word]
            else:
                card = s.players[owner].units[zone - ZONES].card
                there = s.players[owner].occupied >> (zone - ZONES) & 1 and card >> 6 == word
                cards = rest & bit(card) if there else nb.uint64(0)
            count = emit_leading(t, out, count, word, cards, spare, Action.PICK.value, detail | zone)
            spare -= count_bits(cards)
            rest ^= cards
            zone += 1
    return count


@helper
def emit_order(s: Native, t: Native, ask: Native, out: Native, seat: int) -> int:
    """VG-34. Equal abilities of one unit give one move."""
    count = 0
    for index in range(s.machine.waiting_count):
        if s.machine.waiting[index].seat == seat:
            out[count] = ask(s, t, Query.WAITING_MOVE.value, index)
            earlier = 0
            while out[earlier] != out[count]:
                earlier += 1
            count += earlier == count
    return count


@helper
def emit_heals(s: Native, t: Native, out: Native, seat: int) -> int:
    """VG-26."""
    count = 0
    for zone in range(Zone.FACE_UP_DAMAGE.value, Zone.FACE_DOWN_DAMAGE.value + 1):
        for word in range(seat * team_words(s), (seat + 1) * team_words(s)):
            count = emit_kinds(out, count, t.effects, word, s.zones[zone].words[word], GameAction.HEAL.value, zone)
    return count


@helper
def emit_rare(s: Native, t: Native, ask: Native, out: Native, task: Native) -> int:
    seat = nb.int64(task.seat)
    word, me = word_of(s, seat), s.players[seat]
    masks, count, may_pass = t.masks[word], 0, False
    if task.step == GameStep.ORDER:
        count = emit_order(s, t, ask, out, seat)
    elif task.step == GameStep.HEAL:
        count = emit_heals(s, t, out, seat)
    elif task.step == GameStep.FIRST_VANGUARD:  # VG-4
        cards = nb.uint64(0) if me.occupied & 1 else s.zones[Zone.DECK.value].words[word] & masks.starters
        count = emit_kinds(out, 0, t.effects, word, cards, GameAction.FIRST_VANGUARD.value, 0)
    elif task.step == GameStep.MULLIGAN:
        count, may_pass = emit_mulligans(s, t, out, seat), True
    elif task.step == GameStep.ASSIST:
        count, may_pass = emit(out, 0, GameAction.ASSIST.value, 0, 0), True
    elif task.step == GameStep.ASSIST_TAKE:
        cards = s.zones[LOOKED].words[word] & masks.of_grade[vanguard_grade(s, t, seat) + 1]
        count, may_pass = emit_kinds(out, 0, t.effects, word, cards, GameAction.TAKE.value, 0), True
    elif task.step == GameStep.ASSIST_COST:
        count = emit_assist_cost(s, t, out, seat, nb.int64(task.detail))
    elif task.step == GameStep.STRIDE:
        side = side_word(s, seat)
        cards = s.zones[G_DECK].words[side] & masks.striders
        count, may_pass = emit_kinds(out, 0, t.effects, side, cards, GameAction.STRIDE.value, 0), True
    elif task.step == GameStep.STRIDE_COST:
        count = emit_stride_cost(s, t, ask, out, seat, nb.int64(task.detail))
    elif task.step == GameStep.HEART:  # VG-11
        for heart in range(me.heart_count):
            count = emit(out, count, GameAction.HEART.value, t.effects.kind[me.hearts[heart]], heart)
    elif task.step == GameStep.G_GUARD_COST:  # VG-22
        count = emit_hand(s, t, out, 0, seat, masks.heals, GameAction.DISCARD.value)
    else:
        count = emit_picks(s, t, ask, out, seat) if task.step == Step.PICK else 0
        count = emit_replies(out, count, s.machine, t.effects, task)
    return int(emit_pass(out, count, task.step)) if may_pass or not count else count
