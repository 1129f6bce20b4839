"""The triggers of AUTO abilities."""

from dataclasses import dataclass, field

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.causes import CAUSES, narrow_by_cause
from deckfish.importing.vanguard.conditions import battle_tests, period_tests, role_tests
from deckfish.importing.vanguard.describing import read_noun
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.nouns import SIDES, Noun
from deckfish.importing.vanguard.scope import Cards, Data, Scope, Step, as_list, in_role, one_or_list
from deckfish.importing.vanguard.terms import state_test

_DESTINATIONS = {"retired": "drop", "discarded": "drop", "bound": "bind"}
_ORIGINS = ("hand", "deck", "soul", "drop", "damage", "rear_guard", "guardian")
_DEEDS = {"retired": "retire", "discarded": "discard", "bound": "bind", "is_locked": "lock", "is_unlocked": "unlock"}
_HOMES = {"damage": "face_up_damage", "bind": "face_up_bind"}


@dataclass
class Trigger:
    event: str = ""
    keys: Data = field(default_factory=dict)
    conditions: list[Step] = field(default_factory=list)  # tested at the event


def occasions(trigger: Phrase) -> tuple[list[Phrase], list[Phrase]]:
    """A trigger's events, any of which sets it off, and the periods that it is confined to."""
    periods = [part for part in trigger.parts if part.rule in ("period", "in_battle")]
    events = [part for part in trigger.parts if part not in periods]
    if periods and len(events) > 1:
        raise Unread("a period that may be that of one event or of both")
    return [each for event in events for each in _alternatives(event)], periods


def _alternatives(event: Phrase) -> list[Phrase]:
    if event.rule == "guards":
        arrival = Phrase("arrival", (*event.parts[1:], Phrase("gc")))
        return [Phrase("placed", (event.parts[0], arrival)), Phrase("intercepts", event.parts[:1])]
    rules = {"attacks_or_boosts": ("attacks", "boosts"), "attacks_or_is_attacked": ("attacks", "is_attacked")}
    return [event._replace(rule=rule) for rule in rules.get(event.rule, (event.rule,))]


