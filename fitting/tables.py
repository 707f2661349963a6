"""Squeezes solved tables into two short vectors for each form that a seat can have.

The mover's log-odds, as a matrix of mover against waiter, are nearly of low rank. Only the rows
and columns of a few landmark forms are read, so every other position is left for testing.
"""

import random
from itertools import product

import numpy as np

import torreon
from torreon.bots.hard import factors
from torreon.games.three_towers.bots import hard as three_towers_hard
from torreon.games.three_towers.rules import ThreeTowersState
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.rules.tower import complete_seats
from torreon.games.towers.bots import hard as towers_hard
from torreon.games.towers.rules import TowersState
from torreon.solutions import layout_of

LANDMARK_BURGHS = 128
BURGH_RANK = 20
# Chances nearer than these to 0 or 1 would spend the vectors on games that are as good as over.
BURGH_MARGIN = 2e-3
ARMY_MARGIN = 1e-5


def rebuild():
    three_towers_hard.BURGHS_FILE.write_bytes(fit_burghs(torreon.load("three-towers")))
    towers_hard.SHORT_FILE.write_bytes(fit_armies(torreon.load("towers", "short")))


def burghs_by_form(game):
    return dict(
        sorted((three_towers_hard.burgh_form(side), side) for side in layout_of(game).sides)
    )


def landmarks(game, count=LANDMARK_BURGHS):
    """The forms that the table is fitted to. A position counts if either burgh is one of them."""
    return sorted(random.Random(1).sample(list(burghs_by_form(game)), count))


def fit_burghs(game, count=LANDMARK_BURGHS, rank=BURGH_RANK):
    solution, burghs, chosen = torreon.solve(game), burghs_by_form(game), landmarks(game, count)
    runs = range(RAZING_RUN)

    def block(mover, waiter):
        """The mover's lead for every pair of runs. A complete mover has won, and is never asked."""
        if complete_seats((mover,), game.towers):
            return np.zeros((RAZING_RUN, RAZING_RUN))
        states = (
            ThreeTowersState.of(game, (mover, waiter), 1, pair, None)
            for pair in product(runs, runs)
        )
        return leads(solution, states, BURGH_MARGIN).reshape(RAZING_RUN, RAZING_RUN)

    columns = np.block([[block(row, burghs[form]) for form in chosen] for row in burghs.values()])
    rows = np.block(
        [[block(burghs[form], column) for column in burghs.values()] for form in chosen]
    )
    row_numbers = np.repeat([form in chosen for form in burghs], RAZING_RUN)

    movers = columns @ np.linalg.svd(columns, full_matrices=False).Vh[:rank].T
    waiters = np.linalg.lstsq(movers[row_numbers], rows)[0].T
    return pack(list(burghs), chosen, movers, waiters)


def fit_armies(game):
    """This table is so small that it is kept whole."""
    solution = torreon.solve(game)
    armies = sorted(army for army in layout_of(game).armies if any(army))
    states = (TowersState(game, pair, 1, "choose") for pair in product(armies, armies))
    movers = leads(solution, states, ARMY_MARGIN).reshape(len(armies), -1)
    forms = [towers_hard.army_form(army) for army in armies]
    return pack(forms, forms, movers, np.eye(len(armies)))


def leads(solution, states, margin):
    chances = np.clip([solution.chance(state, 1) for state in states], margin, 1 - margin)
    return np.log2(chances / (1 - chances))


def pack(forms, chosen, movers, waiters):
    """Gives the two sides of each component the same range, so both keep their precision."""
    balance = np.sqrt(abs(movers).max(axis=0) / abs(waiters).max(axis=0))
    sides = [
        side.reshape(len(forms), -1, len(balance)) for side in (movers / balance, waiters * balance)
    ]
    vectors = np.rint(np.concatenate(sides, axis=1) * 2**factors.SCALE).astype(int)
    return factors.pack(forms, chosen, vectors.tolist())
