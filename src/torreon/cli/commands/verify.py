"""`torreon verify`: checks a record's dice against its proof."""

import typer

from torreon.cli.game_options import RecordFile, RecordHouse
from torreon.cli.output import words
from torreon.engine.house.registry import add_all
from torreon.records import Record, load_file, read_record, verify
from torreon.records.proof import uncovered_rolls

PARTLY_CHECKED = 3


def command(
    file: RecordFile,
    house: RecordHouse = None,
) -> None:
    add_all(house)
    record, checked = load_file(file, _verified)
    if left := uncovered_rolls(record):
        total = checked + len(left)
        print(
            words()("proof.partial", checked=checked, total=total, count=len(left), last=left[-1])
        )
    else:
        print(words()("cli.verify.passed", count=checked))
    print(words()("proof.rolls_only"))
    if left:
        raise typer.Exit(PARTLY_CHECKED)


def _verified(data: bytes) -> tuple[Record, int]:
    record = read_record(data)
    return record, verify(record)
