"""A game of Vanguard or Relay Fight staged from a typed position, and the made-up cards that the tests share."""

import json
from functools import cached_property

import deckfish
from deckfish.vanguard.vocabulary import CIRCLE
from tests.helpers import document_of, position_of

PLAYERS = ("me", "rival")
REAR_GUARDS = ("front_left", "front_right", "back_left", "back_center", "back_right")
ZONES = (
    *("hand", "shown", "damage", "face_down_damage", "soul", "drop", "bind", "face_down_bind", "removed"),
    *("g_face_up", "looked", "revealed", "deck_top", "deck_bottom"),
)
HOLDS = {"hand": ["Page"]}  # so that play stops at the guard step
RELAY = {"game": "relay"}
CLANS = ("Red", "Green", "Blue")


def unit(name, grade=1, power=7000, shield=5000, **more):
    return {"name": name, "clan": "Red", "grade": grade, "power": power, "shield": shield, **more}


def ability(when, *do, zone=None, **more):
    return {"when": when, "do": list(do), **({"from": zone} if zone else {}), **more}


def able(name, *abilities, **more):
    return unit(name, abilities=list(abilities), **more)


_RED = [
    unit("Blank", 0, 5000, 5000),
    unit("Page", 0, 5000, 10000),
    unit("Herald", 0, 5000, 10000, keywords=["Forerunner"]),
    *(unit(f"{icon.title()} Kid", 0, 5000, 10000, trigger=icon) for icon in ("critical", "draw", "stand", "heal")),
    unit("Squire"),
    unit("Wall", 1, 6000, 0, keywords=["Perfect Guard"]),
    unit("Knight", 2, 9000),
    unit("King", 3, 11000, 0),
    unit("Duke", 3, 10000, 0),
    unit("Tyrant", 3, 11000, 0, keywords=["Lord"]),
    unit("Leader", 3, 11000, 0, mates=["Knight", "Green Knight"]),
    unit("Titan", 4, 15000, 0),
    unit("Aegis", 4, 0, 15000, type="G guardian"),
    unit("Rock", 5, 0, 0, type="normal unit"),  # a card in hand that is no use
]
CARDS = [*_RED, *(card | {"name": f"{clan} {card['name']}", "clan": clan} for clan in CLANS[1:] for card in _RED)]


def _filled(side, game):
    """A side has a King and, unless it says otherwise, 20 Blanks out of sight for each fighter to come."""
    side = {"vanguard": "King", **(side or {})}
    if "decklist" in side:
        return side
    if game == "vanguard":
        return {"unseen": {"Blank": 20}, **side}
    side = {"clans": list(CLANS), "fighter": 1, **side}
    blanks = dict.fromkeys(["Blank", "Green Blank", "Blue Blank"][side["fighter"] - 1 :], 20)
    return side | {"unseen": {name: count for name, count in (blanks | side.get("unseen", {})).items() if count}}


def typed(me=None, rival=None, cards=(), game="vanguard", **keys):
    """A position in the main phase of my turn 5."""
    players = {name: _filled(side, game) for name, side in zip(PLAYERS, (me, rival), strict=True)}
    document = {"game": game, "turn": 5, "phase": "main", "to_move": "me", "players": players} | keys
    text = json.dumps(document)
    return position_of(document | {"cards": [*(card for card in CARDS if card["name"] in text), *cards]})


def listed(entries):
    """The names in a saved zone, one for each card."""
    counted = [entry.split(" ", 1) if isinstance(entry, str) else (1, entry["card"]) for entry in entries]
    return [name for count, name in counted for _ in range(int(count))]


def facts(entry):
    return entry if isinstance(entry, dict) else {"card": entry}


class Side:
    """One player's zones in a saved position."""

    def __init__(self, zones):
        self.zones, self.unseen = zones, zones["unseen"]
        vars(self).update({zone: listed(zones.get(zone, [])) for zone in ZONES})
        self.units = {circle: facts(zones[circle]) for circle in ("vanguard", *REAR_GUARDS) if circle in zones}
        self.field = {circle: entry["card"] for circle, entry in self.units.items()}
        self.vanguard = self.field.get("vanguard")
        self.rear_guards = {circle: name for circle, name in self.field.items() if circle != "vanguard"}
        self.rested, self.locked = (
            {circle for circle, entry in self.units.items() if entry.get(flag)} for flag in ("rested", "locked")
        )
        self.fighter, self.limit = zones.get("fighter"), zones.get("limit")


