"""Reads one printed ability, as the keys that it adds to its card."""

import copy
from collections.abc import Iterator
from functools import partial
from itertools import groupby, product

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.causes import narrow_by_cause
from deckfish.importing.vanguard.costs import read_cost
from deckfish.importing.vanguard.events import TriggerReader, occasions
from deckfish.importing.vanguard.flow import Flow
from deckfish.importing.vanguard.giving import for_others
from deckfish.importing.vanguard.grammar import Phrase, Word, parse
from deckfish.importing.vanguard.groups import Groups
from deckfish.importing.vanguard.heading import Heading, read_heading
from deckfish.importing.vanguard.keywords import keyword_keys
from deckfish.importing.vanguard.names import Names
from deckfish.importing.vanguard.scope import Data, Scope, Step, as_list, one_or_list
from deckfish.importing.vanguard.splitting import Printed
from deckfish.importing.vanguard.words import words_of

_ORDER = (
    *("when", "of", "from", "against", "came_from", "by", "becomes", "generation_break", "limit_break"),
    *("magia", "hollow", "time_leap", "limit", "while", "if", "optional", "cost", "do"),
)
_TRACED = {"magia": "magia", "time leap": "time_leap"}
_LONGEST_KEYWORD = 40  # words


def _zones(zones: list[str]) -> list[str]:
    both = {"vanguard", "rear_guard"}
    return ["field", *(zone for zone in zones if zone not in both)] if both <= set(zones) else zones or ["field"]


def _circles(zones: list[str]) -> list[str]:
    return [each for zone in zones for each in (("vanguard", "rear_guard") if zone == "field" else (zone,))]


def _finished(keys: Data, zones: list[str], conditions: list[Step]) -> Data:
    keys = keys | ({} if zones == ["field"] else {"from": one_or_list(zones)})
    if conditions := [*conditions, *as_list(keys.get("while", []))]:
        keys["while"] = one_or_list([each for at, each in enumerate(conditions) if each not in conditions[:at]])
    return copy.deepcopy({key: keys[key] for key in _ORDER if key in keys})


def _sentences(words: list[Word]) -> list[list[Word]]:
    return [list(sentence) for is_stop, sentence in groupby(words, lambda word: word.text == ".") if not is_stop]


