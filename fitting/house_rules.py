"""Learns every combination of the built-in house rules, in each game's standard settings."""

import json
from itertools import combinations

import torreon
from torreon.bots.hard.learnt import built_in_file
from torreon.engine import all_games
from torreon.learning.self_play import train

# The plain estimates are already close under these rules.
EFFORT = 0.5


def rebuild(names=None):
    for name in names or all_games():
        rules = [rule.name for rule in all_games()[name].parts.house_interface.built_in]
        games = [
            torreon.load(name, house=chosen)
            for count in range(1, len(rules) + 1)
            for chosen in combinations(rules, count)
        ]
        learnt = {game.house.names: train(game, effort=EFFORT)._asdict() for game in games}
        built_in_file(name).write_text(json.dumps(learnt, separators=(",", ":")) + "\n")
