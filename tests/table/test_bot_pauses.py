import pytest

from torreon.table import BOT, Opening, Table, decide, due, open_table


def pause(game, seats, start, roll=None):
    """After the first seat, a person's with real dice, has rolled, or else at the start."""
    opening = Opening(game, seats=seats, start=start, dice="real", pace="normal")
    table = Table([open_table(opening, "host", seed=1)])
    if roll:
        table.apply(decide(table, "host", roll))
    return due(table).pause


def test_a_bot_rolls_sooner_after_a_person_than_after_another_bot():
    assert pause("three-towers", ("easy", "human"), None) == pytest.approx(0.4)
    assert pause("three-towers", ("easy", "easy"), None) == pytest.approx(0.8)


def test_an_attack_stays_in_view_longest():
    attack = "4,3,3/4,3,3 1 attack:1:2b"
    assert pause("towers", ("human", "easy"), attack, "roll 6 v 1 2") == pytest.approx(1.36)


def test_a_die_that_leaves_no_choice_is_shown_for_less_time():
    pauses = {}
    for seed in range(20):
        opening = Opening(
            "three-towers", {"dead_ends": False}, seats=("easy", "human"), pace="normal"
        )
        table = Table([open_table(opening, "host", seed=seed)])
        table.apply(decide(table, BOT, "roll"))
        pauses[len(table.play.state.moves()) > 1] = due(table).pause
    assert pauses == pytest.approx({False: 0.8, True: 0.96})
