"""Seats any bot in a game. Tables, the lab and the environments all use this one adapter."""

from __future__ import annotations

import inspect
import random
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from torreon.bots import LEVELS, Generator, policy_for
from torreon.bots.base import Policy
from torreon.bots.simple import strategies
from torreon.engine import Game, Move, State
from torreon.engine.series import series_command
from torreon.engine.settings import find_name
from torreon.errors import SettingsError, TorreonError
from torreon.language import Message, quoted
from torreon.learning import learn
from torreon.own_bots.players import describe, read_player, takes
from torreon.solving import solve

if TYPE_CHECKING:
    from torreon.encodings import Encoding

SEEDS = 1 << 32

_global_random_lock = threading.Lock()


class BotError(TorreonError):
    """A bot raised, played an illegal move, or took its process down."""


class SeatedBot:
    """A built-in bot or a user's, in any documented form, that chooses moves in one variant."""

    def __init__(
        self, given: object, game: Game, seed: int, generator: Generator | None = None
    ) -> None:
        """A user's class is given `seed`. A built-in bot draws from `generator`, or that seed."""
        self._given, self._game = given, game
        self._player = read_player(given)
        self._generator = generator or Generator(seed)
        self._takes_seed = False
        self._encoding: Encoding | None = None
        if self._player.own is None:
            self._policy = built_in_policy(self._player.name, game)
        else:
            self._function = self._instantiate(seed)
            if _observes(self._function, is_method=hasattr(self._player.own, "choose")):
                self._encoding = _encoding_of(game)

    @classmethod
    def at_table(cls, name: str, game: Game, seed: int) -> SeatedBot:
        """Seats a bot so that it repeats even if its constructor uses the global generators."""
        with seeded_globals(seed):
            return cls(name, game, seed)

    @property
    def name(self) -> str:
        return self._player.name

    def begin_game(self, seed: int, generator: Generator) -> None:
        """Reseeds the bot. A class that takes no seed is kept, since it may be slow to load."""
        self._generator = generator
        if self._takes_seed:
            self._function = self._instantiate(seed)

    def command(self, state: State, seed: int) -> str:
        """Returns the bot's command for a table: a move, or a whole series of one kind."""
        with seeded_globals(seed):
            return series_command(state, self.choose)

    def choose(self, state: State) -> Move:
        """Returns a legal move. Any failure of a user's bot is raised as a `BotError`."""
        moves = state.moves()
        if self._player.own is None:
            return moves[0] if len(moves) == 1 else self._policy(state, self._generator)
        if self._encoding and len(moves) == 1:
            return moves[0]
        try:
            answer = self._ask(state)
        except (Exception, SystemExit) as error:
            problem = Message("own_bot.error.raised", reason=describe(error))
            raise self._failure(problem, state) from error
        try:
            return (
                self._encoding.move(state, answer) if self._encoding else state.legal_move(answer)
            )
        except TorreonError as error:
            legal = self._legal_answers(state)
            problem = Message("own_bot.error.illegal", move=quoted(answer), moves=legal)
            raise self._failure(problem, state) from error

    def _instantiate(self, seed: int) -> Callable[..., object]:
        """Returns the function to ask for moves. A class gets `game` and `seed` if it has them."""
        own: Any = self._player.own
        if inspect.isclass(own):
            offered = {"game": self._game, "seed": seed % SEEDS}
            asked = {name: offered[name] for name in _parameters(own) if name in offered}
            self._takes_seed = "seed" in asked
            try:
                own = own(**asked)
            except (Exception, SystemExit) as error:
                problem = Message("own_bot.error.not_made", reason=describe(error))
                raise self._failure(problem, self._game.start()) from error
        choose = getattr(own, "choose", None)
        function: Callable[..., object] = choose if callable(choose) else own
        return function

    def _ask(self, state: State) -> object:
        if self._encoding:
            return self._function(self._encoding.observe(state), self._encoding.mask(state))
        return self._function(state)

    def _legal_answers(self, state: State) -> tuple[str, ...]:
        if encoding := self._encoding:
            return tuple(f"{encoding.action(state, move)} ({move})" for move in state.moves())
        return tuple(map(str, state.moves()))

    def _failure(self, problem: Message, state: State) -> BotError:
        where = {"name": quoted(self.name), "position": str(state), "variant": repr(state.game)}
        return BotError(Message("own_bot.error.failed", problem=problem, **where), problem)

    def __reduce__(self) -> tuple[object, ...]:
        # A built-in policy may be a closure, which cannot be pickled as its name can.
        mid_game = {"_function": self._function} if self._takes_seed else None
        return SeatedBot, (self._given, self._game, 0, self._generator), mid_game


@lru_cache(maxsize=8)
def built_in_policy(name: str, game: Game) -> Policy:
    """Returns the policy of a level or a one-note strategy, once it has what it needs."""
    one_note = strategies(game)
    name = find_name("bot", name, (*LEVELS, *one_note))
    if name in one_note:
        return one_note[name].policy
    if name == "hard":
        learn(game)
    return policy_for(name, game, solve(game) if name == "perfect" else None)


def _parameters(function: Any) -> dict[str, inspect.Parameter]:
    try:
        return dict(inspect.signature(function).parameters)
    except ValueError:
        return {}


def _observes(function: Any, is_method: bool) -> bool:
    """Tells a function of `(observation, mask)` from a function of the state."""
    if not takes(function, 2):
        return False
    if not takes(function, 1):
        return True
    parameters = list(_parameters(function).values())
    if not parameters or parameters[0].kind is inspect.Parameter.VAR_POSITIONAL:
        return not is_method  # Networks and compiled functions name no parameters, and take arrays.
    return "mask" in parameters[1].name


def _encoding_of(game: Game) -> Encoding:
    if not find_spec("numpy"):
        raise SettingsError(Message("cli.error.extra", extra="lab"))
    from torreon.encodings import encoding

    return encoding(game)


@contextmanager
def seeded_globals(seed: int) -> Iterator[None]:
    """Makes a bot that calls `random.choice` or `numpy.random` repeat on any worker."""
    numpy = sys.modules.get("numpy")
    with _global_random_lock:
        pythons, numpys = random.getstate(), numpy and numpy.random.get_state()
        random.seed(seed % SEEDS)
        if numpy:
            numpy.random.seed(seed % SEEDS)
        try:
            yield
        finally:
            random.setstate(pythons)
            if numpy:
                numpy.random.set_state(numpys)
