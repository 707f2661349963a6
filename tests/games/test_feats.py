import pytest

from torreon.engine import load

THREE_TOWERS = [
    ("1.3,-,-/-,-,- 1 0,0 5", "build 1a", {"finished": 1}),
    ("1,-,-/-,-,- 1 0,0 2", "build 1a", {}),
    ("-,-,-/2.3,-,- 2 0,0 4", "build 2a", {"finished": 2, "staircase": 2}),
    ("1.3,-,-/-,-,- 1 1,0 6", "build 1a", {"finished": 1, "secured": 1}),
    ("1.2.3,-,-/-,-,- 1 1,0 6", "cap 1a", {"secured": 1}),
    ("-,-,-/1,-,- 1 1,0 6", "blast 2a", {"blast": 1}),
    ("-,-,-/1.2.3,1.2.3,1.2.3 1 1,0 6", "blast 2a", {"blast": 1, "saved": 1}),
    ("-,-,-/1.2.3,1.2.3,1.2.3 1 1,0 6", "again", {}),
    ("-,-,-/1.2.3,1.2.3,1.2.3 1 1,0 6", "pass", {}),
    ("-,-,-/-,-,- 1 2,0 -", "roll 6", {"run": 1}),
    ("-,-,-/-,-,- 1 1,0 -", "roll 6", {}),
]
TOWERS = [
    ("4,3,3/2,3,3 1 attack:3:2a", "roll 2 2 2 v 1 1", {"ruin": 1}),
    ("4,3,3/9,3,3 1 attack:3:2a", "roll 2 2 2 v 1 1", {}),
    ("4,3,3/2,3,3 1 attack:3:2a", "roll 2 2 2 v 3 3", {"held": 2}),
    ("4,3,3/2,3,3 1 attack:2:2a", "roll 2 2 v 3 3", {}),
    ("10,3,3/2,3,3 1 place:1:0", "add 1a", {"stronghold": 1}),
    ("9,3,3/2,3,3 1 place:1:0", "add 1a", {}),
    ("4,3,3/2,0,0 1 attack:3:2a", "roll 2 2 2 v 1 1", {"ruin": 1, "unbroken": 1}),
    ("4,3,0/2,0,0 1 attack:3:2a", "roll 2 2 2 v 1 1", {"ruin": 1}),
    ("4,3,3/5,0,0 1 attack:3:2a", "roll 2 2 2 v 1 1", {"one_marker": 2}),
    ("4,3,3/2,3,3 1 reinforce:3", "roll 6 6 6", {"sixes": 1}),
    ("4,3,3/20,3,3 1 attack:3:2a", "roll 6 6 1 v 6 6", {}),
]


@pytest.mark.parametrize(
    ("name", "position", "text", "earned"),
    [("three-towers", *case) for case in THREE_TOWERS] + [("towers", *case) for case in TOWERS],
)
def test_a_step_earns_its_feats_and_no_others(name, position, text, earned):
    game = load(name)
    before, step = game.parse(position), game.read_step(text)
    seats = {
        feat.name: feat.earned_by(before, step, before.after(step)) for feat in game.parts.feats
    }
    assert {feat: seat for feat, seat in seats.items() if seat} == earned
