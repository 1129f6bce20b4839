"""Decks as simulators export them: JSON, XML, and bare lists of ids."""

import re
import struct
from collections.abc import Collection, Iterator

from deckfish.cards.codes import split_code
from deckfish.cards.decklist import MAX_COUNT, MAX_LINES, Entries, Entry, role_of
from deckfish.cards.entries import COUNT_HEADINGS, NAME_HEADINGS, likeliest
from deckfish.errors import quoted
from deckfish.files.document import parse_document
from deckfish.files.names import fold, letters
from deckfish.files.node import Node
from deckfish.files.text import without_comments

_CARD_LISTS = re.compile(r"(?:cards?|main|deck|gdeck|gzone|g|extra|stride)(?:deck|list|ids|cards|units)?")
_IDS = ("cardid", "id", "cardno", "cardnumber", "number", "code")
_DECK_LOG = re.compile(r"https?://\S+/view/\w+/?|(?=.*\d)(?=.*[A-Z])[A-Z\d]{4,6}")
_NUMBERS = re.compile(r"\d{1,9}(?:[\s,;|]+\d{1,9}){19,}[,;|]?")
_AREA_HEADER, _AREA_CARD = 32, 16  # hexadecimal digits


def read_export(text: Node, roles: Collection[str]) -> Entries | None:
    """None for any other text."""
    uncommented = without_comments(str(text.value))
    words = uncommented.strip()
    if _DECK_LOG.fullmatch(words):
        text.fail("this is a Deck Log code or link, which holds no cards. Open it there, and paste its list of cards.")
    if words.startswith("{") or (re.match(r'\[\s*["\d{\[]', words) and words.endswith("]")):
        found = _from_json(parse_document("\n" * text.line + uncommented, text.source), roles)
    elif re.match(r"<[?!a-zA-Z]", words) and words.endswith(">"):
        found = _from_xml(words, text, roles)
    elif re.fullmatch(rf"[\dA-Fa-f]{{{_AREA_HEADER + _AREA_CARD},}}", words):
        found = _from_area(words, text, roles)
    elif _NUMBERS.fullmatch(words[:100_000]):
        found = (_entry(Node(number, text.source, text.line)) for number in re.findall(r"\d+", words))
    else:
        return None
    entries = Entries()
    for entry in found:
        entries.cards += [entry] if entry.copies else []
        if len(entries.cards) > MAX_LINES:
            text.fail(f"has more than the limit of {MAX_LINES} entries for a deck list.")
    return entries


def _entry(card: Node, copies: int = 1, role: str = "", *, is_id: bool = False) -> Entry:
    """A set code is as good as a name."""
    words = card.text()
    if words.isdecimal() or (is_id and split_code(words)[0]):
        return Entry(Node(None, card.source, card.line), copies, role, fold(words))
    return Entry(card, copies, role)


def _from_json(root: Node, roles: Collection[str]) -> Iterator[Entry]:
    if not root.is_mapping:
        yield from _listed(root, is_id=False)
        return
    fields = {letters(key): item for key, item in root.entries().items() if item.value not in (None, "")}
    if len(fields) == 1 and "deck" in fields and any(map(_CARD_LISTS.fullmatch, map(letters, _keys(fields["deck"])))):
        yield from _from_json(fields["deck"], roles)
        return
    lists = {key: item for key, item in fields.items() if _CARD_LISTS.fullmatch(key) and not item.is_text}
    if not lists and any(item.number() is None for item in fields.values()):
        root.fail("no list of `cards` is here. If the file holds several decks, save one alone.")
    for role in roles:
        yield from _in_role(fields, role)
    for key, item in lists.items() or [("", root)]:
        yield from _listed(item, is_id=key.endswith("ids"))


def _keys(node: Node) -> list[str]:
    return list(node.entries()) if node.is_mapping else []


