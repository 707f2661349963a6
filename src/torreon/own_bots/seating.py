"""Makes a user's class, object or function into a bot for one game, and checks its answers."""

import inspect
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from torreon.engine import Game, Move, State
from torreon.errors import SettingsError, TorreonError
from torreon.language import Message, quoted
from torreon.own_bots.faults import BotError, describe

if TYPE_CHECKING:
    from torreon.encodings import Encoding

SEEDS = 1 << 32

_global_random_lock = threading.Lock()


class OwnBot:
    def __init__(self, own: Any, game: Game, seed: int, observes_if_unsure: bool = False) -> None:
        """A class is given `game` and `seed` if it asks for them."""
        self.takes_seed = False
        if inspect.isclass(own):
            offered = {"game": game, "seed": seed % SEEDS}
            asked = {name: offered[name] for name in _parameters(own) if name in offered}
            self.takes_seed = "seed" in asked
            own = _made(own, asked)
        is_function = not callable(getattr(own, "choose", None))
        self._function = own if is_function else own.choose
        observes = _observes(self._function, if_unsure=observes_if_unsure and is_function)
        self._encoding = _encoding_of(game) if observes else None

    def choose(self, state: State) -> Move:
        """A legal move. Whatever goes wrong is raised as a `BotError`."""
        moves = state.moves()
        if self._encoding and len(moves) == 1:
            return moves[0]
        try:
            answer = self.answer(state)
        except (Exception, SystemExit) as error:
            raise BotError(Message("own_bot.error.raised", reason=describe(error))) from error
        try:
            return self.legal_move(state, answer)
        except TorreonError as error:
            legal = self._legal_answers(state)
            problem = Message("own_bot.error.illegal", move=quoted(answer), moves=legal)
            raise BotError(problem) from error

    def answer(self, state: State) -> object:
        if self._encoding:
            return self._function(self._encoding.observe(state), self._encoding.mask(state))
        return self._function(state)

    def legal_move(self, state: State, answer: object) -> Move:
        if self._encoding:
            return self._encoding.move(state, answer)
        step = answer if isinstance(answer, Move) else state.game.read_step(answer)
        if not isinstance(step, Move):
            raise state.illegal(step, Message("refusal.not_listed"))
        moves = state.moves()
        if step not in moves:
            raise state.illegal(quoted(answer), state.refusal(step))
        return moves[moves.index(step)]

    def _legal_answers(self, state: State) -> tuple[str, ...]:
        if numbers := self._encoding:
            return tuple(f"{numbers.action(state, move)} ({move})" for move in state.moves())
        return tuple(map(str, state.moves()))


def takes(function: Any, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * arguments)
    except TypeError:
        return False
    except ValueError:  # Compiled functions may have no signature to read.
        return True
    return True


def _parameters(function: Any) -> dict[str, inspect.Parameter]:
    try:
        return dict(inspect.signature(function).parameters)
    except ValueError:
        return {}


def _made(kind: type, arguments: dict[str, object]) -> object:
    try:
        return kind(**arguments)
    except (Exception, SystemExit) as error:
        raise BotError(Message("own_bot.error.not_made", reason=describe(error))) from error


def _observes(function: Any, if_unsure: bool) -> bool:
    """Whether it is a function of `(observation, mask)`, rather than of the state."""
    if not takes(function, 2):
        return False
    if not takes(function, 1):
        return True
    for second in list(_parameters(function).values())[1:2]:
        if "mask" in second.name:
            return True
        if second.default is not None and second.default is not second.empty:
            return False  # An option, as in `(state, depth=2)`.
    return if_unsure


def _encoding_of(game: Game) -> "Encoding":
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
