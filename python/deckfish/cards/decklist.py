"""The lines of a deck list, in the ways that people write them."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from deckfish.files.names import as_key
from deckfish.files.node import Node

MAX_COUNT = 999
MAX_LINES = 2000

_TIMES = "[xX\u00d7*]"
_COUNT_FIRST = re.compile(rf"(\d{{1,9}})(?:\s*{_TIMES})?[\s,;]+(.+)|(\d{{1,9}}){_TIMES}(.+)")
_COUNT_LAST = re.compile(rf"(.+?)(?:\s+{_TIMES}\s*|\s*[\t,;:]\s*)(\d{{1,9}})")
_LABEL = re.compile(r"([^\W\d_][\w ]*?)\s*(?::|\s-\s|\t)\s*(.+)")
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)(?:\s.*|$)|^(?:#|//).*")
_HEADING = re.compile(r"\[[^\]]*\]|[^\W\d_][\w /]*?(?:\s*\(\d+\))?\s*[:-]|[^\W\d_][\w ]*\(\d+\)|[-=_*]{3,}")
_TITLES = ("name", "deck", "title", "deck_name")


class Entry(NamedTuple):
    name: Node
    count: int  # type: ignore[assignment]
    role: str


def read_lines(text: str, source: str, roles: Collection[str], is_card: Callable[[str], bool]) -> Iterator[Entry]:
    """Each card line. Comments, headings and a `Name:` line are passed over; any other line is a card."""
    lines = text.split("\n")
    if sum(1 for line in lines if line.strip()) > MAX_LINES:
        Node(None, source, 0).fail(f"has more than the limit of {MAX_LINES} lines for a deck list.")
    heading = ""
    for number, typed in enumerate(lines, 1):
        if not typed.strip():
            continue
        here = Node(typed, source, number)
        line = _COMMENT.sub("", typed.strip()).strip()
        if line:
            Node(line, source, number).text()
        if not line or is_card(line):
            count, name, role = 1, line, heading
        elif _HEADING.fullmatch(line):
            title = as_key(line.strip("[]:- "))
            heading = title if title in roles else ""
            continue
        elif (label := _LABEL.fullmatch(line)) and as_key(label[1]) in (*roles, *_TITLES):
            role, name = as_key(label[1]), _split_count(label[2], is_card)[1]
            count = 1
        else:
            (count, name), role = _split_count(line, is_card), heading
        if not name or role in _TITLES:
            continue
        if count > MAX_COUNT:
            here.fail(f"{count} copies is over the limit of {MAX_COUNT}.")
        if count:
            yield Entry(Node(name, source, number), count, role if count == 1 else "")
        heading = ""  # a role's heading covers one line


def _split_count(line: str, is_card: Callable[[str], bool]) -> tuple[int, str]:
    """The count and name in `4 Name`, `4x Name` or `Name x4`. A name may itself begin or end in a number."""
    readings = []
    if match := _COUNT_FIRST.fullmatch(line):
        readings.append((int(match[1] or match[3]), (match[2] or match[4]).strip()))
    if match := _COUNT_LAST.fullmatch(line):
        readings.append((int(match[2]), match[1]))
    readings.append((1, line))
    return next((reading for reading in reversed(readings) if is_card(reading[1])), readings[0])
