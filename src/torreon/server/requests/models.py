"""The shapes of requests and answers, for checking and for the OpenAPI description."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from torreon.engine import Game, find_game
from torreon.language import quoted
from torreon.server.errors import RefusalError, refusal
from torreon.server.limits.accounts import charged
from torreon.server.wire import decode
from torreon.table import Event, Table, open_table
from torreon.table.opening import opening_from_json

_BY_PROBLEM = {"missing": "field_missing", "extra_forbidden": "field_unknown"}
_MOST_ITEMS = 200


class Body(BaseModel):
    """A request's body. A misspelt or mistyped field is refused, never guessed at."""

    model_config = ConfigDict(extra="forbid", strict=True)

    # Pydantic complains of every wrong key and item, at great cost. Only the first is reported.

    @model_validator(mode="before")
    @classmethod
    def _drop_later_unknown_keys(cls, given: object) -> object:
        if not isinstance(given, dict) or len(given) <= _MOST_ITEMS:
            return given
        unknown = next(key for key in given if key not in cls.model_fields)
        return {key: given[key] for key in (*cls.model_fields, unknown) if key in given}

    @field_validator("*", mode="before")
    @classmethod
    def _refuse_long_list(cls, given: object) -> object:
        if isinstance(given, list) and len(given) > _MOST_ITEMS:
            raise ValueError(f"more than {_MOST_ITEMS} items")
        return given


class NewTable(Body):
    game: str = Field("", examples=["three-towers"])
    rules: dict[str, Any] = Field({}, description="Settings that differ from the standard ones.")
    seats: list[str] = Field(
        [], description="Each `human`, `open` or a bot's level.", examples=[["human", "easy"]]
    )
    names: list[str | None] = []
    burghs: list[int] = Field([], description="Each seat's burgh, from 1 to 8. No two alike.")
    people: list[str | None] = Field([], description="For the page: who sits in each seat, by id.")
    restored: bool = Field(False, description="For the page: `record` is from a backup.")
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


class Joining(Body):
    name: str | None = None
    person: str | None = Field(None, description="For the page: who joins, by id.")
    bot: bool = Field(False, description="Shows the others that a program plays the seat.")
    entropy: str | None = Field(None, description="Any text, mixed into the dice.")
    key: str | None = Field(
        None,
        min_length=32,
        description="A random secret. If the answer is lost, the same key gets the same seat.",
    )


class Command(Body):
    version: int = Field(description="The version of the view that was acted on.", examples=[1])
    command: str = Field(examples=["roll"])


class Seated(BaseModel):
    id: str
    token: str = Field(description="Send it as `Authorization: Bearer`. It is shown only once.")


def first_problem(problems: Sequence[Any]) -> RefusalError:
    """The first of Pydantic's complaints, as a message that names the field."""
    problem = problems[0]
    path = [str(part) for part in problem["loc"] if part not in ("body", "query", "path")]
    if problem["type"] == "json_invalid" or not path:
        return refusal(422, "unreadable")
    field = quoted(".".join(path))
    if name := _BY_PROBLEM.get(problem["type"]):
        return refusal(422, name, field=field)
    return refusal(
        422, "field", field=field, value=quoted(problem["input"]), why=quoted(problem["msg"])
    )


class VariantRequest(Body):
    game: str = Field(examples=["towers"])
    rules: dict[str, Any] = Field({}, examples=[{"supply": 10}])

    def variant(self) -> Game:
        with charged():
            return find_game(self.game)(self.rules)


def parse_new_table(body: bytes, host: str) -> tuple[Table, Event]:
    """The table that a request asks for, and its first event. A worker can run this."""
    try:
        asked = NewTable.model_validate(decode(body))
    except ValidationError as error:
        raise first_problem(error.errors()) from None
    event = open_table(opening_from_json(dict(asked)), host)
    return Table([event]), event
