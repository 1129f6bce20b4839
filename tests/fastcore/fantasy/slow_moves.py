"""The legal moves, stated plainly from the rules. It reads a saved position and the cards' definitions."""

from collections import Counter
from itertools import permutations

from tests.fastcore.fantasy.table import listed

WINDOWS = ("spell_window", "attack_window", "block_window", "end_window")
DECISIONS = ("draw", "discard", "summon", "defender", "cast", "declare", "block", *WINDOWS, "pick", "aim")
C_TYPES = ("creature", "wizard", "structure", "land")


class Unit:
    def __init__(self, name, facts, printed):
        self.name, self.facts = name, facts
        self.card = printed.get(facts["card"], {"type": "creature"})
        cards = [self.card, *([printed[facts["joined"]]] if "joined" in facts else [])]
        if "joined" in facts and any(word.startswith("Bonding") for word in self.card["keywords"]):
            cards = []
        self.keywords = {word for card in [*cards, facts.get("this_turn", {})] for word in card.get("keywords", [])}
        self.level = max((card.get("level", 0) for card in cards), default=0)


class Player:
    def __init__(self, number, zones, printed):
        self.number, self.zones, self.life = number, zones, zones["life"]
        self.units, seen = [], Counter()
        for facts in zones.get("units", []):
            name = "face-down creature" if facts.get("face_down") or facts["card"] == "unknown" else facts["card"]
            seen[name] += 1
            self.units.append(Unit(name if seen[name] == 1 else f"{name} {seen[name]}", facts, printed))
        self.lands, self.items, self.deadstash, self.in_use = (
            [printed[name] for name in listed(zones.get(zone, []))]
            for zone in ("lands", "items", "deadstash", "in_use")
        )

    def has_room_for(self, card):
        wizards = sum(unit.level > 0 for unit in self.units) + (card["type"] == "wizard")
        return len(self.units) < sum(land["capacity"] for land in self.lands) and wizards <= len(self.lands)


class Moves:
    def __init__(self, document, printed):
        self.document, self.printed = document, printed
        self.players = {
            name: Player(number, zones, printed) for number, (name, zones) in enumerate(document["players"].items(), 1)
        }
        self.me = self.players[document["to_move"]]
        self.hand = [printed[name] for name in listed(self.me.zones.get("hand", []))]
        self.affordable = [card for card in self.hand if card.get("cost", 0) <= self.me.zones["gems"]]
        self.opponents = [player for player in self.players.values() if player.life and player is not self.me]

    def draw(self):
        stashes = {"C" if self.printed[name]["type"] in C_TYPES else "I" for name in self.me.zones["unseen"]}
        due = self.me.zones["due"]
        if len(stashes) < 2 or self.me.zones.get("caught"):
            return {f"draw from {due if due in stashes else stashes.pop()}"}
        return {f"draw from {due}", f"cheat and draw from {(stashes - {due}).pop()}"}

    def discard(self):
        return {f"discard {card['name']}" for card in self.hand}

    def summon(self):
        moves = {"end summon phase"} | self.forces() | self.joins()
        for card in self.affordable:
            if card["type"] == "gem" and self.document.get("cashed", 0) < 3:
                moves.add(f"cash {card['name']}")
            if card["type"] == "item" and not self.document.get("items_closed"):
                moves.add(f"play {card['name']}")
            if card["type"] == "land" and len(self.me.lands) < 5:
                moves.add(f"play {card['name']}")
            if card["type"] in C_TYPES[:3] and self.me.has_room_for(card):
                moves.add(f"summon {card['name']}")
                if "Hide" in card.get("keywords", []):
                    moves.add(f"summon {card['name']} face down")
        return moves

    def joins(self):
        return {
            f"join {one.name} with {other.name}"
            for one, other in permutations([unit for unit in self.me.units if "joined" not in unit.facts], 2)
            if one.keywords & {f"{keyword}({other.card.get('tribe')})" for keyword in ("Teamspirit", "Bonding")}
            and not (one.level and other.level)
        }

    def defender(self):
        return {f"attack player {player.number}" for player in self.opponents}

    def aim(self):
        return {f"target player {player.number}" for player in self.opponents}

    def targets(self, card):
        """The moves that name a target of the card, or None if it takes no card as its target."""
        verbs = [verb for effect in card["do"] if effect != "counter" for verb in effect if is_target(effect[verb])]
        if not verbs:
            return None
        if verbs == ["raise"]:
            dead = [each for each in self.me.deadstash if each["type"] in C_TYPES[:2] and self.me.has_room_for(each)]
            return {f"target {each['name']} (deadstash)" for each in dead}
        moves = set()
        others = self.opponents if card["type"] == "force" else [self.players[self.document["defender"]]]
        for player in (self.me, *others):
            owner = (
                "" if player is self.me else " (opposing)" if len(self.players) == 2 else f" (player {player.number})"
            )
            names = [item["name"] for item in player.items] if verbs == ["shatter"] else [u.name for u in player.units]
            moves |= {f"target {name}{owner}" for name in names}
        return moves

    def pick(self):
        return self.targets(self.me.in_use[0])

    def usable(self, card_type):
        return [
            card
            for card in self.affordable
            if card["type"] == card_type
            and self.targets(card) != set()
            and ("counter" not in card["do"] or self.document["step"] == "spell_window")
        ]

    def forces(self):
        return {f"play {card['name']}" for card in self.usable("force")}

    def window(self):
        return {"pass"} | self.forces()

    def cast(self):
        level = max((unit.level for unit in self.me.units), default=0) * (self.document.get("spells_cast", 0) < 2)
        spells = {f"cast {card['name']}" for card in self.usable("spell") if card["level"] <= level}
        return {"cast no more"} | self.forces() | spells

    def declare(self):
        (unit,) = [unit for unit in self.me.units if unit.name == self.document["next"]]
        attackers = sum("attacking" in each.facts for each in self.me.units)
        able = unit.card["type"] != "structure" and not unit.facts.get("tapped") and attackers < 7
        return {f"hold back {unit.name}", *([f"attack with {unit.name}"] if able else [])}

    def block(self):
        attackers = self.players[self.document["active"]].units
        (attacker,) = [unit for unit in attackers if unit.name == self.document["next"]]
        busy = {unit.facts.get("blocked_by") for unit in attackers}
        return {f"let {attacker.name} through"} | {
            f"block {attacker.name} with {unit.name}"
            for unit in self.me.units
            if not unit.facts.get("tapped") and unit.name not in busy
            if "Flying" not in attacker.keywords or unit.keywords & {"Flying", "Reach"}
        }


def is_target(value):
    return isinstance(value, dict) and "target" in value


def decision_of(document):
    return document["pending"][0]["step"] if "pending" in document else document["step"]


def slow_moves(document, printed):
    decision = decision_of(document)
    return getattr(Moves(document, printed), "window" if decision in WINDOWS else decision)()
