"""E.C.A.'s actions and observation."""

from deckfish.adapters.actions import Actions
from deckfish.adapters.features import Feature, Parts, first, mapping, number, numbers, words
from deckfish.eca.vocabulary import CELLS, CONSTANTS, DIRECTIONS, LAYOUT, PHASES

_PLACE = {name: place << CONSTANTS["PLACE_SHIFT"] for name, place in LAYOUT.enums["Place"].items()}
_CHOICE = {name: choice << CONSTANTS["PURPOSE_SHIFT"] for name, choice in LAYOUT.enums["Choice"].items()}


def number_moves(actions: Actions) -> None:
    cells = range(len(CELLS))
    actions.add("pass stop_committing use_none dash_nowhere take leave")
    actions.add("commit", cards=actions.kinds)
    actions.add("lay set deploy move_ally step shove dash warp", cells)
    actions.add_replies()
    # What the hero holds is known by its place, and any other card in play by its place and cell.
    held = [_PLACE[place] for place in ("hero", "power_up", "weapon")]
    placed = [_PLACE[place] | cell for place in ("ally", "item", "poison", "card") for cell in cells]
    attacks = (_CHOICE["attack"], _CHOICE["fire"])
    actions.add("use", held)
    actions.add("use pick", placed)
    actions.add("pick", [place | side for place in held for side in (0, CONSTANTS["OPPOSING"])])
    actions.add("choose", [*_CHOICE.values(), *(attack | place for attack in attacks for place in held)])
    actions.add("choose", [attack | place for attack in attacks for place in placed])


def describe(parts: Parts) -> Feature:
    facts = {
        "at": words(CELLS),
        **numbers("health", "armor", "moved"),
        "boost": mapping(numbers("damage", "range")),
        "item": parts.unit(),
        "poison": parts.unit(),
    }
    side = {
        **numbers("gauge", "burned", "acted", "deck"),
        "hero": parts.unit({**facts, "weapon": parts.unit(numbers("bullets"))}),
        "allies": first(CONSTANTS["UNITS"] - 1, parts.unit(facts)),
        "power_up": parts.card,
        **parts.zones("hand", "committed", "bin", "unseen"),
        "laid": words(CELLS),
        "face_down": mapping(dict.fromkeys(CELLS, parts.unit(numbers("paid", "footing")))),
        "face_up": mapping(dict.fromkeys(CELLS, parts.unit({"used": number()}))),
        "revealed": mapping(numbers(*DIRECTIONS)),
        "choice": parts.enum("Choice"),
        "using": parts.enum("Place"),
    }
    return parts.position(side, {"phase": words(PHASES), "step": parts.enum("Stage"), "priority": parts.seats})
