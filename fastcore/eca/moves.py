"""E.C.A.'s move generator."""

import numba as nb
import numpy as np

from fastcore.eca.layout import (
    CELLS,
    DISTANCE_MASK,
    FIRST_STAND_IN,
    FIRST_ZONE,
    IN_PUBLIC,
    MAP,
    OPPOSING,
    PLACE_SHIFT,
    PURPOSE_SHIFT,
    ROWS,
    SEATS,
    STATE,
    TABLES,
    UNITS,
    ZONE_BREAK,
    ZONE_CELLS,
)
from fastcore.eca.terms import Choice, GameAction, GameStep, Keyword, Mark, Place, Use
from fastcore.effects.layout import Action, Step
from fastcore.effects.moves import emit_replies, top_frame
from fastcore.generating import Native, bit, core_query, emit, emit_kinds, generator, helper, lowest_bit
from fastcore.layout import ACTION_SHIFT, DETAIL_SHIFT, WORD

entries = core_query("eca_entries", STATE, TABLES)
can_use = core_query("eca_can_use", STATE, TABLES)


def _cells_at(*offsets: tuple[int, int]) -> Native:
    """For each cell, the cells that lie some (columns, rows) away."""
    points = [divmod(cell, ROWS) for cell in range(CELLS)]
    return np.array([sum(1 << n for n, (x, y) in enumerate(points) if (x - a, y - b) in offsets) for a, b in points])


ADJACENT = _cells_at((1, 0), (-1, 0), (0, 1), (0, -1))
AROUND = ADJACENT | _cells_at((1, 1), (-1, 1), (1, -1), (-1, -1))
TWO_AWAY = _cells_at((2, 0), (-2, 0), (0, 2), (0, -2))


@helper
def zone_of(seat: int) -> int:
    return FIRST_ZONE << ZONE_CELLS * seat


@helper
def code(action: int, detail: int) -> int:
    return action << ACTION_SHIFT | detail << DETAIL_SHIFT


@helper
def emit_cells(out: Native, count: int, action: int, kind: int, cells: int, detail: int) -> int:
    while cells:
        count = emit(out, count, action, kind, detail | lowest_bit(cells))
        cells &= cells - 1
    return count


@helper
def emit_plans(t: Native, out: Native, me: Native, seat: int) -> int:
    """ECA-7."""
    count = emit_kinds(out, 0, t.effects, seat, me.hand, GameAction.COMMIT.value, 0)
    return int(emit(out, count, GameAction.STOP_COMMITTING.value, 0, me.committed[0] != 0))


