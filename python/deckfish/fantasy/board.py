"""The board, as lines of text."""

from collections import Counter

from deckfish.fantasy.card import as_fantasy
from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT, STAGE, STASHES, STATS, WORD, keyword_names
from deckfish.fantasy.writing import SideWriter, describe_spell, side_writers
from deckfish.layout import bit
from deckfish.positions.sheet import Snapshot, seat_names

_FIRST_BACK = CONSTANTS["FIRST_BACK"]


def draw_board(snapshot: Snapshot) -> list[str]:
    state, players = snapshot.state(), snapshot.players
    sides = side_writers(snapshot, state)
    title = f"World of Fantasy, turn {state.turn}"
    if not state.winners:
        title += f" ({players[state.active]}), {LAYOUT.names('Phase')[state.phase]} phase"
        title += f", closing round {state.closing} of {CONSTANTS['CLOSING_ROUNDS']}" * bool(state.closing)
    lines = [title]
    for place in range(1, len(players) + 1):
        lines += ["", *_side(sides[(snapshot.viewer + place) % len(players)])]
    if state.winners:
        winners = seat_names(players, state.winners)
        return [*lines, "", f"Won by {winners[0]}" if len(winners) == 1 else f"Drawn by {' and '.join(winners)}"]
    if state.stage >= STAGE["cast"]:
        step = LAYOUT.names("Stage")[state.stage].replace("_", " ")
        lines += ["", f"{players[state.active]} attacks {players[state.defender]}: {step}"]
    if spell := describe_spell(snapshot, state, sides):
        target = f" on {spell['of']}'s {spell['target']}" if "target" in spell else ""
        lines.append(f"{spell['card']} waits{target}{' (countered)' * ('countered' in spell)}")
    return lines


def _side(side: SideWriter) -> list[str]:
    player, name, number = side.player, side.snapshot.players[side.seat], f"player {side.seat + 1}"
    heading = name if name == number or side.match.seats == 2 else f"{name} ({number})"
    if not player.life:
        return [f"{heading}: out"]
    pool = Counter(as_fantasy(side.match.card(card)).stash for card in side.cards("stash"))
    pool["C"] -= sum(unit >= _FIRST_BACK for unit in side.unit_names) * player.unseen_backs
    stashes = ", ".join(f"{stash} {pool[stash] - player.unseen_hand[index]}" for index, stash in enumerate(STASHES))
    due = f"{STASHES[player.due]} due{', caught cheating' * player.caught}"
    rows = [("lands", f"{_list(side.names('lands'))} (room for {player.capacity})" * bool(player.capacity))]
    rows += [("" if index else "units", _unit(side, unit)) for index, unit in enumerate(side.unit_names)]
    rows += [("items", _list(side.names("items"))), ("playing", _list(side.names("in_use")) * (not side.state.winners))]
    rows.append(("hand", _list(side.names("hand") + side.unknown_hand()) or "-"))
    lines = [f"  {label:<8} {text}" for label, text in rows if text]
    return [f"{heading}: life {player.life}, gems {player.gems}, stashes {stashes} ({due})", *lines]


def _list(names: list[str]) -> str:
    return "; ".join(f"{count} {name}" if count > 1 else name for name, count in Counter(names).items())


def _unit(side: SideWriter, unit: int) -> str:
    facts = side.unit(unit)
    name = side.unit_names[unit] + (f" + {facts['joined']}" if "joined" in facts else "")
    if unit < _FIRST_BACK:
        notes = _numbers(side, unit)
    else:
        notes = [facts["card"] if "face_down" in facts else f"paid {facts.get('paid', 'unknown')}"]
    notes.append("attacking" if "attacking" in facts else "tapped" * ("tapped" in facts))
    notes.append(f"blocked by {facts['blocked_by']}" if "blocked_by" in facts else "blocked" * ("blocked" in facts))
    return f"{name} ({', '.join(note for note in notes if note)})"


def _numbers(side: SideWriter, unit: int) -> list[str]:
    """What is printed on the unit's cards, and what has changed this turn."""
    player, change = side.player, side.player.changes[unit]
    parts = [unit, *([player.partners[unit]] if player.paired & bit(unit) else [])]
    cards = [as_fantasy(side.match.card(side.seat * WORD + part)) for part in parts]
    able = [] if player.bonded & bit(unit) else cards
    keywords = change.keywords
    for card in able:
        keywords |= card.keywords
    return [
        "/".join(str(sum(getattr(card, stat) for card in cards)) for stat in STATS),
        f"{change.attack:+}/{change.defence:+}" * bool(change.attack or change.defence),
        "structure" * (cards[0].type == "structure"),
        *(f"level {card.level}" for card in able if card.level),
        *keyword_names(keywords),
    ]
