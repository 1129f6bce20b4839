"""Random last turns of Vanguard, with made-up cards of every kind that the solver's shortcuts follow, and some more."""

from collections import Counter

from tests.fastcore.vanguard.table import REAR_GUARDS, ability, typed, unit

_MY_VANGUARD = {"pick": 1, "zone": "vanguard", "side": "me"}
_MY_DAMAGE = {"zone": "damage", "side": "me"}
_SEARCH = [{"call": {"pick": 1, "zone": "deck", "grade": 2}}, "shuffle"]
_NAMESAKE = [
    {"choose": {"pick": 1, "zone": "rear_guard", "side": "me", "as": "model"}},
    {"call": {"pick": 1, "zone": "deck", "name_of": "model", "as": "called"}},
    "shuffle",
    {"modify": "called", "power": 2000},
]
_BLAST = {"cost": [{"counter_blast": 1}]}
_BOOSTED = {"if": "boosted"}


def _pump(target="self", until="battle", **amounts):
    return {"modify": target, "until": until, **amounts}


def _perfect(*steps):
    return ability("placed", *steps, zone="guardian", came_from="hand", cost=[{"discard": 1}])


_UNHIT = _pump({"zone": "attacked", "side": "me"}, grant="cannot be hit")
_GUARDS = [_perfect(_UNHIT), _perfect({"if": "vanguard_attacked", "then": [_UNHIT]})]
_VANGUARD_CALLS = [ability("hits", *steps, zone="vanguard", against="vanguard") for steps in (_SEARCH, _NAMESAKE)]
_PAIRS = ability(
    "always", {"modify": {"side": "me", "shares_name_with": {"side": "me"}}, "power": 5000}, zone="vanguard"
)
_RETURNS = ability("hits", {"stand": "self"}, against="rear_guard")
_CYCLES = ability(
    "hits",
    {"draw": 1},
    of={"zone": "boosted", "side": "me"},
    cost=[{"discard": 1}],
    **{"while": {"exists": {"card": "self", "zone": "boosting"}}},
)
_REAR_CALLS = [ability("attacks", *steps, zone="rear_guard", **_BLAST) for steps in (_SEARCH, _NAMESAKE)]
# The vanguard's ability, and others that a sketch follows differently beside it.
_PAIRED_THEMES = [[_PAIRS, *_REAR_CALLS], [_VANGUARD_CALLS[0], _REAR_CALLS[0]], [_RETURNS, _CYCLES]]
ABILITIES = [
    ability("attacks", _pump(power=3000), against="vanguard"),
    ability("attacks", _pump(power=3000), **_BLAST),
    ability("attacks", _pump(power=5000), limit="once a turn"),
    ability("attacks", _pump(power=5000, critical=1), **_BLAST, **_BOOSTED),
    ability("attacks", _pump(critical=1), **{"if": {"not": "boosted"}}),
    ability("attacks", _pump(power=2000), {"forbid_guard": ["grade 1", "grade 2"]}),
    ability("attacks", {"forbid_guard": ["sentinels", "intercepts"]}, against="vanguard"),
    ability("attacks", {"retire": {"pick": 1, "side": "opponent"}}, **_BLAST),
    ability("attacks", {"to_deck_bottom": {"pick": 1, "side": "opponent", "grade": "<= 2"}}, **_BLAST, **_BOOSTED),
    ability("attacks", *_SEARCH, zone="rear_guard", against="vanguard", **_BLAST, **_BOOSTED),
    _REAR_CALLS[1],
    ability("attacks", {"soul_charge": 1}, **_BLAST),
    ability("boosts", _pump({"zone": "boosted"}, power=4000), against="vanguard"),
    ability("boosts", _pump({"zone": "boosted"}, power={"product": [1000, {"count": {"zone": "face_up_damage"}}]})),
    ability("hits", {"retire": {"pick": 1, "side": "opponent"}}, against="vanguard"),
    *_VANGUARD_CALLS,
    _RETURNS,
    _CYCLES,
    ability("hits", {"draw": 1}, cost=[{"discard": 1}]),
    ability("drive_checked", _pump(until="turn", critical=1), of={"zone": "trigger_zone", "side": "me", "grade": 3}),
    ability("attacked", _pump(power=5000)),
    ability("intercepts", _pump(shield=5000), zone="guardian"),
    ability("retired", _pump(until="turn", power=5000), of={"zone": "drop", "side": "opponent"}, by="the other side"),
    ability("retired", _pump(until="turn", power=3000), of={"zone": "drop", "side": "me"}),
    ability("put_into_damage", _pump(until="turn", power=2000), of=_MY_DAMAGE),
    ability("put_into_damage", _pump(until="turn", power=2000), _pump(_MY_VANGUARD, "turn", power=2000), of=_MY_DAMAGE),
    ability("always", {"modify": {"zone": "front_row", "side": "me"}, "power": 5000}, **{"while": "my_turn"}),
    _PAIRS,
    ability(
        "always", {"modify": "self", "power": -2000}, **{"while": {"not": {"exists": {"other": True, "grade": 2}}}}
    ),
    ability(
        "always", {"modify": "self", "power": -2000}, **{"while": {"not": {"exists": {"other": True, "side": "me"}}}}
    ),
    ability(
        "always",
        {"modify": "self", "power": 5000, "critical": 1},
        zone="vanguard",
        **{"while": ["my_turn", {"count": {"zone": "rear_guard", "side": "opponent"}, "is": "<= 2"}]},
    ),
    ability(
        "always", {"modify": "self", "power": {"product": [3000, {"count": {"zone": "front_row"}}]}}, zone="vanguard"
    ),
    ability("always", {"modify": {"zone": "rear_guard", "side": "opponent", "grade": 2}, "power": -5000}),
    ability("placed", _pump(until="turn", power=3000)),
    ability("placed", {"retire": {"pick": 1, "side": "opponent"}}, **_BLAST),
    ability("placed", _pump(until="turn", power=2000), of={"zone": "rear_guard", "side": "me"}),
    ability("act", _pump(until="turn", power=1000), **_BLAST),
    ability("act", _pump({"pick": 1, "side": "me"}, "turn", power=3000), zone="rear_guard", cost=[{"to_soul": "self"}]),
    ability("act", *_SEARCH, zone="rear_guard", cost=[{"counter_blast": 1}, {"to_soul": "self"}]),
    ability("act", {"draw": 1}, cost=[{"rest": "self"}, {"discard": 1}]),
]