class Table:
    """A state to play on. As in any game, forced moves play themselves, perhaps into the next turn."""

    def __init__(self, state):
        self.state = state

    def play(self, *moves):
        """Each move is given whole, or by a part that no other legal move has."""
        for part in moves:
            found = {part} & self.moves or self.offers(part)
            assert len(found) == 1, f"{part!r} among {sorted(self.moves)}"
            self.state.play(*found)
            vars(self).pop("me", None), vars(self).pop("rival", None)
        return self

    def after(self, *moves):
        """Another table, on which the moves have been played."""
        return Table(self.state.copy()).play(*moves)

    def call(self, name, circle="front left"):
        return self.play(f"call {name}", f"to {circle}")

    def side(self, seat, viewer=None):
        return Side(list(document_of(self.state, seat if viewer is None else viewer)["players"].values())[seat])

    def offers(self, part):
        return {move for move in self.moves if part in move}

    def offered(self, *parts):
        """Those of the parts that some legal move has."""
        return [part for part in parts if self.offers(part)]

    def _numbers(self, circle, seat):
        match = self.state._match
        return match.core.unit_numbers(match.tables, self.state._record, seat, CIRCLE[circle])

    def power(self, circle="vanguard", seat=0):
        return self._numbers(circle, seat)[0]

    def critical(self, circle="vanguard", seat=0):
        return self._numbers(circle, seat)[1]

    @property
    def battle(self):
        """The attack's power, and the target's with its shields."""
        return self.state._match.core.battle_numbers(self.state._match.tables, self.state._record)

    @cached_property
    def me(self):
        return self.side(0)

    @cached_property
    def rival(self):
        return self.side(1)

    @property
    def damage(self):
        return len(self.me.damage), len(self.rival.damage)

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


def staged(me=None, rival=None, cards=(), seed=0, **keys):
    table = Table(typed(me, rival, cards, **keys).sample(seed))
    return table.play(*table.moves) if len(table.moves) == 1 else table


def new_table(decks=("royal-paladin", "kagero"), seed=0, game="vanguard", **options):
    return Table(deckfish.new_game(game, decks, seed, **options))


def attacking(me=None, rival=None, cards=(), **keys):
    """A table where I am about to name an attacker."""
    return staged(me, rival, cards, phase="battle", **keys)


def attacked(me=None, rival=None, cards=(), battle=(), **keys):
    """A table where I may guard. Unless `battle` says otherwise, the rival's vanguard attacks mine."""
    return staged(
        me, rival, cards, phase="battle", active="rival", battle={"attacker": "vanguard", **dict(battle)}, **keys
    )


def striding(me=None, rival=None, cards=(), g_unit="Titan", **keys):
    """A table where I have just paid a Rock to stride."""
    me = {"g_deck": {g_unit: 1}, **(me or {})}
    table = staged(me | {"hand": ["Rock", *me.get("hand", [])]}, rival, cards, phase="ride", step="stride", **keys)
    table.play(f"stride {g_unit}")
    for move in ("discard Rock", "discard no more"):
        table.play(*table.moves & {move})
    return table


def assisting(me=None, **keys):
    me = {"vanguard": "Squire", "hand": ["Page", "Duke", "King"], "g_deck": {"Titan": 3}, **(me or {})}
    return staged(me, phase="draw", step="assist", **keys)


def knocked_out(rival=None, me=None, cards=(), **keys):
    """In a relay, my vanguard has dealt the first fighter a fifth damage, unguarded."""
    table = attacking(me, {**hurt(4), **(rival or {})}, cards, **RELAY, **keys).play("(vanguard)")
    for move in ("target King (opposing vanguard)", "end guard step"):
        table.play(*table.moves & {move})
    return table


def hurt(damage, card="Blank"):
    return {"damage": [card] * damage}


def resting(name):
    return {"card": name, "rested": True}


def locked(name="Blank"):
    return {"card": name, "locked": True}


def strode(g_unit="Titan", heart="King", **more):
    return {"card": g_unit, "heart": heart, **more}
