"""How any game's moves, rolls and positions become numbers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from torreon.engine import Game, Move, Place, State, as_game
from torreon.engine.parts import required
from torreon.engine.settings import Rules, as_int
from torreon.errors import IllegalStepError, SettingsError
from torreon.language import Message, quoted

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Shapes: TypeAlias = Mapping[str, tuple[int, ...]]


class Encoding(ABC):
    """Actions and observations count seats from their own, so one policy can play any seat."""

    # Trained policies depend on every number here. A change needs a new version beside this one.
    version: ClassVar[int] = 1
    # The settings of each Gymnasium id, from v1. An id's rules never change, so a corrected
    # standard game gets a new one.
    gymnasium_versions: ClassVar[tuple[Rules, ...]] = ({},)

    def __init__(self, game: Game, shapes: Shapes, outcomes: Sequence[str]) -> None:
        self.game = game
        self.outcomes = tuple(outcomes)
        self.shapes: Shapes = {"seat": (game.players,), "mover": (game.players,), **shapes}
        self._starts: dict[str, int] = {}
        self.size = 0
        for name, shape in self.shapes.items():
            self._starts[name] = self.size
            self.size += math.prod(shape)

        seats = game.seats
        self._moves = {seat: tuple(self._list_moves(seat)) for seat in seats}
        self._actions = {
            seat: {move: action for action, move in enumerate(moves)}
            for seat, moves in self._moves.items()
        }
        self.actions = len(self._moves[1])

    def moves(self, seat: int) -> tuple[Move, ...]:
        """Lists what each action means for a seat, legal or not."""
        return self._moves[self.checked_seat(seat)]

    def move(self, state: State, action: object) -> Move:
        """Returns the legal move that an action stands for."""
        self._check_game(state)
        move = self._moves[state.seat][self.checked_action(action)]
        if move not in state.moves():
            raise state.illegal(move, state.refusal(move))
        return move

    def action(self, state: State, move: Move | str) -> int:
        """Returns the action that stands for a legal move, or for the text of one."""
        self._check_game(state)
        return self._actions[state.seat][state.legal_move(move)]

    def legal_actions(self, state: State) -> list[int]:
        self._check_game(state)
        actions = self._actions[state.seat]
        return sorted([actions[move] for move in state.moves()])

    def mask(self, state: State) -> Mask:
        """Returns an array with a 1 for each legal action of the seat to act."""
        self._check_game(state)
        mask = np.zeros(self.actions, np.int8)
        actions = self._actions[state.seat]
        for move in state.moves():
            mask[actions[move]] = 1
        return mask

    def observe(self, state: State, seat: int | None = None) -> Observation:
        """Returns the whole position as a seat sees it, by default the seat to act."""
        self._check_game(state)
        seat = state.seat if seat is None else self.checked_seat(seat)
        observation = np.zeros(self.size, np.float32)
        observation[self._starts["seat"] + seat - 1] = 1
        observation[self._starts["mover"] + (state.seat - seat) % self.game.players] = 1
        self._write(observation, state, seat)
        return observation

    def parts(self, observation: Observation) -> dict[str, Observation]:
        """Returns an observation's named parts, as shaped views of it."""
        return {
            name: observation[start : start + math.prod(shape)].reshape(shape)
            for (name, shape), start in zip(self.shapes.items(), self._starts.values(), strict=True)
        }

    def highest(self) -> Observation:
        """Returns the most that each number of an observation can be. The least is zero."""
        return np.ones(self.size, np.float32)

    def checked_action(self, action: Any) -> int:
        number = as_int(action)
        if number is None or not 0 <= number < self.actions:
            problem = Message("envs.error.action", value=quoted(action), last=self.actions - 1)
            raise IllegalStepError(problem)
        return number

    def checked_seat(self, seat: object) -> int:
        number = as_int(seat)
        if number is None or not 1 <= number <= self.game.players:
            problem = Message("error.no_seat", seat=quoted(seat), players=self.game.players)
            raise SettingsError(problem)
        return number

    def _check_game(self, state: State) -> None:
        game = getattr(state, "game", None)
        if game is not self.game and game != self.game:
            raise SettingsError(Message("envs.error.other_game", game=repr(self.game)))

    def _house_moves(self, moves: Iterable[Move]) -> list[Move]:
        """Keeps those that the game's house rules add. They follow the plain game's actions."""
        return [move for move in moves if move.verb in self.game.verbs]

    def _places(self, seat: int, columns: int) -> list[Place]:
        """Lists a seat's own places, and then those of the others in the order that they play."""
        seats = from_seat(self.game.seats, seat)
        return [Place(owner, column) for owner in seats for column in range(columns)]

    @abstractmethod
    def outcome(self, before: Any, after: Any) -> int:
        """Returns the number, in `outcomes`, of the roll that led from one state to the other."""

    @abstractmethod
    def _list_moves(self, seat: int) -> list[Move]: ...

    @abstractmethod
    def _write(self, observation: Observation, state: Any, seat: int) -> None:
        """Fills in the game's own parts of an observation that holds zeros there."""


def from_seat(rows: Sequence[Any], seat: int) -> tuple[Any, ...]:
    """Rotates rows, one for each seat, so that this seat's comes first."""
    return (*rows[seat - 1 :], *rows[: seat - 1])


def encoding(game: Game | str, /, **settings: Any) -> Encoding:
    """Returns the encoding of a game, given by name or loaded, with any settings."""
    game = as_game(game, **settings)
    if game.house and game.custom_rules:
        raise SettingsError(Message("house.envs.built_in", rules=game.house.titles))
    make: Callable[..., Encoding] = required(game.parts.encoding, game, Message("part.no_encoding"))
    return make(game)
