"""Optional dependencies."""

import importlib
from typing import Any

from deckfish.errors import DeckfishError


class MissingExtra(DeckfishError, ImportError):
    """A feature needs a package that is not installed."""


def require(module: str, extra: str) -> Any:
    """The module, or an error that says how to install it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtra(
            f'this needs {error.name or module}, which comes with the "{extra}" extra.'
            f' In the folder of Deckfish, run: pip install ".[{extra}]"'
        ) from None
