"""A position of The Three Towers, and what each step does to it."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Self

from torreon.engine.game import Chance, State, read_only
from torreon.engine.steps import GREEN, Die, Move, Place, Roll
from torreon.games.three_towers.rules import refusals
from torreon.games.three_towers.rules.moves import RAZING_RUN, legal_moves
from torreon.games.three_towers.rules.tower import Burghs, Tower, Town, complete_seats
from torreon.language import Message

if TYPE_CHECKING:
    from torreon.games.three_towers.rules.game import ThreeTowers


class ThreeTowersState(State):
    __slots__ = ("_game", "_hand", "_moves", "_runs", "_seat", "_town")

    def __init__(
        self, game: ThreeTowers, town: Town, seat: int, runs: tuple[int, ...], hand: Die | None
    ) -> None:
        self._game = game
        self._town = town
        self._seat = seat
        self._runs = runs
        self._hand = hand
        self._moves: tuple[Move, ...] | None = None

    @classmethod
    def of(
        cls, game: ThreeTowers, burghs: Burghs, seat: int, runs: tuple[int, ...], hand: Die | None
    ) -> Self:
        quarry = dict(game.bag)
        for burgh in burghs:
            for tower in burgh:
                for die in tower.dice:
                    quarry[die.colour] -= 1
        town = Town(burghs, quarry, complete_seats(burghs, game.towers))
        return cls(game, town, seat, runs, hand)

    game: ThreeTowers = read_only("_game")
    seat: int = read_only("_seat", "The seat to act, from 1.")
    burghs: Burghs = read_only("_town.burghs", "Each seat's plots.")
    runs: tuple[int, ...] = read_only("_runs", "Each seat's run of sixes.")
    hand: Die | None = read_only("_hand", "The die that was rolled and waits for a move.")
    borrowing: bool = read_only(
        "_town.borrowing", "Whether the quarry counts as empty, so that the die is a borrowed one."
    )
    complete: tuple[int, ...] = read_only(
        "_town.complete", "The seats that have all the finished towers that they need."
    )

    @property
    def rolling(self) -> bool:
        return self._hand is None and self._seat not in self._town.complete

    @property
    def winner(self) -> int | None:
        return self._seat if self._seat in self._town.complete else None

    @property
    def quarry(self) -> dict[str, int]:
        """The dice that are not in towers, the one in hand included, by colour."""
        return self._town.quarry.copy()

    @property
    def last_chance(self) -> bool:
        complete = self._town.complete
        return bool(complete) and self._seat not in complete

    @property
    def thrown(self) -> int:
        """How many dice are thrown: one, unless a house rule changes the roll."""
        return 1

    @property
    def six(self) -> bool:
        """Whether the die in hand is a six, or whatever counts as one with these dice."""
        return self._hand is not None and self._hand.value >= self._game.sides

    def places(self, seat: int) -> tuple[Place, ...]:
        return tuple(self._game.book.places[self.seats.index(seat)])

    def tower(self, place: Place) -> Tower:
        return self._town.burghs[place.seat - 1][place.column]

    def moves(self) -> tuple[Move, ...]:
        if self._moves is None:
            self._moves = () if self._hand is None else legal_moves(self, self._hand.value)
        return self._moves

    def drawable(self) -> dict[str, int]:
        """Returns the dice that the next roll is drawn from, by colour."""
        if self._town.borrowing:
            return {GREEN: 1}
        return {colour: count for colour, count in self._town.quarry.items() if count}

    def chances(self) -> dict[Self, Fraction]:
        if not self.rolling:
            return {}
        drawable = self.drawable()
        outcomes = sum(drawable.values()) * self._game.sides
        return {
            self._after_roll(roll): Fraction(count, outcomes)
            for colour, count in drawable.items()
            for roll in self._game.rolls[colour]
        }

    def roll(self, chance: Chance) -> Roll:
        if not self.rolling:
            raise self.illegal("roll", self._wrong_moment())
        game = self._game
        colour = GREEN
        if game.zombie and not self._town.borrowing:
            bag = [colour for colour, count in self._town.quarry.items() for _ in range(count)]
            colour = bag[chance.randrange(len(bag))]
        return game.rolls[colour][chance.randrange(game.sides)]

    def _after_roll(self, roll: Roll) -> Self:
        die = roll.dice[0]
        runs = self._runs
        run = runs[self._seat - 1]
        if die.value >= self._game.sides:
            runs = self._with_run(run + 1)
        elif run:
            runs = self._with_run(0)
        return type(self)(self._game, self._town, self._seat, runs, die)

    def after_legal(self, move: Move) -> Self:
        game, seat, runs = self._game, self._seat, self._runs
        if runs[seat - 1] == RAZING_RUN:
            runs = self._with_run(0)
        town = self._town_after(move) if move.places else self._town
        next_seat = seat if move.verb == "again" else seat % game.players + 1
        return type(self)(game, town, next_seat, runs, None)

    def _town_after(self, move: Move) -> Town:
        assert self._hand is not None
        town, goal = self._town, self._game.towers
        place = move.places[0]
        tower = self.tower(place)
        match move.verb:
            case "build":
                return town.with_tower(place, tower.raised(self._hand), goal)
            case "cap":
                return town.with_tower(place, tower.topped(self._hand), goal)
            case "blast":
                return town.with_tower(place, tower.lowered, goal)
            case "raze":
                return town.with_tower(place, self._game.empty_plot, goal)
            case _:
                other_place = move.places[1]
                other = self.tower(other_place)
                town = town.with_tower(place, tower.topped(other.dice[-1]), goal)
                return town.with_tower(other_place, other.topped(tower.dice[-1]), goal)

    def _with_run(self, run: int) -> tuple[int, ...]:
        runs = list(self._runs)
        runs[self._seat - 1] = run
        return tuple(runs)

    def _move_fault(self, move: Move) -> Message | None:
        return refusals.move_fault(self, move)

    def _roll_fault(self, roll: Roll) -> Message | None:
        # A plain die can always be rolled outside zombie mode, and this is the hot path.
        if not self._game.zombie and roll in self._game.rolls[GREEN]:
            return None
        return refusals.roll_fault(self, roll)

    def _identity(self) -> tuple[object, ...]:
        dice = tuple([tower.dice for burgh in self._town.burghs for tower in burgh])
        return dice, self._seat, self._runs, self._hand

    def __str__(self) -> str:
        plots = "/".join(map(_burgh_text, self._town.burghs))
        runs = ",".join(map(str, self._runs))
        return f"{plots} {self._seat} {runs} {'-' if self._hand is None else self._hand}"


@lru_cache(maxsize=4096)
def _burgh_text(burgh: tuple[Tower, ...]) -> str:
    return ",".join(map(str, burgh))
