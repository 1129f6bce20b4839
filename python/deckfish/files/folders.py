"""Where a user's own files and our cache live. `DECKFISH_HOME` overrides both."""

import os
from pathlib import Path


def _folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or os.path.expanduser(default), "deckfish")  # noqa: PTH111 (never raises)


def data_folder() -> Path:
    home = os.environ.get("DECKFISH_HOME")
    return Path(home) if home else _folder("XDG_DATA_HOME", "~/.local/share")


def cache_folder() -> Path:
    home = os.environ.get("DECKFISH_HOME")
    return Path(home, "cache") if home else _folder("XDG_CACHE_HOME", "~/.cache")
