"""World of Fantasy's actions and observation."""

from deckfish.adapters.actions import Actions
from deckfish.adapters.features import PRESENT, Feature, Parts, mapping, number, numbers, words
from deckfish.cards.card import UNKNOWN
from deckfish.fantasy.card import BACK, as_fantasy
from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT, STASHES, WORD, ZONE


def number_moves(actions: Actions) -> None:
    match, kinds = actions.match, actions.kinds
    cards = {number: as_fantasy(match.card(number)) for number in actions.cards}
    # A move names a unit by its card and its rank among like units, which makes it one of the card's copies.
    units = [number for number in cards if number % WORD < 2 * CONSTANTS["FIRST_BACK"]]
    actions.add("pass", LAYOUT.enums["Pass"].values())
    actions.add("draw cheat", range(len(STASHES)))
    actions.add("defender aim", range(match.seats))
    actions.add("discard cash play summon hide cast force", cards=kinds)
    actions.add("attack hold_back let_through")
    actions.add("block", cards=units)
    for zone, among in (("units", units), ("items", kinds), ("deadstash", kinds)):
        actions.add("pick", [ZONE[zone]], among, mask=CONSTANTS["PICK_ZONE_MASK"], name=int)
    for seat in range(match.seats):
        own = {number: card for number, card in cards.items() if number // WORD == seat and number in units}
        leads = [card for card in own.values() if card.joining]
        joinable = [
            number for number, card in own.items() if any(card in (BACK, lead) or lead.can_join(card) for lead in leads)
        ]
        actions.add("join", joinable, joinable, mask=CONSTANTS["DETAIL_MASK"], name=int)


def describe(parts: Parts) -> Feature:
    change = mapping({**numbers("attack", "defence"), "keywords": parts.enum("Keyword")})
    facts = {**numbers("tapped", "face_down", "paid", "attacking", "blocked"), "this_turn": change}
    side = {
        **dict.fromkeys(("life", "gems"), number(10)),
        "due": words(STASHES),
        "caught": number(),
        "hand": parts.zone(*(f"{UNKNOWN} {stash}" for stash in STASHES)),
        "units": parts.units({**facts, "joined": PRESENT, "blocked_by": PRESENT}),
        **parts.zones("shown", "lands", "items", "in_use", "deadstash", "unseen"),
    }
    table = {
        "step": parts.enum("Stage"),
        **dict.fromkeys(("active", "defender", "deciding", "passed"), parts.seats),
        **numbers("closing_round", "cashed", "items_closed", "spells_cast"),
        "next": _unit_name(parts),
        "spell": parts.unit({"countered": number(), "target": _unit_name(parts), "of": parts.seats}),
    }
    return parts.position(side, table)


def _unit_name(parts: Parts) -> Feature:
    """The card of a unit that may have its rank after its name."""
    names = parts.card.labels
    return Feature(names, lambda unit: parts.card.read(unit if unit in names else unit.rpartition(" ")[0]))
