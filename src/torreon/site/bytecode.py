"""Packs the Python that the browser runs. Only Pyodide's own compiler makes bytecode for it."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from torreon.language import Message
from torreon.site.errors import SiteError
from torreon.site.programs import ProgramError, run_program

_PACKAGE = Path(__file__).parents[1]
_COMPILER = Path(__file__).parent / "compiler"

_LAYERS = ("language", "games", "house", "records", "solutions", "bots", "coach", "table")
_MODULES = (
    "__init__.py",
    "errors.py",
    "json_types.py",
    "progress.py",
    "site/__init__.py",
    "site/host.py",
)


def compile_python(pyodide: Path, scratch: Path, site: Path) -> None:
    """Writes `torreon.zip`, and `pyodide/python_stdlib.zip` with the modules that it uses."""
    with zipfile.ZipFile(scratch / "sources.zip", "w", strict_timestamps=False) as sources:
        for path in _sources():
            sources.write(path, path.relative_to(_PACKAGE.parent).as_posix())
    folders = [folder.resolve() for folder in (pyodide, scratch, site)]
    try:
        run_program("node", _COMPILER / "run.mjs", *folders, folder=scratch)
    except ProgramError as error:
        raise SiteError(Message("site.error.compile", said=str(error))) from None


def _sources() -> Iterator[Path]:
    yield from (_PACKAGE / name for name in _MODULES)
    for layer in _LAYERS:
        for path in sorted((_PACKAGE / layer).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                yield path
