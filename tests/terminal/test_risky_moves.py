"""A move that loses or blocks a tower is marked, and a person is asked before it is made."""

import io

import pytest

LAST_CHANCE = "1.2.3,1.2,-/1.2.3,1.2.6,1.2.6 1 1,0 6"
PEOPLE = ("--seats", "human,human")


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("reply", "steps"),
    [
        *((no, []) for no in ("", "no", "stop", "save", "salir", "s")),
        ("y", ["cap 1a"]),
        ("Yes", ["cap 1a"]),
    ],
)
def test_a_move_that_loses_at_once_asks_first(play, reply, steps):
    run = play("three-towers", *PEOPLE, start=LAST_CHANCE, typed=Keyboard(f"cap 1a\n{reply}\n"))
    assert "Make it anyway? [y/N]" in run.prose
    assert play.steps == steps


@pytest.mark.parametrize(("reply", "steps"), [("salir", []), ("s", ["cap 1a"]), ("sí", ["cap 1a"])])
def test_spanish_has_its_own_words_for_yes(play, reply, steps):
    play(
        "three-towers",
        *PEOPLE,
        "--lang",
        "es",
        start=LAST_CHANCE,
        typed=Keyboard(f"cap 1a\n{reply}\n"),
    )
    assert play.steps == steps


def test_a_zombie_last_chance_with_real_dice_asks_for_a_plain_die(play):
    start = "0y.1y.2y,0y.1y.4,2r.3r.4r/1.2.3,1.2.3,2r.3 2 0,0 -"
    run = play("three-towers", *PEOPLE, "--set", "zombie=true", "--real-dice", start=start)
    assert "Borrow a plain die" in run.prose


def test_piped_input_is_warned_and_not_asked(play):
    run = play("three-towers", *PEOPLE, start=LAST_CHANCE, typed=["cap 1a"])
    assert "lose the game at once: build 1b, cap 1a, cap 1b, pass." in run.prose
    assert "anyway" not in run.prose
    assert play.steps == ["cap 1a"]


@pytest.mark.parametrize("move", ["1", "a", "1a", "BUILD  1a"])
def test_a_dead_end_asks_first_however_it_is_typed(play, move):
    typed = Keyboard(f"{move}\nn\npass\n")
    run = play("three-towers", *PEOPLE, start="-,-,5/-,-,- 1 0,0 5", typed=typed)
    assert "These block your own tower: build 1a, build 1b." in run.prose
    assert "No dice could finish that tower" in run.prose
    assert "x 1-4" in run.prose
    assert play.steps[0] == "pass"
