"""Reads events: as what triggers an ability, or as the time at which a Counter can be used."""

from typing import Any

from deckfish.importing.buddyfight.conditions import Conditions
from deckfish.importing.buddyfight.nouns import NOUNS, Noun
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, said, spelled
from deckfish.importing.buddyfight.scope import AREAS, ON_FIELD, Keys, Scope, add, all_of
from deckfish.importing.parsing import Unread

_PLAYER_EVENTS = {"player_damaged": "damaged", "player_heals": "gains_life"}
_PLAYED = {"player_casts": "cast", "player_equips": "enters", "player_sets": "enters", "player_mounts": "transforms"}
EVENTS = (
    *("card_event", "attack_destroys", "destroyed_in_attack", "attack_nullified", "player_attacked"),
    *("player_attacks", "player_hits", "life_runs_out", "opponent_attacks", "you_are_attacked", "card_is_attacked"),
    *("shared_event", "attack_hits", "player_link_attacked"),
    *("player_calls", "player_discards", *_PLAYER_EVENTS, *_PLAYED),
)
_SIMPLE = {"arrives": "enters", "is_attacked": "attacked", "hits": "deals_damage", "harms": "deals_any_damage"}
_SIMPLE |= {"falls": "dropped", "is_worn": "enters", "mounts": "transforms"}
_SIMPLE |= {word: word for word in ("leaves", "discarded", "dropped", "returned", "moves")}
_CAUSED = {
    "destroyed": "destroyed",
    "is_rested": "rested",
    **dict.fromkeys(("would_fall", "would_leave"), "would_leave"),
}
_ENDS_IN = {"destroyed": "drop", "discarded": "drop", "dropped": "drop", "returned": "hand", "leaves": "gone"}
_CAUSES = {"by_attack": "attack", "by_effect": "effect", "by_monster": "monster effect", "by_opponent": "opponent"}
_STARTS = {"turn": "turn", "main phase": "main", "attack phase": "attack_phase", "final phase": "final"}
_WHOSE = {"your": "me", "opponent 's": "opponent", "": "any", "the": "any", "each player 's": "any"}


def side_of(phrase: Phrase) -> str:
    return "me" if said(part(phrase, "player")) in ("you", "") else "opponent"


def _whose_turn(whose: Phrase | None) -> str:
    if said(whose) not in _WHOSE:
        raise Unread("whose is unclear")
    return _WHOSE[said(whose)]


def passive(event: Phrase) -> Phrase:
    """`Your opponent attacks it` says that it is attacked, and `its attack deals damage` that it does."""
    if event.data == "you_are_attacked":
        return Phrase("player_attacked", [spelled("player", "you")])
    if event.data == "card_is_attacked":
        deed = Phrase("is_link_attacked" if part(event, "link_word") else "is_attacked", [])
        return Phrase("card_event", [owned(parts(event, *NOUNS)[0], event), deed])
    if event.data == "attack_hits":
        return Phrase("card_event", [*parts(event), Phrase("hits", [])])
    return event


def keep_apart(triggers: list[Keys]) -> None:
    """One happening must not set an ability off twice. A card that transforms from off the field also enters it."""
    if len({(each["when"], str(each.get("of"))) for each in triggers}) < len(triggers):
        raise Unread("one event might count twice")
    for trigger in triggers:
        if trigger["when"] == "enters" and any(each["when"] == "transforms" for each in triggers):
            if "of" in trigger:
                raise Unread("one event might count twice")
            trigger["of"] = {"card": "self", "zone": AREAS}


def owned(noun: Phrase, event: Phrase) -> Phrase:
    """A player acts with their own cards."""
    owner = spelled("owner", "your" if side_of(event) == "me" else "opponent 's")
    return Phrase(noun.data, [*noun.children, owner]) if noun.data == "described" else noun


