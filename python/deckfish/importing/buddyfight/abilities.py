"""Reads one paragraph of a card into card keys."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

from deckfish.files.names import fold
from deckfish.importing.buddyfight.clauses import TESTS, Clause, clauses_of
from deckfish.importing.buddyfight.edicts import EDICTS
from deckfish.importing.buddyfight.effects import STATES
from deckfish.importing.buddyfight.events import EVENTS, keep_apart
from deckfish.importing.buddyfight.flow import Flow, check_link
from deckfish.importing.buddyfight.headings import Headings
from deckfish.importing.buddyfight.outcomes import is_cost, spare_self, verb_of
from deckfish.importing.buddyfight.parser import Phrase, parse, part, parts, quoted, said
from deckfish.importing.buddyfight.scope import Keys, Referent, Scope, all_of
from deckfish.importing.buddyfight.tidying import (
    aim,
    check_feedback,
    check_revealed,
    condense,
    hold_host,
    may_pick_nothing,
    needs_of_choices,
    walk,
)
from deckfish.importing.buddyfight.timings import is_ongoing
from deckfish.importing.buddyfight.words import Paragraph
from deckfish.importing.parsing import Unread

_ORDER = (
    "when",
    "of",
    "by",
    "coming_from",
    "through",
    "from",
    "counter",
    "while",
    "if",
    "limit",
    "optional",
    "cost",
    "do",
)


class AbilityReader:
    def __init__(self, card_type: str, name: str, stays: bool, occasion: list[Referent]) -> None:
        self.scope = Scope(card_type, name, stays, occasion=occasion)
        self.headings = Headings(self.scope)
        self.labels: set[str] = set()

    def read(self, paragraph: Paragraph) -> Keys:
        sentences = parse(paragraph.text)
        title = [name for sentence in sentences[:1] for label in parts(sentence, "title") for name in quoted(label)]
        self.headings.title = fold(title[0]) if title else ""
        clauses = self._clauses(sentences, self.labels)
        if "once" in self.labels:
            self.headings.limit = self.headings.limit or "once a turn"
        for mode in paragraph.modes:
            labels: set[str] = set()
            self.scope.modes.append(self._mode(self._clauses(parse(mode), labels)))
            self.scope.counter_modes.append("counter" in labels)
            if labels - {"counter"}:
                raise Unread("a labelled choice")
        if clauses:
            self._ability(clauses)
        elif "act" in self.labels or self.headings.limit == "once a turn":
            raise Unread("an ability of nothing")
        else:
            self._play({})
        if self.headings.periods or self.headings.restrictions:
            raise Unread("a limit of what")
        if self.scope.modes:
            raise Unread("choices that nothing announces")
        return self.scope.card

    def _clauses(self, sentences: list[Phrase], labels: set[str]) -> list[Clause]:
        clauses: list[Clause] = []
        for sentence in _with_whole_cost(sentences):
            marks = {str(label.data) for label in parts(sentence, "counter", "act", "title", "once")}
            if marks and clauses:
                raise Unread("two abilities in one paragraph")
            labels |= marks
            for body in parts(sentence):
                if body.data == "clauses":
                    clauses += clauses_of(body)
                elif body.data not in marks:
                    self.headings.read(body)
        if clauses and self.headings.has_cost:
            raise Unread("a cost that goes on")
        return clauses

    def _mode(self, clauses: list[Clause]) -> Callable[[], list[Keys]]:
        def read() -> list[Keys]:
            scope = self.scope
            kept = replace(scope, referents=list(scope.referents))
            scope.depth += 1
            effects = Flow(scope).read(clauses)
            scope.depth, scope.referents, scope.until = kept.depth, kept.referents, kept.until
            scope.here = kept.here or scope.home
            if not effects:
                raise Unread("an empty choice")
            return effects

        return read

    def _ability(self, clauses: list[Clause]) -> None:
        opening = _opening(clauses)
        if any(self.scope.counter_modes) and (self.scope.stays or "act" in self.labels):
            raise Unread("a Counter among an ability's choices")
        if "act" in self.labels or ("counter" in self.labels and self.scope.card_type in ("monster", "item")):
            self._add([self._act(clauses)])
        elif any(map(_is_trigger, clauses[:opening])) and "counter" not in self.labels and not _is_ongoing(clauses):
            self._add(self._triggered(clauses, opening))
        elif _is_lasting(clauses) and "counter" not in self.labels:
            self._lasting(clauses)
        elif self.scope.card_type in ("spell", "impact"):
            self.scope.settle(["in_use"])
            self.scope.referents += deepcopy(self.scope.occasion)
            effects = Flow(self.scope).read(clauses)
            _check_reach(clauses, opening)
            self._play({"do": effects})
        else:
            raise Unread("an effect with no time")

    def _play(self, keys: Keys) -> None:
        """What casting the card does."""
        card = self.scope.card
        if self.headings.limit == "once a turn" or (self.headings.limit and not self.headings.limits_card):
            raise Unread("a limit of what")
        if self.headings.limit:
            card["limit"] = self.headings.limit
        if "counter" in self.labels or any(self.scope.counter_modes):
            card["keywords"] = ["Counter", *card.get("keywords", ())]
        if keys.get("do"):
            _finish(keys)
            aim(keys["do"])
            card |= keys
            if needs := needs_of_choices(keys["do"]):
                card["if"] = [*card.get("if", ()), *needs]

    def _act(self, clauses: list[Clause]) -> Keys:
        self.scope.is_act = True
        flow, opening = Flow(self.scope, timed=True), _opening(clauses)
        if any(clause.link == "or" for clause in clauses[: opening + 1]):
            raise Unread("an unclear condition")
        tests = [flow.test(clause) for clause in (*self.headings.restrictions, *clauses[:opening])]
        self.headings.restrictions = []
        flow.timed, rest = False, clauses[opening:]
        ability: Keys = {"when": "act", **({"if": all_of(tests)} if tests else {})}
        did = next((n for n, each in enumerate(rest) if each.kind != "action" or (n and each.opens)), 0)
        saved = deepcopy(self.scope.referents), self.scope.here, self.scope.home
        paid = flow.run(rest[:did], offered=True) if did and rest[did].kind == "did" else []
        costs = [each for each in paid if verb_of(each) != "choose"]
        if costs and all(map(is_cost, costs)) and not any("soul_of" in each for each in walk(costs) if paid != costs):
            spare_self(costs, self.scope.home == ["hand"])
            ability |= {"cost": costs, "do": [each for each in paid if each not in costs] + flow.read(rest[did + 1 :])}
        else:
            self.scope.referents, self.scope.here, self.scope.home = saved
            effects = flow.read(rest)
            # Using an Act is already a choice.
            ability["do"] = effects[0]["may"] if len(effects) == 1 and list(effects[0]) == ["may"] else effects
        if any(each.get("paying") and each.get("transform", {}).get("card") == "self" for each in ability["do"]):
            ability["if"] = all_of([*tests, {"exists": {"card": "self", "wearable": True}}])
        _finish(ability)
        if needs := needs_of_choices(ability["do"]):
            ability["if"] = all_of([*tests, *needs])
        aim(ability["do"], free="cost" not in ability and not self.headings.limit)
        return ability | ({"counter": True} if "counter" in self.labels else {})

    def _triggered(self, clauses: list[Clause], opening: int) -> list[Keys]:
        flow = Flow(self.scope)
        place = next(n for n, clause in enumerate(clauses) if _is_trigger(clause))
        rest = clauses[place + 1 :]
        if clauses[place].kind == "at":
            triggers = flow.events.moment(parts(clauses[place].phrase)[0])
        else:
            items = parts(parts(clauses[place].phrase)[0])
            count = next(
                (n for n, each in enumerate(items) if each.data not in (*EVENTS, "conjunction")), len(items) + 1
            )
            joints = [str(each.children[0]) for each in items[:count] if each.data == "conjunction"]
            others = items[count:]
            if set(joints[: len(joints) - bool(others)]) - {"or"} or (others and joints[-1] == "or"):
                raise Unread("two events at once")
            triggers = [each for item in items[:count:2] for each in flow.events.triggers(item)]
            if others:
                rest = [Clause(Phrase("supposing", [Phrase("condition", [*others])]), "", False), *rest]
        if not rest or rest[0].link == "or":
            raise Unread("an event of nothing")
        check_link(rest)
        keep_apart(triggers)
        self.scope.has_amount = all(
            each["when"] in ("damaged", "deals_damage", "deals_any_damage") for each in triggers
        )
        if len({each["when"] for each in triggers} & {"destroyed", "dropped", "leaves"}) and len(triggers) > 1:
            self.scope.here = ["gone"]
        standing = [flow.test(clause) for clause in clauses[:place]]
        body = _hoisted(flow.read(rest, leading=True))
        _finish(body)
        if triggers[0]["when"] == "would_leave" and not any("keep" in keys for keys in walk(body)):
            raise Unread("whether it leaves is unclear")
        spare_self(body.get("cost", []), False)
        if not self.headings.limit and body.get("optional") and may_pick_nothing(body["do"]):
            del body["optional"]
        if len(body["do"]) == 1 and not body.keys() & {"cost"}:
            aim(body["do"])
        for trigger in triggers:
            if tests := [*standing, *([trigger["while"]] if "while" in trigger else [])]:
                trigger["while"] = all_of(tests)
        if self.headings.periods and len(triggers) == 1:
            known = [triggers[0]["while"]] if "while" in triggers[0] else []
            triggers = [triggers[0] | {"while": all_of([*known, each])} for each in self.headings.periods]
            self.headings.periods = []
        else:
            triggers[1:] = [each | {"limit": "shared"} if self.headings.limit else each for each in triggers[1:]]
        return [trigger | deepcopy(body) for trigger in triggers]

    def _lasting(self, clauses: list[Clause]) -> None:
        self.scope.continuous = True
        if self.headings.limit and not self.headings.limits_card:
            raise Unread("a limit of what")
        abilities = _flattened(Flow(self.scope, _is_ongoing(clauses)).read(clauses, leading=True), [])
        self.scope.whereabouts()
        if abilities and not self.scope.stays and self.scope.home != ["soul"]:
            raise Unread("a spell that lasts")
        for ability in list(abilities):
            effects = ability["do"]
            own = all(each.keys() == {"modify", "grant"} and each["modify"] == _SELF for each in effects)
            if own and "while" not in ability:
                words = [word for each in effects for word in each["grant"]]
                self.scope.card["keywords"] = [*self.scope.card.get("keywords", ()), *words]
                abilities.remove(ability)
        self._add(abilities)

    def _add(self, abilities: list[Keys]) -> None:
        self.scope.whereabouts()
        if abilities and self.scope.home == ["in_use"]:
            raise Unread("an ability of a card that does not stay")
        for ability in abilities:
            if self.scope.home != ["field"]:
                ability["from"] = self.scope.home
            if self.headings.limit and ability["when"] != "always":
                if self.headings.limits_card:
                    raise Unread("a limit of what")
                ability.setdefault("limit", self.headings.limit)
            check_feedback(ability)
        ordered = [{key: ability[key] for key in _ORDER if key in ability} for ability in abilities]
        if ordered:
            self.scope.card["abilities"] = [*self.scope.card.get("abilities", ()), *ordered]


_SELF = {"card": "self", "zone": ["field"]}


def _with_whole_cost(sentences: list[Phrase]) -> list[Phrase]:
    """A cost may go on in a sentence that opens with `then` or `if`."""
    costs = [cost for sentence in sentences[:1] for cost in parts(sentence, "cost")]
    more = [body for sentence in sentences[1:] for body in parts(sentence)]
    if not costs or [body.data for body in more] != ["clauses"]:
        return sentences
    if said(parts(more[0])[0]) != "then" and parts(more[0])[0].data != "supposing":
        return sentences
    *labels, clauses = parts(costs[0])
    whole = Phrase("cost", [*labels, Phrase("clauses", [*clauses.children, *more[0].children])])
    return [Phrase("start", [*parts(sentences[0])[:-1], whole])]


def _opening(clauses: list[Clause]) -> int:
    """How many clauses say when and whether, before any says what."""
    return next((n for n, clause in enumerate(clauses) if clause.kind not in (*TESTS, "at")), len(clauses))


def _is_trigger(clause: Clause) -> bool:
    return clause.kind == "at" or (clause.kind == "supposing" and parts(parts(clause.phrase)[0])[0].data in EVENTS)


def _is_lasting(clauses: list[Clause]) -> bool:
    effects = [clause.effect for clause in clauses if clause.kind == "action"]
    timed = any(part(clause.phrase, "until", "optional") for clause in clauses)
    return bool(effects) and not timed and all(effect.data in STATES for effect in effects)


def _is_ongoing(clauses: list[Clause]) -> bool:
    """`If this card is attacking, it gets Move` names no event, but a time for which the ability lasts."""
    tests = [clause.phrase for clause in clauses if clause.kind == "supposing"]
    events = [each for test in tests for each in parts(parts(test)[0], *EVENTS)]
    plain = all(test.children[0] != "when" for test in tests) and all(clause.kind != "at" for clause in clauses)
    return plain and _is_lasting(clauses) and all(map(is_ongoing, events))


def _check_reach(clauses: list[Clause], opening: int) -> None:
    """A spell that opens with `if` may or may not mean it for a later sentence that opens with `then`."""
    goes_on = any(each.opens and "then" in each.link for each in clauses[opening:])
    if opening and goes_on and not any(each.kind == "did" for each in clauses):
        raise Unread("the reach of a condition is unclear")


def _hoisted(effects: list[Keys]) -> Keys:
    ability: Keys = {}
    if len(effects) == 1 and list(effects[0]) == ["if", "then"]:
        ability["if"], effects = effects[0]["if"], effects[0]["then"]
    if len(effects) == 1 and "may" in effects[0]:
        ability |= {"cost": effects[0]["cost"]} if "cost" in effects[0] else {"optional": True}
        effects = effects[0]["may"]
    return ability | {"do": effects}


def _finish(ability: Keys) -> None:
    if not ability["do"]:
        raise Unread("an ability of nothing")
    if any("as" in each for each in ability.get("cost", ())):
        raise Unread("a cost that is looked at")
    condense(ability)
    hold_host(ability)
    check_revealed(ability["do"])


def _flattened(effects: list[Keys], tests: list[Keys]) -> list[Keys]:
    """One `always` ability for each condition."""
    if any(verb_of(each) not in ("modify", "if", *EDICTS) for each in effects):
        raise Unread("cannot last")
    effects = [*effects, *({"if": {"not": each["if"]}, "then": each["else"]} for each in effects if "else" in each)]
    groups = [[each for each in effects if verb_of(each) in verbs] for verbs in (["modify"], EDICTS)]
    own = [{"when": "always", **({"while": all_of(tests)} if tests else {}), "do": each} for each in groups if each]
    return own + [inner for each in effects if "if" in each for inner in _flattened(each["then"], [*tests, each["if"]])]
