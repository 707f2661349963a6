"""Learns a house rule by temporal differences, in rounds of self-play and fitting.

A position's target is what a search of one turn makes of it, averaged over the dice, plus a
fading share of the corrections that later positions of the game needed.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import log
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import softmax

from torreon.bots.base import Policy, at_random
from torreon.bots.generator import Generator
from torreon.bots.hard.learnt import UNLEARNT, Knowledge, Learnt, RuleSearch, Traits
from torreon.bots.hard.measured_errors import ROUGHEST
from torreon.bots.hard.odds import CERTAIN, ONE
from torreon.bots.simple import simple_bots, strategies
from torreon.engine import Game, Move
from torreon.engine.house.purity import looking_ahead
from torreon.engine.house.state import HouseState
from torreon.progress import Progress, unwatched

_ROUNDS, _ROUNDS_FITTED = 20, 4
_FADING = 0.8
_MOST_STEPS = 600
_TRIAL_STEPS = 20_000
# What a step of real play costs beside the search, in positions.
_STEP_COST = 3
_STRAYS_ONE_IN = 4
# How strongly a fit is pulled to the plain game's weights, and to those of the round before.
_RIDGE, _INERTIA = 0.03, 0.6
_NEWTON_STEPS = 4
_MOST_TRAITS = 1500
_FEWEST_SIGHTINGS = 3


class Sample(NamedTuple):
    """A position's traits, its estimate and its target, each with an entry for every team."""

    traits: list[Traits | None]
    estimate: list[float]
    target: list[float]


def train(game: Game, progress: Progress = unwatched, effort: float = 1) -> Knowledge:
    make, weights = game.parts.learner, UNLEARNT.weights
    assert make
    habits = strategies(game)
    steps = effort * _TRIAL_STEPS / len(habits)
    trials = {name: _trial(game, habit.policy, steps) for name, habit in habits.items()}
    rounds: list[list[Sample]] = []
    spent, budget = 0, effort * make(game, UNLEARNT).training_nodes * 2 / game.players
    for number in range(_ROUNDS):
        # Short rounds come first, to find the plan quickly, and long ones last, to weigh it well.
        until = budget * ((number + 1) / _ROUNDS) ** 2
        if spent >= until:
            continue
        evaluator = make(game, Knowledge(weights, ROUGHEST, trials))
        play, samples = SelfPlay(game, evaluator, Generator(number)), []
        while spent + play.nodes < until:
            samples += play.game()
            progress(min((spent + play.nodes) / budget, 1) * _ROUNDS / (_ROUNDS + 1))
        spent += play.nodes
        rounds.append(samples)
        weights = fit([one for each in rounds[-_ROUNDS_FITTED:] for one in each], weights)
    return Knowledge(weights, likely_error(rounds[-1]), trials)


def _trial(game: Game, habit: Policy, steps: float) -> list[int]:
    """Plays a habit against `medium` for about so many steps, and counts its wins and its games."""
    medium, wins, games = simple_bots(game).medium, 0, 0
    while steps > 0:
        state, luck, team = game.start(), Generator(games), game.teams[games % len(game.teams)]
        for _ in range(_MOST_STEPS):
            steps -= 1
            if state.winner is not None:
                break
            policy = habit if state.seat in team else medium
            state = state.after(state.roll(luck) if state.rolling else policy(state, luck))
        wins += state.winner in team
        games += 1
    return [wins, games]


