"""The board, as lines of text."""

from collections import Counter

from deckfish.cards.card import UNKNOWN
from deckfish.positions.sheet import Snapshot, seat_names
from deckfish.vanguard.battle import describe_battle
from deckfish.vanguard.card import as_vanguard
from deckfish.vanguard.match import as_match
from deckfish.vanguard.vocabulary import CIRCLE, KEYWORDS, LAYOUT, MARKS, spaced, words_of
from deckfish.vanguard.writing import SideWriter

_CIRCLES = ("vanguard", "mate", "back_center", "front_left", "back_left", "front_right", "back_right")


def draw_board(snapshot: Snapshot) -> list[str]:
    state, players, match = snapshot.state(), snapshot.players, as_match(snapshot.match)
    title = "Relay Fight" if match.fighters > 1 else "Vanguard"
    lines = [f"{title}, turn {state.turn} ({players[state.active]}), {LAYOUT.names('Phase')[state.phase]} phase"]
    for seat in (snapshot.viewer ^ 1, snapshot.viewer):
        lines += ["", *_side(SideWriter(snapshot, state, seat), players[seat])]
    if state.winners:
        winners = seat_names(players, state.winners)
        lines += ["", f"Won by {winners[0]}" if len(winners) == 1 else "Drawn"]
    elif state.battle.stage:
        lines += ["", describe_battle(match, state, players)]
    return lines


def _side(side: SideWriter, name: str) -> list[str]:
    player, match, delayed = side.player, side.match, side.state.delayed[: side.state.delayed_count]
    rows = [(spaced(circle), _unit(side, circle)) for circle in _CIRCLES]
    rows += [
        ("hearts", _list(side.names("heart", "mate")) if player.heart_count else ""),
        ("guardians", _list(side.names("guardians"))),
        ("checked", _list(side.names("trigger_zone"))),
        ("revealed", _list(side.names("revealed"))),
        ("set aside", _list(side.names("looked"), player.unseen_looked)),
        ("bound", _list(side.names("bind"))),
        ("bound down", _list(side.names("face_down_bind"))),
        ("delayed", _list([match.ability(each.ability)[0].name for each in delayed if each.seat == side.seat])),
        ("hand", _list(side.names("hand"), player.unseen_hand) or "-"),
    ]
    return [f"{name}: {_counts(side)}", *(f"  {label:<11} {text}" for label, text in rows if text)]


def _counts(side: SideWriter) -> str:
    player, size = side.player, {place: len(cards) for place, cards in side.places.items()}
    damage = f"damage {size['damage'] + size['face_down_damage']} of {player.limit}"
    parts = [
        damage + (f" ({size['face_down_damage']} face down)" if size["face_down_damage"] else ""),
        f"soul {size['soul']}",
        f"deck {side.deck_size()}",
        f"drop {size['drop']}",
        f"G units face up {size['g_face_up']}" if size["g_face_up"] else "",
    ]
    if len(side.team) > 1:
        lost = ", has lost" if player.next_limit else ""
        parts.insert(0, f"fighter {player.fighter + 1} ({side.team[player.fighter].clan}{lost})")
    return ", ".join(part for part in parts if part)


def _list(names: list[str], unknown: int = 0) -> str:
    parts = [f"{count} {name}" if count > 1 else name for name, count in sorted(Counter(names).items())]
    return "; ".join([*parts, *([f"{unknown} {UNKNOWN}"] if unknown else [])])


def _unit(side: SideWriter, place: str) -> str:
    player, circle, match = side.player, CIRCLE[place], side.match
    if not player.occupied >> circle & 1:
        return "face down" if place == "vanguard" and player.unseen_vanguard else ""
    card = as_vanguard(match.card(player.units[circle].card))
    if player.locked >> circle & 1:
        return f"{card.name} (locked)"
    power, critical, _, keywords = match.core.unit_numbers(match.tables, bytes(side.state), side.seat, circle)
    notes = [
        f"grade {card.grade}",
        str(power),
        f"critical {critical}" if critical != 1 else "",
        "cannot be hit" if keywords & KEYWORDS["cannot_be_hit"] else "",
        "gained ability" if player.units[circle].gained[0] else "",
        *words_of(player.units[circle].marks & ~MARKS["has_stood"], MARKS),
        *(flag for flag in ("deleted", "rested") if getattr(player, flag) >> circle & 1),
    ]
    return f"{card.name} ({', '.join(note for note in notes if note)})"
