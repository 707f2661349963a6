"""Either game as a Gymnasium environment: one learner, and an opponent in every other seat."""

from __future__ import annotations

from typing import Any, cast

import gymnasium
import numpy as np

from torreon.bots import Generator
from torreon.encodings import Mask, Observation, encoding
from torreon.engine import Game, State, all_games
from torreon.engine.settings import whole_number
from torreon.envs import episodes
from torreon.envs.policies import Policy, begin_game, policy_move, seat_policy
from torreon.errors import PositionError
from torreon.language import Message


def gymnasium_env(
    game: Game | str,
    opponent: Policy = "medium",
    *,
    seat: int | None = None,
    strict: bool = False,
    max_steps: int | None = None,
    render_mode: str | None = None,
    **settings: Any,
) -> SoloEnv:
    """Makes an unwrapped environment for one learner, in `seat` or in one drawn at each reset.

    A masked action changes nothing. With `strict`, it also raises.
    """
    numbers = encoding(game, **settings)
    game = numbers.game
    env = gymnasium.make(
        _id(game.name, len(numbers.gymnasium_versions)),
        opponent=opponent,
        seat=seat,
        strict=strict,
        max_steps=max_steps,
        render_mode=episodes.checked_render_mode(render_mode),
        **game.settings,
    )
    return cast(SoloEnv, env.unwrapped)


class SoloEnv(gymnasium.Env[Observation, Any]):
    # Gymnasium reads this from the class, and asks every environment for a frame rate.
    metadata = {"render_modes": episodes.RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: Game | str,
        opponent: Policy = "medium",
        seat: int | None = None,
        strict: bool = False,
        max_steps: int | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        if render_mode == "rgb_array":
            # Stable-Baselines3 asks for this mode first, and does without only after a TypeError.
            raise TypeError(f"render_mode is one of {episodes.RENDER_MODES}, not 'rgb_array'")
        self.encoding = encoding(game, **settings)
        self.game = self.encoding.game
        self.max_steps = episodes.step_cap(max_steps, agents=1)
        self.render_mode = episodes.checked_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.actions)
        self.observation_space = episodes.observation_box(self.encoding)
        self._fixed_seat = None if seat is None else self.encoding.checked_seat(seat)
        self._strict = strict
        self._opponent = seat_policy(opponent, self.game)

        self.position: State = self.game.start()
        self.seat = self._fixed_seat or 1
        self._playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        start = episodes.opening(self.game, options)
        seats = [self._fixed_seat] if self._fixed_seat else self.game.seats
        seats = [seat for seat in seats if not start.is_out(seat)]
        if not seats:
            raise PositionError(Message("envs.error.seat_out", seat=self.seat, position=str(start)))
        super().reset(seed=None if seed is None else whole_number("seed", seed, 0))

        key = int(self.np_random.integers(2**63))
        self._dice = Generator(key)
        self.seat = seats[self._dice.randrange(len(seats))]
        begin_game(self._opponent, key, Generator(key, stream=1))
        self._steps = 0
        self._arrive(start)
        self._playing = True
        return self.encoding.observe(self.position, self.seat), self._info(illegal=False)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise episodes.no_episode()
        action = self.encoding.checked_action(action)
        state, illegal = self.position, False
        if not self._decided():
            # Gymnasium allows any action in the space, and its checker sends them at random.
            illegal = not self._strict and action not in self.encoding.legal_actions(state)
            if not illegal:
                self._arrive(state.after_legal(self.encoding.move(state, action)))
        self._steps += 1

        reward = episodes.payoff(self.position, self.seat)
        terminated = reward is not None
        truncated = not terminated and self._steps >= self.max_steps
        self._playing = not (terminated or truncated)
        observation = self.encoding.observe(self.position, self.seat)
        return observation, reward or 0.0, terminated, truncated, self._info(illegal)

    def _arrive(self, state: State) -> None:
        """Plays on until the learner has to choose, has won or has lost."""
        state = episodes.after_rolls(state, self._dice)
        while state.seat != self.seat and episodes.payoff(state, self.seat) is None:
            move = policy_move(self._opponent, state)
            state = episodes.after_rolls(state.after_legal(move), self._dice)
        self.position = state
        if self.render_mode == "human":
            self.render()

    def _decided(self) -> bool:
        return episodes.payoff(self.position, self.seat) is not None

    def action_masks(self) -> Mask:
        """Returns the legal actions, under the name that maskable learners look for."""
        if self._decided():
            # An action is still asked for: by a vector environment, which then resets, or to
            # collect a game that was over at the reset. Any will do.
            return np.ones(self.encoding.actions, np.int8)
        return self.encoding.mask(self.position)

    def _info(self, illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "seat": self.seat, "illegal": illegal}

    def render(self) -> Any:
        return episodes.rendered(self.position, self.render_mode)


def _id(name: str, version: int) -> str:
    return f"torreon/{name.title().replace('-', '')}-v{version}"


def register() -> None:
    for name, kind in all_games().items():
        versions = kind.parts.encoding.gymnasium_versions if kind.parts.encoding else ()
        for version, settings in enumerate(versions, 1):
            arguments = {"game": name, **settings}
            gymnasium.register(_id(name, version), f"{__name__}:SoloEnv", kwargs=arguments)
