"""The `State` and `Rule` classes with which a house rule of Towers is written."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Self

from torreon.engine.house.chain import Method
from torreon.engine.house.rule import HouseRule
from torreon.engine.house.state import HouseState
from torreon.engine.steps import Die, Place, Roll
from torreon.games.towers.rules import Towers, TowersState
from torreon.games.towers.rules.odds import FACES, SIDES
from torreon.games.towers.rules.position import supply_fault
from torreon.games.towers.rules.state import Armies
from torreon.language import Message

_MOST_MARKERS = 10**6
_MOST_TO_PLACE = 200


class State(HouseState, TowersState):  # type: ignore[override]
    plain = TowersState

    @classmethod
    def from_state(cls, state: TowersState) -> Self:
        details = state._left, state._dice, state._target, state._later
        return cls(state._game, state._armies, state._seat, state._phase, *details)

    def with_markers(self, place: Place, count: int) -> Self:
        """Returns a copy with so many markers in a tower. A seat with no marker at all is out."""
        if place not in self.places(place.seat):
            raise ValueError(f"there is no tower {place}")
        if type(count) is not int or not 0 <= count <= _MOST_MARKERS:
            raise ValueError(f"a tower cannot hold {count!r} markers")
        changed = self.from_state(self)
        changed._armies = self._changed(place, count - self.markers(place))
        return self._edited(changed)

    def with_army(self, seat: int, army: tuple[int, ...]) -> Self:
        changed = self.__copy__()
        changed._armies = (*self._armies[: seat - 1], army, *self._armies[seat:])
        return changed

    def with_left(self, count: int) -> Self:
        """Returns a copy in which the mover has so many markers to place, within the supply.

        In mid-turn, it then attacks with any dice that it kept. Otherwise its turn ends.
        """
        if type(count) is not int or not 0 <= count <= _MOST_TO_PLACE:
            raise ValueError(f"a player cannot place {count!r} markers")
        count = count if self.room is None else max(min(count, self.room), 0)
        if self._phase == "setup":
            return self._remembering(self._setting_up(self._armies, count))
        dice = self._dice if self._phase in ("place", "aim") else 0
        return self._remembering(self._placing(self._armies, count, dice))

    def with_turn(self, seat: int) -> Self:
        if seat not in self.seats:
            raise ValueError(f"there is no seat {seat!r}")
        return self._remembering(type(self)(self._game, self._armies, seat, "choose"))

    def settled(self) -> Self:
        """Ends the game with one seat left, and otherwise the turn of a seat that cannot go on."""
        standing = [seat for seat, army in enumerate(self._armies, 1) if any(army)]
        if len(standing) == 1:
            return self._remembering(type(self)(self._game, self._armies, standing[0], "over"))
        aimless = self._target is not None and not self.markers(self._target)
        if self._seat not in standing or self._phase == "over" or aimless:
            return self._remembering(self._next_turn(self._armies))
        return self

    def usual_winner(self) -> int | None:
        """A team wins when all its rivals are out."""
        if self._game.has_teams and not self.rivals:
            return self.seat
        return super().usual_winner()

    def _next_turn(self, armies: Armies) -> Self:
        if not any(map(any, armies)):
            raise ValueError("nobody has a marker left")
        return super()._next_turn(armies)

    def flaw(self) -> Message | None:
        if not any(map(any, self._armies)):
            return Message("house.fault.all_out")
        return supply_fault(self)

    @property
    def calls_for_roll(self) -> bool:
        return self._phase in ("reinforce", "attack")

    @property
    def thrown(self) -> int:
        return self.house.methods["dice"](self) if self.rolling else self._dice

    @property
    def defending(self) -> int:
        return self.house.methods["defence"](self) if self._phase == "attack" else 0

    def throws(self) -> tuple[int, int]:
        return self.thrown, self.defending

    def rolls(self) -> Iterator[tuple[Roll, Fraction]]:
        throws = self.throws()
        for (dice, ways), (defence, times) in product(*map(throws_of, throws)):
            yield Roll(dice, defence), Fraction(ways * times, SIDES ** sum(throws))


@cache
def throws_of(count: int) -> list[tuple[tuple[Die, ...], int]]:
    """Lists each set of faces that so many dice can show, with the number of ways to throw it."""
    throws = []
    for faces in combinations_with_replacement(FACES, count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        throws.append((tuple(map(Die, faces)), orders))
    return throws


class Rule(HouseRule[State]):
    """A house rule of Towers."""

    _game_name = Towers.name

    def defence(self, state: State) -> int:
        """Returns how many dice defend `state.target`."""
        count: int = self._usual["defence"](state)
        return count


def usual_methods(game: Towers) -> dict[str, Method]:
    return {"dice": lambda state: state.dice, "defence": lambda state: game.defence}
