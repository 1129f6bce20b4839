"""The games as PettingZoo environments."""

import operator
import random
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from deckfish.adapters.encoding import LARGEST_FEATURE, MOST_DECISIONS, Encoding
from deckfish.arguments import seed_or_random
from deckfish.errors import DeckfishError, quoted, unknown
from deckfish.extras import require
from deckfish.files.text import PathLike
from deckfish.move import Move
from deckfish.position import Position
from deckfish.setup_game import DeckChoice
from deckfish.state import State, new_game

if TYPE_CHECKING:
    from pettingzoo import AECEnv
else:
    AECEnv = require("pettingzoo", "pettingzoo").AECEnv
spaces = require("gymnasium.spaces", "pettingzoo")

__all__ = ["env"]

RENDER_MODES = ("ansi", "human")


def env(
    game: str,
    decks: Sequence[DeckChoice] | None = None,
    *,
    cards: PathLike | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> "Environment":
    """An environment for one match. `decks`, `cards` and `options` are those of `new_game`."""
    if render_mode not in (None, *RENDER_MODES):
        raise DeckfishError(unknown("render mode", render_mode, RENDER_MODES))
    return Environment(new_game(game, decks, cards=cards, **options), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """Agents are `player_0`, `player_1` and so on, in seat order. The only reward comes at the end."""

    def __init__(self, state: State, render_mode: str | None) -> None:
        super().__init__()
        self._encoding = Encoding(state._match)
        self._origin = state._origin
        self._seeds = random.Random()
        self._game: State | None = None
        self.metadata = {"name": f"deckfish_{state.game}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.observation_labels = self._encoding.labels
        self.possible_agents = [f"player_{seat}" for seat in range(state._match.seats)]
        self.action_spaces = {agent: spaces.Discrete(self._encoding.action_count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def _new_observation_space(self) -> Any:
        observation = spaces.Box(-LARGEST_FEATURE, LARGEST_FEATURE, (len(self.observation_labels),), np.float32)
        action_mask = spaces.Box(0, 1, (self._encoding.action_count,), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": action_mask})

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    @property
    def _state(self) -> State:
        if self._game is None:
            raise DeckfishError("there is no game yet. Call reset() first.")
        return self._game

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise DeckfishError(unknown("agent", agent, self.possible_agents))
        return self.possible_agents.index(agent)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `new_game` does with this seed. With none, the deal follows from the last seed given."""
        if seed is not None:
            seed = seed_or_random(seed)
            self._seeds.seed(seed)
        self._game = State(self._origin, self._seeds.getrandbits(64) if seed is None else seed)
        self._decisions: Counter[str] = Counter()
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._game.to_move or 0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        state, seat = self._state, self._seat(agent)
        mask = np.zeros(self._encoding.action_count, np.int8)
        if seat == state.to_move:
            mask[list(self._encoding.legal(state._record))] = 1
        return {"observation": self._encoding.observe(state._record, seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An illegal action raises and changes nothing."""
        state, agent = self._state, self.agent_selection
        if not self.agents:
            raise DeckfishError("the game is over. Call reset() for another.")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        state.play(self.move_of(action))
        self._decisions[agent] += 1
        if state.to_move is None:
            self.rewards = dict(zip(self.agents, self._encoding.rewards(state._winners), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[state.to_move]
            self.truncations = dict.fromkeys(self.agents, self._decisions[agent] >= MOST_DECISIONS)
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> Position:
        """What the agent knows, for `deckfish.analyze` or a `deckfish.Bot`."""
        return self._state.view(self._seat(agent))

    def move_of(self, action: Any) -> Move:
        """A legal action in words."""
        try:
            return self._encoding.match.move(self._encoding.legal(self._state._record)[operator.index(action)])
        except (KeyError, TypeError):
            raise DeckfishError(f"action {quoted(action)} is not legal now. Choose from the action mask.") from None

    def action_of(self, move: Move | str) -> int:
        """A legal move's action."""
        return self._encoding.action_of(self._state._record, move)

    def render(self) -> str | None:
        """The board, as the selected agent knows it."""
        board = str(self.view(self.agent_selection))
        if self.render_mode != "human":
            return board
        print(board)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        """A match does not pickle, but a state does, with its decks and cards."""
        return {**vars(self), "_encoding": None, "_origin": State(self._origin, 0)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__dict__.update(saved, _encoding=Encoding(saved["_origin"]._match), _origin=saved["_origin"]._origin)
