"""Effects that take cards somewhere, or do one thing to them."""

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.describing import count_of, read_noun
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.nouns import SIDES, Noun
from deckfish.importing.vanguard.references import REFERENCES, referred
from deckfish.importing.vanguard.scope import Cards, Data, Scope, as_list, one_or_list
from deckfish.importing.vanguard.terms import times

MOST_REAR_GUARDS = 5
MOST_CHOICES = 8
MANY = 100  # for a count of cards that is not known

_OFF_THE_DECK = ["looked", "revealed"]
_ENDS_IN = {
    **dict.fromkeys(("retire", "discard", "drop", "heal", "soul_blast"), "drop"),
    **dict.fromkeys(("to_deck", "to_deck_top", "to_deck_bottom"), "deck"),
    **dict.fromkeys(("call", "opponent_calls", "unlock"), "rear_guard"),
    **dict.fromkeys(("to_hand", "take"), "hand"),
    **{"to_soul": "soul", "to_damage": "damage", "bind": "bind", "lock": "locked", "ride": "vanguard"},
    "to_guardian": "guardian",
}
_DISMISSALS = {"retire": "drop", "to_hand": "hand", "to_soul": "soul", "bind": "bind"}
_TOP_CARD_VERBS = {"to_soul": "soul_charge", "drop": "mill", "to_damage": "top_to_damage"}
_PILE_VERBS = {"soul": "to_soul", "drop": "drop", "damage": "to_damage", "hand": "to_hand", "deck": "to_deck"}
_TURNS = {
    ("damage", "face_up"): ("counter_charge", "face_down_damage"),
    ("damage", "face_down"): ("counter_blast", "face_up_damage"),
    ("g", "face_up"): ("turn_face_up", "g_deck"),
    ("g", "face_down"): ("turn_face_down", "g_face_up"),
}


def chosen(noun: Noun, scope: Scope, *, by_opponent: bool = False) -> Cards:
    """The cards of a noun that an effect chooses, or acts on all of."""
    if noun.places == ["among"]:
        if not scope.lying and not _lay_out_search(scope):
            return _chosen_again(noun, scope, by_opponent=by_opponent)
        assert scope.lying
        waiting = [cards for cards in scope.unstated if cards.where == scope.lying.where and not cards.is_surplus]
        if waiting:
            raise Unread("among the cards that were seen, or those that were chosen")
        if noun.quantity in ("one", "exactly") and noun.is_bare and isinstance(noun.number, int):
            scope.lying.count = max(scope.lying.count - (0 if scope.is_uncertain else noun.number), 1)
        noun.places, noun.side = scope.lying.where, scope.lying.selector.get("side", noun.side)
    if noun.provided or (noun.is_card and not noun.is_placed):
        raise Unread("cards that are nowhere")
    if by_opponent and not noun.side:
        raise Unread("whose cards the opponent chooses")
    if noun.quantity in ("at_least", "at_most", "no"):
        raise Unread("a quantity that is no choice")
    is_one = not noun.quantity and not scope.continuous
    if is_one and noun.kinds != ["vanguard"]:
        raise Unread("cards without a quantity")
    pick, selector = _pick(noun, by_opponent=by_opponent), noun.selector("" if noun.places else "any")
    takes_all = noun.quantity == "all" or (not noun.quantity and scope.continuous)
    cards = Cards(selector if takes_all else pick | selector, as_list(selector["zone"]))
    scope.mention(cards)
    return cards


def _pick(noun: Noun, *, by_opponent: bool) -> Data:
    pick: Data = {"pick": "all" if noun.quantity == "any_number" else noun.number}
    pick |= {"up_to": True} if noun.quantity.startswith(("up_to", "any_number")) else {}
    return pick | ({"by": "opponent"} if by_opponent else {})


