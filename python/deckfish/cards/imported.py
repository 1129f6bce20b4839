"""The folder of imported cards. A card's file is named after it, so that finding one reads no other."""

import json
import re
import zlib
from dataclasses import asdict, dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from deckfish.cards.cardfile import CardFile
from deckfish.errors import DeckfishError, quoted
from deckfish.files.document import FORMAT, parse_document
from deckfish.files.folders import data_folder
from deckfish.files.names import fold
from deckfish.files.text import read_text, write_atomically

LARGEST_INDEX = 64 * 2**20
_SEAL = "# Imported card {:08x}. Edit it freely: an import never overwrites a file that was changed."


@dataclass
class Index:
    """What cannot be told from a file's name."""

    names: dict[str, str] = field(default_factory=dict)  # by their folded forms
    codes: dict[str, str] = field(default_factory=dict)  # the name of each printing, by `code_key`
    ids: dict[str, dict[str, str]] = field(default_factory=dict)  # for each database, the name of each of its ids


class Stored(NamedTuple):
    file: CardFile
    edited: bool


def sealed(text: str) -> str:
    """The text under a line that tells whether it has been changed since."""
    return f"{_SEAL.format(zlib.crc32(text.encode()))}\n{text}"


def is_edited(text: str) -> bool:
    return bool(text) and text != sealed(text.partition("\n")[2])  # a power cut can leave an empty file


class ImportedCards:
    def __init__(self, game: str) -> None:
        self.game = game
        self.folder = data_folder() / "cards" / game / "imported"
        self._index_path = self.folder / ".index"

    def path_of(self, name: str) -> Path:
        folded = fold(name)
        slug = "-".join(re.findall(r"[a-z0-9]+", folded))[:60] or "card"
        return self.folder / f"{slug}-{zlib.crc32(folded.encode(errors='replace')):08x}.yaml"

    def open(self, name: str) -> Stored | None:
        path = self.path_of(name)
        try:
            status = path.stat()
        except OSError:
            return None
        if not status.st_size:
            return None
        stored = _open(path, self.game, status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        if list(stored.file.index) != [fold(name)]:
            raise DeckfishError(
                f"{path}: must hold just {quoted(name)}. Move any other card to a file in {path.parent.parent}."
            )
        return stored

    def names(self) -> list[str]:
        try:
            present = {path.name for path in self.folder.iterdir()}
        except OSError:
            return []
        return [name for name in self.index.names.values() if self.path_of(name).name in present]

    @cached_property
    def index(self) -> Index:
        if not self._index_path.is_file():
            return Index()
        try:
            saved = json.loads(read_text(self._index_path, LARGEST_INDEX))
            ids = {str(source): _texts(table) for source, table in saved["ids"].items()}
            return Index(_texts(saved["names"]), _texts(saved["codes"]), ids)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise DeckfishError(f"{self._index_path}: is damaged. Delete it, and import the cards again.") from None

    def save_index(self) -> None:
        write_atomically(self._index_path, json.dumps({"format": FORMAT, **asdict(self.index)}).encode())


def _texts(table: dict[str, str]) -> dict[str, str]:
    if not all(isinstance(text, str) for text in table.values()):
        raise TypeError
    return table


@lru_cache(maxsize=8192)
def _open(path: Path, game: str, *stamp: int) -> Stored:
    text = read_text(path)
    return Stored(CardFile.of(parse_document(text, str(path)), game), is_edited(text))
