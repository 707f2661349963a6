"""The steps of head start, as pictures of what to set up."""

from collections.abc import Callable, Sequence
from functools import partial

from torreon.drawing.figure import Figure, column, row
from torreon.drawing.pdf import PdfPen
from torreon.engine import State
from torreon.kit.layout import WIDTH, Block, in_rows, section
from torreon.kit.order import Order
from torreon.kit.parts import KitParts

_GAP = 2
_ACROSS = 4
_CELL_WIDTH, _CELL_HEIGHT = (WIDTH - _GAP * (_ACROSS - 1)) / _ACROSS - 0.01, 27
_TITLE = 7
_CHOSEN_HEIGHT = 36
_NOTE_HEIGHT = 8
_SEATS_IN_A_ROW = 4


def head_start_sheet(order: Order, parts: KitParts) -> list[Block]:
    game, words = order.game, order.words
    if not game.most_head_start:
        return []
    cells = []
    for steps in range(game.most_head_start + 1):
        state = game.laid_out((steps,) + (0,) * (game.players - 1))
        title = words("kit.head_start.steps", count=steps)
        figure = _side_by_side(parts.burgh, state, seats=(1, 2))
        cells.append(partial(_panel, title, figure, _CELL_WIDTH, _CELL_HEIGHT))
    rows = in_rows(cells, _CELL_WIDTH, _CELL_HEIGHT, _GAP)
    if any(order.head_start):
        rows.insert(0, _chosen(order, parts))
    hint = words(f"{game.name}.head_start")
    blocks = section(words("kit.head_start"), hint, [_together(rows)])
    return [_together([*blocks, _note(words("kit.head_start.even"))])]


def _chosen(order: Order, parts: KitParts) -> Block:
    state = order.game.laid_out(order.head_start)
    steps = " · ".join(map(str, order.head_start))
    title = order.words("kit.head_start.chosen", steps=steps)
    figure = _side_by_side(parts.burgh, state, order.seats)
    return Block(_CHOSEN_HEIGHT, partial(_panel, title, figure, WIDTH, _CHOSEN_HEIGHT))


def _side_by_side(
    burgh: Callable[[State, int], Figure], state: State, seats: Sequence[int]
) -> Figure:
    burghs = [burgh(state, seat) for seat in seats]
    rows = (burghs[at : at + _SEATS_IN_A_ROW] for at in range(0, len(burghs), _SEATS_IN_A_ROW))
    return column(*(row(*some, gap=10, align=1) for some in rows), gap=4)


def _panel(title: str, figure: Figure, width: float, height: float, pen: PdfPen) -> None:
    pen.box(0, 0, width, height, 2, "parchment", "shade", 0.3)
    pen.label(width / 2, _TITLE / 2 + 0.5, title, 3.4, width=width - 4)
    figure.fit(pen, 2, _TITLE, width - 4, height - _TITLE - 2)


def _note(text: str) -> Block:
    def draw(pen: PdfPen) -> None:
        pen.paragraph(0, 0, WIDTH, text, 2.9, height=_NOTE_HEIGHT)

    return Block(_NOTE_HEIGHT, draw)


def _together(blocks: Sequence[Block]) -> Block:
    def draw(pen: PdfPen) -> None:
        top = 0.0
        for block in blocks:
            with pen.at(0, top):
                block.draw(pen)
            top += block.height + _GAP

    return Block(sum(block.height + _GAP for block in blocks) - _GAP, draw)
