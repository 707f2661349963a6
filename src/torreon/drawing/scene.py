"""A position as a notebook shows it, in pixels: burghs on their lawns, and a caption."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from torreon.drawing.art import banner
from torreon.drawing.figure import Figure, column, row
from torreon.drawing.pen import Pen
from torreon.drawing.svg import text_width, to_svg
from torreon.engine import State
from torreon.language import Catalogue, catalogue, user_language

# Pixels to one unit of the figures in `art`.
ZOOM = 3.2

_SKY = "#dcebf5"
_MARGIN = 12
_WIDEST_ROW = 760
_PLACE_WIDTH = 56
_LAWN = 20
_PLATE = 42


class Burgh(NamedTuple):
    """One seat's part of a scene. `places` maps a place's text to what stands on it."""

    places: dict[str, Figure]
    note: str = ""


class Scene(NamedTuple):
    """A whole position. `aside` is whatever belongs to no burgh."""

    burghs: list[Burgh]
    aside: list[Figure]


# The colours of the rings round a place, by the place's text.
Rings: TypeAlias = Mapping[str, list[str]]


class Art(NamedTuple):
    """A game's way of drawing its positions."""

    scene: Callable[[Any, Catalogue], Scene]

    def svg(self, state: State) -> str:
        return to_svg(card(position_figure(state)), str(state))


def position_figure(state: State, rings: Rings | None = None) -> Figure:
    """Draws a position. A game without art is drawn as its position text."""
    words, art = catalogue(user_language()), state.game.parts.art
    caption = label(str(state), 11, "mortar")
    if art is None:
        return caption
    burghs, aside = art.scene(state, words)
    tallest = max(figure.height for burgh in burghs for figure in burgh.places.values())
    panels = [
        _panel(state, seat, burgh, tallest, rings or {}, words)
        for seat, burgh in enumerate(burghs, 1)
    ]
    return column(*wrapped(panels), *([row(*aside, gap=24)] if aside else []), caption, gap=8)


def wrapped(figures: list[Figure]) -> list[Figure]:
    """Sets figures in as few rows as fit a notebook, all of about one length."""
    most = max(int(_WIDEST_ROW // max(figure.width for figure in figures)), 1)
    rows = -(-len(figures) // most)
    length = -(-len(figures) // rows)
    return [
        row(*figures[at : at + length], gap=10, align=0) for at in range(0, len(figures), length)
    ]


def label(text: str, size: float = 13, paint: str = "ink") -> Figure:
    width = text_width(text, size)

    def draw(pen: Pen) -> None:
        pen.text(width / 2, size * 0.85 + 2, text, size, paint=paint, align="centre")

    return Figure(width, size + 4, draw)


def card(figure: Figure) -> Figure:
    """Gives the figure a background of its own, so that it reads on a dark page too."""
    width, height = figure.width + 2 * _MARGIN, figure.height + 2 * _MARGIN

    def draw(pen: Pen) -> None:
        pen.box(0, 0, width, height, 12, "parchment", None)
        figure.fit(pen, 0, 0, width, height, most=1)

    return Figure(width, height, draw)


def _panel(
    state: State, seat: int, burgh: Burgh, tallest: float, rings: Rings, words: Catalogue
) -> Figure:
    places = burgh.places.items()
    sites = row(*(_site(place, one, tallest, rings.get(place, [])) for place, one in places), gap=2)
    name = label(words(f"burgh.{seat}"), 14)
    notes = " · ".join(filter(None, [_standing(state, seat, words), burgh.note]))
    lines = [name, label(notes, 11, "mortar")] if notes else [name]
    plate = row(banner(seat).sized(25), column(*lines, gap=-2), gap=4)

    width = max(sites.width, plate.width) + 16
    horizon = 8 + sites.height - _LAWN
    height = horizon + _LAWN + _PLATE
    in_focus = seat in (state.winners or [state.seat])

    def draw(pen: Pen) -> None:
        pen.box(0, 0, width, height, 9, "ivory", None)
        pen.box(0, 0, width, horizon + 9, 9, _SKY, None)
        pen.box(0, horizon, width, _LAWN, 0, "grass", None)
        sites.fit(pen, 0, 8, width, sites.height)
        plate.fit(pen, 0, height - _PLATE, width, _PLATE, most=1)
        pen.box(0, 0, width, height, 9, None, "gold" if in_focus else "stone", 2.5)

    return Figure(width, height, draw)


def _standing(state: State, seat: int, words: Catalogue) -> str:
    if seat in state.winners:
        return words("picture.won")
    if state.is_out(seat):
        return words("picture.out")
    if seat != state.seat or state.winner is not None:
        return ""
    return words("picture.to_roll") if state.rolling else words("picture.to_move")


def _site(place: str, figure: Figure, tallest: float, rings: list[str]) -> Figure:
    width, ground = max(_PLACE_WIDTH, figure.width + 8), tallest + 6

    def draw(pen: Pen) -> None:
        figure.fit(pen, 0, ground - figure.height, width, figure.height)
        pen.label(width / 2, ground + _LAWN / 2, place, 12)
        for number, colour in enumerate(rings):
            inset = 1 + 3 * number
            size = width - 2 * inset, ground + _LAWN - 2 * inset
            pen.box(inset, inset, *size, 7, None, colour, 2.5)

    return Figure(width, ground + _LAWN, draw)
