"""World of Fantasy's words in the card language and in position files."""

from deckfish._native import fantasy
from deckfish.effects.vocabulary import Argument, Fact, Verb, Vocabulary
from deckfish.layout import Layout
from deckfish.positions.progress import StepForm, machine_steps

LAYOUT = Layout(fantasy.LAYOUT)
CONSTANTS = LAYOUT.constants
WORD = CONSTANTS["WORD"]
ZONE = LAYOUT.enums["Zone"]
STAGE = LAYOUT.enums["Stage"]
KEYWORDS = LAYOUT.enums["Keyword"]

STASHES = ("C", "I")
CREATURE_TYPES = ("creature", "wizard")
UNIT_TYPES = (*CREATURE_TYPES, "structure")
C_TYPES = (*UNIT_TYPES, "land")  # WF-3
TYPES = (*C_TYPES, "item", "force", "spell", "gem")
MULTICOLOUR = "multicolour"
COLOURS = ("red", "blue", "green", "white", "black", MULTICOLOUR)
STATS = ("attack", "defence")

_ON_PLAYER = Verb((Argument("amount", "amount"),), main="amount")

# Each verb's arguments are in the order that `verbs.pxi` reads them.
_VERBS = {
    **dict.fromkeys(("burn", "heal", "gain", "steal"), _ON_PLAYER),
    "draw": Verb((Argument("amount", "amount"), Argument("stash", "word", words=LAYOUT.enums["Stash"])), main="amount"),
    "counter": Verb(),
    "boost": Verb(tuple(Argument(stat, "amount") for stat in STATS), zones=("field",), continuous=True),
    "grant": Verb((Argument("keywords", "words", words=KEYWORDS),), zones=("field",)),
    "strike": Verb((Argument("power", "amount"),), zones=("field",)),
    "tap": Verb(zones=("field",)),
    "shatter": Verb(zones=("items",)),
    "raise": Verb(zones=("deadstash",), own_only=True, requires="raisable"),
}
_ZONES = {"field": "units", "deck": "stash", **{zone: zone for zone in ("items", "lands", "deadstash", "hand")}}

VOCABULARY = Vocabulary(
    layout=LAYOUT,
    verbs=_VERBS,
    facts={f"my_{fact}": Fact(fact) for fact in LAYOUT.enums["Fact"]},
    card_events=(),
    player_events=("each_turn",),
    zones={word: 1 << ZONE[zone] for word, zone in _ZONES.items()},
    own_zones=("hand", "deck", "deadstash"),
    searched_cards_go_to="hand",
    listening_zones=("items",),
    words={"type": TYPES, "colour": COLOURS, "tribe": ()},
    numbers=("cost",),
    stats=STATS,
    states=("tapped",),
    keywords=KEYWORDS,
)

_COUNTS = {str(count): count for count in range(1, CONSTANTS["STASH_SIZE"] + 1)}

STEPS = {
    **{step: form for step, form in machine_steps({}, CONSTANTS).items() if step in ("resolve", "pick")},
    "aim": StepForm(decides=True),
    "discard": StepForm(decides=True),
    "draw_c": StepForm(_COUNTS),
    "draw_i": StepForm(_COUNTS),
    "await": StepForm(closes_frame=True),
}


def keyword_names(bits: int) -> list[str]:
    return [word.replace("_", " ").title() for word, bit in KEYWORDS.items() if bits & bit]
