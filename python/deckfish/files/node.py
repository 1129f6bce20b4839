"""A value from a file, which knows its line and so can explain what is wrong with it."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NoReturn, TypeVar

from deckfish.errors import DeckfishError, printable, quoted, unknown
from deckfish.files.names import as_key, fold

Value = TypeVar("Value")

LONGEST_TEXT = 500

_NUMBER = re.compile(r"([+-]?(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,20}))(?:\.0{1,2})?(k?)")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,19}")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def parse_number(text: str) -> int | None:
    """A whole number, also as `5,000` or `5k`."""
    match = _NUMBER.fullmatch(fold(text).replace(", ", ","))
    return int(match[1].replace(",", "")) * (1000 if match[2] else 1) if match else None


class Node:
    """Text, a list, a mapping or nothing. Scalars stay text until a reader says what they should be."""

    __slots__ = ("key", "line", "source", "value")

    def __init__(
        self, value: "str | list[Node] | dict[str, Node] | None", source: str, line: int, key: str = ""
    ) -> None:
        self.value = value
        self.source = source
        self.line = line  # 0 if it did not come from a file
        self.key = key  # the nearest key above it

    @classmethod
    def wrap(cls, data: Any, source: str, key: str = "") -> "Node":
        """Python data as a node."""
        if isinstance(data, Mapping):
            return cls({str(name): cls.wrap(item, source, str(name)) for name, item in data.items()}, source, 0, key)
        if isinstance(data, list | tuple):
            return cls([cls.wrap(item, source, key) for item in data], source, 0, key)
        return cls(None if data is None else str(data).lower() if isinstance(data, bool) else str(data), source, 0, key)

    def plain(self) -> Any:
        """Python data that `wrap` turns back into this node."""
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if self.value in ("true", "false"):
            return self.value == "true"
        return int(self.value) if self.value and _PLAIN_NUMBER.fullmatch(self.value) else self.value

    @property
    def place(self) -> str:
        return f"{self.source}:{self.line}" if self.line else self.source

    def fail(self, message: str) -> NoReturn:
        raise DeckfishError(f"{self.place}: {message}")

    def expect(self, what: str) -> NoReturn:
        kinds = {dict: "a mapping", list: "a list", type(None): "empty"}
        subject = quoted(self.key) if self.key else "this"
        self.fail(f"{subject} must be {what}, but is {kinds.get(type(self.value)) or quoted(self.value)}.")

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value.strip():
            self.expect("text")
        text = " ".join(self.value.split())
        if len(text) > LONGEST_TEXT:
            self.fail(f"{quoted(text)} is over the limit of {LONGEST_TEXT} characters.")
        if printable(text) != text:
            self.fail(f"{quoted(text)} holds a control character. Remove it.")
        return text

    def number(self) -> int | None:
        """The whole number that it is, if it is one."""
        return parse_number(self.value) if isinstance(self.value, str) else None

    def integer(self, lowest: int, highest: int) -> int:
        number = self.number()
        if number is None or not lowest <= number <= highest:
            self.expect(f"a whole number from {lowest} to {highest}")
        return number

    def boolean(self) -> bool:
        if not isinstance(self.value, str) or fold(self.value) not in _TRUTH:
            self.expect("true or false")
        return _TRUTH[fold(self.value)]

    def word(self, words: Collection[str], what: str = "") -> str:
        """One of `words`, typed in any case and with spaces or underscores."""
        word = as_key(self.text())
        if word not in words:
            self.fail(unknown(what or self.key, self.text(), words))
        return word

    def choice(self, choices: Mapping[str, Value], what: str = "") -> Value:
        return choices[self.word(choices, what)]

    def items(self) -> "list[Node]":
        """The items of a list. Nothing is an empty list, and any other value a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    def entries(self) -> "dict[str, Node]":
        """A mapping whose keys are the user's own names."""
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            self.expect("a mapping of names to values (`name: value`)")
        return self.value

    def name(self) -> "Node":
        """The key of this mapping entry, as a node."""
        return Node(self.key, self.source, self.line)

    def fields(self, keys: Collection[str] | None = None) -> "Fields":
        """A mapping whose keys are among `keys`, if given."""
        found: dict[str, Node] = {}
        for typed, item in self.entries().items():
            key = as_key(typed)
            if keys is not None and key not in keys:
                item.fail(unknown("key", typed, keys) + _comma_advice(item))
            if key in found:
                item.fail(f"{quoted(key)} is given twice. Keep one.")
            found[key] = item
        return Fields(self, {key: item for key, item in found.items() if item.value is not None})


def _comma_advice(item: Node) -> str:
    return " If a name here holds a comma, put it in quotes." if item.value is None and item.key[:1].isupper() else ""


class Fields(dict[str, Node]):
    """The entries of a mapping that have a value."""

    def __init__(self, node: Node, entries: dict[str, Node]) -> None:
        super().__init__(entries)
        self.node = node

    def __missing__(self, key: str) -> Node:
        self.node.fail(f"{quoted(key)} is missing. Add it.")

    def optional(self, key: str) -> Node:
        """The entry, or an empty node in its place."""
        return self[key] if key in self else Node(None, self.node.source, self.node.line, key)

    def integer(self, key: str, lowest: int, highest: int, default: int = 0) -> int:
        return self[key].integer(lowest, highest) if key in self else default

    def flag(self, key: str) -> bool:
        return key in self and self[key].boolean()
