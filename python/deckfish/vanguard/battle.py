"""The `battle` of a position file."""

from typing import Any

from deckfish.errors import quoted
from deckfish.files.names import as_key, fold
from deckfish.files.node import Fields, Node
from deckfish.layout import Struct, cards_of
from deckfish.positions.progress import schedule
from deckfish.positions.sheet import Sheet, without_blanks
from deckfish.vanguard.card import as_vanguard
from deckfish.vanguard.match import VanguardMatch
from deckfish.vanguard.vocabulary import (
    BACK_ROW,
    BANS,
    CIRCLE,
    CONSTANTS,
    ENUMS,
    FRONT_ROW,
    KEYWORDS,
    LAYOUT,
    ZONE,
    spaced,
    words_of,
)

BATTLE_KEYS = (
    *("attacker", "booster", "target", "power", "critical", "guardians", "shield", "cannot_guard"),
    *("drive_check", "damage_check", "checks_left", "hit"),
)
_FROM_BACK_ROW = KEYWORDS["attacks_from_back_row"] | KEYWORDS["attacks_vanguard_from_back_row"]
_STAGE, _BEHIND, _NOTHING = ENUMS["Stage"], CIRCLE["back_center"], CIRCLE["nothing"]
_TRUTHS = ("true", "false", "yes", "no")


class BattleReader:
    """A typed battle, unlike a saved one, has no `pending` to say where it stands."""

    def __init__(self, sheet: Sheet, fields: Fields, match: VanguardMatch, state: Struct) -> None:
        self.sheet, self.fields, self.match, self.state = sheet, fields, match, state
        self.battle, self.attacker = state.battle, state.players[state.active]
        self.typed = "pending" not in sheet.fields and not state.winners

    def read(self) -> None:
        fields, battle, largest = self.fields, self.battle, CONSTANTS["MAX_AMOUNT"]
        if "drive_check" in fields and "damage_check" in fields:
            fields["damage_check"].fail("only one card is checked at a time.")
        battle.stage = _STAGE["hit" if fields.flag("hit") or "damage_check" in fields else "declared"]
        battle.attacker = self._circle(fields["attacker"], self.state.active)
        battle.target = self._circle(fields["target"], self.state.active ^ 1) if "target" in fields else 0
        battle.boosted = "booster" in fields and self._is_boosted(fields["booster"])
        battle.shield = fields.integer("shield", -largest, largest)
        battle.banned = sum({item.choice(BANS, "kind of guard") for item in fields.optional("cannot_guard").items()})
        if self.typed:
            self.attacker.rested |= 1 << battle.attacker | battle.boosted << battle.attacker + _BEHIND
            self._check_typed()
        if battle.attacker != _NOTHING:
            self._meet_stated_numbers()

    def _check_typed(self) -> None:
        match, record, defender = self.match, bytes(self.state), self.state.active ^ 1
        if self.battle.attacker >= _BEHIND and not self._numbers(self.battle.attacker)[3] & _FROM_BACK_ROW:
            self.fields["attacker"].fail("this unit cannot attack from the back row (VG-16).")
        if not match.core.may_attack(match.tables, record, self.battle.attacker):
            self.fields["attacker"].fail("Restraint or Lord forbids this unit to attack (VG-30).")
        guardians = [as_vanguard(match.card(card)) for card in cards_of(self.state.zones[ZONE["guardian"]])]
        grade = as_vanguard(match.card(self.state.players[defender].units[0].card)).grade
        for card in guardians:
            if card.is_g_unit and not match.options["g_guardians"]:
                self.fields["guardians"].fail("a G guardian needs `options: {g_guardians: true}` (VG-22).")
            if card.grade > grade and not card.is_g_unit and not card.has("intercept"):
                self.fields["guardians"].fail(f"{quoted(card.name)} is above the vanguard's grade (VG-18).")
        if "checks_left" in self.fields and not self.state.checking:
            self.fields["checks_left"].fail("`checks_left` goes with `drive_check` or `damage_check`.")
        keywords = match.core.unit_numbers(match.tables, record, defender, self.battle.target)[3]
        if any(card.has("sentinel") for card in guardians) and not keywords & KEYWORDS["cannot_be_hit"]:
            self.sheet.assume(
                "the sentinel's cost was not paid;"
                " give the attacked unit `this_battle: {grant: cannot be hit}` if it was"
            )

    def _name_on(self, seat: int, circle: int) -> str:
        """The name of the unit on a circle, if there is one."""
        player = self.state.players[seat]
        is_unit = (player.occupied & ~player.locked) >> circle & 1
        return self.match.card(player.units[circle].card).name if is_unit else ""

    def _circle(self, node: Node, seat: int) -> int:
        """A circle, or the name of the one unit in the front row that has it."""
        named = [CIRCLE[word] for word in FRONT_ROW if fold(self._name_on(seat, CIRCLE[word])) == fold(node.text())]
        if len(named) > 1:
            node.fail(f"two units are named {quoted(node.text())}. Give the circle: {', '.join(FRONT_ROW)}.")
        behind = BACK_ROW if seat == self.state.active and as_key(node.text()) in BACK_ROW else ()
        circle = named[0] if named else CIRCLE[node.word((*FRONT_ROW, *behind, *([] if self.typed else ["nothing"])))]
        if circle != _NOTHING and not self._name_on(seat, circle):
            node.fail(
                f"{self.sheet.players[seat]} has no unit on {quoted(node.text())}."
                " The attacker is the player that `active` names."
            )
        return circle

    def _is_boosted(self, node: Node) -> bool:
        """`true`, or the circle or the name of the unit behind the attacker (VG-17)."""
        if as_key(node.text()) in _TRUTHS and not node.boolean():
            return False
        behind = self.battle.attacker + _BEHIND
        name = self._name_on(self.state.active, behind) if self.battle.attacker < _BEHIND else ""
        if not name:
            node.fail("there is no unit behind the attacker. Name it among the zones, or give only the total `power`.")
        circle = LAYOUT.names("Circle")[behind]
        if as_key(node.text()) not in (*_TRUTHS, circle, as_key(name)):
            node.fail(f"only the unit behind the attacker can boost. Write `booster: {circle}`.")
        if self.typed and not self._numbers(behind)[3] & KEYWORDS["boost"]:
            node.fail(f"{quoted(name)} cannot boost (VG-17).")
        return True

    def _numbers(self, circle: int) -> tuple[int, ...]:
        return tuple(self.match.core.unit_numbers(self.match.tables, bytes(self.state), self.state.active, circle))

    def _meet_stated_numbers(self) -> None:
        """What the cards do not explain of a stated total is a change to the attacker for this battle."""
        fields, circle = self.fields, self.battle.attacker
        changes = self.attacker.units[circle].changes[ENUMS["Until"]["battle"]]
        totals = self.match.core.battle_numbers(self.match.tables, bytes(self.state))
        now = {"power": totals[0] if totals else 0, "critical": self._numbers(circle)[1]}
        for stat, largest in (("power", CONSTANTS["MAX_AMOUNT"]), ("critical", CONSTANTS["MAX_CHECKS"])):
            change = getattr(changes, stat) + fields.integer(stat, 0, largest, now[stat]) - now[stat]
            if abs(change) > largest:
                fields[stat].fail(f"this is more than {largest} away from what the cards give.")
            setattr(changes, stat, change)
        if self.typed and "power" not in fields:
            self.sheet.assume(f"the attack has {now['power']} power; set the battle's `power` if not")

    def schedule_typed(self) -> bool:
        """Fill the agenda, at the guard step or at a check. True if a BEGIN step has yet to enter the check."""
        fields, state, match, viewer = self.fields, self.state, self.match, self.sheet.viewer
        schedule(match, state.machine, "attack", state.active)
        if not state.checking:
            if viewer == state.active:
                fields.node.fail(
                    "the attacker has nothing to decide now. If you are attacked, name the attacking player under"
                    " `active`. To ask about your own trigger, add `drive_check`."
                )
            if self.battle.stage == _STAGE["hit"]:
                fields["hit"].fail("after a hit there is nothing to decide, unless you add a `damage_check`.")
            schedule(match, state.machine, "guard", viewer)
            return False
        drives = "drive_check" in fields
        if (self.battle.attacker if drives else self.battle.target) != CIRCLE["vanguard"]:
            fields.node.fail("only a vanguard makes drive checks, and only a hit on one brings damage checks.")
        _, critical, drive, _ = self._numbers(self.battle.attacker)
        left = fields.integer(
            "checks_left", 0, CONSTANTS["MAX_CHECKS"], self._usual_left(drive if drives else critical)
        )
        if not drives:
            schedule(match, state.machine, "after_damage", state.active)
        schedule(match, state.machine, "drive" if drives else "damage", match.owner(state.checked), left)
        schedule(match, state.machine, "begin", viewer, ENUMS["Entry"]["trigger"])
        if as_vanguard(match.card(state.checked)).trigger == "draw":
            self.sheet.assume("the draw trigger's card has been drawn, and is in the hand")
        return True

    def _usual_left(self, checks: int) -> int:
        if checks > 1 and "checks_left" not in self.fields:
            self.sheet.assume(f"this is the first of {checks} checks; set `checks_left` if not")
        return min(max(checks - 1, 0), CONSTANTS["MAX_CHECKS"])