class SelfPlay:
    """Some seats stray or keep to a one-note habit, so that plans which pay late are found."""

    def __init__(self, game: Game, evaluator: Learnt, luck: Generator) -> None:
        self.nodes = 0
        self._game, self._evaluator, self._luck = game, evaluator, luck
        self._search = RuleSearch(evaluator)
        # A plain habit that never wins would only fill the rounds with games that nobody plays.
        hopeless = {name for name, (wins, _) in evaluator.knowledge.trials.items() if not wins}
        self._habits = [simple_bots(game).medium] + [
            habit.policy
            for name, habit in strategies(game).items()
            if name not in hopeless or habit.idea in game.added_verbs
        ]

    def game(self) -> list[Sample]:
        samples = list(self._positions())
        later = [0.0] * len(self._game.teams)
        for _, estimate, target in reversed(samples):
            for team, chance in enumerate(estimate):
                target[team] += _FADING * later[team]
                later[team] = target[team] - chance
        return samples

    def _positions(self) -> Iterator[Sample]:
        state, luck, evaluator = self._game.start(), self._luck, self._evaluator
        assert isinstance(state, HouseState)
        styles = [self._best, self._best, self._straying, self._habit()]
        if evaluator.winning_habit:
            styles.append(evaluator.winning_habit.policy)
        policies = {seat: styles[luck.randrange(len(styles))] for seat in state.seats}
        firsts = [team[0] - 1 for team in self._game.teams]
        for _ in range(_MOST_STEPS):
            if state.winner is not None:
                break
            if evaluator.judges(state):
                self.nodes += self._search.nodes
                self._search = RuleSearch(evaluator)
            if evaluator.settled(state):
                with looking_ahead():
                    pair = evaluator.chances(state), self._search.chances(state, 1)
                estimate, target = ([each[seat] / CERTAIN for seat in firsts] for each in pair)
                yield Sample(evaluator.traits(state), estimate, target)
            self.nodes += _STEP_COST
            state = state.after(
                state.roll(luck) if state.rolling else policies[state.seat](state, luck)
            )
        self.nodes += _STEP_COST

    def _habit(self) -> Policy:
        return self._habits[self._luck.randrange(len(self._habits))]

    @looking_ahead()
    def _best(self, state: HouseState, luck: Generator) -> Move:
        search, seat = self._search, state.seat - 1
        moves = self._evaluator.replies(state)
        return max(moves, key=lambda move: search.chances(search.after(state, move), 0)[seat])

    def _straying(self, state: HouseState, luck: Generator) -> Move:
        return self._best(state, luck) if luck.randrange(_STRAYS_ONE_IN) else at_random(state, luck)


def fit(samples: Sequence[Sample], start: Mapping[str, int]) -> dict[str, int]:
    """Fits a multinomial logistic regression by Newton's method."""
    if not samples:
        return dict(start)
    rows = [traits for sample in samples for traits in sample.traits]
    seen = Counter(name for traits in rows for name, _ in traits or ())
    names = [name for name, count in seen.most_common(_MOST_TRAITS) if count >= _FEWEST_SIGHTINGS]
    columns = {name: column for column, name in enumerate(names)}
    cells = [
        (amount / ONE * log(2), row, columns[name])
        for row, traits in enumerate(rows)
        for name, amount in traits or ()
        if name in columns
    ]
    amounts, *where = np.array(cells).reshape(-1, 3).T
    inputs = sparse.csr_array((amounts, np.array(where, int)), (len(rows), len(names)))
    shape = len(samples), len(samples[0].traits)
    in_play = np.array([traits is not None for traits in rows]).reshape(shape)
    targets = np.clip([sample.target for sample in samples], 1e-6, 1) * in_play
    targets /= targets.sum(1, keepdims=True)
    by_sample = sparse.kron(sparse.eye_array(shape[0]), np.ones((1, shape[1])), "csr")
    usual, before = (
        np.array([given.get(name, 0) / ONE for name in names])
        for given in (UNLEARNT.weights, start)
    )
    weights = before.copy()
    for _ in range(_NEWTON_STEPS):
        chances = softmax(np.where(in_play, (inputs @ weights).reshape(shape), -np.inf), axis=1)
        weighted = sparse.diags_array(chances.ravel()) @ inputs
        means = by_sample @ weighted
        curvature = (inputs.T @ weighted - means.T @ means).toarray()
        curvature += (_RIDGE + _INERTIA) * np.eye(len(names))
        slope = inputs.T @ (chances - targets).ravel()
        slope += _RIDGE * (weights - usual) + _INERTIA * (weights - before)
        step = np.linalg.solve(curvature, slope)
        # Far from the best fit, a full step can overshoot.
        weights -= step / max(1, np.abs(step).max(initial=0))
    return {name: round(weight * ONE) for name, weight in zip(names, weights.tolist(), strict=True)}


def likely_error(samples: Sequence[Sample]) -> float:
    """Compares estimates with targets that they were not fitted to, scaled to an even chance."""
    estimates = np.array([sample.estimate for sample in samples])
    misses = np.array([sample.target for sample in samples]) - estimates
    spread = 4 * (estimates * (1 - estimates)).sum()
    return round(min(float((misses**2).sum() / spread) ** 0.5, ROUGHEST), 4) if spread else ROUGHEST
