"""Temporal-difference learning: play a round with the weights so far, and fit them to it."""

from collections import deque
from typing import NamedTuple

import numpy as np

from fitting.networks.judging import JUDGE, ROW, compiled
from fitting.networks.learner import Soap, slopes

# How much of a turn's surprise is passed back to the turn before it.
CARRY = 0.8
ROUND_ROWS = 16_000
# A variant plays this many rows at a time, so that a round holds many variants.
SPELL_ROWS = 400
ROUNDS_KEPT = 4
BATCHES, BATCH_POSITIONS = 64, 384


class Lessons(NamedTuple):
    inputs: np.ndarray
    shared: np.ndarray
    targets: np.ndarray
    seats: np.ndarray


def train(weights, players, rounds, rate, random):
    """Improves the weights in place. A player fills rows of a log with turns of its variant."""
    judge = np.zeros(1, JUDGE).view(np.recarray)[0]
    optimisers = {name: Soap(matrix) for name, matrix in weights.items()}
    recent = deque(maxlen=ROUNDS_KEPT)
    for number in range(rounds):
        load(judge, weights)
        lessons, surprise = _play_round(judge, weights, players, random)
        recent.append(lessons)
        lessons = Lessons(*map(np.concatenate, zip(*recent, strict=True)))
        for step, batch in enumerate(_batches(lessons, random)):
            done = number + step / BATCHES
            now = rate * min(done + 0.02, 1, 1.3 * (1 - done / rounds))
            for name, slope in slopes(weights, *batch).items():
                optimisers[name].step(slope, now)
        if (rounds - number) % max(rounds // 5, 1) == 1:
            print(f"  round {number + 1}: a turn's mean surprise is {surprise:.4f}", flush=True)


def load(judge, weights):
    for name, matrix in weights.items():
        judge[name][: matrix.shape[0], : matrix.shape[1]] = matrix


def _play_round(judge, weights, players, random):
    spell = max(SPELL_ROWS, ROUND_ROWS // len(players))
    logs = []
    for index in random.choice(len(players), ROUND_ROWS // spell, replace=False):
        judge["keys"][:] = 0
        log = np.zeros(spell, ROW)
        log = log[: players[index].play(judge, log)]
        targets = log["ahead"].copy()
        _pass_back(log["next"], log["chance"], targets)
        logs.append((log, targets))
    log, targets = map(np.concatenate, zip(*logs, strict=True))
    inputs = log["inputs"][:, : len(weights["first"])].copy()
    shared = log["shared"][:, : len(weights["shared"])].copy()
    lessons = Lessons(inputs, shared, targets, _seats_by_position(log["seats"]))
    return lessons, abs(log["ahead"] - log["chance"]).mean()


@compiled
def _pass_back(following, chances, targets):
    """The mean over a turn's rolls stands in for the roll made, which takes out the luck."""
    for row in range(len(targets) - 1, -1, -1):
        if following[row]:
            targets[row] += CARRY * (targets[following[row]] - chances[following[row]])


def _seats_by_position(seats):
    firsts = np.diff(np.floor(np.cumsum(1 / seats) - 0.5 / seats), prepend=-1) > 0
    return seats[firsts]


def _batches(lessons, random):
    starts = np.cumsum(lessons.seats) - lessons.seats
    for _ in range(BATCHES):
        chosen = random.integers(len(starts), size=BATCH_POSITIONS)
        seats = lessons.seats[chosen]
        rows = np.repeat(starts[chosen] - (np.cumsum(seats) - seats), seats) + np.arange(
            seats.sum()
        )
        targets = np.maximum(lessons.targets[rows], 0)
        targets /= np.repeat(np.add.reduceat(targets, np.cumsum(seats) - seats), seats)
        yield lessons.inputs[rows], lessons.shared[rows], seats, targets
