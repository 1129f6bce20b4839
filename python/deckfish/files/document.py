"""YAML and JSON documents: read into nodes with line numbers, and written back."""

import json
from collections.abc import Iterator
from typing import Any

import yaml

from deckfish.errors import DeckfishError, quoted
from deckfish.files.node import Fields, Node
from deckfish.files.text import PathLike, path_text, read_text, source_name, write_atomically

FORMAT = 1
MAX_DEPTH = 40
MAX_VALUES = 500_000  # with every alias counted at its full size

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NOTHING = ("", "~", "null", "Null", "NULL")


def read_document(path: PathLike) -> Node:
    return parse_document(read_text(path), source_name(path))


def parse_document(text: str, source: str) -> Node:
    try:
        return _Builder(yaml.parse(text, _LOADER), source).document()
    except yaml.YAMLError as error:
        return _json_that_is_not_yaml(text, source) or _explain(error, text, source)


def check_format(fields: Fields) -> None:
    if "format" in fields and fields["format"].number() != FORMAT:
        written = quoted(fields["format"].text())
        fields["format"].fail(f"this Deckfish reads format {FORMAT}, not {written}. If the file is newer, upgrade.")


def write_document(path: PathLike, data: dict[str, Any]) -> None:
    """Write YAML, or JSON if the name ends in `.json`."""
    as_json = path_text(path).lower().endswith(".json")
    text = json.dumps(data, ensure_ascii=False, indent=1) + "\n" if as_json else to_yaml(data)
    write_atomically(path, text.encode())


def to_yaml(data: Any) -> str:
    # Going through JSON leaves plain types and no shared objects, which YAML would write as aliases.
    plain = json.loads(json.dumps(data))
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)


class _Builder:
    """Builds nodes from the parser's events, which lets it stop at a limit before the damage is done."""

    def __init__(self, events: Iterator[Any], source: str) -> None:
        self.events = events
        self.source = source
        self.values = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # the node, its values and its depth

    def document(self) -> Node:
        roots = [
            self.build(next(self.events), 0, "") for event in self.events if isinstance(event, yaml.DocumentStartEvent)
        ]
        roots = [root for root in roots if root.value is not None]
        if not roots:
            raise DeckfishError(f"{self.source}: is empty.")
        if len(roots) > 1:
            roots[1].fail("a second document starts here. Keep one in a file.")
        return roots[0]

    def build(self, event: Any, depth: int, key: str, line: int = 0) -> Node:
        node = Node(None, self.source, line or event.start_mark.line + 1, key)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                node.fail(f"nothing before this is marked &{event.anchor}. If it is a name, put it in quotes.")
            original, values, height = self.anchors[event.anchor or ""]
            node.value = original.value
            self.count(node, values, depth + height)
            return node
        values_before, deepest_before, self.deepest = self.values, self.deepest, depth
        self.count(node, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node.value = None if not event.style and event.value in _NOTHING else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = [self.build(item, depth + 1, key) for item in self.until(yaml.SequenceEndEvent)]
        else:
            node.value = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def count(self, node: Node, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            node.fail(f"this is nested deeper than the limit of {MAX_DEPTH} levels.")
        if self.values > MAX_VALUES:
            node.fail(f"the file holds more than the limit of {MAX_VALUES:,} values, aliases included.")

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self.until(yaml.MappingEndEvent):
            name = self.build(event, depth, "")
            if not isinstance(name.value, str):
                name.fail("a key must be text. Look for a stray colon or bracket.")
            if name.value in entries:
                name.fail(f"{quoted(name.value)} is given twice. Keep one.")
            item = self.build(next(self.events), depth, name.value, name.line)
            if name.value == "<<" and not event.style:
                for base in reversed(item.items()):
                    merged.update(base.entries())
            else:
                entries[name.value] = item
        return merged | entries


def _json_that_is_not_yaml(text: str, source: str) -> Node | None:
    """JSON may spell a character as a surrogate pair, which YAML forbids."""
    try:
        respelt = json.dumps(json.loads(text), ensure_ascii=False)
        return _Builder(yaml.parse(respelt, _LOADER), source).document()
    except (ValueError, RecursionError, yaml.YAMLError):
        return None


def _explain(error: yaml.YAMLError, text: str, source: str) -> Node:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        line = next((number for number, words in enumerate(lines, 1) if not words.replace("\t", "").isprintable()), 0)
        Node(None, source, line).fail("there is a control character here. Remove it.")
    index = min(error.problem_mark.line, len(lines) - 1)
    advice = "Check the indentation, brackets and quotes; a name with a colon needs quotes."
    if lines[index].lstrip(" ").startswith("\t"):
        advice = "Indent with spaces, not tabs."
    elif error.context_mark and error.context_mark.line < index and "block" not in (error.context or ""):
        advice = f"It began on line {error.context_mark.line + 1}: look there for a missing bracket, quote or colon."
    Node(None, source, index + 1).fail(f"this is not valid YAML: {error.problem}. {advice}")
