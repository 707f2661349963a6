"""SVG elements, and the page's own art drawn with them."""

import json
from html import escape
from importlib.resources import files
from typing import NamedTuple

from torreon.engine.display import DieData
from torreon.json_types import Json

ART: Json = json.loads((files("torreon") / "web" / "art" / "heraldry.json").read_bytes())
PALETTE: dict[str, str] = ART["palette"]
INK = PALETTE["ink"]
OUTLINE = {"stroke": INK, "stroke_width": 1.3, "stroke_linejoin": "round"}

# A letter's width as a share of the font's size. The font is the reader's, so this errs wide.
_LETTER_WIDTH = 0.6


class Figure(NamedTuple):
    """Elements that fill a box whose top left corner is the origin."""

    width: float
    height: float
    body: str

    def at(self, x: float, y: float) -> str:
        return element("g", self.body, transform=f"translate({x:g} {y:g})")


def element(tag: str, body: str = "", /, **attributes: object) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{escape(_written(value))}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{body}</{tag}>"


def _written(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def box(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def text(words: str, x: float, y: float, size: float, fill: str = INK, **more: object) -> str:
    """Centred on the point."""
    place = {"x": x, "y": y + size * 0.35, "text_anchor": "middle"}
    return element("text", escape(words), **place, font_size=size, fill=fill, **more)


def text_width(words: str, size: float) -> float:
    return len(words) * size * _LETTER_WIDTH


def label(words: str, size: float = 13, fill: str = INK) -> Figure:
    width = text_width(words, size)
    return Figure(width, size + 4, text(words, width / 2, size / 2 + 2, size, fill))


def row(figures: list[Figure], gap: float, align: float = 0.5) -> Figure:
    """Side by side. `align` runs from 0, by their tops, to 1, by their feet."""
    height, x, body = max(figure.height for figure in figures), 0.0, ""
    for figure in figures:
        body += figure.at(x, (height - figure.height) * align)
        x += figure.width + gap
    return Figure(x - gap, height, body)


def column(figures: list[Figure], gap: float) -> Figure:
    width, y, body = max(figure.width for figure in figures), 0.0, ""
    for figure in figures:
        body += figure.at((width - figure.width) / 2, y)
        y += figure.height + gap
    return Figure(width, y - gap, body)


def burgh_colour(seat: int) -> str:
    return str(ART["burghs"][seat - 1]["colour"])


def banner(seat: int) -> Figure:
    emblem = ART["burghs"][seat - 1]["path"]
    cloth = element("path", d=ART["banner"], fill=burgh_colour(seat))
    cloth += element("path", d=emblem, fill="#fff", transform="translate(4 6)")
    return Figure(19.2, 25.2, element("g", cloth, transform="scale(.6)"))


def die(data: DieData, sides: int, size: float) -> Figure:
    colours = ART["dieColours"].get(data["colour"], ART["dieColours"]["plain"])
    shape = ART["dieShapes"].get(str(sides), ART["dieShapes"]["other"])
    body = element("path", d=shape["outline"], fill=colours["fill"], stroke=INK, stroke_width=4)
    value = data["value"]
    if sides == len(ART["pips"]) and 1 <= value <= sides:
        for x, y in ART["pips"][value - 1]:
            body += element("circle", cx=x, cy=y, r=9, fill=colours["ink"])
    else:
        place = 50, shape["numberY"], shape["numberSize"]
        body += text(str(value), *place, colours["ink"], font_weight="bold")
    return Figure(size, size, element("g", body, transform=f"scale({size / 100:g})"))


def battlements(width: float) -> Figure:
    tooth = width / 5
    top = f"h{tooth:g} v5 h{tooth:g} v-5 " * 2
    outline = f"M0 12 V0 {top}h{tooth:g} V12 Z"
    return Figure(width, 12, element("path", d=outline, fill=PALETTE["stone"], **OUTLINE))


def flag(seat: int) -> Figure:
    cloth = element("path", d="M18 22 V1 L35 7 L18 13", fill=burgh_colour(seat), **OUTLINE)
    return Figure(36, 22, cloth)
