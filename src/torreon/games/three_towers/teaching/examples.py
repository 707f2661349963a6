"""A position and steps to show each rule, for any settings.

A scene is written in values, and the engine has the last word on it. Cramped settings refuse
some scenes, so a rule may offer several, the clearest first.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from torreon.engine.rulebook import MOST_IN_FOCUS, Example
from torreon.engine.steps import GREEN, RED, YELLOW, Die, Move, Place, Roll, Step
from torreon.errors import TorreonError
from torreon.games.three_towers.display import DISPLAY
from torreon.games.three_towers.rules.game import ThreeTowers
from torreon.games.three_towers.rules.state import ThreeTowersState

Stacks = Mapping[Place, Sequence[int]]
# A move's text, a roll, or the value of a roll.
Cue = str | Roll | int

MINE, MY_SECOND, THEIRS = Place(1, 0), Place(1, 1), Place(2, 0)

# Orders in which to colour zombie dice. Plain ones read best, but the bag may have too few.
_PLAIN_FIRST = (GREEN, YELLOW, RED)
_PLAIN_LAST = (YELLOW, RED, GREEN)
_YELLOW_LAST = (RED, GREEN, YELLOW)


class Examples:
    def __init__(self, game: ThreeTowers) -> None:
        self._game = game
        self._six = game.sides
        # A finished tower, spread evenly, and unsecured if the die has faces enough for that.
        top = max(game.sides - 1, game.height)
        self._ladder = [1 + level * (top - 1) // (game.height - 1) for level in range(game.height)]
        self._unfinished = self._ladder[:-1]
        self._secured = [*self._unfinished, game.sides]

    def goal(self) -> Example | None:
        *others, last = self._game.book.places[0][: self._game.towers]
        stacks = {**dict.fromkeys(others, self._ladder), last: self._unfinished}
        return self._scene(stacks, self._ladder[-1], f"build {last}")

    def turn(self) -> Example | None:
        return self._scene({MINE: []}, min(2, self._game.masonry.ceiling(1)), "build 1a")

    def build(self) -> Example | None:
        return self._scene({MINE: self._ladder[:1]}, self._ladder[1], "build 1a")

    def room(self) -> Example | None:
        too_high = self._game.masonry.ceiling(1) + 1
        return self._scene({MINE: []}, too_high, "pass", refused=Move("build", (MINE,)))

    def dead_end(self) -> Example | None:
        if self._game.height == 2:  # No first die is too high, but a cap can be.
            return self._scene({MINE: [1]}, self._six, "cap 1a")
        return self._scene({MINE: []}, self._six - 1, "build 1a")

    def zombie(self) -> Example | None:
        red = Roll((Die(self._six, RED),))
        yellow = Roll((Die(0, YELLOW),))
        return self._scene({MINE: self._unfinished}, red, "build 1a") or self._scene(
            {MINE: []}, yellow, "build 1a"
        )

    def secure(self) -> Example | None:
        return self._scene({MINE: self._unfinished}, self._six, "build 1a")

    def cap(self) -> Example | None:
        # Only a yellow 0 at the bottom leaves the tallest towers a top below the six.
        towers = (self._ladder, range(self._game.height), self._ladder[:1])
        scenes = (self._scene({MINE: tower}, self._six, "cap 1a") for tower in towers)
        return next(filter(None, scenes), None)

    def swap(self) -> Example | None:
        other = MY_SECOND if self._game.swap == "both-own" else THEIRS
        if other.column >= self._game.plots:
            return None
        high = self._six - self._game.height + 1
        pairs = (([high], [1, 2]), ([2], [1]), ([0], [1]))
        scenes = (
            self._scene({MINE: mine, other: theirs}, self._six, f"swap 1a {other}")
            for mine, theirs in pairs
            if len(theirs) < self._game.height
        )
        return next(filter(None, scenes), None)

    def blast(self) -> Example | None:
        return self._scene({THEIRS: self._unfinished}, self._six, "blast 2a")

    def again(self) -> Example | None:
        return self._scene({MINE: []}, self._six, "again", 1, "build 1a")

    def raze(self) -> Example | None:
        six = self._six
        return self._scene({THEIRS: self._secured}, six, "again", six, "again", six, "raze 2a")

    def borrow(self) -> Example | None:
        stacks = self._use_up_quarry()
        rivals = [place for place, stack in stacks.items() if place.seat != 1 and stack]
        target = next((place for place in rivals if stacks[place][-1] < self._six), None)
        focus = target or THEIRS
        move = f"blast {target}" if target else "pass"
        scene = self._scene(stacks, self._six, move, focus=(focus,), palettes=(_YELLOW_LAST,))
        return scene if scene and DISPLAY.board(scene.before)["borrowed"] else None

    def last_chance(self) -> Example | None:
        stacks = self._complete(seat=2)
        return self._scene(stacks, self._six, "blast 2a") or self._scene(stacks, 1, "pass")

    def win(self) -> Example | None:
        return self._scene(self._complete(seat=1), 1, "pass", seat=self._game.players)

    def _complete(self, seat: int) -> Stacks:
        return dict.fromkeys(self._game.book.places[seat - 1][: self._game.towers], self._ladder)

    def _use_up_quarry(self) -> Stacks:
        """Tries to build with every die that can show a six, leaving seat 1 incomplete."""
        game = self._game
        rows = [*game.book.places[1:], game.book.places[0]]
        finished = [place for row in rows for place in row[: game.towers - 1]]
        unfinished = [place for row in rows for place in row[game.towers - 1 :]]
        completing = [row[game.towers - 1] for row in rows[:-1]]
        order = [
            *(place for place in finished for _ in self._ladder),
            *(place for place in unfinished for _ in self._unfinished),
            *completing,
        ]
        heights = Counter(order[: game.stone - game.bag.get(YELLOW, 0)])
        # A red die is never a 1, and in so low a tower it may have to stand at the bottom.
        ladder = [2, max(3, self._ladder[1])] if game.height == 2 else self._ladder
        return {place: ladder[:height] for place, height in heights.items()}

    def _scene(
        self,
        stacks: Stacks,
        *script: Cue,
        seat: int = 1,
        refused: Move | None = None,
        focus: tuple[Place, ...] = (),
        palettes: Sequence[Sequence[str]] = (_PLAIN_FIRST, _PLAIN_LAST),
    ) -> Example | None:
        """Returns the example, if the engine allows it with dice coloured in one of `palettes`."""
        for colours in palettes:
            with suppress(TorreonError):
                before = self._game.parse(self._position(stacks, seat, colours))
                steps = self._play(before, script)
                return Example(before, steps, focus or _nearest(stacks, steps[-1]), refused)
        return None

    def _play(self, state: ThreeTowersState, script: Sequence[Cue]) -> tuple[Step, ...]:
        steps: list[Step] = []
        for cue in script:
            if isinstance(cue, int):
                steps.append(Roll((self._die(cue, state.drawable(), _PLAIN_FIRST),)))
            else:
                steps.append(self._game.read_step(cue) if isinstance(cue, str) else cue)
            state = state.after(steps[-1])
        return tuple(steps)

    def _position(self, stacks: Stacks, seat: int, colours: Sequence[str]) -> str:
        game = self._game
        left = Counter(game.bag)
        if game.zombie and colours[0] == GREEN:
            left[GREEN] -= 1  # Kept for the roll, unless the towers cannot do without it.
        towers = {}
        for place, values in stacks.items():
            dice = []
            for value in values:
                dice.append(self._die(value, left, colours))
                left[dice[-1].colour] -= 1
            towers[place] = ".".join(map(str, dice))
        rows = (",".join(towers.get(place) or "-" for place in row) for row in game.book.places)
        return f"{'/'.join(rows)} {seat} {','.join('0' * game.players)} -"

    def _die(self, value: int, stock: Mapping[str, int], colours: Sequence[str]) -> Die:
        """Returns a die of that value, in the first colour that is in stock and can show it."""
        dice = (Die(value, colour) for colour in colours if stock.get(colour, 0) > 0)
        return next((die for die in dice if 1 <= die.face <= self._game.sides), Die(value))


def _nearest(stacks: Stacks, last: Step) -> tuple[Place, ...]:
    """Picks the towers that the last step touches, and any others that fit in a picture."""
    touched = last.places if isinstance(last, Move) else ()
    return tuple(sorted(sorted(stacks, key=lambda place: place not in touched)[:MOST_IN_FOCUS]))
