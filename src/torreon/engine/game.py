"""The `Game` and `State` interfaces that every game implements."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence, Sized
from contextlib import suppress
from fractions import Fraction
from operator import attrgetter
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self

from torreon.engine.head_start import GivenHeadStart, HeadStart, read_head_start
from torreon.engine.parts import Parts, required
from torreon.engine.settings import (
    HOUSE,
    Setting,
    Value,
    by_setting_name,
    find_name,
    house_references,
    resolve,
)
from torreon.engine.steps import Move, Place, Roll, Step, Verb, read_step
from torreon.errors import IllegalStepError, NotationError, PositionError, SettingsError
from torreon.language import Message, quoted

if TYPE_CHECKING:
    from torreon.engine.house.house import House
    from torreon.engine.house.registry import KnownRule

MAX_POSITION_LENGTH = 4000


class Chance(Protocol):
    """A source of luck, such as `random.Random`."""

    def randrange(self, stop: int, /) -> int: ...


class Game(ABC):
    """A game with all its settings chosen."""

    name: ClassVar[str]
    declared: ClassVar[tuple[Setting, ...]]
    presets: ClassVar[Mapping[str, Mapping[str, Value]]]
    verbs: Mapping[str, Verb]
    house: House | None = None
    # The game's folder replaces this, so that its rules need not import its parts.
    parts: Parts = Parts()

    def __init__(self, given: Mapping[str, object]) -> None:
        settings = resolve(self.name, self.declared, given)
        self.settings: Mapping[str, Any] = MappingProxyType(settings)
        self.players: int = self.settings["players"]
        if references := house_references(by_setting_name(self.declared, given).get(HOUSE)):
            interface = required(self.parts.house_interface, self, Message("house.part"))
            self.house = interface.combine(self, references)
            self.parts = self.parts.under_house_rules
            settings[HOUSE], self.verbs = self.house.references, self.house.verbs
        self._identity = (self.name, *self.settings.values())

    @classmethod
    def from_preset(cls, preset: object, *overrides: Mapping[str, object]) -> Self:
        """Returns the preset's game, changed by each set of overrides in turn."""
        return cls(cls.merged_settings(preset, *overrides))

    @classmethod
    def merged_settings(cls, preset: object, *overrides: Mapping[str, object]) -> dict[str, object]:
        """Returns only the settings that the preset or an override gives, unchecked."""
        given: dict[str, object] = dict(cls.presets[find_name("preset", preset, cls.presets)])
        for layer in overrides:
            given.update(by_setting_name(cls.declared, layer))
        return given

    @classmethod
    def fitted(cls, given: Mapping[str, object]) -> Self:
        """Returns the nearest game to these settings: a number out of range moves to its bound."""
        house = by_setting_name(cls.declared, given).get(HOUSE)
        return cls({**resolve(cls.name, cls.declared, given, fit=True), HOUSE: house})

    @property
    def reaches_any_position(self) -> bool:
        """Whether a house rule may lead to positions that the plain rules would call impossible."""
        return self.house is not None and self.house.reaches_any_position

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def house_rules(self) -> tuple[KnownRule, ...]:
        return self.house.known if self.house else ()

    @property
    def custom_rules(self) -> tuple[KnownRule, ...]:
        """The house rules that a designer wrote, as opposed to the built-in ones."""
        return tuple(rule for rule in self.house_rules if not rule.built_in)

    @property
    def added_verbs(self) -> list[str]:
        """The verbs that house rules add, in alphabetical order."""
        return sorted(self.verbs.keys() - type(self).verbs.keys())

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win together. Unless a house rule joins some, each stands alone."""
        if self.house:
            return self.house.teams
        return tuple([(seat,) for seat in self.seats])

    @property
    def has_teams(self) -> bool:
        return len(self.teams) < self.players

    def team(self, seat: int) -> tuple[int, ...]:
        return next(team for team in self.teams if seat in team)

    def plain(self) -> Self:
        """Returns the game with the same settings and no house rule."""
        return type(self)({**self.settings, HOUSE: None}) if self.house else self

    @abstractmethod
    def start(self, head_start: GivenHeadStart = None) -> State:
        """Returns the position before the first step, with each seat's head start, if any."""

    @property
    def most_head_start(self) -> int:
        """The most steps that a seat can be given: 0 where there is no room for any."""
        return 0

    def read_head_start(self, given: object) -> HeadStart:
        return read_head_start(given, self.players, self.most_head_start)

    def laid_out(self, head_start: HeadStart) -> State:
        """Returns the start as a picture should show it, with every piece on the board."""
        return self.first_position(head_start=head_start)

    def head_start_of(self, state: State) -> HeadStart:
        """Returns the head start that begins at this position, or zeros if none does."""
        steps = self._apparent_head_start(state)
        with suppress(SettingsError):
            if self.first_position(head_start=steps) == state:
                return steps
        return (0,) * self.players

    def _apparent_head_start(self, state: Any) -> HeadStart:
        return (0,) * self.players

    def first_position(self, position: str | None = None, head_start: object = None) -> State:
        """Returns the position in which play begins: the given one, or else the start."""
        steps = self.read_head_start(head_start)
        if position is None:
            return self.start(steps)
        if any(steps):
            raise SettingsError(Message("head_start.error.and_position"))
        return self.parse(position)

    @abstractmethod
    def parse(self, text: str) -> State:
        """Returns the state that a position text describes."""

    def position_fields(self, text: object, count: int) -> list[str]:
        """Splits a position text into `count` fields, ignoring letter case and stray spaces."""
        if isinstance(text, str) and len(text) <= MAX_POSITION_LENGTH:
            fields = re.sub(r" ?([,./:]) ?", r"\1", " ".join(text.lower().split())).split()
            if len(fields) == count:
                return fields
        raise self.unreadable(text, Message("error.position.parts", count=count))

    def position_number(self, text: str, word: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise self.unreadable(text, Message("error.position.not_a_number", text=quoted(word)))
        return int(word)

    def seating_fault(self, rows: Sequence[Sized], width: int, seat: int) -> Message | None:
        """Says why a position's rows (one a seat) or its seat to move do not fit this game."""
        if len(rows) != self.players:
            return Message("error.position.seats", found=len(rows), players=self.players)
        for number, row in enumerate(rows, 1):
            if len(row) != width:
                return Message("error.position.row", seat=number, found=len(row), width=width)
        if not 1 <= seat <= self.players:
            return Message("error.no_seat", seat=seat, players=self.players)
        return None

    def unreadable(self, text: object, problem: Message) -> NotationError:
        message = Message(
            "error.position.unreadable",
            text=quoted(text),
            problem=problem,
            example=str(self.start()),
        )
        return NotationError(message)

    def impossible(self, text: str, problem: Message) -> PositionError:
        return PositionError(
            Message("error.position.impossible", text=quoted(text), problem=problem), problem
        )

    def read_step(self, text: object) -> Step:
        return self.house.read_step(text) if self.house else read_step(text, self.verbs)

    def cautions(self) -> list[Message]:
        """Lists the warnings for someone who chooses these settings."""
        return []

    def changes(self) -> dict[str, Value]:
        """Returns the settings in which this variant differs from the standard game."""
        changes = {
            setting.name: self.settings[setting.name]
            for setting in self.declared
            if self.settings[setting.name] != setting.default_for(self.settings)
        }
        return {**changes, HOUSE: self.house.names} if self.house else changes

    def preset(self) -> str | None:
        """Returns the name of the preset with these settings, if there is one."""
        changes = self.changes()
        return next((name for name, given in self.presets.items() if given == changes), None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if self.house:
            return _with_rules, (type(self), dict(self.settings), self.house.known)
        return type(self), (dict(self.settings),)

    def __repr__(self) -> str:
        changes = "".join(f", {name}={value!r}" for name, value in self.changes().items())
        return f"torreon.load({self.name!r}{changes})"


def _with_rules(kind: type[Game], settings: Mapping[str, object], rules: object) -> Game:
    """Rebuilds a pickled game. Unpickling `rules` has registered them in this process."""
    return kind(settings)


class State(ABC):
    """A position. It never changes: a step gives a new one."""

    __slots__ = ()

    @property
    @abstractmethod
    def game(self) -> Game: ...

    @property
    @abstractmethod
    def seat(self) -> int:
        """The seat to act, from 1."""

    @property
    def turn(self) -> int:
        """The seat whose turn it is. It differs from `seat` while a house rule asks another."""
        return self.seat

    @property
    def seats(self) -> range:
        return self.game.seats

    @property
    def rivals(self) -> list[int]:
        """The other seats that are still in the game, but for team-mates."""
        team = self.game.team(self.seat)
        return [seat for seat in self.seats if seat not in team and not self.is_out(seat)]

    def places(self, seat: int) -> tuple[Place, ...]:
        """Lists a seat's plots or towers, from A."""
        return ()

    @property
    @abstractmethod
    def rolling(self) -> bool:
        """Whether the next step is a roll."""

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """The seat that has won, or None while the game goes on."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seat that has won and any team-mates, or no seat while the game goes on."""
        return () if self.winner is None else self.game.team(self.winner)

    @abstractmethod
    def moves(self) -> tuple[Move, ...]:
        """Lists the legal moves. There are none before a roll or at the end."""

    def has_choice(self) -> bool:
        return len(self.moves()) > 1

    @abstractmethod
    def chances(self) -> dict[Self, Fraction]:
        """Returns the chance of each state that the next roll can lead to, if a roll is next."""

    @abstractmethod
    def roll(self, chance: Chance) -> Roll:
        """Throws the dice that this position calls for."""

    def after(self, step: Step | str) -> Self:
        """Returns the state after a move, a roll or the text of one. An illegal step raises."""
        if type(step) is Move:
            if step in self.moves():
                return self.after_legal(step)
            raise self.illegal(step, self.refusal(step))
        if type(step) is Roll:
            problem = self._roll_fault(step) if self.rolling else self._wrong_moment()
            if problem is None:
                return self._after_roll(step)
            raise self.illegal(step, problem)
        return self.after(self.game.read_step(step))

    @abstractmethod
    def after_legal(self, move: Move) -> Self:
        """Does the same as `after` without checking, for a move that came from `moves()`."""

    def legal_move(self, given: object) -> Move:
        """Returns the legal move that a move or its text stands for. Anything else raises."""
        step = given if isinstance(given, Move) else self.game.read_step(given)
        if not isinstance(step, Move):
            raise self.illegal(step, Message("refusal.not_listed"))
        if step not in (moves := self.moves()):
            raise self.illegal(step, self.refusal(step))
        return moves[moves.index(step)]

    def refusal(self, move: Move) -> Message:
        """Says why an illegal move is illegal."""
        if not self.moves():
            return self._wrong_moment()
        return self._move_fault(move) or Message("refusal.not_listed")

    def illegal(self, step: Step | str, problem: Message) -> IllegalStepError:
        return IllegalStepError(
            Message("error.step.illegal", step=quoted(step), position=str(self), problem=problem),
            problem,
        )

    def _wrong_moment(self) -> Message:
        if self.winner is not None:
            return Message("refusal.over")
        return Message("refusal.roll_first" if self.rolling else "refusal.move_first")

    def _move_fault(self, move: Move) -> Message | None:
        return None

    @abstractmethod
    def _roll_fault(self, roll: Roll) -> Message | None: ...

    @abstractmethod
    def _after_roll(self, roll: Roll) -> Self: ...

    @abstractmethod
    def __str__(self) -> str:
        """Returns the position text, which `Game.parse` reads."""

    def _identity(self) -> Hashable:
        """Returns the key that tells positions apart. A game may have a faster one."""
        return str(self)

    def tally(self) -> tuple[int, ...] | None:
        """Returns each seat's score if the players agree to stop now, or None for a draw."""
        return None

    def is_out(self, seat: int) -> bool:
        """Whether a seat has been knocked out of the game."""
        return False

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        same_game = self.game is other.game or self.game == other.game
        return same_game and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return self.game.parse, (str(self),)

    def __repr__(self) -> str:
        return f"<{self.game.name} {self}>"

    def _repr_svg_(self) -> str | None:
        """Notebooks call this to draw the position. Given None, they show its text."""
        art = self.game.parts.art
        return art.svg(self) if art else None


def read_only(path: str, meaning: str | None = None) -> Any:
    """Makes a property that reads an attribute without a call in Python, which is faster."""
    return property(attrgetter(path), doc=meaning)


def starts_round(before: State, after: State) -> bool:
    """Whether the turn has just passed back to an earlier seat. Caps on play count these."""
    return after.turn < before.turn
