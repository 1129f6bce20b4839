"""Effects that take cards somewhere, or do one thing to them."""

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.describing import read_noun
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.nouns import SIDES, Noun
from deckfish.importing.vanguard.references import REFERENCES, referred
from deckfish.importing.vanguard.scope import Cards, Data, Scope, as_list, one_or_list

MOST_REAR_GUARDS = 5

_OFF_THE_DECK = ["looked", "revealed"]
_ENDS_IN = {
    **dict.fromkeys(("retire", "discard", "drop", "heal", "soul_blast"), "drop"),
    **dict.fromkeys(("to_deck", "to_deck_top", "to_deck_bottom"), "deck"),
    **dict.fromkeys(("call", "unlock"), "rear_guard"),
    **dict.fromkeys(("to_hand", "take"), "hand"),
    **{"to_soul": "soul", "to_damage": "damage", "bind": "bind", "lock": "locked", "ride": "vanguard"},
    "to_guardian": "guardian",
}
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
        if not scope.lying:
            raise Unread("among no cards")
        noun.places = scope.lying.where
    if noun.provided or (noun.is_card and not noun.is_placed):
        raise Unread("cards that are nowhere")
    if by_opponent and not noun.side:
        raise Unread("whose cards the opponent chooses")
    if noun.quantity in ("at_least", "at_most", "no"):
        raise Unread("a quantity that is no choice")
    is_one = not noun.quantity and not scope.continuous
    if is_one and noun.kinds != ["vanguard"]:
        raise Unread("cards without a quantity")
    pick: Data = {"pick": "all" if noun.quantity == "any_number" else noun.number}
    pick |= {"up_to": True} if noun.quantity.startswith(("up_to", "any_number")) else {}
    pick |= {"by": "opponent"} if by_opponent else {}
    selector = noun.selector("" if noun.places else "any")
    takes_all = noun.quantity == "all" or (not noun.quantity and scope.continuous)
    cards = Cards(selector if takes_all else pick | selector, as_list(selector["zone"]))
    scope.mention(cards)
    return cards


def top_count(top: Phrase) -> int:
    quantity = top.parts[0] if len(top.parts) > 1 else top
    if quantity.rule not in ("top", "one", "exactly", "up_to"):
        raise Unread("how many cards from the top")
    return int((*quantity.values, 1)[0])


def take_off_deck(top: Phrase, verb: str, scope: Scope) -> Cards:
    """`verb` is `look` or `reveal`."""
    if top.parts[-1].rule != "mine" or (verb == "reveal" and top.find("up_to")):
        raise Unread("cards of the opposing deck, or as many as one likes")
    require_whole_deck(scope)
    scope.emit({verb: top_count(top)})
    zone = "looked" if verb == "look" else "revealed"
    scope.lying = Cards({"zone": zone}, [zone], is_fixed=True, count=top_count(top))
    scope.mention(scope.lying)
    return scope.lying


def require_whole_deck(scope: Scope) -> None:
    """A single card that was only seen is still the top card."""
    if scope.lying and scope.lying.count > 1:
        raise Unread("cards that were seen and left in their order")
    if scope.lying:
        scope.lying = None
        scope.emit({"to_deck_top": {"zone": _OFF_THE_DECK}})


def objects(phrase: Phrase, scope: Scope, *, by_opponent: bool = False, zone: str = "") -> list[Cards]:
    """`zone` is where the verb finds its cards if the words do not say."""
    if phrase.rule == "top":
        take_off_deck(phrase, "reveal", scope)
        scope.lying = None
        return [_lying_cards(["revealed"], top_count(phrase), scope)]
    if phrase.rule == "remainder":
        if not scope.lying:
            raise Unread("the rest of no cards")
        rest = Cards({"zone": _OFF_THE_DECK}, scope.lying.where, count=scope.lying.count)
        scope.lying = None
        return [rest]
    if phrase.rule not in REFERENCES:
        noun = read_noun(phrase, scope)
        if zone and not noun.is_placed:
            noun.places, noun.side = [zone], "opponent" if by_opponent else noun.side
        return [chosen(noun, scope, by_opponent=by_opponent and noun.quantity != "all")]
    found = referred(phrase, scope)
    if scope.lying and found == [scope.lying]:
        found = [_lying_cards(scope.lying.where, scope.lying.count, scope)]
        scope.lying = scope.lying if scope.is_uncertain else None
    scope.mention(*found)
    return found


def _lying_cards(zones: list[str], count: int, scope: Scope) -> Cards:
    cards = Cards({"zone": one_or_list(zones)}, zones, count=count)
    scope.mention(cards)
    return cards


