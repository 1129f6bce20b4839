"""The games. Each is imported only when it is used."""

import importlib

from deckfish.errors import DeckfishError, unknown
from deckfish.files.names import fold
from deckfish.rules import Rules

# A game's id, and the module and name of its `Rules`.
_GAMES = {
    "buddyfight": "deckfish.buddyfight:RULES",
    "vanguard": "deckfish.vanguard:RULES",
    "relay": "deckfish.vanguard:RELAY",
    "fantasy": "deckfish.fantasy:RULES",
    "eca": "deckfish.eca:RULES",
}
_PLAYABLE = _GAMES | {"connect4": "deckfish.connect4:RULES"}  # with the calibration game, which is not listed


def games() -> list[str]:
    """The ids of the games that Deckfish plays."""
    return list(_GAMES)


def card_games() -> list[str]:
    """The games that have cards of their own."""
    return [game for game in games() if rules_of(game).card_game == game]


def decks(game: str) -> list[str]:
    """The names of a game's bundled decks."""
    return rules_of(game).bundled_decks()


def rules_of(game: str) -> Rules:
    if not isinstance(game, str) or fold(game) not in _PLAYABLE:
        raise DeckfishError(unknown("game", game, games()))
    module, _, name = _PLAYABLE[fold(game)].partition(":")
    rules: Rules = getattr(importlib.import_module(module), name)
    return rules
