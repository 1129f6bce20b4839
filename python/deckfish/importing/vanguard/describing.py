"""Reads the phrases that describe cards and count them. Each can hold the other."""

from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.nouns import SIDES, Noun
from deckfish.importing.vanguard.references import REFERENCES, affected_by, referred_once
from deckfish.importing.vanguard.regrouping import KINDS, regrouped
from deckfish.importing.vanguard.scope import Cards, Data, Scope, as_list, one_or_list
from deckfish.importing.vanguard.terms import beside, bounds, card_names, label_of, name_parts, plus, state_test

REAR_GUARD_CIRCLES = {"": 5, "front_row": 2, "back_row": 3}

_QUANTITIES = ("one", "exactly", "up_to", "all", "any_number", "at_least", "at_most", "no", "as_many", "up_to_as_many")
_TYPES = {"normal_unit": "normal unit", "trigger_unit": "trigger unit", "g_unit": ["G unit", "G guardian"]}
_TESTS: dict[str, Data] = {
    **{kind: {"type": types} for kind, types in _TYPES.items()},
    "g_guardian": {"type": "G guardian"},
    "sentinel": {"keyword": "sentinel"},
    "other": {"other": True},
    "not_battling": {"battling": False},
}
_STATS = {"original power": "printed_power", "grade": "grade_now"}
_MOVED_TO = ("call", "retire", "lock", "unlock")  # these can fail, so a card counts only where they put it


def read_noun(phrase: Phrase, scope: Scope) -> Noun:
    noun = Noun()
    for part in regrouped(phrase.parts):
        if part.rule in _QUANTITIES or part.rule == "another":
            noun.quantity, noun.number = ("one" if part.rule == "another" else part.rule), (*part.values, 1)[0]
            noun.tests |= _TESTS["other"] if part.rule == "another" else {}
        elif part.rule in SIDES:
            noun.put("side", SIDES[part.rule])
        elif part.rule in KINDS:
            noun.kinds.append(part.rule)
        elif not _place(noun, part, scope):
            for key, value in _tests(part, scope).items():
                noun.test(key, value)
    if phrase.find("both", "at_both") and not phrase.find("in_total") and noun.quantity not in ("", "all", "at_least"):
        raise Unread("so many of each of two kinds or places, or of either")
    if noun.tests.get("other") and noun.tests.get("name_of", "self") != "self" and not noun.is_card:
        raise Unread("other than this unit, or than the one that is named")
    if noun.quantity.endswith("as_many") != bool(phrase.find("as_number")):
        raise Unread("the same number as nothing")
    return noun


def _place(noun: Noun, part: Phrase, scope: Scope) -> bool:
    """Take in a part that says where the cards are, or how many. False if it is not one."""
    match part.rule:
        case "at" | "at_both":
            if column := next((each for each in part.walk() if each.rule == "column_of"), None):
                noun.test("column_of", _neighbour(column.parts[0], scope))
            if zones := [zone for place in part.parts for zone in noun.locate(place)]:
                noun.put("places", zones)
        case "in_each_row":
            noun.locate(part)
            noun.put("row", "each_row")
        case "among":
            noun.put("places", ["among"])
        case "in_row":
            noun.locate(part)
        case "facing":
            noun.put("face", part.parts[0].rule)
        case "in_role" | "being_attacked":
            noun.put("role", part.parts[0].words if part.parts else "attacked")
        case "attacking_vanguard":
            noun.provided.append("vanguard_attacked")
        case "as_number":
            noun.number = count_of(part.parts[0], scope)
        case "card" | "unit" | "both" | "in_total":
            noun.is_card |= part.rule == "card"
        case _:
            return False
    return True


def _neighbour(model: Phrase, scope: Scope) -> str | Data:
    if model.rule == "model_noun":
        raise Unread("the column of any such unit")
    cards = referred_once(model.parts[0], scope)
    if not cards.is_single or not (cards.are_units or cards.where == ["locked"]):
        raise Unread("the column of several units, or of one that has left")
    return scope.refer(cards)


