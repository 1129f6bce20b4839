"""Text files, however they were saved."""

import codecs
import os
import re
import sys
from contextvars import ContextVar
from pathlib import Path

from deckfish.errors import DeckfishError, quoted
from deckfish.files.folders import data_folder

PathLike = str | os.PathLike[str]

MAX_BYTES = 4 * 2**20
STANDARD_INPUT = "-"

# False while another program's request is served. Then no name is a path, so no answer depends on which files exist.
PATHS_ALLOWED = ContextVar("paths_allowed", default=True)

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x1f\x8b")
# What word processors and web pages leave in copied text.
_INVISIBLE = {0xA0: " ", 0x202F: " ", 0x3000: " ", 0x200B: None, 0xFEFF: None, 0x1A: None}


def path_text(path: PathLike) -> str:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not str(path):
        raise DeckfishError(f"{quoted(path)} is not a file name.")
    return os.fsdecode(path)


def source_name(path: PathLike) -> str:
    """The file, as messages name it."""
    return "<stdin>" if path == STANDARD_INPUT else path_text(path)


def read_text(path: PathLike, limit: int = MAX_BYTES) -> str:
    """The text of a file, or of standard input for `-`, with plain newlines and spaces."""
    return as_text(read_bytes(path, limit), source_name(path))


def read_bytes(path: PathLike, limit: int) -> bytes:
    source = source_name(path)
    if not PATHS_ALLOWED.get() and not _is_installed(Path(source)):
        raise DeckfishError(f"{source}: a request cannot name a file.")
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with Path(source).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise DeckfishError(f"{source}: cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise DeckfishError(f"{source}: is over the limit of {limit // 2**20} MB for a file.")
    return data


def as_text(data: bytes, source: str) -> str:
    if data.startswith(_OFFICE):
        raise DeckfishError(f"{source}: is a spreadsheet, a document or an archive. Save it as CSV or plain text.")
    text = _decode(data)
    if text is None or "\0" in text:
        raise DeckfishError(f"{source}: is not a text file. Save it as plain text, in UTF-8.")
    return _without_fence(text.replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE))


def _is_installed(path: Path) -> bool:
    """Whether it is among the bundled files or the user's own cards, which are read without being named."""
    folders = (Path(__file__).parent.parent, data_folder() / "cards")
    return any(path.is_relative_to(folder) and ".." not in path.relative_to(folder).parts for folder in folders)


def _without_fence(text: str) -> str:
    """Text pasted from a chat comes between two lines of backticks. Blank them, to keep the line numbers."""
    if not (text.lstrip().startswith("```") and text.rstrip().endswith("\n```")):
        return text
    start = text.index("```")
    return text[:start] + text[text.index("\n", start) : text.rindex("```")]


def without_comments(text: str) -> str:
    """People put comment lines in JSON. Blank them, to keep the line numbers."""
    return re.sub(r"^[ \t]*(?://|#).*", "", text, flags=re.MULTILINE)


def _decode(data: bytes) -> str | None:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:4]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def write_atomically(path: PathLike, data: bytes, *, durably: bool = True) -> None:
    """Replace the file whole, or leave it as it was. Thousands that can be made again need not wait for the disk."""
    name = path_text(path)
    target = Path(os.path.realpath(name))
    draft = target.parent / f".deckfish-{os.urandom(6).hex()}.tmp"
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a device or a pipe must not be replaced
            return
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                if durably:
                    os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DeckfishError(f"{name}: cannot be written: {error.strerror}.") from None
