"""Messages: JSON from a stranger, read with care, and the errors that go back."""

import contextlib
import json
import math
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckfish.errors import DeckfishError, quoted
from deckfish.files.document import MAX_DEPTH
from deckfish.files.node import Node
from deckfish.protocol.limits import LONGEST_STRING, MAX_REQUEST_BYTES, MAX_REQUEST_VALUES

Message = dict[str, Any]

# Each kind of error, with its HTTP status.
CODES = {
    "invalid": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "conflict": 409,
    "too_large": 413,
    "not_json": 415,
    "busy": 429,
    "internal": 500,
}

LONGEST_FIELD = 200
MOST_DIGITS = 30

_TWICE = object()  # the value of a key that is repeated
_PLACED = re.compile(r"((?:position|decks|cards|options)(?:[.\[][^:]*)?): (.*)")
_PACKAGE = f"{Path(__file__).parent.parent}{os.sep}"
_TOO_DEEP = f"this is nested deeper than the limit of {MAX_DEPTH} levels."


class Refusal(DeckfishError):
    """A request that will not be carried out."""

    def __init__(self, message: str, field: str = "", code: str = "invalid") -> None:
        super().__init__(message)
        self.field = field
        self.code = code

    def reply(self) -> Message:
        return {"error": str(self), "code": self.code} | ({"field": self.field} if self.field else {})


@contextlib.contextmanager
def blaming(field: str) -> Iterator[None]:
    """Turn bad input into a refusal. An error about a node from `as_node` names a closer field itself."""
    try:
        yield
    except DeckfishError as error:
        message = str(error).replace(_PACKAGE, "")  # where Deckfish is installed is no client's business
        placed = _PLACED.fullmatch(message)
        raise (Refusal(placed[2], placed[1]) if placed else Refusal(message, field)) from None


def too_large() -> Refusal:
    return Refusal(f"the request is over the limit of {MAX_REQUEST_BYTES:,} bytes.", code="too_large")


def is_final(reply: Message) -> bool:
    return "warning" not in reply and not reply.get("isDuringSearch")


def encode(reply: Message) -> bytes:
    """One line of ASCII."""
    return json.dumps(reply, separators=(",", ":")).encode() + b"\n"


def decode(data: bytes) -> Message:
    """The object in `data`. Its id can be read at once; the rest must pass `check_values` first."""
    if len(data) > MAX_REQUEST_BYTES:
        raise too_large()
    try:
        message = json.loads(data.decode("utf-8-sig"), object_pairs_hook=_object, parse_int=_integer)
    except UnicodeDecodeError as error:
        raise Refusal(f"the request is not UTF-8: see byte {error.start + 1}.") from None
    except json.JSONDecodeError as error:
        raise Refusal(f"the request is not JSON: {error.msg}: see character {error.pos + 1}.") from None
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    if not isinstance(message, dict):
        raise Refusal('a request must be a JSON object, such as {"id": "1", "action": "query_version"}.')
    return message


def _object(pairs: list[tuple[str, Any]]) -> Message:
    entries: Message = {}
    for key, value in pairs:
        entries[key] = _TWICE if key in entries else value
    return entries


def _integer(digits: str) -> float:
    return int(digits) if len(digits) <= MOST_DIGITS else math.inf


def check_values(message: Message) -> None:
    """Refuse what no field may hold, wherever it is."""
    pending, count = [("", message, 0)], 0
    while pending:
        field, value, depth = pending.pop()
        if value is _TWICE:
            raise Refusal("this key is given twice. Keep one.", field)
        if depth > MAX_DEPTH:
            raise Refusal(_TOO_DEEP, field)
        if isinstance(value, float) and not math.isfinite(value):
            raise Refusal("this number is too large, or is not a number.", field)
        for text in value if isinstance(value, dict) else [value] if isinstance(value, str) else []:
            if len(text) > LONGEST_STRING:
                raise Refusal(f"{quoted(text)} is over the limit of {LONGEST_STRING:,} characters.", field)
        if isinstance(value, dict | list):
            count += len(value)
            if count > MAX_REQUEST_VALUES:
                raise Refusal(f"the request is over the limit of {MAX_REQUEST_VALUES:,} values.", field, "too_large")
            entries = value.items() if isinstance(value, dict) else enumerate(value)
            pending += [(_within(field, key), item, depth + 1) for key, item in entries]


def as_node(value: Any, field: str, key: str) -> Node:
    """JSON as a node. Where a file's error gives the line, this one's gives the field."""

    if isinstance(value, dict):
        entries = {name: as_node(item, _within(field, name), name) for name, item in value.items()}
        return Node(entries, field, 0, key)
    if isinstance(value, list):
        return Node([as_node(item, _within(field, index), key) for index, item in enumerate(value)], field, 0, key)
    return Node.wrap(value, field, key)


def _within(field: str, key: str | int) -> str:
    step = f"[{key}]" if isinstance(key, int) else "." * bool(field) + key.replace(":", "")
    return (field + step)[:LONGEST_FIELD]
