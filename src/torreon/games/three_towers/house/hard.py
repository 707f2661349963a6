"""What `hard` sees of The Three Towers under house rules."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial

from torreon.bots.hard import evaluator_for
from torreon.bots.hard.learnt import Knowledge, Learnt, Traits
from torreon.bots.hard.network import Network
from torreon.bots.hard.odds import ONE, Chances
from torreon.engine import Move, Roll
from torreon.games.three_towers.bots import hard, race, simple
from torreon.games.three_towers.bots.inputs import Burgh
from torreon.games.three_towers.display.advice import sound_builds
from torreon.games.three_towers.house.interface import State
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.rules.tower import Tower

_MOST_SWAPS = 12


class LearntBurghs(Learnt):
    training_nodes = 400_000
    _game: ThreeTowers

    def __init__(self, game: ThreeTowers, knowledge: Knowledge | None = None) -> None:
        super().__init__(game, knowledge)
        # A table knows only the towers of the plain game. The network allows for `fits`.
        self._any_board = race.Race(game, Network(hard.network_file(None)), 0)
        self._plain = self._any_board if game.masonry.fits else evaluator_for(game.plain())
        self.glance = self.horizon = min(self._plain.horizon, 1)
        self._rolls: dict[object, list[tuple[Roll, Fraction]]] = {}

    def judges(self, state: State) -> bool:
        return state.hand is None and not state.asked

    def plain_chances(self, state: State) -> Chances:
        if RAZING_RUN in state.runs:
            state = state.with_turn(state.turn)
        try:
            return self._plain.chances(state)
        except KeyError:
            return self._any_board.chances(state)

    def holding(self, state: State, seat: int) -> tuple[Burgh, int]:
        return state.burghs[seat - 1], state.runs[seat - 1]

    def describe(self, holding: tuple[Burgh, int]) -> Traits:
        (burgh, run), game = holding, self._game
        unfinished = max(game.towers - sum(tower.finished for tower in burgh), 0)
        unsecured = max(game.towers - sum(tower.secured for tower in burgh), 0)
        missing = sum(sorted(game.height - len(tower.dice) for tower in burgh)[: game.towers])
        useful = {value for tower in burgh for value in sound_builds(tower)}
        names = [
            *map(self._stage, burgh),
            *(f"plot {column} has {len(tower.dice)}" for column, tower in enumerate(burgh)),
            f"needs {unfinished} towers, {unsecured} unsecured",
            f"needs {missing} dice",
            f"needs {unfinished} towers, uses {len(useful) * 6 // game.sides} faces",
            f"run {run}",
        ]
        worth = simple.burgh_worth(burgh, game.towers) * ONE // simple.FINISHED
        return [("worth", worth), *((name, ONE) for name in names)]

    def _stage(self, tower: Tower) -> str:
        """Counts in sixths, so that what is learnt carries over to other dice."""
        if tower.secured:
            return "secured"
        fitting = tower.lowered.builds if tower.finished else sound_builds(tower)
        sixths = -(-len(fitting) * 6 // self._game.sides)
        return f"tower lacks {self._game.height - len(tower.dice)}, takes {sixths} faces"

    def rolls(self, state: State) -> Iterable[tuple[Roll, Fraction]]:
        key = state.thrown, self._game.zombie and tuple(state.drawable().items())
        if key not in self._rolls:
            self._rolls[key] = [(Roll(tuple(sorted(r.dice))), odds) for r, odds in state.rolls()]
        return self._rolls[key]

    def choices(self, state: State) -> Sequence[Move]:
        if state.asked:
            return state.asked
        state = state.sparing_mates()
        moves = sorted(state.moves(), key=state.house.adds)
        if freeing := race.unblocking(state):
            moves = [move for move in moves if move in freeing or state.house.adds(move)]
        swaps = [move for move in moves if move.verb == "swap"]
        if len(swaps) <= _MOST_SWAPS:
            return moves
        dropped = sorted(swaps, key=partial(simple.score, state))[:-_MOST_SWAPS]
        return [move for move in moves if move not in dropped]
