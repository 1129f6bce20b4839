"""Vanguard's words in the card language and in position files. Relay Fight has the same."""

from collections.abc import Mapping

from deckfish._native import vanguard
from deckfish.effects.vocabulary import Alias, Argument, Circumstance, Fact, Threshold, Verb, Vocabulary, facts_of_both
from deckfish.layout import Layout
from deckfish.positions.progress import StepForm, machine_steps

# Relay Fight's layout differs only in its records and in the constants that follow from the size of a team.
LAYOUT = Layout(vanguard.LAYOUT)
CONSTANTS, ENUMS = LAYOUT.constants, LAYOUT.enums
WORD = CONSTANTS["WORD"]
ZONE, CIRCLE, KEYWORDS, TRAITS = ENUMS["Zone"], ENUMS["Circle"], ENUMS["Keyword"], ENUMS["Trait"]

TYPES = ("normal_unit", "trigger_unit", "g_unit", "g_guardian")
TRIGGERS = ("critical", "draw", "stand", "heal")
SKILLS = ("boost", "intercept", "twin_drive", "triple_drive")
FRONT_ROW = ("vanguard", "front_left", "front_right")
BACK_ROW = ("back_center", "back_left", "back_right")
REAR_GUARDS = (*FRONT_ROW[1:], *BACK_ROW)
CHANGES = ("power", "critical", "drive")
UNIT_KEYWORDS = {word: bit for word, bit in KEYWORDS.items() if bit < KEYWORDS["sentinel"]}
LASTING_KEYWORDS = UNIT_KEYWORDS | {word: bit for word, bit in KEYWORDS.items() if bit > KEYWORDS["every_clan"]}
MARKS = ENUMS["Mark"]
BANS = {**{f"grade_{grade}": 1 << grade for grade in range(CONSTANTS["MAX_GRADE"] + 1)}, **ENUMS["Ban"]}


def zone_bits(*names: str) -> int:
    return sum(1 << ZONE[name] for name in names)


def words_of(bits: int, words: Mapping[str, int]) -> list[str]:
    return [spaced(word) for word, bit in words.items() if bits & bit]


def spaced(word: str) -> str:
    return word.replace("_", " ").replace("face up", "face-up").replace("face down", "face-down")


_PLAIN_ZONES = (
    *("hand", "deck", "soul", "drop", "face_up_damage", "face_down_damage", "face_up_bind", "face_down_bind"),
    *("guardian", "g_deck", "g_face_up", "looked", "revealed", "heart", "trigger_zone", *REAR_GUARDS),
    *("locked", "attacking", "attacked", "boosting", "boosted", "same_column"),
)
_ZONES = {
    "field": zone_bits("vanguard", "mate", *REAR_GUARDS),
    "vanguard": zone_bits("vanguard", "mate"),
    "rear_guard": zone_bits(*REAR_GUARDS),
    "front_row": zone_bits("mate", *FRONT_ROW),
    "front_rear_guard": zone_bits(*FRONT_ROW[1:]),
    "back_row": zone_bits(*BACK_ROW),
    "damage": zone_bits("face_up_damage", "face_down_damage"),
    "bind": zone_bits("face_up_bind", "face_down_bind"),
    **{zone: zone_bits(zone) for zone in _PLAIN_ZONES},
}

_ROLES = ("attacking", "attacked", "boosting", "boosted", "same_column")
_UNITS = ("field", *_ROLES)
_REAR = ("rear_guard", *_ROLES)
_OPEN = ("soul", "drop", "damage", "bind", "revealed")
_LOOSE = ("hand", *_OPEN, "looked", "deck")
_UNTIL = Argument("until", "word", "turn", ENUMS["Until"])
_FACE_DOWN = (Argument("face_down", "flag"),)
_REFUGES = {**{zone: ZONE[zone] for zone in ("drop", "hand", "soul")}, "bind": ZONE["face_up_bind"]}
_PLAYER = Argument("player", "side", "me")


def _off_the_deck(*, cost: bool = False) -> Verb:
    return Verb((Argument("amount", "amount"), _PLAYER), main="amount", cost=cost)


def _sending(phrase: str, zones: tuple[str, ...] = (*_REAR, *_LOOSE)) -> Verb:
    return Verb(zones=zones, phrase=phrase, cost=True)