def _tests(part: Phrase, scope: Scope) -> Data:
    first = part.parts[0] if part.parts else part
    match part.rule:
        case "grade":
            return {"grade": bounds(first)}
        case "group" | "not_group":
            if len({group.key for group in part.values}) > 1:
                raise Unread("a clan or a race")
            test = {part.values[0].key: one_or_list([group.name for group in part.values])}
            return test if part.rule == "group" else {"not": test}
        case "either":
            if any(each.rule in (*KINDS, "unit", "card") for each in part.parts):
                raise Unread("a kind of unit, or a kind of card")
            kinds = [{"label": "sentinel"} if each.rule == "sentinel" else _tests(each, scope) for each in part.parts]
            return {"any_of": kinds}
        case "name_or_label":
            raise Unread("a name that may be a heart's, or a keyword")
        case "in_state":
            return state_test(first)
        case "trigger_icon":
            return {"trigger": first.words}
        case "names" | "named":
            return {"name": card_names(first, scope)}
        case "not_named":
            return {"not": {"name": card_names(first, scope)}}
        case "not_own_name":
            return {"not": {"name": "self"}}
        case "with_icon" if set(part.words.lower().replace("[", " ").replace("]", " ").split()) == {"heal"}:
            return {"trigger": "heal"}
        case "with_icon":
            raise Unread("a name, or a part of one")
        case "name_has":
            return {"name_has": name_parts(first)}
        case "name_has_both":
            return {"name_has": part.values[0], "not": {"not": {"name_has": part.values[1]}}}
        case "printed_name_has":  # under `not`, a name is the printed one
            return {"not": {"not": {"name_has": name_parts(first)}}}
        case "name_lacks":
            return {"not": {"name_has": name_parts(first)}}
        case "labelled" | "unlabelled":
            test = {"label": label_of(first)}
            return test if part.rule == "labelled" else {"not": test}
        case "other_than":
            others = referred_once(first, scope)
            if others is not scope.this and (not others.are_units or "guardian" in others.where):
                raise Unread("other than cards that are not on a circle")
            return _TESTS["other"] if others is scope.this else {"unless": {"circle_of": scope.refer(others)}}
        case "names_differ" | "grades_differ":
            raise Unread("cards that differ, where none are chosen")
        case "row_of":
            return {"row_of": _neighbour(part, scope)}
        case "name_of":
            if first.rule == "model_noun":
                return {"name_of": open_selector(read_noun(_with_places(first), scope))}
            if (model := referred_once(first.parts[0], scope)) is scope.lying and not model.is_single:
                raise Unread("the name of a card among several")
            return {"name_of": scope.refer(model)}
        case "grade_of" | "grade_offset" | "grade_beside" | "next_grade":
            return _grade_test(part, scope)
        case "with_stat":
            return {_stat_name(first, scope): comparison(part.parts[1], scope, first)}
        case "with_stat_after":
            return {_stat_name(part.parts[1], scope): f"{'>=' if first.words == 'more' else '<='} {part.values[0]}"}
    return _TESTS[part.rule]


def _with_places(model: Phrase) -> Phrase:
    return Phrase("noun", tuple(Phrase("at", (part,)) if part.rule == "place" else part for part in model.parts))


def open_selector(noun: Noun) -> Data:
    if noun.provided or "among" in noun.places or (noun.is_card and not noun.is_placed):
        raise Unread("cards that are nowhere")
    return noun.selector()


def _grade_test(part: Phrase, scope: Scope) -> Data:
    step = part.values[0] if part.values else int(part.rule == "next_grade")
    if part.rule in ("grade_beside", "next_grade"):
        step *= 1 if part.parts[0].words == "more" else -1
    model = referred_once(part.parts[-1], scope)
    if not model.is_single:
        raise Unread("the grade of several cards")
    return grade_beside(model, step, scope)


def grade_beside(model: Cards, step: int, scope: Scope) -> Data:
    """With no such card, the upper bound lets nothing through."""
    found = scope.refer(model)
    grade = plus({"total": "grade", "of": found}, step)
    return {"grade_now": {"at_least": grade, "at_most": {"sum": [{"product": [{"count": found}, plus(grade, 1)]}, -1]}}}


def _stat_name(stat: Phrase, scope: Scope) -> str:
    if scope.continuous and stat.words not in _STATS:
        raise Unread("a continuous ability cannot read what others change")
    return _STATS.get(stat.words, stat.words)


def comparison(phrase: Phrase, scope: Scope, own: Phrase | None = None) -> Any:
    """`own` is what is counted or measured, for "more than your opponent's" and "less than that unit"."""
    if len(phrase.parts) == 1:
        return bounds(phrase.parts[0])
    if own and own.words == "grade" and phrase.parts[0].rule == "above" and phrase.parts[1].rule == "like":
        raise Unread("words that are printed both for one grade more and for any more")
    return beside(phrase.parts[0].rule, rival_amount(phrase.parts[1], scope, own))


