"""Conditions, and the periods and battles that an ability is confined to."""

from dataclasses import replace
from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard import describing
from deckfish.importing.vanguard.describing import having, read_noun, size_of
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.heading import nth_battle
from deckfish.importing.vanguard.nouns import SIDES, Noun
from deckfish.importing.vanguard.references import REFERENCES, affected_by, referred_once
from deckfish.importing.vanguard.scope import Data, Scope, Step, in_role, one_or_list
from deckfish.importing.vanguard.terms import beside, bounds, card_names, label_of, state_test

_PRINTED = ("grade_is", "group_is", "name_is", "ability_word", "limit_break")
_OWNERS = {"me": "my", "opponent": "opponent"}


def negated(condition: Any) -> Data:
    return {"not": condition}


def compared(amount: Any, comparison: Any) -> Data:
    if isinstance(amount, str):
        return {amount: comparison}
    if amount.keys() == {"count"}:
        return {"exists": amount["count"]} if comparison == ">= 1" else amount | {"is": comparison}
    return {"amount": amount, "is": comparison}


def read_condition(phrase: Phrase, scope: Scope) -> Any:
    tests = [_test(part, scope) for part in phrase.parts]
    return tests[0] if len(tests) == 1 else {"any": tests}


def _test(test: Phrase, scope: Scope) -> Any:
    first, last = (test.parts[0], test.parts[-1]) if test.parts else (test, test)
    counted, scope.counted = scope.counted, None
    match test.rule:
        case "have" | "have_not":
            if first.rule == "anyones" and last.mentions("exactly", "at_least", "at_most", "no"):
                raise Unread("a number of one player's cards, or of both players'")
            held = _held(last, SIDES.get(first.rule, ""), scope)
            return held if test.rule == "have" else negated(held)
        case "pile_has":
            located = last._replace(parts=(*last.parts, Phrase("at", (Phrase("place", test.parts[:2]),))))
            return _held(Phrase("nouns", (located,)), "", scope)
        case "have_damage":
            return {f"{_OWNERS[SIDES[first.rule]]}_damage": bounds(last)}
        case "have_more":
            noun = read_noun(test.parts[2], scope)
            noun.put("side", SIDES[first.rule])
            rival = describing.rival_amount(last, scope, test.parts[2])
            return compared(size_of(noun), beside("above" if test.parts[1].words == "more" else "below", rival))
        case "have_open":
            return compared(describing.open_circles(Noun(side=SIDES[first.rule])), bounds(last.parts[0]))
        case "compare" if first.rule == "stat_of":
            return describing.stat_test(first, last, scope)
        case "compare":
            scope.counted = describing.measure(first, scope)
            return compared(scope.counted, describing.comparison(last, scope, first.parts[0]))
        case "compare_again" if counted is not None:
            scope.counted = counted
            return compared(counted, bounds(first))
        case "compare_again":
            raise Unread("no number was spoken of")
        case "is" | "has_label":
            holds = _predicate(first, last, scope)
            return negated(holds) if test.find("negation") else holds
        case "neither":
            return [negated(_predicate(holder, last, scope)) for holder in test.parts[:2]]
        case "placed_by":
            if scope.has_cause is None:
                raise Unread("a cause of another event")
            return {"amount": int(scope.has_cause), "is": 1}
        case "nth_battle":
            return nth_battle(first.values, or_later=bool(test.find("or_later")))
        case "battle_count":
            return {"battles": bounds(first)}
        case "it_is_period":
            return _phase(first)
        case "it_is_battle":
            return one_or_list(battle_tests(first, scope))
        case "attack_hit":
            return negated("attack_hit") if test.parts else "attack_hit"
        case "has_not_stood":
            return {"exists": scope.narrowed(scope.this, {"has_stood": False})}
    return _deed_test(test, scope)


