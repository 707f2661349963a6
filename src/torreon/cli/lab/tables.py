"""Draws a report's tables and charts in the terminal. No figure is cut short to fit."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from torreon.lab.reporting.sheets import Column, EstimateText, Line, Sheet

INDENT = "  "

_GAP = 2
_BAR = 20
_SHORTEST_BAR = 8
_NARROWEST_LABEL = 14
_HISTOGRAM_ROWS = 5
_COLUMN_WIDTH = 3
_LABEL_EVERY = 3


class _Cells(NamedTuple):
    """A column of a table."""

    head: str
    cells: list[Text]

    @property
    def width(self) -> int:
        rows = (row for cell in self.cells for row in cell.plain.split("\n"))
        return max(map(cell_len, [*self.head.split(), *rows]))


def table(sheet: Sheet, width: int) -> Iterator[Text]:
    """Intervals that do not fit beside their figures go below them; failing that, it is split."""
    labels = max(cell_len(line.label) for line in sheet.lines)
    for stacked, least in ((False, 2 * _NARROWEST_LABEL), (True, _NARROWEST_LABEL)):
        columns = _columns(sheet, stacked)
        room = width - len(INDENT) - sum(column.width + _GAP for column in columns)
        if room >= min(labels, least) or (stacked and len(columns) == 1):
            break
    else:
        half = (len(columns) + 1) // 2
        yield from table(_part(sheet, slice(half)), width)
        yield Text()
        yield from table(_part(sheet, slice(half, None)), width)
        return

    bar = min(_BAR, room - labels - _GAP)
    if bar >= _SHORTEST_BAR and sheet.lines[0].bar:
        # Beside the first figure, which is the one that it draws.
        columns.insert(1, _Cells("", [_bar(line, bar) for line in sheet.lines]))
    yield from _lay_out(sheet, min(labels, max(room, _NARROWEST_LABEL)), columns, stacked)


def _lay_out(sheet: Sheet, labels: int, columns: Sequence[_Cells], stacked: bool) -> Iterator[Text]:
    grid = Table(
        box=None, padding=(0, 0, 0, _GAP), show_header=any(sheet.heads), header_style="dim"
    )
    grid.add_column(width=labels, overflow="fold")
    side: JustifyMethod = "right" if stacked else "left"
    widths = [column.width for column in columns]
    for column, size in zip(columns, widths, strict=True):
        grid.add_column(Text(column.head), width=size, justify=side)
    # Where labels take several lines too, a gap shows which lines belong together.
    spaced = stacked and any(cell_len(line.label) > labels for line in sheet.lines)
    for row, line in enumerate(sheet.lines):
        if spaced and row:
            grid.add_row()
        grid.add_row(Text(line.label), *(column.cells[row] for column in columns))
    width = _GAP + labels + sum(_GAP + size for size in widths)
    for segments in Console(file=io.StringIO(), width=width).render_lines(grid):
        yield Text.assemble(*((segment.text, segment.style or "") for segment in segments))


def _columns(sheet: Sheet, stacked: bool) -> list[_Cells]:
    return [
        _Cells(head, _cells([line.figures[index] for line in sheet.lines], stacked))
        for index, head in enumerate(sheet.heads)
    ]


def _part(sheet: Sheet, columns: slice) -> Sheet:
    lines = [Line(line.label, line.figures[columns]) for line in sheet.lines]
    return Sheet(sheet.title, sheet.heads[columns], lines)


def _cells(figures: Sequence[EstimateText], stacked: bool) -> list[Text]:
    widest = 0 if stacked else max(len(figure.text) for figure in figures)
    between = "\n" if stacked else " "
    return [
        Text.assemble(text.rjust(widest), (f"{between}({interval})" if interval else "", "dim"))
        for text, interval in figures
    ]


def _bar(line: Line, width: int) -> Text:
    filled = round(line.bar.value * width) if line.bar else 0
    return Text.assemble(("■" * filled, "cyan"), ("·" * (width - filled), "dim"))


def histogram(columns: Sequence[Column]) -> Iterator[Text]:
    tallest = max(column.share for column in columns)
    for row in reversed(range(_HISTOGRAM_ROWS)):
        line = Text(INDENT)
        for column in columns:
            filled = column.share / tallest * _HISTOGRAM_ROWS - row
            block = _block(filled, lowest=row == 0)
            line.append((block * 2).ljust(_COLUMN_WIDTH), "yellow" if column.unusual else "cyan")
        yield line
    axis = ""
    for index in range((len(columns) - 1) % _LABEL_EVERY, len(columns), _LABEL_EVERY):
        axis = axis.ljust(index * _COLUMN_WIDTH) + columns[index].label
    yield Text(INDENT + axis)


def _block(filled: float, lowest: bool) -> str:
    if filled >= 0.75:
        return "█"
    if filled >= 0.375:
        return "▄"
    return "▂" if filled >= 0.125 or (lowest and filled > 0) else " "
