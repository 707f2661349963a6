"""Drawings that know their size, so that they can be set side by side and fitted to a box."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from torreon.drawing.pen import Pen


@dataclass(frozen=True)
class Figure:
    width: float
    height: float
    # It draws from the top left corner.
    draw: Callable[[Pen], None]

    def fit(
        self, pen: Pen, x: float, y: float, width: float, height: float, most: float = 100
    ) -> None:
        """Draws the figure in the middle of a box, as large as fits, up to a scale of `most`."""
        scale = min(width / self.width, height / self.height, most)
        left, top = (width - self.width * scale) / 2, (height - self.height * scale) / 2
        with pen.at(x + left, y + top, scale):
            self.draw(pen)

    def scaled(self, factor: float) -> Figure:
        return self.sized(self.height * factor)

    def sized(self, height: float) -> Figure:
        width = self.width * height / self.height
        return Figure(width, height, lambda pen: self.fit(pen, 0, 0, width, height))


def row(*figures: Figure, gap: float = 1, align: float = 0.5) -> Figure:
    """Sets figures side by side. `align` is 0 for their tops, 0.5 for middles and 1 for feet."""
    height = max(figure.height for figure in figures)

    def draw(pen: Pen) -> None:
        left = 0.0
        for figure in figures:
            with pen.at(left, (height - figure.height) * align):
                figure.draw(pen)
            left += figure.width + gap

    return Figure(sum(figure.width + gap for figure in figures) - gap, height, draw)


def column(*figures: Figure, gap: float = 1) -> Figure:
    width = max(figure.width for figure in figures)

    def draw(pen: Pen) -> None:
        top = 0.0
        for figure in figures:
            with pen.at((width - figure.width) / 2, top):
                figure.draw(pen)
            top += figure.height + gap

    return Figure(width, sum(figure.height + gap for figure in figures) - gap, draw)


def caption(text: str, size: float = 6) -> Figure:
    """Returns a few bold digits or signs, such as a sum."""
    width = size * 0.75 * len(text)
    return Figure(width, size, lambda pen: pen.label(width / 2, size / 2, text, size, width=width))
