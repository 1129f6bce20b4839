"""Reads a position file of Vanguard or Relay Fight."""

from types import ModuleType

from deckfish.errors import quoted
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.layout import Struct
from deckfish.positions.progress import PROGRESS_KEYS, ProgressReader, enter_phase, schedule
from deckfish.positions.sheet import Sheet
from deckfish.vanguard.battle import BATTLE_KEYS, BattleReader
from deckfish.vanguard.card import as_vanguard
from deckfish.vanguard.lineup import Lineup
from deckfish.vanguard.match import VanguardMatch, match_for
from deckfish.vanguard.placing import Placing
from deckfish.vanguard.side import Side
from deckfish.vanguard.vocabulary import CIRCLE, CONSTANTS, ENUMS, FRONT_ROW, REAR_GUARDS, STEPS

POSITION_KEYS = (
    "step",
    "battle",
    "battles",
    "uses",
    "moved",
    "called_to",
    "last_pick",
    "delayed",
    "winners",
    *PROGRESS_KEYS,
)
ASSUMED_TURN = 5  # any turn but the first plays alike

_PHASE = ENUMS["Phase"]
_TYPED_STEPS = {"assist": "draw", "stride": "ride"}  # and the phase of each


def read_position(sheet: Sheet, core: ModuleType) -> tuple[VanguardMatch, bytes]:
    fields = sheet.fields
    battle_fields = fields.optional("battle").fields(BATTLE_KEYS)
    lineups = [Lineup(Side(sheet, seat, battle_fields)) for seat in range(len(sheet.players))]
    match = match_for(sheet.rules, core, [lineup.team() for lineup in lineups], sheet.options)
    state = sheet.rules.layout.new("State")
    _read_clock(sheet, state)
    placings = [Placing(lineup, match, state) for lineup in lineups]
    places = {(placing.seat, zone): cards for placing in placings for zone, cards in placing.places.items()}
    for placing in placings:
        _require_vanguard(placing, state)
        for card in placing.places.get("trigger_zone", ()):
            if state.checking:
                placing.fields.node.fail("only one card is checked at a time.")
            state.checking = CONSTANTS["CHECKING_FOR_EFFECT"] if "damage_check" in placing.fields else 1
            state.checked = card
    battle = BattleReader(sheet, battle_fields, match, state) if "battle" in fields else None
    if battle:
        battle.read()
    progress = ProgressReader(sheet, match, places, STEPS)
    progress.read(state.machine)
    _read_delayed(fields.optional("delayed"), progress, state)
    state.floor = _read_floor(fields["last_pick"], sheet, match) if "last_pick" in fields else 0
    if state.winners or state.machine.depth:
        if "step" in fields:
            fields["step"].fail("`pending` already says where the game stands. Remove one of the two.")
        return match, bytes(state)
    for placing in placings:
        _require_alive(placing)
        _require_possible_vanguard(placing.side, state)
    return match, _first_decision(sheet, match, state, battle)


def _read_delayed(node: Node, progress: ProgressReader, state: Struct) -> None:
    """VG-39."""
    state.delayed_count = progress.causes(node, state.delayed)
    for item, cause in zip(node.items(), state.delayed, strict=False):
        author, number = progress.match.ability(cause.ability)
        if not author.abilities[number].gained or author.abilities[number].when not in ("turn_ends", "battle_ends"):
            item.fail("this is not a delayed ability.")
    if state.delayed_count or any(cause.number == CONSTANTS["CARD_THERE"] for cause in state.machine.waiting):
        state.gained_events |= CONSTANTS["HAS_REMNANTS"]


def _read_clock(sheet: Sheet, state: Struct) -> None:
    fields = sheet.fields
    usual = "battle" if "battle" in fields else "main"
    if "phase" not in fields and "step" in fields:
        usual = fields["step"].choice(_TYPED_STEPS)
    elif "phase" not in fields:
        sheet.assume(f"it is the {usual} phase; set `phase` if not")
    state.phase = fields["phase"].choice(_PHASE) if "phase" in fields else _PHASE[usual]
    if state.phase == _PHASE["setup"]:
        state.turn = fields.integer("turn", 1, 1, 1)
    else:
        if "turn" not in fields:
            sheet.assume("it is not the first turn; set `turn` if it is")
        state.turn = fields.integer("turn", 1, CONSTANTS["LAST_TURN"], ASSUMED_TURN)
    state.active, state.winners = sheet.active, sheet.seat_bits(fields.optional("winners"))
    state.uses = fields.integer("uses", 0, CONSTANTS["MAX_USES"])
    state.battles = fields.integer("battles", 0, CONSTANTS["MAX_BATTLES"], "battle" in fields)
    state.moved = _circles(fields.optional("moved"), FRONT_ROW[1:])
    state.filled = _circles(fields.optional("called_to"), REAR_GUARDS)


