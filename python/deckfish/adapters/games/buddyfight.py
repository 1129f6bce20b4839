"""Buddyfight's actions and observation."""

from deckfish.adapters.actions import Actions
from deckfish.adapters.features import POWER, Feature, Parts, mapping, number, numbers, words
from deckfish.buddyfight.reading import TARGETS
from deckfish.buddyfight.vocabulary import AREAS, CONSTANTS, LAYOUT, SLOTS, ZONE, join_act


def number_moves(actions: Actions) -> None:
    areas, kinds = range(len(AREAS)), actions.kinds
    actions.add("pass", LAYOUT.enums["Pass"].values())
    actions.add("charge equip cast soulguard remain", cards=kinds)
    actions.add("call buddy_call", areas, kinds)
    actions.add("move", [new << CONSTANTS["MOVE_TO_SHIFT"] | old for new in areas for old in areas if new != old])
    actions.add("attack", range(1, 1 << len(SLOTS)))
    actions.add("target", TARGETS.values())
    actions.add("drop counterattack", areas)
    actions.add_replies()
    actions.add_picks(range(len(SLOTS)), None)
    actions.add_picks(range(ZONE["set"], ZONE["buddy"] + 1), kinds)
    for kind in kinds:
        details = [
            join_act(zone, number)
            for number, ability in enumerate(actions.match.card(kind).abilities)
            for zone in ZONE.values()
            if ability.when == "act" and (zone <= ZONE["set"] or ability.zones >> zone & 1)
        ]
        actions.add("act", details, [kind], mask=CONSTANTS["DETAIL_MASK"])


def describe(parts: Parts) -> Feature:
    change = mapping({"power": POWER, "defense": POWER, "critical": number(), "keywords": parts.enum("Keyword")})
    changes = {f"this_{until}": change for until in LAYOUT.enums["Until"]}
    unit = parts.unit({**numbers("rested", "used", "stands", "attacks_next"), "soul": parts.zone(), **changes})
    side = {
        **numbers("life", "shield"),
        "buddy": parts.unit(numbers("rested")),
        **dict.fromkeys(SLOTS, unit),
        **parts.zones("hand", "shown", "gauge", "set", "drop", "in_use", "revealed", "used"),
        **parts.zones("deck_top", "deck_bottom", "unseen"),
    }
    battle = {"attackers": words(SLOTS), "target": words(TARGETS), "stage": parts.enum("Stage")}
    battle |= {**numbers("link", "nullified"), "counter_used": parts.seats}
    table = {"phase": parts.enum("Phase"), "active": parts.seats, "attack_made": number(), "battle": mapping(battle)}
    return parts.position(side, table)
