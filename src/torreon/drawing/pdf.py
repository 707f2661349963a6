"""The pen for PDF. It works in millimetres, and can also wrap text, clip and mark cuts."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from unicodedata import combining

from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from torreon.drawing.fonts import font_name
from torreon.drawing.paths import pdf_path
from torreon.drawing.pen import DOTS, Align, Pen, Style, hex_colour

LEADING = 1.24
# About 6 points: a name that would need smaller letters is shortened instead.
SMALLEST = 2.1
CUT_DASH = (1.6, 1.1)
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
    """Cuts the text to fit one line, and ends it with an ellipsis if any was cut."""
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
    return HexColor(hex_colour(name))


def blend(paint: str, ground: str, opacity: float) -> str:
    """Mixes a paint into its background, since real transparency makes printers rasterise."""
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


class PdfPen(Pen):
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
        """Clips what is drawn in the block to a box."""
        with self.at(0, 0):
            self._canvas.clipPath(_box(0, 0, width, height, radius), stroke=0)
            yield

    def stamp(self, name: str, x: float, y: float, draw: Callable[[PdfPen], None]) -> None:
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

    @contextmanager
    def cutting(self) -> Iterator[None]:
        """Makes the lines drawn in the block dashed, which means: cut here."""
        with self.at(0, 0):
            self._canvas.setDash(list(CUT_DASH))
            self._canvas.setLineCap(0)
            yield

    @contextmanager
    def dotted(self) -> Iterator[None]:
        with self.at(0, 0):
            self._canvas.setDash(list(DOTS))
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
        """Wraps text, in smaller letters if it is taller than `height`. Returns its height."""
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
