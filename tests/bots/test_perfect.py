import random

import pytest

import torreon
from tests.solutions.variants import QUICK, TINY, three_towers, towers, wander
from torreon.bots import make_bot

SHORT = towers(supply=10)


def perfect(solution):
    return make_bot("perfect", solution.game, seed=1, solution=solution)


def decisions(game, count):
    return [state for state in wander(game, count) if len(state.moves()) > 1]


def play(state, bots, seed, most_steps):
    chance = random.Random(seed)
    for _ in range(most_steps):
        if state.winner:
            break
        step = state.roll(chance) if state.rolling else bots[state.seat - 1].choose(state)
        state = state.after(step)
    return state.winner


@pytest.mark.parametrize("game", [QUICK, SHORT], ids=repr)
def test_it_gives_up_nothing_that_the_table_can_see(solve, game):
    solution, medium = solve(game), torreon.bot("medium", game)
    bot, improvements = perfect(solution), 0
    for state in decisions(game, 400):
        chances = solution.move_chances(state)
        chosen = chances[bot.choose(state)]
        assert chosen >= max(chances.values()) - 2e-5
        improvements += chosen > chances[medium.choose(state)] + 0.001
    assert improvements


@pytest.mark.parametrize("game", [QUICK, SHORT], ids=repr)
def test_among_moves_that_the_table_cannot_tell_apart_it_takes_mediums(solve, monkeypatch, game):
    solution, medium = solve(game), torreon.bot("medium", game)
    monkeypatch.setattr(solution, "move_chances", lambda state: dict.fromkeys(state.moves(), 1.0))
    states = decisions(game, 400)
    preferred = [medium.choose(state) for state in states]
    assert list(map(perfect(solution).choose, states)) == preferred
    assert preferred != [state.moves()[0] for state in states]


def test_with_mediums_move_ruled_out_it_takes_mediums_next(solve, monkeypatch):
    solution, state = solve(QUICK), QUICK.parse("1.2,-/1.2.3,4 1 1,0 6")
    medium = torreon.bot("medium", QUICK).choose(state)
    tied = {move: 1.0 for move in state.moves() if str(move) in ("blast 2a", "again", "pass")}
    assert medium not in tied
    monkeypatch.setattr(solution, "move_chances", lambda state: {**tied, medium: 0.5})
    assert str(perfect(solution).choose(state)) == "blast 2a"


@pytest.mark.parametrize(
    ("game", "position", "rival"),
    [
        # Reinforcing for ever would keep these wins in hand for ever.
        (towers(supply=20), "18,1,1/1,0,0 1 choose", "perfect"),
        (towers(supply=20), "7,7,6/0,1,0 1 choose", "random"),
        (QUICK, "1.2.6,1.2/-,- 1 0,0 -", "perfect"),
        # The rival is blocked for good and cannot win, so nothing is lost by dawdling.
        (three_towers(towers=1, sides=4, dead_ends=True), "1.2/3.4 1 0,0 -", "perfect"),
    ],
)
def test_it_finishes_won_positions(solve, game, position, rival):
    solution, state = solve(game), game.parse(position)
    assert solution.bounds(state)[0] > 0.9
    bots = [perfect(solution), make_bot(rival, game, seed=1, solution=solution)]
    winners = [play(state, bots, seed, most_steps=300) for seed in range(12)]
    assert None not in winners
    assert winners.count(1) >= 10


def test_the_public_bot_solves_on_demand_and_only_for_perfect():
    torreon.bot("medium", TINY)
    assert torreon.cached_solution(TINY) is None
    bot = torreon.bot(" Perfect ", TINY, seed=1)
    assert torreon.cached_solution(TINY) is not None
    assert play(TINY.start(), [bot, bot], seed=1, most_steps=1000)


def test_without_a_solution_it_says_so():
    with pytest.raises(torreon.SettingsError, match="needs the game’s solution"):
        make_bot("perfect", TINY)