def _lay_out_search(scope: Scope) -> bool:
    """Cards just found in the deck and shown lie revealed, to be shared out. False if there are none."""
    found = scope.that[0] if len(scope.that) == 1 else None
    if not found or found.where != ["deck"] or found.is_stated or "side" in found.selector:
        return False
    scope.settle()
    scope.lying = Cards({"zone": "revealed"}, ["revealed"], is_fixed=True, count=MANY)
    return True


def _chosen_again(noun: Noun, scope: Scope, *, by_opponent: bool) -> Cards:
    """A choice among units that have been chosen."""
    (among, *others) = scope.that or [scope.this]
    if others or among.is_fixed or not among.are_units or noun.quantity not in ("one", "exactly", "up_to"):
        raise Unread("among no cards")
    zone = {"zone": one_or_list(among.where)}
    cards = Cards(_pick(noun, by_opponent=by_opponent) | scope.narrowed(among, zone | noun.tests), among.where)
    scope.mention(cards)
    return cards


def top_count(top: Phrase) -> int:
    quantity = top.parts[0] if len(top.parts) > 1 else top
    if quantity.rule not in ("top", "one", "exactly", "up_to"):
        raise Unread("how many cards from the top")
    return int((*quantity.values, 1)[0])


def take_off_deck(top: Phrase, verb: str, scope: Scope, *, by_opponent: bool = False) -> Cards:
    """`verb` is `look` or `reveal`."""
    if top.parts[-1].rule != ("opposing" if by_opponent else "mine") or (verb == "reveal" and top.find("up_to")):
        raise Unread("cards of the other player's deck, or as many as one likes")
    require_whole_deck(scope)
    scope.emit({verb: top_count(top)} | ({"player": "opponent"} if by_opponent else {}))
    zone = "looked" if verb == "look" else "revealed"
    side = {"side": "opponent"} if by_opponent else {}
    return scope.lay_out({"zone": zone, **side}, top_count(top))


def take_many(top: Phrase, verb: str, scope: Scope) -> None:
    """The same, for as many cards as something is counted."""
    amount = count_of(top.parts[0], scope)
    require_whole_deck(scope)
    scope.emit({verb: amount})
    scope.lay_out({"zone": "looked" if verb == "look" else "revealed"}, MANY)


def require_whole_deck(scope: Scope) -> None:
    """A single card that was only seen is still the top card."""
    if scope.lying and (scope.lying.count > 1 or "side" in scope.lying.selector):
        raise Unread("cards that were seen and left in their order")
    if scope.lying:
        scope.lying = None
        scope.emit({"to_deck_top": {"zone": _OFF_THE_DECK}})


def objects(phrase: Phrase, scope: Scope, *, by_opponent: bool = False, zone: str = "") -> list[Cards]:
    """`zone` is where the verb finds its cards if the words do not say."""
    factor, scope.factor = scope.factor, None
    if phrase.rule == "top":
        take_off_deck(phrase, "reveal", scope)
        scope.lying = None
        return [_lying_cards(Cards({"zone": "revealed"}, ["revealed"], count=top_count(phrase)), scope)]
    if phrase.rule == "top_as_many":
        take_many(phrase, "reveal", scope)
        scope.lying = None
        return [_lying_cards(Cards({"zone": "revealed"}, ["revealed"], count=MANY), scope)]
    if phrase.rule == "remainder":
        if not scope.lying or "side" in scope.lying.selector:
            raise Unread("the rest of no cards of one's own")
        rest = Cards({"zone": _OFF_THE_DECK}, scope.lying.where, count=scope.lying.count)
        scope.lying = None
        return [rest]
    if phrase.rule not in REFERENCES:
        noun = read_noun(phrase, scope)
        if factor is not None:
            if noun.quantity not in ("one", "exactly", "up_to"):
                raise Unread("a quantity that cannot be multiplied")
            noun.number = times(noun.number, factor)
        if zone and not noun.is_placed:
            noun.places, noun.side = [zone], "opponent" if by_opponent else noun.side
        return [chosen(noun, scope, by_opponent=by_opponent and noun.quantity != "all")]
    found = referred(phrase, scope)
    if scope.lying and found == [scope.lying]:
        found = [_lying_cards(scope.lying, scope)]
        scope.lying = scope.lying if scope.is_uncertain else None
    if any(cards.is_surplus for cards in found):  # each part is picked as it is moved
        scope.unstated = [cards for cards in scope.unstated if cards not in found]
    scope.mention(*found)
    return found


