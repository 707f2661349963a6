"""Fits each game's formula to its own play, over a spread of variants.

Each round plays with the weights so far and fits new ones to how those positions turned out.
"""

import json
from collections import defaultdict

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from torreon.bots import Generator, policy_for
from torreon.bots.hard.odds import CERTAIN, ONE
from torreon.bots.hard.search import Search
from torreon.bots.three_towers import hard as three_towers
from torreon.bots.three_towers import race
from torreon.bots.towers import hard as towers
from torreon.bots.towers import siege
from torreon.games import load

FORMULAS = {"three-towers": race.Race, "towers": siege.Siege}
FILES = {"three-towers": three_towers.WEIGHTS_FILE, "towers": towers.WEIGHTS_FILE}
TRAITS = {"three-towers": race.Traits._fields, "towers": siege.Traits._fields}
# The traits of a race count against a seat.
SIGN = {"three-towers": -1, "towers": 1}
VARIANTS = {
    "three-towers": [
        {},
        {"zombie": True},
        {"sides": 4},
        {"sides": 8},
        {"sides": 10},
        {"sides": 20, "towers": 2},
        {"height": 2},
        {"height": 4},
        {"towers": 1},
        {"towers": 2},
        {"towers": 4},
        {"dead_ends": True},
        {"plots": 4, "stone": 22},
        {"stone": 15},
        {"players": 3},
        {"players": 3, "zombie": True},
        {"players": 3, "sides": 8},
        {"players": 3, "towers": 1},
        {"players": 3, "stone": 22},
        {"players": 4},
        {"players": 5, "towers": 2},
    ],
    "towers": [
        *[
            {"dice": dice, "defence": defence, **size}
            for dice in range(2, 6)
            for defence in range(1, dice)
            for size in ({}, {"towers": 2, "markers": 6}, {"towers": 4, "markers": 20})
        ],
        {"dice": 1, "defence": 1},
        {"dice": 2},
        {"dice": 2, "towers": 1},
        {"defence": 3},
        {"dice": 4, "defence": 4, "towers": 5},
        {"players": 3},
        {"players": 3, "supply": 10},
        {"players": 3, "dice": 2},
        {"players": 3, "dice": 4},
        {"players": 4},
        {"players": 4, "defence": 3},
    ],
}
# The positions taken from each variant, round by round.
ROUNDS = {"three-towers": (200, 300, 500, 1200), "towers": (60, 100, 150, 300)}

# Games open with up to this many steps of `easy`, so that untidy positions are learnt too.
MOST_OPENING_STEPS = 30
MOST_TURNS = 150
# How much of a turn's surprise is passed back to the turn before it.
CARRY = 0.95
RIDGE = 0.02
# The strength of a seat that is not in play.
OUT = -1000


def rebuild():
    for name, rounds in ROUNDS.items():
        FILES[name].write_text(json.dumps(fit(name, rounds), indent=2) + "\n", encoding="utf-8")


def fit(name, rounds):
    guess = dict.fromkeys(TRAITS[name], 0) | {"length": 4 * ONE}
    weights = defaultdict(lambda: guess)
    for number, wanted in enumerate(rounds):
        lessons = defaultdict(list)
        for settings in VARIANTS[name]:
            game = load(name, **settings)
            formula = FORMULAS[name](game, weights)
            for traits, outcome in study(game, formula, wanted, number):
                lessons[formula.contest(len(traits))].append((SIGN[name] * traits, outcome))
        weights = {
            kind: dict(zip(TRAITS[name], regress(rows), strict=True))
            for kind, rows in lessons.items()
        }
    return weights


def study(game, formula, wanted, seed):
    """At least `wanted` positions, as the traits and the outcome of each seat in play."""
    generator = Generator(seed)
    lessons = []
    while len(lessons) < wanted:
        surprise = np.zeros(game.players)
        for state in reversed(list(turns(game, formula, generator))):
            # The mean over the turn's rolls stands in for the roll made, which takes out the luck.
            outcome = np.array(Search(formula).chances(state, 1)) / CERTAIN + CARRY * surprise
            surprise = outcome - np.array(formula.chances(state)) / CERTAIN
            traits = formula.traits(state)
            if seats := [index for index, seat in enumerate(traits) if seat]:
                lessons.append((np.array([traits[index] for index in seats]), outcome[seats]))
    return lessons


def turns(game, formula, generator):
    """The positions at which the turns of one game begin."""
    easy = policy_for("easy", game)
    opening = generator.randrange(MOST_OPENING_STEPS)
    state, steps, begun = game.start(), 0, 0
    while state.winner is None and begun < MOST_TURNS:
        if steps >= opening and formula.judges(state) and not is_placing(state):
            begun += 1
            yield state
        if state.rolling:
            state = state.after(state.roll(generator))
        elif steps < opening:
            state = state.after(easy(state, generator))
        else:
            state = state.after(Search(formula).best(state, 0)[0])
        steps += 1


def is_placing(state):
    return any(move.verb == "add" for move in state.moves())


def regress(lessons):
    """The weights whose shared-out strengths best match the outcomes."""
    seats = max(len(traits) for traits, _ in lessons)
    width = len(lessons[0][0][0])
    traits = np.zeros((len(lessons), seats, width))
    outcomes, in_play = np.zeros((2, len(lessons), seats))
    for row, (seat_traits, outcome) in enumerate(lessons):
        traits[row, : len(outcome)] = seat_traits / ONE * np.log(2)
        outcomes[row, : len(outcome)] = outcome / outcome.sum()
        in_play[row, : len(outcome)] = 1

    def error_and_slope(weights):
        log_shares = log_softmax(np.where(in_play, traits @ weights, OUT), axis=1)
        error = RIDGE * weights @ weights / 2 - (outcomes * log_shares).sum()
        slope = RIDGE * weights + np.einsum("ns,nst->t", np.exp(log_shares) - outcomes, traits)
        return error, slope

    # No trait may count the wrong way, so the formula stays sane far from the variants above.
    fitted = minimize(error_and_slope, np.ones(width), jac=True, bounds=[(0, None)] * width)
    return [round(weight * ONE) for weight in fitted.x]
