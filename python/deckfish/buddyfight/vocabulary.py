"""Buddyfight's words in the card language and in position files."""

from itertools import product

from deckfish._native import buddyfight
from deckfish.effects.vocabulary import Argument, Circumstance, Fact, Verb, Vocabulary, facts_of_both
from deckfish.layout import Layout
from deckfish.positions.progress import StepForm, machine_steps

LAYOUT = Layout(buddyfight.LAYOUT)
CONSTANTS = LAYOUT.constants
ZONE = LAYOUT.enums["Zone"]
KEYWORDS = LAYOUT.enums["Keyword"]
TRAITS = LAYOUT.enums["Trait"]

TYPES = ("monster", "item", "spell", "impact", "flag")
AREAS = ("left", "center", "right")
SLOTS = (*AREAS, "item")
MEMORIES = tuple(f"just_{memory}" for memory in LAYOUT.enums["Memory"])
PILES = ("deck_top", "deck_bottom")
CHANGES = ("power", "critical", "defense")
# The keywords of cards on the field. The others say how a card is played.
FIELD_KEYWORDS = {word: bit for word, bit in KEYWORDS.items() if bit <= KEYWORDS["shadow_dive"]} | {
    word: bit for word, bit in KEYWORDS.items() if KEYWORDS["quadruple_attack"] <= bit <= KEYWORDS["cannot_penetrate"]
}


def _zones(*names: str) -> int:
    return sum(1 << ZONE[name] for name in names)


def _on_player(player: str = "me", *, cost: bool = False, extra: tuple[Argument, ...] = ()) -> Verb:
    return Verb((Argument("amount", "amount"), Argument("player", "side", player), *extra), main="amount", cost=cost)


def _edict(first: Argument, *extra: Argument) -> Verb:
    return Verb((first, Argument("player", "side", "me"), *extra), main=first.name, continuous=True)


_DOOMS, _SOURCES = LAYOUT.enums["Doom"], LAYOUT.enums["Source"]
_FIELD = ("field", "battle", "host")
_AREA_BITS = {area: 1 << number for number, area in enumerate(AREAS)}
_OF = Argument("of", "cards", "self")
_PAYING = Argument("paying", "flag", requires="payable")
_SOULS = ("soul", "own_soul")
_OPEN = (*_FIELD, *_SOULS, "drop", "revealed")
_ANYWHERE = (*_OPEN, "hand", "deck")
_PLAYABLE_FROM = ("hand", *_SOULS, "drop", "revealed", "deck")