class Events:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.conditions = scope, Conditions(scope)
        self.nouns = self.conditions.nouns

    def triggers(self, phrase: Phrase) -> list[Keys]:
        """The `when` and its companions, for each event of the phrase."""
        phrase = passive(phrase)
        kind, nouns = str(phrase.data), parts(phrase, *NOUNS)
        if kind in _PLAYER_EVENTS:
            return [{"when": _PLAYER_EVENTS[kind], "of": side_of(phrase)}]
        if kind == "opponent_attacks":
            return [{"when": "attack_declared", "of": "opponent"}]
        if kind == "life_runs_out" and numbers(phrase) == [0]:
            self.scope.interrupts = True
            return [{"when": kind}]
        if kind == "player_attacks" and not part(phrase, "victim"):
            return [self._deed(owned(nouns[0], phrase), Phrase("attacks", [*parts(phrase, "alone")]))]
        if kind == "player_hits":
            return [self._deed(owned(nouns[0], phrase), Phrase("harms", []))]
        if kind in ("life_runs_out", "player_attacks") or (kind == "player_attacked" and nouns):
            raise Unread("no such trigger")
        if kind == "player_link_attacked":
            (trigger,) = self.triggers(Phrase("player_attacked", phrase.children))
            return [trigger | {"while": ["fighter_attacked", "link_attack"]}]
        if kind == "shared_event":
            deed, other = parts(phrase)[-1], Phrase(nouns[0].data, [*nouns[0].children, Phrase("other", [])])
            if other.data != "described":
                raise Unread("no such trigger")
            return [self._deed(Phrase("this", []), deed), self._deed(other, deed)]
        if kind == "player_attacked":
            return [
                {
                    "when": "attack_declared",
                    "of": "me" if side_of(phrase) != "me" else "opponent",
                    "while": "fighter_attacked",
                }
            ]
        if kind == "card_event":
            deeds = parts(phrase)[1:]
            mixed = nouns[0].data == "this" and len(deeds) > 1
            return [
                {"when": "discarded", "from": ["hand"]}
                if mixed and deed.data == "discarded"
                else self._deed(nouns[0], deed)
                for deed in deeds
            ]
        if kind in ("attack_destroys", "destroyed_in_attack"):
            attacker, victim = nouns if kind == "attack_destroys" else reversed(nouns)
            if victim.data == "this":
                raise Unread("no such trigger")
            return [self._deed(attacker, Phrase("destroys", [victim]))]
        if kind == "player_calls" and nouns[0].data == "this" and side_of(phrase) == "me":
            return [self._deed(nouns[0], Phrase("enters", []))]
        if kind == "player_discards":
            return [self._deed(nouns[0], Phrase("discarded", []))]
        noun = self.nouns.one(nouns[0]) if nouns else Noun()
        if (way := part(phrase, "mounting")) and not noun.is_self:
            add(noun.keys, "keyword", said(way).title())
        if kind == "attack_nullified":
            return [self._about("attack_nullified", noun)]
        if kind not in _PLAYED or noun.zones:
            raise Unread("no such trigger")
        noun.side = side_of(phrase)
        noun.zones = {"player_casts": ["in_use"], "player_equips": ["item"], "player_sets": ["set"]}.get(kind, [])
        if noun.is_self and kind == "player_casts":
            raise Unread("no such trigger")
        return [self._about(_PLAYED[kind], noun)]

    def _about(self, when: str, noun: Noun) -> Keys:
        if noun.quantity not in ("", "one", "the", "exactly") or noun.number > 1 or noun.referent:
            raise Unread("a number of cards in an event")
        zone = _ENDS_IN.get(when, "field")
        if noun.is_self:
            if when in ("destroyed", "discarded", "dropped"):
                self.scope.here = ["drop"]
            elif when in _ENDS_IN:
                self.scope.here = ["gone"]
            self.scope.mention({"card": "self"}, {}, zone, "self")
            narrower = set(noun.zones) <= ON_FIELD - {"field"} and noun.zones and when != "transforms"
            return {"when": when, **({"of": noun.selector()} if narrower else {})}
        if when == "discarded" or set(noun.zones) - ON_FIELD - {"in_use"}:
            raise Unread("an event off the field")
        self.scope.mention({"card": "subject"}, noun.keys, zone, "destroyed" if when == "destroyed" else "")
        self.scope.referents[-1].has_left = when in _ENDS_IN
        return {"when": when, "of": noun.selector() or {"side": "any"}}

    def _deed(self, subject: Phrase, deed: Phrase) -> Keys:
        kind = str(deed.data)
        if subject.data == "this" and kind in ("discarded", "enters_soul"):
            self._move_home(["hand" if kind == "discarded" else "soul"])
        elif subject.data == "this":
            self._move_home(["field"])
        noun = self.nouns.one(subject)
        if kind == "ruins" or (kind == "falls" and not (noun.zones and set(noun.zones) <= ON_FIELD)):
            raise Unread("how or from where is unclear")
        if kind.startswith("enters") or kind in ("leaves", "returned"):
            self.locate(noun, deed)
        if kind == "mounts" and not noun.is_self:
            add(noun.keys, "keyword", said(deed).title())
        if kind in _SIMPLE:
            return self._about(_SIMPLE[kind], noun)
        if kind == "enters_soul":
            holder = self.nouns.one(parts(deed, *NOUNS)[0])
            if not noun.is_self or holder.zones not in ([], ["field"]):
                raise Unread("no such trigger")
            self.scope.mention({"zone": ["host"]}, holder.keys, "field")
            return {"when": "enters_soul", "while": {"exists": holder.keys | {"zone": ["host"]}}}
        if kind.startswith("enters"):
            return self._about("enters", noun) | self._way_in(deed)
        if kind == "link_destroyed":
            return self._about("destroyed", noun) | {"by": "attack", "while": "link_attack"}
        if kind in _CAUSED:
            self.scope.interrupts = kind.startswith("would")
            cause = self._cause(noun, next(iter(parts(deed)), None))
            return (
                self._about(_CAUSED[kind], noun)
                | ({"by": ["attack", "effect"]} if kind == "would_fall" else {})
                | cause
            )
        when = {"destroys": "destroys", "is_link_attacked": "attacked"}.get(kind, "attacks")
        trigger = self._about(when, noun)
        tests = self.circumstances(noun, deed)
        return trigger | ({"while": all_of(tests)} if tests else {})

    @staticmethod
    def _way_in(deed: Phrase) -> Keys:
        if deed.data == "enters_by" and not part(deed, "by_effect"):
            raise Unread("no such trigger")
        if deed.data in ("enters_by", "enters_as_buddy"):
            return {"through": "effect" if deed.data == "enters_by" else "buddy call"}
        source = part(deed, "from_hand", "from_drop")
        sources = [source.data.removeprefix("from_")] if source else []
        if deed.data == "enters_not_from":
            sources = [each for each in ("hand", "drop", "elsewhere") if each not in sources]
        return {"coming_from": sources} if sources else {}

    def _move_home(self, zones: list[str]) -> None:
        if self.scope.home not in ([], zones):
            raise Unread("events in two places")
        self.scope.settle(zones)

    def locate(self, noun: Noun, deed: Phrase) -> None:
        if deed.data == "returned":
            side = said(part(deed, "whose"))
            noun.side = noun.side or _WHOSE.get(side, "any").replace("any", "")
            return
        zone, whose = part(deed, "zone"), part(deed, "whose")
        if whose:
            self.nouns.place(noun, Phrase("place", [whose, zone or spelled("zone", "field")]))
        if place := part(deed, "place"):
            self.nouns.place(noun, place)
        if set(noun.zones) - ON_FIELD and deed.data != "enters_soul":
            raise Unread("enters no field")

    @staticmethod
    def _cause(noun: Noun, cause: Phrase | None) -> Keys:
        if cause is None:
            return {}
        if cause.data != "by_effect_of":
            if cause.data == "by_opponent" and not (noun.is_self or noun.side == "me"):
                raise Unread("whose opponent is unclear")
            return {"by": _CAUSES[str(cause.data)]}
        victim = "me" if noun.is_self else noun.side
        if victim not in ("me", "opponent"):
            raise Unread("whose effect is unclear")
        return {"by": "own effect" if _WHOSE[said(cause)] == victim else "opposing effect"}

    def circumstances(self, noun: Noun, deed: Phrase) -> list[Any]:
        """What else is true of an attack."""
        tests: list[Any] = [{"not": "link_attack"}] if part(deed, "alone") else []
        other = part(part(deed, "victim") or deed, *NOUNS, "player", "you")
        if deed.data in ("link_attacks", "is_link_attacked"):
            tests.append("link_attack")
            if other and not noun.is_self:
                raise Unread("an unclear partner")
            if other and other.data == "you":
                tests.append({"exists": {"zone": ["attacking"], "type": ["item"], "other": True}})
            elif other:
                partner = self.nouns.one(other)
                partner.keys["other"] = True
                tests.append(self.conditions.fighting(partner, "attacking"))
        elif other and other.data == "player":
            tests += ["fighter_attacked", "opponent_turn" if said(other) == "you" else "my_turn"]
        elif other:
            victim = self.nouns.one(other)
            test = self.conditions.fighting(victim, "attacked")
            if deed.data == "destroys":
                self.scope.referents.pop()  # it has left the battle by the time that the ability resolves
                if victim.keys == {"type": ["monster"]} and not victim.zones and (noun.is_self or noun.side == "me"):
                    return tests
            tests.append(test)
        return tests

    def moment(self, phrase: Phrase) -> list[Keys]:
        if phrase.data in ("start_of", "end_of"):
            period = parts(phrase)[0]
            phase, side = said(part(period, "phase")), _whose_turn(part(period, "whose"))
            if period.data != "phase_of" or (phrase.data == "end_of" and phase not in ("turn", "attack phase")):
                raise Unread("no such moment")
            when = f"{_STARTS[phase]}_{'starts' if phrase.data == 'start_of' else 'ends'}"
            return [{"when": when, "of": side}]
        subject, *partner = parts(phrase, *NOUNS)
        noun = self.nouns.one(subject)
        trigger = self._about("fought", noun)
        if phrase.data != "battle_of":
            mine = noun.is_self or noun.side == "me" or noun.zones == ["host"]
            tests = (
                self.circumstances(noun, Phrase("link_attacks", [*partner]))
                if phrase.data == "battle_as_linked"
                else []
            )
            if not mine:
                raise Unread("whose attack is unclear")
            trigger["while"] = all_of(["opponent_turn" if phrase.data == "battle_as_target" else "my_turn", *tests])
        return [trigger]
