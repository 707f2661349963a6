"""`torreon kit`: writes a variant's printable kit."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from torreon.cli.game_options import GameOptions, HeadStart
from torreon.cli.output import warn, words
from torreon.language import Message, printable, quoted


def _part_names() -> list[str]:
    from torreon.kit.order import PARTS

    return list(PARTS)


def command(
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="cli.kit.out")],
    paper: Annotated[
        str, typer.Option("--paper", metavar="a4|letter", help="cli.kit.paper")
    ] = "a4",
    black_and_white: Annotated[bool, typer.Option("--black-and-white", help="cli.kit.ink")] = False,
    names: Annotated[
        str | None, typer.Option("--names", metavar="A,B", help="cli.kit.names")
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option("--only", metavar="PART", help="cli.kit.only", autocompletion=_part_names),
    ] = None,
    head_start: HeadStart = None,
    *,
    game_options: GameOptions,
) -> None:
    from torreon.kit import Order, make_kit
    from torreon.records import write_atomically

    chosen = game_options.load()
    seated = names.split(",") if names else ()
    parts = [part for given in only or () for part in given.split(",")]
    order = Order(
        chosen, paper, words().language, not black_and_white, seated, head_start, only=parts
    )
    write_atomically(out, make_kit(order))
    for caution in chosen.cautions():
        warn(caution)
    for name in order.unprintable.values():
        warn(Message("cli.kit.unprintable", name=quoted(name)))
    # Not on standard output, which may be where the PDF went.
    print(words()("cli.kit.written", file=printable(str(out))), file=sys.stderr)
