"""The solver beside OpenSpiel's `value_iteration`, on one small variant and one thread.

Run: python benchmarks/solve_openspiel.py

OpenSpiel gets the rules of `games`, and both stop at the same residual. Both are credited with the
same positions, so the ratio of positions a second is that of the times.
"""

import os
import sys
import tempfile
import threading
import time
import types

import pyspiel

import torreon
from torreon.solutions import layout_of

# It is imported for games with simultaneous moves only, and needs libraries that we do not.
sys.modules["open_spiel.python.algorithms.lp_solver"] = types.ModuleType("lp_solver")
from open_spiel.python.algorithms.value_iteration import value_iteration  # noqa: E402

GAME = torreon.load("three-towers", towers=2, sides=3, height=2, stone=8, dead_ends=False)
THRESHOLD = 3e-6
RUNS = 5
# The most moves that a six can allow in this variant, and then some.
ACTIONS = 32


class SpielGame(pyspiel.Game):
    def __init__(self):
        kinds = pyspiel.GameType
        kind = kinds(
            "benchmark",
            "benchmark",
            kinds.Dynamics.SEQUENTIAL,
            kinds.ChanceMode.EXPLICIT_STOCHASTIC,
            kinds.Information.PERFECT_INFORMATION,
            kinds.Utility.ZERO_SUM,
            kinds.RewardModel.TERMINAL,
            *(2, 2, False, False, False, False),
        )
        super().__init__(kind, pyspiel.GameInfo(ACTIONS, GAME.sides, 2, -1.0, 1.0, 0.0, 10**6), {})

    def new_initial_state(self):
        return SpielState(self, GAME.start())


class SpielState(pyspiel.State):
    """An action is a place in the list of moves, or of rolls."""

    def __init__(self, game, state):
        super().__init__(game)
        self.game, self.state = game, state

    def child(self, action):
        # OpenSpiel's own would deep-copy the state, which is slower and of no use here.
        state = self.state
        if state.rolling:
            return SpielState(self.game, list(state.chances())[action])
        return SpielState(self.game, state.after_legal(state.moves()[action]))

    def clone(self):
        return self

    def current_player(self):
        if self.state.winner:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.state.rolling else self.state.seat - 1

    def chance_outcomes(self):
        return list(enumerate(map(float, self.state.chances().values())))

    def _legal_actions(self, player):
        return list(range(len(self.state.moves())))

    def is_terminal(self):
        return self.state.winner is not None

    def returns(self):
        return {None: [0.0, 0.0], 1: [1.0, -1.0], 2: [-1.0, 1.0]}[self.state.winner]

    def __str__(self):
        return str(self.state)


def timed(work):
    started = time.process_time()
    return work(), time.process_time() - started


def solve_afresh():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TORREON_HOME"] = os.environ["NUMBA_CACHE_DIR"] = home
        layout_of.cache_clear()
        return torreon.solve(GAME, threads=1)


def compare():
    solution, cold = timed(solve_afresh)
    ours = sorted(timed(solve_afresh)[1] for _ in range(RUNS))[RUNS // 2]
    # Returns run from -1 to 1, twice the range of a chance.
    values, theirs = timed(lambda: value_iteration(SpielGame(), -1, 2 * THRESHOLD, True))
    difference = max(
        abs((value + 1) / 2 - solution.chance(GAME.parse(text))) for text, value in values.items()
    )

    print(f"{GAME!r}: {len(values):,} positions as OpenSpiel counts them; CPU seconds")
    for name, seconds in ("OpenSpiel", theirs), ("Torreón", ours), ("  and compiling", cold):
        rate, ratio = len(values) / seconds, theirs / seconds
        print(f"{name:<16}{seconds:>9.3f} s{rate:>14,.0f} a second{ratio:>8,.0f} ×")
    print(f"largest difference between the two: {difference:.1e}")


if __name__ == "__main__":
    # OpenSpiel lists the states by recursion, one level for each.
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 29)
    comparing = threading.Thread(target=compare)
    comparing.start()
    comparing.join()
