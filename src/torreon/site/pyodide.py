"""Puts Python into the site: Pyodide's files, and Torreón compiled by Pyodide's own compiler."""

import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from torreon.language import Message, printable
from torreon.site import SiteError

VERSION = "314.0.8"
# What `npm view pyodide@VERSION dist.integrity` prints.
CHECKSUM = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41"
    "dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)

# Each file's name in the site. Many hosts do not know that .mjs is JavaScript.
_SHIPPED = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
    "package.json": "package.json",
}
NEEDED = (*_SHIPPED, "python_stdlib.zip")

# The package names its licence, but does not hold the text.
_NOTICE = """\
This folder holds Pyodide {version}, by the Pyodide contributors.

Licence: {licence}, https://spdx.org/licenses/{licence}.html
Source:  https://github.com/pyodide/pyodide/tree/{version}

Pyodide contains CPython, by the Python Software Foundation and others:
https://docs.python.org/3/license.html

The files are unchanged, except that .mjs is renamed to .js, and that python_stdlib.zip
holds only some of the modules, compiled to bytecode.
"""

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

_LONGEST_RUN_SECONDS = 900
_LINES_REPEATED = 6


def fetch_pyodide(scratch: Path) -> Path:
    """The folder of the pinned version, unpacked in `scratch`. npm keeps the download cached."""
    package = f"pyodide@{VERSION}"
    options = ("--prefer-offline", "--ignore-scripts", "--loglevel=error")
    try:
        run_program("npm", "pack", package, *options, folder=scratch)
    except ProgramError as error:
        raise SiteError(Message("site.error.fetch", package=package, said=str(error))) from None

    archive = scratch / f"pyodide-{VERSION}.tgz"
    if not archive.is_file() or _checksum(archive) != CHECKSUM:
        raise SiteError(Message("site.error.checksum", package=package))
    unpacked = scratch / "pyodide"
    unpacked.mkdir()
    with tarfile.open(archive) as files:
        for member in files:
            if content := files.extractfile(member):
                (unpacked / Path(member.name).name).write_bytes(content.read())
    return unpacked


def check_pyodide(folder: Path) -> None:
    """Refuses a local copy that lacks a file or is of another version."""
    names = {"folder": printable(str(folder)), "package": f"pyodide@{VERSION}"}
    for name in NEEDED:
        if not (folder / name).is_file():
            raise SiteError(Message("site.error.not_pyodide", file=name, **names))
    if _described(folder).get("version") != VERSION:
        raise SiteError(Message("site.error.other_pyodide", **names))


def copy_pyodide(folder: Path, target: Path) -> None:
    target.mkdir()
    for name, shipped_as in _SHIPPED.items():
        shutil.copyfile(folder / name, target / shipped_as)
    for licence in folder.glob("LICEN[CS]E*"):
        shutil.copyfile(licence, target / licence.name)
    notice = _NOTICE.format(version=VERSION, licence=_described(folder).get("license"))
    (target / "NOTICE.txt").write_text(notice, encoding="utf-8")


def _described(folder: Path) -> dict[str, object]:
    try:
        return dict(json.loads((folder / "package.json").read_bytes()))
    except (ValueError, TypeError):
        return {}


def _checksum(file: Path) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(file.read_bytes()).digest()).decode()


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


class ProgramError(Exception):
    """A program failed. The text is the start of its error output."""


def find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SiteError(Message("site.error.no_program", program=name))
    return path


def run_program(name: str, *arguments: str | Path, folder: Path) -> None:
    try:
        done = subprocess.run(
            [find_program(name), *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LONGEST_RUN_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ProgramError(printable(str(error))) from None
    if done.returncode:
        lines = [line.strip()[:200] for line in done.stderr.splitlines() if line.strip()]
        said = " ".join(lines[:_LINES_REPEATED]) or f"exit {done.returncode}"
        raise ProgramError(printable(said))
