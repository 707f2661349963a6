"""The `State` and `Rule` classes with which a house rule of The Three Towers is written."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Self

from torreon.engine.game import Chance
from torreon.engine.house.chain import Method
from torreon.engine.house.rule import HouseRule
from torreon.engine.house.state import HouseState
from torreon.engine.steps import GREEN, Die, Place, Roll
from torreon.games.three_towers.rules import ThreeTowers, ThreeTowersState, refusals
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.rules.words import colour_name, say
from torreon.language import Message


class State(HouseState, ThreeTowersState):  # type: ignore[override]
    plain = ThreeTowersState

    @classmethod
    def from_state(cls, state: ThreeTowersState) -> Self:
        return cls(state._game, state._town, state._seat, state._runs, state._hand)

    def with_tower(self, place: Place, dice: Iterable[Die]) -> Self:
        """Returns this position with other dice on a plot, bottom first. The quarry adjusts."""
        game, tower = self._game, self._game.empty_plot
        if place not in self.places(place.seat):
            raise ValueError(f"there is no plot {place}")
        for die in dice:
            if tower.finished:
                raise ValueError(f"a tower has at most {game.height} dice")
            if type(die) is not Die or refusals.die_fault(game, die):
                raise ValueError(f"{die!r} is not a die of this game")
            tower = tower.raised(die)
        town = self._town.with_tower(place, tower, game.towers)
        return self._edited(type(self)(game, town, self._seat, self._runs, self._hand))

    def with_turn(self, seat: int) -> Self:
        if seat not in self.seats:
            raise ValueError(f"there is no seat {seat!r}")
        # The third six is spent once it leaves the hand.
        runs = tuple([run % RAZING_RUN for run in self._runs])
        return self._remembering(type(self)(self._game, self._town, seat, runs, None))

    @property
    def last_chance(self) -> bool:
        """A team-mate who is about to win need not be stopped."""
        return super().last_chance and not set(self.complete) <= set(self._game.team(self._seat))

    @property
    def calls_for_roll(self) -> bool:
        return self._hand is None

    @property
    def thrown(self) -> int:
        count: int = self.house.methods["dice"](self)
        return count

    def throws(self) -> tuple[int, int]:
        return self.thrown, 0

    def roll(self, chance: Chance) -> Roll:
        if not self.rolling:
            raise self.illegal("roll", self._wrong_moment())
        game, dice = self._game, tuple[Die, ...]()
        for _ in range(self.thrown):
            colour = GREEN
            if game.zombie and not self.borrowing:
                bag = [colour for colour, count in self._bag(dice).items() for _ in range(count)]
                colour = bag[chance.randrange(len(bag))]
            dice += game.rolls[colour][chance.randrange(game.sides)].dice
        return Roll(dice)

    def _bag(self, drawn: tuple[Die, ...]) -> dict[str, int]:
        """Returns the dice that the next one is drawn from. An emptied bag is refilled."""
        bag = self.drawable()
        for die in drawn[len(drawn) - len(drawn) % sum(bag.values()) :]:
            bag[die.colour] -= 1
        return {colour: count for colour, count in bag.items() if count}

    def rolls(self) -> Iterator[tuple[Roll, Fraction]]:
        throws: dict[tuple[Die, ...], Fraction] = {(): Fraction(1)}
        for drawn in range(self.thrown):
            shorter, throws = throws, {}
            for dice, chance in shorter.items():
                # Sorting merges throws, but which dice are out of the bag depends on the order.
                refills = drawn + 1 >= sum(self.drawable().values()) and self._game.zombie
                for die, share in self._next_dice(dice):
                    longer = (*dice, die) if refills else tuple(sorted((*dice, die)))
                    throws[longer] = throws.get(longer, 0) + chance * share
        return ((Roll(dice), chance) for dice, chance in throws.items())

    def _next_dice(self, drawn: tuple[Die, ...]) -> Iterator[tuple[Die, Fraction]]:
        bag = self._bag(drawn)
        for colour, count in bag.items():
            for roll in self._game.rolls[colour]:
                yield roll.dice[0], Fraction(count, sum(bag.values()) * self._game.sides)

    def _roll_fault(self, roll: Roll) -> Message | None:
        count = self.thrown
        if len(roll.dice) != count or roll.defence:
            example = Roll(tuple(Die(1 + index % self._game.sides) for index in range(count)))
            return Message("house.refusal.dice", count=count, example=str(example))
        for die in roll.dice:
            if fault := refusals.die_fault(self._game, die) or refusals.draw_fault(self, die):
                return fault
        bag = self.drawable()
        fills = -(-count // sum(bag.values()))
        for colour, held in bag.items():
            if sum(die.colour == colour for die in roll.dice) > held * fills:
                return say("refusal.colour_gone", colour=colour_name(colour))
        return None

    def flaw(self) -> Message | None:
        game = self._game
        if min(self._town.quarry.values()) < 0:
            missing = -sum(left for left in self._town.quarry.values() if left < 0)
            return Message("house.fault.stone", count=missing, stone=game.stone)
        return None if self._hand is None else refusals.die_fault(game, self._hand)


class Rule(HouseRule[State]):
    """A house rule of The Three Towers."""

    _game_name = ThreeTowers.name

    def fits(self, below: tuple[int, ...], value: int) -> bool:
        """Whether a die may stand on these values, bottom first, by any move."""
        fits: bool = self._usual["fits"](below, value)
        return fits


def usual_methods(game: ThreeTowers) -> dict[str, Method]:
    def fits(below: tuple[int, ...], value: int) -> bool:
        level = len(below) + 1
        if below and value <= below[-1]:
            return False
        return level == game.height or value <= min(game.sides - 1, game.masonry.ceiling(level))

    return {"dice": lambda state: 1, "fits": fits}
