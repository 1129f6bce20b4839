"""Where each card is, as the keys of a saved position name it."""

from deckfish.eca.vocabulary import CELLS, CONSTANTS, WORD
from deckfish.layout import Struct, bits_of


def places_of(state: Struct) -> dict[int, str]:
    """Every card that an ability or a step can refer to. They are all face up."""
    places: dict[int, str] = {}
    for seat, player in enumerate(state.players):
        first = seat * WORD
        places |= dict.fromkeys(range(first + 1, first + CONSTANTS["FIRST_MAIN_CARD"]), "heroes")
        places |= dict.fromkeys(bits_of(player.bin, first), "bin")
        places |= {
            first + CONSTANTS["FIRST_STAND_IN"] + cell: f"face_down_on_{name}" for cell, name in enumerate(CELLS)
        }
        places |= {player.power_up: "power_up", player.weapon: f"weapon_on_{CELLS[player.units[0].cell]}"}
        for slot, unit in enumerate(player.units):
            held = {unit.item: "item", unit.poison: "poison", **({unit.card: "ally"} if slot else {})}
            places |= {card: f"{place}_on_{CELLS[unit.cell]}" for card, place in held.items()}
    places |= {
        card: f"card_on_{CELLS[cell]}" for cell, card in enumerate(state.cards) if not state.face_down >> cell & 1
    }
    del places[CONSTANTS["NOTHING"]]
    return places
