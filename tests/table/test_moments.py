import gc
import random
import tracemalloc

import pytest

from torreon import load
from torreon.table.moments import Moments


def random_step(state, chance):
    return state.roll(chance) if state.rolling else chance.choice(state.moves())


@pytest.mark.parametrize("name", ["three-towers", "towers"])
def test_a_moment_worked_out_again_is_the_one_that_was_played(name):
    chance = random.Random(1)
    moments = Moments(load(name, players=6, towers=6).start())
    played = [moments.now]
    for _ in range(12):
        for _ in range(chance.randrange(150)):
            moments.append(random_step(moments.now.state, chance), chance.random() < 0.1)
            played.append(moments.now)
        kept = chance.choice([len(played) - 1, len(played) // 64 * 64, len(played) * 3 // 4])
        kept = min(kept, len(played) - 1)
        moments.rewind(kept)
        del played[kept + 1 :]
        first = chance.randrange(len(played))
        assert moments.now == played[-1]
        assert moments.at(first) == played[first]
        assert list(moments.between(first, first + 100)) == played[first : first + 100]
    assert len(played) > 128
    assert list(moments.between(10**9, 10**9 + 5)) == []


def test_a_long_game_holds_a_few_bytes_a_step():
    game, chance = load("three-towers", players=6, towers=6, height=6), random.Random(1)
    state, texts = game.start(), []
    while len(texts) < 3000:
        texts.append(str(random_step(state, chance)))
        state = state.after(texts[-1])
    tracemalloc.start()
    moments = Moments(game.start())
    for text in texts:
        moments.append(game.read_step(text), attended=True)
    # The engine's shared caches may have grown too, so only what goes with the game is counted.
    gc.collect()
    with_game, _ = tracemalloc.get_traced_memory()
    del moments
    gc.collect()
    without_game, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(texts) < with_game - without_game < 40 * len(texts)
