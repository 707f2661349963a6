"""The printed kit: one PDF with all that a variant needs on a kitchen table."""

from threading import Lock

from torreon.engine.parts import required
from torreon.kit.layout import to_pdf
from torreon.kit.order import PAPERS, KitError, Order
from torreon.kit.sheets.cards import reference_cards
from torreon.kit.sheets.classroom import answer_sheet, class_sheet, worksheet
from torreon.kit.sheets.head_starts import head_start_sheet
from torreon.kit.sheets.paper_die import paper_die
from torreon.kit.sheets.rule_sheet import house_rules, rule_sheet
from torreon.kit.sheets.score import score_sheet
from torreon.language import Message

__all__ = ["PAPERS", "KitError", "Order", "make_kit"]


# ReportLab reads a font through one file position, which all documents share.
_font_lock = Lock()


def make_kit(order: Order) -> bytes:
    """Returns the PDF. The same order always gives the same bytes."""
    parts = required(order.game.parts.kit, order.game, Message("part.no_kit"))(order)
    with _font_lock:
        sheets = {
            "rules": [rule_sheet(order, parts), *house_rules(order)],
            "pieces": parts.pieces,
            "cards": reference_cards(order, parts),
            "die": [paper_die(order, parts.sides)],
            "score": [score_sheet(order)],
        }
        if order.variant.most_head_start == order.game.most_head_start:
            sheets["head-starts"] = head_start_sheet(order, parts)
        if not order.variant.house:  # The experiments' answers are those of the plain game.
            sheets["worksheet"] = [worksheet(order, parts.experiments)]
            sheets["class"] = [class_sheet(order, parts.experiments)]
            sheets["answers"] = [answer_sheet(order, parts.experiments)]
        blocks = [block for part in sheets if part in order.parts for block in sheets[part]]
        if not blocks:
            raise KitError(Message("kit.error.nothing"))
        return to_pdf(order, blocks)
