"""What holds in every game, whatever its settings."""

import json
import pickle
from collections import Counter
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import torreon
from tests.games.strategies import games, random_play
from torreon.engine import Move, Place
from torreon.engine.display import display_of
from torreon.language import LANGUAGES, catalogue

seeds = st.integers(0, 2**32)
some = settings(max_examples=60)


@some
@given(games(), seeds)
def test_text_round_trips_at_every_step(game, seed):
    for state, step in random_play(game, seed, 200):
        again = game.parse(str(state))
        assert (again, hash(again)) == (state, hash(state))
        assert again.after(str(step).upper()) == state.after(step)


@some
@given(games(), seeds)
def test_chances_sum_to_one_and_hold_every_roll(game, seed):
    for state, step in random_play(game, seed, 200):
        assert state.rolling != bool(state.moves())
        if state.rolling:
            chances = state.chances()
            assert sum(chances.values()) == 1
            assert chances[state.after(step)] > 0


@some
@given(games(("three-towers",)), seeds)
def test_dice_are_conserved(game, seed):
    for state, _ in random_play(game, seed, 400):
        dice = Counter(die.colour for row in state.burghs for tower in row for die in tower.dice)
        assert min(state.quarry.values()) >= 0
        assert dice + Counter(state.quarry) == Counter(game.bag)
        assert sum(game.bag.values()) == game.stone


@some
@given(games(("towers",)), seeds)
def test_only_a_roll_makes_or_destroys_markers(game, seed):
    for state, step in random_play(game, seed, 600):
        after = state.after(step)
        assert max(after.tally()) <= (game.supply or 10**6)
        assert state.rolling or after.tally() == state.tally()


def conceivable_moves(game):
    places = [Place(seat, column) for seat in range(1, 4) for column in range(3)]
    for verb, shape in game.verbs.items():
        if shape.number:
            yield from (Move(verb, number=number) for number in range(7))
        else:
            for chosen in combinations_with_replacement([*places, Place(9, 0)], shape.places):
                yield Move(verb, chosen)


@settings(max_examples=40)
@given(games(), seeds)
def test_a_refused_step_has_a_reason_and_changes_nothing(game, seed):
    for state, _ in list(random_play(game, seed, 150))[::3]:
        before = (str(state), state.moves())
        for move in conceivable_moves(game):
            if move in state.moves():
                assert state._move_fault(move) is None
                continue
            with pytest.raises(torreon.IllegalStepError) as refusal:
                state.after(move)
            assert refusal.value.message.params["problem"].key != "refusal.not_listed"
        assert (str(state), state.moves()) == before


@settings(max_examples=40)
@given(games(), seeds)
def test_everything_shown_is_json_and_can_be_said(game, seed):
    for state, step in random_play(game, seed, 150):
        display = display_of(state)
        json.dumps([display.board(state), display.choices(state)])
        offers = [display.offer(state, move) for move in state.moves()]
        told = [*display.tell(state, step), *display.notices(state)]
        for message in [*game.cautions(), *told, *offers]:
            assert all("{" not in catalogue(language).say(message) for language in LANGUAGES)


@some
@given(games(), st.text("0123456789,./-: yrabsetup", max_size=40) | st.text(max_size=20))
def test_any_text_is_read_or_refused_by_name(game, text):
    for read in (game.parse, game.start().after):
        try:
            result = read(text)
        except torreon.TorreonError as error:
            result = error
        assert str(result)


@pytest.mark.parametrize("name", ["three-towers", "towers"])
def test_states_are_immutable_and_survive_pickling(name):
    state, _ = list(random_play(torreon.load(name, players=3), 1, 30))[-1]
    assert pickle.loads(pickle.dumps(state)) == state
    for attribute in ("seat", "winner", "anything"):
        with pytest.raises(AttributeError):
            setattr(state, attribute, 2)


def test_the_same_text_under_other_rules_is_another_state():
    assert torreon.load("three-towers").start() != torreon.load("three-towers", sides=8).start()
    assert torreon.load("three-towers").start() == torreon.load("three-towers", sides=6).start()
