"""A mat for each burgh: its plots, and a track for its run of sixes."""

from functools import partial

from torreon.drawing import art
from torreon.drawing.pdf import SMALLEST, PdfPen, shortened
from torreon.drawing.pen import WHITE, burgh_colour
from torreon.engine import Die
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.teaching.rulebook import wording
from torreon.kit.layout import HALF_PAGE, WIDTH, Block
from torreon.kit.motifs import landscape
from torreon.kit.order import Order

# A 16 mm die, with a millimetre to spare on each side.
SLOT = 18
_STOREY = 19.5
_HEADER = 33
_ROOF = 17
_GROUND = 12
_TRACK_PITCH = 19
_TRACK_WIDTH = _TRACK_PITCH * (RAZING_RUN + 1) + 3
_TRACK_LEFT = WIDTH - _TRACK_WIDTH - 4


def mats(order: Order, game: ThreeTowers) -> list[Block]:
    height = max(HALF_PAGE, _HEADER + _ROOF + game.height * _STOREY + _GROUND)
    return [Block(height, partial(_mat, order, game, seat, height)) for seat in order.seats]


def _mat(order: Order, game: ThreeTowers, seat: int, height: float, pen: PdfPen) -> None:
    landscape(pen, WIDTH, height, _GROUND, skyline=55)
    _nameplate(pen, order, seat)
    pen.stamp("track", _TRACK_LEFT, 4, partial(_track, order, game))
    pitch = min(46, (WIDTH - 6) / game.plots)
    width = min(30, pitch - 2.6)
    for place in game.book.places[seat - 1]:
        middle = WIDTH / 2 + (place.column - (game.plots - 1) / 2) * pitch
        with pen.at(middle, height - _GROUND):
            art.flag(order.burgh(seat)).fit(pen, 0, -game.height * _STOREY - _ROOF - 1, 11.5, 10)
            pen.stamp("plot", 0, 0, partial(_plot, game, width))
            pen.box(-width / 2 - 1, 0, width + 2, 8.5, 1.5, burgh_colour(order.burgh(seat)))
            pen.label(0, 4.25, place.letter.upper(), 5.5, WHITE)
    with pen.cutting():
        pen.box(0, 0, WIDTH, height, 4)


def _nameplate(pen: PdfPen, order: Order, seat: int) -> None:
    art.banner(order.burgh(seat)).fit(pen, 6, 0, 22, 28.9)
    left, room = 32, _TRACK_LEFT - 36
    colour = burgh_colour(order.burgh(seat))
    pen.text(left, 13, order.burgh_name(seat), 8, "bold", colour, width=room)
    if name := order.name(seat):
        style = order.name_style
        pen.text(left, 22, shortened(name, SMALLEST, room, style), 5.5, style, width=room)
    else:
        length = pen.text(left, 23, order.words("kit.class.name"), 2.8)
        pen.line(left + length + 2, 23.4, left + room, 23.4, "mortar", 0.2)


def _track(order: Order, game: ThreeTowers, pen: PdfPen) -> None:
    pen.box(0, 0, _TRACK_WIDTH, 26, 3, "ivory", "mortar")
    title = order.words.say(wording(game).say("kit.run"))
    pen.label(_TRACK_WIDTH / 2, 3.9, title, 3, width=_TRACK_WIDTH - 4)
    for run in range(RAZING_RUN + 1):
        with pen.at(1.5 + (run + 0.5) * _TRACK_PITCH, 15.8):
            pen.circle(0, 0, 8.5, art.PALE_GOLD if run else WHITE, "mortar")
            if run == RAZING_RUN:
                art.picture("raze").fit(pen, -2, -5, 9, 9)
            pen.label(-4.6 if run == RAZING_RUN else 0, 0, run, 6)


def _plot(game: ThreeTowers, width: float, pen: PdfPen) -> None:
    """Draws a plot from the middle of its foot. Each storey shows the values that fit there."""
    top = -game.height * _STOREY - 1
    pen.box(-width / 2, top, width, -top, fill="stone")
    pen.path(art.battlements(-width / 2 - 1, top - 7, width + 2, top), "stone")
    for level in range(1, game.height + 1):
        y = -level * _STOREY
        if width > SLOT + 4:
            for course, brick in enumerate((3, 9.5, 16)):
                side = 1 if (level + course) % 2 else -1
                pen.line(side * width / 2, y + brick, side * (SLOT / 2 + 2), y + brick, "shade")
        pen.box(-SLOT / 2, y, SLOT, SLOT, 2.5, "ivory", "mortar")
        sound, blocking = _values_at(game, level)
        pen.label(0, y + SLOT * (0.3 if blocking else 0.5), _span(sound), 4.2, "mortar", SLOT - 3)
        if blocking:
            pen.label(-3.5, y + SLOT * 0.72, _span(blocking), 3.4, "mortar", SLOT / 2 - 1)
            art.picture("blocked").fit(pen, 1, y + SLOT * 0.72 - 3.2, 6.4, 6.4)


def _values_at(game: ThreeTowers, level: int) -> tuple[list[int], list[int]]:
    """Lists the values that can be built at a level: those that leave room, and the dead ends."""
    # One tower stands for all those with the same value on top.
    towers = {0: game.empty_plot}
    for _ in range(level):
        below = [tower for tower in towers.values() if not tower.blocked]
        towers = {top: tower.raised(Die(top)) for tower in below for top in tower.builds}
    blocking = [top for top, tower in towers.items() if tower.blocked]
    return [top for top in towers if top not in blocking], blocking


def _span(values: list[int]) -> str:
    return "–".join(map(str, sorted({min(values), max(values)}))) if values else ""
