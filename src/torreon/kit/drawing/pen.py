"""Draws in millimetres, from the top left, in colour or in black lines on white."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Literal
from unicodedata import combining

from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from torreon.kit.drawing.fonts import Style, font_name
from torreon.kit.drawing.heraldry import HERALDRY
from torreon.kit.drawing.paths import pdf_path

Align = Literal["left", "centre", "right"]

LEADING = 1.24
# About 6 points: a name that would need smaller letters is shortened instead.
SMALLEST = 2.1
WHITE = "#ffffff"
ACCENT: str = HERALDRY["burghs"][0]["colour"]
CUT_DASH = (1.6, 1.1)
_FOLD_DASH = (0.1, 0.9)
# Half the height of a capital, as a share of the font's size.
_HALF_CAPITAL = 0.365
_ACCENT_RISE = 0.18
# Unicode's combining class for a mark above its letter.
_ABOVE = 230
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_STAMP_REACH = 250
# SVG's rule for filling a path that crosses itself.
_NON_ZERO = 1


def wrap(text: str, size: float, width: float, style: Style = "regular") -> list[str]:
    return list(simpleSplit(text, font_name(style), size, width))


def shortened(text: str, size: float, width: float, style: Style = "bold") -> str:
    """As much of the text as fits on a line, with an ellipsis if that is not all of it."""
    endings = (text, *(text[:kept].rstrip() + "…" for kept in range(len(text) - 1, -1, -1)))
    return next(one for one in endings if stringWidth(one, font_name(style), size) <= width)


def _runs(text: str) -> Iterator[tuple[str, bool]]:
    """Sets apart each loose accent over a capital, as in Ọ̀: a font draws it for a small letter."""
    start = 0
    for index, char in enumerate(text[1:], 1):
        if combining(char) == _ABOVE and text[index - 1].isupper():
            yield text[start:index], False
            yield char, True
            start = index + 1
    yield text[start:], False


@cache
def _colour(name: str) -> Color:
    return HexColor(HERALDRY["palette"].get(name, name))


def blend(paint: str, ground: str, opacity: float) -> str:
    """A see-through paint as it looks on a ground. Real transparency makes printers rasterise."""
    parts = zip(_colour(paint).rgb(), _colour(ground).rgb(), strict=True)
    return "#" + "".join(f"{round(255 * (b + (a - b) * opacity)):02x}" for a, b in parts)


@lru_cache(maxsize=256)
def _box(x: float, y: float, width: float, height: float, radius: float) -> PDFPathObject:
    path = PDFPathObject()
    if radius:
        path.roundRect(x, y, width, height, radius)
    else:
        path.rect(x, y, width, height)
    return path


class Pen:
    """A paint is a name in the palette or `#rrggbb`. Without colour, only `ink` fills dark."""

    def __init__(self, canvas: Canvas, colour: bool) -> None:
        self.colour = colour
        self._canvas = canvas

    def round_corners(self) -> None:
        self._canvas.setLineJoin(1)
        self._canvas.setLineCap(1)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(scale, 0, 0, scale, x, y)
        if turn:
            canvas.rotate(turn)
        yield
        canvas.restoreState()

    @contextmanager
    def inside(self, width: float, height: float, radius: float) -> Iterator[None]:
        """Keeps what is drawn within a box."""
        with self.at(0, 0):
            self._canvas.clipPath(_box(0, 0, width, height, radius), stroke=0)
            yield

    def stamp(self, name: str, x: float, y: float, draw: Callable[[Pen], None]) -> None:
        """Draws something that recurs. The file holds it once, however often it is used."""
        canvas = self._canvas
        if not canvas.hasForm(name):
            canvas.beginForm(name, -_STAMP_REACH, -_STAMP_REACH, _STAMP_REACH, _STAMP_REACH)
            draw(self)
            canvas.endForm()
        with self.at(x, y):
            canvas.doForm(name)

    def path(
        self, data: str, fill: str | None = None, stroke: str | None = "ink", weight: float = 0.3
    ) -> None:
        self._paint(pdf_path(data), fill, stroke, weight)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        fill: str | None = None,
        stroke: str | None = "ink",
        weight: float = 0.3,
    ) -> None:
        self._paint(_box(x, y, width, height, radius), fill, stroke, weight)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str | None = None,
        stroke: str | None = "ink",
        weight: float = 0.3,
    ) -> None:
        path = PDFPathObject()
        path.circle(x, y, radius)
        self._paint(path, fill, stroke, weight)

    def line(
        self, x: float, y: float, to_x: float, to_y: float, stroke: str = "ink", weight: float = 0.3
    ) -> None:
        self.path(f"M{x:.3f} {y:.3f}L{to_x:.3f} {to_y:.3f}", None, stroke, weight)

    @contextmanager
    def cutting(self) -> Iterator[None]:
        """Outlines drawn in here are dashed: cut along them."""
        with self.at(0, 0):
            self._canvas.setDash(list(CUT_DASH))
            self._canvas.setLineCap(0)
            yield

    @contextmanager
    def folding(self) -> Iterator[None]:
        """Lines drawn in here are dotted: fold along them."""
        with self.at(0, 0):
            self._canvas.setDash(list(_FOLD_DASH))
            yield

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        style: Style = "regular",
        paint: str = "ink",
        align: Align = "left",
        width: float | None = None,
    ) -> float:
        """One line, in smaller letters if it is longer than `width`. Returns its length."""
        length = stringWidth(text, font_name(style), size)
        if width is not None and length > width:
            size, length = size * width / length, width
        line = self._canvas.beginText()
        line.setTextTransform(1, 0, 0, -1, x - length * _SHIFT[align], baseline)
        line.setFont(font_name(style), size)
        line.setFillColor(_colour(paint) if self.colour else black)
        for run, raised in _runs(text):
            if raised:
                line.setRise(size * _ACCENT_RISE)
            line.textOut(run)
            if raised:
                line.setRise(0)
        self._canvas.drawText(line)
        return length

    def label(
        self,
        x: float,
        y: float,
        text: object,
        size: float,
        paint: str = "ink",
        width: float | None = None,
    ) -> None:
        """Bold text, centred on a point."""
        self.text(x, y + size * _HALF_CAPITAL, str(text), size, "bold", paint, "centre", width)

    def paragraph(
        self,
        x: float,
        top: float,
        width: float,
        text: str,
        size: float,
        style: Style = "regular",
        height: float | None = None,
    ) -> float:
        """Wrapped text, in smaller letters if it is taller than `height`. Returns its height."""
        lines = wrap(text, size, width, style)
        while height is not None and len(lines) * size * LEADING > height:
            size *= 0.96
            lines = wrap(text, size, width, style)
        for number, line in enumerate(lines):
            self.text(x, top + size * (0.95 + number * LEADING), line, size, style, width=width)
        return len(lines) * size * LEADING

    def _paint(
        self, path: PDFPathObject, fill: str | None, stroke: str | None, weight: float
    ) -> None:
        canvas = self._canvas
        if fill:
            canvas.setFillColor(_colour(fill) if self.colour else black if fill == "ink" else white)
        if stroke:
            canvas.setStrokeColor(_colour(stroke) if self.colour else black)
            canvas.setLineWidth(weight)
        canvas.drawPath(path, stroke=bool(stroke), fill=bool(fill), fillMode=_NON_ZERO)
