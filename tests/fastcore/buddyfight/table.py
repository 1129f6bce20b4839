"""A Buddyfight game staged from a typed position, and the made-up cards that the tests share."""

import deckfish
from tests.helpers import document_of, position_of

SLOTS = ("left", "center", "right", "item")
PLAYERS = ("me", "rival")


def monster(name, size=1, power=3000, critical=2, defense=3000, **more):
    numbers = {"size": size, "power": power, "critical": critical, "defense": defense}
    return {"name": name, "type": "monster", **numbers, **more}


def item(name, power=3000, critical=2, **more):
    return {"name": name, "type": "item", "power": power, "critical": critical, **more}


def spell(name, *do, **more):
    return {"name": name, "type": "spell", "do": list(do), **more}


def counter(name, *do, **more):
    return spell(name, *do, keywords=["Counter", *more.pop("keywords", [])], **more)


def ability(when, *do, **more):
    return {"when": when, "do": list(do), **more}


A_MONSTER = {"target": 1, "type": "monster"}
CARDS = [
    monster("Pebble", 0, 1000, 1, 1000),
    monster("Imp"),
    monster("Ogre", 2, 5000, 2, 5000),
    monster("Giant", 3, 8000, 4, 8000, cost=[{"pay_gauge": 2}]),
    monster("Wall", 1, 2000, 1, 6000),
    monster("Guard", 2, 5000, 2, 5000, keywords=["Soulguard"]),
    monster("Lancer", 1, 5000, 2, 1000, keywords=["Penetrate"]),
    monster("Twin", 1, 9000, 2, 1000, keywords=["Double Attack"]),
    monster("Hedgehog", 1, 3000, 1, 9000, keywords=["Counterattack"]),
    monster("Runner", keywords=["Move"]),
    monster("Leech", 2, keywords=["Lifelink 1"]),
    monster("Rider", 2, cost=[{"pay_gauge": 1}], on_top_of={"type": "monster"}),
    item("Sword"),
    item("Pike", 5000, 2, keywords=["Penetrate"]),
    spell("Bolt", {"damage": 1}),
    spell("Doom", {"destroy": A_MONSTER}),
    spell("Banner", keywords=["Set"]),
    counter("Balm", {"gain_life": 1}),
    counter("Zap", {"destroy": A_MONSTER}),
    counter("Gust", {"to_hand": {"target": 1}}),
    counter("Block", "nullify_attack"),
    counter("Veto", {"nullify": {"target": 1}}),
    counter("Ambush", {"call": {"target": 1}}),
    {"name": "Meteor", "type": "impact", "do": [{"damage": 2}]},
    {"name": "Rock", "type": "spell", "if": {"my_life": 99}},  # a card in hand that is no use
]


def typed(me=None, rival=None, cards=(), **keys):
    """A position on my turn 5. Each side has 10 life and, unless it says otherwise, 20 Rocks out of sight."""
    sides = [
        {"life": 10, **({} if "decklist" in side else {"unseen": {"Rock": 20}}), **side}
        for side in (me or {}, rival or {})
    ]
    base = {"game": "buddyfight", "turn": 5, "phase": "main", "to_move": "me", "cards": [*CARDS, *cards]}
    return position_of(base | {"players": dict(zip(PLAYERS, sides, strict=True))} | keys)


def listed(entries):
    """The names in a saved zone, one for each card."""
    counted = [entry.split(" ", 1) if isinstance(entry, str) else (1, entry["card"]) for entry in entries]
    return [name for count, name in counted for _ in range(int(count))]


class Side:
    """One player's zones in a saved position."""

    def __init__(self, zones):
        self.zones, self.life = zones, zones["life"]
        self.hand, self.gauge, self.drop, self.set, self.deck_top, self.deck_bottom = (
            listed(zones.get(zone, [])) for zone in ("hand", "gauge", "drop", "set", "deck_top", "deck_bottom")
        )
        self.field = {slot: self.facts(slot)["card"] for slot in SLOTS if slot in zones}
        self.rested = {slot for slot in self.field if self.facts(slot).get("rested")}
        face_down = [*self.hand, *self.gauge, *self.drop, *(name for slot in self.field for name in self.soul(slot))]
        self.deck = sum(zones["unseen"].values()) - face_down.count("unknown") + len(self.deck_top + self.deck_bottom)

    def facts(self, slot):
        entry = self.zones[slot]
        return entry if isinstance(entry, dict) else {"card": entry}

    def soul(self, slot):
        return listed(self.facts(slot).get("soul", []))


class Table:
    """A state to play on. As in any game, forced moves play themselves, perhaps into the next turn."""

    def __init__(self, me=None, rival=None, cards=(), seed=0, **keys):
        self.state = typed(me, rival, cards, **keys).sample(seed)

    @classmethod
    def new(cls, decks=("td01-dragon", "td02-danger"), seed=0, **options):
        table = cls.__new__(cls)
        table.state = deckfish.new_game("buddyfight", decks, seed, **options)
        return table

    def play(self, *moves):
        for move in moves:
            self.state.play(move)
        return self

    def after(self, *moves):
        """Another table, on which the moves have been played."""
        twin = Table.__new__(Table)
        twin.state = self.state.copy()
        return twin.play(*moves)

    def side(self, seat, viewer=None):
        players = document_of(self.state, seat if viewer is None else viewer)["players"]
        return Side(list(players.values())[seat])

    def offers(self, start):
        return {move for move in self.moves if move.startswith(start)}

    @property
    def me(self):
        return self.side(0)

    @property
    def rival(self):
        return self.side(1)

    @property
    def lives(self):
        return self.me.life, self.rival.life

    @property
    def moves(self):
        return {str(move) for move in self.state.legal_moves}

    @property
    def to_move(self):
        return PLAYERS[self.state.to_move]

    @property
    def clock(self):
        return self.state.turn, document_of(self.state, 0)["phase"]

    @property
    def result(self):
        """The winner, `draw`, or None while the game goes on."""
        return {1: "me", 0: "rival", 0.5: "draw"}[self.state.scores[0]] if self.state.is_over else None


def attacking(me=None, rival=None, cards=(), **keys):
    """A table where I am about to name attackers."""
    return Table(me, rival, cards, phase="attack", step="declare", **keys)


def attacked(me, rival, cards=(), attackers=("left",), target="fighter", **keys):
    """A table where the rival has attacked and passed, and I may use a Counter."""
    battle = {"attackers": list(attackers), "target": target}
    return Table(me, rival, cards, phase="attack", active="rival", battle=battle, **keys)


def resting(name):
    return {"card": name, "rested": True}


def with_soul(name, *souls):
    return {"card": name, "soul": list(souls)}
