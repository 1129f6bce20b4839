"""The legal moves of a saved position, stated plainly from the rules."""

from itertools import combinations

from tests.fastcore.vanguard.table import REAR_GUARDS, Side, facts, listed

FRONT_ROW = ("vanguard", "front_left", "front_right")
BEHIND = {"vanguard": "back_center", "front_left": "back_left", "front_right": "back_right"}
NEW_PERFECT_GUARDS = ("Protect Orb Dragon", "Black Record, Israfil")
GLENDIOS, CRADLE = 'Star-vader, "Omega" Glendios', 'Star-vader, "Яeverse" Cradle'
STARTERS = (
    "Shining Knight, Millius",
    "Gunnergear Dracokid",
    "Spring-Heralding Maiden, Ozu",
    "Wyvernkid Ragla",
    "Black Candle, Azrail",
)


def spaced(circle):
    return circle.replace("_", " ")


class Player(Side):
    def __init__(self, zones, printed):
        super().__init__(zones)
        self.printed = printed
        self.present = {circle: name for circle, name in self.field.items() if circle not in self.locked}  # VG-32
        self.mate = self.units.get("vanguard", {}).get("mate")
        self.has_heart = "heart" in self.units.get("vanguard", {})
        self.generation = len(self.g_face_up) + self.has_heart  # VG-12
        self.face_up_damage = list(self.damage)
        for name in self.face_down_damage:
            self.face_up_damage.remove(name)
        clan = zones["clans"][self.fighter - 1] if self.fighter else None
        mine = [
            name
            for name in listed(f"{n} {name}" for name, n in self.unseen.items())
            if clan in (None, printed[name]["clan"])
        ]
        self.g_deck = [name for name in mine if self.grade(name) == 4]
        self.deck = [name for name in mine if self.grade(name) < 4]

    def grade(self, name=None):
        return self.printed[name or self.vanguard]["grade"]

    def on(self, phrase, circles, place="{}"):
        return {f"{phrase} {name} ({place.format(spaced(at))})" for at, name in self.present.items() if at in circles}

    def every_unit(self, phrase):
        mate = {f"{phrase} {facts(self.mate)['card']} (mate)"} if self.mate and not self.has_heart else set()
        return self.on(phrase, self.present) | mate


