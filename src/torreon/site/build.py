"""Writes the whole site."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from torreon.language import Message
from torreon.site.bytecode import compile_python
from torreon.site.folder import drafting
from torreon.site.kits import write_kits
from torreon.site.pages import write_pages
from torreon.site.programs import find_program
from torreon.site.pyodide import VERSION, check_pyodide, copy_pyodide, fetch_pyodide
from torreon.site.release import seal


def build_site(target: Path, pyodide: Path | None, tell: Callable[[Message], None]) -> None:
    """`pyodide` is a local copy to use in place of the download. `tell` hears of each stage."""
    with drafting(target) as site, TemporaryDirectory() as scratch:
        find_program("node")
        if pyodide is None:
            tell(Message("site.stage.fetch", version=VERSION))
            pyodide = fetch_pyodide(Path(scratch))
        check_pyodide(pyodide)
        copy_pyodide(pyodide, site / "pyodide")

        tell(Message("site.stage.compile"))
        compile_python(pyodide, Path(scratch), site)
        tell(Message("site.stage.kits"))
        write_kits(site / "kits")
        write_pages(site)
        seal(site)
