"""Writes the whole site."""

from collections.abc import Callable
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from torreon.engine import all_games
from torreon.kit import PAPERS, Order, make_kit
from torreon.language import LANGUAGES, Message
from torreon.records.files import check_writable, write_atomically
from torreon.site.folder import drafting, zipped
from torreon.site.pages import seal, write_pages
from torreon.site.pyodide import (
    VERSION,
    check_pyodide,
    compile_python,
    copy_pyodide,
    fetch_pyodide,
    find_program,
)

_INKS = {"colour": True, "black": False}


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


def kit_orders() -> dict[str, Order]:
    """The kits to print, by the file name that `web/js/offline/kits.js` asks for."""
    return {
        f"{name}-{preset}-{paper}-{language}-{ink}.pdf": Order(
            kind.from_preset(preset), paper, language, colour
        )
        for name, kind in all_games().items()
        if kind.parts.kit
        for preset, paper, language in product(kind.presets, PAPERS, LANGUAGES)
        for ink, colour in _INKS.items()
    }


def write_kits(folder: Path) -> None:
    folder.mkdir()
    for name, order in kit_orders().items():
        (folder / name).write_bytes(make_kit(order))
