"""A sheet on which to keep the score of many games."""

from torreon.drawing import art
from torreon.drawing.pdf import PdfPen
from torreon.kit.layout import HALF_PAGE, HEADING, WIDTH, Block, headed
from torreon.kit.motifs import write_title
from torreon.kit.order import Order

_HEIGHT = HALF_PAGE - HEADING
_GAMES = 10
_HEAD = 19
_NUMBER, _DATE = 9, 34


def score_sheet(order: Order) -> Block:
    words = order.words
    pitch = (_HEIGHT - _HEAD) / (_GAMES + 1)
    column = (WIDTH - _DATE) / order.game.players

    def draw(pen: PdfPen) -> None:
        pen.box(0, 0, WIDTH, _HEAD, fill="parchment", stroke=None)
        pen.box(0, _HEIGHT - pitch, WIDTH, pitch, fill=art.PALE_GOLD, stroke=None)
        pen.label((_NUMBER + _DATE) / 2, _HEAD / 2, words("kit.score.date"), 3.2)
        pen.label(_DATE / 2, _HEIGHT - pitch / 2, words("kit.score.wins"), 3.2)
        pen.line(_NUMBER, 0, _NUMBER, _HEIGHT - pitch, "shade", 0.2)
        for game in range(_GAMES + 1):
            top = _HEAD + game * pitch
            pen.line(0, top, WIDTH, top, "shade", 0.2)
            if game < _GAMES:
                pen.label(_NUMBER / 2, top + pitch / 2, game + 1, 3)
        for seat in order.seats:
            left = _DATE + (seat - 1) * column
            pen.line(left, 0, left, _HEIGHT, "shade", 0.2)
            art.banner(order.burgh(seat)).fit(pen, left, 0, column, 11.5)
            write_title(pen, order, seat, left + column / 2, 16.37, 3.2, column - 1, align="centre")
        pen.box(0, 0, WIDTH, _HEIGHT, weight=0.4)

    hint = words("kit.score.hint")
    if order.unprintable:
        hint += " " + words("kit.name_by_hand")
    return headed(words("kit.score"), hint, Block(_HEIGHT, draw))