def _deed_test(test: Phrase, scope: Scope) -> Any:
    """Whether something has been done: by this ability, or in this turn."""
    if test.rule == "you_rode":
        (cards, *_) = affected_by(Phrase("ride"), scope)
        return {"exists": scope.narrowed(cards, {"zone": "vanguard"})}
    noun = read_noun(test.find("noun") or Phrase("noun"), scope)
    if test.rule == "retired_this_turn":
        if noun.tests or noun.side not in _OWNERS:
            raise Unread("only the number of a player's retired rear-guards is kept")
        return {f"{_OWNERS[noun.side]}_retired": _how_many(noun)}
    others = (part for part in test.parts if part.rule not in ("noun", "pronoun", "negation", *SIDES))
    deed = Phrase("call") if test.rule == "you_called" else next(others)
    if test.find("pronoun") and affected_by(deed, scope) != scope.it:
        raise Unread("a deed done to other cards too")
    if test.find("opposing"):
        noun.put("side", "opponent")
    was_done = compared(describing.count_affected(noun, deed, scope, test.find("place")), _how_many(noun))
    return negated(was_done) if test.find("negation") else was_done


def _how_many(noun: Noun) -> int | str:
    forms: dict[str, int | str] = {"": ">= 1", "one": ">= 1", "no": 0, "exactly": noun.number}
    forms |= {"at_least": f">= {noun.number}", "at_most": f"<= {noun.number}"}
    if noun.quantity not in forms:
        raise Unread("a quantity that is no test")
    return forms[noun.quantity]


def _from_each(noun: Phrase) -> list[Phrase]:
    """The words "a card from your hand and drop zone" mean one from each."""
    both = noun.find("at_both")
    if not both or not (noun.find("one") or both.find("each")) or noun.find("in_total"):
        return [noun]
    owners = [part for part in both.parts if part.rule in SIDES]
    places = [part for part in both.parts if part.rule not in (*SIDES, "each")]
    rest = [part for part in noun.parts if part is not both]
    return [noun._replace(parts=(*rest, Phrase("at", (Phrase("place", (*owners, place)),)))) for place in places]


def read_nouns(phrase: Phrase, scope: Scope) -> list[Noun]:
    """A place after the last of a list is that of them all."""
    nouns = [read_noun(each, scope) for part in phrase.parts if part.rule == "noun" for each in _from_each(part)]
    if nouns[0].row == "each_row" and len(nouns) == 1 and nouns[0].quantity in ("one", "exactly", "up_to"):
        if nouns[0].number != 1:
            raise Unread("so many from each row, or from both")
        return [replace(nouns[0], row=row, tests=dict(nouns[0].tests)) for row in ("front_row", "back_row")]
    for noun in nouns[:-1]:
        if not noun.is_placed:
            noun.places, noun.side = nouns[-1].places, noun.side or nouns[-1].side
    return nouns


def _held(phrase: Phrase, side: str, scope: Scope) -> Any:
    first = phrase.parts[0]
    if (both := first.find("name_or_label")) and len(phrase.parts) == 1 and first.find("one"):
        rest = [part for part in first.parts if part is not both]
        details = [Phrase("name_has" if part.rule == "names" else "labelled", (part,)) for part in both.parts]
        return {"any": [_held(Phrase("nouns", (Phrase("noun", (*rest, each)),)), side, scope) for each in details]}
    tests = []
    for noun in read_nouns(phrase, scope):
        if side:
            noun.put("side", side)
        tests.append(compared(size_of(noun), _how_many(noun)))
    return {"any": tests} if phrase.find("either") else one_or_list(tests)


