"""The house rules, on the page after the game's own."""

from __future__ import annotations

from functools import partial

from torreon.drawing.fonts import can_print
from torreon.drawing.pdf import LEADING, PdfPen, wrap
from torreon.drawing.pen import Style
from torreon.kit.layout import WIDTH, Block, section
from torreon.kit.order import Order

_SIZE = 3.4
_PADDING = 3
_ROOM = WIDTH - 2 * _PADDING
_MOST_LINES = 40


def house_rules(order: Order) -> list[Block]:
    say, words = order.words.say, order.words
    panels = []
    for rule in order.book.house:
        title = f"{say(rule.title)} · {say(rule.whose)}"
        text = say(rule.text)
        style: Style = "regular" if can_print(text, "regular") else "noto"
        lines = min(len(wrap(text, _SIZE, _ROOM, style)), _MOST_LINES)
        height = 2 * _PADDING + _SIZE * (1.6 + lines * LEADING)
        panels.append(Block(height, partial(_panel, title, text, style, height)))
    return section(words("house.title"), words("house.precedence"), panels) if panels else []


def _panel(title: str, text: str, style: Style, height: float, pen: PdfPen) -> None:
    top = _PADDING + _SIZE * 1.6
    pen.box(0, 0, WIDTH, height, 2, "ivory", "shade", 0.2)
    pen.text(_PADDING, _PADDING + _SIZE, title, _SIZE * 1.15, "bold", width=_ROOM)
    pen.paragraph(_PADDING, top, _ROOM, text, _SIZE, style, height=height - top)
