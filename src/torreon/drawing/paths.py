"""Turns SVG path data into PDF paths: lines and curves, absolute or relative, but no arcs."""

import re
from collections.abc import Iterator
from functools import lru_cache

from reportlab.pdfgen.pathobject import PDFPathObject

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_NUMBERS_TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "T": 2, "C": 6}


@lru_cache(maxsize=512)
def pdf_path(data: str) -> PDFPathObject:
    path = PDFPathObject()
    # Points are complex numbers, which add and scale as points do.
    here = start = control = 0j
    for command, numbers in _segments(data):
        points = _points(command, numbers, here)
        kind = command.upper()
        if kind == "Z":
            path.close()
            points = [start]
        elif kind == "M":
            start = points[0]
            path.moveTo(start.real, start.imag)
        elif kind in "LHV":
            path.lineTo(points[0].real, points[0].imag)
        else:
            if kind != "C":
                control = points[0] if kind == "Q" else 2 * here - control
                points = [(here + 2 * control) / 3, (points[-1] + 2 * control) / 3, points[-1]]
            path.curveTo(*(part for point in points for part in (point.real, point.imag)))
        here = points[-1]
        if kind not in "QT":
            control = here
    return path


def _segments(data: str) -> Iterator[tuple[str, list[float]]]:
    """Yields one command for each segment, where SVG lets a command stand for several."""
    for command, rest in _COMMAND.findall(data):
        if command in "Zz":
            yield command, []
            continue
        numbers = [float(number) for number in _NUMBER.findall(rest)]
        taken = _NUMBERS_TAKEN[command.upper()]
        for first in range(0, len(numbers), taken):
            yield command, numbers[first : first + taken]
            command = {"M": "L", "m": "l"}.get(command, command)


def _points(command: str, numbers: list[float], here: complex) -> list[complex]:
    origin = here if command.islower() else 0j
    if command in "Hh":
        return [complex(origin.real + numbers[0], here.imag)]
    if command in "Vv":
        return [complex(here.real, origin.imag + numbers[0])]
    return [origin + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
