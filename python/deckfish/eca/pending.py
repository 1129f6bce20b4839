"""Checks that the steps still to do in a saved position fit the rest of it."""

from deckfish.eca.match import EcaMatch
from deckfish.eca.side import read_cell
from deckfish.eca.vocabulary import LAYOUT, STAGE, WORD
from deckfish.layout import Struct
from deckfish.positions.sheet import Sheet

# Decisions that wait alone, and the stage of each.
_ALONE = {
    "lay": "setup",
    "plan": "plan",
    "set": "set",
    "deploy": "abilities",
    "ability": "abilities",
    "attack": "attack",
    "move_ally": "allies",
    "move": "heroes",
}
_EVENTFUL = ("instants", "power_ups", "abilities", "allies", "landings")  # where abilities and landings resolve


def check(sheet: Sheet, match: EcaMatch, state: Struct) -> None:
    """Also reads `dashed_from`, which belongs to an ability under way."""
    machine, fields = state.machine, sheet.fields
    if "dashed_from" in fields:
        state.dashed_from = 1 << read_cell(fields["dashed_from"])
        if not machine.frame_count or state.dashed_from & (state.occupied | state.face_down):
            fields["dashed_from"].fail("this is the empty cell that a unit has left in a Dash that is under way.")
    for task in machine.agenda[: machine.depth]:
        if not _fits(task, match, state):
            step = LAYOUT.names("Step")[task.step]
            fields["pending"].fail(f"the step `{step}` does not fit the rest of this position. Save it again.")


def _fits(task: Struct, match: EcaMatch, state: Struct) -> bool:
    step, player = LAYOUT.names("Step")[task.step], state.players[task.seat]
    if step == "begin":
        return bool(state.machine.depth == 1 and task.detail == state.stage)
    if step not in _ALONE:
        hero = player.units[0]
        on_weapon = hero.health and match.printed[state.cards[hero.cell]].type == LAYOUT.enums["Type"]["weapon"]
        mine = step == "shove" or task.card == LAYOUT.constants["NO_CARD"] or task.card // WORD == task.seat
        return LAYOUT.names("Stage")[state.stage] in _EVENTFUL and mine and (step != "take" or bool(on_weapon))
    if state.machine.depth > 1 or state.stage != STAGE[_ALONE[step]] or state.acted >> task.seat & 1:
        return False
    due = any(match.printed[card].stage == state.stage for card in player.committed)
    if step == "set":
        return due
    if step == "deploy":
        return due and not player.units[-1].card
    if step == "move_ally":
        return task.card in [unit.card for unit in player.units[1 + player.allies_moved :][:1]]
    return step in ("lay", "plan") or bool(player.units[0].health)
