"""The board, as lines of text."""

from collections import Counter

from deckfish._native.buddyfight import card_numbers
from deckfish.buddyfight.card import BLANK, as_buddyfight
from deckfish.buddyfight.vocabulary import AREAS, LAYOUT, SLOTS, keyword_names
from deckfish.buddyfight.writing import SideWriter
from deckfish.errors import counted
from deckfish.layout import Struct, bit, bits_of
from deckfish.positions.sheet import Snapshot, seat_names

_OPEN = ("set", "in_use", "revealed")


def draw_board(snapshot: Snapshot) -> list[str]:
    state, players = snapshot.state(), snapshot.players
    phase = LAYOUT.names("Phase")[state.phase]
    lines = [f"Buddyfight, turn {state.turn} ({players[state.active]}), {phase} phase"]
    for seat in (snapshot.viewer ^ 1, snapshot.viewer):
        lines += ["", *_side(SideWriter(snapshot, state, seat), players[seat])]
    if state.winners:
        winners = seat_names(players, state.winners)
        lines += ["", f"Won by {winners[0]}" if len(winners) == 1 else "Drawn"]
    elif state.battle.stage:
        lines += ["", _battle(state, players)]
    return lines


def _side(side: SideWriter, name: str) -> list[str]:
    player = side.player
    hand, gauge = side.cards("hand"), side.cards("gauge")
    deck = len(side.cards("deck")) - player.blind - player.lost - player.unseen_hand - player.unseen_looked
    rows = [(slot, _slot(side, slot)) for slot in SLOTS if slot != "item" or side.cards(slot)]
    rows += [(zone.replace("_", " "), _list(side, side.cards(zone, ~player.secret))) for zone in _OPEN]
    rows.append(("looked", _list(side, side.cards("revealed", player.secret), player.unseen_looked)))
    rows.append(("hand", _list(side, hand, player.unseen_hand) or "-"))
    dropped = len(side.cards("drop")) + player.lost - side.match.rosters[side.seat].cards.count(BLANK)
    rows.append(("drop", counted(dropped, "card") if dropped else ""))
    rows += [("buddy", name + " (called)" * player.buddy_called) for name in side.names(side.cards("buddy"))]
    counts = f"life {player.life}, gauge {len(gauge) + player.blind}, deck {deck}"
    return [f"{name}: {counts}", *(f"  {label:<8} {text}" for label, text in rows if text)]


def _list(side: SideWriter, cards: list[int], unknown: int = 0) -> str:
    counts = Counter(side.names(cards))
    names = [f"{count} {name}" if count > 1 else name for name, count in counts.items()]
    return "; ".join([*names, *([f"{unknown} unknown"] if unknown else [])])


def _slot(side: SideWriter, slot: str) -> str:
    for number in side.cards(slot):
        card = as_buddyfight(side.match.card(number))
        *stats, keywords, size = card_numbers(side.match.tables, bytes(side.state), number)
        numbers = card.numbers(stats)
        notes = [f"size {size}"] * (slot in AREAS) + [numbers, *keyword_names(keywords)]
        printed = [f"size {card.size}"] * (slot in AREAS and size != card.size)
        if printed := printed + [card.numbers()] * (numbers != card.numbers()):
            notes.append(f"printed {' '.join(printed)}")
        if souls := side.cards(f"soul_{slot}"):
            notes.append(f"soul {len(souls)}")
        if side.player.rested & bit(number):
            notes.append("rested")
        return f"{card.name} ({', '.join(notes)})"
    return "-"


def _battle(state: Struct, players: tuple[str, ...]) -> str:
    battle = state.battle
    attackers = " and ".join(SLOTS[slot] for slot in bits_of(battle.attackers)) or "nothing"
    rival = players[state.active ^ 1]
    targets = [*(f" on {rival}'s {area}" for area in AREAS), f" on {rival}", ""]
    outcome = " (nullified)" if battle.nullified else ""
    return f"{players[state.active]}'s attack with {attackers}{targets[battle.target]}{outcome}"
