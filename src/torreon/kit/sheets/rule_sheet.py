"""The rules on one page, each with its picture and its marks, and then any house rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from torreon.drawing import art
from torreon.drawing.fonts import can_print
from torreon.drawing.pdf import LEADING, PdfPen, wrap
from torreon.drawing.pen import ACCENT, WHITE, Style
from torreon.engine.rulebook import MARKS, Chapter, Rule
from torreon.kit.layout import HEIGHT, WIDTH, Block, section
from torreon.kit.motifs import landscape
from torreon.kit.order import Order
from torreon.kit.parts import KitParts

_MASTHEAD = 25
_LEGEND = 5
_RIBBON = 6.5
_GUTTER = 2
_PADDING = 1.4
_HALF = (WIDTH - _GUTTER) / 2
_LARGEST_TEXT = 3.1
_LOWEST_ROW = 18
_PICTURE_HEIGHT = 22
_MARK_PAINTS = {"T": WHITE, "I": "gold", "X": "sky"}
_HOUSE_TEXT = 3.4
_HOUSE_PADDING = 3
_HOUSE_ROOM = WIDTH - 2 * _HOUSE_PADDING
_MOST_HOUSE_LINES = 40


def rule_sheet(order: Order, parts: KitParts) -> Block:
    return Block(HEIGHT, _RuleSheet(order, parts).draw)


class _RuleSheet:
    def __init__(self, order: Order, parts: KitParts) -> None:
        self._order = order
        self._say = order.words.say
        self._figures = {
            name: parts.illustrate(rule.example)
            for name, rule in order.book.rules.items()
            if rule.example
        }
        chapters = order.book.chapters
        self._rows = [pair for chapter in chapters for pair in _pairs(chapter)]
        self._room = HEIGHT - _MASTHEAD - _LEGEND - len(chapters) * _RIBBON
        sizes = count(_LARGEST_TEXT, -0.05)
        self._size = next(size for size in sizes if self._spare(size) >= 0)

    def draw(self, pen: PdfPen) -> None:
        self._masthead(pen)
        extra = self._spare(self._size) / len(self._rows)
        top: float = _MASTHEAD
        for chapter in self._order.book.chapters:
            with pen.at(0, top):
                _ribbon(pen, self._say(chapter.title))
            top += _RIBBON
            for rules in _pairs(chapter):
                height = self._row_height(rules, self._size) + extra
                for column, rule in enumerate(rules):
                    with pen.at(column * (_HALF + _GUTTER), top):
                        self._panel(pen, rule, _panel_width(rules), height - 1.2)
                top += height
        self._legend(pen)

    def _spare(self, size: float) -> float:
        return self._room - sum(self._row_height(rules, size) for rules in self._rows)

    def _row_height(self, rules: Sequence[Rule], size: float) -> float:
        heights = (self._text_height(rule, _panel_width(rules), size) for rule in rules)
        return max(_LOWEST_ROW, *heights) + 2 * _PADDING + 1.2

    def _text_height(self, rule: Rule, width: float, size: float) -> float:
        room = width - self._picture_width(rule, width) - size * 1.4 - 3 * _PADDING
        lines = sum(len(wrap(self._say(clause.text), size, room)) for clause in rule.clauses)
        return size * (1.6 + lines * LEADING)

    def _picture_width(self, rule: Rule, panel: float) -> float:
        """A wide picture gets more of the panel."""
        figure = self._figures.get(rule.name)
        wanted = _PICTURE_HEIGHT * figure.width / figure.height if figure else 0
        return min(max(wanted, panel * 0.28), panel * 0.45)

    def _panel(self, pen: PdfPen, rule: Rule, width: float, height: float) -> None:
        size, picture = self._size, self._picture_width(rule, width)
        pen.box(0, 0, width, height, 2, "ivory", "shade", 0.2)
        if rule.example is None:
            note = self._say(rule.why_no_example)
            pen.paragraph(3, height / 2 - 5, picture - 4, note, size, "italic")
        else:
            figure = self._figures[rule.name]
            figure.fit(pen, 2, _PADDING, picture - 2, height - 2 * _PADDING, most=0.75)
        left = picture + 2 * _PADDING
        top = (height - self._text_height(rule, width, size)) / 2
        pen.text(left, top + size * 1.15, self._say(rule.title), size * 1.2, "bold")
        top += size * 1.6
        indent = left + size * 1.4
        for clause in rule.clauses:
            _mark(pen, left, top + size * 0.05, clause.mark, size)
            text = self._say(clause.text)
            top += pen.paragraph(indent, top, width - indent - _PADDING, text, size)

    def _masthead(self, pen: PdfPen) -> None:
        order, height = self._order, _MASTHEAD - 1
        landscape(pen, WIDTH, height, ground=0, skyline=height)
        pen.box(0, 0, WIDTH, height, 4)
        pen.box(27, 2.5, WIDTH - 54, height - 5, 3, "ivory", "mortar")
        for seat, left in ((1, 7), (2, WIDTH - 21)):
            art.banner(order.burgh(seat)).fit(pen, left, 0, 14, 18.4)
        middle, room = WIDTH / 2, WIDTH - 60
        pen.text(middle, 11.3, self._say(order.book.title), 8.4, "bold", ACCENT, "centre", room)
        subtitle = order.house_note() or self._say(order.book.blurb)
        pen.text(middle, 15.9, subtitle, 2.7, align="centre", width=room)
        players = order.words("kit.players", count=order.game.players)
        credit = f"{self._say(order.book.credit)} · {players}"
        pen.text(middle, 19.6, credit, 2.5, "italic", align="centre", width=room)

    def _legend(self, pen: PdfPen) -> None:
        left, top = 0.0, HEIGHT - _LEGEND + 1.2
        for mark in MARKS:
            _mark(pen, left, top, mark, 2.7)
            left += pen.text(left + 4, top + 2.4, self._order.words(f"mark.{mark}"), 2.6) + 10


def _pairs(chapter: Chapter) -> Iterator[Sequence[Rule]]:
    """Puts two rules in a row. One that is left over has a row to itself."""
    return (chapter.rules[first : first + 2] for first in range(0, len(chapter.rules), 2))


def _panel_width(rules: Sequence[Rule]) -> float:
    return _HALF if len(rules) == 2 else WIDTH


def _ribbon(pen: PdfPen, title: str) -> None:
    length = pen.text(0.5, 4.9, title, 4.2, "bold", ACCENT)
    pen.line(length + 3, 3.5, WIDTH, 3.5, "shade", 0.4)


def _mark(pen: PdfPen, x: float, y: float, mark: str, size: float) -> None:
    """Draws a mark: in a circle for the author's rules, and in a square for ours."""
    side = size * 1.1
    pen.box(x, y, side, side, side / 2 if mark == "T" else 0.3, _MARK_PAINTS[mark], weight=0.15)
    pen.label(x + side / 2, y + side / 2, mark, size * 0.75)