# Each verb's arguments are in the order that `verbs.pxi` reads them.
_VERBS = {
    "draw": _off_the_deck(),
    "soul_charge": _off_the_deck(cost=True),
    "top_to_damage": _off_the_deck(cost=True),
    "mill": _off_the_deck(cost=True),
    "look": _off_the_deck(),
    "reveal": _off_the_deck(cost=True),
    "shuffle": Verb((Argument("", "amount"), _PLAYER), main="player"),
    "forbid_guard": Verb((Argument("guards", "words", words=BANS),), main="guards"),
    "extra_turn": Verb(),
    "win": Verb(),
    "choose": Verb(zones=(*_UNITS, "guardian", "locked", *_LOOSE), cost=True),
    "counter_blast": _sending("counter blast {}", ("face_up_damage",)),
    "counter_charge": _sending("counter charge {}", ("face_down_damage",)),
    "soul_blast": _sending("soul blast {}", ("soul",)),
    "heal": _sending("heal {}", ("damage",)),
    "bind": _sending("bind {}")._replace(arguments=_FACE_DOWN),
    "to_deck": _sending("shuffle {} into the deck"),
    "to_deck_top": _sending("put {} on top of the deck"),
    "to_deck_bottom": _sending("put {} on the bottom of the deck"),
    "retire": _sending("retire {}", _REAR),
    "discard": _sending("discard {}", ("hand",)),
    "drop": _sending("drop {}", ("revealed", *_LOOSE)),
    "to_hand": _sending("put {} into hand"),
    "to_soul": _sending("put {} into the soul"),
    "to_damage": _sending("put {} into the damage zone")._replace(arguments=_FACE_DOWN),
    "turn_face_up": _sending("turn {} face up", ("g_deck",))._replace(own_only=True),
    "turn_face_down": _sending("turn {} face down", ("g_face_up",)),
    "call": Verb(
        (Argument("to", "words", words=ENUMS["Spot"]), Argument("rested", "flag")),
        zones=_LOOSE,
        own_only=True,
        phrase="choose {} to call",
    ),
    "ride": Verb(zones=_LOOSE, own_only=True, phrase="ride {}"),
    "to_legion": Verb(zones=_LOOSE, own_only=True, phrase="Legion with {}"),
    "modify": Verb(
        (
            *(Argument(stat, "amount") for stat in ("power", "critical", "shield", "drive")),
            Argument("grant", "words", words=LASTING_KEYWORDS),
            Argument("lose", "words", words=LASTING_KEYWORDS),
            Argument("add_clan", "tags"),
            _UNTIL,
        ),
        zones=(*_UNITS, "guardian"),
        continuous=True,
    ),
    "give": Verb((Argument("ability", "ability"), _UNTIL), zones=_UNITS),
    "stand": Verb(zones=_UNITS, phrase="stand {}"),
    "rest": Verb(zones=_UNITS, phrase="rest {}", cost=True, cost_requires="standing"),
    "lock": _sending("lock {}", _REAR),
    "keep_locked": Verb(zones=("locked",), phrase="keep {} locked"),
    "unlock": _sending("unlock {}", ("locked",)),
    "delete": Verb(zones=("vanguard",), side="opponent", phrase="delete {}"),
    "take": Verb(zones=("looked", "revealed"), own_only=True, phrase="take {} into hand"),
    "to_guardian": _sending("call {} as a guardian", (*_LOOSE, *_REAR))._replace(own_only=True),
    "exchange": Verb((Argument("with_self", "flag"),), zones=_REAR, phrase="choose {} to change places"),
    "mark": Verb((Argument("state", "words", words=MARKS),), zones=_UNITS),
    "later": Verb(
        (
            Argument("ability", "ability"),
            *(Argument(name, "cards") for name in ("about", "remembering")),
            Argument("anyway", "flag"),
        ),
        main="ability",
    ),
    "damage": Verb((Argument("amount", "amount"), Argument("player", "side", "opponent")), main="amount"),
    "forbid_ride": Verb(),
    "to_g_zone": _sending("put {} into the G zone", ("vanguard",)),
    "dismiss": _sending("dismiss {}", ("guardian",))._replace(arguments=(Argument("to", "word", "drop", _REFUGES),)),
    "opponent_calls": Verb(zones=("revealed", "looked", "deck"), side="opponent", phrase="choose {} to call"),
}

