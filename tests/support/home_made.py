"""One bot in each documented form. All that work play the last legal move."""

import random

from torreon.encodings import encoding
from torreon.engine import load

GAME = load("three-towers", towers=1)
_NUMBERS = encoding(GAME)


def of_state(state):
    return _NUMBERS.move(state, _NUMBERS.legal_actions(state)[-1])


def as_text(state):
    return str(of_state(state))


def with_option(state, depth=2):
    return of_state(state)


def with_unset_option(state, table=None):
    return of_state(state)


def of_observation(observation, mask):
    return mask.nonzero()[0][-1]


def with_optional_mask(observation, mask=None):
    return mask.nonzero()[0][-1]


def of_any_arguments(*arguments):
    return of_observation(*arguments)


class Plain:
    def choose(self, state):
        return of_state(state)


class Asking(Plain):
    def __init__(self, game, seed):
        assert (game, type(seed)) == (GAME, int)


an_object = Plain()

FORMS = [
    *("of_state", "as_text", "with_option", "of_observation", "with_optional_mask"),
    *("with_unset_option", "of_any_arguments", "Plain", "Asking", "an_object"),
]


class Seeded:
    def __init__(self, seed):
        self.luck = random.Random(seed)

    def choose(self, state):
        return self.luck.choice(state.moves())


def raises(state):
    return 1 / 0


def illegal(state):
    return "raze 9z"


def masked(observation, mask):
    return mask.argmin()
