"""Dice that follow from a secret, so that anyone can check them once it is revealed."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import TypedDict

from torreon.engine import Roll
from torreon.errors import RecordError
from torreon.language import Message
from torreon.records.record import Record

_WORD = 1 << 64


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class SecretDice:
    """The draws of one roll. Draw j of roll n depends on the key, n and j alone."""

    def __init__(self, key: str, roll_number: int) -> None:
        self._prefix = f"{key}:{roll_number}"
        self._draws = count()

    def randrange(self, stop: int, /) -> int:
        draw = next(self._draws)
        # A word from the uneven remainder would favour low faces, so it is drawn again.
        fair = _WORD - _WORD % stop
        attempt = 0
        while (word := int(sha256(f"{self._prefix}:{draw}:{attempt}")[:16], 16)) >= fair:
            attempt += 1
        return word % stop


class DiceProofJson(TypedDict):
    commitment: str
    secret: str
    entropy: list[str]
    from_step: int


@dataclass(frozen=True)
class DiceProof:
    """`from_step` is the first step covered, from 1: earlier ones came from an imported record."""

    commitment: str
    secret: str
    entropy: tuple[str, ...] = ()
    from_step: int = 1

    @classmethod
    def of(cls, secret: str, entropy: tuple[str, ...] = ()) -> DiceProof:
        return cls(sha256(secret), secret, entropy)

    def dice(self, roll_number: int) -> SecretDice:
        """Returns the source of chance for one roll. The first roll is number 0."""
        return SecretDice(self._key, roll_number)

    @cached_property
    def _key(self) -> str:
        return sha256("\n".join((self.secret, *self.entropy)))

    @classmethod
    def from_json(cls, fields: DiceProofJson) -> DiceProof:
        entropy = tuple(fields["entropy"])
        return cls(fields["commitment"], fields["secret"], entropy, fields["from_step"])

    def to_json(self) -> DiceProofJson:
        return {
            "commitment": self.commitment,
            "secret": self.secret,
            "entropy": list(self.entropy),
            "from_step": self.from_step,
        }


def uncovered_rolls(record: Record) -> list[int]:
    """Lists the step numbers of the rolls that the record's proof does not cover."""
    before = record.steps[: record.proof.from_step - 1] if record.proof else record.steps
    return [number for number, step in enumerate(before, 1) if isinstance(step, Roll)]


def verify(record: Record) -> int:
    """Checks every roll that the record's proof covers, and says how many that is."""
    proof = record.proof
    if proof is None:
        raise RecordError(Message("error.proof.missing"))
    if sha256(proof.secret) != proof.commitment:
        raise RecordError(Message("error.proof.commitment"))
    rolls = [
        (number, state, step)
        for number, (state, step) in enumerate(zip(record.states(), record.steps, strict=False), 1)
        if isinstance(step, Roll)
    ]
    checked = 0
    for roll_number, (number, state, found) in enumerate(rolls):
        if number < proof.from_step:
            continue
        expected = state.roll(proof.dice(roll_number))
        if list(map(sorted, found)) != list(map(sorted, expected)):
            raise RecordError(
                Message("error.proof.roll", number=number, found=str(found), expected=str(expected))
            )
        checked += 1
    if rolls and not checked:
        raise RecordError(Message("error.proof.nothing"))
    return checked
