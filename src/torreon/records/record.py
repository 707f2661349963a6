"""A game written down."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from torreon.errors import RecordError
from torreon.games import Game, State, Step
from torreon.json_types import Json
from torreon.language import Message, printable, seat_name

if TYPE_CHECKING:
    from torreon.records.proof import DiceProof

FORMAT = 1
MAX_STEPS = 100_000
MAX_NAME_LENGTH = 40
REASONS = ("won", "resigned", "agreed", "counted")


class ResultJson(TypedDict):
    winners: list[int]
    reason: str


@dataclass(frozen=True)
class Result:
    """Who won, and why play ended. A draw has no winners."""

    winners: tuple[int, ...]
    reason: str

    def to_json(self) -> ResultJson:
        return {"winners": list(self.winners), "reason": self.reason}

    def message(self) -> Message:
        who = tuple(seat_name(seat) for seat in self.winners)
        return Message(f"result.{self.reason}", who=who, count=len(who))


@dataclass(frozen=True)
class Participant:
    """Whoever played a seat: a person, or the bot of that level."""

    name: str | None = None
    bot: str | None = None

    def to_json(self) -> Json:
        return {"name": self.name, "bot": self.bot}


@dataclass(frozen=True)
class Resumption:
    """What a saved game needs in order to go on as if it had never stopped.

    The seed rolled the dice from step `from_step` on, unless they were real.
    """

    seed: int
    real_dice: bool = False
    from_step: int = 1

    def to_json(self) -> Json:
        dice = "real" if self.real_dice else "server"
        return {"seed": self.seed, "dice": dice, "from_step": self.from_step}


@dataclass(frozen=True)
class Record:
    start: State
    steps: tuple[Step, ...] = ()
    result: Result | None = None
    players: tuple[Participant, ...] = ()
    proof: DiceProof | None = None
    resumption: Resumption | None = None

    @property
    def game(self) -> Game:
        return self.start.game

    def states(self) -> Iterator[State]:
        """The start, and then the state after each step."""
        state = self.start
        yield state
        for step in self.steps:
            state = state.after(step)
            yield state

    def end(self) -> State:
        return deque(self.states(), maxlen=1)[0]

    def to_json(self) -> Json:
        game = self.game
        fields: Json = {"format": FORMAT, "game": game.name, "rules": dict(game.settings)}
        if self.start != game.start():
            fields["start"] = str(self.start)
        if self.players:
            fields["players"] = [player.to_json() for player in self.players]
        if self.result:
            fields["result"] = self.result.to_json()
        if self.proof:
            fields["proof"] = self.proof.to_json()
        if self.resumption:
            fields["sitting"] = self.resumption.to_json()
        return {**fields, "steps": [str(step) for step in self.steps]}

    def to_bytes(self) -> bytes:
        text = json.dumps(self.to_json(), ensure_ascii=False, indent=1) + "\n"
        # A lone surrogate has no UTF-8, and Python's escape for one is also JSON's.
        return text.encode(errors="backslashreplace")


def clean_name(name: str | None) -> str | None:
    """A player's name on one line with nothing that steers a display, or None if it is blank."""
    cleaned = printable(" ".join((name or "").split()))
    if len(cleaned) > MAX_NAME_LENGTH:
        raise RecordError(Message("error.name.too_long", limit=MAX_NAME_LENGTH))
    return cleaned or None


def stopped_result(state: State) -> Result:
    """The result when the players agree to stop: a count where the game has one, or a draw."""
    tally = state.tally()
    if tally is None:
        return Result((), "agreed")
    best = max(tally)
    return Result(tuple(seat for seat, score in enumerate(tally, 1) if score == best), "counted")
