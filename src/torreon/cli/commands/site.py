"""`torreon site`: writes a static site that plays without a server."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from torreon.cli.output import words
from torreon.language import printable


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="cli.site.folder")],
    pyodide: Annotated[Path | None, typer.Option(metavar="DIR", help="cli.site.pyodide")] = None,
) -> None:
    from torreon.site.build import build_site

    build_site(folder, pyodide, lambda stage: print(words().say(stage), file=sys.stderr))
    print(words()("cli.site.written", folder=printable(str(folder))))
