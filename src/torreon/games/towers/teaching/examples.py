"""A position and steps to show each rule, for any settings."""

from collections.abc import Mapping
from itertools import cycle, islice

from torreon.engine.game import State
from torreon.engine.rulebook import MOST_IN_FOCUS, Example
from torreon.engine.steps import Die, Move, Place, Roll, Step
from torreon.games.towers.display import DISPLAY
from torreon.games.towers.rules.game import Towers
from torreon.games.towers.rules.odds import SIDES
from torreon.language import Message

TARGET = Place(2, 0)


def authors_example() -> Example:
    """Returns the turn that the author works through, with the standard game's dice."""
    game = Towers({})
    script = ("reinforce 1", "roll 4", "add 1a", "add 1b", "attack 2a", "roll 3 5 v 2 2")
    steps = tuple(map(game.read_step, script))
    return Example(game.parse("4,3,3/3,4,3 1 choose"), steps, (*game.places[0][:2], TARGET))


class Examples:
    def __init__(self, game: Towers) -> None:
        self._game = game
        self._mine = tuple(game.places[0][:MOST_IN_FOCUS])
        # The most that one tower can hold while the others keep a marker each.
        self._fullest = (game.supply or 999) - game.towers + 1
        self._hardest_hit = game.dice * SIDES - game.defence

    def setup(self, caption: Message) -> Example:
        game = self._game
        steps = tuple(islice(cycle(game.adds[0]), game.markers - game.towers))
        return Example(game.start(), steps, self._mine, caption=caption)

    def split(self) -> Example:
        return Example(self._position({}, "choose"), (self._game.splits[1],), self._mine)

    def reinforce(self) -> Example:
        faces = (3, 4)[-self._game.dice :]
        return self._reinforcing(self._position({}, f"reinforce:{len(faces)}"), faces)

    def supply(self) -> Example:
        nearly_full = {self._mine[0]: max(1, self._fullest - 1)}
        return self._reinforcing(self._position(nearly_full, "reinforce:1"), (4,))

    def attack(self) -> Example:
        markers = min(5, self._fullest)
        return self._attacking({TARGET: markers}, margin=max(1, markers // 2))

    def hold(self) -> Example:
        return self._attacking({TARGET: min(3, self._fullest)}, margin=0)

    def ruin(self) -> Example:
        return self._attacking({TARGET: min(2, self._fullest, self._hardest_hit)}, margin=4)

    def win(self) -> Example:
        rivals = {place: 0 for row in self._game.places[1:] for place in row}
        focus = tuple(self._game.places[1][:MOST_IN_FOCUS])
        return self._attacking({**rivals, TARGET: 1}, margin=1, focus=focus)

    def count(self, caption: Message) -> Example:
        grown = {self._mine[0]: 3 * self._game.markers, TARGET: 2 * self._game.markers}
        return Example(self._position(grown, "choose"), (), tuple(grown), caption=caption)

    def _reinforcing(self, before: State, faces: tuple[int, ...]) -> Example:
        roll = Roll(tuple(map(Die, faces)))
        gained = DISPLAY.board(before.after(roll))["left"]
        adds = islice(cycle(self._game.adds[0][:MOST_IN_FOCUS]), gained)
        return Example(before, (roll, *adds), self._mine)

    def _attacking(
        self, markers: Mapping[Place, int], margin: int, focus: tuple[Place, ...] = (TARGET,)
    ) -> Example:
        before = self._position(markers, f"aim:{self._game.dice}")
        steps: tuple[Step, ...] = (Move("attack", (TARGET,)), self._throw(margin))
        return Example(before, steps, focus)

    def _throw(self, margin: int) -> Roll:
        """Makes an ordinary roll whose attack wins by the margin, or by as much as it can."""
        attack = [3, 5, 2, 4, 1][: self._game.dice]
        defence = [2, 4, 5, 1, 3][: self._game.defence]
        while short := min(margin, self._hardest_hit) - (sum(attack) - sum(defence)):
            rising, falling = (attack, defence) if short > 0 else (defence, attack)
            if min(rising) < SIDES and SIDES - min(rising) >= max(falling) - 1:
                rising[rising.index(min(rising))] += 1
            else:
                falling[falling.index(max(falling))] -= 1
        return Roll(tuple(map(Die, attack)), tuple(map(Die, defence)))

    def _position(self, markers: Mapping[Place, int], phase: str) -> State:
        """Makes a position with seat 1 to act, and one marker in each tower not in `markers`."""
        rows = (",".join(str(markers.get(place, 1)) for place in row) for row in self._game.places)
        return self._game.parse(f"{'/'.join(rows)} 1 {phase}")
