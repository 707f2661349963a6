"""What every game's picture has: burghs on their lawns, a caption, and rings round some places."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any, NamedTuple, TypeAlias

from torreon.engine import State
from torreon.language import Catalogue, catalogue, user_language
from torreon.pictures.shapes import (
    INK,
    PALETTE,
    Figure,
    banner,
    box,
    column,
    element,
    label,
    row,
    text,
)

_SKY = "#dcebf5"
_MARGIN = 12
_WIDEST_ROW = 760
_PLACE_WIDTH = 56
_LAWN = 20
_PLATE = 42


class Burgh(NamedTuple):
    """`places` holds what stands on each, by the place's text."""

    places: dict[str, Figure]
    note: str = ""


class Scene(NamedTuple):
    """`aside` is whatever belongs to no burgh."""

    burghs: list[Burgh]
    aside: list[Figure]


# The colours of the rings round a place, by the place's text.
Rings: TypeAlias = Mapping[str, list[str]]


class Art(NamedTuple):
    """A game's way of drawing its positions."""

    scene: Callable[[Any, Catalogue], Scene]

    def svg(self, state: State) -> str:
        return document(card(position_figure(state)), str(state))


def position_figure(state: State, rings: Rings | None = None) -> Figure:
    """A game without this part is drawn as its position text."""
    words, art = catalogue(user_language()), state.game.parts.art
    caption = label(str(state), 11, PALETTE["mortar"])
    if art is None:
        return caption
    burghs, aside = art.scene(state, words)
    tallest = max(figure.height for burgh in burghs for figure in burgh.places.values())
    panels = [
        _panel(state, seat, burgh, tallest, rings or {}, words)
        for seat, burgh in enumerate(burghs, 1)
    ]
    return column([*wrapped(panels), *([row(aside, 24)] if aside else []), caption], 8)


def wrapped(figures: list[Figure]) -> list[Figure]:
    """In as few rows as fit a notebook, and those of like length."""
    most = max(int(_WIDEST_ROW // max(figure.width for figure in figures)), 1)
    rows = -(-len(figures) // most)
    length = -(-len(figures) // rows)
    return [row(figures[at : at + length], 10, align=0) for at in range(0, len(figures), length)]


def card(figure: Figure) -> Figure:
    """With a background of its own, so that it reads on a dark page too."""
    width, height = figure.width + 2 * _MARGIN, figure.height + 2 * _MARGIN
    paper = box(0, 0, width, height, PALETTE["parchment"], rx=12)
    return Figure(width, height, paper + figure.at(_MARGIN, _MARGIN))


def document(figure: Figure, title: str) -> str:
    return element(
        "svg",
        element("title", escape(title)) + figure.body,
        xmlns="http://www.w3.org/2000/svg",
        width=figure.width,
        height=figure.height,
        viewBox=f"0 0 {figure.width:g} {figure.height:g}",
        role="img",
        font_family="system-ui, sans-serif",
        style="max-width: 100%; height: auto",
    )


def _panel(
    state: State, seat: int, burgh: Burgh, tallest: float, rings: Rings, words: Catalogue
) -> Figure:
    sites = row(
        [_site(place, one, tallest, rings.get(place, [])) for place, one in burgh.places.items()], 2
    )
    name = label(words(f"burgh.{seat}"), 14)
    notes = " · ".join(filter(None, [_standing(state, seat, words), burgh.note]))
    lines = [name, label(notes, 11, PALETTE["mortar"])] if notes else [name]
    plate = row([banner(seat), column(lines, -2)], 4)

    width = max(sites.width, plate.width) + 16
    horizon = 8 + sites.height - _LAWN
    height = horizon + _LAWN + _PLATE
    in_focus = seat == (state.winner or state.seat)
    edge = {"stroke": PALETTE["gold"] if in_focus else PALETTE["stone"], "stroke_width": 2.5}
    layers = (
        box(0, 0, width, height, PALETTE["ivory"], rx=9),
        box(0, 0, width, horizon + 9, _SKY, rx=9),
        box(0, horizon, width, _LAWN, PALETTE["grass"]),
        sites.at((width - sites.width) / 2, 8),
        plate.at((width - plate.width) / 2, height - (_PLATE + plate.height) / 2),
        box(0, 0, width, height, "none", rx=9, **edge),
    )
    return Figure(width, height, "".join(layers))


def _standing(state: State, seat: int, words: Catalogue) -> str:
    if seat == state.winner:
        return words("picture.won")
    if state.is_out(seat):
        return words("picture.out")
    if seat != state.seat or state.winner is not None:
        return ""
    return words("picture.to_roll") if state.rolling else words("picture.to_move")


def _site(place: str, figure: Figure, tallest: float, rings: list[str]) -> Figure:
    width, ground = max(_PLACE_WIDTH, figure.width + 8), tallest + 6
    body = figure.at((width - figure.width) / 2, ground - figure.height)
    body += text(place, width / 2, ground + _LAWN / 2, 12, INK, font_weight="bold")
    for number, colour in enumerate(rings):
        inset = 1 + 3 * number
        size = width - 2 * inset, ground + _LAWN - 2 * inset
        body += box(inset, inset, *size, "none", rx=7, stroke=colour, stroke_width=2.5)
    return Figure(width, ground + _LAWN, body)
