"""What a player is told to do, in an effect or in a cost."""

from dataclasses import replace
from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard import moving
from deckfish.importing.vanguard.calling import call
from deckfish.importing.vanguard.conditions import read_nouns
from deckfish.importing.vanguard.describing import count_of, grade_beside, read_noun
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.moving import apply, chosen, objects, require_whole_deck
from deckfish.importing.vanguard.nouns import Noun
from deckfish.importing.vanguard.references import referred_once
from deckfish.importing.vanguard.scope import Cards, Data, Scope, Step
from deckfish.importing.vanguard.terms import times

_OPPONENTS = ("choose", "put", "plain", "bind", "draw", "shuffle", "look", "search_deck", "search_among", "call")
_ON_SO_MANY = ("call", "put", "plain", "bind")
_REPEATABLE = ("choose", "search_deck", "search_among", "draw", "soul_charge", "counter_charge")


def _with_among(action: Phrase) -> Phrase:
    """The words "from among them" may come after the destination."""
    if not (among := action.find("among")):
        return action
    thing, *rest = (part for part in action.parts if part is not among)
    if thing.rule != "noun":
        raise Unread("what is among them")
    return action._replace(parts=(thing._replace(parts=(*thing.parts, among)), *rest))


def perform(action: Phrase, scope: Scope, *, by_opponent: bool = False, factor: Any = None) -> None:
    """`factor` is the amount of a "for each"."""
    action = action.parts[0] if action.rule == "charge" else _with_among(action)
    if factor is not None and action.rule in _ON_SO_MANY and action.find("noun"):
        scope.factor, factor = factor, None
    if (by_opponent and action.rule not in _OPPONENTS) or (factor is not None and action.rule not in _REPEATABLE):
        raise Unread("an action that cannot be done so")
    if action.rule in ("choose", "search_deck", "search_among"):
        _choose(action, scope, by_opponent, factor)
    elif not _on_deck(action, scope, by_opponent, factor):
        _on_cards(action, scope, by_opponent)


def _choose(action: Phrase, scope: Scope, by_opponent: bool, factor: Any) -> None:
    if action.parts[-1].find("either"):
        raise Unread("a choice between two kinds of card")
    if action.find("mine" if by_opponent else "opposing"):
        raise Unread("a search of the other player's deck")
    if not action.mentions("among"):
        scope.settle()
    picks: list[Cards] = []
    nouns, difference = _without_difference(action.parts[-1])
    for noun in read_nouns(nouns, scope):
        in_deck = action.rule == "search_deck" or (action.rule == "search_among" and noun.places == ["deck"])
        if in_deck:
            require_whole_deck(scope)
            noun.side = "opponent" if by_opponent else noun.side
        if action.rule != "choose":
            noun.put("places", ["deck" if in_deck else "among"])
        noun.number = times(noun.number, factor)
        is_open_ended = noun.quantity == "at_least" and action.rule == "choose" and factor is None
        noun.quantity = "exactly" if is_open_ended else noun.quantity
        if difference:
            picks = _differing(noun, difference, scope, by_opponent=by_opponent)
            continue
        picks.append(chosen(noun, scope, by_opponent=by_opponent))
        if is_open_ended:
            picks.append(chosen(replace(noun, quantity="any_number"), scope, by_opponent=by_opponent))
            picks[-1].is_surplus = True
    scope.unstated += [cards for cards in picks if "pick" in cards.selector and not cards.is_stated]
    scope.mention(*picks)


def _without_difference(nouns: Phrase) -> tuple[Phrase, str]:
    """Take out words such as "with different names", and return their rule too."""
    noun = nouns.parts[0]
    if len(nouns.parts) > 1 or not (words := noun.find("names_differ", "grades_differ")):
        return nouns, ""
    parts = [part for part in noun.parts if part is not words] + [words._replace(rule="name_has")] * bool(words.parts)
    return nouns._replace(parts=(noun._replace(parts=tuple(parts)),)), words.rule


