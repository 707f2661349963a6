"""Policies: bots in any form, as an environment's opponent or as the subject of `grade`."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, TypeVar

from torreon.bots import Generator
from torreon.encodings import Mask, Observation
from torreon.engine import Game, Move, State
from torreon.language import catalogue
from torreon.own_bots import BotError, SeatedBot

_Result = TypeVar("_Result")


class Chooser(Protocol):
    def choose(self, state: State, /) -> Move | str: ...


Policy: TypeAlias = (
    str
    | Chooser
    | type[Chooser]
    | Callable[[State], Move | str]
    | Callable[[Observation, Mask], Any]
)


def seat_policy(policy: Policy, game: Game) -> SeatedBot:
    return _unwrapped(lambda: SeatedBot(policy, game, seed=0))


def begin_game(bot: SeatedBot, seed: int, generator: Generator) -> None:
    _unwrapped(lambda: bot.begin_game(seed, generator))


def policy_move(bot: SeatedBot, state: State) -> Move:
    """Asks a policy for its move, unless there is only one."""
    moves = state.moves()
    return moves[0] if len(moves) == 1 else _unwrapped(lambda: bot.choose(state), state)


def _unwrapped(call: Callable[[], _Result], state: State | None = None) -> _Result:
    """Raises a `BotError`'s cause: the caller wrote the policy, and wants its own exception."""
    try:
        return call()
    except BotError as error:
        cause = error.__cause__ or error
    if state is not None:
        cause.add_note(catalogue("en")("own_bot.note.position", position=str(state)))
    raise cause
