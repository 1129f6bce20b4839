"""The actions and observation of Vanguard and Relay Fight."""

from deckfish.adapters.actions import Actions
from deckfish.adapters.features import POWER, Feature, Parts, mapping, number, numbers, words
from deckfish.vanguard.vocabulary import CIRCLE, CONSTANTS, ENUMS, REAR_GUARDS, UNIT_KEYWORDS, ZONE

_UNITS = range(ZONE["vanguard"], ZONE["mate"] + 1)  # the zones of one card each
_PILES = [zone for zone in range(ZONE["trigger_zone"] + 1) if zone not in _UNITS]


def number_moves(actions: Actions) -> None:
    kinds, circles = actions.kinds, range(CIRCLE["nothing"])
    actions.add("pass", ENUMS["Step"].values())
    actions.add("assist boost")
    actions.add("first_vanguard mulligan take remove ride stride discard call guard", cards=kinds)
    actions.add("place attack target intercept critical stand power", circles)
    actions.add("move", [circle | swaps for circle in circles for swaps in (0, CONSTANTS["SWAPS"])])
    actions.add("heart", range(2))
    actions.add("heal", (ZONE["face_up_damage"], ZONE["face_down_damage"]), kinds)
    actions.add_replies()
    actions.add_picks(_UNITS, None)
    actions.add_picks(_PILES, kinds)
    _number_abilities(actions)


def _number_abilities(actions: Actions) -> None:
    def add(action: str, abilities: list[int], zones: list[int] | range, cards: list[int] | None) -> None:
        details = [ability << CONSTANTS["ABILITY_SHIFT"] | zone for ability in abilities for zone in zones]
        actions.add(action, details, cards, mask=CONSTANTS["DETAIL_MASK"])

    gained = CONSTANTS["GAINED_NUMBER"]
    add("act resolve", list(range(gained + 1)), _UNITS, None)
    for kind in actions.kinds:
        for index, ability in enumerate(actions.match.card(kind).abilities):
            if ability.when == "act":
                add("act", [index], [zone for zone in _PILES if ability.zones >> zone & 1], [kind])
            elif ability.when != "always" and not ability.gained:
                add("resolve", [index], _PILES, [kind])  # its card may have gone anywhere since it triggered
    if any(ability.gained for card in actions.match.all_cards() for ability in card.abilities):
        add("resolve", [gained], _PILES, actions.kinds)


def describe(parts: Parts) -> Feature:
    keywords, circles = words(UNIT_KEYWORDS), parts.enum("Circle")
    change = mapping({"power": POWER, **numbers("critical", "drive", "gains"), "grant": keywords, "lose": keywords})
    facts = numbers("rested", "locked", "stays_locked", "deleted", "used")
    facts |= {f"this_{until}": change for until in ENUMS["Until"]}
    side = {
        "vanguard": parts.unit({**facts, "heart": parts.card, "mate": parts.unit(), "legion_used": number()}),
        **dict.fromkeys(REAR_GUARDS, parts.unit(facts)),
        **parts.zones("hand", "shown", "damage", "face_down_damage", "soul", "drop", "g_face_up", "bind"),
        **parts.zones("revealed", "looked", "deck_top", "deck_bottom", "used", "unseen"),
        **numbers("extra_turns", "fighter", "limit", "next_limit"),
    }
    battle = {
        **dict.fromkeys(("attacker", "booster", "target"), circles),
        **dict.fromkeys(("drive_check", "damage_check"), parts.card),
        "guardians": parts.zone(),
        "shield": POWER,
        **numbers("cannot_guard", "hit"),
    }
    table = {"phase": parts.enum("Phase"), "active": parts.seats, "moved": circles, "called_to": circles}
    return parts.position(side, {**table, "battles": number(), "battle": mapping(battle)})
