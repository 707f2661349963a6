"""Holds the compiled playouts to `games` and `bots`: every step, and every measure."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest

import torreon
from torreon import playout
from torreon.engine import Die, Move, Place, Roll, all_games
from torreon.engine.settings import Choice, Switch
from torreon.engine.steps import COLOUR_BONUS
from torreon.lab.playing import NumberedGame
from torreon.lab.profile import profile_of
from torreon.own_bots import Player
from torreon.playout.outcome import OUTCOME, TRACED_STEPS, WATCH, blank

pytestmark = pytest.mark.slow

PRESETS = [(name, preset) for name, kind in all_games().items() for preset in kind.presets]


def three_towers_step(game, code, state):
    if code < 0:
        return Roll((Die(~code >> 2, list(COLOUR_BONUS)[~code & 3]),))
    verb = list(game.verbs)[code & 7]
    plots = (code >> 3 & 63, code >> 9)[: game.verbs[verb].places]
    return Move(verb, tuple(Place(plot // game.plots + 1, plot % game.plots) for plot in plots))


def towers_step(game, code, state):
    if code < 0:
        faces = tuple(Die(int(digit)) for digit in f"{~code:o}")
        return Roll(faces[: state.dice], faces[state.dice :])
    verb, subject = list(game.verbs)[code & 3], code >> 2
    if verb == "reinforce":
        return Move(verb, number=subject)
    return Move(verb, (Place(subject // game.towers + 1, subject % game.towers),))


READ_STEP = {"three-towers": three_towers_step, "towers": towers_step}


def played_alike(game, bots, seed, number, cap, start=None):
    """Plays one game both ways, compares them, and returns its outcome."""
    watch, start = blank(WATCH), start or game.start()
    [compiled] = playout.play(start, bots, seed, range(number, number + 1), cap, watch)
    steps, measurer = NumberedGame(start, list(map(Player, bots)), seed, number, cap).play()

    state = start
    for code, step in zip(watch["trace"].tolist(), steps[:TRACED_STEPS], strict=False):
        assert READ_STEP[game.name](game, code, state) == step, f"{game!r} {bots} at {state}"
        state = state.after(step)
    expected = blank(OUTCOME)
    expected["number"] = number
    measurer.write(expected)
    assert compiled == expected, f"{game!r} {bots}"
    return compiled


def any_variant(kind, chance):
    """Each setting is often at an end of its range, and otherwise small or left alone."""
    given = {}
    for setting in kind.declared:
        if isinstance(setting, Switch):
            options = [False, True]
        elif isinstance(setting, Choice):
            options = setting.options
        else:
            domain = setting.domain(given)
            low, high = domain["low"], domain["high"]
            usual = setting.default_for(given)
            options = [low, high, min(low + 1, high), chance.randint(low, high), usual, usual]
        given[setting.name] = chance.choice(options)
    return kind(given)


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_every_bot_plays_every_preset_as_in_python(name, preset):
    game = torreon.load(name, preset)
    for bot in playout.compiled_bots(game):
        for number in (1, 2, 3):
            played_alike(game, [bot] * game.players, seed=7, number=number, cap=40)


@pytest.mark.parametrize("name", all_games())
def test_any_settings_and_any_bots_play_as_in_python(name):
    chance, outcomes = Random(1), []
    while len(outcomes) < 250:
        with suppress(torreon.SettingsError):
            game = any_variant(all_games()[name], chance)
            bots = chance.choices(playout.compiled_bots(game), k=game.players)
            seed, number = chance.getrandbits(64), chance.randrange(1, 10**12)
            outcomes.append(played_alike(game, bots, seed, number, cap=30))

    # The comparison means something only if these games went everywhere.
    outcomes = np.array(outcomes, OUTCOME)
    assert outcomes["rules"][:, : len(profile_of(all_games()[name]).rules)].any(axis=0).all()
    assert 0 < np.count_nonzero(outcomes["winner"]) < len(outcomes)
    assert outcomes["comeback"].any()
    assert outcomes["longest_wait"].any() or outcomes["turns_out"].any()


@pytest.mark.parametrize("name", all_games())
def test_games_from_any_position_play_as_in_python(name):
    chance, starts = Random(2), []
    while len(starts) < 250:
        with suppress(torreon.SettingsError):
            game = any_variant(all_games()[name], chance)
            state = game.start(
                [chance.randint(0, game.most_head_start) for _ in range(game.players)]
            )
            for _ in range(chance.choice([0, 3, 30, 120]) + chance.randrange(5)):
                after = state.after(
                    state.roll(chance) if state.rolling else chance.choice(state.moves())
                )
                state = state if after.winner else after
            bots = chance.choices(playout.compiled_bots(game), k=game.players)
            played_alike(game, bots, seed=3, number=len(starts) + 1, cap=4, start=state)
            starts.append(state)
    assert {state.rolling for state in starts} == {True, False}
    if name == "towers":
        assert len({state.phase for state in starts}) == 6


def test_a_quarry_of_yellow_dice_is_played_as_in_python():
    game = torreon.load("three-towers", zombie=True, players=3, stone=13)
    outcomes = [
        played_alike(game, ["medium", "easy", "always-again"], seed=-5, number=number, cap=120)
        for number in range(1, 13)
    ]
    assert sum(outcome["rules"][profile_of(game).rules.index("raze")] for outcome in outcomes) > 0


@pytest.mark.parametrize("name", all_games())
def test_a_game_does_not_depend_on_those_played_before_it(name):
    game, bots = torreon.load(name, players=3), ["easy", "medium", "random"]
    together = playout.play(game.start(), bots, 1, range(1, 61), cap=25)
    alone = [playout.play(game.start(), bots, 1, range(n, n + 1), cap=25)[0] for n in range(1, 61)]
    assert (together == np.array(alone, OUTCOME)).all()


@pytest.mark.parametrize(("name", "preset"), PRESETS)
@pytest.mark.parametrize("bot", ["easy", "medium"])
def test_sensible_bots_end_99_games_in_100_within_100_rounds(name, preset, bot):
    game = torreon.load(name, preset)
    outcomes = playout.play(game.start(), [bot] * game.players, 1, range(1, 3001), cap=100)
    assert np.count_nonzero(outcomes["winner"]) >= 0.99 * len(outcomes)


def test_medium_picks_on_no_seat_among_equal_rivals():
    game = torreon.load("towers", players=4)
    state = game.parse("8,1,1/8,1,1/8,1,1/8,1,1 2 aim:3")
    chosen = {str(torreon.bot("medium", game, seed).choose(state)) for seed in range(40)}
    assert chosen == {"attack 1a", "attack 3a", "attack 4a"}


@pytest.mark.parametrize("players", [2, 4, 6])
def test_medium_stops_a_winner_when_it_can(players):
    game = torreon.load("three-towers", players=players, towers=1, stone=20)
    plots, runs = ["-", "1.2.3", *"-" * (players - 2)], ["1", *"0" * (players - 1)]
    state = game.parse(f"{'/'.join(plots)} 1 {','.join(runs)} 6")
    assert str(torreon.bot("medium", game, seed=1).choose(state)) == "blast 2a"


@pytest.mark.parametrize("name", all_games())
@pytest.mark.parametrize("bots", [("easy", "random"), ("medium", "easy")], ids="-".join)
def test_each_simple_bot_beats_two_of_the_one_below(name, bots):
    better, worse = bots
    [row] = torreon.simulate(torreon.load(name, players=3), [better, worse, worse], 1500, cap=300)
    assert row["skill_wins_low"] > 1 / 3
