"""The legal moves, stated plainly from the rules, for the bundled decks.

It reads a saved position and the printed numbers. It uses no mask, no table and no compiled ability.
"""

from itertools import combinations
from typing import NamedTuple

from tests.fastcore.buddyfight.table import SLOTS, Side

AREAS = SLOTS[:3]


class InPlay(NamedTuple):
    side: Side
    place: str
    name: str


class Sight:
    """What the deciding player sees. `printed` has each card's definition by name."""

    def __init__(self, document, printed):
        self.document, self.printed = document, printed
        sides = {name: Side(zones) for name, zones in document["players"].items()}
        self.me = sides.pop(document["to_move"])
        (self.rival,) = sides.values()
        self.my_turn = "active" not in document
        self.battle = document.get("battle", {})
        self.decision = document["pending"][0]

    def cards(self, *sides):
        return [
            InPlay(side, place, name)
            for side in sides
            for place, name in [*side.field.items(), *(("set", name) for name in side.set)]
        ]

    def monsters(self, *sides):
        return [card for card in self.cards(*sides) if card.place in AREAS]

    def attackers(self):
        side = self.me if self.my_turn else self.rival
        return [card for card in self.cards(side) if card.place in self.battle.get("attackers", [])]

    def defenders(self):
        side = self.rival if self.my_turn else self.me
        return [card for card in self.cards(side) if card.place == self.battle.get("target")]

    def changes(self, card):
        return [card.side.facts(card.place).get(until, {}) for until in ("this_turn", "this_battle")]

    def number(self, card, stat):
        wicked = card.place == "center" and self.is_a(card, "72 Pillars") and "I'm Wicked!" in card.side.set
        return self.printed[card.name][stat] + sum(change.get(stat, 0) for change in self.changes(card)) + 2000 * wicked

    def has(self, card, keyword):
        return any(keyword in each.get("keywords", []) for each in (self.printed[card.name], *self.changes(card)))

    def is_a(self, card, attribute):
        return attribute in self.printed[card.name].get("attributes", [])

    def size(self, card):
        return self.printed[card.name]["size"]

    def words(self, card):
        return f"{card.name} ({'' if card.side is self.me else 'opposing '}{card.place})"

    def under_attack(self):
        return not self.my_turn and self.battle.get("stage") == "declared"

    def weapons(self):
        return [card for card in self.cards(self.me) if self.is_a(card, "Weapon")]

    def areas_for(self, name):
        """BF-16, BF-39: where a monster can be called at its cost."""
        if self.gauge_cost(name) > len(self.me.gauge):
            return []
        if "on_top_of" in self.printed[name]:
            return [card.place for card in self.monsters(self.me) if "Jackknife" in card.name]
        return AREAS

    def gauge_cost(self, name):
        return sum(part.get("pay_gauge", 0) for part in self.printed[name].get("cost", []))


def open_center(v):
    return "center" not in v.me.field


def weaker(v, power):
    return [card for card in v.monsters(v.me, v.rival) if v.number(card, "power") <= power]


def summonable(v):
    return [name for name in v.me.hand if v.printed[name]["type"] == "monster" and v.areas_for(name)]


# What a card asks for besides gauge and a target.
CONDITIONS = {
    "Dragonic Grimoire": lambda v: v.me.life <= 5,
    "Survival Chance": lambda v: v.me.life <= 5,
    "Green Dragon Shield": lambda v: v.under_attack() and open_center(v),
    "Battle Aura Circle": lambda v: v.under_attack() and open_center(v),
    "Solomon's Shield": lambda v: v.under_attack(),
    "Dragonblade, Dragobrave": lambda v: len(v.me.hand) >= 2,
    "Gargantua Punisher!!": lambda v: v.rival.life <= 4 and open_center(v) and "center" not in v.rival.field,
    "Crimson Slash": open_center,
    "Drill Bunker!!": open_center,
    "Invigorating Breath": lambda v: open_center(v) and v.weapons(),
    "Dragonic Punisher": lambda v: (
        v.rival.life <= 4
        and v.me.life >= 2
        and any(v.is_a(card, "Armordragon") and v.size(card) >= 2 for card in v.monsters(v.me))
    ),
    "Speed Summon": lambda v: not v.my_turn and summonable(v),
    "I'm Wicked!": lambda v: "I'm Wicked!" not in v.me.set,
}