_EVENTS = [event for event, number in ENUMS["When"].items() if number >= CONSTANTS["FIRST_GAME_EVENT"]]
_ORIGINS = {
    **{zone: _ZONES[zone] for zone in ("hand", "soul", "drop", "damage", "bind", "g_deck", "guardian")},
    "deck": zone_bits("deck", "looked", "revealed"),
    "rear_guard": CONSTANTS["FROM_REAR_GUARD"],
}

VOCABULARY = Vocabulary(
    layout=LAYOUT,
    verbs=_VERBS,
    facts={
        **facts_of_both("damage", "generation", "hand_size", "deck_size", "turn", "main_phase", "legion"),
        **facts_of_both("ride_phase", "battle_phase", "end_phase", "effect", "calls", "soul_gains", "retired"),
        **{fact: Fact(fact) for fact in ("boosted", "vanguard_attacked", "attack_hit", "battles", "in_battle")},
        **{fact: Fact(fact) for fact in ("in_ability", "by_magia", "by_hollow", "by_time_leap")},
    },
    card_events=tuple(_EVENTS[: _EVENTS.index("strides")]),
    player_events=tuple(_EVENTS[_EVENTS.index("strides") :]),
    zones=_ZONES,
    own_zones=("hand", "deck", "soul", "drop", "damage", "bind", "g_deck", "g_face_up", "looked", "heart"),
    searched_cards_go_to="revealed",
    listening_zones=(
        *("field", "vanguard", "rear_guard", "front_row", "front_rear_guard", "back_row", "guardian", "locked"),
        *("trigger_zone", "soul", "drop", "face_up_damage", "face_up_bind", "g_face_up", "hand"),
    ),
    words={"type": TYPES, "trigger": TRIGGERS, "clan": (), "race": (), "label": ()},
    numbers=("grade",),
    stats=("power", "critical", "shield", "grade", "grade_now", "printed_power"),
    states=("standing", "is_vanguard", "in_front", "battling", "resolving", *MARKS),
    relations={"column_of": ("column", "column"), "row_of": ("row", "row"), "circle_of": ("circle", "circle")},
    keywords=KEYWORDS,
    traits={"legion": TRAITS["legion"]},
    circumstances={
        "against": Circumstance(("attacks", "boosts", "hits"), ENUMS["Against"]),
        "came_from": Circumstance(("placed", "moved"), _ORIGINS),
        "becomes": Circumstance(("marked",), MARKS),
        "by": Circumstance(("retired",), ENUMS["RetiredBy"]),
    },
    thresholds={
        "generation_break": Threshold("my_generation", TRAITS["generation_break"]),  # VG-12
        "limit_break": Threshold("my_damage"),  # VG-28
    },
    tags=("clan",),
    alias=Alias("heart", ("vanguard", *_ROLES)),  # VG-11
    limits_count_triggers=True,  # VG-34
)


def _counts(most: int) -> dict[str, int]:
    return {str(count): count for count in range(1, most + 1)}


_PHASES = {phase: number for phase, number in ENUMS["Phase"].items() if phase != "setup"}
_STEP = ENUMS["Step"]

STEPS = {
    **{step: StepForm(decides=number < _STEP["phase"]) for step, number in _STEP.items()},
    **machine_steps(_PHASES | ENUMS["Entry"], CONSTANTS),
    "assist_cost": StepForm(_counts(2 * CONSTANTS["ASSIST_COST"]), decides=True),
    "stride_cost": StepForm(_counts(CONSTANTS["STRIDE_GRADE"]), "required", decides=True),
    "g_guard_cost": StepForm(card="required", decides=True),
    "call": StepForm(card="required", decides=True),
    "phase": StepForm(_PHASES),
    "drive": StepForm(_counts(CONSTANTS["MAX_CHECKS"])),
    "damage": StepForm(_counts(CONSTANTS["MAX_CHECKS"])),
    "effect_damage": StepForm(_counts(CONSTANTS["MAX_CHECKS"])),
}
