"""Trains the networks by self-play: one over many variants of each game, and one for a preset."""

import numpy as np

import torreon
from fitting import variants
from fitting.networks import three_towers, towers
from fitting.networks.learner import fresh_weights, packed, unpacked
from fitting.networks.training import train
from torreon.games.three_towers.bots.hard import TABLED_PRESETS, network_file
from torreon.games.towers.bots.hard import GENERAL_FILE, STANDARD_FILE

THREE_TOWERS_ROUNDS, TOWERS_ROUNDS = 400, 300
PRESET_ROUNDS = {"three-towers": 80, "towers": 24}
LEARNING_RATE = 0.004
# A longer race is worse, and a longer siege better.
_BY_RACE, _BY_SIEGE = -2, 2


def rebuild_towers():
    GENERAL_FILE.write_bytes(_general("towers", towers.Player, _BY_SIEGE, TOWERS_ROUNDS))


def rebuild_three_towers():
    fitted = _general("three-towers", three_towers.Player, _BY_RACE, THREE_TOWERS_ROUNDS)
    network_file(None).write_bytes(fitted)


def rebuild_towers_presets():
    """The other presets have tables."""
    STANDARD_FILE.write_bytes(_specialised(GENERAL_FILE, torreon.load("towers"), towers.Player))


def rebuild_three_towers_presets():
    for preset in torreon.load("three-towers").presets:
        if preset not in TABLED_PRESETS:
            print(f" {preset}", flush=True)
            game = torreon.load("three-towers", preset)
            fitted = _specialised(network_file(None), game, three_towers.Player)
            network_file(preset).write_bytes(fitted)


def _specialised(general_file, game, player):
    weights, random = unpacked(general_file.read_bytes()), np.random.default_rng(1)
    train(weights, [player(game, random)], PRESET_ROUNDS[game.name], LEARNING_RATE, random)
    return packed(weights)


def _general(name, player, by_length, rounds):
    games, random = variants.fitted(name)
    weights = fresh_weights(*player.widths(games[0]), by_length, random)
    train(weights, [player(game, random) for game in games], rounds, LEARNING_RATE, random)
    return packed(weights)
