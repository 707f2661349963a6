"""Stacks blocks on pages, each page with a footer and a ruler.

Everything is laid out in one frame that fits both A4 and Letter with a margin of 10 mm or more,
so nothing is ever scaled to the paper.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from torreon.drawing.fonts import font_name
from torreon.drawing.pdf import PdfPen
from torreon.engine.rulebook import variant_name
from torreon.kit.order import PAPERS, Order

# In millimetres.
WIDTH, HEIGHT = 190, 246
HALF_PAGE = 121
HEADING = 12
_FOOTER = 12
_GAP = 2
_RULER = 50

Draw = Callable[[PdfPen], None]


class Block(NamedTuple):
    """A strip as wide as the frame, which is never split between pages."""

    height: float
    draw: Draw


def headed(title: str, hint: str, block: Block) -> Block:
    def draw(pen: PdfPen) -> None:
        pen.text(0, 4.6, title, 4.8, "bold", width=WIDTH)
        pen.text(0, 9.3, hint, 2.9, width=WIDTH)
        with pen.at(0, HEADING):
            block.draw(pen)

    return Block(HEADING + block.height, draw)


def in_rows(pieces: Sequence[Draw], width: float, height: float, gap: float = 2) -> list[Block]:
    """Sets pieces of one size in rows. Each draws itself from its top left corner."""
    across = int((WIDTH + gap) // (width + gap))
    indent = (WIDTH + gap - across * (width + gap)) / 2

    def draw(row: Sequence[Draw], pen: PdfPen) -> None:
        for column, piece in enumerate(row):
            with pen.at(indent + column * (width + gap), 0):
                piece(pen)

    rows = (pieces[first : first + across] for first in range(0, len(pieces), across))
    return [Block(height, partial(draw, row)) for row in rows]


def section(title: str, hint: str, blocks: Sequence[Block]) -> list[Block]:
    """Puts the blocks under one heading, which stays with the first."""
    return [headed(title, hint, blocks[0]), *blocks[1:]]


def to_pdf(order: Order, blocks: Iterable[Block]) -> bytes:
    file = BytesIO()
    width, height = PAPERS[order.paper]
    canvas = Canvas(
        file,
        (width, height),
        invariant=True,
        # Or the file would name Helvetica, which is not embedded. The stubs have the type wrong.
        initialFontName=font_name("regular"),  # type: ignore[arg-type]
        lang=order.words.language,
    )
    title = order.words.say(order.book.title)
    canvas.setTitle(order.words("kit.title", game=title))
    canvas.setAuthor(order.words.say(order.book.credit))
    canvas.setSubject(order.words.say(variant_name(order.variant)))
    canvas.setCreator("Torreón")
    # Asks a viewer not to "fit to page", which would shrink the pieces.
    canvas.setViewerPreference("PrintScaling", "None")

    pen = PdfPen(canvas, order.colour)
    pages = list(_paginate(blocks))
    for number, page in enumerate(pages, 1):
        canvas.translate((width - WIDTH * mm) / 2, (height + (HEIGHT + _FOOTER) * mm) / 2)
        canvas.scale(mm, -mm)
        pen.round_corners()
        for top, block in page:
            with pen.at(0, top):
                block.draw(pen)
        with pen.at(0, HEIGHT):
            _footer(pen, order, order.words("kit.page", game=title, page=number, pages=len(pages)))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _paginate(blocks: Iterable[Block]) -> Iterator[list[tuple[float, Block]]]:
    page: list[tuple[float, Block]] = []
    top = 0.0
    for block in blocks:
        if page and top + block.height > HEIGHT:
            yield page
            page, top = [], 0
        page.append((top, block))
        top += block.height + _GAP
    yield page


def _footer(pen: PdfPen, order: Order, page: str) -> None:
    left = WIDTH - _RULER - 0.5
    pen.text(0, 5.3, page, 2.6, "bold", width=left - 4)
    variant = order.words.say(variant_name(order.variant))
    pen.paragraph(0, 6.2, left - 4, variant, 2.3, height=_FOOTER - 6.2)
    pen.stamp("ruler", left, 3.5, _ruler)
    pen.text(left + _RULER, 10.6, order.words("kit.ruler"), 2.2, align="right", width=_RULER)


def _ruler(pen: PdfPen) -> None:
    pen.line(0, 0, _RULER, 0, weight=0.25)
    for tick in range(_RULER + 1):
        length = 3.6 if tick % 10 == 0 else 2.4 if tick % 5 == 0 else 1.4
        pen.line(tick, 0, tick, length, weight=0.15)
