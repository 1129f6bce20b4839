"""Reads an E.C.A. position file."""

from collections import defaultdict

from deckfish._native.referee import Deal, new_dealer
from deckfish.eca import pending
from deckfish.eca.card import as_eca
from deckfish.eca.match import EcaMatch, match_for
from deckfish.eca.places import places_of
from deckfish.eca.placing import Placing
from deckfish.eca.side import Side, read_cell
from deckfish.eca.vocabulary import COM, CONSTANTS, LAYOUT, PHASES, PLACE, STAGE, STEPS, WORD, phase_of, zone_owner
from deckfish.errors import quoted
from deckfish.layout import Struct
from deckfish.positions.progress import ProgressReader, schedule
from deckfish.positions.sheet import Sheet

POSITION_KEYS = ("step", "priority", "winners", "dashed_from", "pending", "resolving", "choices")

_CHOICES = {"attack": ("hold", "attack", "fire"), "heroes": ("reveal", "burn")}
_SECRET_STAGES = ("setup", "plan", *_CHOICES)
_COM_PLACES = ("hero", "power_up", "weapon", "item", "card")


def read_position(sheet: Sheet) -> tuple[EcaMatch, bytes]:
    state = LAYOUT.new("State")
    _read_clock(sheet, state)
    sides = [Side(sheet, seat, state.stage == STAGE["setup"]) for seat in range(len(sheet.players))]
    for side in sides:
        side.read_units(sides)
    match = match_for(sheet.rules, [side.read_deck(sides) for side in sides], sheet.options)
    Placing(sides, match, state)
    for side in sides:
        _read_round(side, match, state)
    if state.winners:
        return match, bytes(state)
    places = defaultdict(list)
    for card, place in sorted(places_of(state).items()):
        places[card // WORD, place].append(card)
    ProgressReader(sheet, match, places, STEPS).read(state.machine)
    pending.check(sheet, match, state)
    record = bytes(state) if state.machine.depth else _enter(sheet, match, state)
    return match, match.referee.conceal(record, sheet.viewer)


def _read_clock(sheet: Sheet, state: Struct) -> None:
    fields = sheet.fields
    if "active" in fields:
        fields["active"].fail("both players share each round. Say who goes first in it with `priority`.")
    if "step" in fields:
        state.stage = fields["step"].choice(STAGE)
        if "phase" in fields and fields["phase"].word(PHASES) != phase_of(state.stage):
            fields["step"].fail(f"this step belongs to `phase: {phase_of(state.stage)}`.")
    elif "phase" in fields:
        state.stage = STAGE[fields["phase"].choice(PHASES)[0]]
    else:
        state.stage = STAGE["plan"]
        sheet.assume("it is the plan phase; set `phase` if not")
    state.winners = sheet.seat_bits(fields.optional("winners"))
    if state.stage == STAGE["setup"]:
        state.turn = fields.integer("turn", 1, 1, 1)
        for key in {"priority", "winners"} & fields.keys():
            fields[key].fail(f"`{key}` is not settled until after the set-up (ECA-4). Remove it.")
        return
    if "turn" not in fields:
        sheet.assume("it is round 1, far from the round limit; set `turn` if not")
    if "priority" not in fields:
        sheet.assume(f"{sheet.players[sheet.viewer]} has priority; set `priority` if not")
    state.turn = fields.integer("turn", 1, sheet.options["round_limit"], 1)
    state.priority = sheet.seat(fields["priority"]) if "priority" in fields else sheet.viewer


def _read_round(side: Side, match: EcaMatch, state: Struct) -> None:
    """What a player has chosen and done so far in this round."""
    fields, player, stage = side.fields, state.players[side.seat], LAYOUT.names("Stage")[state.stage]
    secrets = ("laid", "choice", "using", "acted", *(["committed"] if stage == "plan" else []))
    for key in secrets if stage in _SECRET_STAGES and side.seat != side.sheet.viewer and not state.winners else ():
        if key in fields and fields[key].value != []:
            fields[key].fail(f"{side.name}'s choice is secret until both have chosen. Remove `{key}`.")
    for number, (card, node) in zip(player.committed, side.committed, strict=False):
        if match.printed[number].stage < state.stage and not state.winners:
            node.fail(
                f"{quoted(card.name)} would have been played before this step (ECA-11). Move it to where it went."
            )
    if fields.flag("acted") and stage not in ("plan", "power_ups", "abilities"):
        fields["acted"].fail("`acted` is for the plan phase, and the steps `power_ups` and `abilities`.")
    for node in fields.optional("laid").items():
        cell = read_cell(node)
        if (
            zone_owner(cell) != side.seat
            or player.laid >> cell & 1
            or player.laid.bit_count() == CONSTANTS["SET_UP_CELLS"]
        ):
            node.fail("`laid` lists up to four different cells of the player's own zone (ECA-3).")
        player.laid |= 1 << cell
    if "choice" in fields or "using" in fields:
        _read_choice(side, match, state, stage)
    finished = {"setup": player.laid.bit_count() == CONSTANTS["SET_UP_CELLS"], "plan": player.committed[1]}
    state.acted |= bool(fields.flag("acted") or player.choice or finished.get(stage)) << side.seat


def _read_choice(side: Side, match: EcaMatch, state: Struct, stage: str) -> None:
    fields, player = side.fields, state.players[side.seat]
    hero = player.units[0]
    if stage not in _CHOICES or not hero.health:
        fields["choice"].fail("`choice` is a standing hero's secret choice of attack or move. Remove it.")
    choice = fields["choice"].word(_CHOICES[stage])
    if choice == "fire" and not player.weapon:
        fields["choice"].fail(f"{side.name}'s hero has no weapon to fire.")
    player.choice = LAYOUT.enums["Choice"][choice]
    if "using" in fields:
        place = fields["using"].word(_COM_PLACES)
        cards = (hero.card, player.power_up, player.weapon, hero.item, state.cards[hero.cell])
        card = cards[_COM_PLACES.index(place)]
        usable = player.gauge >= match.printed[card].gauge_to_use[COM] and choice in ("attack", "fire")
        if not usable or (
            place == "card" and card // WORD != side.seat and "uni" not in as_eca(match.card(card)).keywords
        ):
            fields["using"].fail("there is no Com ability there that this attack can use (ECA-37).")
        player.com = PLACE[place]


def _enter(sheet: Sheet, match: EcaMatch, state: Struct) -> bytes:
    """Play on from the start of the step to the viewer's first real choice in the phase.

    If luck, a hidden card, the opponent's choice or the next phase comes first, stay at the last decision before it.
    """
    referee, viewer, rival = match.referee, sheet.viewer, sheet.viewer ^ 1
    schedule(match, state.machine, "begin", viewer, state.stage)

    def setting(now: Struct) -> tuple[object, ...]:
        player = now.players[rival]
        blanks = [card for card in (*now.cards, *player.committed) if card == rival * WORD + CONSTANTS["UNSEEN_CARD"]]
        return now.winners, now.turn, phase_of(now.stage), blanks, now.known_no_footing & player.laid

    record = last = bytes(state)
    while len(moves := referee.legal_moves(record)) == 1:
        deal = Deal(new_dealer(0))
        record = referee.conceal(referee.advance(record, moves[0], deal), viewer)
        if deal.outcomes or setting(LAYOUT.state(record)) != setting(state):
            break
        if referee.status(record)[0] == viewer:
            last = record
        elif list(match.legal_moves(record)) != ["use no ability"]:  # all can see when that is the only move
            sheet.assume(f"{sheet.players[rival]} has yet to decide; if that is done, write the position after it")
            break
    return last