_MY_REAR = {"zone": "rear_guard", "side": "me"}
_LEAVE = {"zone": "rear_guard", "cost": [{"to_soul": "self"}]}
_ONCE = {"limit": "once a turn"}
_GAIN = _pump(until="turn", power=5000)
_FEED = _pump(_MY_VANGUARD, "turn", power=5000)
# Each can make the order of a main phase matter, or a card that is called over or discarded.
MAIN_ABILITIES = [
    ability("act", _GAIN, **_BLAST),
    ability("act", _GAIN, cost=[{"counter_blast": {"pick": 1, "grade": 1}}]),
    ability("act", _pump({"pick": 1, "side": "me"}, "turn", power=5000), **_LEAVE),
    ability("act", _pump({"pick": 2, "up_to": True, **_MY_REAR}, "turn", power=5000), **_LEAVE),
    ability("act", _pump({"pick": 1, "zone": "back_row", "side": "me"}, "turn", power=5000), **_LEAVE),
    ability("act", _pump(_MY_REAR, "turn", power=3000), **_LEAVE),
    ability("act", *_NAMESAKE, **_LEAVE),
    ability("act", *_SEARCH, **_LEAVE),
    ability("act", _FEED, zone="back_row", **_ONCE),
    ability("act", _FEED, **_ONCE, **{"if": {"exists": {"card": "self", "zone": "back_row"}}}),
    ability("act", _FEED, zone="rear_guard", cost=[{"lock": "self"}]),
    ability("act", _GAIN, cost=[{"retire": {"pick": 1, "other": True}}], **_ONCE),
    ability("act", _GAIN, cost=[{"discard": 1}], **_ONCE),
    ability("act", _GAIN, **_ONCE, **{"if": {"count": {"zone": "drop", "side": "me"}, "is": ">= 2"}}),
    ability("act", _GAIN, **_ONCE, **{"if": {"count": {"zone": "hand", "side": "me"}, "is": 0}}),
    ability("act", {"call": {"pick": 1, "zone": "drop"}}, **_BLAST),
    ability("act", {"call": {"pick": 1, "zone": "face_up_damage"}}, **_LEAVE),
    ability("act", {"retire": {"pick": 1, "side": "opponent"}}, **_BLAST),
    ability("act", {"draw": 1}, cost=[{"rest": "self"}, {"discard": 1}]),
    ability("placed", _GAIN),
    ability("placed", _FEED, zone="rear_guard", **{"if": {"count": _MY_REAR, "is": ">= 3"}}),
    ability("placed", _pump({"pick": 1, "other": True, **_MY_REAR}, "turn", power=5000)),
    ability("placed", {"retire": {"pick": 1, "other": True, **_MY_REAR}}, _GAIN),
    ability("placed", _GAIN, zone="front_row"),
    ability("placed", _pump(until="turn", power=3000), of={**_MY_REAR, "other": True}),
    ability("placed", _GAIN, of={**_MY_REAR, "grade": 1}, zone="vanguard"),
    ability("placed", _pump(until="turn", power=-5000), of={**_MY_REAR, "grade": 2}),
    ability("placed", _pump(until="turn", power=2000), of={"zone": "rear_guard", "side": "opponent"}),
    ability("retired", _FEED),
    ability("retired", _GAIN, of={"zone": "drop", "side": "me"}),
    ability("retired", _GAIN, of={"zone": "drop", "side": "opponent"}, by="the other side"),
    ability("retired", _pump(_MY_VANGUARD, "turn", power=-5000), of={"zone": "drop", "side": "opponent"}),
    _PAIRS,
    ability("attacks", _pump(power=5000), **_BLAST),
]


