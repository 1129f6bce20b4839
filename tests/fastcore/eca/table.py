"""A staged game of E.C.A., with plain cards of its own, so that tuning the starter decks breaks no rule test."""

from collections import Counter
from functools import lru_cache

from deckfish._native.referee import Deal, new_dealer
from deckfish.eca.vocabulary import STAGE
from deckfish.position import Position
from deckfish.positions.sheet import Snapshot
from tests.helpers import position_of

DIRECTIONS = ("forward", "back", "up", "down")
STEPS = list(STAGE)
PASSIVE = ("begin", "go on", "commit no", "use no ability", "hold", "keep", "burn")
REVEAL = "reveal the movement card"


def hero(name, grade, **more):
    numbers = {"class": "R", "health": 4 + 2 * grade, "damage": 2, "range": 3, "gauge": 2 + 2 * grade}
    return {"name": name, "type": "hero", "grade": grade, **numbers, **more}


def card(name, kind, **more):
    return {"name": name, "type": kind, **more}


def instant(name, *effects, cost=0, **more):
    return card(name, "instant", do=list(effects), **({"cost": [{"pay_gauge": cost}]} if cost else {}), **more)


def trap(name, **more):
    return card(name, "trap", **{"price": 1, **more})


def act(*effects, cost=0, **more):
    return [{"when": "act", "do": list(effects), **({"cost": [{"pay_gauge": cost}]} if cost else {}), **more}]


def always(*effects):
    return [{"when": "always", "do": list(effects)}]


CARDS = [
    hero("One", 1),
    hero("Two", 2),
    hero("Three", 3),
    instant("Filler", {"draw": 0}),
    instant("Zap", {"hit": 2, "range": 5}),
    instant("Costly Zap", {"hit": 2, "range": 5}, cost=2),
    instant("Sweep", {"hit": 2, "pattern": "wide"}),
    instant("Burst", {"hit": 2, "pattern": "s-wide"}),
    instant("Step", "step"),
    instant("Shove", {"shove": {"target": 1}}),
    instant("Destroy", {"destroy": {"target": 1}}, cost=1),
    instant("Dash", {"dash": 2}, {"hit": 2, "range": 1}),
    trap("Mine", damage=3, keywords=["Once"]),
    trap("Pit", damage=2),
    trap("Fire", damage=1, keywords=["Linger"], price=2),
    trap("Wall", secondary="Block"),
    trap("Hole", secondary="Broken"),
    trap("Ground", secondary="Terrain"),
    trap("Portal", secondary="Warp"),
    trap("Spikes", secondary="Damage 1"),
    trap("Spring", secondary="Health 2"),
    trap("Venom", secondary="Poison 1"),
    trap("Bane", secondary="Poison 2"),
    trap("Scope", secondary="Equip", abilities=always({"boost": 1})),
    trap("Shield", secondary="Equip", abilities=always({"armor": 1})),
    card("Homebound", "trap", damage=1),
    card("Core", "power_up", cost=[{"pay_gauge": 1}]),
    card("Mender", "power_up", abilities=[{"when": "each_round", "do": [{"heal": 1}]}]),
    card("Drone", "ally", health=4, damage=1, range=3, cost=[{"pay_gauge": 1}]),
    card("Turret", "support", damage=1, range=5, price=1),
    card("Gun", "weapon", damage=4, range=5, bullets=2, cost=[{"pay_gauge": 1}]),
    card("Crate", "weapon", damage=4, range=5, bullets=1, horizontal=True, price=1),
]


def only(direction):
    """The keys of a player whose movement deck has nothing left but one direction."""
    return {"revealed": {other: 3 for other in DIRECTIONS if other != direction}}


def at(cell, name="One", **more):
    return {"hero": {"card": name, "at": cell, **more}}


def ally(cell, name="Drone", **more):
    return {"card": name, "at": cell, **more}