class TriggerReader:
    """Also tells the scope where this card is after the event, and what "that unit" is."""

    def __init__(self, scope: Scope, *, zones_printed: bool) -> None:
        self.scope, self.zones_printed, self.trigger = scope, zones_printed, Trigger()

    def read(self, event: Phrase, periods: list[Phrase]) -> Trigger:
        for period in periods:
            self.trigger.conditions += period_tests(period, self.scope)
        readers = (self._battle, self._arrival, self._change, self._moment)
        self.trigger.event = next(found for reader in readers if (found := reader(event)))
        turned = {"stands": "stand", "rests": "rest", "retired": "retire"}
        self.scope.event_deed = _DEEDS.get(event.rule) or turned.get(self.trigger.event, "")
        if cause := event.find(*CAUSES):
            narrow_by_cause(cause, self.trigger.event, self.trigger.keys, self.trigger.conditions, self.scope)
        return self.trigger

    def _one(self, who: Phrase) -> Noun:
        noun = read_noun(who, self.scope)
        if noun.quantity not in ("", "one") and (noun.quantity, noun.number) != ("exactly", 1):
            raise Unread("an event of several cards")
        self.trigger.conditions += noun.provided
        return noun

    def _watch(self, noun: Noun) -> None:
        """The event is about another card, which "that unit" then means."""
        if noun.is_bare and not (noun.quantity or noun.side):
            raise Unread('"the unit", which may be this one')
        self.trigger.keys["of"] = selector = noun.selector("any")
        self.scope.subject = Cards({}, as_list(selector["zone"]), "subject", is_fixed=True)
        self.scope.mention(self.scope.subject)

    def _about(self, who: Phrase) -> None:
        if who.rule == "marked":
            self.trigger.conditions.append({"exists": {"card": "self", **state_test(who.parts[0])}})
        if who.rule in ("this", "marked"):
            self.scope.it = [self.scope.this]
        else:
            self._watch(self._one(who))

    def _is_now_in(self, zones: list[str]) -> None:
        self.scope.this.where = zones
        self.scope.it = [self.scope.this]

    def _against(self, target: Phrase | None) -> None:
        noun = self._one(target) if target else None
        if noun and noun.kinds in (["vanguard"], ["rear_guard"]):
            self.trigger.keys["against"] = noun.kinds[0]
        if noun and (not noun.is_bare or noun.side == "me"):
            self.trigger.conditions += role_tests(target, "attacked", self.scope)

    def _battle(self, event: Phrase) -> str:
        scope, who, other = self.scope, *(*event.parts, None, None)[:2]
        match event.rule:
            case "hits" | "attacks":
                if event.rule == "hits" and not event.mentions("attacker"):
                    who, other = Phrase("noun", (Phrase("one"), Phrase("unit"))), who
                elif event.rule == "hits":
                    who = event.parts[0].parts[0]
                assert who
                self._about(who)
                self._against(None if other and other.rule == "backing" else other)
                if backing := event.find("backing"):
                    self.trigger.conditions += ["boosted", *role_tests(backing.find("noun"), "boosting", scope)]
            case "is_attacked" if who:
                self._about(who)
                self.trigger.conditions += role_tests(other, "attacking", scope)
                return "attacked"
            case "boosts" if who:
                self._about(who)
                if other:
                    self.trigger.conditions += role_tests(other, "boosted", scope)
                    scope.mention(in_role("boosted"))
            case "is_boosted" if who:
                self.trigger.keys["of"] = (self._one(other) if other else Noun()).selector("any")
                self.trigger.conditions += role_tests(who, "boosted", scope)
                scope.mention(scope.this if who.rule == "this" else in_role("boosted"))
                return "boosts"
            case "intercepts" if who:
                self._lands(who, Noun(places=["guardian"]))
            case "drive_checked" | "damage_checked":
                self._checked(event)
            case "is_checked" if who and other and who.rule == "this":
                self._is_now_in(["trigger_zone"])
                return f"{other.values[0]}_checked"
            case "is_checked" if who and other:
                checked = Phrase(f"{other.values[0]}_checked", (who,))
                self._checked(checked)
                return checked.rule
            case _:
                return ""
        return event.rule

    def _checked(self, event: Phrase) -> None:
        if len(event.parts) > 1 and not (event.parts[0].rule == "this" and self.scope.this.where == ["vanguard"]):
            self.trigger.conditions += role_tests(event.parts[0], "attacking", self.scope)
        noun = self._one(event.parts[-1])
        noun.put("places", ["trigger_zone"])
        noun.put("side", "me")
        self._watch(noun)
        assert self.scope.subject
        self.scope.subject.is_shown = True
        self.scope.subject.where = ["hand" if event.rule == "drive_checked" else "damage"]

    def _lands(self, who: Phrase, place: Noun) -> None:
        """The event leaves a card in a place."""
        if who.rule == "this":
            zones = [_HOMES.get(zone, zone) for zone in place.zones()]
            if self.zones_printed and zones == ["field"]:
                zones = self.scope.this.where
            self._is_now_in(zones)
            if place.row or place.column:
                self.trigger.conditions.append({"exists": {"card": "self", **place.selector()}})
            return
        noun = self._one(who)
        noun.kinds = [] if place.places else noun.kinds
        for key in ("places", "side", "row", "column"):
            if getattr(place, key):
                noun.put(key, getattr(place, key))
        self._watch(noun)

    def _arrival(self, event: Phrase) -> str:
        who, place, origin = event.parts[0] if event.parts else event, Noun(), Noun()
        if event.rule not in ("placed", "moved", *_DESTINATIONS):
            return ""
        there = event.find("arrival", "place")
        place.places = place.locate(there) if there else [_DESTINATIONS[event.rule]]
        if there and there.mentions("column_of"):
            raise Unread("the column of another unit")
        origins = origin.locate(source) if (source := event.find("origin")) else []
        if excluded := event.find("other_origin"):
            origins = [zone for zone in _ORIGINS if zone not in origin.locate(excluded)]
        if origin.row or origin.column:
            raise Unread("where on the field a card was")
        if who.rule != "this":
            noun = self._one(who)
            place.side = place.side or origin.side
            if event.rule != "placed" and (noun.row or noun.column or noun.role or "standing" in noun.tests):
                raise Unread("what a unit was before it left")
            if event.rule == "placed" and noun.kinds and noun.kinds != (place.places or ["rear_guard"]):
                raise Unread("a unit placed on another kind of circle")
            origins = origins or (noun.kinds if event.rule != "placed" else [])
        origins = origins or {"retired": ["rear_guard", "guardian"], "discarded": ["hand"]}.get(event.rule, [])
        if there and there.find("another"):
            if who.rule == "this" or who.find("other", "another"):
                raise Unread("a circle other than what")
            who = who._replace(parts=(*who.parts, Phrase("other")))
        self._lands(who, place)
        if event.rule == "bound" and who.rule != "this":
            self.trigger.keys["of"]["zone"] = "face_up_bind" if event.find("face_up") else "bind"
        if place.places == ["drop"] and origins == ["rear_guard"]:
            return "retired"
        if origins:
            self.trigger.keys["came_from"] = one_or_list(["g_deck" if zone == "g_zone" else zone for zone in origins])
        if event.rule == "placed":
            return "placed"
        if place.places == ["damage"] and not origins:
            return "put_into_damage"
        if place.places not in (["soul"], ["drop"], ["bind"]) and (place.places, origins) != (["hand"], ["rear_guard"]):
            raise Unread("a move that is not announced")
        return "moved"

    def _change(self, event: Phrase) -> str:
        who, conditions = event.parts[0] if event.parts else event, self.trigger.conditions
        match event.rule:
            case "ridden":
                rider = self._one(who) if event.parts else Noun()
                rider.tests.pop("other", None)
                rider.put("places", ["vanguard"])
                conditions.append({"exists": rider.selector("me")})
                self._is_now_in(["soul"])
            case "rides":
                self._lands(who, Noun(places=["soul"], side="me"))
                self._is_now_in(["vanguard"])
                return "ridden"
            case "strides" if who.rule == "this":
                self._is_now_in(["vanguard"])
                self.trigger.keys["came_from"] = "g_deck"
                return "placed"
            case "strides":
                self._strides(self._one(who))
            case "legions":
                self._about(who)
            case "is_locked" | "is_unlocked":
                self._lands(who, Noun(places=["locked" if event.rule == "is_locked" else "rear_guard"]))
                return event.rule.removeprefix("is_")
            case "becomes":
                self._about(who)
                return self._becomes(event)
            case _:
                return ""
        return event.rule

    def _strides(self, strider: Noun) -> None:
        if strider.side not in ("me", "opponent"):
            raise Unread("whose stride")
        strider.tests.pop("type", None)
        self.trigger.keys |= {} if strider.side == "me" else {"of": strider.side}
        strider.put("places", ["vanguard"])
        if strider.tests:  # the G unit arrives just after the event
            self.trigger.keys["if"] = {"exists": strider.selector()}
        self.scope.strider = Cards({"zone": "vanguard", "side": strider.side}, ["vanguard"], is_fixed=True)
        self.scope.mention(self.scope.strider)

    def _becomes(self, event: Phrase) -> str:
        state = event.parts[1].words
        if state == "stand" and len(event.parts) < 3 and not (self.trigger.conditions or self.scope.is_brief):
            raise Unread("the stand phase is not announced")
        if state in ("stand", "rest"):
            return f"{state}s"
        self.trigger.keys["becomes"] = state
        return "marked"

    def _moment(self, event: Phrase) -> str:
        if event.rule in ("end_of_battle", "guard_step_of"):
            self.trigger.conditions += battle_tests(event.parts[0], self.scope) if event.parts else []
            self.trigger.keys["of"] = "any"
            return "battle_ends" if event.rule == "end_of_battle" else "guard_starts"
        if event.rule not in ("start_of", "end_of_turn"):
            raise Unread("an event of another card")
        side = SIDES.get(event.parts[0].rule, "any") if event.parts else "any"
        self.trigger.keys |= {} if side == "me" else {"of": side}
        return event.parts[-1].rule if event.rule == "start_of" else "turn_ends"
