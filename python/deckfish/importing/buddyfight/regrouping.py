"""Where the grammar allows two trees for the same words, makes them one."""

from lark import Token, Tree

Phrase = Tree[Token]


def regrouped(sentence: Phrase) -> Phrase:
    for phrase in sentence.iter_subtrees():  # from the leaves up
        if phrase.data == "nouns":
            _fill_elision(phrase)
            _join_kinds(phrase)
        elif phrase.data == "put":
            _spell_out_put(phrase)
        elif phrase.data == "card_event":
            _join_deeds(phrase)
        elif phrase.data == "enters" and _inner(phrase):
            _find_source(phrase)
        elif phrase.data == "end_of" and _inner(phrase)[0].data == "in_battle_of":
            phrase.data, phrase.children = "battle_of", _inner(phrase)[0].children
    return sentence


def _inner(phrase: Phrase) -> list[Phrase]:
    return [child for child in phrase.children if isinstance(child, Tree)]


def _place_of_kinds(noun: Phrase) -> int | None:
    return next((place for place, each in enumerate(_inner(noun)) if each.data == "kinds"), None)


def _fill_elision(nouns: Phrase) -> None:
    """`one size 1 and one size 2 monster` names the kind only once."""
    first, *others = _inner(nouns)
    if first.data == "elided" and (place := _place_of_kinds(others[0])) is not None:
        whole = Phrase("described", [*first.children, *others[0].children[place:]])
        if _inner(first)[0].data == "up_to" and _inner(others[0])[0].data == "exactly":
            _inner(others[0])[0].data = "up_to"
        nouns.children = [whole, Phrase("joint", [Token("AND", "and")]), *others]


def _join_kinds(nouns: Phrase) -> None:
    """`all other monsters and items` is one noun: what stands before the first kind goes for the second too."""
    joined = _inner(nouns)[:1]
    for joint, noun in zip(_inner(nouns)[1::2], _inner(nouns)[2::2], strict=False):
        last = joined[-1]
        if _place_of_kinds(noun) == 0 and _place_of_kinds(last) == len(last.children) - 1:
            kinds, *details = _inner(noun)
            _inner(last)[-1].children += [joint, *kinds.children]
            last.children += details
        else:
            joined += [joint, noun]
    nouns.children = [*joined]


def _join_deeds(event: Phrase) -> None:
    """`attacks and` goes for each deed that follows it, and two sources are two deeds."""
    subject, *deeds = _inner(event)
    event.children = [subject]
    for deed in deeds:
        if _inner(event)[-1].data in ("destroys", "hits"):
            deed.data = {"harms": "hits", "ruins": "destroys"}.get(deed.data, deed.data)
        both = deed.data == "dropped_or_discarded"
        event.children += [Phrase("dropped", []), Phrase("discarded", [])] if both else [deed]


def _find_source(deed: Phrase) -> None:
    """A place that is off the field is where the card enters from."""
    *words, place = _inner(deed)
    zones = [str(zone.children[0]) for zone in place.find_data("zone")]
    own = not any("opponent" in whose.children for whose in place.find_data("whose"))
    if own and place.data == "place" and zones in (["hand"], ["dropzone"]):
        deed.data, deed.children = "enters_from", [*words, Phrase(f"from_{zones[0][:4]}", [])]


def _spell_out_put(put: Phrase) -> None:
    """A second pile is a second target, as is a second end, and a source that comes last belongs to the noun."""
    nouns, *rest = _inner(put)
    if rest[-1].data in ("among", "place") and _inner(nouns)[-1].data in ("described", "this"):
        _inner(nouns)[-1].children.append(rest.pop())
    put.children = [nouns, *(target for each in rest for target in _targets(each))]


def _targets(phrase: Phrase) -> list[Phrase]:
    if phrase.data == "to_end":
        return [Phrase("to_end", [each]) for each in _inner(phrase) if each.data == "end"]
    return [Phrase("to_pile", [phrase]) if phrase.data == "pile" else phrase]
