"""Random play through the public API, beside OpenSpiel's `python_kuhn_poker`.

python benchmarks/engine.py
"""

import random
import time
from collections.abc import Callable
from functools import partial

import open_spiel.python.games.kuhn_poker  # noqa: F401 (registers the game)
import pyspiel

import torreon

STEPS = 50_000
REPEATS = 9
# Random games of Towers need not end.
MOST_STEPS_A_GAME = 500


def torreon_steps(name: str, luck: random.Random) -> int:
    game, steps = torreon.load(name), 0
    while steps < STEPS:
        state = game.start()
        for _ in range(MOST_STEPS_A_GAME):
            if state.winner is not None:
                break
            state = state.after(state.roll(luck) if state.rolling else luck.choice(state.moves()))
            steps += 1
    return steps


def kuhn_steps(luck: random.Random) -> int:
    game, steps = pyspiel.load_game("python_kuhn_poker"), 0
    while steps < STEPS:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(luck.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(luck.choice(state.legal_actions()))
            steps += 1
    return steps


def rate(play: Callable[[random.Random], int]) -> float:
    started = time.process_time()
    return play(random.Random(1)) / (time.process_time() - started)


def main() -> None:
    players = {
        "python_kuhn_poker": kuhn_steps,
        "three-towers": partial(torreon_steps, "three-towers"),
        "towers": partial(torreon_steps, "towers"),
    }
    # Taking turns spreads any change in the machine's load over all three.
    runs = [{name: rate(play) for name, play in players.items()} for _ in range(REPEATS)]
    best = {name: max(run[name] for run in runs) for name in players}
    for name, steps in best.items():
        print(f"{name:18} {steps:9,.0f} steps/s  {steps / best['python_kuhn_poker']:.2f}x")
    print("target: 2x")


if __name__ == "__main__":
    main()
