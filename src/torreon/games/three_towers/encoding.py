"""The Three Towers as numbers."""

from itertools import combinations, product

from torreon.encodings import Encoding, Observation, from_seat
from torreon.engine import Move, Roll
from torreon.engine.steps import GREEN, RED, YELLOW
from torreon.games.three_towers.house.built_in import keeping
from torreon.games.three_towers.rules import ThreeTowers, ThreeTowersState
from torreon.games.three_towers.rules.moves import AGAIN, PASS, RAZING_RUN

_RUNS = RAZING_RUN + 1


class ThreeTowersEncoding(Encoding):
    game: ThreeTowers
    gymnasium_versions = ({"dead_ends": False}, {})

    def __init__(self, game: ThreeTowers) -> None:
        self._colours = (GREEN, YELLOW, RED) if game.zombie else (GREEN,)
        values = range(game.masonry.lowest, game.masonry.highest + 1)
        rolls = [roll for colour in self._colours for roll in game.rolls[colour]]
        self._outcomes = {roll.dice[0]: number for number, roll in enumerate(rolls)}

        # A die is a one at its value and, in zombie mode, another at its colour.
        self._die_width = len(values) + (len(self._colours) if game.zombie else 0)
        self._die_ones = {die: [values.index(die.value)] for die in self._outcomes}
        if game.zombie:
            for die, ones in self._die_ones.items():
                ones.append(len(values) + self._colours.index(die.colour))

        shapes: dict[str, tuple[int, ...]] = {
            "towers": (game.players, game.plots, game.height, self._die_width),
            "hand": (self._die_width,),
            "runs": (game.players, _RUNS),
            "complete": (game.players,),
            "quarry": (len(self._colours),),
            "borrowing": (1,),
        }
        # With `two-dice`, a roll may offer two dice, and one of them is kept.
        self._keeps = {keeping(die): die for die in self._outcomes if "keep" in game.verbs}
        pairs = list(combinations(self._keeps, 2))
        self._pairs = {frozenset(pair): number for number, pair in enumerate(pairs, len(rolls))}
        rolls += [Roll(tuple(self._keeps[keep] for keep in pair)) for pair in pairs]
        if self._keeps:
            shapes["offered"] = (len(self._keeps),)
        super().__init__(game, shapes, [str(roll) for roll in rolls])

    def outcome(self, before: ThreeTowersState, after: ThreeTowersState) -> int:
        if after.hand is None:
            return self._pairs[frozenset(after.moves())]
        return self._outcomes[after.hand]

    def _list_moves(self, seat: int) -> list[Move]:
        places = self._places(seat, self.game.plots)
        own, rivals = places[: self.game.plots], places[self.game.plots :]
        return [
            PASS,
            AGAIN,
            *(Move(verb, (place,)) for verb in ("build", "cap") for place in own),
            *(Move(verb, (place,)) for verb in ("blast", "raze") for place in rivals),
            *(Move("swap", tuple(sorted(pair))) for pair in combinations(places, 2)),
            *self._house_moves(Move("steal", pair) for pair in product(rivals, own)),
            *self._keeps,
        ]

    def _write(self, observation: Observation, state: ThreeTowersState, seat: int) -> None:
        game, starts, width = self.game, self._starts, self._die_width
        plot = starts["towers"]
        for burgh in from_seat(state.burghs, seat):
            for tower in burgh:
                for level, die in enumerate(tower.dice):
                    for one in self._die_ones[die]:
                        observation[plot + level * width + one] = 1
                plot += game.height * width
        if state.hand is not None:
            for one in self._die_ones[state.hand]:
                observation[starts["hand"] + one] = 1
        for place, keep in enumerate(self._keeps):
            observation[starts["offered"] + place] = keep in state.moves()
        for row, run in enumerate(from_seat(state.runs, seat)):
            observation[starts["runs"] + row * _RUNS + run] = 1
        for complete in state.complete:
            observation[starts["complete"] + (complete - seat) % game.players] = 1
        quarry = state.quarry
        for place, colour in enumerate(self._colours, starts["quarry"]):
            observation[place] = quarry[colour] / game.stone
        if state.borrowing:
            observation[starts["borrowing"]] = 1
