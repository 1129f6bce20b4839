"""Reads a World of Fantasy position file."""

from deckfish.errors import quoted
from deckfish.fantasy.attacks import SPELL_KEYS, AttackReader
from deckfish.fantasy.card import as_fantasy
from deckfish.fantasy.match import FantasyMatch, Roster, match_for
from deckfish.fantasy.placing import Placing
from deckfish.fantasy.side import Side
from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT, STAGE, STEPS, WORD
from deckfish.layout import Struct, bits_of
from deckfish.positions.progress import ProgressReader, enter_phase
from deckfish.positions.sheet import Sheet
from deckfish.positions.zones import Seen, read_in_play

POSITION_KEYS = (
    *("step", "first", "closing_round", "cashed", "items_closed", "spells_cast"),
    *("defender", "spell", "next", "deciding", "passed", "winners", "pending", "resolving", "choices"),
)
ASSUMED_ROUND = 5
LAST_TURN = 9999  # far past any game's end

_PHASE = LAYOUT.enums["Phase"]
_FIRST_STEPS = {"draw": "draw", "summon": "summon", "attack": "defender"}
_PHASES = dict.fromkeys(STAGE, "attack") | {"draw": "draw", "discard": "draw", "summon": "summon"}
_WINDOWS = tuple(step for step in STAGE if step.endswith("window"))
# The agendas that a spell or a force can stop in, from the bottom.
_AGENDAS = (
    *(("await", "resolve", "pick"), ("resolve", "pick"), ("resolve", "aim")),
    *(("resolve", "discard"), ("resolve", "draw_c", "discard"), ("resolve", "draw_i", "discard")),
)


def read_position(sheet: Sheet) -> tuple[FantasyMatch, bytes]:
    spell = _read_spell(sheet)
    sides = [Side(sheet, seat, spell if seat == sheet.active else None) for seat in range(len(sheet.players))]
    match = match_for(sheet.rules, [Roster.of(side.cards()) for side in sides], sheet.options)
    state = LAYOUT.new("State")
    state.seated = (1 << len(sides)) - 1
    state.living = sum(1 << side.seat for side in sides if not side.is_out)
    step = _read_step(sheet, sides)
    _read_clock(sheet, state, step)
    placings = [Placing(side, match, state) for side in sides]
    if state.winners:
        return match, bytes(state)
    _read_seat(sheet, state, step)
    _read_effect(sheet, match, state, placings)
    _check_players(sheet, state, sides)
    _check_closing(sheet, state, sides)
    AttackReader(sheet, match, state, placings).read()
    record = match.referee.conceal(bytes(state), sheet.viewer)
    if step == "defender" and "step" not in sheet.fields and sheet.viewer == sheet.active:
        record = enter_phase(match, record, sheet.viewer)
    return match, record


def _read_spell(sheet: Sheet) -> Seen | None:
    if "spell" not in sheet.fields:
        return None
    seen, _ = read_in_play(sheet.fields["spell"], SPELL_KEYS, sheet.catalogue)
    if as_fantasy(seen.card).type != "spell":
        seen.node.fail(f"{quoted(seen.card.name)} is not a spell.")
    return seen


def _read_step(sheet: Sheet, sides: list[Side]) -> str:
    fields = sheet.fields
    phase = fields["phase"].word(_PHASE) if "phase" in fields else ""
    attackers = [facts for facts in sides[sheet.active].facts if facts.flag("attacking")]
    if "step" in fields:
        step = fields["step"].word(STAGE)
    elif "spell" in fields:
        step = "spell_window"
    elif attackers:
        blocked = any("blocked_by" in facts or facts.flag("blocked") for facts in attackers)
        step = "block_window" if blocked else "attack_window" if sheet.viewer == sheet.active else "block"
        sheet.assume(f"the step is {step}; set `step` if not")
    elif "defender" in fields:
        step = "cast"
    else:
        step = _FIRST_STEPS[phase or "summon"]
        if not phase:
            sheet.assume("it is the summon phase; set `phase` if not")
    if phase and phase != _PHASES[step]:
        fields["phase"].fail(f"the step is {quoted(step)}, which is part of the {_PHASES[step]} phase.")
    return step


