"""A position of Towers, and what each step does to it."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, Literal, Self, TypeAlias

from torreon.engine.game import Chance, State, read_only
from torreon.engine.steps import Die, Move, Place, Roll
from torreon.games.towers.rules import refusals
from torreon.games.towers.rules.odds import FACES, SIDES, damage_ways, gain_ways, markers_for
from torreon.language import Message

if TYPE_CHECKING:
    from torreon.games.towers.rules.game import Towers

Armies: TypeAlias = tuple[tuple[int, ...], ...]
Phase: TypeAlias = Literal["setup", "choose", "reinforce", "place", "aim", "attack", "over"]

_DICE = tuple(Die(face) for face in FACES)


class TowersState(State):
    __slots__ = (
        "_armies",
        "_dice",
        "_game",
        "_later",
        "_left",
        "_moves",
        "_phase",
        "_seat",
        "_target",
    )

    def __init__(
        self,
        game: Towers,
        armies: Armies,
        seat: int,
        phase: Phase,
        left: int = 0,
        dice: int = 0,
        target: Place | None = None,
        later: tuple[int, ...] = (),
    ) -> None:
        """`later` is what each later seat will place in the setup, unless that is as usual."""
        self._game = game
        self._armies = armies
        self._seat = seat
        self._phase = phase
        self._left = left
        self._dice = dice
        self._target = target
        self._later = later if later and set(later) != {game.spare} else ()
        self._moves: tuple[Move, ...] | None = None

    @classmethod
    def setting_up(cls, game: Towers, armies: Armies, spares: tuple[int, ...]) -> Self:
        """Returns the position in which seats place their spare markers, or else the first turn."""
        for seat, left in enumerate(spares, 1):
            if left:
                return cls(game, armies, seat, "setup", left, later=spares[seat:])
        return cls(game, armies, 1, "choose")

    game: Towers = read_only("_game")
    seat: int = read_only("_seat", "The seat to act, from 1.")
    armies: Armies = read_only("_armies", "The markers in each tower of each seat.")
    phase: Phase = read_only("_phase")
    left: int = read_only("_left", "The markers still to be placed.")
    dice: int = read_only("_dice", "The dice about to reinforce, and later those kept to attack.")
    target: Place | None = read_only("_target", "The tower under attack.")

    @property
    def rolling(self) -> bool:
        return self._phase in ("reinforce", "attack")

    @property
    def winner(self) -> int | None:
        return self._seat if self._phase == "over" else None

    @property
    def unplaced(self) -> tuple[int, ...]:
        """The markers that each seat still has to place. Only in the setup do several have any."""
        game, seat = self._game, self._seat
        usual = game.spare if self._phase == "setup" else 0
        return (0,) * (seat - 1) + (self._left,) + (self._later or (usual,) * (game.players - seat))

    @property
    def room(self) -> int | None:
        """How many more markers the supply lets the seat to act hold, if there is a supply."""
        supply = self._game.supply
        return None if supply is None else supply - sum(self._armies[self._seat - 1])

    def places(self, seat: int) -> tuple[Place, ...]:
        return tuple(self._game.places[self.seats.index(seat)])

    def markers(self, place: Place) -> int:
        return self._armies[place.seat - 1][place.column]

    def is_out(self, seat: int) -> bool:
        return not any(self._armies[seat - 1])

    def tally(self) -> tuple[int, ...]:
        armies = zip(self._armies, self.unplaced, strict=True)
        return tuple([sum(army) + unplaced for army, unplaced in armies])

    def moves(self) -> tuple[Move, ...]:
        if self._moves is None:
            self._moves = self._list_moves()
        return self._moves

    def _list_moves(self) -> tuple[Move, ...]:
        game, mover = self._game, self._seat - 1
        if self._left:
            adds = game.adds[mover]
            return tuple([adds[column] for column, held in enumerate(self._armies[mover]) if held])
        if self._phase == "choose":
            return game.splits
        if self._phase != "aim":
            return ()
        attacks = [
            game.attacks[rival][column]
            for rival, army in enumerate(self._armies)
            if rival != mover
            for column, held in enumerate(army)
            if held
        ]
        return tuple(attacks)

    def chances(self) -> dict[Self, Fraction]:
        if not self.rolling:
            return {}
        if self._phase == "reinforce":
            ways, settle = gain_ways(self._dice), self._after_gain
        else:
            ways, settle = damage_ways(self._dice, self._game.defence), self._after_damage
        throws = sum(ways.values())
        counts: dict[Self, int] = {}
        for amount, count in ways.items():
            state = settle(amount)
            counts[state] = counts.get(state, 0) + count
        return {state: Fraction(count, throws) for state, count in counts.items()}

    def roll(self, chance: Chance) -> Roll:
        if not self.rolling:
            raise self.illegal("roll", self._wrong_moment())
        dice = self.thrown
        thrown = [_DICE[chance.randrange(SIDES)] for _ in range(dice + self.defending)]
        return Roll(tuple(thrown[:dice]), tuple(thrown[dice:]))

    @property
    def thrown(self) -> int:
        """How many dice the player throws: `dice`, unless a house rule changes the roll."""
        return self._dice

    @property
    def defending(self) -> int:
        """How many dice the defender adds to the next roll."""
        return self._game.defence if self._phase == "attack" else 0

    def yield_of(self, roll: Roll) -> int:
        """Returns the markers that a roll brings or the damage that it does, before any limit."""
        total = 0
        if self._phase == "reinforce":
            for die in roll.dice:
                total += markers_for(die.value)
            return total
        for die in roll.dice:
            total += die.value
        for die in roll.defence:
            total -= die.value
        return max(total, 0)

    def _after_roll(self, roll: Roll) -> Self:
        if self._phase == "reinforce":
            return self._after_gain(self.yield_of(roll))
        return self._after_damage(self.yield_of(roll))

    def _after_gain(self, amount: int) -> Self:
        room = self.room
        gain = amount if room is None else min(amount, room)
        return self._placing(self._armies, gain, self._game.dice - self._dice)

    def _after_damage(self, amount: int) -> Self:
        assert self._target is not None
        armies = self._armies
        if amount:
            armies = self._changed(self._target, -min(amount, self.markers(self._target)))
        return self._next_turn(armies)

    def after_legal(self, move: Move) -> Self:
        game, armies, seat = self._game, self._armies, self._seat
        if move.verb == "attack":
            return type(self)(game, armies, seat, "attack", 0, self._dice, move.places[0])
        if move.verb == "reinforce":
            if move.number:
                return type(self)(game, armies, seat, "reinforce", 0, move.number)
            return type(self)(game, armies, seat, "aim", 0, game.dice)
        armies = self._changed(move.places[0], 1)
        if self._phase == "setup":
            return self._setting_up(armies, self._left - 1)
        return self._placing(armies, self._left - 1, self._dice)

    def _setting_up(self, armies: Armies, left: int) -> Self:
        game, seat = self._game, self._seat
        if left:
            return type(self)(game, armies, seat, "setup", left, later=self._later)
        return self.setting_up(game, armies, (0,) * seat + self.unplaced[seat:])

    def _placing(self, armies: Armies, left: int, dice: int) -> Self:
        if left:
            return type(self)(self._game, armies, self._seat, "place", left, dice)
        if dice:
            return type(self)(self._game, armies, self._seat, "aim", 0, dice)
        return self._next_turn(armies)

    def _next_turn(self, armies: Armies) -> Self:
        players = self._game.players
        seat = self._seat % players + 1
        while not any(armies[seat - 1]):
            seat = seat % players + 1
        return type(self)(self._game, armies, seat, "over" if seat == self._seat else "choose")

    def _changed(self, place: Place, change: int) -> Armies:
        seat, column = place
        armies = list(self._armies)
        army = list(armies[seat - 1])
        army[column] += change
        armies[seat - 1] = tuple(army)
        return tuple(armies)

    def _move_fault(self, move: Move) -> Message | None:
        return refusals.move_fault(self, move)

    def _roll_fault(self, roll: Roll) -> Message | None:
        return refusals.roll_fault(self, roll)

    def _identity(self) -> tuple[object, ...]:
        details = self._left, self._dice, self._target, self._later
        return self._armies, self._seat, self._phase, details

    def __str__(self) -> str:
        armies = "/".join(",".join(map(str, army)) for army in self._armies)
        details = {
            "setup": (self._left, *self._later),
            "reinforce": (self._dice,),
            "place": (self._left, self._dice),
            "aim": (self._dice,),
            "attack": (self._dice, self._target),
        }.get(self._phase, ())
        return f"{armies} {self._seat} " + ":".join(map(str, (self._phase, *details)))
