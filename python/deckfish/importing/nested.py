"""A database as JSON: a list of cards, cards by key, or either inside sets."""

import json
from collections.abc import Iterator
from typing import Any

from deckfish.errors import DeckfishError
from deckfish.files.document import MAX_DEPTH
from deckfish.files.names import letters
from deckfish.importing.headings import ID, Headings, Printing, row_of

ENGLISH = ("en", "eng", "english", "enus")
OTHER_LANGUAGES = ("jp", "ja", "japanese", "jajp")


def read_nested(text: str, source: str, headings: Headings) -> Iterator[Printing]:
    records = list(_records(_parsed(text, source), "", headings, source, 0))
    if not records:
        raise DeckfishError(f"{source}: holds no cards. Give a list of objects, each with a card's name and text.")
    # A key that one card lacks is an empty cell, so the headings are those of all the cards together.
    keys = list(dict.fromkeys(key for record in records for key in record))
    headings.require(keys, source)
    for number, record in enumerate(records, 1):
        places = headings.places(list(record))
        texts = [
            _text(value, "\n" if index == places.get("text") else "/") for index, value in enumerate(record.values())
        ]
        yield Printing(source, f": card {number}", row_of(texts, places))


def _parsed(text: str, source: str) -> Any:
    """One value, or a list of several in a row, as in JSON Lines."""
    decoder, values, at = json.JSONDecoder(strict=False, parse_int=str, parse_float=str, parse_constant=str), [], 0
    try:
        while (at := _after_spaces(text, at)) < len(text):
            value, at = decoder.raw_decode(text, at)
            values.append(value)
    except json.JSONDecodeError as error:
        raise DeckfishError(
            f"{source}:{error.lineno}: this is not valid JSON: {error.msg.removesuffix(' at')}."
            " Check the commas, brackets and quotes here, or export the file again."
        ) from None
    except RecursionError:
        raise _too_deep(source) from None
    return values


def _after_spaces(text: str, at: int) -> int:
    while at < len(text) and text[at].isspace():
        at += 1
    return at


def _too_deep(source: str) -> DeckfishError:
    return DeckfishError(f"{source}: is nested deeper than the limit of {MAX_DEPTH} levels.")


def _records(value: Any, key: str, headings: Headings, source: str, depth: int) -> Iterator[dict[str, Any]]:
    if depth > MAX_DEPTH:
        raise _too_deep(source)
    if isinstance(value, dict) and _is_card(flat := _flattened(value), headings):
        lacking = ID if "name" in headings.places(list(flat)) else "name"
        yield {lacking: key} | flat if key else flat
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from _records(item, name, headings, source, depth + 1)
    elif isinstance(value, list):
        for item in value:
            yield from _records(item, "", headings, source, depth + 1)


def _is_card(flat: dict[str, Any], headings: Headings) -> bool:
    """A set, or the heading of a file, may have a name, a code and a description too."""
    columns = set(headings.places(list(flat)))
    telling = len(columns - {"name", "code", ID, "text"}) + ("name" in columns) + (ID in headings.needed)
    return telling > 1 and not isinstance(flat.get("cards"), list | dict)


def _flattened(record: dict[str, Any]) -> dict[str, Any]:
    """Its own keys, then those of its English part, of a group such as `stats`, and of another language's part."""
    record = {letters(key): value for key, value in record.items()}
    groups = [record.get(key) for key in (*ENGLISH, "stats", "data", "fields", *OTHER_LANGUAGES)]
    flat: dict[str, Any] = {}
    for group in (record, *groups):
        for key, value in group.items() if isinstance(group, dict) else ():
            if flat.get(letters(key)) in (None, "") and not any(
                value is each for each in groups if isinstance(each, dict)
            ):
                flat[letters(key)] = value
    return flat


def _text(value: Any, joiner: str, depth: int = 0) -> str:
    if isinstance(value, dict):
        parts = {letters(key): item for key, item in value.items()}
        wanted = next((parts[key] for key in (*ENGLISH, "text", "name", *OTHER_LANGUAGES) if parts.get(key)), None)
        value = [wanted] if wanted else list(value.values())
    if isinstance(value, list):
        return joiner.join(_text(item, joiner, depth + 1) for item in value) if depth < MAX_DEPTH else "..."
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
