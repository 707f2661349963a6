"""A game written down."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from torreon.engine import Game, State, Step
from torreon.errors import RecordError
from torreon.json_types import Json
from torreon.language import Message, printable, quoted, seat_name

if TYPE_CHECKING:
    from torreon.records.proof import DiceProof

FORMAT = 1
MAX_STEPS = 100_000
MAX_NAME_LENGTH = 40
# In place of a level, for a bot that is not one of ours. A record never says how to load it.
OWN_BOT = "own"
BURGHS = 8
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
        if self.reason == "won" and len(who) > 1:
            return Message("house.result.won", who=who[:-1], last=who[-1])
        return Message(f"result.{self.reason}", who=who, count=len(who))


@dataclass(frozen=True)
class Participant:
    """Whoever played a seat: a person, or the bot of that level.

    With no `burgh`, it is the one with the seat's number. With `stand_in`, the seat is a person's
    and the bot was playing it for them when the record ends.
    """

    name: str | None = None
    bot: str | None = None
    burgh: int | None = None
    stand_in: bool = False

    def to_json(self) -> Json:
        fields: Json = {"name": self.name, "bot": self.bot}
        if self.burgh:
            fields["burgh"] = self.burgh
        if self.stand_in:
            fields["stand_in"] = True
        return fields


class StandInJson(TypedDict):
    seat: int
    from_step: int
    to_step: int


class StandIn(NamedTuple):
    """A bot made a person's steps in this seat, from one step to another, both included."""

    seat: int
    from_step: int
    to_step: int

    def covers(self, seat: int, number: int) -> bool:
        return seat == self.seat and self.from_step <= number <= self.to_step

    def to_json(self) -> StandInJson:
        return {"seat": self.seat, "from_step": self.from_step, "to_step": self.to_step}


def stand_ins_within(stand_ins: Sequence[StandIn], steps: int) -> tuple[StandIn, ...]:
    """Cuts the stand-ins' spans to fit a game that now has only so many steps."""
    begun = (one for one in stand_ins if one.from_step <= steps)
    return tuple(one._replace(to_step=min(one.to_step, steps)) for one in begun)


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
    real_dice: bool = False
    stand_ins: tuple[StandIn, ...] = ()

    @property
    def game(self) -> Game:
        return self.start.game

    def states(self) -> Iterator[State]:
        """Yields the start, and then the state after each step."""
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
        if self.stand_ins:
            fields["stand_ins"] = [stand_in.to_json() for stand_in in self.stand_ins]
        if self.real_dice:
            fields["real_dice"] = True
        if self.result:
            fields["result"] = self.result.to_json()
        if self.proof:
            fields["proof"] = self.proof.to_json()
        if self.resumption:
            fields["sitting"] = self.resumption.to_json()
        return {**fields, "steps": [str(step) for step in self.steps]}

    def to_bytes(self) -> bytes:
        return file_bytes(self.to_json())


def file_bytes(fields: Json) -> bytes:
    text = json.dumps(fields, ensure_ascii=False, indent=1) + "\n"
    # An added key may hold a lone surrogate. Python's escape for one is also JSON's.
    return text.encode(errors="backslashreplace")


def clean_name(name: str | None) -> str | None:
    """Returns a name on one line and without control characters, or None if it is blank."""
    cleaned = printable(" ".join((name or "").split()))
    if len(cleaned) > MAX_NAME_LENGTH:
        raise RecordError(Message("error.name.too_long", limit=MAX_NAME_LENGTH))
    return cleaned or None


def burghs_of(players: Sequence[Participant]) -> list[int]:
    return [player.burgh or seat for seat, player in enumerate(players, 1)]


def burghs_problem(burghs: Sequence[object]) -> Message | None:
    """Says why the seats cannot have these burghs, if they cannot."""
    for index, burgh in enumerate(burghs):
        if type(burgh) is not int or not 1 <= burgh <= BURGHS:
            return Message("people.error.no_burgh", burgh=quoted(burgh), most=BURGHS)
        if burgh in burghs[:index]:
            return Message("people.error.burgh_twice", burgh=burgh)
    return None


def stopped_result(state: State) -> Result:
    """Returns the result when the players agree to stop: a count if the game has one, or a draw."""
    tally = state.tally()
    if tally is None:
        return Result((), "agreed")
    best = max(tally)
    return Result(tuple(seat for seat, score in enumerate(tally, 1) if score == best), "counted")
