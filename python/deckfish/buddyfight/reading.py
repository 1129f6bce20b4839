"""Reads a Buddyfight position file."""

from deckfish.buddyfight.match import BuddyfightMatch, match_for
from deckfish.buddyfight.placing import Placing, spend_limits
from deckfish.buddyfight.recent import RECENT_KEYS, read_recent
from deckfish.buddyfight.side import Side
from deckfish.buddyfight.vocabulary import AREAS, CONSTANTS, LAYOUT, SLOTS, STEPS, ZONE
from deckfish.errors import quoted
from deckfish.files.node import Node
from deckfish.layout import Struct, bits_of
from deckfish.positions.progress import PROGRESS_KEYS, ProgressReader, enter_phase, schedule
from deckfish.positions.sheet import Sheet

POSITION_KEYS = ("step", "battle", "uses", "attack_made", "winners", "used_off_field", *RECENT_KEYS, *PROGRESS_KEYS)
ASSUMED_TURN = 3  # any turn but the first plays alike

TARGETS = {**{area: ZONE[area] for area in AREAS}, **LAYOUT.enums["Target"]}
_PHASE, _WINDOW, _STAGE = LAYOUT.enums["Phase"], LAYOUT.enums["Window"], LAYOUT.enums["Stage"]
_BATTLE_KEYS = ("attackers", "target", "link", "nullified", "stage", "counter_used", "damaged", "monster_destroyed")
_TYPED_STEPS = {"charge": "start", "declare": "attack"}  # and the phase of each


def read_position(sheet: Sheet) -> tuple[BuddyfightMatch, bytes]:
    sides = [Side(sheet, seat) for seat in range(len(sheet.players))]
    match = match_for(sheet.rules, [side.roster() for side in sides], sheet.options)
    state = LAYOUT.new("State")
    _read_clock(sheet, state)
    places = {(side.seat, zone): cards for side in sides for zone, cards in Placing(side, match, state).places.items()}
    if "battle" in sheet.fields:
        _read_battle(sheet, state)
    progress = ProgressReader(sheet, match, places, STEPS)
    progress.read(state.machine)
    for fields in (node.fields(("card", "used")) for node in sheet.fields.optional("used_off_field").items()):
        spend_limits(match, state, progress.card(fields["card"]), fields["used"])
    if match.remembers:
        read_recent(sheet, state, progress)
    if state.winners or state.machine.depth:
        if "step" in sheet.fields:
            sheet.fields["step"].fail("`pending` already says where the game stands. Remove one of the two.")
        return match, bytes(state)
    for side in sides:
        if not state.players[side.seat].life or not side.deck_size:
            cause = "no cards in the deck" if state.players[side.seat].life else "0 life"
            side.fields.get("life", side.fields.node).fail(f"{side.name} has {cause}, and so has already lost (BF-6).")
    return match, _first_decision(sheet, match, state)


def _read_clock(sheet: Sheet, state: Struct) -> None:
    fields = sheet.fields
    if "turn" not in fields:
        sheet.assume("it is not the first turn; set `turn` if it is")
    if "phase" not in fields:
        sheet.assume(f"it is the {'attack' if 'battle' in fields else 'main'} phase; set `phase` if not")
    state.turn, state.active = fields.integer("turn", 1, CONSTANTS["LAST_TURN"], ASSUMED_TURN), sheet.active
    state.phase = (
        fields["phase"].choice(_PHASE) if "phase" in fields else _PHASE["attack" if "battle" in fields else "main"]
    )
    state.uses = fields.integer("uses", 0, CONSTANTS["MAX_USES"])
    state.opening_attack_made = state.turn == 1 and (fields.flag("attack_made") or "battle" in fields)
    state.winners = sheet.seat_bits(fields.optional("winners"))


