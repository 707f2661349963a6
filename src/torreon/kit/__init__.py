"""The printed kit: one PDF with all that a variant needs on a kitchen table."""

from __future__ import annotations

from importlib import import_module
from threading import Lock

from torreon.kit.layout import bind
from torreon.kit.order import PAPERS, KitError, Order
from torreon.kit.parts import Parts
from torreon.kit.sheets.cards import reference_cards
from torreon.kit.sheets.classroom import classroom_sheet
from torreon.kit.sheets.paper_die import paper_die
from torreon.kit.sheets.rule_sheet import rule_sheet
from torreon.kit.sheets.score import score_sheet

__all__ = ["PAPERS", "KitError", "Order", "make_kit"]

# ReportLab reads a font through one file position, which all documents share.
_press = Lock()


def make_kit(order: Order) -> bytes:
    """The PDF. The same order always gives the same bytes."""
    folder = order.game.name.replace("-", "_")
    parts: Parts = import_module(f"{__name__}.{folder}").parts(order)
    with _press:
        blocks = [
            rule_sheet(order, parts),
            *parts.pieces,
            *reference_cards(order, parts),
            paper_die(order, parts.sides),
            score_sheet(order),
            classroom_sheet(order, parts.experiments),
        ]
        return bind(order, blocks)
