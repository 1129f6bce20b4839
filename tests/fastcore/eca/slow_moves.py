"""The legal moves, stated plainly from the rules and from what the deciding player's saved position says."""

from tests.fastcore.eca.table import count

CELLS = [(column, row) for column in range(6) for row in range(3)]
ORTHOGONAL = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def name_of(cell):
    return "abcdef"[cell[0]] + str(cell[1] + 1)


def cell_of(name):
    return "abcdef".index(name[0]), int(name[1]) - 1


def card_of(entry):
    return entry["card"] if isinstance(entry, dict) else entry


class Slow:
    def __init__(self, position):
        self.sheet = position._document
        self.cards = {card.name: card.definition for card in position._snapshot.match.all_cards()}
        self.names, self.sides = zip(*self.sheet["players"].items(), strict=True)
        self.seat, self.task = position.seat, self.sheet["pending"][0]
        self.me = self.sides[self.seat]

    def moves(self):
        return {*getattr(self, self.task["step"])()}

    # The map

    def units(self, seat):
        return [self.sides[seat]["hero"], *self.sides[seat].get("allies", [])]

    def unit_on(self, cell):
        return next(((s, unit) for s in (0, 1) for unit in self.units(s) if unit["at"] == name_of(cell)), None)

    def card_on(self, cell):
        """Its owner, its face and its entry."""
        for seat, side in enumerate(self.sides):
            for face in ("face_up", "face_down"):
                if name_of(cell) in side.get(face, {}):
                    return seat, face, side[face][name_of(cell)]
        return None, None, "unknown"

    def secondary(self, cell):
        return self.cards[card_of(self.card_on(cell)[2])].get("secondary")

    def is_free(self, cell):
        barrier = self.card_on(cell)[1] == "face_up" and self.secondary(cell) in ("Block", "Broken")
        return cell in CELLS and not self.unit_on(cell) and not barrier

    def may_enter(self, seat, unit, cell, step, zone_break=False):
        """ECA-23, as far as the deciding player can tell."""
        if cell not in CELLS or not self.is_free(cell):
            return False
        owner, face, entry = self.card_on(cell)
        footing = self.secondary(cell) in ("Terrain", "Warp") and (face == "face_up" or owner == seat)
        perhaps = owner == seat and card_of(entry) == "unknown" and (entry == "unknown" or entry.get("footing", True))
        grants = any("Zone Break" in str(ability) for _, _, ability in self.abilities(seat, unit))
        back = step == ((-1, 0), (1, 0))[seat]
        return cell[0] // 3 == seat or footing or perhaps or zone_break or grants or back

    def reach(self, steps, distance=1):
        """The cells that the unit of the pending step can go to."""
        owner, place, _ = self.task["card"]
        seat = self.names.index(owner)
        unit = self.units(seat)[0] if place == "heroes" else self.unit_on(cell_of(place[-2:]))[1]
        for step in steps:
            cell = cell_of(unit["at"])
            for _ in range(distance):
                cell = cell[0] + step[0], cell[1] + step[1]
                if not self.may_enter(seat, unit, cell, step, "zone_break" in self.task.get("detail", "")):
                    break
                yield name_of(cell)

    # Abilities

    def held(self, seat, unit, side=""):
        """Each card that a unit is or holds, with the words for its place."""
        is_hero, at = unit is self.sides[seat]["hero"], unit["at"]
        places = {f"{side}hero" if is_hero else f"ally on {at}": unit["card"]}
        places |= {f"item on {at}": unit.get("item"), f"poison on {at}": unit.get("poison")}
        if is_hero:
            places |= {f"{side}weapon": unit.get("weapon"), f"{side}power up": self.sides[seat].get("power_up")}
        return [(card_of(entry), place) for place, entry in places.items() if entry]

    def abilities(self, seat, unit):
        """ECA-37."""
        cards = self.held(seat, unit)
        owner, _, entry = self.card_on(cell_of(unit["at"]))
        if owner == seat or "Uni" in self.cards[card_of(entry)].get("keywords", []):
            cards.append((card_of(entry), f"on {unit['at']}"))
        return [(name, place, ability) for name, place in cards for ability in self.cards[name].get("abilities", [])]

    def targets(self, verb):
        if verb == "shove":
            rivals = [unit for unit in self.units(self.seat ^ 1) if unit["health"]]
            return [
                f"{name} ({place})"
                for unit in rivals
                for name, place in self.held(self.seat ^ 1, unit, "opposing ")[:1]
            ]
        found = []
        for seat, side in enumerate(self.sides):
            for unit in self.units(seat):
                found += [
                    f"{name} ({place})" for name, place in self.held(seat, unit, "opposing " * (seat != self.seat))[1:]
                ]
            found += [f"{card_of(entry)} (on {cell})" for cell, entry in side.get("face_up", {}).items()]
            found += [f"the face-down card on {cell}" for cell in side.get("face_down", {})]
        return found

    def uses(self, units, com):
        for unit in units:
            for name, place, ability in self.abilities(self.seat, unit):
                cost = sum(part["pay_gauge"] for part in ability.get("cost", []))
                aimed = all(self.targets(verb) for verb in ("shove", "destroy") if verb in str(ability["do"]))
                if ability["when"] == "act" and ability.get("com", False) == com and self.me["gauge"] > cost and aimed:
                    yield f"use {name} ({place})"

    def due(self, *types):
        names = [name for entry in self.me["committed"] for name in count([entry])]
        horizontal = [name for name in names if self.cards[name].get("horizontal")]
        return next(
            name for name in names if self.cards[name]["type"] in types or ("trap" in types and name in horizontal)
        )

    # The decisions

    def lay(self):
        free = [name_of(cell) for cell in CELLS if cell[0] // 3 == self.seat]
        return [f"lay a card on {cell}" for cell in free if cell not in self.me.get("laid", [])]

    def plan(self):
        stop = "commit no more" if "committed" in self.me else "commit nothing"
        return [stop, *(f"commit {name}" for name in count(self.me.get("hand", [])))]

    def set(self):
        name = self.due("trap", "support")
        abroad = self.me["gauge"] > self.cards[name].get("price", 99)
        empty = [cell for cell in CELLS if not self.unit_on(cell) and self.card_on(cell)[0] is None]
        return [f"set {name} on {name_of(cell)}" for cell in empty if abroad or cell[0] // 3 == self.seat]

    def deploy(self):
        cells = [cell for cell in CELLS if cell[0] // 3 == self.seat and self.is_free(cell)]
        return [f"place {self.due('ally')} on {name_of(cell)}" for cell in cells]

    def ability(self):
        return ["use no ability", *self.uses(self.units(self.seat), com=False)]

    def pick(self):
        card = self.cards[self.sheet["resolving"][0]["card"][2]]
        verb = "shove" if "shove" in str(card.get("do") or card["abilities"]) else "destroy"
        return [f"{verb} {target}" for target in self.targets(verb)]

    def step(self):
        return [f"step to {cell}" for cell in self.reach(ORTHOGONAL)]

    def shove(self):
        return [f"shove it to {cell}" for cell in self.reach(ORTHOGONAL)]

    def dash(self):
        return [
            "hit without dashing",
            *(f"dash to {cell}" for cell in self.reach(ORTHOGONAL, int(self.task["detail"][0]))),
        ]

    def attack(self):
        attacks = ["attack", *["fire the weapon"] * ("weapon" in self.me["hero"])]
        coms = ["", *(f" and {use}" for use in self.uses([self.me["hero"]], com=True))]
        return ["hold", *(attack + com for attack in attacks for com in coms)]

    def move_ally(self):
        _, place, name = self.task["card"]
        steps = [f"move {name} from {place[-2:]} to {cell}" for cell in self.reach(ORTHOGONAL + DIAGONAL)]
        return [f"keep {name} on {place[-2:]}", *steps]

    def move(self):
        return ["reveal the movement card", "burn the movement card"]

    def warp(self):
        unused = [
            cell for cell in CELLS if self.card_on(cell)[1] == "face_up" and isinstance(self.card_on(cell)[2], str)
        ]
        return [
            f"warp to {name_of(cell)}" for cell in unused if self.secondary(cell) == "Warp" and not self.unit_on(cell)
        ]

    def take(self):
        name = card_of(self.card_on(cell_of(self.me["hero"]["at"]))[2])
        return [f"take {name}", f"leave {name}"]