# BF-21: the words of a target's pick and its candidates, by card and ability.
TARGETS = {
    ("Dragon Breath", 0): ("destroy {}", lambda v: weaker(v, 4000)),
    ("Dragon Flame", 0): ("destroy {}", lambda v: weaker(v, 5000)),
    ("Crimson Slash", 0): ("destroy {}", lambda v: [c for c in v.monsters(v.me, v.rival) if v.size(c) in (1, 2)]),
    ("Dragoenergy", 0): ("choose {}", lambda v: [c for c in v.attackers() + v.defenders() if v.is_a(c, "Armordragon")]),
    ("Drill Bunker!!", 0): ("choose {}", Sight.weapons),
    ("Oops!", 0): ("put {} into hand", lambda v: v.cards(v.me, v.rival)),
    ("Rising Flare Dragon", 1): ("destroy {}", lambda v: [c for c in v.monsters(v.rival) if v.size(c) <= 2]),
    ('Jackknife "Thunder Storm"', 1): ("destroy {}", lambda v: v.monsters(v.rival)),
    ("Armorknight Cerberus", 1): (
        "put {} into the soul",
        lambda v: [c for c in v.monsters(v.me) if v.is_a(c, "Armorknight") and v.size(c) <= 1],
    ),
    ("Armorknight Cerberus", 2): ("destroy {}", lambda v: v.monsters(v.rival)),
}

ACTS = {
    ("Armorknight Cerberus", 1): ("Act 1", lambda v, place: True),
    ("Armorknight Cerberus", 2): ("Act 2", lambda v, place: v.me.soul(place)),
    ('Jackknife "Thunder Storm"', 1): ("the Act", lambda v, place: place != "center" and v.me.life >= 2),
    ("Jackknife Dragon", 1): ("the Act", lambda v, place: len(v.me.gauge) >= 2),
    ("Slashknife Dragon", 1): ("the Act", lambda v, place: v.me.gauge),
    ("Gunrod, Bechstein", 1): ("the Act", lambda v, place: place not in v.me.rested),
}


def has_target(v, name, number):
    return (name, number) not in TARGETS or TARGETS[name, number][1](v)


def calls(v, name):
    """BF-13, BF-15."""
    words = ["call", "buddy call"] if v.me.zones["buddy"] == name else ["call"]
    return {f"{word} {name} to {area}" for word in words for area in v.areas_for(name)}


def plays(v, name):
    """BF-16, BF-19, BF-42."""
    kind = v.printed[name]["type"]
    if kind == "monster":
        return calls(v, name)
    allowed = CONDITIONS.get(name, lambda v: True)(v) and f"1 {name}" not in v.me.zones.get("used", [])
    if allowed and has_target(v, name, 0) and v.gauge_cost(name) <= len(v.me.gauge):
        return {f"{'equip' if kind == 'item' else 'cast'} {name}"}
    return set()


def window(v):
    """BF-22 to BF-24, BF-31. No bundled Act is a Counter, and no bundled Counter names a hit."""
    own_phase = v.decision.get("detail", "main") if v.my_turn and v.decision["step"] == "window" else None
    types = {"main": ("monster", "item", "spell"), "final": ("impact",)}.get(own_phase, ())
    moves = {{"main": "end main phase", "final": "end turn"}.get(own_phase, "pass")}
    if v.document["to_move"] in v.battle.get("counter_used", []) or v.battle.get("stage") == "hit":
        return moves
    for name in v.me.hand:
        if v.printed[name]["type"] in types or "Counter" in v.printed[name].get("keywords", []):
            moves |= plays(v, name)
    for card in v.cards(v.me) if own_phase == "main" else []:
        for (name, number), (which, usable) in ACTS.items():
            if name == card.name and usable(v, card.place) and has_target(v, name, number):
                moves.add(f"use {which} of {v.words(card)}")
    return moves