def _predicate(holder: Phrase, predicate: Phrase, scope: Scope) -> Any:
    first = predicate.parts[0] if predicate.parts else predicate
    if holder.rule == "it" and scope.it == [scope.this] and predicate.rule in _PRINTED:
        holder = Phrase("that")  # no card asks what is printed on itself
    match predicate.rule:
        case "is_face_up":
            if holder.rule != "this" or not all("face_up" in zone for zone in scope.this.where):
                raise Unread("the face of a card that may be anywhere")
            tests: Data = {"zone": one_or_list(scope.this.where)}
        case "boosted":
            is_boosted = {"exists": _in_role(holder, "boosted", scope)}
            return [is_boosted, {"exists": _in_role(first, "boosting", scope)}] if predicate.parts else is_boosted
        case "attacking" | "being_attacked":
            return {"exists": _in_role(holder, predicate.rule.removeprefix("being_"), scope)}
        case "in_legion":
            return _in_legion(holder, scope)
        case "state_is":
            tests = state_test(first)
        case "grade_is":
            tests = {"grade": bounds(first)}
        case "group_is":
            tests = {predicate.values[0].key: predicate.values[0].name}
        case "name_is":
            tests = {"name": card_names(first, scope)}
        case "kind_is" | "place_is":
            noun = read_noun(first if predicate.rule == "kind_is" else Phrase("noun", (Phrase("at", (first,)),)), scope)
            tests = noun.selector() if noun.is_placed else noun.tests
        case _:
            tests = {"label": label_of(predicate)}
    if holder.rule in REFERENCES:
        return {"exists": having(holder, tests, scope)}
    subject = read_noun(holder, scope)
    if predicate.rule == "place_is" and not subject.is_placed and subject.quantity in ("", "one"):
        return {"exists": subject.selector() | tests}
    if "zone" in tests or subject.quantity not in ("", "one", "all"):
        raise Unread("a test that does not suit its subject")
    fitting = having(holder, tests, scope)
    if subject.quantity == "all":
        return {"count": fitting, "is": {"at_least": size_of(subject)}}
    return {"exists": fitting}


def _in_legion(holder: Phrase, scope: Scope) -> Any:
    if holder.rule in REFERENCES:
        if referred_once(holder, scope) is not scope.this:
            raise Unread("whose Legion")
        is_vanguard = [] if scope.this.where == ["vanguard"] else [{"exists": {"card": "self", "zone": "vanguard"}}]
        return one_or_list(["my_legion", *is_vanguard])
    noun = read_noun(holder, scope)
    if noun.kinds != ["vanguard"] or noun.side not in _OWNERS:
        raise Unread("whose Legion")
    return one_or_list([f"{_OWNERS[noun.side]}_legion", *([{"exists": noun.selector()}] if noun.tests else [])])


def _in_role(who: Phrase, role: str, scope: Scope) -> Data:
    if who.rule in REFERENCES:
        return scope.narrowed(referred_once(who, scope), {"zone": role})
    noun = read_noun(who, scope)
    noun.put("role", role)
    return describing.open_selector(noun)


def role_tests(who: Phrase | None, role: str, scope: Scope) -> list[Step]:
    """The conditions for the unit with that part in the battle to be as described."""
    if not who:
        return []
    if who.rule == "this":
        return [{"exists": {"card": "self", "zone": role}}]
    noun = read_noun(who, scope)
    if noun.quantity not in ("", "one") and (noun.quantity, noun.number) != ("exactly", 1):
        raise Unread("several units in one part of a battle")
    if role == "attacked" and noun.is_bare and noun.kinds == ["rear_guard"] and noun.side != "me":
        return ["in_battle", negated("vanguard_attacked")]  # also once it has been retired
    if role == "attacked" and noun.is_bare and noun.kinds == ["vanguard"] and not noun.side:
        return ["vanguard_attacked"]
    if noun.column:
        raise Unread("a column and a part in the battle")
    noun.put("role", role)
    return [*noun.provided, {"exists": noun.selector()}]


def battle_tests(battle: Phrase, scope: Scope) -> list[Step]:
    who, other = battle.parts[0], battle.parts[1] if len(battle.parts) > 1 else None
    if battle.rule == "fighter_is":
        return [{"any": [one_or_list(role_tests(who, role, scope)) for role in ("attacking", "boosting")]}]
    own, others = {
        "attacker_is": ("attacking", "attacked"),
        "booster_is": ("boosting", "boosted"),
        "target_is": ("attacked", "attacking"),
    }[battle.rule]
    if who.rule != "this" or (other and others == "boosted"):
        scope.mention(in_role(others if who.rule == "this" else own))
    return [*role_tests(who, own, scope), *role_tests(other, others, scope)]


def period_tests(period: Phrase, scope: Scope) -> list[Step]:
    return battle_tests(period.parts[0], scope) if period.rule == "in_battle" else [_phase(period.parts[0])]


def _phase(name: Phrase) -> Step:
    phase, side = name.parts[-1].rule, SIDES.get(name.parts[0].rule, "any")
    if side in _OWNERS:
        return f"{_OWNERS[side]}_{phase}"
    return {"any": [f"{owner}_{phase}" for owner in _OWNERS.values()]}
