"""Measures how far out the estimates are likely to be, also where nothing can be solved.

A right estimate is the mean of those that follow it. So the gaps between each turn's estimate and
the next, added up along a game, show how wrong it was, with the luck of the dice left out.
"""

import json

import numpy as np

import torreon
from fitting import variants
from torreon.bots import Generator, policy_for
from torreon.bots.hard import evaluator_for
from torreon.bots.hard.measured_errors import roughness_file, traits
from torreon.bots.hard.odds import CERTAIN
from torreon.bots.hard.search import Search
from torreon.engine import all_games

PRESET_TURNS = 600
DRAWN_VARIANTS, DRAWN_TURNS = 80, 60
# Later gaps count for less, because the game could also have gone other ways.
CARRY = 0.8
_FINEST = 0.0005


def rebuild():
    evaluator_for.cache_clear()
    for name, kind in all_games().items():
        presets = {it: measure(torreon.load(name, it), PRESET_TURNS) for it in kind.presets}
        drawn = variants.draw(name, DRAWN_VARIANTS, np.random.default_rng(2))
        weights = regress(drawn, [measure(game, DRAWN_TURNS) for game in drawn])
        text = json.dumps({"presets": presets, "weights": weights}, indent=2) + "\n"
        roughness_file(name).write_text(text, encoding="utf-8")
        print(f"  {name}: {presets}", flush=True)


def measure(game, turns):
    """The root mean square of the added gaps, scaled to that of an even chance."""
    evaluator, generator = evaluator_for(game), Generator(1)
    errors, chances = [], []
    while len(errors) < turns:
        error = np.zeros(game.players)
        for state in reversed(list(_turn_starts(game, generator, turns))):
            now, ahead = (np.array(Search(evaluator).chances(state, it)) / CERTAIN for it in (0, 1))
            error = ahead - now + CARRY * error
            errors.append(error)
            chances.append(now)
    variance = np.mean(np.array(chances) * (1 - np.array(chances)))
    return round(max(float(np.sqrt(np.mean(np.square(errors)) / (4 * variance))), _FINEST), 4)


def _turn_starts(game, generator, most):
    """Those of one game of `medium`, without the setup."""
    medium, evaluator, state = policy_for("medium", game), evaluator_for(game), game.start()
    while state.winner is None and most:
        if evaluator.judges(state) and not any(move.verb == "add" for move in state.moves()):
            most -= 1
            yield state
        state = state.after(state.roll(generator) if state.rolling else medium(state, generator))


def regress(games, errors):
    names = list(traits(games[0]))
    sizes = np.array([list(traits(game).values()) for game in games])
    weights = np.linalg.lstsq(sizes, np.log(errors))[0]
    # A fit to logarithms gives the typical error, and the mean one is larger.
    weights[names.index("any")] += np.log(np.mean(errors / np.exp(sizes @ weights)))
    return dict(zip(names, weights.round(3).tolist(), strict=True))
