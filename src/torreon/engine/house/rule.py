"""What a house rule of any game may override. Each method here does what is usual."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from torreon.engine.game import Game
from torreon.engine.house.state import HouseState
from torreon.engine.steps import Move, Place, Step
from torreon.language import Message

AnyState = TypeVar("AnyState", bound=HouseState)
# A text, or one for each of several languages by its code.
Words: TypeAlias = str | Mapping[str, str] | Message


class HouseRule(Generic[AnyState]):
    """`super()` gives what would happen without this rule, other house rules included.

    A rule keeps nothing in `self` and draws no random numbers: states are all that it has.
    """

    # Lower-case words joined by dashes. Records, links and `--house` use it.
    name: ClassVar[str]
    # Its sentence for the rulebook.
    text: ClassVar[Words]
    # An example of each kind of move that it adds, such as "steal 2a 1b" or "keep 5".
    verbs: ClassVar[Sequence[str]] = ()
    # The names of rules that it cannot be combined with.
    clashes: ClassVar[Sequence[str]] = ()

    _game_name: ClassVar[str]
    # The plain rulebook's sentences for which the catalogue has a built-in rule's own.
    _rewords: ClassVar[Sequence[str]] = ()

    def __init__(self, game: Game) -> None:
        self.game = game
        self._usual: Mapping[str, Callable[..., Any]] = {}

    def start(self, state: AnyState) -> AnyState:
        """Returns the first position, given the usual one."""
        started: AnyState = self._usual["start"](state)
        return started

    def moves(self, state: AnyState) -> list[Move]:
        """Returns the legal moves, wherever the game calls for a move. There must be one."""
        return list(self._usual["moves"](state))

    def after(self, state: AnyState, step: Step) -> AnyState:
        """Returns the position after a legal move or a roll."""
        after: AnyState = self._usual["after"](state, step)
        return after

    def dice(self, state: AnyState) -> int:
        """Returns how many dice the seat to act throws, wherever the game calls for a roll."""
        count: int = self._usual["dice"](state)
        return count

    def winner(self, state: AnyState) -> int | None:
        """Returns the seat that has won, or None while the game goes on."""
        seat: int | None = self._usual["winner"](state)
        return seat

    def wins_with(self, seat: int) -> Iterable[int]:
        """Lists the seat's team-mates. When one of them wins, all do."""
        mates: Iterable[int] = self._usual["wins_with"](seat)
        return mates

    def narration(self, state: AnyState, step: Step) -> Words | None:
        """Returns a sentence for the log about a step made in this position, or None."""
        return None

    def tower_label(self, state: AnyState, place: Place) -> Words | None:
        """Returns a word or two to show beside a tower, such as "shielded", or None."""
        return None

    def label(self, state: AnyState, move: Move) -> Words:
        """Returns the words for one of this rule's own moves, on its button and in the log."""
        return str(move).capitalize()

    def move(self, verb: str, *words: Place | int) -> Move:
        """Makes a move from its verb, its places and its number: `self.move("build", place)`."""
        return _read_move(self.game, verb, *words)


@lru_cache(maxsize=4096, typed=True)
def _read_move(game: Game, *words: object) -> Move:
    move = game.read_step(" ".join(map(str, words)))
    if not isinstance(move, Move):
        raise TypeError("a roll is not a move")
    return move


def is_words(given: object) -> bool:
    if isinstance(given, Mapping):
        texts = [*given, *given.values()]
        return bool(texts) and all(isinstance(text, str) and text for text in texts)
    return isinstance(given, str | Message) and given != ""
