"""Reference positions from an independent implementation of the rules."""

import json
from pathlib import Path

import pytest

import torreon

FILES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_reference_positions(path):
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    assert cases
    for case in cases:
        state = torreon.load(path.stem, **case["rules"]).parse(case["position"])
        moves = {str(move): str(state.after(move)) for move in state.moves()}
        chances = {str(after): str(chance) for after, chance in state.chances().items()}
        assert str(state) == case["position"]
        assert moves == case.get("moves", {}), case["position"]
        assert chances == case.get("chances", {}), case["position"]
        assert state.winner == case.get("winner"), case["position"]
