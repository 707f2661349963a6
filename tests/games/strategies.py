"""Hypothesis strategies for any legal settings of either game."""

import random

from hypothesis import strategies as st

from torreon.engine import all_games

GAME_NAMES = tuple(all_games())


@st.composite
def games(draw, names=GAME_NAMES):
    kind = all_games()[draw(st.sampled_from(names))]
    values = {}
    for setting in kind.declared:
        domain = setting.domain(values)
        if domain["kind"] == "number":
            anything = st.integers(domain["low"], domain["high"])
        else:
            anything = st.sampled_from(domain.get("options", [False, True]))
        values[setting.name] = draw(st.just(setting.default_for(values)) | anything)
    return kind(values)


def random_play(game, seed, most_steps):
    """Each state of a random game, with the step that was then made."""
    luck = random.Random(seed)
    state = game.start()
    for _ in range(most_steps):
        if state.winner is not None:
            return
        step = state.roll(luck) if state.rolling else luck.choice(state.moves())
        yield state, step
        state = state.after(step)