def _lying_cards(lying: Cards, scope: Scope) -> Cards:
    cards = Cards(dict(lying.selector), lying.where, count=lying.count, taken_from=lying)
    cards.is_shown = lying.where == ["revealed"]
    scope.mention(cards)
    return cards


def apply(verb: str, cards: Cards, scope: Scope, **options: object) -> None:
    """Emit a verb. A card that is to move must still be where the text last had it."""
    if verb in ("stand", "rest", "delete", "modify", "give", "mark", "retire", "lock") and not cards.are_units:
        raise Unread("a card that is not a unit")
    if cards.is_surplus and not cards.deeds and verb not in _ENDS_IN:
        raise Unread("so many or more, which stay where they are")
    selector = scope.acted_on(cards)
    if cards.where == ["guardian"] and verb in _DISMISSALS and not options and scope.outside is None:
        scope.emit({"dismiss": selector, "to": _DISMISSALS[verb]})
    else:
        scope.emit({verb: _movable(selector, cards, scope) if verb in _ENDS_IN else selector, **options})
    cards.deeds.append(verb)
    cards.where = [_ENDS_IN[verb]] if verb in _ENDS_IN else cards.where


def _movable(selector: str | Data, cards: Cards, scope: Scope) -> str | Data:
    if "guardian" in cards.where:
        raise Unread("a guardian that may have left, or cannot go there")
    if isinstance(selector, str) and cards.is_fixed and scope.outside is None:
        zones = ["rear_guard"] if cards.are_units else cards.where
        if cards.where == ["vanguard"]:
            raise Unread("a vanguard cannot be moved")
        return {"card": selector, "zone": one_or_list(zones)}
    if isinstance(selector, dict) and selector.get("zone") in ("field", "front_row", "vanguard"):
        raise Unread("a vanguard cannot be moved")
    return selector


def _owner(phrase: Phrase) -> str:
    return next((SIDES[part.rule] for part in phrase.walk() if part.rule in SIDES), "")


def put(action: Phrase, scope: Scope, *, by_opponent: bool) -> None:
    thing, destination = action.parts[0], action.find("to_place", "to_deck_end")
    assert destination
    end = destination.parts[0]
    verb = f"to_deck_{end.rule[3:]}" if destination.rule == "to_deck_end" else _PILE_VERBS.get(end.parts[-1].rule)
    verb = "to_guardian" if destination.mentions("gc") and not destination.mentions("rc", "vc") else verb
    if end.mentions("g_zone") and thing.rule == "this" and action.mentions("face_up"):
        scope.emit({"to_g_zone": scope.refer(scope.this)})
        scope.this.where = ["g_face_up"]
        return
    face_down = action.mentions("face_down") and not thing.mentions("face_down")
    if not verb or (face_down and verb != "to_damage") or (action.find("entering") and verb != "to_guardian"):
        raise Unread("an unknown destination")
    if thing.rule == "top" and verb in _TOP_CARD_VERBS and not face_down and not scope.looks_back:
        if _owner(destination) not in ("", _owner(thing)):
            raise Unread("a card goes only to its owner's zones")
        _deal(_TOP_CARD_VERBS[verb], thing, scope)
        return
    for cards in objects(thing, scope, by_opponent=by_opponent):
        if _owner(destination) not in ("", cards.selector.get("side", _owner(destination) if cards.name else "me")):
            raise Unread("a card goes only to its owner's zones")
        if verb == "to_deck_either" and thing.find("each") and cards.where == ["looked"]:
            scope.emit({"to_deck_bottom": {"pick": "all", "up_to": True, "zone": "looked"}, "in_chosen_order": True})
            _in_order("to_deck_top", cards, scope)
        else:
            _send(verb, cards, scope, {"face_down": True} if face_down else {})


