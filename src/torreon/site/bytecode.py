"""Packs the Python that the browser runs. Only Pyodide's own compiler makes bytecode for it."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from torreon.language import Message
from torreon.site.errors import SiteError
from torreon.site.programs import ProgramError, run_program

_PACKAGE = Path(__file__).parents[1]
_COMPILER = Path(__file__).parent / "compiler"

# These need only the standard library.
_IN_THE_BROWSER = (
    *("__init__.py", "errors.py", "json_types.py", "progress.py"),
    *("language", "engine", "records", "solutions", "bots", "coach", "table"),
    *("games/__init__.py", "games/*/__init__.py", "games/*/parts.py", "games/*/feats.py"),
    *("games/*/rules", "games/*/display", "games/*/teaching", "games/*/house"),
    *("games/*/bots", "games/*/coach", "games/*/solver/__init__.py", "games/*/solver/layout.py"),
    *("site/__init__.py", "site/host.py"),
)


def compile_python(pyodide: Path, scratch: Path, site: Path) -> None:
    """Writes `torreon.zip`, and `pyodide/python_stdlib.zip` with the modules that it uses."""
    with zipfile.ZipFile(scratch / "sources.zip", "w", strict_timestamps=False) as sources:
        for path in browser_files():
            sources.write(path, path.relative_to(_PACKAGE.parent).as_posix())
    folders = [folder.resolve() for folder in (pyodide, scratch, site)]
    try:
        run_program("node", _COMPILER / "run.mjs", *folders, folder=scratch)
    except ProgramError as error:
        raise SiteError(Message("site.error.compile", said=str(error))) from None


def browser_files() -> Iterator[Path]:
    for pattern in _IN_THE_BROWSER:
        for found in sorted(_PACKAGE.glob(pattern)):
            for path in [found, *sorted(found.rglob("*"))]:
                if path.is_file() and "__pycache__" not in path.parts:
                    yield path
