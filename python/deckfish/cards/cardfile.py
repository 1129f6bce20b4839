"""Card files, indexed by name. The index is cached, so start-up does not grow with the pool."""

import contextlib
import marshal
import sys
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Any

from deckfish.cards.card import UNKNOWN, Card
from deckfish.errors import DeckfishError, quoted
from deckfish.files.document import check_format, read_document
from deckfish.files.folders import cache_folder
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.files.text import write_atomically

CACHE_VERSION = 1  # of the index below
SMALLEST_CACHED = 4096  # bytes; a smaller file parses as fast as a cache loads


class CardFile:
    """The definitions in one file or list, unparsed until one is asked for."""

    def __init__(self, source: str, index: dict[str, tuple[str, bytes]]) -> None:
        self.source = source
        self.index = index  # folded name to proper name and packed node
        self.compiled: dict[tuple[str, str, bool], Card] = {}  # kept here, so that they are freed with the file

    @classmethod
    def of(cls, node: Node, game: str) -> "CardFile":
        """From a list of cards, or a mapping that has one under `cards`."""
        if node.is_mapping and "name" not in node.fields():
            fields = node.fields(("format", "game", "cards"))
            check_format(fields)
            if "game" in fields and fold(fields["game"].text()) != game:
                fields["game"].fail(f"these cards are for {quoted(fields['game'].text())}, not {game}.")
            node = fields.optional("cards")
        index: dict[str, tuple[str, bytes]] = {}
        for item in node.items():
            if not item.is_mapping:
                item.expect("a list of cards, each a mapping with a `name`")
            name = item.fields()["name"].text()
            if fold(name) in index:
                item.fail(f"the card {quoted(name)} is defined twice. Keep one.")
            if fold(name) == UNKNOWN or name.isdecimal():
                item.fail(f"a card cannot be named {quoted(name)}: in a position that means cards not seen.")
            index[fold(name)] = name, marshal.dumps(_pack(item))
        return cls(node.source, index)

    def node(self, folded: str) -> Node:
        return _unpack(marshal.loads(self.index[folded][1]), self.source, "")


def _pack(node: Node) -> tuple[Any, int]:
    if isinstance(node.value, dict):
        return {key: _pack(item) for key, item in node.value.items()}, node.line
    return [_pack(item) for item in node.value] if isinstance(node.value, list) else node.value, node.line


def _unpack(packed: tuple[Any, int], source: str, key: str) -> Node:
    value, line = packed
    if isinstance(value, dict):
        value = {name: _unpack(item, source, name) for name, item in value.items()}
    elif isinstance(value, list):
        value = [_unpack(item, source, key) for item in value]
    return Node(value, source, line, key)


def open_card_file(path: Path, game: str) -> CardFile:
    try:
        status = path.stat()
    except OSError as error:
        raise DeckfishError(f"{path}: cannot be read: {error.strerror}.") from None
    stamp = (CACHE_VERSION, sys.version, game, str(path.resolve()), status.st_mtime_ns, status.st_ctime_ns)
    return _open(path, game, stamp, status.st_size)


@lru_cache(maxsize=256)
def _open(path: Path, game: str, stamp: tuple[Any, ...], size: int) -> CardFile:
    if size < SMALLEST_CACHED:
        return CardFile.of(read_document(path), game)
    cache = cache_folder() / f"cards-{zlib.crc32(ascii(stamp[:4]).encode()):08x}"
    with contextlib.suppress(OSError, ValueError, EOFError, TypeError):
        data = cache.read_bytes()
        if data[:4] == _checksum(data[4:]):
            cached_stamp, index = marshal.loads(data[4:])
            if cached_stamp == (*stamp, size):
                return CardFile(str(path), index)
    cards = CardFile.of(read_document(path), game)
    with contextlib.suppress(OSError, DeckfishError):  # without a cache it is only slower
        cache.parent.mkdir(parents=True, exist_ok=True)
        data = marshal.dumps(((*stamp, size), cards.index))
        write_atomically(cache, _checksum(data) + data)
    return cards


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")