def write_battle(match: VanguardMatch, state: Struct, guardians: list[str]) -> dict[str, Any]:
    battle, circles = state.battle, LAYOUT.names("Circle")
    entries = {
        "attacker": circles[battle.attacker],
        "booster": circles[battle.attacker + _BEHIND] if battle.boosted else None,
        "target": circles[battle.target],
        "guardians": guardians,
        "shield": battle.shield,
        "cannot_guard": words_of(battle.banned, BANS),
        "hit": battle.stage == _STAGE["hit"],
    }
    if state.checking and state.checking != CONSTANTS["CHECKING_FOR_EFFECT"]:
        key = "drive_check" if match.owner(state.checked) == state.active else "damage_check"
        entries[key] = match.card(state.checked).name
    return without_blanks(entries)


def describe_battle(match: VanguardMatch, state: Struct, players: tuple[str, ...]) -> str:
    battle, circles = state.battle, LAYOUT.names("Circle")
    text = f"{players[state.active]}'s {spaced(circles[battle.attacker])} attacks"
    if battle.target != _NOTHING:
        text += f" {players[state.active ^ 1]}'s {spaced(circles[battle.target])}"
    if totals := match.core.battle_numbers(match.tables, bytes(state)):
        text += f": {totals[0]} against {totals[1]}" + (", a hit" if battle.stage == _STAGE["hit"] else "")
    return text if battle.attacker != _NOTHING else "The attacker has left the battle"
