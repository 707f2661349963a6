"""A small network teaches itself the quick game of The Three Towers, by temporal differences.

It plays both seats of the PettingZoo environment and learns each position's winning chance from
the positions that follow. The solution is used only to grade it.

python examples/learn.py [--games N] [--graded N] [--plot FILE]
"""

import argparse
import time
from pathlib import Path

import numpy as np
from plot import plot

import torreon

GAME = torreon.load("three-towers", preset="quick")
ENCODING = torreon.envs.encoding(GAME)
HIDDEN = 64
LEARNING_RATE = 0.005
EXPLORATION = 0.1
GRADINGS = 10


class Network:
    """From a position as a seat sees it to that seat's winning chance, by one hidden layer."""

    def __init__(self, rng):
        self.weights = [rng.normal(0, 0.1, (ENCODING.size, HIDDEN)), rng.normal(0, 0.1, HIDDEN)]
        self.moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in self.weights]

    def forward(self, observations):
        hidden = np.maximum(observations @ self.weights[0], 0)
        return hidden, 1 / (1 + np.exp(-hidden @ self.weights[1]))

    def fit(self, observations, targets, rate):
        """One step of Adam towards the targets."""
        hidden, chances = self.forward(observations)
        errors = targets - chances
        hidden_errors = np.outer(errors, self.weights[1]) * (hidden > 0)
        slopes = observations.T @ hidden_errors, errors @ hidden
        for layer, (mean, square), slope in zip(self.weights, self.moments, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer += rate * mean / (np.sqrt(square) + 1e-6)

    def look_ahead(self, state):
        """What the mover would see after each legal move, and its chance there."""
        views = [ENCODING.observe(state.after(move), state.seat) for move in state.moves()]
        return views, self.forward(np.array(views))[1]

    def choose(self, state):
        return state.moves()[self.look_ahead(state)[1].argmax()]


def play(env, network, rng):
    """One game against itself: what a mover saw after each move, and what came of it."""
    env.reset(seed=int(rng.integers(2**32)))
    seen, targets, previous = [], [], None
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        if terminated or truncated:
            if terminated and agent == previous:
                targets.append(float(reward > 0))
            env.step(None)
            continue
        state = env.position
        views, chances = network.look_ahead(state)
        if previous is not None:
            targets.append(chances.max() if agent == previous else 1 - chances.max())
        choice = rng.integers(len(views)) if rng.random() < EXPLORATION else chances.argmax()
        seen.append(views[choice])
        previous = agent
        env.step(ENCODING.action(state, state.moves()[choice]))
    return np.array(seen[: len(targets)]), np.array(targets)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=30_000, help="games of training")
    parser.add_argument("--graded", type=int, default=400, help="games in each grading")
    parser.add_argument("--plot", type=Path, default=Path("learning-curve.svg"))
    options = parser.parse_args()

    def grade(policy):
        return torreon.envs.grade(policy, GAME, games=options.graded, worst=3)

    rng = np.random.default_rng(0)
    env, network, curve = torreon.envs.pettingzoo_env(GAME), Network(rng), []
    due = {round(options.games * (step / GRADINGS) ** 2) for step in range(GRADINGS + 1)}
    for games in range(options.games + 1):
        if games:
            network.fit(*play(env, network, rng), LEARNING_RATE * (1 - games / options.games))
        if games in due:
            marks = grade(network)
            curve.append((games, *marks.loss_per_decision))
            print(f"after {games:6,} games it loses {marks.loss_per_decision.value:.2%} a decision")

    bots = {level: grade(level).loss_per_decision.value for level in ("random", "easy", "medium")}
    options.plot.write_text(plot(curve, bots), encoding="utf-8")
    print(marks)
    print("The bots lose:", ", ".join(f"{level} {loss:.2%}" for level, loss in bots.items()))
    print(f"Drew {options.plot} after {time.process_time():.0f} s of processor time.")


if __name__ == "__main__":
    main()