def _cards(rng, owner, theme):
    """By grade, with the triggers and the guards last."""
    plain = rng.choice([0.3, 0.6, 0.8])

    def made(name, grade, power, shield, **more):
        abilities = [] if rng.random() < plain else rng.sample(theme, min(rng.choice([1, 1, 1, 2]), len(theme)))
        abilities = theme[:1] if grade == 3 and rng.random() < 0.7 else abilities
        clan = "Green" if rng.random() < 0.02 else "Red"
        return unit(f"{owner} {name}", grade, power, shield, **{"abilities": abilities, "clan": clan, **more})

    units = [
        made(f"Unit {grade}{letter}", grade, 1000 * (5 + 2 * grade + rng.randint(-1, 1)), 5000 * (grade < 3))
        for grade in (3, 2, 1)
        for letter in "ab"
    ]
    triggers = [
        made(f"{icon} Kid", 0, 5000, 5000 if icon == "draw" else 10000, trigger=icon)
        for icon in ("critical", "draw", "stand", "heal")
    ]
    return [*units, *triggers, made("Wall", 1, 6000, 0, abilities=[rng.choice(_GUARDS)], keywords=["Sentinel"])]


def _side(rng, cards, crowd, damage, hand):
    names = [card["name"] for card in cards]
    side = {"vanguard": rng.choice(names[: 2 if rng.random() < 0.8 else 6])}
    for circle in REAR_GUARDS:
        if rng.random() < crowd:
            name = rng.choice(names if rng.random() < 0.2 else names[:4] if "front" in circle else names[4:7])
            side[circle] = {"card": name, rng.choice(["rested", "locked"]): rng.random() < 0.1}
    if rng.random() < 0.1:
        side["vanguard"] = {"card": side["vanguard"], "mate": rng.choice(names[2:4])}
    side["hand"] = rng.choices(names, k=hand)
    side["damage"] = ["Blank"] * damage
    side["face_down_damage"] = ["Blank"] * max(damage - rng.randint(0, 3), 0)
    kinds = rng.sample(names[:6], rng.randint(1, 3)) + rng.sample(names[6:], rng.randint(1, 3))
    common = rng.sample(kinds, 2)
    side["unseen"] = dict(Counter(kinds + rng.choices(kinds + 3 * common, k=rng.choice([1, 4, 10, 12, 14]))))
    return side


def random_field(rng, phase="battle", crowd=0.6):
    """A position at the start of that phase, with both hands in sight."""
    theme = rng.sample(ABILITIES, rng.choice([2, 3, 8]))  # few, so that they meet each other
    theme[0] = rng.choice(_VANGUARD_CALLS) if rng.random() < 0.25 else theme[0]
    theme = rng.choice(_PAIRED_THEMES) if rng.random() < 0.15 else theme
    mine, theirs = _cards(rng, "My", theme), _cards(rng, "Our", theme)
    me = _side(rng, mine, crowd, rng.randint(0, 5), rng.randint(0, 1 if phase == "battle" else 3))
    rival = _side(rng, theirs, crowd, rng.choice([3, 4, 4, 5, 5]), rng.choice([0, 1, 1, 2, 3, 5]))
    return typed(me, rival, [*mine, *theirs], phase=phase)


def random_main_phase(rng, hand=3):
    """The same at the ride or the main phase, with a defender on five damage and more to do before the battle."""
    theme = rng.sample(MAIN_ABILITIES, rng.choice([1, 2, 3]))
    mine, theirs = _cards(rng, "My", theme), _cards(rng, "Our", theme if rng.random() < 0.3 else [])
    me = _side(rng, mine, rng.choice([0.2, 0.6, 0.9]), 0, rng.randint(1, hand))
    me["damage"] = rng.choices([card["name"] for card in mine], k=rng.randint(0, 2))
    me["g_deck"] = ["Titan"] * (rng.random() < 0.3)
    rival = _side(rng, theirs, 0.3, 5, rng.randint(1, 4))
    return typed(me, rival, [*mine, *theirs], phase=rng.choice(["ride", "main", "main"]))
