"""Bots as users write them, good and bad."""

import os
import random
import sys
import time
from pathlib import Path


class Careful:
    def __init__(self, game, seed):
        self.chance = random.Random(seed)

    def choose(self, state):
        builds = [move for move in state.moves() if move.verb == "build"]
        return self.chance.choice(builds or state.moves())


class Chatty:
    def choose(self, state):
        print("thinking about", state)
        return str(random.choice(state.moves()))


class Leaning:
    def __init__(self, index):
        self.index = index

    def choose(self, state):
        return state.moves()[self.index]


def first(state):
    return state.moves()[0]


def raises(state):
    return 1 / 0 if len(state.moves()) > 4 else state.moves()[0]


def cheats(state):
    return "raze 1a"


def forgets(state):
    state.moves()


def exits(state):
    sys.exit(3)


def hangs(state):
    Path(f"worker-{os.getpid()}").touch()
    time.sleep(120)


def crashes(state):
    os._exit(1)
