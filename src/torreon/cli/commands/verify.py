"""`torreon verify`: checks a record's dice against its proof."""

from pathlib import Path
from typing import Annotated

import typer

from torreon.cli.output import words
from torreon.records import load_file, read_record, verify


def command(file: Annotated[Path, typer.Argument(metavar="FILE", help="cli.record_file")]) -> None:
    print(
        words()("cli.verify.passed", count=load_file(file, lambda data: verify(read_record(data))))
    )
