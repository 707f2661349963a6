"""The options that `simulate`, `compare` and `suggest` share. The lab checks their values."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from torreon.cli.game_options import HeadStart, Start
from torreon.engine import ROUND_CAP
from torreon.errors import SettingsError
from torreon.language import Message

Command = Callable[..., None]


@dataclass(frozen=True)
class LabOptions:
    start: Start = None
    head_start: HeadStart = None
    seats: Annotated[str | None, typer.Option("--seats", metavar="A,B", help="cli.lab.seats")] = (
        None
    )
    games: Annotated[int | None, typer.Option("--games", metavar="N", help="cli.lab.games")] = None
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="cli.lab.seed")] = 1
    cap: Annotated[int, typer.Option("--cap", metavar="ROUNDS", help="cli.lab.cap")] = ROUND_CAP
    pace: Annotated[
        float | None, typer.Option("--pace", metavar="SECONDS", help="cli.lab.pace")
    ] = None
    workers: Annotated[
        int | None, typer.Option("--workers", metavar="N", help="cli.lab.workers")
    ] = None
    scheduler: Annotated[
        str | None, typer.Option("--scheduler", metavar="ADDRESS", help="cli.lab.scheduler")
    ] = None
    out: Annotated[Path | None, typer.Option("--out", metavar="DIR", help="cli.lab.out")] = None
    as_json: Annotated[bool, typer.Option("--json", help="cli.json")] = False
    as_csv: Annotated[bool, typer.Option("--csv", help="cli.lab.csv")] = False

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise SettingsError(Message("cli.lab.json_or_csv"))

    @property
    def seat_count(self) -> int | None:
        """A single bot fills any number of seats, so it gives no count."""
        return self.seats.count(",") + 1 if self.seats and "," in self.seats else None


def with_lab_options(*, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Shows Typer the fields of `LabOptions` in place of a command's parameter `options`."""
    shared = {
        name: parameter.replace(kind=parameter.KEYWORD_ONLY)
        for name, parameter in inspect.signature(LabOptions).parameters.items()
        if name not in without
    }

    def decorate(command: Command) -> Command:
        def expanded(**arguments: Any) -> None:
            options = LabOptions(**{name: arguments.pop(name) for name in shared})
            command(options=options, **arguments)

        parameters: list[inspect.Parameter] = []
        for name, parameter in inspect.signature(command).parameters.items():
            parameters += shared.values() if name == "options" else [parameter]
        expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        expanded.__annotations__ = {one.name: one.annotation for one in parameters}
        return expanded

    return decorate
