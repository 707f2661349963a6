"""Two plain solvers over the rules themselves, which share nothing with the real ones."""

from functools import cache

import numpy as np
from numba import njit
from scipy.sparse import csc_array, eye_array
from scipy.sparse.linalg import spsolve


def _plots_in_order(state):
    """The mover's plots and run first, and the plots sorted. Secured towers stay distinct."""
    burghs = [sorted([tower.dice for tower in burgh]) for burgh in state.burghs]
    seats = (0, 1) if state.seat == 1 else (1, 0)
    return state.hand, *[(*burghs[seat], state.runs[seat]) for seat in seats]


_KEYS = {"three-towers": _plots_in_order, "towers": str}


@cache
def _graph(game):
    """Each reachable state, where its steps begin among the edges, and the edges."""
    key = _KEYS[game.name]
    states, numbers = [game.start()], {key(game.start()): 0}
    ends, edges = [], []
    for state in states:
        chances = state.chances().items()
        for after, odds in chances or [(state.after(move), 0) for move in state.moves()]:
            number = numbers.setdefault(key(after), len(states))
            if number == len(states):
                states.append(after)
            edges.append((number, after.seat != state.seat, float(odds)))
        ends.append(len(edges))
    return states, np.array([0, *ends]), *map(np.array, zip(*edges, strict=True))


@cache
def plain_bounds(game, most_sweeps=20_000):
    """Each reachable state, with its mover's chance if endless play is a loss, and if a win."""
    states, *graph = _graph(game)
    # In both games, a finished state's seat is the winner.
    low = np.array([float(state.winner == state.seat) for state in states])
    high = np.ones(len(states))
    _iterate(*graph, low, high, most_sweeps)
    return states, low, high


@cache
def plain_chances(game):
    """Each reachable state, with its mover's chance if endless play is a draw.

    Each step ends the game in a draw with a small chance, so that the equations have one solution.
    Policy iteration finds it with linear algebra, as that chance falls to one in a billion.
    """
    states, starts, targets, turn_passes, odds = _graph(game)
    sources = np.repeat(np.arange(len(states)), np.diff(starts))
    signs, first_edges = np.where(turn_passes, -1, 1), starts[:-1][np.diff(starts) > 0]
    # A win is 1, a draw 0 and a loss -1.
    values = won = (np.diff(starts) == 0).astype(float)
    for stopping in np.geomspace(1e-2, 1e-9, 15):
        for _ in range(50):
            worth = signs * values[targets]
            best = np.lexsort((-worth, sources))[first_edges]
            weights = odds.copy()
            weights[best[odds[best] == 0]] = 1
            steps = csc_array(
                ((1 - stopping) * signs * weights, (sources, targets)), (len(won),) * 2
            )
            steps.eliminate_zeros()
            if abs(won + steps @ values - values).max() < 1e-14:
                break
            values = spsolve(eye_array(len(won), format="csc") - steps, won)
        else:
            raise AssertionError("policy iteration did not settle")
    return states, (1 + values) / 2


@njit
def _iterate(starts, targets, turn_passes, odds, low, high, most_sweeps):
    for _ in range(most_sweeps):
        change = 0.0
        for state in range(len(low) - 1, -1, -1):
            if starts[state] == starts[state + 1]:
                continue
            new_low = new_high = 0.0
            for edge in range(starts[state], starts[state + 1]):
                below, above = low[targets[edge]], high[targets[edge]]
                if turn_passes[edge]:
                    below, above = 1 - above, 1 - below
                if odds[edge]:
                    new_low, new_high = new_low + odds[edge] * below, new_high + odds[edge] * above
                else:
                    new_low, new_high = max(new_low, below), max(new_high, above)
            change = max(change, abs(new_low - low[state]), abs(new_high - high[state]))
            low[state], high[state] = new_low, new_high
        if change < 1e-9:
            return
    raise AssertionError("plain value iteration did not settle")