def _in_role(fields: dict[str, Node], role: str) -> Iterator[Entry]:
    """Its name and its id together tell whether a database is the simulator's."""
    word = letters(role)
    name = fields.get(f"{word}name") or fields.get(word)
    number = fields.get(f"{word}id") or fields.get(f"{word}cardid")
    by_id = [_entry(number, 1, role, is_id=True)] if number else []
    named = (
        [entry._replace(role=role) for entry in _listed(Node(name.items(), name.source, name.line), False)]
        if name
        else []
    )
    yield from [named[0]._replace(id=by_id[0].id)] if by_id and len(named) == 1 else named or by_id


def _listed(cards: Node, is_id: bool) -> Iterator[Entry]:
    if cards.is_mapping:
        for item in cards.entries().values():
            yield _entry(item.name(), item.integer(0, MAX_COUNT), is_id=is_id)
        return
    for item in cards.items():
        if item.is_mapping:
            yield _described({letters(key): value for key, value in item.entries().items()}, item)
        elif item.is_text:
            counted = likeliest(item.text()) if re.match(r"\d{1,2}x? ", item.text()) else None
            name = Node(counted.name, item.source, item.line) if counted else item
            yield _entry(name, counted.copies or 0 if counted else 1, is_id=is_id)
        elif len(item.items()) == 2:
            yield _entry(item.items()[0], item.items()[1].integer(0, MAX_COUNT), is_id=is_id)
        else:
            item.expect("a card, or a card and its count")


def _described(fields: dict[str, Node], here: Node, role: str = "") -> Entry:
    given = {key: item for key, item in fields.items() if item.is_text and item.value}
    copies = next((fields[key].integer(0, MAX_COUNT) for key in (*COUNT_HEADINGS, "num") if key in fields), 1)
    name = next((given[key] for key in NAME_HEADINGS if key in given), None)
    number = next((given[key] for key in _IDS if key in given), None)
    if name and number and not split_code(number.text())[0]:
        return Entry(Node(f"{name.text()} {number.text()}", name.source, name.line), copies, role)
    card = name or number or here.fail("this card has no `name` or `id`. Add one.")
    return _entry(card, copies, role, is_id=not name)


def _from_xml(words: str, text: Node, roles: Collection[str]) -> Iterator[Entry]:
    from xml.parsers import expat

    parser = expat.ParserCreate("utf-8")
    around: list[str] = []
    found: list[Entry] = []

    def here() -> Node:
        return Node(None, text.source, text.line + parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(found) > MAX_LINES or len(around) > MAX_LINES:
            text.fail(f"has more than the limit of {MAX_LINES} entries for a deck list.")
        fields = {letters(key): Node(value, text.source, here().line, key) for key, value in attributes.items()}
        is_card = letters(tag) == "card"
        if is_card and not any(each.startswith("side") for each in around):
            found.append(_described(fields, here(), role_of(around[-1], roles) if around else ""))
        around.append(letters(fields["name"].text() if "name" in fields and letters(tag) == "zone" else tag))

    parser.StartElementHandler, parser.EndElementHandler = start, lambda _: around.pop()
    parser.StartDoctypeDeclHandler = lambda *_: here().fail("a deck has no DOCTYPE. Remove it.")
    try:
        parser.Parse(words.encode(), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        Node(None, text.source, text.line + error.lineno).fail(f"this is not valid XML: {cause}. Export it again.")
    yield from found


def _from_area(digits: str, text: Node, roles: Collection[str]) -> Iterator[Entry]:
    """Buddyfight Area and Cardfight Area: each id is a double with its halves swapped, and the buddy comes first."""
    for at in range(_AREA_HEADER, len(digits), _AREA_CARD):
        card = digits[at : at + _AREA_CARD].ljust(_AREA_CARD, "f")
        (number,) = struct.unpack("<d", bytes.fromhex(card[8:] + card[:8]))
        if not (0 <= number < 1e9 and number.is_integer()):
            text.fail(f"{quoted(card)} is no card's id. Export the deck as a list of names.")
        role = "buddy" if at == _AREA_HEADER and "buddy" in roles else ""
        yield _entry(Node(f"{number:.0f}", text.source, text.line), int(number > 0), role)