def apply(verb: str, cards: Cards, scope: Scope, **options: object) -> None:
    """Emit a verb. A card that is to move must still be where the text last had it."""
    if verb in ("stand", "rest", "delete", "modify", "give", "mark", "retire", "lock") and not cards.are_units:
        raise Unread("a card that is not a unit")
    selector = scope.acted_on(cards)
    if isinstance(selector, str) and cards.is_fixed and verb in _ENDS_IN and scope.outside is None:
        zones = ["rear_guard"] if cards.are_units and "guardian" not in cards.where else cards.where
        if cards.where == ["vanguard"]:
            raise Unread("a vanguard cannot be moved")
        selector = {"card": selector, "zone": one_or_list(zones)}
    elif isinstance(selector, dict) and verb in _ENDS_IN and selector.get("zone") in ("field", "front_row", "vanguard"):
        raise Unread("a vanguard cannot be moved")
    scope.emit({verb: selector, **options})
    cards.deeds.append(verb)
    cards.where = [_ENDS_IN[verb]] if verb in _ENDS_IN else cards.where


def _owner(phrase: Phrase) -> str:
    return next((SIDES[part.rule] for part in phrase.walk() if part.rule in SIDES), "")


def put(action: Phrase, scope: Scope, *, by_opponent: bool) -> None:
    thing, destination = action.parts[0], action.find("to_place", "to_deck_end")
    assert destination
    end = destination.parts[0]
    verb = f"to_deck_{end.rule[3:]}" if destination.rule == "to_deck_end" else _PILE_VERBS.get(end.parts[-1].rule)
    verb = "to_guardian" if destination.mentions("gc") and not destination.mentions("rc", "vc") else verb
    face_down = action.mentions("face_down") and not thing.mentions("face_down")
    if not verb or (face_down and verb != "to_damage") or (action.find("entering") and verb != "to_guardian"):
        raise Unread("an unknown destination")
    if thing.rule == "top" and verb in _TOP_CARD_VERBS and not face_down and not scope.looks_back:
        if thing.find("up_to") or _owner(destination) not in ("", _owner(thing)):
            raise Unread("as many as one likes, or to the other side")
        require_whole_deck(scope)
        scope.emit(
            {_TOP_CARD_VERBS[verb]: top_count(thing)} | ({} if _owner(thing) == "me" else {"player": "opponent"})
        )
        scope.it = scope.that = []
        return
    for cards in objects(thing, scope, by_opponent=by_opponent):
        if _owner(destination) not in ("", cards.selector.get("side", _owner(destination) if cards.name else "me")):
            raise Unread("a card goes only to its owner's zones")
        _send(verb, cards, scope, {"face_down": True} if face_down else {})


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
    if "pick" in cards.selector or cards.where not in (["looked"], ["revealed"]) or not cards.is_single:
        raise Unread("several cards to either end of the deck")
    scope.emit({"one_of": [[{end: dict(cards.selector)}] for end in ("to_deck_top", "to_deck_bottom")]})


def _in_order(verb: str, cards: Cards, scope: Scope) -> None:
    """Their owner orders cards that go to one end of a deck."""
    if cards.selector.get("side", "me") == "me":
        apply(verb, cards, scope, **({} if scope.outside is not None else {"in_chosen_order": True}))
        return
    if not isinstance(count := cards.selector.get("pick"), int) or not cards.are_units:
        raise Unread("the opponent orders an unknown number of cards")
    for _ in range(min(count, MOST_REAR_GUARDS)):
        scope.emit({verb: {"pick": 1, "by": "opponent", **scope.narrowed(cards, {"zone": "rear_guard"})}})
    cards.deeds.append(verb)
    cards.where = ["deck"]


def call(action: Phrase, scope: Scope) -> None:
    calling, options = action.find("calling"), Data()
    assert calling
    if action.find("manner") or calling.mentions("middle_column", "opposing"):
        raise Unread("an unknown way to call")
    if calling.find("gc"):
        for cards in objects(action.parts[0], scope):
            apply("to_guardian", cards, scope)
        return
    if spots := [part.rule for part in calling.walk() if part.rule in ("open", "front_row", "back_row", "same_column")]:
        options["to"] = one_or_list([spot.replace("_", " ") for spot in spots])
    if (entering := action.find("entering")) and entering.parts[0].words != "stand":
        if entering.parts[0].words != "rest":
            raise Unread("an unknown way to call")
        options["rested"] = True
    first, *others = objects(action.parts[0], scope)
    if others:
        raise Unread("two choices that are called to separate circles")
    if first.are_units:
        raise Unread("a unit is called")
    apply("call", first, scope, **options)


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