class Decision:
    """Each decision is the method with its step's name."""

    def __init__(self, document, printed):
        self.document, self.printed, self.task = document, printed, document["pending"][0]
        players = {name: Player(zones, printed) for name, zones in document["players"].items()}
        self.me = players.pop(self.task["player"])
        (self.rival,) = players.values()
        self.battle, self.detail = document.get("battle", {}), int(self.task.get("detail", 0))

    def rank(self, name):
        """The order in which a set is picked. A team's G units go by fighter."""
        card, clans = self.printed[name], self.me.zones.get("clans", [])
        guards = name in NEW_PERFECT_GUARDS or "Perfect Guard" in card.get("keywords", ())
        return card["grade"] == 4, clans.index(card["clan"]) if clans else 0, guards, name.casefold()

    def later(self, names):
        last = self.document.get("last_pick")
        return sorted(
            (name for name in names if not isinstance(last, list) or self.rank(name) >= self.rank(last[1])),
            key=self.rank,
        )

    def first_vanguard(self):  # VG-4
        return {f"start with {name}" for name in self.me.deck if self.me.grade(name) == 0}

    def mulligan(self):  # VG-4
        names = [name for name in self.me.hand if all(self.rank(name) >= self.rank(gone) for gone in self.me.looked)]
        return {f"put back {name}" for name in names} | {"keep the hand"}

    def assist(self):  # VG-8
        me = self.me
        needed = me.grade() < 3 and all(me.grade(name) != me.grade() + 1 for name in me.hand)
        return {"skip G assist"} | ({"G assist"} if needed and len(me.g_deck + me.g_face_up) >= 2 else set())

    def assist_take(self):
        return {f"take {name}" for name in self.me.looked if self.me.grade(name) == self.me.grade() + 1} | {
            "take no card"
        }

    def assist_cost(self):
        cards, owed = (
            (self.me.hand, self.detail - 2) if self.detail > 2 else (self.me.g_deck + self.me.g_face_up, self.detail)
        )
        return {f"remove {chosen[0]}" for chosen in combinations(self.later(cards), owed)}

    def ride(self):  # VG-9
        return {f"ride {name}" for name in self.me.hand if self.me.grade(name) - self.me.grade() in (0, 1)} | {
            "do not ride"
        }

    def stride(self):  # VG-10, VG-22
        allowed = min(self.me.grade(), self.rival.grade(), sum(map(self.me.grade, self.me.hand))) >= 3
        return {f"stride {name}" for name in self.me.g_deck if allowed and not self.is_g_guardian(name)} | {
            "do not stride"
        }

    def stride_cost(self):
        cards = self.later(self.me.hand)
        enough = [name for at, name in enumerate(cards) if self.detail + sum(map(self.me.grade, cards[at:])) >= 3]
        return {f"discard {name}" for name in enough} | ({"discard no more"} if self.detail >= 3 else set())

    def heart(self):  # VG-11
        heart = self.me.units["vanguard"]["heart"]
        return {f"take the name and power of {heart}", f"take the name and power of {self.me.mate} (mate)"}

    def main(self):  # VG-13, VG-32, VG-38
        me, moves = self.me, {"end main phase"}
        if self.document.get("uses", 0) < 64:
            moves |= {f"call {name}" for name in me.hand if me.grade(name) <= me.grade() and len(me.locked) < 5}
            moves |= {
                f"use {act} of {name} ({spaced(at)})" for at, name in me.present.items() if (act := self.act(at, name))
            }
        for front in FRONT_ROW[1:]:
            back = BEHIND[front]
            if {front, back} & me.locked or front in self.document.get("moved", ()):
                continue
            if front in me.field and back in me.field:
                moves.add(f"swap {spaced(front)} and {spaced(back)}")
            else:
                moves |= {
                    f"move {me.field[at]} to {spaced(to)}"
                    for at, to in ((front, back), (back, front))
                    if at in me.field
                }
        return moves

    def act(self, circle, name):
        """What the unit can use, by its printed conditions and costs."""
        me, entry, leads = self.me, self.me.units[circle], circle == "vanguard"
        blasts = len(me.face_up_damage)
        deletor = any("Deletor" in each for at, each in me.present.items() if at != "vanguard")
        if entry.get("deleted"):
            return None
        if "mates" in self.printed[name]:  # VG-31
            fresh = leads and not me.mate and not entry.get("legion_used")
            return "Legion" if fresh and self.rival.grade() >= 3 and len(me.drop) >= 4 else None
        usable = {
            **dict.fromkeys((*STARTERS, "Doctoroid Refros"), not leads and me.generation and blasts),
            **dict.fromkeys(("Margal", "Luckypot Dracokid"), not leads),
            "Dragonic Overlord": blasts >= 3,
            "Dragon Monk, Gojo": circle not in me.rested and me.hand,
            "Throwing Star-vader, Thorium": blasts,
            "Original Deletor, Egorg": me.generation >= 2 and blasts and deletor and not entry.get("used"),
            GLENDIOS: leads and len(me.damage) >= 4 and blasts and any("Я" in each for each in me.hand),
            "Docking Deletor, Greion": leads and deletor and sum("Deletor" in each for each in me.face_up_damage) >= 2,
        }
        return "the ACT" if usable.get(name) else None

    def call(self):
        taken = {*self.me.locked, *self.document.get("called_to", ())}
        return {f"call {self.task['card'][2]} to {spaced(at)}" for at in REAR_GUARDS if at not in taken}

    def attack(self):  # VG-15, VG-16, VG-30, VG-38, RF-16
        me = self.me
        clans = {self.printed[name]["clan"] for name in me.present.values()}
        content = clans <= set(me.zones.get("clans", ["Link Joker"]))  # the one Lord's clan
        ready = [at for at in FRONT_ROW if at not in me.rested and (content or me.field.get(at) != CRADLE)]
        allowed = self.document["turn"] > 1 and self.document.get("battles", 0) < 32
        return me.on("attack with", ready if allowed else ()) | {"end battle phase"}

    def target(self):
        return self.rival.on("target", FRONT_ROW, "opposing {}")

    def boost(self):  # VG-17
        behind = BEHIND[self.battle["attacker"]]
        ready = behind in self.me.present and behind not in self.me.rested and self.me.grade(self.me.field[behind]) <= 1
        return {"do not boost"} | ({f"boost with {self.me.field[behind]}"} if ready else set())

    def is_g_guardian(self, name):
        return self.printed[name].get("type") == "G guardian"

    def heals(self):
        return [name for name in self.me.hand if self.printed[name].get("trigger") == "heal"]

    def guard(self):  # VG-18, VG-19, VG-22
        me, last, banned = self.me, self.document.get("last_pick"), self.battle.get("cannot_guard", ())
        circles = {None: FRONT_ROW[1:], "front_left": FRONT_ROW[2:]}.get(None if last is None else str(last), ())
        circles = [
            at for at in circles if at != self.battle["target"] and at in me.present and me.grade(me.field[at]) == 2
        ]
        cards = [name for name in me.hand if me.grade(name) <= me.grade() and f"grade {me.grade(name)}" not in banned]
        face_up = sum(map(self.is_g_guardian, me.g_face_up))
        if self.document.get("options", {}).get("g_guardians") and min(me.grade(), self.rival.grade()) >= 3:
            cards += [name for name in me.g_deck if self.is_g_guardian(name) and self.heals() and face_up <= 3]
        return (
            me.on("intercept with", circles) | {f"guard with {name}" for name in self.later(cards)} | {"end guard step"}
        )

    def critical(self):  # VG-26
        return self.me.every_unit("give the critical to")

    def power(self):  # VG-25
        return self.me.every_unit("give the power to")

    def stand(self):
        return self.me.on("stand", REAR_GUARDS)

    def heal(self):
        sides = {"damage": self.me.face_up_damage, "face-down damage": self.me.face_down_damage}
        allowed = len(self.me.damage) >= len(self.rival.damage)
        return {f"heal {name} ({side})" for side, names in sides.items() for name in names if allowed}

    def confirm(self):  # VG-34
        return {f"{reply} {self.document['resolving'][-1]['card'][2]}'s ability" for reply in ("accept", "decline")}


DECISIONS = {
    *("first_vanguard", "mulligan", "assist", "assist_take", "assist_cost", "ride", "stride", "stride_cost", "heart"),
    *("main", "call", "attack", "target", "boost", "guard", "critical", "power", "stand", "heal", "confirm"),
}


def slow_moves(document, printed):
    """None for the choices within abilities and among them, which the tests of each card cover."""
    step = document["pending"][0]["step"]
    return getattr(Decision(document, printed), step)() if step in DECISIONS else None
