"""Reads the words that say what a card is like, into the keys of a selector."""

from typing import Any

from deckfish.files.names import fold
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, quoted, said
from deckfish.importing.buddyfight.printed import attribute_named, world_named
from deckfish.importing.buddyfight.scope import Keys, add
from deckfish.importing.parsing import Unread

PRINTED = (
    "type",
    "world",
    "attribute",
    "attribute_has",
    "name",
    "name_has",
    "title",
    "size",
    "original_size",
    "not",
    "any_of",
)
BUDDY = {"side": "me", "zone": ["buddy"]}

_NEVER_GIVEN = ("Set", "Omni Lord", "Lifelink", "Counter")
_FIXED: dict[str, tuple[str, Any]] = {
    "other": ("other", True),
    "standing": ("standing", True),
    "rested": ("standing", False),
    "has_soul": ("souls", ">= 1"),
    "no_soul": ("souls", 0),
    "not_impact": ("not", {"type": "impact"}),
}


def comparison(span: Phrase) -> int | str:
    first, *others = numbers(span)
    if others:
        if others[0] != first + 1:
            raise Unread("two numbers apart")
        return f"{first}..{others[0]}"
    return {"less": f"<= {first}", "more": f">= {first}"}.get(said(span).split()[-1], first)


def own(name: str, card_name: str) -> str:
    return "self" if fold(name) == fold(card_name) else name


def tag_keys(tag: str) -> Keys:
    return {"world": [world]} if (world := world_named(tag)) else {"attribute": [attribute_named(tag)]}


def _type_keys(words: str) -> Keys:
    if words.startswith("buddy"):
        return {"type": ["monster"], "name_of": BUDDY}
    if words.startswith("impact monster"):
        return {"type": ["monster"], "keyword": "Impact Monster"}
    return {} if words == "card" else {"type": [words.split()[0]]}


def either(options: list[Keys]) -> Keys:
    """One selector for the cards that fit any of these."""
    shared = {key: value for key, value in options[0].items() if all(each.get(key) == value for each in options)}
    rests = [{key: value for key, value in each.items() if key not in shared} for each in options]
    if not all(rests):
        return shared
    if any(key not in PRINTED for rest in rests for key in rest) or "any_of" in shared:
        raise Unread("unlike alternatives")
    key = next(iter(rests[0]))
    if all(list(rest) == [key] and isinstance(rest[key], list) for rest in rests):
        return shared | {key: [value for rest in rests for value in rest[key]]}
    return shared | {"any_of": rests}


def kinds_of(phrase: Phrase, keys: Keys, card_name: str) -> None:
    """In `<A> or <B> monster` the type goes for both, and in `<A> monster or item` the attribute does."""
    tags: list[Keys] = []
    types: list[Keys | None] = []
    for kind in parts(phrase, "kind"):
        typed, names, tag = part(kind, "type"), quoted(kind), quoted(kind, "TAG")
        if names:
            tags.append({"attribute_has": names} if typed else {"name": [own(names[0], card_name)]})
        else:
            tags.append(tag_keys(tag[0]) if tag else {} if not tags or "name" in tags[-1] else tags[-1])
        types.append(_type_keys(said(typed)) if typed else {} if names else None)
    for place in reversed(range(len(types) - 1)):
        types[place] = types[place + 1] if types[place] is None else types[place]
    options = [(typed or {}) | tag for typed, tag in zip(types, tags, strict=True)]
    if len(options) > 1 and {"item", "spell"} & {word for each in options for word in each.get("type", ())}:
        for key in [key for key in keys if key.endswith("size")]:  # only monsters have a size
            size = keys.pop(key)
            options = [each | {key: size} if each.get("type") == ["monster"] else each for each in options]
    for key, value in either(options).items():
        add(keys, key, value)


def is_joined_by_and(noun: Phrase) -> bool:
    kinds = part(noun, "kinds")
    return kinds is not None and any(said(joint) == "and" for joint in parts(kinds, "joint"))


def qualify(phrase: Phrase, keys: Keys, card_name: str) -> None:
    kind = str(phrase.data)
    if kind in _FIXED:
        add(keys, *_FIXED[kind])
    elif kind in ("size", "original_size", "soul_count"):
        add(keys, kind.replace("soul_count", "souls"), comparison(parts(phrase)[0]))
    elif kind == "stat_is":
        add(keys, said(parts(phrase)[0]), comparison(parts(phrase)[1]))
    elif kind == "measured":
        _measure(phrase, keys)
    elif kind == "non":
        tags = quoted(phrase, "TAG")
        add(keys, "not", tag_keys(tags[0]) if tags else _type_keys(said(phrase)))
    elif kind in ("name_has", "attribute_has"):
        add(keys, kind, quoted(phrase) or quoted(phrase, "TAG"))
    elif kind in ("tagged", "untagged"):
        tagged = either([tag_keys(tag) for tag in quoted(phrase, "TAG")])
        for key, value in (tagged if kind == "tagged" else {"not": tagged}).items():
            add(keys, key, value)
    elif kind == "named":
        add(keys, "name", [own(name, card_name) for name in quoted(phrase)])
    elif kind == "name_lacks":
        add(keys, "not", {"name_has": quoted(phrase)})
    elif kind == "other_than":
        excluded: Keys = {}
        kinds_of(parts(phrase)[0], excluded, card_name)
        if excluded.pop("keyword", None):
            excluded["type"] = ["impact"]
        add(keys, "not", excluded)
    elif kind == "has_title":
        add(keys, "title", quoted(phrase))
    elif kind == "has_keyword":
        _keyword(said(phrase).title(), keys)
    else:
        raise Unread(f"cannot select by {kind}")


def _keyword(word: str, keys: Keys) -> None:
    if len(keys.get("type", ())) <= 1 and "any_of" not in keys:
        add(keys, *(("title", [word]) if word in _NEVER_GIVEN else ("keyword", word)))
    elif word == "Set":  # in `an item or spell with Set`, it can only be said of the spell
        add(keys, "not", {"type": "spell", "not": {"title": word}})
    else:
        raise Unread("which kind has the keyword is unclear")


def _measure(phrase: Phrase, keys: Keys) -> None:
    measures = [(said(stat), parts(each, "span")[0]) for each in parts(phrase) for stat in parts(each, "stat")]
    if len(measures) > 1:
        raise Unread("either of two numbers")
    add(keys, measures[0][0], comparison(measures[0][1]))