def _differing(noun: Noun, difference: str, scope: Scope, *, by_opponent: bool) -> list[Cards]:
    """Two cards that differ are picked one after the other."""
    if (noun.quantity, noun.number) != ("up_to", 2) or by_opponent:
        raise Unread("a number of different cards other than up to two")
    first = chosen(replace(noun, number=1), scope)
    found = scope.refer(first)
    alike = {"name_of": found} if difference == "names_differ" else grade_beside(first, 0, scope)
    return [first, chosen(replace(noun, number=1, tests=noun.tests | {"unless": alike}), scope)]


def _on_deck(action: Phrase, scope: Scope, by_opponent: bool, factor: Any) -> bool:
    player = {"player": "opponent"} if by_opponent else {}
    match action.rule:
        case "look" | "reveal" if action.find("top_as_many") and not by_opponent:
            moving.take_many(action.parts[0], action.rule, scope)
        case "look" if action.find("top"):
            moving.take_off_deck(action.parts[0], "look", scope, by_opponent=by_opponent)
        case "reveal" if action.parts[0].rule == "top":
            moving.take_off_deck(action.parts[0], "reveal", scope)
        case "shuffle":
            is_theirs = bool(action.find("opposing")) or (by_opponent and not action.parts)
            scope.emit({"shuffle": "opponent"} if is_theirs else "shuffle")
            if scope.lying and ("side" in scope.lying.selector) == is_theirs:
                scope.lying = None
        case "draw":
            require_whole_deck(scope)
            scope.emit(_draw(action.parts[0], factor, player))
        case "soul_charge" if scope.counts_charges and factor is None and action.values:
            top = Phrase("top", (Phrase("mine"),), action.values)
            apply("to_soul", objects(top, scope)[0], scope)
        case "soul_charge" | "counter_charge":
            scope.emit(_charge(action, factor, scope))
        case "either_charge":
            scope.emit({"one_of": [[_charge(part, None, scope)] for part in action.parts]})
        case "deal":
            (target, *others) = scope.that or [scope.this]
            if others or target.where != ["vanguard"] or target.selector.get("side") not in ("me", "opponent"):
                raise Unread("damage to no vanguard")
            require_whole_deck(scope)
            damage = {"damage": action.values[0], "player": target.selector["side"]}
            scope.emit({"if": {"exists": scope.refer(target)}, "then": [damage]})
        case "rescue":
            require_whole_deck(scope)
            count = action.values[0]
            scope.emit({"heal": {"pick": count}})
            scope.emit({"damage": count, "player": "me"})
        case "win":
            scope.emit("win")
        case _:
            return False
    return True


def _charge(action: Phrase, factor: Any, scope: Scope) -> Data:
    count = times(action.values[0] if action.values else count_of(action.parts[0], scope), factor)
    if action.rule == "soul_charge":
        require_whole_deck(scope)
    return {action.rule: count if action.rule == "soul_charge" or isinstance(count, int) else {"pick": count}}


def _draw(quantity: Phrase, factor: Any, player: Data) -> Data:
    count = (*quantity.values, 1)[0]
    if quantity.rule in ("one", "exactly"):
        return {"draw": times(count, factor), **player}
    if quantity.rule != "up_to" or factor is not None or player:
        raise Unread("how many cards are drawn")
    return moving.up_to("draw", count)


