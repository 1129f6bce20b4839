"""The file of a game that is being played. It never replaces one that it did not open or write itself."""

import os
from itertools import count
from pathlib import Path
from typing import Any

from deckfish.cards.catalogue import is_file
from deckfish.errors import DeckfishError
from deckfish.files.document import write_document
from deckfish.files.text import STANDARD_INPUT, path_text


class RecordFile:
    def __init__(self, path: str) -> None:
        """The file as it is now, which the caller vouches for."""
        if path_text(path) == STANDARD_INPUT or (os.path.lexists(path) and not is_file(Path(path))):
            raise DeckfishError(f"{path}: a game is saved after each move, so its record must be an ordinary file.")
        self.path = path
        self._stamp = self._stamp_now()

    @classmethod
    def new(cls, path: str) -> "RecordFile":
        if not _claim(Path(cls(path).path)):
            raise DeckfishError(f"{path}: already exists. Give another name, or go on with its game by --resume.")
        return cls(path)

    @classmethod
    def numbered(cls, model: Path) -> "RecordFile":
        """The first free name such as `game-1.yaml`, for the model `game.yaml`."""
        paths = (model.with_name(f"{model.stem}-{number}{model.suffix}") for number in count(1))
        return cls(str(next(filter(_claim, paths))))

    def write(self, document: dict[str, Any]) -> None:
        """If something else has written to the file meanwhile, leave it be and change `path`."""
        if self._stamp_now() not in (self._stamp, None):
            self.path = self.numbered(Path(self.path)).path
        try:
            write_document(self.path, document)
        finally:
            self._stamp = self._stamp_now()

    def _stamp_now(self) -> tuple[int, ...] | None:
        try:
            status = Path(self.path).stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns


def _claim(path: Path) -> bool:
    """Create the file, unless the name is taken. Two games that start at once cannot both get it."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise DeckfishError(f"{path}: cannot be written: {error.strerror}. Name another file with --save.") from None
    return True
