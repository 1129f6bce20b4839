"""E.C.A.'s words for an account of a game."""

from typing import ClassVar

from deckfish.coaching.words import DECK, Document, Side, Words
from deckfish.eca.card import as_eca
from deckfish.eca.vocabulary import CELLS, CONSTANTS, LAYOUT
from deckfish.match import Match


class EcaWords(Words):
    turn = "round"
    shared_turns = True
    zones = ("power_up", "committed", "bin")
    numbers = ("gauge",)
    graves = ("bin",)
    from_hand = ("commit ",)
    arrivals: ClassVar = {
        **{cell: f"{{owned}} went to {cell}" for cell in CELLS},
        **{f"face_up {cell}": f"{{owned}} turned face up on {cell}" for cell in CELLS},
        **{f"face_down {cell}": f"{{who}} laid {{cards}} face down on {cell}" for cell in CELLS},
        **dict.fromkeys(("weapon", "item", "power_up"), "{who} took up {cards}"),
        "poison": "{whose} unit was poisoned with {cards}",
        "committed": "",
        DECK: "",
    }

    def side(self, document: Document, player: str) -> Side:
        side, zones = super().side(document, player), document["players"][player]
        for key in ("face_down", "face_up"):
            for cell, card in zones.get(key, {}).items():
                side.add(f"{key} {cell}", card)
        for unit in filter(None, (zones.get("hero"), *zones.get("allies", ()))):
            label = "hero's health" if unit is zones.get("hero") else f"{unit['card']}'s health on {unit['at']}"
            side.numbers[label] = unit["health"]
            side.add(unit["at"], unit)
            for place in ("weapon", "item", "poison"):
                side.add(place, unit.get(place))
        for direction, count in zones.get("revealed", {}).items():
            side.news[f"{{whose}} movement card showed {direction}"] = count
        return side

    def masked_move(self, match: Match, seen: int) -> str:
        return f"set a card on {CELLS[LAYOUT.split_move(seen)[2] & CONSTANTS['CELL_MASK']]}"

    def secret_move(self, match: Match, move: int) -> str:
        action, kind, _ = LAYOUT.split_move(move)
        if action == "commit" and as_eca(match.card(kind)).horizontal:  # ECA-7
            return "commit a card face down"
        return match.move(move) if action in ("commit", "choose") else ""

    def moment(self, match: Match, record: bytes) -> object:
        state = LAYOUT.state(record)
        return state.turn, state.stage, state.winners


WORDS = EcaWords()