def _read_battle(sheet: Sheet, state: Struct) -> None:
    fields = sheet.fields["battle"].fields(_BATTLE_KEYS)
    typed = "pending" not in sheet.fields and not state.winners
    battle, attacker, defender = state.battle, state.players[state.active], state.players[state.active ^ 1]
    if typed and state.phase < _PHASE["attack"]:
        fields.node.fail("a battle belongs to the attack phase. Write `phase: attack`.")
    for node in (fields["attackers"] if typed else fields.optional("attackers")).items():
        slot = _occupied(node, SLOTS.index(node.word(SLOTS, "attacker")), attacker, sheet.players[state.active])
        battle.attackers |= 1 << slot
        attacker.rested |= attacker.zones[slot] * typed
    if typed and not battle.attackers:
        fields["attackers"].fail("name the attackers by where they stand, as in `[left, item]`.")
    battle.target = fields["target"].choice(TARGETS)
    if battle.target < len(AREAS):
        _occupied(fields["target"], battle.target, defender, sheet.players[state.active ^ 1])
    battle.stage = fields["stage"].choice({"declared": 1, "hit": 2}) if "stage" in fields else _STAGE["declared"]
    battle.link = fields.flag("link") or len(bits_of(battle.attackers)) > 1
    if typed and battle.link and state.turn == 1 and not sheet.options["first_turn_link"]:
        fields["attackers"].fail("with `first_turn_link: false`, the attack of turn 1 uses one card (BF-28).")
    battle.nullified = fields.flag("nullified")
    battle.countered = sheet.seat_bits(fields.optional("counter_used")) if sheet.options["edition"] == 2014 else 0
    battle.damaged = sheet.seat_bits(fields.optional("damaged"))
    battle.bereaved = sheet.seat_bits(fields.optional("monster_destroyed"))


def _occupied(node: Node, slot: int, player: Struct, name: str) -> int:
    if not player.zones[slot]:
        node.fail(f"{name} has nothing in {quoted(SLOTS[slot])}. The attacker is the player that `active` names.")
    return slot


def _first_decision(sheet: Sheet, match: BuddyfightMatch, state: Struct) -> bytes:
    """Where a typed position stands: in its battle, at its step, or at the start of its phase."""
    fields, machine, viewer = sheet.fields, state.machine, sheet.viewer
    phase = LAYOUT.names("Phase")[state.phase]
    if "step" in fields:
        step = fields["step"].word(_TYPED_STEPS)
        if phase != _TYPED_STEPS[step] or viewer != state.active or "battle" in fields:
            fields["step"].fail(f"{quoted(step)} is for your own {_TYPED_STEPS[step]} phase, outside a battle.")
        schedule(match, machine, step, viewer)
    elif "battle" in fields:
        if phase == "attack":
            schedule(match, machine, "declare", state.active)
        else:  # an impact has made this attack
            schedule(match, machine, "window", state.active, _WINDOW["final"])
        window = "after_hit" if state.battle.stage == _STAGE["hit"] else "battle"
        schedule(match, machine, "window", viewer, _WINDOW[window])
    elif viewer != state.active and phase in ("main", "final"):
        schedule(match, machine, "window", viewer, _WINDOW[phase])
    else:
        schedule(match, machine, "begin", viewer, state.phase)
        return _enter(sheet, match, state)
    return bytes(state)


def _enter(sheet: Sheet, match: BuddyfightMatch, state: Struct) -> bytes:
    record = enter_phase(match, bytes(state), sheet.viewer)
    machine = LAYOUT.state(record).machine
    step = LAYOUT.names("Step")[machine.agenda[machine.depth - 1].step]
    rival = sheet.viewer ^ 1
    if step == "declare" and state.players[rival].unseen_hand:
        sheet.assume(f"{sheet.players[rival]} uses no Counter before the first attack")
    elif step == "begin" and sheet.viewer == state.active:
        for typed, phase in _TYPED_STEPS.items():
            if _PHASE[phase] == state.phase:
                sheet.assume(
                    f"the {phase} phase has only just begun; add `step: {typed}` to go straight to that choice"
                )
    return record
