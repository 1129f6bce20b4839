"""Buddyfight's words in the card language and in position files."""

from deckfish._native import buddyfight
from deckfish.effects.vocabulary import Argument, Fact, Verb, Vocabulary, facts_of_both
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
CHANGES = ("power", "critical", "defense")
# The keywords of cards on the field. The others say how a card is played.
FIELD_KEYWORDS = {word: bit for word, bit in KEYWORDS.items() if bit <= KEYWORDS["shadow_dive"]}


def _zones(*names: str) -> int:
    return sum(1 << ZONE[name] for name in names)


def _on_player(player: str = "me", *, cost: bool = False, extra: tuple[Argument, ...] = ()) -> Verb:
    return Verb((Argument("amount", "amount"), Argument("player", "side", player), *extra), main="amount", cost=cost)


_FIELD = ("field", "battle")
_SOULS = ("soul", "own_soul")
_OPEN = (*_FIELD, *_SOULS, "drop", "revealed")
_ANYWHERE = (*_OPEN, "hand", "deck")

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
    "nullify_attack": Verb(),
    "lose": Verb((Argument("", "amount"), Argument("player", "side", "me")), main="player"),
    "choose": Verb(zones=_ANYWHERE),
    "destroy": Verb(zones=_FIELD, phrase="destroy {}"),
    "discard": Verb(zones=("hand",), phrase="discard {}", cost=True),
    "drop": Verb(zones=(*_FIELD, *_SOULS, "revealed", "deck"), phrase="drop {}", cost=True),
    "to_hand": Verb(zones=(*_OPEN, "deck"), phrase="put {} into hand", cost=True),
    "to_soul": Verb((Argument("of", "cards", "self"),), zones=_ANYWHERE, own_only=True, phrase="put {} into the soul"),
    "to_deck": Verb(zones=(*_OPEN, "hand"), phrase="shuffle {} into the deck", cost=True),
    "to_deck_top": Verb(zones=_ANYWHERE, phrase="put {} on top of the deck", cost=True),
    "to_deck_bottom": Verb(zones=_ANYWHERE, phrase="put {} on the bottom of the deck", cost=True),
    "modify": Verb(
        (
            *(Argument(stat, "amount") for stat in CHANGES),
            Argument("grant", "words", words=FIELD_KEYWORDS),
            Argument("until", "word", "turn", LAYOUT.enums["Until"]),
        ),
        zones=_FIELD,
        continuous=True,
    ),
    "stand": Verb(zones=_FIELD, phrase="stand {}"),
    "rest": Verb(zones=_FIELD, phrase="rest {}", cost=True, cost_requires="standing"),
    "call": Verb(
        (Argument("on_top_of", "cards"), Argument("paying", "flag", requires="payable")),
        zones=("hand", *_SOULS, "drop", "revealed", "deck"),
        own_only=True,
        requires="allowed",
        phrase="choose {} to call",
    ),
    "attack_with": Verb(zones=_FIELD, own_only=True),
    "nullify": Verb(zones=("in_use",), side="opponent", phrase="nullify {}"),
}

VOCABULARY = Vocabulary(
    layout=LAYOUT,
    verbs=_VERBS,
    facts={
        **facts_of_both("life", "gauge", "hand_size", "deck_size", "turn", "center_empty"),
        **facts_of_both("monster_destroyed", trait=TRAITS["after_hit"]),
        "i_was_damaged": Fact("damaged", "me", TRAITS["after_hit"]),
        "opponent_was_damaged": Fact("damaged", "opponent", TRAITS["after_hit"]),
        **{fact: Fact(fact) for fact in ("in_attack", "link_attack", "fighter_attacked")},
    },
    card_events=("enters", "leaves", "destroyed", "attacks", "attacked", "destroys", "deals_damage"),
    player_events=("damaged", "turn_starts", "main_starts", "attack_phase_starts", "battle_ends", "turn_ends"),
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
            )
        },
    },
    own_zones=("hand", "deck", "drop", *_SOULS),
    searched_cards_go_to="revealed",
    listening_zones=("field", *SLOTS),
    words={"type": TYPES[:-1], "world": (), "attribute": ()},
    numbers=("size",),
    stats=(*CHANGES, "souls"),
    states=("standing",),
    keywords=KEYWORDS,
    traits={"counter": TRAITS["counter"]},
)

_AREA_NUMBERS = {area: number for number, area in enumerate(AREAS)}
_AREA_SETS = {"_".join(area for area, n in _AREA_NUMBERS.items() if bits >> n & 1): bits for bits in range(1, 8)}
_ENTRIES = {f"{area}_as_buddy": number | CONSTANTS["AS_BUDDY"] for area, number in _AREA_NUMBERS.items()}

STEPS = {
    **machine_steps(LAYOUT.enums["Phase"], CONSTANTS),
    **{step: StepForm(decides=True) for step in ("charge", "answer", "size", "declare", "target", "counterattack")},
    **{step: StepForm() for step in ("next_turn", "check", "clean_up", "penetrate", "strike_back")},
    "window": StepForm(LAYOUT.enums["Window"], decides=True),
    "another_copy": StepForm({"answerable": CONSTANTS["ANSWERABLE"]}, "required", decides=True, closes_frame=True),
    "call": StepForm({"paying": CONSTANTS["PAYING"]}, "required", decides=True),
    "soulguard": StepForm(LAYOUT.enums["Exit"], "required", decides=True),
    "move": StepForm(_AREA_SETS, decides=True),
    "resolve_copy": StepForm(card="required", detail_is_card=True),
    "finish_use": StepForm({"center": 1, "right": 2, **_ENTRIES}, "optional", closes_frame=True),
}


def keyword_names(bits: int) -> list[str]:
    return [word.replace("_", " ").title() for word, bit in KEYWORDS.items() if bits & bit]