def rival_amount(rival: Phrase, scope: Scope, own: Phrase | None) -> Any:
    if rival.rule == "like":
        if not own or own.rule != "stat":
            raise Unread("a number compared with a card")
        return measure(Phrase("stat_of", (own, rival.parts[0])), scope)
    if rival.rule in ("fixed", "rival"):
        return rival.values[0] if rival.values else measure(rival.parts[0], scope)
    if not own or own.rule != "noun":
        raise Unread("nothing to compare")
    noun = read_noun(own, scope)
    noun.side = "opponent" if rival.rule == "opponents" else "me"
    return size_of(noun)


def size_of(noun: Noun) -> Any:
    if noun.places in (["hand"], ["deck"]) and noun.is_bare and not noun.kinds:
        return f"{'opponent' if noun.side == 'opponent' else 'my'}_{noun.places[0]}_size"
    return {"count": open_selector(noun)}


def count_of(counted: Phrase, scope: Scope) -> Any:
    if counted.rule == "open_circles":
        place = Noun()
        place.locate(counted)
        return open_circles(place)
    noun = read_noun(counted.parts[0] if counted.rule == "affected" else counted, scope)
    if noun.quantity not in ("", "all"):
        raise Unread("a number of a number")
    return count_affected(noun, counted.parts[1], scope) if counted.rule == "affected" else size_of(noun)


def open_circles(place: Noun) -> Data:
    if not place.side:
        raise Unread("whose circles")
    taken: Data = {"zone": ["rear_guard", "locked"], "side": place.side}
    taken |= {"in_front": place.row == "front_row"} if place.row else {}
    return {"difference": [REAR_GUARD_CIRCLES[place.row] * (2 if place.side == "any" else 1), {"count": taken}]}


def _are_of_kind(cards: Cards, kinds: list[str]) -> bool:
    """Whether all of them were, or have become, what the words call them."""
    zones = as_list(cards.selector.get("zone", []))
    rear_guards = {"rear_guard", "front_rear_guard", "back_row"} if "rear_guard" in kinds else set()
    return any(set(each) <= {*kinds, *rear_guards} for each in (zones, cards.where) if each)


def count_affected(noun: Noun, deed: Phrase, scope: Scope, place: Phrase | None = None) -> Any:
    """How many such cards this ability has called, retired or the like."""
    sets = [
        cards
        for cards in affected_by(deed, scope, place)
        if not noun.side or cards.selector.get("side", "me") in (noun.side, "any")
    ]
    is_mixed = any(
        (noun.side and cards.selector.get("side") == "any") or (noun.kinds and not _are_of_kind(cards, noun.kinds))
        for cards in sets
    )
    if not sets or noun.row or noun.column or noun.role or is_mixed:
        raise Unread("cards that cannot be counted afterwards")
    counts = [
        {"count": scope.narrowed(cards, ({"zone": cards.where[0]} if deed.rule in _MOVED_TO else {}) | noun.tests)}
        for cards in sets
    ]
    return counts[0] if len(counts) == 1 else {"sum": counts}


def measure(phrase: Phrase, scope: Scope) -> Any:
    if phrase.rule == "number_of":
        return count_of(phrase.parts[0], scope)
    stat, (holder,) = phrase.find("stat"), [part for part in phrase.parts if part.rule != "stat"]
    assert stat
    if holder.rule not in REFERENCES or not (cards := referred_once(holder, scope)).is_single:
        raise Unread("a number of several cards")
    return {"total": _stat_name(stat, scope), "of": scope.refer(cards)}


def stat_test(phrase: Phrase, compared: Phrase, scope: Scope) -> Data:
    """The condition that a card has a number that compares so."""
    stat, (holder,) = phrase.find("stat"), [part for part in phrase.parts if part.rule != "stat"]
    assert stat
    return {"exists": having(holder, {_stat_name(stat, scope): comparison(compared, scope, stat)}, scope)}


def having(holder: Phrase, tests: Data, scope: Scope) -> Data:
    """The selector of a reference or a noun, narrowed by more tests."""
    if holder.rule in REFERENCES:
        cards = referred_once(holder, scope)
        if scope.may_still_lie and cards in scope.it:
            raise Unread("a test of a card that an earlier condition may have moved")
        scope.mention(cards)
        return scope.narrowed(cards, tests)
    noun = read_noun(holder, scope)
    for key, value in tests.items():
        noun.test(key, value)
    return open_selector(noun)
