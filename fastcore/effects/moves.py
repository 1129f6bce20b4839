"""The moves of the effect machine's own decisions."""

from fastcore.effects.layout import PICK_OPPOSING, PICK_VERB_SHIFT, Action, Flag, Op, Step
from fastcore.generating import Native, emit, emit_kinds, helper


@helper
def top_frame(machine: Native) -> Native:
    return machine.frames[max(machine.frame_count, 1) - 1]


@helper
def emit_picks(
    out: Native, count: int, machine: Native, effects: Native, word: int, cards: Native, zone: int, opposing: bool
) -> int:
    """Append a PICK move for each kind among the choices in one zone, whose `cards` are of one word."""
    verb = effects.code[top_frame(machine).at].verb
    detail = verb << PICK_VERB_SHIFT | (PICK_OPPOSING if opposing else 0) | zone
    return int(emit_kinds(out, count, effects, word, cards & machine.choices.words[word], Action.PICK.value, detail))


@helper
def emit_replies(out: Native, count: int, machine: Native, effects: Native, task: Native) -> int:
    """Append the moves of a machine decision. For a PICK, the game has appended the cards."""
    frame = top_frame(machine)
    instruction = effects.code[frame.at]
    if task.step == Step.BEGIN:
        return int(emit(out, count, Action.BEGIN.value, 0, task.detail))
    if task.step == Step.PICK and instruction.op == Op.PICK and (instruction.flags & Flag.UP_TO.value or not count):
        return int(emit(out, count, Action.STOP_PICKING.value, 0, 0))
    if task.step == Step.CONFIRM and instruction.op == Op.CONFIRM:
        kind = effects.kind[frame.cause.source]
        count = emit(out, count, Action.ACCEPT.value, kind, 0)
        return int(emit(out, count, Action.DECLINE.value, kind, 0))
    if task.step == Step.MODE and instruction.op == Op.MODE:
        for mode in range(effects.terms[instruction.arguments[0]].value):
            count = emit(out, count, Action.MODE.value, effects.kind[frame.cause.source], mode)
    return count
