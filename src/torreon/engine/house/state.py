"""What a position gains under house rules, whichever game it is of."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Self

from torreon.engine.game import State, read_only
from torreon.engine.house.faults import FitsError
from torreon.engine.steps import Move, Roll, Step
from torreon.language import Message

if TYPE_CHECKING:
    from torreon.engine.house.house import House

MEMORY_NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
MOST_REMEMBERED = 10**9 - 1
# In a position text, each memory and each move on offer follows one of these.
SEPARATOR = ";"
# The number of the seat that is asked follows this.
ASKED = "?"
_MOST_FORCED = 20

_is_memory_name = lru_cache(maxsize=256)(MEMORY_NAME.fullmatch)


class HouseState(State):
    """A mixin that goes before a game's own state class, so that its parts can still read it."""

    # The game's own state, whose methods do what is usual.
    plain: ClassVar[Any]

    _memory: Mapping[str, int] = MappingProxyType({})
    _asked: tuple[Move, ...] = ()
    # The seat that is asked, unless it is the one whose turn it is.
    _answerer = 0
    # Every game's state has this: the seat whose turn it is.
    _seat: int
    # Whether this is a view that offers only some of the legal moves.
    narrowed = False
    # These two are worked out on first use. `cached_property` takes a lock, which is too slow here.
    _legal: tuple[Move, ...] | None = None
    _winner: int | None = 0

    house: House = read_only("game.house")
    turn: int = read_only("_seat")

    @property
    def seat(self) -> int:
        return self._answerer or self._seat

    @abstractmethod
    def with_turn(self, seat: int) -> Self:
        """Returns the same board, with a turn of this seat about to begin."""

    def recall(self, name: str) -> int:
        """Returns the number remembered under a name. At first it is 0."""
        return self._memory.get(name, 0)

    def remember(self, name: str, number: int) -> Self:
        """Returns a copy that remembers a whole number under a name."""
        if not _is_memory_name(name):
            raise ValueError(f"{name!r} is not a lower-case word, such as 'passes-2'")
        if not isinstance(number, int) or abs(number) > MOST_REMEMBERED:
            raise ValueError(f"{number!r} is not a whole number of up to nine digits")
        if number == self.recall(name):
            return self
        memory = {**self._memory, name: int(number)}
        changed = self.__copy__()
        changed._memory = {key: memory[key] for key in sorted(memory) if memory[key]}
        return changed

    def ask(self, moves: Iterable[Move], seat: int | None = None) -> Self:
        """Returns a copy in which this seat, or the mover, must first make one of these moves."""
        asked = tuple(dict.fromkeys(moves))
        if not asked or not all(type(move) is Move and self.house.adds(move) for move in asked):
            raise ValueError("ask() takes one or more moves of a house rule's own verbs")
        if seat is not None and (seat not in self.seats or self.is_out(seat)):
            raise ValueError(f"there is no seat {seat!r} in the game")
        changed = self.__copy__()
        changed._asked = tuple(sorted(asked, key=_rank))
        changed._answerer = 0 if seat in (None, self._seat) else int(seat or 0)
        return changed

    @property
    def memory(self) -> Mapping[str, int]:
        return MappingProxyType(self._memory)

    @property
    def asked(self) -> tuple[Move, ...]:
        return self._asked

    @property
    def winner(self) -> int | None:
        if self._winner == 0:
            self._winner = self.house.methods["winner"](self)
        return self._winner

    @property
    def rolling(self) -> bool:
        return self.calls_for_roll and not self._asked and self.winner is None

    def moves(self) -> tuple[Move, ...]:
        if self._legal is None:
            no_move = self.winner is not None or self.rolling
            self._legal = () if no_move else self._asked or self.house.moves(self)
        return self._legal

    def only_usual_moves(self) -> Self:
        """Returns this position without the added moves, for code that knows only plain ones."""
        legal, plain = self.moves(), () if self._asked else self.usual_moves()
        if legal == plain:
            return self
        return self.offering([move for move in legal if move in plain])

    def sparing_mates(self) -> Self:
        """Returns this position without the plain moves against a team-mate, if others remain."""
        if not self.game.has_teams:
            return self
        mates = set(self.game.team(self.seat)) - {self.seat}
        kind = [
            move
            for move in self.moves()
            if self.house.adds(move) or mates.isdisjoint(place.seat for place in move.places)
        ]
        return self.offering(kind) if kind else self

    def offering(self, moves: Iterable[Move]) -> Self:
        """Returns a view of this position with only some of its moves, for a bot to choose from."""
        view = self.__copy__()
        view._legal, view.narrowed = tuple(moves), True
        return view

    def has_choice(self) -> bool:
        """Counts a rule's question as a choice only if its answers lead to different positions."""
        if not self._asked:
            return super().has_choice()
        return len({self.after_legal(move)._past_forced_moves() for move in self._asked}) > 1

    def _past_forced_moves(self) -> Self:
        state = self
        for _ in range(_MOST_FORCED):
            if len(state.moves()) != 1:
                break
            state = state.after_legal(state.moves()[0])
        return state

    def could_ask(self) -> bool:
        """Whether some roll leads to this question. Built-in rules ask only about rolls."""
        before = self._unasked()
        return before.rolling and self in before.chances()

    def after(self, step: Step | str) -> Self:
        try:
            return super().after(step).checked()
        except FitsError as error:
            raise error.with_position(self) from error.__cause__

    def checked(self) -> Self:
        """Runs the rules for the next step now, so that no game is stored where they would fail."""
        if self.rolling:
            self.throws()
        self.moves()
        return self

    def after_legal(self, move: Move) -> Self:
        after: Self = self.house.methods["after"](self._unasked(), move)
        return after

    def _after_roll(self, roll: Roll) -> Self:
        # Faces may be written in any order, so a rule must not be able to tell one from another.
        return self.after_sorted(Roll(tuple(sorted(roll.dice)), tuple(sorted(roll.defence))))

    def after_sorted(self, roll: Roll) -> Self:
        after: Self = self.house.methods["after"](self, roll)
        return after

    def chances(self) -> dict[Self, Fraction]:
        found: dict[Self, Fraction] = {}
        for roll, chance in self.rolls() if self.rolling else ():
            after = self._after_roll(roll)
            found[after] = found.get(after, 0) + chance
        return found

    def _move_fault(self, move: Move) -> Message | None:
        if self._asked:
            return Message("house.refusal.answer", moves=tuple(map(str, self._asked)))
        if self.house.adds(move) or move in self.usual_moves():
            return self.house.refusal(move)
        fault: Message | None = self.plain._move_fault(self, move)
        return fault

    def _unasked(self) -> Self:
        if not self._asked:
            return self
        changed = self.__copy__()
        changed._asked, changed._answerer = (), 0
        return changed

    def in_order(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """Sorts moves, so that no bot's choice depends on how a rule happens to list them."""
        usual = self.usual_moves()
        if moves == usual:
            return moves
        others = sorted([move for move in moves if move not in usual], key=_rank)
        kept = [move for move in usual if move in moves]
        return tuple(sorted(kept + others, key=lambda move: not move.places))

    def usual_moves(self) -> tuple[Move, ...]:
        moves: tuple[Move, ...] = self.plain.moves(self)
        return moves

    def usual_after(self, step: Step) -> Self:
        if isinstance(step, Roll):
            return self._remembering(self.plain._after_roll(self, step))
        if self.house.adds(step):
            raise self.house.unplayed(self, step)
        return self._remembering(self.plain.after_legal(self, step))

    def usual_winner(self) -> int | None:
        seat: int | None = self.plain.winner.fget(self)
        return seat

    def _remembering(self, after: Self) -> Self:
        """Copies this state's memory into a state that has just been made."""
        after._memory = self._memory
        return after

    def _edited(self, after: Self) -> Self:
        after._asked, after._answerer = self._asked, self._answerer
        return self._remembering(after)

    @property
    @abstractmethod
    def calls_for_roll(self) -> bool:
        """Whether the game's own next step is a roll."""

    @abstractmethod
    def throws(self) -> tuple[int, int]:
        """Returns how many dice the player throws next, and how many the defender does."""

    @abstractmethod
    def rolls(self) -> Iterator[tuple[Roll, Fraction]]:
        """Lists the rolls that can come next, with their chances."""

    def settled(self) -> Self:
        """Applies the plain rules' consequences, such as a knockout, after a rule's change."""
        return self

    @abstractmethod
    def flaw(self) -> Message | None:
        """Says why the game's pieces cannot make this position, if they cannot."""

    @classmethod
    @abstractmethod
    def from_state(cls, state: Any) -> Self:
        """Makes a house state with the board, the seat and the phase of another state."""

    def __copy__(self) -> Self:
        return self._edited(self.from_state(self))

    def _identity(self) -> tuple[object, ...]:
        return self.plain._identity(self), tuple(self._memory.items()), self._asked, self._answerer

    def __str__(self) -> str:
        memories = (f"{name}={number}" for name, number in self._memory.items())
        answerer = [f"{ASKED}{self._answerer}"] if self._answerer else []
        parts = self.plain.__str__(self), *memories, *answerer, *map(str, self._asked)
        return f"{SEPARATOR} ".join(parts)


def _rank(move: Move) -> tuple[object, ...]:
    return move.places, move.number or 0, move.verb
