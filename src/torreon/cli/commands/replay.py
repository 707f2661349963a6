"""`torreon replay`: tells a saved game."""

from typing import Annotated

import typer

from torreon.cli.game_options import AsJson, RecordFile, RecordHouse, opened_record
from torreon.cli.output import print_json, words
from torreon.json_types import Json
from torreon.records import Record


def command(
    file: RecordFile,
    boards: Annotated[bool, typer.Option("--boards", help="cli.replay.boards")] = False,
    as_json: AsJson = False,
    house: RecordHouse = None,
) -> None:
    record = opened_record(file, house)
    if as_json:
        print_json(_summary(record))
        return
    from torreon.terminal.narrator import replay

    replay(record, words(), boards)


def _summary(record: Record) -> Json:
    result = record.result
    return {
        "game": record.game.name,
        "rules": dict(record.game.settings),
        "steps": len(record.steps),
        "position": str(record.end()),
        "winner": result.winners[0] if result and result.winners in record.game.teams else None,
        "result": result.to_json() if result else None,
    }
