"""A World of Fantasy game staged from a typed position, and the made-up cards that the tests share."""

import copy

import deckfish
from tests.helpers import document_of, position_of

PLAYERS = ("me", "rival", "third", "fourth")
TARGET = {"target": 1}


def creature(name, attack=2, defence=2, *keywords, **more):
    numbers = {"cost": 0, "attack": attack, "defence": defence, "keywords": list(keywords)}
    return {"name": name, "type": "creature", **numbers, **more}


def structure(name, attack, defence, *keywords):
    return creature(name, attack, defence, *keywords, type="structure")


def force(name, *do, **more):
    return {"name": name, "type": "force", "cost": 0, "do": list(do), **more}


def spell(name, *do, **more):
    return force(name, *do, **{"type": "spell", "level": 1, **more})


def item(name, when, effect):
    return {"name": name, "type": "item", "cost": 0, "abilities": [{"when": when, "do": [effect]}]}


CARDS = [
    {"name": "Plain", "type": "land", "cost": 0, "capacity": 4},
    {"name": "Islet", "type": "land", "cost": 0, "capacity": 1},
    {"name": "Coin", "type": "gem", "gems": 5},
    creature("Imp"),
    creature("Ogre", 5, 4, cost=3),
    creature("Bird", 2, 2, "Flying"),
    creature("Lurker", 3, 1, "Hide", cost=2),
    creature("Bat", 3, 1, "Hide", "Flying", cost=2),
    creature("Squire", 3, 2, "Teamspirit(Knight)", "Return", tribe="Knight"),
    creature("Thrall", 3, 2, "Bonding(Knight)", "Return", tribe="Knight"),
    creature("Pegasus", 2, 2, "Flying", tribe="Knight"),
    creature("Mage", 1, 1, type="wizard", level=2, tribe="Knight"),
    structure("Wall", 1, 8),
    item("Sword", "always", {"boost": {"side": "me"}, "attack": 1}),
    item("Brazier", "each turn", {"burn": 1}),
    spell("Bolt", {"burn": 3}),
    spell("Smite", {"strike": TARGET, "power": 5}, level=2),
    force("Balm", {"heal": 1}),
    force("Spark", {"burn": 2}),
    force("Zap", {"strike": TARGET, "power": 9}),
    force("Shield", {"boost": TARGET, "defence": 1}),
    force("Snare", {"tap": TARGET}),
    force("Veto", "counter"),
    # Too dear to play: one for each stash.
    creature("Dust", cost=99),
    force("Junk", {"heal": 1}, cost=99),
]
BLANK_SIDE = {"life": 50, "gems": 0, "due": "I", "lands": ["2 Plain"], "unseen": {"Dust": 4, "Junk": 4}}
NO_STASH = {"unseen": {}}


def typed(*sides, cards=(), **keys):
    """A position in my Summon phase on turn 1. Unless it says otherwise, a side is a BLANK_SIDE."""
    sides = [BLANK_SIDE | side for side in (*sides, {}, {})[: max(len(sides), 2)]]
    base = {"game": "fantasy", "turn": 1, "to_move": "me", "cards": [*CARDS, *cards]}
    phase = {} if "step" in keys else {"phase": "summon"}
    return position_of(base | phase | {"players": dict(zip(PLAYERS, sides, strict=False))} | keys)


def listed(entries):
    """The names in a saved zone, one for each card."""
    return [name for count, name in (entry.split(" ", 1) for entry in entries) for _ in range(int(count))]


class Side:
    """One player's zones in a saved position."""

    def __init__(self, zones):
        self.zones, self.life, self.gems, self.due = zones, zones["life"], zones.get("gems"), zones.get("due")
        self.hand, self.lands, self.items, self.deadstash, self.banished = (
            listed(zones.get(zone, [])) for zone in ("hand", "lands", "items", "deadstash", "banished")
        )
        self.facts = zones.get("units", [])
        self.units = [unit["card"] for unit in self.facts]
        self.tapped = [unit["card"] for unit in self.facts if unit.get("tapped")]
        self.face_down = [unit["card"] for unit in self.facts if unit.get("face_down")]


class Table:
    """A state to play on. As in any game, forced moves play themselves, perhaps up to the next turn's draw."""

    def __init__(self, *sides, seed=0, **keys):
        self.state = typed(*sides, **keys).sample(seed)

    @classmethod
    def new(cls, decks=("red-green", "white-blue"), seed=0, **options):
        table = cls.__new__(cls)
        table.state = deckfish.new_game("fantasy", decks, seed, **options)
        return table

    def play(self, *moves):
        for move in moves:
            self.state.play(move)
        return self

    def after(self, *moves):
        """Another table, on which the moves have been played."""
        return copy.deepcopy(self).play(*moves)

    def side(self, seat, viewer=None):
        return Side(list(document_of(self.state, seat if viewer is None else viewer)["players"].values())[seat])

    def offers(self, start):
        return {move for move in self.moves if move.startswith(start)}

    me = property(lambda self: self.side(0))
    rival = property(lambda self: self.side(1))
    lives = property(lambda self: tuple(self.side(seat).life for seat in range(len(self.state.scores))))
    moves = property(lambda self: {str(move) for move in self.state.legal_moves})
    to_move = property(lambda self: PLAYERS[self.state.to_move])
    step = property(lambda self: document_of(self.state, self.state.to_move)["step"])
    clock = property(lambda self: (self.state.turn, self.step))


def tapped(name):
    return {"card": name, "tapped": True}


def face_down(name):
    return {"card": name, "face_down": True}


def hiding(name, *units, paid=2, **more):
    """Another player's side, whose face-down creature can only be `name`."""
    return {"units": [*units, {"card": "unknown", "paid": paid}], "unseen": BLANK_SIDE["unseen"] | {name: 1}, **more}


def duel(attacker, blocker, **keys):
    """The table after my `attacker`, a card named A, has been blocked by the rival's, named B."""
    table = Table({"units": ["A"]}, {"units": ["B"]}, cards=[attacker, blocker], step="declare", **keys)
    return table.play("attack with A", "block A with B")


def survivors(table):
    return "".join(table.me.units + table.rival.units)
