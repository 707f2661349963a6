"""The shapes of requests and answers, for checking and for the OpenAPI description."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from torreon.table import Opening
from torreon.table.wire import opening_from_json


class Body(BaseModel):
    """A request's body. A misspelt or mistyped field is refused, never guessed at."""

    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Body):
    game: str = Field("", examples=["three-towers"])
    rules: dict[str, Any] = Field({}, description="Settings that differ from the standard ones.")
    seats: list[str] = Field(
        [], description="Each `human`, `open` or a bot's level.", examples=[["human", "easy"]]
    )
    names: list[str | None] = []
    burghs: list[int] = Field([], description="Each seat's burgh, from 1 to 8. No two alike.")
    first: int = Field(1, description="Which entry of `seats` starts.")
    dice: str | None = Field(
        None, description="`server` or `real`. Default: the record's, or `server`."
    )
    pace: str = Field("instant", description="Of bots: `instant`, `fast`, `normal` or `slow`.")
    start: str | None = Field(None, description="A position to start from.")
    head_start: list[int] | None = Field(None, description="Steps for each entry of `seats`.")
    keep_it_even: bool = Field(False, description="Slides the head start toward each loser.")
    entropy: str | None = Field(None, description="Any text, mixed into the dice.")
    record: dict[str, Any] | None = Field(None, description="A record to play on from.")

    def opening(self) -> Opening:
        return opening_from_json(dict(self))


class Joining(Body):
    name: str | None = None
    entropy: str | None = Field(None, description="Any text, mixed into the dice.")
    key: str | None = Field(
        None,
        min_length=32,
        description="A random secret. If the answer is lost, the same key gets the same seat.",
    )


class Command(Body):
    version: int = Field(description="That of the view which the sender saw.", examples=[1])
    command: str = Field(examples=["roll"])


class Seated(BaseModel):
    id: str
    token: str = Field(description="Send it as `Authorization: Bearer`. It is shown only once.")
