"""The Attack phase in a position file: the defender, the attackers, their blockers and a waiting spell."""

from deckfish.errors import quoted, unknown
from deckfish.fantasy.card import as_fantasy
from deckfish.fantasy.effects import target_of
from deckfish.fantasy.match import FantasyMatch
from deckfish.fantasy.naming import name_units
from deckfish.fantasy.placing import Placing
from deckfish.fantasy.vocabulary import CONSTANTS, LAYOUT, STAGE, VOCABULARY, WORD, ZONE
from deckfish.files.names import fold
from deckfish.files.node import Fields, Node
from deckfish.layout import Struct, bit, bits_of
from deckfish.positions.sheet import Sheet
from deckfish.positions.zones import read_in_play

SPELL_KEYS = ("target", "of", "target_gone", "countered")

_WITH_BLOCKS = ("block", "block_window")
_WITH_ATTACKERS = ("declare", "attack_window", *_WITH_BLOCKS)
_TARGET_ZONES = {VOCABULARY.zones["field"]: "units", **{1 << ZONE[zone]: zone for zone in ("items", "deadstash")}}


class AttackReader:
    def __init__(self, sheet: Sheet, match: FantasyMatch, state: Struct, placings: list[Placing]) -> None:
        self.sheet, self.match, self.state, self.placings = sheet, match, state, placings
        self.fields, self.step = sheet.fields, LAYOUT.names("Stage")[state.stage]

    def read(self) -> None:
        state = self.state
        if state.stage >= STAGE["cast"]:
            self._read_defender()
        elif "defender" in self.fields:
            self.fields["defender"].fail("the defender has not been picked at this step. Write `step: cast`.")
        for seat, placing in enumerate(self.placings):
            for unit, facts in placing.units.items():
                self._read_attacker(seat, unit, facts)
        if self.step == "block" and not state.combat.attackers:
            self.fields["step"].fail("there is nothing to block. Mark the attackers `attacking: true`.")
        if "spell" in self.fields:
            self._read_spell()
        elif self.step == "spell_window" and not state.machine.depth:
            self.fields["step"].fail("this window needs a waiting spell. Name it under `spell`.")
        if self.step in ("declare", "block"):
            self._read_cursor()
        elif "next" in self.fields:
            self.fields["next"].fail("`next` is for the steps `declare` and `block`.")

    def _read_defender(self) -> None:
        state, sheet = self.state, self.sheet
        opponents = bits_of(state.living & ~(1 << state.active))
        if "defender" in self.fields:
            state.defender = sheet.seat(self.fields["defender"])
            # A defender can go out in the middle of a force, or in the combat.
            may_be_out = state.machine.depth or self.step == "end_window"
            if state.defender == state.active or not (state.defender in opponents or may_be_out):
                self.fields["defender"].fail("the defender is a living opponent of the player whose turn it is.")
        elif len(opponents) == 1:
            state.defender = opponents[0]
        elif sheet.viewer in opponents:
            state.defender = sheet.viewer
            sheet.assume(f"{sheet.players[sheet.viewer]} is the defender; set `defender` if not")
        else:
            self.fields.node.fail('"defender" is missing. Name the player who is attacked.')
        if self.step == "block":
            state.seat = state.defender

    def _unit_named(self, node: Node, seat: int) -> int:
        names = name_units(self.match, self.state.players[seat], seat)
        for unit, name in names.items():
            if fold(node.text()) in (fold(name), f"{fold(name)} 1"):
                return unit
        return node.fail(unknown(f"unit of {self.sheet.players[seat]}", node.text(), names.values()))

    def _is_creature(self, unit: int) -> bool:
        return as_fantasy(self.match.card(self.state.active * WORD + unit)).is_creature

    def _read_attacker(self, seat: int, unit: int, facts: Fields) -> None:
        combat, is_blocked = self.state.combat, facts.flag("blocked") or "blocked_by" in facts
        if not facts.flag("attacking"):
            if is_blocked:
                facts.node.fail("only an attacker can be blocked. Add `attacking: true`.")
            return
        if seat != self.state.active or not self._is_creature(unit):
            facts["attacking"].fail("only the creatures of the player whose turn it is (`active`) attack (WF-23).")
        if self.step not in (_WITH_BLOCKS if is_blocked else _WITH_ATTACKERS):
            facts["attacking"].fail(f"no unit is {'blocked' if is_blocked else 'attacking'} in {quoted(self.step)}.")
        combat.attackers |= bit(unit)
        combat.blocked |= bit(unit) * is_blocked
        if combat.attackers.bit_count() > CONSTANTS["MAX_ATTACKERS"]:
            facts["attacking"].fail("at most 7 creatures attack (WF-23).")
        if "blocked_by" in facts:
            node = facts["blocked_by"]
            blocker = self._unit_named(node, self.state.defender)
            if blocker >= CONSTANTS["FIRST_BACK"]:
                node.fail("a creature turns face up when it blocks (WF-20). Name it.")
            if combat.blockers & bit(blocker):
                node.fail(f'a unit blocks one attacker (WF-27). A second copy is "{node.text()} 2".')
            combat.blockers |= bit(blocker)
            combat.blocker_of[unit] = blocker + 1

    def _read_cursor(self) -> None:
        """The creature that may attack next, or the attacker that may be blocked next."""
        state, combat, player = self.state, self.state.combat, self.state.players[self.state.active]
        if self.step == "block":
            units = bits_of(combat.attackers & ~combat.blocked)
        else:
            ready = bits_of(player.zones[ZONE["units"]] & ~player.tapped)
            units = [unit for unit in ready if self._is_creature(unit)]
        if not units or (self.step == "declare" and combat.attackers.bit_count() == CONSTANTS["MAX_ATTACKERS"]):
            following = "block_window" if self.step == "block" else "attack_window"
            self.fields.get("step", self.fields.node).fail(f"no unit is left to ask about. Write `step: {following}`.")
        if "next" in self.fields:
            state.cursor = self._unit_named(self.fields["next"], state.active)
            if state.cursor not in units:
                wanted = "an attacker with no blocker" if self.step == "block" else "an untapped creature"
                self.fields["next"].fail(f"`next` must be {wanted}.")
        else:
            state.cursor = next((unit for unit in units if self._is_a_choice(unit)), units[0])

    def _is_a_choice(self, unit: int) -> bool:
        self.state.cursor = unit
        return self.state.seat != self.sheet.viewer or len(self.match.referee.legal_moves(bytes(self.state))) > 1

    def _read_spell(self) -> None:
        state, node = self.state, self.fields["spell"]
        _, fields = read_in_play(node, SPELL_KEYS, self.sheet.catalogue)
        if self.step != "spell_window" or not state.living >> state.active & state.living >> state.defender & 1:
            node.fail("a spell waits only in the step `spell_window`, while its caster and the defender live.")
        (state.spell.card,) = self.placings[state.active].places["spell"]
        state.spell.countered = fields.flag("countered")
        selector = target_of(self.match.card(state.spell.card).abilities[0])
        if selector and not fields.flag("target_gone"):
            state.spell.target = self._target(fields, selector.sides, selector.zones) + 1
        elif "target" in fields:
            fields["target"].fail("this spell has no card as its target. Remove `target`.")

    def _target(self, fields: Fields, sides: str, zones: int) -> int:
        state, node, zone = self.state, fields["target"], _TARGET_ZONES[zones]
        seats = {"me": [state.active], "opponent": [state.defender], "any": [state.active, state.defender]}[sides]
        if "of" in fields:
            if self.sheet.seat(fields["of"]) not in seats:
                fields["of"].fail("this spell cannot target that player's cards (WF-38).")
            seats = [self.sheet.seat(fields["of"])]
        found = [{name: card for card, name in self._names(seat, zone).items()} for seat in seats]
        cards = [card for names in found for name, card in names.items() if fold(name) == fold(node.text())]
        if len(cards) > 1:
            node.fail(f"both players have {quoted(node.text())}. Add `of: PLAYER`.")
        return cards[0] if cards else node.fail(unknown("target", node.text(), [name for n in found for name in n]))

    def _names(self, seat: int, zone: str) -> dict[int, str]:
        if zone != "units":
            return {card: self.match.card(card).name for card in self.placings[seat].places[zone]}
        return {
            seat * WORD + unit: name for unit, name in name_units(self.match, self.state.players[seat], seat).items()
        }
