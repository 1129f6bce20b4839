"""The games for OpenSpiel. Importing this registers each as `deckfish_GAME`."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

import numpy as np

from deckfish.adapters import stepping
from deckfish.adapters.encoding import MOST_DECISIONS, Encoding
from deckfish.arguments import whole_number
from deckfish.errors import DeckfishError, unknown
from deckfish.extras import require
from deckfish.files.text import PathLike
from deckfish.move import Move
from deckfish.position import Position
from deckfish.positions.sheet import Snapshot
from deckfish.record import LARGEST_ROLL
from deckfish.registry import games, rules_of
from deckfish.setup_game import DeckChoice
from deckfish.state import new_game

if TYPE_CHECKING:
    import pyspiel
else:
    pyspiel = require("pyspiel", "openspiel")

__all__ = ["load_game"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def load_game(
    game: str, decks: Sequence[DeckChoice] | None = None, *, cards: PathLike | None = None, **options: Any
) -> "Game":
    """A game for one match. `decks`, `cards` and `options` are those of `new_game`."""
    game = new_game(game, decks, cards=cards, **options).game  # checks the arguments as they were given
    if game not in _CLASSES:
        raise DeckfishError(unknown("card game", game, games()))
    teams = [[team] if isinstance(team, str | os.PathLike) else team for team in decks or ()]
    parameters = {
        "decks": ";".join("+".join(map(_escaped, team)) for team in teams),
        "cards": _escaped(cards or ""),
        "options": ";".join(f"{name}:{_escaped(value)}" for name, value in options.items() if value is not None),
    }
    return _CLASSES[game](parameters)


def _escaped(value: object) -> str:
    """OpenSpiel saves a game as one string, in which commas and brackets have a meaning."""
    return quote(os.fspath(value) if isinstance(value, os.PathLike) else str(value))


def _game_type(game: str) -> Any:
    kinds, seats = pyspiel.GameType, rules_of(game).seat_counts
    return kinds(
        short_name=f"deckfish_{game}",
        long_name=f"Deckfish {game}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=seats[0],
        max_num_players=seats[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"decks": "", "cards": "", "options": ""},
    )


class Game(pyspiel.Game):  # type: ignore[misc]
    """A chance action is a card's place among the match's names; those after them are numbers, from 0."""

    id: str

    def __init__(self, parameters: dict[str, str] | None = None) -> None:
        given = parameters or {}
        teams = [[*map(unquote, team.split("+"))] for team in given.get("decks", "").split(";") if team]
        pairs = [option.partition(":") for option in given.get("options", "").split(";") if option]
        options: dict[str, Any] = {name: unquote(value) for name, _, value in pairs}
        decks = [team[0] if len(team) == 1 else team for team in teams]
        match = new_game(self.id, decks or None, cards=unquote(given.get("cards", "")) or None, **options)._match
        self._encoding = Encoding(match)
        self._first = stepping.begin(self._encoding)
        self.observation_labels = self._encoding.labels
        info = pyspiel.GameInfo(
            num_distinct_actions=self._encoding.action_count,
            max_chance_outcomes=len(match.names) + LARGEST_ROLL + 1,
            num_players=match.seats,
            min_utility=-1 / (match.seats - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=match.seats * MOST_DECISIONS,
        )
        super().__init__(_game_type(self.id), info, {name: value for name, value in given.items() if value})

    def new_initial_state(self) -> "State":
        return State(self, self._first)

    def make_py_observer(self, kind: Any = None, parameters: dict[str, Any] | None = None) -> "Observer":
        kind = kind if isinstance(kind, pyspiel.IIGObservationType) else None
        if parameters or (
            kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)
        ):
            raise DeckfishError("an observer sees the public cards and one player's own, and takes no parameters.")
        return Observer(self._encoding, recalls=bool(kind and kind.perfect_recall))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.id, self.get_parameters())


class State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies and pickles a state's attributes, so the only one is a `Moment`."""

    def __init__(self, game: Game, moment: stepping.Moment) -> None:
        super().__init__(game)
        self._moment = moment

    @property
    def _encoding(self) -> Encoding:
        encoding: Encoding = self.get_game()._encoding
        return encoding

    def current_player(self) -> int:
        moment = self._moment
        return moment.seat if moment.seat is not None else _TERMINAL if moment.winners else _CHANCE

    def is_terminal(self) -> bool:
        return bool(self._moment.winners)

    def returns(self) -> list[float]:
        return self._encoding.rewards(self._moment.winners)

    def _moves(self) -> dict[int, int]:
        moment = self._moment
        return {} if moment.record is None or moment.seat is None else self._encoding.legal(moment.record)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._moves())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds, names = self._moment.odds, len(self._encoding.match.names)
        total = sum(weight for _, weight in odds)
        return sorted((outcome if outcome >= 0 else names - 1 - outcome, weight / total) for outcome, weight in odds)

    def _apply_action(self, action: int) -> None:
        encoding, moment = self._encoding, self._moment
        names = len(encoding.match.names)
        outcome = action if action < names else names - 1 - action
        if action >= 0 and outcome in dict(moment.odds):
            self._moment = stepping.after_outcome(encoding, moment, outcome)
        elif (move := self._moves().get(action)) is not None:
            self._moment = stepping.after_move(encoding, moment, move)
        else:
            raise DeckfishError(f"action {action} is not legal now. Choose from legal_actions().")

    def _action_to_string(self, player: int, action: int) -> str:
        """A legal action is the move in words."""
        match = self._encoding.match
        if player == _CHANCE:
            return f"deal {match.names[action]}" if action < len(match.names) else f"roll {action - len(match.names)}"
        moves = self._moves()
        return str(match.move(moves[action])) if action in moves else f"action {action}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state with the cards that `player` cannot see dealt again. Its history starts there."""
        seat = whole_number("player", player, 0, self.num_players() - 1)
        self._record()  # refuses a chance node
        return State(self.get_game(), stepping.resample(self._encoding, self._moment, seat, int(sampler() * 2**53)))

    def view(self, player: int) -> Position:
        """What the player knows, for `deckfish.analyze` or a `deckfish.Bot`."""
        match = self._encoding.match
        seat = whole_number("player", player, 0, match.seats - 1)
        players = tuple(f"player {each + 1}" for each in range(match.seats))
        return Position(Snapshot(match, match.referee.conceal(self._record(), seat), seat, players))

    def action_of(self, move: Move | str) -> int:
        """A legal move's action."""
        return self._encoding.action_of(self._record(), move)

    def _record(self) -> bytes:
        if self._moment.record is None or self._moment.odds:
            raise DeckfishError("this is a chance node. Apply one of its chance_outcomes() first.")
        return self._moment.record

    def __str__(self) -> str:
        """Every seat's view, and the step under way."""
        encoding, moment = self._encoding, self._moment
        lines = [encoding.text(moment.record, seat) for seat in range(self.num_players()) if moment.record]
        if moment.odds:
            step = "set up" if moment.move is None else encoding.match.move(moment.move)
            lines.append(f"{step}: {list(moment.forced)}")
        return "\n".join(lines)


class Observer:
    """What one seat knows now and, if it `recalls`, its earlier decisions."""

    def __init__(self, encoding: Encoding, *, recalls: bool) -> None:
        self._encoding, self._recalls = encoding, recalls
        self.tensor = np.zeros(0 if recalls else len(encoding.labels), np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        record = state._moment.record
        self.tensor[:] = 0 if record is None or self._recalls else self._encoding.observe(record, player)

    def string_from(self, state: State, player: int) -> str:
        moment = state._moment
        past = stepping.recall(self._encoding, moment, player) if self._recalls else []
        now = "before the deal" if moment.record is None else self._encoding.text(moment.record, player)
        return "\n".join([f"seat {player}", *past, now])


def _restore(game: str, parameters: dict[str, str]) -> Game:
    return _CLASSES[game](parameters)


_CLASSES: dict[str, type[Game]] = {game: type(f"{game.title()}Game", (Game,), {"id": game}) for game in games()}
for _game, _class in _CLASSES.items():
    pyspiel.register_game(_game_type(_game), _class)
