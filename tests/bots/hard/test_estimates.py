import pytest

import torreon
from tests.bots.hard.variants import VARIANTS, positions, three_towers, towers
from torreon.bots import considered, estimate


@pytest.mark.parametrize("game", VARIANTS, ids=repr)
def test_every_kind_of_state_has_chances_that_add_up(game):
    for state in positions(game, "random", 150)[::3]:
        chances = estimate(state)
        assert len(chances) == game.players
        assert sum(chances) == pytest.approx(1)
        for seat, chance in enumerate(chances, 1):
            assert chance == 0 if state.is_out(seat) else 0 <= chance <= 1


@pytest.mark.parametrize(
    ("game", "text", "chances"),
    [
        (three_towers(), "1.2.3,1.2.3,1.2.3/-,-,- 1 0,0 -", (1, 0)),
        (three_towers(), "1.2.3,1.2.3,1.2.3/-,-,- 2 0,0 3", (1, 0)),
        (towers(players=3), "0,0,0/2,0,0/0,0,0 2 over", (0, 1, 0)),
    ],
)
def test_a_decided_game_is_certain(game, text, chances):
    assert estimate(game.parse(text)) == chances


@pytest.mark.parametrize("game", [three_towers(), three_towers(players=3), towers()], ids=repr)
def test_hard_plays_what_the_estimates_favour(game):
    shortfalls = []
    for state in positions(game, "medium", 150):
        if len(state.moves()) > 1:
            mover = state.seat - 1
            worth = {move: estimate(state.after(move))[mover] for move in considered(state)}
            shortfalls.append(max(worth.values()) - worth[torreon.bot("hard", game).choose(state)])
            assert estimate(state)[mover] == pytest.approx(max(worth.values()), abs=0.01)
    assert max(shortfalls) < 0.01


@pytest.mark.parametrize(
    ("game", "rows", "rest"),
    [
        (three_towers(players=3), ["1.2,4,-", "1.2.6,2.3,1", "3,-,-"], "0,0,0 -"),
        (towers(players=3), ["5,1,1", "4,1,1", "4,1,1"], "choose"),
        (towers(), ["30,1,1", "4,1,0"], "choose"),
    ],
)
def test_no_seat_is_favoured_for_its_number(game, rows, rest):
    chances = estimate(game.parse(f"{'/'.join(rows)} 1 {rest}"))
    moved_up = estimate(game.parse(f"{'/'.join([rows[-1], *rows[:-1]])} 2 {rest}"))
    assert moved_up == pytest.approx((chances[-1], *chances[:-1]))


@pytest.mark.parametrize("game", [towers(), towers(defence=3)], ids=repr)
def test_more_markers_are_better_also_past_the_table(game):
    armies = (1, 5, 10, 11, 12, 30, 200)
    chances = [estimate(game.parse(f"{held},1,1/9,1,1 2 attack:3:1a"))[0] for held in armies]
    assert chances == sorted(set(chances))


@pytest.mark.parametrize("game", [towers(), towers(dice=4)], ids=repr)
def test_a_vast_army_is_judged_at_once(game):
    assert estimate(game.parse("999999,999999,1/1,0,0 1 choose"))[0] > 0.999


def test_a_last_chance_needs_a_six():
    game = three_towers(players=3)
    chance = estimate(game.parse("-,-,-/-,-,-/1.2.3,1.2.3,1.2.3 1 0,0,0 -"))[2]
    assert (5 / 6) ** 2 < chance < 1


@pytest.mark.parametrize(
    "game",
    [towers(), towers(supply=10), towers(players=3), towers(dice=4), three_towers(zombie=True)],
    ids=repr,
)
def test_each_step_of_a_head_start_raises_the_estimate(game):
    others = [0] * (game.players - 1)
    starts = [game.start([steps, *others]) for steps in range(game.most_head_start + 1)]
    chances = [estimate(start)[0] for start in starts]
    assert chances == sorted(set(chances))
