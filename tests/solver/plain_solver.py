"""Plain value iteration over `games`, sharing nothing with the solvers."""

import numpy as np
from numba import njit


def _plots_in_order(state):
    """The mover's plots and run first, and the plots sorted. Secured towers stay distinct."""
    burghs = [sorted([tower.dice for tower in burgh]) for burgh in state.burghs]
    seats = (0, 1) if state.seat == 1 else (1, 0)
    return state.hand, *[(*burghs[seat], state.runs[seat]) for seat in seats]


_KEYS = {"three-towers": _plots_in_order, "towers": str}


def plain_bounds(game, most_sweeps=20_000):
    """Each reachable state, with its mover's chance if endless play is a loss, and if a win."""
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

    # In both games, a finished state's seat is the winner.
    low = np.array([float(state.winner == state.seat) for state in states])
    high = np.ones(len(states))
    targets, turn_passes, odds = map(np.array, zip(*edges, strict=True))
    _iterate(np.array([0, *ends]), targets, turn_passes, odds, low, high, most_sweeps)
    return states, low, high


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
