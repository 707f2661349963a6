"""`random`, `easy` and `medium`."""

from collections import Counter
from itertools import cycle, islice

import pytest
from hypothesis import given, settings

import torreon
from tests.games.strategies import games, random_play
from torreon.bots import Generator
from torreon.engine import all_games, starts_round

PRESETS = [(name, preset) for name, kind in all_games().items() for preset in kind.presets]


def winner(game, levels, seed, most_rounds=100):
    dice = Generator(seed)
    seated = islice(cycle(levels), game.players)
    bots = [torreon.bot(level, game, seed=seed * 10 + seat) for seat, level in enumerate(seated)]
    state, rounds = game.start(), 0
    while state.winner is None and rounds < most_rounds:
        step = state.roll(dice) if state.rolling else bots[state.seat - 1].choose(state)
        before, state = state, state.after(step)
        rounds += starts_round(before, state)
    return state.winner


@pytest.mark.parametrize(("name", "preset"), PRESETS)
@pytest.mark.parametrize("levels", [("easy",), ("medium",), ("easy", "medium")], ids="-".join)
def test_99_of_100_games_end_within_100_rounds(name, preset, levels):
    game = torreon.load(name, preset=preset)
    assert [winner(game, levels, seed) for seed in range(200)].count(None) <= 2


@pytest.mark.parametrize("name", all_games())
@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("easy", "random")])
def test_each_level_beats_the_one_below_over_both_seats(name, better, worse):
    game = torreon.load(name)
    first = Counter(winner(game, (better, worse), seed) for seed in range(200))
    second = Counter(winner(game, (worse, better), seed) for seed in range(200, 400))
    assert first[1] + second[2] > 1.2 * (first[2] + second[1])


@settings(max_examples=30)
@given(games())
def test_bots_choose_legal_moves_under_any_settings(game):
    bots = [torreon.bot(level, game, seed=1) for level in ("random", "gentle", "easy", "medium")]
    for state, _ in random_play(game, 1, 120):
        assert state.rolling or all(bot.choose(state) in state.moves() for bot in bots)


def test_random_draws_evenly():
    state = torreon.load("towers").parse("1,1,1/1,1,1 1 choose")
    bot = torreon.bot("random", state.game, seed=1)
    counts = Counter(bot.choose(state) for _ in range(4000))
    assert all(900 < counts[move] < 1100 for move in state.moves())


def test_a_seed_repeats_the_choices():
    start = torreon.load("towers").start()

    def choices(seed):
        bot = torreon.bot("easy", start.game, seed=seed)
        return [bot.choose(start) for _ in range(30)]

    assert choices(5) == choices(5) != choices(6)


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("1,-,-/1.2.6,1.2.6,1.2.5 1 1,0 6", "blast 2c"),
        ("1,-,-/1.2.6,1.2.6,1.2.6 1 1,0 6", "again"),
        ("1,-,-/1.2.6,1.2.6,1.2.6 1 3,0 6", "raze 2a"),
        ("1.2.6,1.2.6,1.2/1.2.3,-,- 1 1,0 6", "build 1c"),
    ],
)
def test_medium_finds_the_move_that_matters(position, move):
    game = torreon.load("three-towers")
    assert str(torreon.bot("medium", game).choose(game.parse(position))) == move


def test_a_bot_says_why_it_cannot_choose():
    game = torreon.load("three-towers")
    with pytest.raises(torreon.SettingsError, match="Did you mean “medium”"):
        torreon.bot("medum", game)
    with pytest.raises(torreon.IllegalStepError, match="no move to choose"):
        torreon.bot("easy", game).choose(game.start())
    with pytest.raises(torreon.SettingsError, match="another game"):
        torreon.bot("easy", game).choose(torreon.load("towers").start())


def test_streams_of_the_generator_differ_and_repeat():
    def draws(*key):
        generator = Generator(*key)
        return tuple(generator.randrange(1000) for _ in range(8))

    assert draws(1, 2, 3) == draws(1, 2, 3)
    assert len({draws(1, 2, 3), draws(3, 2, 1), draws(1, 3, 2), draws(1, 2, 4)}) == 4