def _circles(node: Node, allowed: tuple[str, ...]) -> int:
    return sum({1 << CIRCLE[item.word(allowed, "circle")] for item in node.items()})


def _read_floor(node: Node, sheet: Sheet, match: VanguardMatch) -> int:
    """`[player, name]` for a card, or the circle of an intercept."""
    parts = node.items()
    if len(parts) == 1:
        return CIRCLE[parts[0].word(FRONT_ROW[1:], "circle")]
    if len(parts) == 2:
        seat, name = sheet.seat(parts[0]), fold(parts[1].text())
        for number, card in enumerate(match.cards):
            if card and match.owner(number) == seat and fold(card.name) == name:
                return CONSTANTS["FIRST_CARD_RANK"] + number
    return node.expect("a circle, or [player, name] for one of that player's cards")


def _require_vanguard(placing: Placing, state: Struct) -> None:
    """VG-4."""
    side, in_setup = placing.side, state.phase == _PHASE["setup"]
    if side.unknown["vanguard"] and not in_setup:
        side.fields["vanguard"].fail("a vanguard is face down only in the `setup` phase. Name it.")
    if in_setup and side.units.get("vanguard"):
        side.fields["vanguard"].fail("in the `setup` phase a vanguard is only a name.")
    may_lack = in_setup and "pending" in side.sheet.fields
    if not ("vanguard" in side.units or side.unknown["vanguard"] or may_lack):
        advice = "`vanguard: unknown`" if in_setup and not side.is_viewer else "`vanguard: Card Name`"
        side.fields.node.fail(f"{side.name} has no vanguard. Add {advice}.")


def _require_alive(placing: Placing) -> None:
    side, player = placing.side, placing.player
    damage = side.count("damage", "face_down_damage")
    if player.next_limit:
        return
    if damage >= player.limit:
        advice = " Check `fighter` and `limit`." if side.is_relay else ""
        side.fields["damage"].fail(f"{side.name} has {damage} damage, and so has already lost (VG-35).{advice}")
    if not placing.deck_size and "trigger_zone" not in side.zones:
        side.fields.node.fail(f"{side.name} has no cards in the deck, and so has already lost (VG-35).")


def _require_possible_vanguard(side: Side, state: Struct) -> None:
    if state.phase == _PHASE["setup"]:
        _require_opening(side)
    if "heart" in side.zones and (side.seat != state.active or state.phase < _PHASE["main"]):
        side.fields["vanguard"].fail(
            "a G unit is the vanguard only from its owner's main phase to the end phase (VG-10, VG-14)."
            " Name the heart as the vanguard, and the G unit under `g_face_up`."
        )
    for mate, node in side.zones.get("mate", ()):
        leader = as_vanguard(side.zones["heart" if "heart" in side.zones else "vanguard"][0].card)
        if leader.mates and fold(mate.counts_as) not in map(fold, leader.mates):
            node.fail(f"{quoted(mate.name)} is not a mate of {quoted(leader.name)} (VG-31).")


def _require_opening(side: Side) -> None:
    for zone, cards in side.zones.items():
        for card, node in cards:
            if zone not in ("hand", "vanguard") or (zone == "vanguard" and as_vanguard(card).grade):
                node.fail("in the `setup` phase a player has only a grade 0 vanguard and a hand (VG-4).")
    if side.count("hand") + side.unknown["hand"] != CONSTANTS["OPENING_HAND"]:
        side.fields.optional("hand").fail(f"in the `setup` phase a hand has {CONSTANTS['OPENING_HAND']} cards (VG-4).")


def _first_decision(sheet: Sheet, match: VanguardMatch, state: Struct, battle: BattleReader | None) -> bytes:
    """Where a typed position stands: in its battle, at its step, or at the start of its phase."""
    fields, machine, viewer = sheet.fields, state.machine, sheet.viewer
    if battle:
        if state.phase != _PHASE["battle"] or state.turn == 1 or "step" in fields:
            fields["battle"].fail("a battle belongs to `phase: battle`, after turn 1 and with no `step` (VG-15).")
        if not battle.schedule_typed():
            return bytes(state)
    elif "step" in fields:
        step = fields["step"].word(_TYPED_STEPS)
        if state.phase != _PHASE[_TYPED_STEPS[step]]:
            fields["step"].fail(f"`step: {step}` belongs to the {_TYPED_STEPS[step]} phase.")
        schedule(match, machine, "begin", viewer, ENUMS["Entry"][step])
    elif state.phase == _PHASE["setup"]:  # VG-4: the first player's mulligan comes first
        schedule(match, machine, "phase", state.active, _PHASE["stand"])
        for seat in (viewer ^ 1, viewer) if viewer == state.active else (viewer,):
            schedule(match, machine, "mulligan", seat)
        return bytes(state)
    else:
        schedule(match, machine, "begin", viewer, state.phase)
    return enter_phase(match, bytes(state), viewer)