def house_rules(order: Order) -> list[Block]:
    say, words = order.words.say, order.words
    panels = []
    for rule in order.book.house:
        title = f"{say(rule.title)} · {say(rule.whose)}"
        text = say(rule.text)
        style: Style = "regular" if can_print(text, "regular") else "noto"
        lines = min(len(wrap(text, _HOUSE_TEXT, _HOUSE_ROOM, style)), _MOST_HOUSE_LINES)
        height = 2 * _HOUSE_PADDING + _HOUSE_TEXT * (1.6 + lines * LEADING)
        panels.append(Block(height, partial(_house_panel, title, text, style, height)))
    return section(words("house.title"), words("house.precedence"), panels) if panels else []


def _house_panel(title: str, text: str, style: Style, height: float, pen: PdfPen) -> None:
    top = _HOUSE_PADDING + _HOUSE_TEXT * 1.6
    pen.box(0, 0, WIDTH, height, 2, "ivory", "shade", 0.2)
    pen.text(
        _HOUSE_PADDING,
        _HOUSE_PADDING + _HOUSE_TEXT,
        title,
        _HOUSE_TEXT * 1.15,
        "bold",
        width=_HOUSE_ROOM,
    )
    pen.paragraph(_HOUSE_PADDING, top, _HOUSE_ROOM, text, _HOUSE_TEXT, style, height=height - top)
