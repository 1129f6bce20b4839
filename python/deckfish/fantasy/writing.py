"""Writes a World of Fantasy position as a document."""

from collections import Counter
from typing import Any

from deckfish.cards.card import UNKNOWN, by_name
from deckfish.fantasy.effects import target_of
from deckfish.fantasy.naming import name_units
from deckfish.fantasy.side import LISTS
from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT, STAGE, STASHES, STEPS, WORD, ZONE, keyword_names
from deckfish.layout import Struct, bit, bits_of
from deckfish.positions.progress import ProgressWriter
from deckfish.positions.sheet import Snapshot, seat_names, without_blanks
from deckfish.positions.zones import write_zone

_FIRST_BACK = CONSTANTS["FIRST_BACK"]


def write_position(snapshot: Snapshot) -> dict[str, Any]:
    state, players = snapshot.state(), snapshot.players
    sides = side_writers(snapshot, state)
    document: dict[str, Any] = {"turn": state.turn, "first": players[state.first]}
    if not state.winners:
        document |= _turn(snapshot, state, sides)
    document["players"] = {name: side.write() for name, side in zip(players, sides, strict=True)}
    if state.winners:
        return document | {"phase": "draw", "winners": seat_names(players, state.winners)}
    progress = ProgressWriter(snapshot, lambda card: (card // WORD, sides[card // WORD].zone_of(card)), STEPS)
    for side in sides:
        for card in side.cards("units"):  # like units differ, so they are numbered in table order
            progress.card(card)
    return document | progress.write(state.machine)


def side_writers(snapshot: Snapshot, state: Struct) -> list["SideWriter"]:
    return [SideWriter(snapshot, state, seat) for seat in range(len(snapshot.players))]


def _turn(snapshot: Snapshot, state: Struct, sides: list["SideWriter"]) -> dict[str, Any]:
    players, step = snapshot.players, LAYOUT.names("Stage")[state.stage]
    entries = {
        "phase": LAYOUT.names("Phase")[state.phase],
        "step": step,
        "active": players[state.active] if state.active != snapshot.viewer else None,
        "closing_round": state.closing,
        "cashed": state.cashed,
        "items_closed": bool(state.items_closed),
        "defender": players[state.defender] if state.stage >= STAGE["cast"] else None,
        "spells_cast": state.spells_cast,
        "spell": describe_spell(snapshot, state, sides),
        "next": sides[state.active].unit_names[state.cursor] if step in ("declare", "block") else None,
    }
    window = {"deciding": players[state.seat], "passed": seat_names(players, state.passed)}
    return without_blanks(entries) | (window if step.endswith("window") else {})


def describe_spell(snapshot: Snapshot, state: Struct, sides: list["SideWriter"]) -> dict[str, Any]:
    if not state.spell.card:
        return {}
    spell = snapshot.match.card(state.spell.card)
    entries: dict[str, Any] = {"card": spell.name, "countered": bool(state.spell.countered)}
    if state.spell.target:
        seat, unit = divmod(state.spell.target - 1, WORD)
        name = sides[seat].unit_names.get(unit) or sides[seat].name_of(unit)
        entries |= {"target": name, "of": snapshot.players[seat]}
    else:
        entries["target_gone"] = bool(target_of(spell.abilities[0]))
    return without_blanks(entries)


class SideWriter:
    def __init__(self, snapshot: Snapshot, state: Struct, seat: int) -> None:
        self.snapshot, self.match, self.state, self.seat = snapshot, snapshot.match, state, seat
        self.player = state.players[seat]
        self.unit_names = name_units(self.match, self.player, seat)

    def cards(self, zone: str, among: int = -1) -> list[int]:
        waiting = bit(self.state.spell.card) if self.state.spell.card and self.seat == self.state.active else 0
        return bits_of(self.player.zones[ZONE[zone]] & among & ~waiting, self.seat * WORD)

    def names(self, zone: str, among: int = -1) -> list[str]:
        return [self.match.card(card).name for card in self.cards(zone, among)]

    def name_of(self, unit: int) -> str:
        return self.match.card(self.seat * WORD + unit).name

    def zone_of(self, card: int) -> str:
        return next(zone for zone, number in ZONE.items() if self.player.zones[number] & bit(card))

    def unknown_hand(self) -> list[str]:
        counts = zip(self.player.unseen_hand, STASHES, strict=True)
        return [f"{count} {UNKNOWN} {stash}" for count, stash in counts if count]

    def write(self) -> dict[str, Any]:
        player, is_viewer = self.player, self.seat == self.snapshot.viewer
        if not player.life:
            return {"life": 0, "banished": write_zone(self.names("banished"))}
        entries = {
            "caught": bool(player.caught),
            "hand": write_zone(self.names("hand")) + self.unknown_hand(),
            "shown": write_zone(self.names("hand", player.shown)) if is_viewer else None,
            "units": [self.unit(unit) for unit in self.unit_names],
            **{zone: write_zone(self.names(zone)) for zone in LISTS if zone != "in_use" or not self.state.winners},
        }
        unseen = Counter(self.match.card(card) for card in self.cards("stash"))
        if self.state.winners:  # a card that won the game as it resolved is spent
            entries["deadstash"] = write_zone(self.names("deadstash") + self.names("in_use"))
        counts = {"life": player.life, "gems": player.gems, "due": STASHES[player.due]}
        return {**counts, **without_blanks(entries), "unseen": by_name(unseen)}

    def unit(self, unit: int) -> dict[str, Any]:
        player = self.player
        entries: dict[str, Any] = {"card": self.name_of(unit), "tapped": bool(player.tapped & bit(unit))}
        if unit < _FIRST_BACK:
            change = player.changes[unit]
            changes = {"attack": change.attack, "defence": change.defence, "keywords": keyword_names(change.keywords)}
            entries["joined"] = self.name_of(player.partners[unit]) if player.paired & bit(unit) else None
            return without_blanks(entries | {"this_turn": without_blanks(changes)} | self._in_combat(unit))
        if not player.unseen_backs:
            return without_blanks(entries | {"card": self.name_of(player.faces[unit - _FIRST_BACK]), "face_down": True})
        paid = player.paid[unit - _FIRST_BACK]
        return without_blanks(entries | {"card": UNKNOWN}) | (
            {"paid": paid} if paid != CONSTANTS["UNKNOWN_COST"] else {}
        )

    def _in_combat(self, unit: int) -> dict[str, Any]:
        state, combat = self.state, self.state.combat
        if self.seat != state.active or not combat.attackers & bit(unit) or state.winners:
            return {}
        if not combat.blocker_of[unit]:
            return {"attacking": True, "blocked": bool(combat.blocked & bit(unit))}
        blockers = name_units(self.match, state.players[state.defender], state.defender)
        return {"attacking": True, "blocked_by": blockers[combat.blocker_of[unit] - 1]}
