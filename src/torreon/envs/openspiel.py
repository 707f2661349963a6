"""Importing this registers both games with OpenSpiel: `torreon_three_towers`, `torreon_towers`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from torreon.encodings import Encoding, encoding
from torreon.engine import Game, Move, State, all_games
from torreon.engine.settings import Number
from torreon.envs import episodes
from torreon.envs.spiel_node import Node
from torreon.errors import IllegalStepError, SettingsError
from torreon.language import Message, catalogue, quoted

__all__ = ["as_policy"]

# A parameter has one type and a fixed default, so this stands for none, or for "work it out".
_UNSET = 0
# OpenSpiel adds as many chance nodes to this, in 32 bits.
_LONGEST_GAME = 10**9


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, name: str, parameters: Mapping[str, Any] | None = None) -> None:
        parameters = dict(parameters or {})
        defaults = _defaults(all_games()[name])
        given = {key: value for key, value in parameters.items() if value != defaults.get(key)}
        max_steps = given.pop("max_steps", None)
        if "house" in given:  # A comma would end the parameter.
            given["house"] = given["house"].split("+")
        self.encoding = encoding(name, **given)
        players = self.encoding.game.players
        facts = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.actions,
            max_chance_outcomes=len(self.encoding.outcomes),
            num_players=players,
            min_utility=episodes.losing_reward(players),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=min(episodes.step_cap(max_steps, players), _LONGEST_GAME),
        )
        super().__init__(_game_type(all_games()[name]), facts, parameters)

    def new_initial_state(self, position: str | None = None) -> SpielState:
        game = self.encoding.game
        start = game.start() if position is None else game.parse(position)
        return SpielState(self, Node(self.encoding, start, self.max_game_length()))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> object:
        if params:
            raise SettingsError(Message("envs.error.observer", value=quoted(params)))
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.encoding)
        return _HistoryObserver(iig_obs_type, params)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        # OpenSpiel's own pickling would bring back the C++ half of this object alone.
        return SpielGame, (self.encoding.game.name, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self._node = node

    @property
    def position(self) -> State:
        return self._node.position

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        position = self._node.position
        return int(pyspiel.PlayerId.CHANCE) if position.rolling else position.seat - 1

    def is_terminal(self) -> bool:
        return self._node.steps_left <= 0 or self._node.position.winner is not None

    def returns(self) -> list[float]:
        """Pays each seat. OpenSpiel has no truncation, so a game that is cut off pays nobody."""
        position = self._node.position
        seats = position.game.seats
        if position.winner is None:
            return [0.0 for _ in seats]
        return [episodes.payoff(position, seat) or 0.0 for seat in seats]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return sorted((number, chance) for number, (chance, _) in self._node.outcomes.items())

    def _legal_actions(self, player: int) -> list[int]:
        return self._node.encoding.legal_actions(self._node.position)

    def _apply_action(self, action: int) -> None:
        self._node = self._node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        numbers = self._node.encoding
        if player != pyspiel.PlayerId.CHANCE:
            return str(numbers.moves(player + 1)[numbers.checked_action(action)])
        if not 0 <= action < len(numbers.outcomes):
            problem = Message("envs.error.outcome", value=action, position=str(self.position))
            raise IllegalStepError(problem)
        return numbers.outcomes[action]

    def __str__(self) -> str:
        # Algorithms tell states apart by this text.
        return f"{self.position} truncated" if self._node.truncated else str(self.position)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return _deserialize, (self.get_game(), self.serialize())


def _deserialize(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


class _Observer:
    def __init__(self, numbers: Encoding) -> None:
        self._encoding = numbers
        self.tensor = np.zeros(numbers.size, np.float32)
        self.dict = numbers.parts(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = self._encoding.observe(state.position, player + 1)

    def string_from(self, state: SpielState, player: int) -> str:
        return str(state)


class _HistoryObserver(IIGObserverForPublicInfoGame):  # type: ignore[misc]
    def string_from(self, state: SpielState, player: int) -> str:
        # Play may start from any position, so the history alone does not tell states apart.
        return f"{state.history_str()}\n{state}" if self._iig_obs_type.public_info else ""


def as_policy(agent: Any, game: SpielGame, seed: int = 0) -> Callable[[State], Move]:
    """Wraps an OpenSpiel bot or policy in the form that `grade` and `opponent` take."""
    luck = Random(seed)

    def choose(position: State) -> Move:
        state = game.new_initial_state(str(position))
        if hasattr(agent, "action_probabilities"):
            chances = agent.action_probabilities(state)
            (action,) = luck.choices(list(chances), list(chances.values()))
        else:
            action = agent.step(state)
        return game.encoding.move(position, action)

    return choose


def _defaults(kind: type[Game]) -> dict[str, Any]:
    defaults = {setting.name: setting.default for setting in kind.declared} | {"max_steps": None}
    defaults["house"] = "none"
    return {key: one if isinstance(one, int | str) else _UNSET for key, one in defaults.items()}


def _game_type(kind: type[Game]) -> Any:
    players = next(setting for setting in kind.declared if setting.name == "players")
    assert isinstance(players, Number)
    return pyspiel.GameType(
        short_name=episodes.registered_name(kind.name),
        long_name=catalogue("en")(f"{kind.name}.name"),
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=players.high,
        min_num_players=players.low,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(kind),
    )


def _register(kind: type[Game]) -> None:
    # OpenSpiel lets go of this after Python has shut down. Freeing a function then aborts the
    # process, whereas a class refers to itself and so is not freed.
    class Registered(SpielGame):
        def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
            super().__init__(kind.name, parameters)

    pyspiel.register_game(_game_type(kind), Registered)


for _kind in all_games().values():
    if _kind.parts.encoding:
        _register(_kind)
