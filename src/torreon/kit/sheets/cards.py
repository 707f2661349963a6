"""A reference card for each player."""

from functools import partial

from torreon.drawing import art
from torreon.drawing.pdf import PdfPen
from torreon.drawing.pen import ACCENT, WHITE, burgh_colour
from torreon.kit.layout import HALF_PAGE, HEADING, Block, in_rows, section
from torreon.kit.motifs import write_title
from torreon.kit.order import Order
from torreon.kit.parts import KitParts

_WIDTH, _HEIGHT = 92, HALF_PAGE - HEADING
_BAND = 14
_SUBHEAD = 4.8
_TEXT_LEFT = 16


def reference_cards(order: Order, parts: KitParts) -> list[Block]:
    cards = [partial(_card, order, parts, seat) for seat in order.seats]
    words = order.words
    return section(words("kit.cards"), words("kit.cut"), in_rows(cards, _WIDTH, _HEIGHT, gap=4))


def _card(order: Order, parts: KitParts, seat: int, pen: PdfPen) -> None:
    pen.stamp("card", 0, 0, partial(_reminders, order, parts))
    pen.box(2, 2, _WIDTH - 4, _BAND - 2, 2.5, burgh_colour(order.burgh(seat)))
    art.emblem(order.burgh(seat)).fit(pen, 4.5, 3.5, 9, 9)
    room = _WIDTH - _TEXT_LEFT - 5
    write_title(pen, order, seat, _TEXT_LEFT, 9.8, 5, room, WHITE)
    with pen.cutting():
        pen.box(0, 0, _WIDTH, _HEIGHT, 4)


def _reminders(order: Order, parts: KitParts, pen: PdfPen) -> None:
    say = order.words.say
    chapters = {
        say(chapter.title): rules
        for chapter in order.book.chapters
        if (rules := [rule for rule in chapter.rules if rule.name in parts.card])
    }
    house_note = order.house_note()
    subheads = len(chapters) + bool(house_note)
    pitch = (_HEIGHT - _BAND - 2.5 - subheads * _SUBHEAD) / sum(map(len, chapters.values()))
    size = min(3, pitch / 2.9)
    room = _WIDTH - _TEXT_LEFT - 3
    pen.box(0, 0, _WIDTH, _HEIGHT, 4, "ivory", None)
    top: float = _BAND
    if house_note:
        pen.text(3.5, top + 3.9, house_note, 3, "bold", width=_WIDTH - 7)
        top += _SUBHEAD
    for title, rules in chapters.items():
        length = pen.text(3.5, top + 3.9, title, 3, "bold", ACCENT)
        pen.line(length + 5.5, top + 2.9, _WIDTH - 3, top + 2.9, "shade", 0.2)
        top += _SUBHEAD
        for rule in rules:
            parts.card[rule.name].fit(pen, 3.5, top + 0.4, 10.5, pitch - 0.8)
            pen.text(_TEXT_LEFT, top + size * 1.1, say(rule.title), size, "bold", width=room)
            below = size * 1.35
            pen.paragraph(_TEXT_LEFT, top + below, room, say(rule.gist), size, height=pitch - below)
            top += pitch
