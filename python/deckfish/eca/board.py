"""The map and both sides, as lines of text."""

from collections import Counter

from deckfish.eca.card import BLANK, as_eca
from deckfish.eca.vocabulary import BONUS, CELLS, COLUMNS, CONSTANTS, LAYOUT, phase_of
from deckfish.eca.writing import SideWriter
from deckfish.layout import Struct, bits_of
from deckfish.positions.sheet import Snapshot, seat_names

CELL_WIDTH = 10
_ROWS = CONSTANTS["ROWS"]
_FACING = ("{} >", "< {}")


def draw_board(snapshot: Snapshot) -> list[str]:
    state, players = snapshot.state(), snapshot.players
    phase, stage = phase_of(state.stage), LAYOUT.names("Stage")[state.stage].replace("_", " ")
    title = f"E.C.A., round {state.turn}, {phase} phase" + f" ({stage})" * (stage != phase)
    lines = [title + f", {players[state.priority]} has priority" * (phase != "setup"), "", *_map(snapshot, state)]
    for seat in (snapshot.viewer ^ 1, snapshot.viewer):
        lines += ["", *_side(SideWriter(snapshot, state, seat), phase == "setup")]
    if state.winners:
        winners = seat_names(players, state.winners)
        lines += ["", f"Won by {winners[0]}" if len(winners) == 1 else "Drawn"]
    return lines


def _map(snapshot: Snapshot, state: Struct) -> list[str]:
    """Each cell has a line for its unit and one for its card. An arrow shows the way that their owner faces."""
    units, cards = [""] * len(CELLS), [""] * len(CELLS)
    for seat, player in enumerate(state.players):
        for slot, unit in enumerate(player.units):
            if unit.card:
                label = f"{'ally' if slot else 'HERO'} {unit.health}" if unit.health else "downed"
                units[unit.cell] = _FACING[seat].format(label)
        for cell in bits_of(player.laid):
            card = snapshot.match.cards[state.cards[cell]]
            hidden = not card or state.face_down >> cell & 1
            cards[cell] = _FACING[seat].format(
                "?" if hidden or not card else as_eca(card).secondary or as_eca(card).type
            )
    rule = _row(" ", ["-" * CELL_WIDTH] * len(COLUMNS)).replace("|", "+")
    lines = [_row(" ", list(COLUMNS)).replace("|", " ").rstrip(), rule]
    for row in range(_ROWS):
        lines += [_row(str(row + 1), units[row::_ROWS]), _row(" ", cards[row::_ROWS]), rule]
    return lines


def _row(label: str, cells: list[str]) -> str:
    texts, half = [text.center(CELL_WIDTH) for text in cells], len(cells) // 2
    return f"{label} |{'|'.join(texts[:half])}||{'|'.join(texts[half:])}|"


def _side(side: SideWriter, setting_up: bool) -> list[str]:
    player = side.player
    columns = f"{COLUMNS[3 * side.seat]}-{COLUMNS[3 * side.seat + 2]}"
    title = f"{side.players[side.seat]} ({columns}): gauge {player.gauge}, deck {player.deck_size}"
    if setting_up:
        return [title]
    hand = [f"{count} {name}" if count > 1 else name for name, count in Counter(side.names(player.hand)).items()]
    spent = [f"{count} {direction}" for direction, count in side.revealed().items()]
    rows = [("ally" if slot else "hero", _unit(side, slot)) for slot, unit in enumerate(player.units) if unit.card]
    rows += [("power up", side.name(player.power_up))] if player.power_up else []
    rows += [(CELLS[cell], _map_card(side, cell)) for cell in bits_of(player.laid)]
    rows += [
        ("committed", "; ".join(side.committed())),
        ("hand", "; ".join([*hand, *[f"{player.unseen_hand} unknown"] * bool(player.unseen_hand)]) or "-"),
        ("moved", ", ".join([*spent, *[f"{player.burned} burned"] * bool(player.burned)])),
    ]
    return [title, *(f"  {label:<9} {text}" for label, text in rows if text)]


def _unit(side: SideWriter, slot: int) -> str:
    player, unit = side.player, side.player.units[slot]
    card = as_eca(side.match.card(unit.card))
    notes = [f"grade {card.grade}", f"class {card.hero_class.upper()}"] * bool(card.grade)
    notes += [f"H{unit.health}/{card.health}", *card.numbers()]
    notes += [f"{bonus} +{amount}" for bonus, amount in zip(BONUS, unit.gained, strict=False) if amount]
    held = [
        f"{place} {side.name(number)}" for place, number in (("item", unit.item), ("poison", unit.poison)) if number
    ]
    if player.weapon and not slot:
        weapon = as_eca(side.match.card(player.weapon))
        held.insert(0, f"{weapon.name} ({', '.join(weapon.numbers())}, B{player.bullets})")
    return "; ".join([f"{card.name} on {CELLS[unit.cell]} ({', '.join(notes)})", *held])


def _map_card(side: SideWriter, cell: int) -> str:
    state = side.state
    card = as_eca(side.match.card(state.cards[cell]))
    notes = ["face down"] * (state.face_down >> cell & 1) + card.numbers() + ["used"] * (state.used_portals >> cell & 1)
    if card == BLANK and state.paid[cell]:
        notes.append(f"paid {state.paid[cell]}")
    return f"{card.name} ({', '.join(notes)})" if notes else card.name
