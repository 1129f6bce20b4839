"""Effects that last: numbers, keywords, gained abilities and bans."""

from collections.abc import Callable
from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.describing import measure, read_noun
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.moving import apply, objects
from deckfish.importing.vanguard.scope import Cards, Data, Scope, one_or_list
from deckfish.importing.vanguard.splitting import Printed
from deckfish.importing.vanguard.terms import times

LASTING = ("lasting", "increase", "no_guard", "no_intercept", "no_ride", "no_boost", "also_clan", "have_get")
GRADES = range(6)
LEAST_POWER = 1000  # a bare number that is less could be a critical

_SKILLS = ("boost", "intercept", "twin drive", "triple drive", "restraint")
_BRIEF_KEYWORDS = (*_SKILLS, "resist", "cannot be hit")  # the rest can only come from a continuous ability
_BANS = {
    **{"be_hit": "cannot be hit", "be_boosted": "cannot be boosted", "be_attacked": "cannot be attacked"},
    **{"be_chosen": "resist", "be_retired": "cannot be retired", "be_locked": "cannot be locked"},
}

# Reads a quoted ability, as the abilities that it comes to.
GiftReader = Callable[[Printed], list[Data]]


class Lasting:
    """`until` is `turn`, `battle`, or nothing if the text does not say."""

    def __init__(self, scope: Scope, read_gift: GiftReader, until: str, factor: Any) -> None:
        self.scope, self.read_gift, self.until, self.factor = scope, read_gift, until, factor
        self.numbers: Data = {}
        self.keywords: dict[str, list[str]] = {"grant": [], "lose": []}
        self.gifts: list[Data] = []
        self.marks: list[str] = []
        self.verbs: list[tuple[str, Data]] = []  # those that have a duration of their own

    def read(self, phrase: Phrase) -> None:
        scope, parts = self.scope, phrase.parts
        if scope.continuous and self.until:
            raise Unread("a duration in a continuous ability")
        if phrase.rule == "no_guard":
            self._forbid_guard(phrase)
            return
        if phrase.rule == "no_intercept":
            self._forbid_intercepts()
            return
        if phrase.rule == "no_ride":
            if scope.continuous:
                raise Unread("a lasting ban on riding")
            scope.emit("forbid_ride")
            return
        if phrase.rule == "no_boost":
            self.keywords["grant"].append(_BANS["be_boosted"])
            self._give(scope.this)
            return
        has_subject = parts[0].rule not in ("gets", "loses", "cannot", "turns", "reaches")
        for part in parts[has_subject:]:
            self._note(part)
        if phrase.rule == "also_clan":
            self.numbers["add_clan"] = self._clan(phrase)
        if self.factor is not None and (self.gifts or self.marks or self.verbs or any(self.keywords.values())):
            raise Unread("what is given for each")
        for cards in objects(parts[0] if has_subject else Phrase("it"), scope):
            self._give(cards)

    def _clan(self, phrase: Phrase) -> str:
        if phrase.values[0].key != "clan":
            raise Unread("an added race")
        return str(phrase.values[0].name)

    def _note(self, part: Phrase) -> None:
        match part.rule:
            case "gets":
                for gift in part.parts:
                    self._note(gift)
            case "change" | "bare_power":
                stat = part.parts[0].words if part.parts else "power"
                if stat in self.numbers or (not part.parts and abs(part.values[0]) < LEAST_POWER):
                    raise Unread("an unclear change")
                self.numbers[stat] = times(part.values[0], self.factor)
            case "number_of" | "stat_of":
                self.numbers["power"] = times(measure(part, self.scope), self.factor)
            case "ability":
                self.gifts += self.read_gift(part.values[0])
            case "gift":
                self.keywords["grant"].append(_skill(part.parts[0]))
            case "turns":
                if self.until != "turn" or part.parts[0].words in ("stand", "rest"):
                    raise Unread("a state that is not a mark for the turn")
                self.marks.append(part.parts[0].words)
            case "reaches":
                if part.find("rear_guard"):
                    raise Unread("an attack from the back row on a rear-guard only")
                self.keywords["grant"].append(f"attacks {'vanguard ' * bool(part.parts)}from back row")
            case "loses":
                self.keywords["lose"] += map(_skill, part.parts)
            case _:
                self._ban(part.parts[0])

    def _ban(self, ban: Phrase) -> None:
        if ban.rule == "intercept":
            self.keywords["lose"].append("intercept")
        elif ban.rule in ("stand", "be_unlocked"):
            self.verbs.append(("mark", {"state": "paralysed"}) if ban.rule == "stand" else ("keep_locked", {}))
        elif ban.rule in _BANS:
            self.keywords["grant"].append(_BANS[ban.rule])
        else:
            kinds = [ban.parts[0].rule] if ban.parts else ["vanguard", "rear_guard"]
            self.keywords["grant"] += [f"cannot {ban.rule} {kind.replace('_', ' ')}" for kind in kinds]

    def _give(self, cards: Cards) -> None:
        scope, grants, gifts = self.scope, self.keywords["grant"], list(self.gifts)
        if not scope.continuous and (rare := [word for word in grants if word not in _BRIEF_KEYWORDS]):
            gifts.append({"when": "always", "do": [{"modify": "self", "grant": one_or_list(rare)}]})
            grants = [word for word in grants if word in _BRIEF_KEYWORDS]
        words = {
            key: one_or_list(found) for key, found in (("grant", grants), ("lose", self.keywords["lose"])) if found
        }
        if "shield" in self.numbers and cards.where != ["guardian"] and not scope.continuous:
            raise Unread("the shield of a unit that is not yet a guardian")
        is_also_unit = scope.continuous and (cards.where != ["guardian"] or not self.numbers)
        if "guardian" in cards.where and not is_also_unit and (gifts or words or self.numbers.keys() != {"shield"}):
            raise Unread("a guardian can only gain shield")
        if self.numbers or words:
            apply("modify", cards, scope, **self.numbers, **words, **self._duration(cards))
        for gift in gifts:
            apply("give", cards, scope, ability=gift, **self._duration(cards))
        for state in self.marks:
            apply("mark", cards, scope, state=state)
        for verb, options in self.verbs:
            if cards.selector.get("side") not in ("opponent", "any") and cards.name != "subject":
                raise Unread("whose next phase")
            apply(verb, cards, scope, **options)

    def _duration(self, cards: Cards) -> Data:
        until = "battle" if cards.where == ["guardian"] else self.until  # a guardian leaves with the battle
        if not until and not self.scope.continuous and not (cards is self.scope.this and self.scope.strides):
            raise Unread("no duration")
        return {"until": until} if until == "battle" and not self.scope.continuous else {}

    def _forbid_intercepts(self) -> None:
        if self.scope.continuous:
            self.scope.emit({"modify": {"zone": "field", "side": "opponent"}, "lose": "intercept"})
        elif self.until == "battle":
            self.scope.emit({"forbid_guard": "intercepts"})
        else:
            raise Unread("a ban on intercepts beyond the battle")

    def _forbid_guard(self, phrase: Phrase) -> None:
        scope, found, origin = self.scope, phrase.find("noun"), phrase.find("origin")
        noun = read_noun(found or Phrase("noun"), scope)
        places = noun.places + (noun.locate(origin) if origin else [])
        if places != ["hand"] and (places or not phrase.find("normal")):
            raise Unread("a ban on guardians from anywhere")
        if noun.tests in ({"keyword": "sentinel"}, {"label": "sentinel"}):
            guards = ["sentinels"]
        elif noun.tests.keys() <= {"grade"} and noun.kinds in ([], ["guardian"]) and self.factor is None:
            guards = [f"grade {grade}" for grade in GRADES if _fits(grade, noun.tests.get("grade", ">= 0"))]
        else:
            raise Unread("an unknown kind of guardian")
        ban = {"modify": {"zone": "attacking", "side": "me"}, "grant": [f"bans {each}" for each in guards]}
        if scope.continuous:
            scope.emit(ban)
        elif self.until == "turn" and scope.strides and scope.this.where == ["vanguard"]:  # it stays for the turn
            scope.emit({"give": "self", "ability": {"when": "always", "do": [ban]}})
        elif self.until == "battle":
            scope.emit({"forbid_guard": one_or_list(guards)})
        else:
            raise Unread("a ban on guardians beyond the battle")


def _fits(grade: int, bounds: int | str) -> bool:
    if isinstance(bounds, int):
        return grade == bounds
    if ".." in bounds:
        return str(grade) in bounds.split("..")
    return grade >= int(bounds[3:]) if bounds.startswith(">") else grade <= int(bounds[3:])


def _skill(skill: Phrase) -> str:
    word = (skill.parts[0] if skill.parts else skill).words.lower().strip("!. ")
    if word not in (*_SKILLS, "resist"):
        raise Unread("an unknown skill")
    return word
