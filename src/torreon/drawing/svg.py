"""The pen for SVG."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from xml.etree.ElementTree import Element, SubElement, tostring

from torreon.drawing.figure import Figure
from torreon.drawing.pen import DOTS, Align, Pen, Style, hex_colour

# A letter's width as a share of the font's size. The font is the reader's, so this errs wide.
_LETTER_WIDTH = 0.6
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


def to_svg(figure: Figure, title: str) -> str:
    attributes = _attributes(
        xmlns="http://www.w3.org/2000/svg",
        width=figure.width,
        height=figure.height,
        viewBox=f"0 0 {figure.width:g} {figure.height:g}",
        role="img",
        font_family="system-ui, sans-serif",
        stroke_linecap="round",
        stroke_linejoin="round",
        style="max-width: 100%; height: auto",
    )
    root = Element("svg", attributes)
    SubElement(root, "title").text = title
    figure.draw(SvgPen(root))
    return tostring(root, encoding="unicode")


def text_width(text: str, size: float) -> float:
    return len(text) * size * _LETTER_WIDTH


class SvgPen(Pen):
    def __init__(self, parent: Element) -> None:
        self._parent = parent

    def at(self, x: float, y: float, scale: float = 1) -> AbstractContextManager[None]:
        return self._group(transform=f"matrix({scale:g} 0 0 {scale:g} {x:g} {y:g})")

    def dotted(self) -> AbstractContextManager[None]:
        return self._group(stroke_dasharray=" ".join(map(str, DOTS)))

    def path(
        self, data: str, fill: str | None = None, stroke: str | None = "ink", weight: float = 0.3
    ) -> None:
        self._shape("path", fill, stroke, weight, d=data)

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
        self._shape("rect", fill, stroke, weight, x=x, y=y, width=width, height=height, rx=radius)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str | None = None,
        stroke: str | None = "ink",
        weight: float = 0.3,
    ) -> None:
        self._shape("circle", fill, stroke, weight, cx=x, cy=y, r=radius)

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
        length = text_width(text, size)
        if width is not None and length > width:
            size, length = size * width / length, width
        self._add(
            "text",
            x=x,
            y=baseline,
            text_anchor=_ANCHORS[align],
            font_size=size,
            font_weight="bold" if "bold" in style else None,
            font_style="italic" if style == "italic" else None,
            fill=hex_colour(paint),
        ).text = text
        return length

    @contextmanager
    def _group(self, **attributes: object) -> Iterator[None]:
        outer, self._parent = self._parent, self._add("g", **attributes)
        yield
        self._parent = outer

    def _shape(
        self, tag: str, fill: str | None, stroke: str | None, weight: float, **geometry: object
    ) -> None:
        outline = {"stroke": hex_colour(stroke), "stroke_width": weight} if stroke else {}
        self._add(tag, **geometry, fill=hex_colour(fill) if fill else "none", **outline)

    def _add(self, tag: str, **attributes: object) -> Element:
        return SubElement(self._parent, tag, _attributes(**attributes))


def _attributes(**values: object) -> dict[str, str]:
    return {
        name.replace("_", "-"): f"{value:g}" if isinstance(value, float) else str(value)
        for name, value in values.items()
        if value is not None
    }
