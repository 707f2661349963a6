"""Either game as a PettingZoo environment, in which every seat is an agent."""

from __future__ import annotations

import secrets
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from torreon.bots import Generator
from torreon.encodings import Encoding, encoding
from torreon.engine import Game, State
from torreon.engine.settings import whole_number
from torreon.envs import episodes
from torreon.errors import IllegalStepError, SettingsError, unknown
from torreon.language import Message, quoted


def pettingzoo_env(
    game: Game | str,
    *,
    max_steps: int | None = None,
    render_mode: str | None = None,
    **settings: Any,
) -> TurnsEnv:
    """Makes an AEC environment that rolls the dice, and truncates after `max_steps` actions."""
    return TurnsEnv(encoding(game, **settings), max_steps, render_mode)


class TurnsEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, encoding: Encoding, max_steps: int | None, render_mode: str | None) -> None:
        super().__init__()
        self.encoding = encoding
        self.game = game = encoding.game
        self.max_steps = episodes.step_cap(max_steps, game.players)
        self.render_mode = episodes.checked_render_mode(render_mode)
        self.metadata = {
            "name": f"{episodes.registered_name(game.name)}_v{encoding.version}",
            "render_modes": episodes.RENDER_MODES,
            "is_parallelizable": False,
        }
        self._seats = {f"player_{index}": index + 1 for index in range(game.players)}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(encoding.actions) for agent in self._seats}
        self.observation_spaces = {agent: _observation_space(encoding) for agent in self._seats}
        self.state_space = episodes.observation_box(encoding)

        self.position: State = game.start()
        self.agents: list[str] = []
        self._dice = Generator(secrets.randbits(64))
        self._steps = 0

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        start = episodes.opening(self.game, options)
        if seed is not None:
            self._dice = Generator(whole_number("seed", seed, 0))
        self.agents = [agent for agent, seat in self._seats.items() if not start.is_out(seat)]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._steps = 0
        self._arrive(start)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        if not hasattr(self, "agent_selection"):
            raise episodes.no_episode()
        return super().agent_iter(max_iter)

    def step(self, action: Any) -> None:
        if not self.agents:
            raise episodes.no_episode()
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                problem = Message("envs.error.agent_done", agent=agent, value=quoted(action))
                raise IllegalStepError(problem)
            self._was_dead_step(None)
            return
        move = self.encoding.move(self.position, action)
        self._steps += 1
        self._arrive(self.position.after_legal(move))

    def _arrive(self, state: State) -> None:
        self.position = state = episodes.after_rolls(state, self._dice)
        self.agent_selection = self.possible_agents[state.seat - 1]
        someone_done = False
        # An agent is paid once, as it ends, so nothing has to be cleared or added up.
        for agent in self.agents:
            reward = episodes.payoff(state, self._seats[agent])
            if reward is not None:
                self.rewards[agent] = self._cumulative_rewards[agent] = reward
                self.terminations[agent] = someone_done = True
            elif self._steps >= self.max_steps:
                self.truncations[agent] = someone_done = True
        if someone_done:
            self._deads_step_first()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self._seats:
            raise SettingsError(unknown("option", agent, self._seats))
        state, seat = self.position, self._seats[agent]
        # The mover keeps its mask when it is truncated: a learner bootstraps from it.
        if seat == state.seat:
            mask = self.encoding.mask(state)
        else:
            mask = np.zeros(self.encoding.actions, np.int8)
        return {"observation": self.encoding.observe(state, seat), "action_mask": mask}

    def state(self) -> Any:
        """Returns the first agent's observation, since nothing is hidden."""
        return self.encoding.observe(self.position, 1)

    def render(self) -> str | None:
        return episodes.rendered(self.position, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is `render`."""


def _observation_space(encoding: Encoding) -> spaces.Dict:
    mask = spaces.Box(0, 1, (encoding.actions,), np.int8)
    return spaces.Dict({"observation": episodes.observation_box(encoding), "action_mask": mask})
