"""The forms in which a user may hand in a policy, each turned into something that chooses moves."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from torreon.api import solve
from torreon.bots import LEVELS, Generator, policy_for
from torreon.envs.encodings import Encoding, Mask, Observation
from torreon.errors import SettingsError
from torreon.games import Game, Move, State
from torreon.games.settings import find_name
from torreon.language import Message, quoted


class Chooser(Protocol):
    def choose(self, state: State, /) -> Move | str: ...


Policy: TypeAlias = (
    str | Chooser | Callable[[State], Move | str] | Callable[[Observation, Mask], Any]
)


class Player:
    """A policy in any form. It is asked only where there is a choice, and its answer is checked."""

    def __init__(self, policy: Any, encoding: Encoding) -> None:
        self._encoding = encoding
        self._given: Policy = policy
        if inspect.isclass(policy) and hasattr(policy, "choose"):
            policy = policy()
        self._policy: Any = policy
        self._ask: Callable[[State, Generator], Any]
        if isinstance(policy, str):
            self._policy = _level_policy(policy, encoding.game)
            self._ask = self._ask_level
        elif callable(getattr(policy, "choose", None)):
            self._policy = policy.choose
            self._ask = self._ask_with_state
        elif _takes(policy, 2):
            self._ask = self._ask_with_observation
        elif _takes(policy, 1):
            self._ask = self._ask_with_state
        else:
            raise SettingsError(Message("envs.error.policy", value=quoted(policy)))

    def move(self, state: State, generator: Generator) -> Move:
        """The generator serves Torreón's own bots. A user's policy brings its own luck."""
        moves = state.moves()
        if len(moves) == 1:
            return moves[0]
        return self._encoding.move(state, self._ask(state, generator))

    def _ask_level(self, state: State, generator: Generator) -> int:
        return self._encoding.action(state, self._policy(state, generator))

    def _ask_with_state(self, state: State, generator: Generator) -> int:
        return self._encoding.action(state, self._policy(state))

    def _ask_with_observation(self, state: State, generator: Generator) -> Any:
        return self._policy(self._encoding.observe(state), self._encoding.mask(state))

    def __reduce__(self) -> tuple[type[Player], tuple[Policy, Encoding]]:
        # A level's policy may be a closure, which cannot be pickled as its name can.
        return Player, (self._given, self._encoding)


def _level_policy(level: str, game: Game) -> Callable[[State, Generator], Move]:
    solution = solve(game) if find_name("bot", level, LEVELS) == "perfect" else None
    return policy_for(level, game, solution)


def _takes(function: Any, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * arguments)
    except TypeError:
        return False
    except ValueError:  # Compiled functions may have no signature to read.
        return True
    return True