class AbilityReader:
    def __init__(self, names: Names, groups: Groups, *, strides: bool) -> None:
        """`strides` is for a G unit."""
        self.names, self.groups, self.strides = names, groups, strides

    def labels(self, printed: Printed) -> list[str]:
        """The words that other cards can ask this one for, even if the rest of the ability is unread."""
        try:
            return read_heading(words_of(printed, self.groups)).labels
        except Unread:
            return []

    def read(self, printed: Printed, *, is_gift: bool = False, is_brief: bool = False) -> Data:
        """`is_brief` is for a gift that ends with the turn."""
        heading = read_heading(words_of(printed, self.groups))
        sentences = _sentences(heading.body)
        if not sentences:
            raise Unread("no text")
        if keyword := self._keyword(heading, sentences):
            keys = keyword_keys(keyword, heading, self.names)
            zones = _zones(heading.zones)
            abilities = [
                _finished(heading.keys | each, as_list(each.get("from", zones)), heading.conditions)
                for each in keys.get("abilities", ())
            ]
            return keys | ({"abilities": abilities} if abilities else {})
        if not heading.kind:
            raise Unread("no AUTO, ACT or CONT")
        strides = self.strides and not is_gift
        scope = Scope(self.names, _zones(heading.zones), continuous=heading.kind == "cont", strides=strides)
        scope.is_brief |= is_brief
        reader = {"auto": self._automatic, "act": self._activated, "cont": self._continuous}[heading.kind]
        abilities = reader(heading, sentences, scope)
        return {"abilities": abilities} | ({"labels": scope.labels} if scope.labels else {})

    def _keyword(self, heading: Heading, sentences: list[list[Word]]) -> Phrase | None:
        if len(sentences) > 1 or heading.cost or len(sentences[0]) > _LONGEST_KEYWORD:
            return None
        try:
            return parse(sentences[0], "keyword")
        except Unread:
            return None

    def _gift(self, printed: Printed, *, is_brief: bool = True) -> list[Data]:
        keys = self.read(printed, is_gift=True, is_brief=is_brief)
        if keys.get("keywords") in (["Resist"], ["Restraint"], ["Lord"]):
            return [{"when": "always", "do": [{"modify": "self", "grant": keys["keywords"][0].lower()}]}]
        if keys.keys() != {"abilities"}:
            raise Unread("a keyword is given")
        return list(keys["abilities"])

    def _common(self, heading: Heading, flow: Flow) -> Data:
        labels = [*heading.labels, *flow.scope.labels]
        traced = {key: True for label, key in _TRACED.items() if label in labels}
        return heading.keys | traced | ({"limit": "once a turn"} if flow.once_a_turn else {})

    def _activated(self, heading: Heading, sentences: list[list[Word]], scope: Scope) -> list[Data]:
        zones, cost = scope.this.where, read_cost(heading.cost, scope)
        flow = Flow(scope, self._gift)
        steps = flow.read([parse(sentence, "sentence").parts for sentence in sentences])
        keys = {"when": "act", **self._common(heading, flow), **({"cost": cost} if cost else {}), "do": steps}
        return [_finished(keys, zones, heading.conditions)]

    def _automatic(self, heading: Heading, sentences: list[list[Word]], scope: Scope) -> list[Data]:
        """An ability for each of its events."""
        opening, *later = [parse(each, "sentence" if at else "opening").parts for at, each in enumerate(sentences)]
        events, periods = occasions(opening[0])
        abilities = []
        asked = [
            part for each in (opening, *later) for clause in each for part in clause.walk() if part.rule == "placed_by"
        ]
        is_own_arrival = all(event.rule == "placed" and event.parts[0].rule == "this" for event in events)
        # A cause is known only at the event, so there is an ability for each answer.
        answers = (True, False) if len(asked) == 1 and is_own_arrival else (None,)
        for event, has_cause in product(events, answers):
            own = Scope(self.names, scope.this.where, strides=scope.strides)
            own.labels, own.is_brief = scope.labels, scope.is_brief
            trigger = TriggerReader(own, zones_printed=bool(heading.zones)).read(event, periods)
            if has_cause is not None:
                own.has_cause, tests = has_cause, list[Step]()
                narrow_by_cause(asked[0].parts[0], trigger.event, {}, tests, own)
                trigger.conditions += tests if has_cause else [{"not": tests}]
            zones, flow = own.this.where, Flow(own, self._gift, heading.cost)
            steps = flow.read([opening[1:], *later])
            keys = {"when": trigger.event, **trigger.keys, **self._common(heading, flow)}
            if len(events) * len(answers) > 1 and "limit" in keys:
                raise Unread("one limit for two events")
            keys |= _lifted(steps, as_list(keys.get("if", [])))
            abilities.append(_finished(keys, zones, [*heading.conditions, *trigger.conditions]))
        return abilities

    def _continuous(self, heading: Heading, sentences: list[list[Word]], scope: Scope) -> list[Data]:
        flow = Flow(scope, partial(self._gift, is_brief=False))
        steps = flow.read([parse(sentence, "standing").parts for sentence in sentences])
        return list(_unfolded(steps, heading.keys, scope.this.where, heading.conditions))


def _lifted(steps: list[Step], conditions: list[Step]) -> Data:
    """A condition or a "may" around everything is a key of the ability."""
    if len(steps) == 1 and isinstance(only := steps[0], dict) and only.keys() == {"if", "then"}:
        conditions, steps = [*conditions, *as_list(only["if"])], only["then"]
    keys: Data = {"if": one_or_list(conditions)} if conditions else {}
    if len(steps) == 1 and isinstance(only := steps[0], dict) and "may" in only:
        return keys | ({"cost": only["cost"]} if "cost" in only else {"optional": True}) | {"do": only["may"]}
    return keys | {"do": steps}


def _unfolded(steps: list[Step], keys: Data, zones: list[str], conditions: list[Step]) -> Iterator[Data]:
    """A CONT as one ability for each set of conditions. What it gives its own card is that card's under them."""
    changes = [step for step in steps if isinstance(step, dict) and "modify" in step]
    if changes:
        yield _finished({"when": "always", **keys, "do": changes}, zones, conditions)
    for step in steps:
        if isinstance(step, dict) and step.keys() == {"if", "then"}:
            yield from _unfolded(step["then"], keys, zones, [*conditions, *as_list(step["if"])])
        elif isinstance(step, dict) and step.get("give") == "self":
            gift = step["ability"]
            own = as_list(gift.get("from", "field"))
            shared = [zone for zone in _circles(own) if zone in _circles(zones)]
            shared = shared or (own if zones == ["field"] else zones if own == ["field"] else [])
            if gift["when"] == "intercepts" and "rear_guard" in _circles(zones) and "'self'" not in str(conditions):
                shared = own  # it was a rear-guard just before
            if keys.keys() & gift.keys() or not shared:
                raise Unread("a gained ability under other terms")
            yield _finished(keys | gift, _zones(shared), conditions)
        elif isinstance(step, dict) and "give" in step:
            gift = for_others(step["ability"], step["give"])
            if keys.keys() & gift.keys():
                raise Unread("a gained ability under other terms")
            yield _finished(keys | gift, zones, conditions)
        elif step not in changes:
            raise Unread("an effect that a continuous ability cannot have")