def _deal(verb: str, top: Phrase, scope: Scope) -> None:
    step: Data = {verb: top_count(top)} | ({} if _owner(top) == "me" else {"player": "opponent"})
    if top.find("up_to") and "player" in step:
        raise Unread("as many of the opponent's cards as one likes")
    require_whole_deck(scope)
    scope.emit(up_to(verb, step[verb]) if top.find("up_to") else step)
    scope.it = scope.that = []


def up_to(verb: str, count: int) -> Data:
    """The player names the number before any card is seen."""
    if not 0 < count <= MOST_CHOICES:
        raise Unread("too many numbers to choose from")
    return {"may": [{verb: 1} if count == 1 else {"one_of": [[{verb: n}] for n in range(1, count + 1)]}]}


def _send(verb: str, cards: Cards, scope: Scope, options: Data) -> None:
    if verb == "drop" and cards.are_units:
        verb = "retire"
    if verb == "to_hand" and not cards.is_shown and cards.where in (["looked"], ["deck"]):
        if cards.where == ["deck"] or cards.is_stated:
            raise Unread("a card that is found without being shown")
        verb = "take"
    if verb in ("to_deck_top", "to_deck_bottom") and cards.where == ["deck"]:
        raise Unread("a card that stays in the deck")
    if verb == "to_deck_either":
        _to_either_end(cards, scope)
    elif verb in ("to_deck_top", "to_deck_bottom") and not cards.is_single:
        _in_order(verb, cards, scope)
    else:
        apply(verb, cards, scope, **options)


def _to_either_end(cards: Cards, scope: Scope) -> None:
    if (
        ("pick" in cards.selector and cards.is_stated)
        or cards.where not in (["looked"], ["revealed"])
        or not cards.is_single
    ):
        raise Unread("several cards to either end of the deck")
    scope.unstated = [each for each in scope.unstated if each is not cards]
    scope.emit({"one_of": [[{end: dict(cards.selector)}] for end in ("to_deck_top", "to_deck_bottom")]})


def _in_order(verb: str, cards: Cards, scope: Scope) -> None:
    """Their owner orders cards that go to one end of a deck."""
    if cards.selector.get("side", "me") == "me":
        apply(verb, cards, scope, **({} if scope.outside is not None else {"in_chosen_order": True}))
        return
    if not cards.are_units or cards.selector["side"] != "opponent":
        raise Unread("the opponent orders cards that are not their rear-guards")
    count = cards.selector.get("pick")
    for _ in range(min(count, MOST_REAR_GUARDS) if isinstance(count, int) else MOST_REAR_GUARDS):
        scope.emit({verb: {"pick": 1, "by": "opponent", **scope.narrowed(cards, {"zone": "rear_guard"})}})
    cards.deeds.append(verb)
    cards.where = ["deck"]


def turn(action: Phrase, scope: Scope) -> None:
    """Any card of the zone may be chosen, but only one that is the other way up is worth it."""
    face = action.parts[-1].rule
    for cards in objects(action.parts[0], scope):
        zone = "damage" if all("damage" in zone for zone in cards.where) else cards.where[0].split("_")[0]
        if (zone, face) not in _TURNS or cards.is_stated:
            raise Unread("a card that cannot be turned")
        verb, source = _TURNS[zone, face]
        if source not in cards.where and cards.where != ["damage"]:
            raise Unread("a card that is that way up already")
        if not cards.is_fixed:
            cards.selector["zone"] = source
        apply(verb, cards, scope)
