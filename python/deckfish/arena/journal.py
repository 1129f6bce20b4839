"""A results file: a line of settings, then a line for each game as it ends."""

import contextlib
import fcntl
import json
from typing import Any, NoReturn

from deckfish.arguments import SEED_MASK, seed_or_random
from deckfish.errors import DeckfishError
from deckfish.files.document import FORMAT
from deckfish.files.text import PathLike, path_text

OPENING = f'{{"deckfish_results": {FORMAT}, '.encode()
LONGEST_LINE = 2**16
SCORES = (0, 0.5, 1)


class Journal:
    """The scores of a run, by the number of the game. With no path they are only kept in memory."""

    def __init__(self, path: PathLike | None, settings: dict[str, Any], seed: int | None) -> None:
        """With no `seed`, it is the file's, or else a new one."""
        self.scores: dict[int, float] = {}
        self.seed = seed_or_random(seed)
        self._file = None
        if path is None:
            return
        self._name = path_text(path)
        try:
            self._file = open(self._name, "a+b")  # noqa: PTH123, SIM115 (closed by `close`)
            self._resume(json.loads(json.dumps(settings if seed is None else settings | {"seed": seed})))
        except (OSError, DeckfishError) as error:
            self.close()
            if isinstance(error, OSError):
                self._fail(f"cannot be used for results: {error.strerror or 'it is not a plain file'}.")
            raise

    def _resume(self, settings: dict[str, Any]) -> None:
        assert self._file
        try:
            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            self._fail("another run is writing to it. Wait for that one, or name another file.")
        self._file.seek(0)
        header = self._file.readline(LONGEST_LINE)
        if not OPENING.startswith(header[: len(OPENING)]):
            self._fail("is not a results file, and was left as it is. Name another file.")
        if not header.endswith(b"\n"):
            self._file.truncate(0)
            self._write({"deckfish_results": FORMAT, **settings, "seed": self.seed})
            return
        saved = self._parse(header, 1)
        if differing := [key for key in settings if saved.get(key) != settings[key]]:
            self._fail(f"holds a run with other settings ({', '.join(differing)}). Repeat them, or name another file.")
        if type(saved.get("seed")) is not int or not -(2**63) <= saved["seed"] <= SEED_MASK:
            self._damaged(1)
        self.seed = saved["seed"]
        self._read_games(len(header))

    def _read_games(self, end: int) -> None:
        assert self._file
        for number, line in enumerate(self._file, 2):
            if not line.endswith(b"\n"):  # torn by a crash; that game is played again
                break
            end += len(line)
            if line.strip():
                entry = self._parse(line, number)
                if type(entry.get("game")) is not int or entry.get("score") not in SCORES:
                    self._damaged(number)
                self.scores[entry["game"]] = entry["score"]
        self._file.truncate(end)

    def _parse(self, line: bytes, number: int) -> dict[str, Any]:
        try:
            entry = json.loads(line)
        except (ValueError, RecursionError):
            entry = None
        return entry if isinstance(entry, dict) else self._damaged(number)

    def _damaged(self, number: int) -> NoReturn:
        advice = "Delete it, and its game is played again." if number > 1 else "Name another file."
        raise DeckfishError(f"{self._name}:{number}: this line is damaged. {advice}")

    def _fail(self, message: str) -> NoReturn:
        raise DeckfishError(f"{self._name}: {message}") from None

    def _write(self, entry: dict[str, Any]) -> None:
        if self._file:
            try:
                self._file.write(json.dumps(entry).encode() + b"\n")
                self._file.flush()
            except OSError as error:
                self._fail(f"cannot be written: {error.strerror}.")

    def add(self, game: int, score: float) -> None:
        self._write({"game": game, "score": score})
        self.scores[game] = score

    def close(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):  # a failed write has been reported
                self._file.close()