def _on_cards(action: Phrase, scope: Scope, by_opponent: bool) -> None:
    match action.rule:
        case "counter_blast" | "soul_blast":
            count = action.values[0]
            noun = read_noun(action.parts[0], scope) if action.parts else None
            if noun and (noun.is_placed or noun.quantity not in ("", "one")):
                raise Unread("an unknown kind of blast")
            tests = noun.tests if noun else {}
            scope.emit({action.rule: {"pick": count, **tests} if tests else count})
        case "choose_among":
            cards = referred_once(action.parts[0], scope)
            if action.values[0] != 1 or action.parts[0].rule != "by_role":
                raise Unread("a choice among chosen cards")
            scope.mention(cards)
        case "reveal":
            for cards in objects(action.parts[0], scope):
                _reveal(cards, scope)
        case "put":
            moving.put(action, scope, by_opponent=by_opponent)
        case "call":
            call(action, scope, by_opponent=by_opponent)
        case "turn":
            moving.turn(action, scope)
        case "ride":
            _ride(action, scope)
        case "bind":
            for cards in objects(action.parts[0], scope, by_opponent=by_opponent):
                _bind(cards, scope, face_down=bool(action.find("face_down")))
        case "plain":
            verb = action.parts[0].words
            for cards in objects(action.parts[1], scope, by_opponent=by_opponent, zone="hand" * (verb == "discard")):
                apply(verb, cards, scope)
        case "exchange" | "exchange_with_self":
            cards = referred_once(action.parts[0] if action.parts else Phrase("that"), scope)
            if cards.selector.get("pick") != (2 if action.rule == "exchange" else 1) or not cards.are_units:
                raise Unread("which units change places")
            apply("exchange", cards, scope, **({} if action.rule == "exchange" else {"with_self": True}))
        case "time_leap":
            _time_leap(action.parts[0], scope)
        case _:
            raise Unread("an action out of its place")


def _reveal(cards: Cards, scope: Scope) -> None:
    """A choice is made in the open, and so is an ACT from the hand."""
    if cards.where not in (["hand"], ["deck"], ["looked"]) or (not cards.is_fixed and "pick" not in cards.selector):
        raise Unread("what is revealed")
    cards.is_shown = True
    if cards.where == ["hand"] and not cards.is_fixed:
        scope.unstated += [] if cards.is_stated or cards in scope.unstated else [cards]
        scope.settle()


def _ride(action: Phrase, scope: Scope) -> None:
    states = [part.words for part in action.parts[1].parts] if len(action.parts) > 1 else ["stand"]
    if states not in (["stand"], ["rest"]):
        raise Unread("an unknown way to ride")
    (cards, *others) = objects(action.parts[0], scope)
    if others or cards.are_units or not cards.is_single:
        raise Unread("what is ridden")
    apply("ride", cards, scope)
    if states == ["rest"]:
        scope.emit({"rest": scope.narrowed(cards, {"zone": "vanguard"})})


def _bind(cards: Cards, scope: Scope, *, face_down: bool) -> None:
    if face_down and cards.where in (["hand"], ["deck"], ["looked"], ["revealed"]):
        raise Unread("a hidden card is bound face down")
    apply("bind", cards, scope, **({"face_down": True} if face_down else {}))


def _time_leap(thing: Phrase, scope: Scope) -> None:
    """The unit is bound, and one of the next grade stands in for it until the end of the turn."""
    (cards, *others) = objects(thing, scope)
    if others or not cards.is_single or not cards.are_units:
        raise Unread("several units leap")
    apply("bind", cards, scope)
    bound, outer, inner = scope.refer(cards), scope.steps, list[Step]()
    scope.emit({"if": {"exists": scope.narrowed(cards, {"zone": "bind"})}, "then": inner})
    scope.steps = inner
    stand_in = Cards({"pick": 1, "zone": "deck", **grade_beside(cards, 1, scope)}, ["deck"])
    scope.mention(stand_in)
    apply("call", stand_in, scope)
    scope.emit("shuffle")
    back = [{"to_deck_bottom": "self"}, {"call": {"card": "subject", "zone": "bind"}}]
    called = scope.narrowed(stand_in, {"zone": "rear_guard"})
    at_end = {"when": "turn_ends", "of": "any", "time_leap": True}
    swap = {"later": at_end | {"do": back}, "about": called, "remembering": bound}
    comes_back = {"later": at_end | {"do": [{"call": "self"}]}, "about": bound}
    scope.emit({"if": {"exists": dict(called)}, "then": [swap], "else": [comes_back]})
    scope.steps = outer
    scope.labels.append("time leap")