def _read_clock(sheet: Sheet, state: Struct, step: str) -> None:
    fields, seats = sheet.fields, len(sheet.players)
    state.turn = fields.integer("turn", 1, LAST_TURN, (ASSUMED_ROUND - 1) * seats + 1)
    state.active, state.stage, state.phase = sheet.active, STAGE[step], _PHASE[_PHASES[step]]
    state.first = sheet.seat(fields["first"]) if "first" in fields else (sheet.active - state.turn + 1) % seats
    if "first" not in fields and ("turn" not in fields or state.living.bit_count() < seats):
        sheet.assume(f"{sheet.players[state.first]} begins each round; set `first` if not")
    state.closing = fields.integer("closing_round", 0, CONSTANTS["CLOSING_ROUNDS"])
    state.winners = sheet.seat_bits(fields.optional("winners"))
    for key, steps in (("cashed", ["summon"]), ("items_closed", ["summon"]), ("passed", _WINDOWS)):
        if key in fields and step not in steps:
            fields[key].fail(f"{quoted(key)} has no meaning in the step {quoted(step)}. Remove it.")
    state.cashed, state.items_closed = fields.integer("cashed", 0, CONSTANTS["MAX_CASHED"]), fields.flag("items_closed")
    state.spells_cast = fields.integer("spells_cast", 0, CONSTANTS["MAX_SPELLS"], int("spell" in fields))
    if state.spells_cast and state.stage < STAGE["cast"] and "spells_cast" in fields:
        fields["spells_cast"].fail("spells are cast after the defender is picked (WF-25). Add `step: cast`.")
    if state.winners & ~state.living:
        fields["winners"].fail("a player on 0 life cannot have won.")


def _read_seat(sheet: Sheet, state: Struct, step: str) -> None:
    """Who is asked. In a typed window that is the viewer, and those before the viewer have passed."""
    fields, seats = sheet.fields, len(sheet.players)
    state.seat = state.active
    if step in _WINDOWS:
        state.seat = sheet.seat(fields["deciding"]) if "deciding" in fields else sheet.viewer
        before = sum(1 << (state.active + place) % seats for place in range((state.seat - state.active) % seats))
        state.passed = (sheet.seat_bits(fields["passed"]) if "passed" in fields else before) & state.living
        if state.passed >> state.seat & 1:
            fields["passed"].fail(f"it is {sheet.players[state.seat]}'s go, so they have not passed.")
    elif "deciding" in fields:
        fields["deciding"].fail("`deciding` is for a window. Elsewhere the step says who decides.")


def _read_effect(sheet: Sheet, match: FantasyMatch, state: Struct, placings: list[Placing]) -> None:
    """A spell or a force that has stopped for its player's choice."""
    places = {(seat, zone): cards for seat, each in enumerate(placings) for zone, cards in each.places.items()}
    machine, step = state.machine, LAYOUT.names("Stage")[state.stage]
    ProgressReader(sheet, match, places, STEPS).read(machine)
    in_use = [card for (_, zone), cards in places.items() if zone == "in_use" for card in cards]
    if not machine.depth and not in_use:
        return
    tasks, cause = machine.agenda[: machine.depth], machine.frames[0].cause
    agenda = tuple(LAYOUT.names("Step")[task.step] for task in tasks)
    if agenda in _AGENDAS and in_use == [cause.source]:
        is_spell = as_fantasy(match.card(cause.source)).type == "spell"
        in_time = step == "cast" if is_spell else step in ("summon", "cast", *_WINDOWS) and "await" not in agenda
        if in_time and {state.seat, cause.seat, *(task.seat for task in tasks)} == {cause.source // WORD}:
            return
    sheet.fields.node.fail("`step`, `in_use`, `resolving` and `pending` do not belong together. Save it again.")


def _check_players(sheet: Sheet, state: Struct, sides: list[Side]) -> None:
    machine, full = state.machine, CONSTANTS["FULL_HAND"]
    if len(bits_of(state.living)) < 2:
        sheet.fields["players"].fail("fewer than two players have any life, so the game is over (WF-40).")
    discarding = state.stage == STAGE["discard"] or (
        machine.depth and machine.agenda[machine.depth - 1].step == LAYOUT.enums["Step"]["discard"]
    )
    for side in sides:
        if side.is_out and (side.seat == state.seat or (side.seat == state.active and not machine.depth)):
            side.fields["life"].fail(f"{side.name} has 0 life, and so is out of the game (WF-40).")
        held, node = len(side.zones["hand"]) + side.unknown.total(), side.fields.get("hand", side.fields.node)
        if discarding and side.seat == state.seat:
            if held != full:
                node.fail(f"{side.name} holds {held} cards, but a discard is made from {full} (WF-12).")
        elif held >= full:
            node.fail(f"{side.name} holds {held} cards; the most is 8, or 9 with `step: discard` (WF-12).")


def _check_closing(sheet: Sheet, state: Struct, sides: list[Side]) -> None:
    """WF-41."""
    stashed = sum(side.pool.total() - side.unknown.total() - len(side.paid) for side in sides if not side.is_out)
    if stashed and state.closing:
        sheet.fields["closing_round"].fail("the closing rounds begin only once every stash is empty (WF-41).")
    if not stashed and "closing_round" not in sheet.fields:
        sheet.assume("no round has yet begun with every stash empty; set `closing_round` if one has")
