import hashlib
from dataclasses import replace

import pytest

from tests.records.samples import text
from torreon import RecordError
from torreon.engine import Roll
from torreon.records import DiceProof, read_record, verify


@pytest.fixture
def record():
    return read_record(text("towers.json"))


def test_the_fixtures_dice_follow_from_their_secrets(record):
    assert verify(record) == 31
    assert verify(read_record(text("three-towers.json"))) == 6


def test_a_draw_is_as_the_docs_describe_it():
    key = hashlib.sha256(b"secret\nab\ncd").hexdigest()
    words = [hashlib.sha256(f"{key}:4:{draw}:0".encode()).hexdigest()[:16] for draw in range(5)]
    dice = DiceProof.of("secret", ("ab", "cd")).dice(4)
    assert [dice.randrange(20) for _ in words] == [int(word, 16) % 20 for word in words]


def test_any_altered_roll_is_caught(record):
    rolls = [(index, step) for index, step in enumerate(record.steps) if isinstance(step, Roll)]
    for index, roll in rolls:
        die = roll.dice[0]
        forged = roll._replace(dice=(die._replace(value=die.value % 6 + 1), *roll.dice[1:]))
        with pytest.raises(RecordError, match=f"^Step {index + 1} is"):
            verify(replace(record, steps=(*record.steps[:index], forged)))


def test_the_order_of_a_throws_dice_does_not_matter(record):
    steps = [
        step._replace(dice=step.dice[::-1]) if isinstance(step, Roll) else step
        for step in record.steps
    ]
    assert verify(replace(record, steps=tuple(steps))) == 31


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"secret": "00"}, "does not match the commitment"),
        ({"entropy": ("ab",)}, "but the secret gives"),
        ({"from_step": 999}, "covers none"),
    ],
)
def test_an_altered_proof_is_caught(record, changes, cause):
    with pytest.raises(RecordError, match=cause):
        verify(replace(record, proof=replace(record.proof, **changes)))


def test_a_record_without_a_proof_does_not_pass():
    with pytest.raises(RecordError, match="no dice proof"):
        verify(read_record(text("unfinished.json")))


def test_any_text_in_a_proof_can_be_written_again(record):
    odd = read_record(record.to_bytes().replace(record.proof.secret.encode(), rb"\ud800"))
    assert odd.proof.secret == r"\ud800"
    assert read_record(odd.to_bytes()) == odd