# Each verb's arguments are in the order that `verbs.pxi` reads them.
_VERBS = {
    "pay_gauge": _on_player(cost=True),
    "pay_life": _on_player(cost=True),
    "gain_gauge": _on_player(),
    "gain_life": _on_player(),
    "damage": _on_player("opponent", extra=(Argument("cannot_be_reduced", "flag"),)),
    "reduce_damage": _on_player(),
    "draw": _on_player(),
    "mill": _on_player(cost=True),
    "reveal": _on_player(),
    "look": Verb((Argument("amount", "amount"),), main="amount"),
    "nullify_attack": Verb(),
    "lose": Verb((Argument("", "amount"), Argument("player", "side", "me")), main="player"),
    "choose": Verb(zones=_ANYWHERE),
    "destroy": Verb(zones=_FIELD, phrase="destroy {}", cost=True, cost_requires="destructible"),
    "discard": Verb(zones=("hand",), phrase="discard {}", cost=True),
    "drop": Verb(zones=(*_FIELD, *_SOULS, "revealed", "deck"), phrase="drop {}", cost=True),
    "to_hand": Verb(zones=(*_OPEN, "deck", "in_use"), phrase="put {} into hand", cost=True),
    "to_soul": Verb((_OF,), zones=(*_ANYWHERE, "in_use"), own_only=True, phrase="put {} into the soul", cost=True),
    "to_deck": Verb(zones=(*_OPEN, "hand"), phrase="shuffle {} into the deck", cost=True),
    "to_deck_top": Verb(zones=_ANYWHERE, phrase="put {} on top of the deck", cost=True),
    "to_deck_bottom": Verb(zones=_ANYWHERE, phrase="put {} on the bottom of the deck", cost=True),
    "modify": Verb(
        (
            *(Argument(stat, "amount") for stat in CHANGES),
            Argument("grant", "words", words=FIELD_KEYWORDS),
            Argument("until", "word", "turn", LAYOUT.enums["Until"]),
            Argument("shrink", "amount"),
        ),
        zones=_FIELD,
        continuous=True,
    ),
    "stand": Verb(zones=_FIELD, phrase="stand {}"),
    "rest": Verb(zones=_FIELD, phrase="rest {}", cost=True, cost_requires="standing"),
    "call": Verb(
        (
            Argument("on_top_of", "cards"),
            _PAYING,
            Argument("to", "words", words=_AREA_BITS),
            Argument("open_area", "flag"),
        ),
        zones=_PLAYABLE_FROM,
        own_only=True,
        requires="allowed",
        phrase="choose {} to call",
    ),
    "attack_with": Verb(zones=_FIELD, own_only=True),
    "nullify": Verb(zones=("in_use",), side="opponent", phrase="nullify {}"),
    "take_damage": _on_player(cost=True),
    "set_life": _on_player(cost=True),
    "deck_to_soul": _on_player(cost=True, extra=(_OF,)),
    "redirect_to_fighter": Verb(),
    "to_gauge": Verb(zones=(*_ANYWHERE, "in_use"), phrase="put {} into the gauge", cost=True),
    "equip": Verb((_PAYING,), zones=_PLAYABLE_FROM, own_only=True, requires="equippable", phrase="choose {} to equip"),
    "transform": Verb(
        (Argument("paying", "flag", requires="wearable"),),
        zones=(*_PLAYABLE_FROM, *AREAS),
        own_only=True,
        phrase="choose {} to become",
    ),
    "redirect": Verb(zones=_FIELD, own_only=True, phrase="turn the attack to {}"),
    "to_center": Verb(zones=_FIELD, phrase="move {} to the center"),
    "keep": Verb(zones=_FIELD),
    "toss": Verb(),
    "extra_turn": Verb(),
    "forbid_calls": _edict(Argument("cards", "cards"), Argument("to", "words", words=_AREA_BITS)),
    "lessen_damage": _edict(Argument("amount", "amount"), Argument("by", "words", words=_DOOMS)),
    "assure": _edict(Argument("cards", "cards")),
}

VOCABULARY = Vocabulary(
    layout=LAYOUT,
    verbs=_VERBS,
    facts={
        **facts_of_both("life", "gauge", "hand_size", "deck_size", "turn", "center_empty"),
        **facts_of_both("monster_destroyed", "recent_damage", trait=TRAITS["after_hit"]),
        "i_was_damaged": Fact("damaged", "me", TRAITS["after_hit"]),
        "opponent_was_damaged": Fact("damaged", "opponent", TRAITS["after_hit"]),
        **{fact: Fact(fact) for fact in ("in_attack", "link_attack", "fighter_attacked", "won_toss")},
        **{fact: Fact(fact) for fact in ("main_phase", "attack_phase", "final_phase", "main_timing")},
    },
    card_events=(
        *("enters", "leaves", "destroyed", "attacks", "attacked", "destroys", "deals_damage", "discarded", "dropped"),
        *("returned", "enters_soul", "transforms", "moves", "cast", "deals_any_damage", "attack_nullified", "fought"),
        *("rested", "would_leave"),
    ),
    player_events=(
        *("damaged", "turn_starts", "main_starts", "attack_phase_starts", "battle_ends", "turn_ends"),
        *("attack_declared", "gains_life", "attack_phase_ends", "final_starts", "life_runs_out"),
    ),
    circumstances={
        "by": Circumstance(("destroyed", "rested", "would_leave"), _DOOMS),
        "coming_from": Circumstance(("enters",), {word: _SOURCES[word] for word in ("hand", "drop", "elsewhere")}),
        "through": Circumstance(("enters",), {word: _SOURCES[word] for word in ("effect", "buddy_call")}),
    },
    zones={
        "field": _zones(*SLOTS, "set"),
        "battle": _zones("attacking", "attacked"),
        "soul": _zones(*(f"soul_{slot}" for slot in SLOTS)),
        **{
            zone: _zones(zone)
            for zone in (
                *SLOTS,
                "set",
                "attacking",
                "attacked",
                "own_soul",
                "hand",
                "deck",
                "drop",
                "revealed",
                "in_use",
                "host",
                "buddy",
            )
        },
    },
    own_zones=("hand", "deck", "drop", *_SOULS, "host", "buddy"),
    searched_cards_go_to="revealed",
    listening_zones=("field", *SLOTS, "soul", "hand", "drop", "in_use"),
    words={"type": TYPES[:-1], "world": (), "attribute": (), "title": (), "flag": ()},
    partial_words=("attribute",),
    tags=("flag",),
    relations={"soul_of": ("under", "place")},
    numbers=("size", "original_size"),
    stats=(*CHANGES, "souls", "size", "names"),
    states=("standing", "wearable", *(f"in_{area}" for area in AREAS), *MEMORIES),
    keywords=KEYWORDS,
    traits={"counter": TRAITS["counter"]},
)

