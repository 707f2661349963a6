"""The presets' kits as ready PDFs, since ReportLab does not run in the browser."""

from itertools import product
from pathlib import Path

from torreon.engine import all_games
from torreon.kit import PAPERS, Order, make_kit
from torreon.language import LANGUAGES

_INKS = {"colour": True, "black": False}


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
