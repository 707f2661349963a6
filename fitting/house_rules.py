"""Learns every combination of the built-in house rules, in each game's standard settings."""

import json
from itertools import combinations

import torreon
from torreon.bots import Generator
from torreon.bots.hard.learnt import built_in_file
from torreon.engine import all_games
from torreon.learning.self_play import SelfPlay, likely_error, train

# The plain estimates are already close under these rules.
EFFORT = 0.5
MEASURED_GAMES = 16


def learn(game):
    """The presets borrow the standard game's weights, so each has an error of its own."""
    known, errors = train(game, effort=EFFORT), {}
    for preset in game.presets:
        variant = game.from_preset(preset, {"house": game.house.names})
        play = SelfPlay(variant, variant.parts.learner(variant, known), Generator(0, 1))
        errors[preset] = likely_error([one for _ in range(MEASURED_GAMES) for one in play.game()])
    return {"weights": known.weights, "errors": errors}


def rebuild(names=None):
    for name in names or all_games():
        rules = [rule.name for rule in all_games()[name].parts.house_interface.built_in]
        games = [
            torreon.load(name, house=chosen)
            for count in range(1, len(rules) + 1)
            for chosen in combinations(rules, count)
        ]
        learnt = {game.house.names: learn(game) for game in games}
        built_in_file(name).write_text(json.dumps(learnt, separators=(",", ":")) + "\n")
