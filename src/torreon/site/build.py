"""Writes the whole site."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from torreon.language import Message
from torreon.records.files import check_writable, write_atomically
from torreon.site.archive import zipped
from torreon.site.bytecode import compile_python
from torreon.site.folder import drafting
from torreon.site.kits import write_kits
from torreon.site.pages import write_pages
from torreon.site.programs import find_program
from torreon.site.pyodide import VERSION, check_pyodide, copy_pyodide, fetch_pyodide
from torreon.site.release import seal


def build_site(
    target: Path | None,
    pyodide: Path | None,
    tell: Callable[[Message], None],
    archive: Path | None = None,
) -> None:
    """Writes a folder, a ZIP file or both.

    `pyodide` is a local copy to use in place of the download. `tell` hears of each stage.
    """
    with TemporaryDirectory() as scratch, drafting(target or Path(scratch, "site")) as site:
        if archive:
            check_writable(archive)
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
        content = zipped(site) if archive else b""
    # The archive comes last: inside a new site folder, it would count as a foreign file.
    if archive:
        write_atomically(archive, content)