def document(me=(), rival=(), cards=(), **keys):
    """By default the heroes are on b2 and e2, and each deck holds ten cards that do nothing."""
    named = {each["name"]: each for each in (*CARDS, *cards)}
    players = {}
    for name, cell, given in (("me", "b2", me), ("rival", "e2", rival)):
        side = {"gauge": 20, **at(cell), "heroes": ["One", "Two", "Three"], "unseen": {"Filler": 10}, **dict(given)}
        if present := named.get(side["hero"]["card"]):
            side["heroes"] = [present["name"] if n == present["grade"] else h for n, h in enumerate(side["heroes"], 1)]
        players[name] = side
    header = {"game": "eca", "turn": 1, "phase": "plan", "to_move": "me", "priority": "me"}
    used = [each for name, each in named.items() if name in str(players)]
    return header | {"cards": used, "players": players} | keys


def count(zone):
    return Counter({name: int(number) for number, name in (entry.split(" ", 1) for entry in zone)})


@lru_cache(maxsize=4)
def _view(match, record, seat):
    return Position(Snapshot(match, match.referee.conceal(record, seat), seat, ("me", "rival")))


class Table:
    """Both players' hidden cards are as the test names them. It stops at every decision, even a forced one."""

    def __init__(self, me=(), rival=(), cards=(), seed=0, **keys):
        state = position_of(document(me, rival, cards, **keys)).sample(seed)
        self.match, self.record, self.dealer = state._match, state._record, new_dealer(seed)

    def view(self, seat):
        return _view(self.match, self.record, seat)

    def side(self, seat):
        return {"allies": [], "face_up": {}, "face_down": {}} | self.view(seat)._document["players"][
            ("me", "rival")[seat]
        ]

    me = property(lambda self: self.side(0))
    rival = property(lambda self: self.side(1))
    to_move = property(lambda self: self.match.referee.status(self.record)[0])
    moves = property(lambda self: {str(move) for move in self.match.legal_moves(self.record)})
    winners = property(lambda self: self.view(0)._document.get("winners"))
    turn = property(lambda self: self.view(0)._document["turn"])
    cells = property(lambda self: (self.me["hero"]["at"], self.rival["hero"]["at"]))
    healths = property(lambda self: (self.me["hero"]["health"], self.rival["hero"]["health"]))
    gauges = property(lambda self: (self.me["gauge"], self.rival["gauge"]))
    bins = property(lambda self: tuple(count(side.get("bin", [])) for side in (self.me, self.rival)))
    hands = property(lambda self: tuple(count(side.get("hand", [])).total() for side in (self.me, self.rival)))

    @property
    def step(self):
        sheet = self.view(0)._document
        return sheet.get("step", sheet["phase"])

    def advance(self, move, luck=()):
        """`luck` has the numbers that coins and dice come up with; those used are taken from it."""
        code, forced = self.match.find_move(self.record, move)[1], []
        while True:
            deal = Deal(self.dealer, forced)
            record = self.match.referee.advance(self.record, code, deal)
            if not luck or min(deal.odds, default=0) >= 0:
                break
            forced.append(-1 - luck.pop(0))
        self.record, self.dealer = record, deal.dealer

    def play(self, me=(), rival=(), until="", luck=()):
        """Play each seat's moves as soon as they are legal, and otherwise do nothing.

        Stop at the next round, at the step `until`, or, once the moves are played, at a choice that cannot be passed.
        """
        scripts, turn, luck = (list(me), list(rival)), self.turn, list(luck)
        while not self.winners and self.turn == turn:
            script, moves = scripts[self.to_move], self.moves
            if until and not any(scripts) and STEPS.index(self.step) >= STEPS.index(until):
                break
            passive = [move for move in moves if move.startswith(PASSIVE)]
            if script and script[0] in moves:
                self.advance(script.pop(0), luck)
            elif passive or len(moves) == 1:
                self.advance((passive or list(moves))[0], luck)
            else:
                break
        assert not any(scripts), f"never legal: {scripts}; the moves are now {self.moves}"
        return self


def cast(name, *choices, me=(), rival=(), cards=(), luck=(), until="abilities", **keys):
    """The table after I have committed one card and made its choices."""
    table = Table({"hand": [name], **dict(me)}, rival, cards, **keys)
    return table.play([f"commit {name}", *choices], until=until, luck=luck)


def walk(direction, me=(), rival=(), cards=(), then=(), **keys):
    """The table after I have revealed a movement card and the rival has burned."""
    return Table({**only(direction), **dict(me)}, rival, cards, phase="move", **keys).play([REVEAL, *then])
