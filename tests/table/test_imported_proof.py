"""A finished game that is opened from a file is exported with the file's proof."""

from dataclasses import replace

import pytest

from tests.records.samples import text
from tests.table.hosted import Hosted
from torreon.records import read_record, verify
from torreon.table import Table

FILE = read_record(text("three-towers.json"))
PEOPLE = ("human", "human")


def test_the_proof_outlasts_a_rematch_and_a_restart():
    hosted = Hosted(seats=(), record=FILE)
    hosted.do("rematch")
    table = Table(hosted.events)
    assert table.record(1).proof == FILE.proof
    assert verify(table.record(1)) == verify(FILE)
    assert table.record(2).proof is None


def test_it_goes_once_the_game_is_taken_back_and_ends_otherwise():
    hosted = Hosted(seats=PEOPLE, record=FILE, dice="real")
    hosted.do("undo", "resign")
    assert hosted.table.record().proof is None


@pytest.mark.parametrize(
    ("seats", "changes"),
    [
        (("human", "open"), {}),
        (PEOPLE, {"entropy": ("ab",) * 65}),
        (PEOPLE, {"secret": "\0"}),
        (PEOPLE, {"from_step": 10**30}),
    ],
)
def test_it_is_not_stored_online_nor_if_no_table_could_have_made_it(seats, changes):
    hosted = Hosted(seats=seats, record=replace(FILE, proof=replace(FILE.proof, **changes)))
    assert hosted.table.record().proof is None
