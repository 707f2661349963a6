from torreon.engine import load
from torreon.engine.series import in_series, series_command


def grouped(start, *texts):
    steps = map(start.game.read_step, texts)
    return [(one.number, len(one.steps)) for one in in_series(start, steps)]


def test_a_series_ends_with_its_seat_or_its_verb_and_a_roll_stands_alone():
    start = load("towers").parse("4,3,3/4,3,3 1 choose")
    steps = ["reinforce 3", "roll 6 6 6"]
    state = start.after(steps[0]).after(steps[1])
    placing = series_command(state, lambda state: state.moves()[0]).split("; ")
    assert placing == ["add 1a"] * state.left
    assert grouped(start, *steps, *placing) == [(1, 1), (2, 1), (3, len(placing))]


def test_each_seat_sets_up_in_a_series_of_its_own():
    start = load("towers").start()
    own = series_command(start, lambda state: state.moves()[0]).split("; ")
    assert own == ["add 1a"] * start.left
    assert grouped(start, *own, "add 2a", "add 2b") == [(1, len(own)), (len(own) + 1, 2)]


def test_the_chooser_may_stop_early():
    start = load("towers").start()
    moves = iter(start.moves()[:2])
    assert series_command(start, lambda _: next(moves, None)) == "add 1a; add 1b"
