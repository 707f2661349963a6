"""Compresses solved tables into short vectors for each form that a seat can have.

The mover's log-odds, as a matrix of mover against waiter, are nearly of low rank. The fit reads a
sample of its rows and columns, drawn mostly from games, so it is best where play usually goes.
"""

from itertools import product

import numpy as np

import torreon
from torreon.bots import Generator, policy_for
from torreon.bots.hard import factors
from torreon.games.three_towers.bots import hard as three_towers_hard
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.solver.layout import RUN_PAIRS
from torreon.games.towers.bots import hard as towers_hard
from torreon.games.towers.rules import TowersState
from torreon.solutions import layout_of
from torreon.solutions.file import full_scale, read_solution

BURGH_RANKS = {"standard": 30, "no-dead-ends": 16}
SAMPLE = 1500
# This share of the sample is drawn from all the forms alike, so that odd positions are not lost.
EVEN_SHARE = 0.1
LINE_UPS = [("medium", "medium"), ("medium", "easy"), ("easy", "medium"), ("random", "medium")]
GAMES, MOST_STEPS = 400, 300
# Chances nearer than these to 0 or 1 would spend the vectors on games that are as good as over.
BURGH_MARGIN, ARMY_MARGIN = 4e-3, 1e-5
# Vectors are stored in parts of two to this power.
BURGH_SCALE, ARMY_SCALE = 7, 11


def rebuild():
    for preset, rank in BURGH_RANKS.items():
        fitted = fit_burghs(torreon.load("three-towers", preset), rank)
        three_towers_hard.table_file(preset).write_bytes(fitted)
    towers_hard.SHORT_FILE.write_bytes(fit_armies(torreon.load("towers", "short")))


def fit_burghs(game, rank):
    """A row or a column of the matrix is a side with a run of sixes."""
    layout, random = layout_of(game), np.random.default_rng(1)
    stored = read_solution(torreon.solve(game).path, game, 2 * layout.cells)
    table = np.frombuffer(stored.data, "<u2", layout.cells, stored.first_cell)

    def block(movers, waiters):
        mover, mover_run = np.divmod(movers[:, None], RAZING_RUN)
        waiter, waiter_run = np.divmod(waiters, RAZING_RUN)
        pairs = np.where(waiter >= mover, waiter**2 + mover, mover**2 + mover + 1 + waiter)
        lost = table[pairs * RUN_PAIRS + waiter_run * RAZING_RUN + mover_run] / full_scale("H")
        return log_odds(1 - lost, BURGH_MARGIN)

    # A complete mover has won, and is never asked about.
    finished = [sum(tower.finished for tower in side) for side in layout.sides]
    asked = np.repeat(finished, RAZING_RUN) < game.towers
    everyone, even = np.arange(len(asked)), round(SAMPLE * EVEN_SHARE)
    played = random.choice(list(turns_played(game, layout)), SAMPLE - even)
    rows = np.append(played[:, 0], random.choice(everyone[asked], even))
    columns = np.append(played[:, 1], random.choice(everyone, even))

    against_sample = block(everyone, columns) * asked[:, None]
    axes = np.linalg.svd(against_sample[rows], full_matrices=False).Vh[:rank]
    movers = against_sample @ axes.T
    waiters = np.linalg.lstsq(movers[rows], block(rows, everyone))[0].T
    forms = map(three_towers_hard.burgh_form, layout.sides)
    return pack(list(forms), *balanced(movers, waiters, rows, columns), BURGH_SCALE)


def turns_played(game, layout):
    """Yields the row and the column of each turn of some games."""
    for number in range(GAMES):
        state, generator = game.start(), Generator(1, number)
        policies = [policy_for(level, game) for level in LINE_UPS[number % len(LINE_UPS)]]
        for _ in range(MOST_STEPS):
            mover, waiter = state.seat - 1, 2 - state.seat
            if state.rolling:
                yield [
                    layout.side_number(state.burghs[seat]) * RAZING_RUN + state.runs[seat]
                    for seat in (mover, waiter)
                ]
                state = state.after(state.roll(generator))
            elif state.winner is None:
                state = state.after(policies[mover](state, generator))


def fit_armies(game):
    """This table is so small that it is kept whole."""
    solution = torreon.solve(game)
    armies = sorted(army for army in layout_of(game).armies if any(army))
    states = (TowersState(game, pair, 1, "choose") for pair in product(armies, armies))
    movers = log_odds([solution.chance(state) for state in states], ARMY_MARGIN)
    vectors = balanced(movers.reshape(len(armies), -1), np.eye(len(armies)))
    return pack(list(map(towers_hard.army_form, armies)), *vectors, ARMY_SCALE)


def log_odds(chances, margin):
    chances = np.clip(chances, margin, 1 - margin)
    return np.log2(chances / (1 - chances))


def balanced(movers, waiters, rows=slice(None), columns=slice(None)):
    """Gives the two sides of each component the same size, so that rounding costs least."""
    ratio = np.linalg.norm(movers[rows], axis=0) / np.linalg.norm(waiters[columns], axis=0)
    return movers / np.sqrt(ratio), waiters * np.sqrt(ratio)


def pack(forms, movers, waiters, scale):
    shape = len(forms), -1, movers.shape[1]
    sides = (np.rint(side * 2**scale).astype(int).reshape(shape) for side in (movers, waiters))
    vectors = map(factors.Vectors, *(side.tolist() for side in sides))
    return factors.pack(dict(zip(forms, vectors, strict=True)), scale)