_AREA_NUMBERS = {area: number for number, area in enumerate(AREAS)}
_AREA_SETS = {"_".join(area for area, n in _AREA_NUMBERS.items() if bits >> n & 1): bits for bits in range(1, 8)}
_WAYS = (("", "as_buddy", "from_drop", "from_elsewhere"), ("", "by_effect"), ("", "on_top"))
_ENTRIES = {
    "_".join(filter(None, (area, *ways))): number + sum(CONSTANTS[way.upper()] for way in ways if way)
    for area, number in _AREA_NUMBERS.items()
    for ways in product(*_WAYS)
    if number or any(ways)
}
_CAUSES = {
    "attack": _DOOMS["attack"] | _DOOMS["opponent"],
    **{
        f"{whose}{kind}_effect": _DOOMS["effect"] | _DOOMS[f"{whose}_effect"] | more | monster
        for whose, more in (("own", 0), ("opposing", _DOOMS["opponent"]))
        for kind, monster in (("", 0), ("_monster", _DOOMS["monster_effect"]))
    },
}

STEPS = {
    **machine_steps(LAYOUT.enums["Phase"], CONSTANTS),
    **{step: StepForm(decides=True) for step in ("charge", "answer", "size", "declare", "target", "counterattack")},
    **{step: StepForm() for step in ("next_turn", "check", "clean_up", "penetrate", "strike_back", "close_battle")},
    "confirm": StepForm({"discreet": CONSTANTS["DISCREET"]}, decides=True),
    "window": StepForm(LAYOUT.enums["Window"], decides=True),
    "another_copy": StepForm({"answerable": CONSTANTS["ANSWERABLE"]}, "required", decides=True, closes_frame=True),
    "call": StepForm({"paying": CONSTANTS["PAYING"]}, "required", decides=True),
    "soulguard": StepForm(
        {word: way for word, way in LAYOUT.enums["Exit"].items() if word != "nowhere"}, "required", decides=True
    ),
    "remain": StepForm(_CAUSES, "required", decides=True),
    "depart": StepForm(LAYOUT.enums["Exit"], "required"),
    "rescue": StepForm(),
    "move": StepForm(_AREA_SETS, decides=True),
    "resolve_copy": StepForm(card="required", detail_is_card=True),
    "finish_use": StepForm(_ENTRIES, "optional", closes_frame=True),
}


def join_act(zone: int, number: int) -> int:
    high = number | zone & CONSTANTS["ACT_FAR_ZONE_MASK"]
    return high << CONSTANTS["ACT_NUMBER_SHIFT"] | zone & CONSTANTS["ACT_ZONE_MASK"]


def split_act(detail: int) -> tuple[str, int]:
    """The zone of an Act move's card, and the ability's number on it."""
    high = detail >> CONSTANTS["ACT_NUMBER_SHIFT"]
    zone = detail & CONSTANTS["ACT_ZONE_MASK"] | high & CONSTANTS["ACT_FAR_ZONE_MASK"]
    return LAYOUT.names("Zone")[zone], high & CONSTANTS["ACT_NUMBER_MASK"]


def split_mode(detail: int) -> tuple[int, int, int]:
    """For a move that takes a choice: the ability's number on its card, which `one_of` of it, and which choice."""
    question = detail >> CONSTANTS["QUESTION_SHIFT"] & CONSTANTS["QUESTION_MASK"]
    return detail >> CONSTANTS["MODE_ABILITY_SHIFT"], question, detail & CONSTANTS["MODE_MASK"]


def keyword_names(bits: int) -> list[str]:
    return [word.replace("_", " ").title() for word, bit in KEYWORDS.items() if bits & bit]
