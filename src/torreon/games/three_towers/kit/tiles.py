"""Pieces to cut out: tokens for the run, and tiles that stand in for dice."""

from functools import partial

from torreon.drawing import art
from torreon.drawing.pdf import PdfPen
from torreon.drawing.pen import HERALDRY, burgh_colour
from torreon.engine.steps import COLOUR_BONUS, Die
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.words import COLOUR_NAMES
from torreon.kit.layout import Block, Draw, in_rows, section
from torreon.kit.order import Order

TILE = 16
_GAP = 1.3


def tiles(order: Order, game: ThreeTowers) -> list[Block]:
    words = order.words
    values = range(game.masonry.lowest, game.masonry.highest + 1)
    faces = [
        _stamped(f"tile{value}", partial(_face, value, game.sides))
        for value in values
        for _ in range(min(game.stone, game.players * game.plots * _most_in_a_tower(game, value)))
    ]
    tokens: list[Draw] = [partial(_token, order.burgh(seat)) for seat in order.seats]
    hint = words("kit.tiles.zombie") if game.zombie else words("kit.tiles.hint", stone=game.stone)
    blocks = [
        *section(words("kit.tiles"), hint, _rows(faces)),
        *section(words("kit.tokens"), words("kit.tokens.hint"), _rows(tokens)),
    ]
    if game.zombie:
        chits = [
            _stamped(COLOUR_NAMES[colour], partial(_chit, order, colour))
            for colour, count in game.bag.items()
            for _ in range(count)
        ]
        blocks += section(words("kit.chits"), words("kit.chits.hint"), _rows(chits))
    return blocks


def _most_in_a_tower(game: ThreeTowers, value: int) -> int:
    """Returns how often a tower can hold a value: once, unless a house rule decides what fits."""
    if not game.masonry.fits:
        return 1
    # The tower with the most of the value stands for all those with the same die on top.
    towers, most = [game.empty_plot], 1
    for _ in range(game.height):
        raised = [tower.raised(Die(top)) for tower in towers for top in tower.builds]
        raised.sort(key=lambda tower: tower.dice.count(Die(value)))
        towers = list({tower.top: tower for tower in raised}.values())
        most = max([most, *(tower.dice.count(Die(value)) for tower in towers)])
    return most


def _rows(pieces: list[Draw]) -> list[Block]:
    return in_rows(pieces, TILE, TILE, _GAP)


def _stamped(name: str, draw: Draw) -> Draw:
    return lambda pen: pen.stamp(name, 0, 0, draw)


def _face(value: int, sides: int, pen: PdfPen) -> None:
    with pen.cutting():
        pen.box(0, 0, TILE, TILE, 0, "gold" if value >= sides else "ivory")
    if sides == 6 and 1 <= value <= sides:
        with pen.at(0, 0, TILE / 100):
            art.pips(pen, value)
    else:
        pen.label(TILE / 2, TILE / 2, value, 8.5)
        if value in (6, 9):
            pen.line(5.5, 12.8, 10.5, 12.8, weight=0.7)


def _chit(order: Order, colour: str, pen: PdfPen) -> None:
    name = COLOUR_NAMES[colour]
    paint = HERALDRY["dieColours"][name]
    with pen.cutting():
        pen.box(0, 0, TILE, TILE, 0, paint["fill"])
    bonus = {-1: "−1", 0: "±0", 1: "+1"}[COLOUR_BONUS[colour]]
    pen.label(TILE / 2, 6.3, bonus, 6.5, paint["ink"])
    pen.label(TILE / 2, 12.4, order.words(f"three-towers.colour.{name}"), 2.7, paint["ink"], 14)


def _token(burgh: int, pen: PdfPen) -> None:
    middle = TILE / 2
    pen.circle(middle, middle, middle - 1, burgh_colour(burgh))
    art.emblem(burgh).fit(pen, 3.5, 3.5, 9, 9)
    with pen.cutting():
        pen.circle(middle, middle, middle)