def declare(v):
    """BF-26 to BF-28."""
    ready = [slot for slot in v.me.field if slot not in v.me.rested and (slot != "item" or open_center(v))]
    if v.document.get("attack_made"):
        ready = []
    moves = {"end attack phase", *(f"attack with {v.me.field[slot]} ({slot})" for slot in ready)}
    if v.document["turn"] > 1 or v.document["options"]["first_turn_link"]:
        for *others, last in (group for size in (2, 3, 4) for group in combinations(ready, size)):
            moves.add(f"link attack with {', '.join(others)} and {last}")
    return moves


def target(v):
    reaches = "center" not in v.rival.field or all(v.has(card, "Shadow Dive") for card in v.attackers())
    return {f"target {v.words(card)}" for card in v.monsters(v.rival)} | ({"target the fighter"} if reaches else set())


def move(v):
    """BF-34."""
    movers = [c for c in v.monsters(v.me) if v.has(c, "Move") and c.place not in v.decision.get("detail", "")]
    empty = [area for area in AREAS if area not in v.me.field]
    return {"move no more monsters", *(f"move {c.name} from {c.place} to {area}" for c in movers for area in empty)}


def counterattack(v):
    """BF-37."""
    power = v.number(v.defenders()[0], "power")
    return {
        f"counterattack {v.words(c)}" for c in v.attackers() if c.place in AREAS and v.number(c, "defense") <= power
    }


def soulguard(v):
    place = v.decision["card"][1]
    return {"decline Soulguard", *(f"Soulguard {place} with {name}" for name in v.me.soul(place))}


def pick(v):
    frame = v.document["resolving"][-1]
    (_, place, name, *_), number = frame["card"], frame.get("ability", 0)
    held = {register: [card[1:3] for card in cards] for register, cards in frame.get("holds", {}).items()}
    if name == "Speed Summon":
        return {f"choose {card} to call" for card in summonable(v)}
    if "target" in frame["at"]:
        words, candidates = TARGETS[name, number]
        return {words.format(v.words(card)) for card in candidates(v)}
    if name == "Armorknight Cerberus":
        return {f"drop {soul} ({place} soul)" for soul in v.me.soul(place)}
    if name == "Dragonblade, Dragobrave":
        return {f"discard {card}" for card in v.me.hand}
    if name == "Asmodai Eternal Rolling Back-drop!":
        return {f"put {entry[2:]} (revealed) on the bottom of the deck" for entry in v.me.zones["revealed"]}
    if name == "Champion Wrestler Asmodai" and frame["at"].startswith("do 1"):
        left = [card for card in v.me.hand if v.me.hand.count(card) > held.get("discarded", []).count(["hand", card])]
        return {"choose no more", *(f"discard {card}" for card in left)}
    if name == "Champion Wrestler Asmodai":
        return {f"destroy {v.words(c)}" for c in v.cards(v.rival) if [c.place, c.name] not in held.get("picked", [])}
    # A search finds only what is really in the deck, which the position records.
    found = {card[2] for card in v.document["choices"] if "Jackknife" in card[2] and card[2] in v.me.zones["unseen"]}
    if name == "Jackknife Braveheart":
        return {"choose no more", *(f"put {card} (deck) into hand" for card in found)}
    return {"choose no more", *(f"choose {c} (deck) to call" for c in found if v.printed[c]["type"] == "monster")}


DECISIONS = {
    "charge": lambda v: {"skip the charge", *(f"charge {name}" for name in v.me.hand)},
    "window": window,
    "answer": window,
    "another_copy": lambda v: {"cast no more copies", *(["cast Dragoenergy"] if "Dragoenergy" in v.me.hand else [])},
    "call": lambda v: calls(v, v.decision["card"][2]),
    "size": lambda v: {f"drop {v.words(c)} for size" for c in v.monsters(v.me) if c.place != v.me.zones["called_last"]},
    "move": move,
    "declare": declare,
    "target": target,
    "soulguard": soulguard,
    "counterattack": counterattack,
    "pick": pick,
}


def slow_moves(document, printed):
    sight = Sight(document, printed)
    return DECISIONS[sight.decision["step"]](sight)
