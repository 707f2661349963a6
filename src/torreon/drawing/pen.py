"""What every pen can draw, and the colours and shapes that Python shares with the page."""

import json
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from importlib.resources import files
from typing import Literal

from torreon.json_types import Json

Align = Literal["left", "centre", "right"]
Style = Literal["regular", "bold", "italic", "noto", "noto bold"]

ART_FOLDER = files("torreon") / "web" / "art"
HERALDRY: Json = json.loads((ART_FOLDER / "heraldry.json").read_bytes())
WHITE = "#ffffff"
ACCENT: str = HERALDRY["burghs"][0]["colour"]
DOTS = (0.1, 0.9)
# Half the height of a capital, as a share of the font's size.
_HALF_CAPITAL = 0.365


def burgh_colour(burgh: int) -> str:
    return str(HERALDRY["burghs"][burgh - 1]["colour"])


def hex_colour(paint: str) -> str:
    return str(HERALDRY["palette"].get(paint, paint))


class Pen(ABC):
    """A pen measures from the top left. A paint is a name in the palette, or `#rrggbb`."""

    # Without colour, a pen draws black lines on white, and only `ink` fills dark.
    colour = True

    @abstractmethod
    def at(self, x: float, y: float, scale: float = 1) -> AbstractContextManager[None]:
        """Moves the origin and scales, for what is drawn in the block."""

    @abstractmethod
    def dotted(self) -> AbstractContextManager[None]:
        """Makes the lines drawn in the block dotted."""

    @abstractmethod
    def path(
        self, data: str, fill: str | None = None, stroke: str | None = "ink", weight: float = 0.3
    ) -> None:
        """Draws SVG path data, which may have lines and curves but no arcs."""

    @abstractmethod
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
    ) -> None: ...

    @abstractmethod
    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str | None = None,
        stroke: str | None = "ink",
        weight: float = 0.3,
    ) -> None: ...

    @abstractmethod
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
        """Writes one line, in smaller letters if it is longer than `width`. Returns its length."""

    def line(
        self, x: float, y: float, to_x: float, to_y: float, stroke: str = "ink", weight: float = 0.3
    ) -> None:
        self.path(f"M{x:.3f} {y:.3f}L{to_x:.3f} {to_y:.3f}", None, stroke, weight)

    def label(
        self,
        x: float,
        y: float,
        text: object,
        size: float,
        paint: str = "ink",
        width: float | None = None,
    ) -> None:
        """Writes bold text, centred on a point."""
        self.text(x, y + size * _HALF_CAPITAL, str(text), size, "bold", paint, "centre", width)
