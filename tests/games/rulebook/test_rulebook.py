import random

import pytest

from tests.games.rulebook.variants import CORNERS, PRESETS
from torreon.engine import Move, load
from torreon.engine.rulebook import rulebook
from torreon.language import LANGUAGES, catalogue

# The move that each rule's example must end with, to be an example of that rule.
LAST_MOVES = {
    **{verb: verb for verb in ("build", "cap", "swap", "blast", "raze")},
    **dict.fromkeys(("goal", "turn", "secure", "zombie"), "build"),
}


def sentences(game):
    book = rulebook(game)
    yield from (book.title, book.blurb, book.credit, *(chapter.title for chapter in book.chapters))
    for rule in book.rules.values():
        yield from (rule.title, rule.gist, *(clause.text for clause in rule.clauses))
        yield from rule.example.story() if rule.example else ()


def text(game, language="en"):
    return " ".join(map(catalogue(language).say, sentences(game)))


def marks(game, rule):
    return "".join(clause.mark for clause in rulebook(game).rules[rule].clauses)


@pytest.mark.parametrize("game", PRESETS, ids=repr)
def test_every_rule_of_a_preset_has_an_example_and_words_in_each_language(game):
    assert all(rule.example for rule in rulebook(game).rules.values())
    texts = {language: text(game, language) for language in LANGUAGES}
    assert texts["es"] != texts["en"]


def test_examples_are_legal_and_show_their_rule_in_every_corner():
    for game in CORNERS:
        for name, rule in rulebook(game).rules.items():
            example = rule.example
            if example is None:
                assert name in ("cap", "swap", "borrow"), game
                continue
            assert example.after.game.parse(str(example.before)) == example.before
            if name in LAST_MOVES:
                assert example.steps[-1].verb == LAST_MOVES[name], game
            if name == "win":
                assert example.after.winner == 1, game
            if name == "dead_ends" and not game.zombie:
                assert not example.after.tower(example.focus[0]).builds, game
            if name == "ruin":
                assert example.after.armies[1][0] == 0, game
            if name == "hold":
                assert example.after.armies == example.before.armies, game
            if example.refused:
                assert example.refused not in example.before.after(example.steps[0]).moves()


def test_a_rule_without_an_example_does_not_come_up_in_play():
    chance = random.Random(1)
    for game in CORNERS:
        missing = {name for name, rule in rulebook(game).rules.items() if rule.example is None}
        state = game.start()
        for _ in range(120 if missing and game.players == 2 else 0):
            if state.winner:
                state = game.start()
            assert not missing & {move.verb for move in state.moves()}, (game, state)
            assert not ("borrow" in missing and state.rolling and state.borrowing), (game, state)
            step = state.roll(chance) if state.rolling else chance.choice(state.moves())
            state = state.after(step)


@pytest.mark.parametrize(
    ("language", "eights", "six"), [("en", "three eights", "six"), ("es", "tres ochos", "seis")]
)
def test_a_d8_game_speaks_of_eights(language, eights, six):
    said = text(load("three-towers", "d8"), language)
    assert eights in said
    assert "8-8-8" in said
    assert six not in said


def test_the_rules_follow_the_switches():
    standard = rulebook(load("three-towers")).rules
    other = rulebook(load("three-towers", zombie=True, dead_ends=False)).rules
    assert standard.keys() - other.keys() == {"dead_ends"}
    assert other.keys() - standard.keys() == {"zombie", "room"}
    assert "5 yellow, 8 green, 4 red" in text(load("three-towers", "zombie"))
    assert "Both towers must be yours" in text(load("three-towers", swap="both-own"))
    assert "more than 10 markers" in text(load("towers", "short"))


def test_a_setting_of_ours_is_not_marked_as_the_authors():
    assert marks(load("three-towers"), "goal") == "TTI"
    assert marks(load("three-towers", "quick"), "goal") == "XII"
    assert marks(load("towers"), "attack") == "ITT"
    assert marks(load("towers", defence=1), "attack") == "IXT"


def test_the_authors_example_is_the_same_in_every_variant():
    example = rulebook(load("towers", dice=1)).rules["example"].example
    assert example.steps[0] == Move("reinforce", number=1)
    assert str(example.steps[-1]) == "roll 3 5 v 2 2"
    assert (str(example.before), str(example.after)) == (
        "4,3,3/3,4,3 1 choose",
        "5,4,3/0,4,3 2 choose",
    )
