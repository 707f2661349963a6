"""Towers the size of coasters, and markers the size of bingo chips."""

from functools import partial
from math import ceil

from torreon.drawing import art
from torreon.drawing.pdf import PdfPen
from torreon.drawing.pen import HERALDRY, WHITE, burgh_colour
from torreon.engine import Place
from torreon.games.towers.art import shield
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import gain_ways, mean
from torreon.kit.layout import Block, Draw, in_rows, section
from torreon.kit.motifs import landscape, write_title
from torreon.kit.order import Order

COASTER = 90
CHIP = 19
FIVE = 5
# An army without a limit gets markers for this many turns of nothing but reinforcing.
_TURNS_OF_GROWTH = 8
_GROUND = 13
_NAME_ROOM = 56


def coasters(order: Order, game: Towers) -> list[Block]:
    pieces = [partial(_coaster, order, place) for places in game.places for place in places]
    words = order.words
    rows = in_rows(pieces, COASTER, COASTER, gap=4)
    return section(words("kit.coasters"), words("kit.coasters.hint"), rows)


def markers(order: Order, game: Towers) -> list[Block]:
    ones, fives = marker_counts(game)
    chips: list[Draw] = [
        partial(_stamp_chip, order.burgh(seat), value)
        for seat in order.seats
        for value in [1] * ones + [FIVE] * fives
    ]
    hint = order.words("kit.markers.hint", ones=ones, fives=fives)
    return section(order.words("kit.markers"), hint, in_rows(chips, CHIP, CHIP))


def largest_army(game: Towers) -> int:
    """Returns the army that the markers can show, however it is spread over the towers."""
    growth = ceil(_TURNS_OF_GROWTH * mean(gain_ways(game.dice)))
    return game.supply or game.markers + growth


def marker_counts(game: Towers) -> tuple[int, int]:
    """Counts each player's ones and fives. The ones are four a tower, plus one turn's gain."""
    army = largest_army(game)
    ones = (FIVE - 1) * game.towers + max(gain_ways(game.dice))
    return min(ones, army), army // FIVE


def _coaster(order: Order, place: Place, pen: PdfPen) -> None:
    burgh = order.burgh(place.seat)
    pen.stamp("keep", 0, 0, _keep)
    shield(burgh).fit(pen, 36, 17, 18, 18)
    art.emblem(burgh).fit(pen, 39.8, 19, 10.4, 10.4)
    for left in (18, 71.5):
        art.flag(burgh).fit(pen, left, 3, 8, 7)
    pen.box(8, COASTER - _GROUND, COASTER - 16, 9, 2, burgh_colour(burgh))
    write_title(pen, order, place.seat, 12, COASTER - 6.9, 4.6, _NAME_ROOM, WHITE)
    pen.label(COASTER - 14, COASTER - 8.5, place.letter.upper(), 6, WHITE)
    with pen.cutting():
        pen.box(0, 0, COASTER, COASTER, 4)


def _keep(pen: PdfPen) -> None:
    """Draws a tower with a wide doorway for its markers."""
    landscape(pen, COASTER, COASTER, _GROUND, skyline=42)
    foot = COASTER - _GROUND
    pen.path(f"M11 {foot}L17 24H73L79 {foot}Z", "stone")
    pen.path(art.battlements(15, 10, 60, 24, teeth=5), "stone")
    pen.path("M19 30H27M23 34H33M57 29H66M62 33.5H71", None, "shade", 0.4)
    pen.path(f"M14.5 {foot}L17.5 45Q18 37 26 37H64Q72 37 72.5 45L75.5 {foot}Z", "ivory", "mortar")
    with pen.at(37, 48, 0.8):
        pen.path(HERALDRY["marker"], "parchment", "stone", 0.4)


def _stamp_chip(burgh: int, value: int, pen: PdfPen) -> None:
    pen.stamp(f"chip{burgh}x{value}", CHIP / 2, CHIP / 2, partial(_chip, burgh, value))


def _chip(burgh: int, value: int, pen: PdfPen) -> None:
    """Draws a marker. A one is pale, and a five is dark with a second ring."""
    colour, radius = burgh_colour(burgh), CHIP / 2
    five = value == FIVE
    pen.circle(0, 0, radius - 1.2, colour if five else "ivory", colour, 0.9 if five else 0.5)
    if five:
        pen.circle(0, 0, radius - 2.3, None, WHITE, 0.25)
    paint = WHITE if five else colour
    art.emblem(burgh, paint).fit(pen, -3.4, -6.3, 6.8, 6.8)
    pen.label(0, 3.6, value, 5.8, paint)
    with pen.cutting():
        pen.circle(0, 0, radius)