@helper
def emit_use(s: Native, t: Native, out: Native, count: int, unit: Native, card: int, place: int, use: int) -> int:
    """Append the use of a card's ability from `unit`, if it has one for now that can be paid for."""
    printed = t.printed[card]
    usable = s.players[unit.card // WORD].gauge >= printed.gauge_to_use[use]
    if printed.conditional and usable:
        usable = can_use(s, t, card, unit.card) != 0
    emit(out, count, GameAction.USE.value, t.effects.kind[card], unit.cell | place << PLACE_SHIFT)
    return int(count + usable)


@helper
def emit_uses(s: Native, t: Native, out: Native, count: int, seat: int, slot: int, use: int) -> int:
    """ECA-37: the abilities whose source is one unit."""
    me = s.players[seat]
    unit = me.units[slot]
    count = emit_use(s, t, out, count, unit, unit.card, Place.ALLY.value if slot else Place.HERO.value, use)
    if not slot:
        count = emit_use(s, t, out, count, unit, me.power_up, Place.POWER_UP.value, use)
        count = emit_use(s, t, out, count, unit, me.weapon, Place.WEAPON.value, use)
    count = emit_use(s, t, out, count, unit, unit.item, Place.ITEM.value, use)
    under = s.cards[unit.cell]
    mine = (under // WORD == seat) | (t.printed[under].keywords & Keyword.UNI.value != 0)
    return int(emit_use(s, t, out, count, unit, under * mine, Place.CARD.value, use))


@helper
def emit_abilities(s: Native, t: Native, out: Native, seat: int) -> int:
    count = emit_uses(s, t, out, 0, seat, 0, Use.IN_EFFECTS.value)
    for slot in range(1, UNITS):
        if not s.players[seat].units[slot].card:
            break
        count = emit_uses(s, t, out, count, seat, slot, Use.IN_EFFECTS.value)
    return int(emit(out, count, GameAction.USE_NONE.value, 0, 0))


@helper
def emit_attacks(s: Native, t: Native, out: Native, seat: int) -> int:
    """ECA-13: each way to attack, with each [Com] ability or none."""
    use, choose = GameAction.USE.value, GameAction.CHOOSE.value
    coms = emit_uses(s, t, out, 0, seat, 0, Use.COM.value)
    armed = s.players[seat].weapon != 0
    count = coms + coms * armed
    for index in range(coms):
        com = out[index] ^ code(use, 0)
        out[coms + index] = com | code(choose, Choice.FIRE.value << PURPOSE_SHIFT)
        out[index] = com | code(choose, Choice.ATTACK.value << PURPOSE_SHIFT)
    count = emit(out, count, choose, 0, Choice.ATTACK.value << PURPOSE_SHIFT)
    emit(out, count, choose, 0, Choice.FIRE.value << PURPOSE_SHIFT)
    return int(emit(out, count + armed, choose, 0, Choice.HOLD.value << PURPOSE_SHIFT))


@helper
def due_card(s: Native, t: Native, me: Native) -> int:
    """The first committed card that is played in this stage."""
    return int(me.committed[0] if t.printed[me.committed[0]].stage == s.stage else me.committed[1])


@helper
def emit_sets(s: Native, t: Native, out: Native, seat: int) -> int:
    """ECA-8, ECA-9."""
    me = s.players[seat]
    card = due_card(s, t, me)
    kind, price = t.effects.kind[card], nb.int64(t.printed[card].price)
    free = MAP & ~nb.int64(s.occupied | s.players[0].laid | s.players[1].laid)
    count = emit_cells(out, 0, GameAction.SET.value, kind, free & zone_of(seat), 0)
    if me.gauge > price:
        count = emit_cells(out, count, GameAction.SET.value, kind, free & ~zone_of(seat), price << PLACE_SHIFT)
    return int(count)


@helper
def cell_of(s: Native, card: int) -> int:
    units = s.players[card // WORD].units
    return int(units[0].cell if units[0].card == card else units[1].cell if units[1].card == card else units[2].cell)


@helper
def emit_ally_moves(s: Native, t: Native, out: Native, card: int) -> int:
    """ECA-31: eight directions, or stay."""
    cell = nb.int64(cell_of(s, card))
    cells = AROUND[cell] & entries(s, t, card, 0) | 1 << cell
    return int(emit_cells(out, 0, GameAction.MOVE_ALLY.value, t.effects.kind[card], cells, cell << PLACE_SHIFT))


@helper
def emit_dashes(s: Native, t: Native, out: Native, task: Native) -> int:
    """ECA-38."""
    cell = nb.int64(cell_of(s, task.card))
    open_cells = nb.int64(entries(s, t, task.card, task.detail & ZONE_BREAK))
    cells = ADJACENT[cell] & open_cells
    far = TWO_AWAY[cell] & open_cells if task.detail & DISTANCE_MASK > 1 else 0
    while far:
        end = lowest_bit(far)
        cells |= (open_cells >> ((cell + end) >> 1) & 1) << end
        far &= far - 1
    count = emit_cells(out, 0, GameAction.DASH.value, 0, cells, 0)
    return int(emit(out, count, GameAction.DASH_NOWHERE.value, 0, 0))


@helper
def emit_pick(s: Native, t: Native, out: Native, count: int, card: int, detail: int) -> int:
    emit(out, count, Action.PICK.value, t.effects.kind[card], detail)
    return int(count + (s.machine.choices.words[card // WORD] & bit(card) != 0))


@helper
def emit_picks(s: Native, t: Native, out: Native, picker: int) -> int:
    """A card is named by its place, as copies differ by where they are."""
    count = 0
    for seat in range(SEATS):
        player = s.players[seat]
        side = nb.int64(t.effects.code[top_frame(s.machine).at].verb) << PURPOSE_SHIFT | OPPOSING * (seat != picker)
        for slot in range(UNITS):
            unit = player.units[slot]
            at = side | unit.cell
            place = Place.ALLY.value if slot else Place.HERO.value
            count = emit_pick(s, t, out, count, unit.card, at | place << PLACE_SHIFT)
            count = emit_pick(s, t, out, count, unit.item, at | Place.ITEM.value << PLACE_SHIFT)
            count = emit_pick(s, t, out, count, unit.poison, at | Place.POISON.value << PLACE_SHIFT)
        at = side | player.units[0].cell
        count = emit_pick(s, t, out, count, player.power_up, at | Place.POWER_UP.value << PLACE_SHIFT)
        count = emit_pick(s, t, out, count, player.weapon, at | Place.WEAPON.value << PLACE_SHIFT)
        cells = nb.int64(player.laid)
        while cells:
            cell = lowest_bit(cells)
            card = seat * WORD + FIRST_STAND_IN + cell if s.face_down >> cell & 1 else nb.int64(s.cards[cell])
            count = emit_pick(s, t, out, count, card, side | cell | Place.CARD.value << PLACE_SHIFT)
            cells &= cells - 1
    return count


@helper
def emit_rare(s: Native, t: Native, out: Native, task: Native) -> int:
    seat = nb.int64(task.seat)
    me = s.players[seat]
    if task.step == GameStep.STEP or task.step == GameStep.SHOVE:  # ECA-39
        shoved = task.step == GameStep.SHOVE
        cells = ADJACENT[cell_of(s, task.card)] & entries(s, t, task.card, task.detail | IN_PUBLIC * shoved)
        count = emit_cells(out, 0, GameAction.SHOVE.value if shoved else GameAction.STEP.value, 0, cells, 0)
    elif task.step == GameStep.LAY:  # ECA-4
        count = emit_cells(out, 0, GameAction.LAY.value, 0, zone_of(seat) & ~nb.int64(me.laid), 0)
    elif task.step == GameStep.DASH:
        count = emit_dashes(s, t, out, task)
    elif task.step == GameStep.DEPLOY:  # ECA-31
        cells = zone_of(seat) & ~nb.int64(s.occupied | s.marks[Mark.BARRIER.value])
        count = emit_cells(out, 0, GameAction.DEPLOY.value, t.effects.kind[due_card(s, t, me)], cells, 0)
    elif task.step == GameStep.WARP:  # ECA-35
        cells = nb.int64(s.marks[Mark.PORTAL.value]) & ~nb.int64(s.used_portals | s.occupied)
        count = emit_cells(out, 0, GameAction.WARP.value, 0, cells, 0)
    elif task.step == GameStep.TAKE:  # ECA-30
        kind = t.effects.kind[s.cards[me.units[0].cell]]
        count = emit(out, emit(out, 0, GameAction.TAKE.value, kind, 0), GameAction.LEAVE.value, kind, 0)
    else:
        count = emit_picks(s, t, out, seat) if task.step == Step.PICK else 0
        count = emit_replies(out, count, s.machine, t.effects, task)
    return int(count)


@generator(STATE, TABLES)
def generate(s: Native, t: Native, out: Native) -> int:
    """The legal moves of the decision on top of the agenda."""
    task = s.machine.agenda[s.machine.depth - 1]
    seat = nb.int64(task.seat)
    if task.step == GameStep.PLAN:
        return int(emit_plans(t, out, s.players[seat], seat))
    if task.step == GameStep.MOVE:  # ECA-14
        emit(out, 0, GameAction.CHOOSE.value, 0, Choice.REVEAL.value << PURPOSE_SHIFT)
        return int(emit(out, 1, GameAction.CHOOSE.value, 0, Choice.BURN.value << PURPOSE_SHIFT))
    if task.step == GameStep.ATTACK:
        return int(emit_attacks(s, t, out, seat))
    if task.step == GameStep.ABILITY:
        return int(emit_abilities(s, t, out, seat))
    if task.step == GameStep.MOVE_ALLY:
        return int(emit_ally_moves(s, t, out, task.card))
    count = emit_sets(s, t, out, seat) if task.step == GameStep.SET else emit_rare(s, t, out, task)
    # With nowhere to go, the one move is to go on.
    return int(count if count else emit(out, 0, Action.PASS.value, 0, 0))
