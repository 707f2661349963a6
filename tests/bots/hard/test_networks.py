"""The networks' arithmetic and learning, and the table for three."""

import numpy as np
import pytest

from fitting.networks.learner import Soap, fresh_weights, packed, slopes
from tests.bots.hard.variants import positions, towers
from torreon.bots import estimate, planned
from torreon.bots.hard import evaluator_for
from torreon.bots.hard.network import SCALE, Layer, Network
from torreon.bots.hard.odds import CERTAIN, ONE, share_out


def test_a_layer_of_long_integers_multiplies_like_a_matrix():
    random = np.random.default_rng(1)
    matrix, inputs = random.integers(-(2**15), 2**15, (20, 9)), random.integers(-ONE, ONE, 20)
    layer = Layer(matrix.tolist())
    expected = np.maximum(inputs @ matrix >> SCALE, 0)
    assert 0 < np.count_nonzero(expected) < 9
    assert layer.rectified(layer.sums(inputs.tolist())) == tuple(expected)


def test_the_packed_network_gives_what_the_learner_was_taught(tmp_path):
    random = np.random.default_rng(1)

    def lessons(count):
        """A seat's second input counts for more, the more its rivals have of the third."""
        inputs = np.float32(random.random((count, 3, 4)))
        inputs[..., 3] = 1
        odds = 2 ** (2 * inputs[..., 1] * (inputs[..., 2].sum(1, keepdims=True) - inputs[..., 2]))
        return inputs, odds / odds.sum(axis=1, keepdims=True)

    weights = fresh_weights(4, 1, 0, random)
    optimisers = {name: Soap(matrix) for name, matrix in weights.items()}
    for step in range(300):
        inputs, chances = lessons(20)
        batch = inputs.reshape(-1, 4), np.ones((60, 1)), np.full(20, 3), chances.ravel()
        for name, slope in slopes(weights, *batch).items():
            optimisers[name].step(slope, 0.01 * (1 - step / 300))

    (tmp_path / "fitted").write_bytes(packed(weights))
    network = Network(tmp_path / "fitted")
    errors = []
    for inputs, chances in zip(*lessons(50), strict=True):
        seats = [network.seat([int(ONE * it) for it in seat], rivals=2) for seat in inputs]
        judged = share_out(network.strengths(seats, network.shared([ONE])))
        errors.append(abs(np.array(judged) / CERTAIN - chances))
    # Even shares would be 0.1 out.
    assert np.mean(errors) < 0.02


def test_the_table_for_three_follows_from_the_rules_and_its_plans_give_little_away():
    game = towers(players=3)
    states = [state for number in range(3) for state in positions(game, "medium", 400, number)]
    for state in states:
        if state.phase == "choose":
            tabled = np.array(evaluator_for(game).chances(state)) / CERTAIN
            assert estimate(state) == pytest.approx(tabled, abs=0.0005)
        if state.phase in ("choose", "aim"):
            choices = evaluator_for(game).choices(state)
            worth = {move: estimate(state.after(move))[state.seat - 1] for move in choices}
            assert worth[planned(state)] > max(worth.values()) - 0.015
