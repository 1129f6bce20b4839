"""Deckfish: best moves, winning chances and forced wins for card games.

The names in `__all__` are the public API. The submodules, but for `adapters`, are internal and may change.
"""

__version__ = "0.1.0"

from deckfish.analysis import Analysis, MoveAnalysis
from deckfish.batch import Playouts, playouts
from deckfish.bot import Bot
from deckfish.errors import DeckfishError
from deckfish.move import Move
from deckfish.position import Position, load_position
from deckfish.registry import decks, games
from deckfish.searching import analyze
from deckfish.solution import Solution, Survival
from deckfish.solving.solve import solve
from deckfish.state import State, load_game, new_game

__all__ = [
    "Analysis",
    "Bot",
    "DeckfishError",
    "Move",
    "MoveAnalysis",
    "Playouts",
    "Position",
    "Solution",
    "State",
    "Survival",
    "analyze",
    "decks",
    "games",
    "load_game",
    "load_position",
    "new_game",
    "playouts",
    "solve",
]
