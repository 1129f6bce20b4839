"""Writes an E.C.A. position as a document."""

from collections import Counter
from typing import Any

from deckfish.cards.card import by_name
from deckfish.eca.card import BLANK
from deckfish.eca.places import places_of
from deckfish.eca.vocabulary import BONUS, CELLS, CONSTANTS, DIRECTIONS, LAYOUT, PHASES, STAGE, STEPS, WORD, phase_of
from deckfish.layout import Struct, bits_of
from deckfish.positions.progress import ProgressWriter
from deckfish.positions.sheet import Snapshot, seat_names, without_blanks
from deckfish.positions.zones import write_zone

_COPIES = CONSTANTS["COPIES_OF_A_DIRECTION"]


def write_position(snapshot: Snapshot) -> dict[str, Any]:
    state, players = snapshot.state(), snapshot.players
    phase = phase_of(state.stage)
    document = {
        "turn": state.turn,
        "phase": phase,
        "step": LAYOUT.names("Stage")[state.stage] if len(PHASES[phase]) > 1 else None,
        "priority": players[state.priority] if phase != "setup" else None,
        "players": {name: SideWriter(snapshot, state, seat).write() for seat, name in enumerate(players)},
        "winners": seat_names(players, state.winners),
    }
    if not state.winners:
        places = places_of(state)
        document["dashed_from"] = CELLS[bits_of(state.dashed_from)[0]] if state.dashed_from else None
        document |= ProgressWriter(snapshot, lambda card: (card // WORD, places[card]), STEPS).write(state.machine)
    return without_blanks(document)


class SideWriter:
    def __init__(self, snapshot: Snapshot, state: Struct, seat: int) -> None:
        self.match, self.players, self.state, self.seat = snapshot.match, snapshot.players, state, seat
        self.player = state.players[seat]

    def name(self, card: int) -> str:
        return self.match.card(card).name

    def names(self, cards: int) -> list[str]:
        return [self.name(card) for card in bits_of(cards, self.seat * WORD)]

    def committed(self) -> list[str]:
        """Unknown cards last: they are horizontal, so their order among the others means nothing."""
        cards = sorted((self.match.card(card) for card in self.player.committed if card), key=BLANK.__eq__)
        return [card.name for card in cards]

    def revealed(self) -> dict[str, int]:
        """The movement cards that have been revealed since the last shuffle."""
        left = Counter(DIRECTIONS[card // _COPIES] for card in bits_of(self.player.movement))
        return without_blanks({direction: _COPIES - left[direction] for direction in DIRECTIONS})

    def write(self) -> dict[str, Any]:
        player, first = self.player, self.seat * WORD
        heroes = [self.name(card) for card in range(first + 1, first + CONSTANTS["FIRST_MAIN_CARD"])]
        kept = {"gauge": player.gauge, "heroes": write_zone(heroes, ordered=True)}
        unseen = {"unseen": by_name(Counter(map(self.match.card, bits_of(player.unseen, first))))}
        if self.state.stage == STAGE["setup"]:
            return kept | without_blanks({"laid": [CELLS[cell] for cell in bits_of(player.laid)]}) | unseen
        entries = {
            "hero": self._unit(0),
            "allies": [self._unit(slot) for slot in range(1, len(player.units)) if player.units[slot].card],
            "power_up": self.name(player.power_up) if player.power_up else None,
            "hand": write_zone(self.names(player.hand), player.unseen_hand),
            "committed": write_zone(self.committed(), ordered=True),
            "face_down": {CELLS[cell]: self._face_down(cell) for cell in bits_of(player.laid & self.state.face_down)},
            "face_up": {CELLS[cell]: self._face_up(cell) for cell in bits_of(player.laid & ~self.state.face_down)},
            "bin": write_zone(self.names(player.bin)),
            "revealed": self.revealed(),
            "burned": player.burned,
            "acted": bool(self.state.acted >> self.seat & 1 and not player.choice and not self.state.winners),
            "choice": LAYOUT.names("Choice").get(player.choice),
            "using": LAYOUT.names("Place").get(player.com),
        }
        return kept | without_blanks(entries) | {"deck": player.deck_size} | unseen

    def _card(self, card: int, facts: dict[str, Any]) -> str | dict[str, Any]:
        return {"card": self.name(card), **facts} if facts else self.name(card)

    def _attached(self, card: int, **facts: int) -> str | dict[str, Any] | None:
        return self._card(card, {"owner": self.players[card // WORD], **facts}) if card else None

    def _unit(self, slot: int) -> dict[str, Any]:
        player, unit = self.player, self.player.units[slot]
        facts = {
            "weapon": None if slot else self._attached(player.weapon, bullets=player.bullets),
            "item": self._attached(unit.item),
            "poison": self._attached(unit.poison),
            "boost": without_blanks({bonus: unit.gained[BONUS[bonus]] for bonus in ("damage", "range")}),
            "armor": unit.gained[BONUS["armor"]],
            "moved": 0 < slot <= player.allies_moved,
        }
        return {"card": self.name(unit.card), "at": CELLS[unit.cell], "health": unit.health, **without_blanks(facts)}

    def _face_down(self, cell: int) -> str | dict[str, Any]:
        state = self.state
        named = self.match.card(state.cards[cell]) != BLANK
        facts = {} if named else without_blanks({"paid": state.paid[cell]})
        # What is known of a card counts only along with its price, which a typed position may not give.
        if (state.known_footing | state.known_no_footing) >> cell & 1 and (named or facts):
            facts["footing"] = bool(state.known_footing >> cell & 1)
        return self._card(state.cards[cell], facts)

    def _face_up(self, cell: int) -> str | dict[str, Any]:
        return self._card(self.state.cards[cell], without_blanks({"used": bool(self.state.used_portals >> cell & 1)}))
