"""E.C.A.'s words in the card language and in position files."""

from deckfish._native import eca
from deckfish.effects.vocabulary import Argument, Fact, Verb, Vocabulary, facts_of_both
from deckfish.layout import Layout
from deckfish.positions.progress import StepForm, machine_steps

LAYOUT = Layout(eca.LAYOUT)
CONSTANTS = LAYOUT.constants
WORD = CONSTANTS["WORD"]
STAGE = LAYOUT.enums["Stage"]
PLACE = LAYOUT.enums["Place"]
BONUS = LAYOUT.enums["Bonus"]
KEYWORDS = LAYOUT.enums["Keyword"]
COM = LAYOUT.enums["Use"]["com"]

TYPES = tuple(LAYOUT.enums["Type"])
CLASSES = ("b", "r", "g", "p")
DIRECTIONS = tuple(LAYOUT.enums["Direction"])
COLUMNS = "abcdef"
CELLS = tuple(f"{column}{row + 1}" for column in COLUMNS for row in range(CONSTANTS["ROWS"]))

# The stages of each phase, which the rules call a step (ECA-6).
PHASES = {
    "setup": ("setup",),
    "plan": ("plan",),
    "set": ("set",),
    "effects": ("instants", "traps", "power_ups", "abilities", "poison", "supports", "weapons"),
    "attack": ("attack",),
    "move": ("allies", "heroes", "landings"),
}


def phase_of(stage: int) -> str:
    return next(phase for phase, stages in PHASES.items() if LAYOUT.names("Stage")[stage] in stages)


def zone_owner(cell: int) -> int:
    return cell // CONSTANTS["ZONE_CELLS"]


def _zones(*places: str) -> int:
    return sum(1 << PLACE[place] for place in places)


_AMOUNT = Argument("amount", "amount")
_ZONE_BREAK = Argument("zone_break", "flag")
_SPECIAL = (
    Argument("sd", "amount"),
    Argument("against", "word", words={name: number for number, name in enumerate(CLASSES, 1)}),
)
_HELD = ("power_up", "weapon", "item", "poison")

# Each verb's arguments are in the order that `verbs.pxi` reads them.
_VERBS = {
    "pay_gauge": Verb((_AMOUNT,), main="amount", cost=True),
    **{verb: Verb((_AMOUNT,), main="amount") for verb in ("charge", "draw", "heal")},
    **{verb: Verb() for verb in ("coin", "roll", "promote")},
    "hit": Verb(
        (
            _AMOUNT,
            Argument("range", "amount"),
            *_SPECIAL,
            Argument("pattern", "word", words=LAYOUT.enums["Pattern"]),
            Argument("pierce", "flag"),
        ),
        main="amount",
    ),
    "boost": Verb((_AMOUNT, Argument("range", "amount"), *_SPECIAL), main="amount", continuous=True),
    "armor": Verb((_AMOUNT,), main="amount", continuous=True),
    "grant": Verb((Argument("trait", "word", words={"zone_break": 1}),), main="trait", continuous=True),
    "step": Verb((_ZONE_BREAK, Argument("cells", "amount", "1")), main="cells"),
    "dash": Verb((_ZONE_BREAK, Argument("cells", "amount")), main="cells"),
    "shove": Verb((_ZONE_BREAK,), zones=("units",), side="opponent", phrase="shove {}"),
    "destroy": Verb(zones=("objects",), phrase="destroy {}"),
}

VOCABULARY = Vocabulary(
    layout=LAYOUT,
    verbs=_VERBS,
    facts={**facts_of_both("gauge", "grade", "hero_health", "hand_size", "deck_size", "priority"), "die": Fact("die")},
    card_events=(),
    player_events=("each_round",),
    zones={
        "field": _zones("hero", "ally", *_HELD, "card", "face_down"),
        "units": _zones("hero", "ally"),
        "objects": _zones(*_HELD, "card", "face_down"),
        "map": _zones("card", "face_down"),
        "face_up": _zones("card"),
        "allies": _zones("ally"),
        **{place: _zones(place) for place in ("hero", *_HELD, "face_down", "hand", "deck")},
    },
    own_zones=("hand", "deck"),
    searched_cards_go_to="hand",
    listening_zones=("field",),
    words={"type": TYPES, "faction": (), "class": CLASSES, "secondary": tuple(LAYOUT.enums["Secondary"])},
    numbers=("grade",),
    stats=("health",),
    states=(),
    keywords=KEYWORDS,
    traits={"com": COM},
)

_BREAKING = {"zone_break": CONSTANTS["ZONE_BREAK"]}
_DASHES = {
    f"{distance}_cells{suffix}": distance | bits
    for distance in range(1, CONSTANTS["MAX_DASH"] + 1)
    for suffix, bits in (("", 0), ("_with_zone_break", CONSTANTS["ZONE_BREAK"]))
}

STEPS = {
    **machine_steps(STAGE, CONSTANTS),
    **{step: StepForm(decides=True) for step in ("lay", "plan", "attack", "move", "set", "deploy", "ability", "take")},
    **{step: StepForm(card="required", decides=True) for step in ("move_ally", "warp")},
    **{step: StepForm(_BREAKING, "required", decides=True) for step in ("step", "shove")},
    "dash": StepForm(_DASHES, "required", decides=True),
    "secondary": StepForm(card="required"),
}
