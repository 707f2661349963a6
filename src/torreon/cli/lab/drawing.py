"""A sheet as lines of a terminal. A figure is never cut short to make it fit."""

import io
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from torreon.lab.showing.sheets import Column, Figure, Line, Sheet

INDENT = "  "

_GAP = 2
_BAR = 20
_SHORTEST_BAR = 8
_NARROWEST_LABEL = 14
_HISTOGRAM_ROWS = 5
_COLUMN_WIDTH = 3
_LABEL_EVERY = 3


def table(sheet: Sheet, width: int) -> Iterator[Text]:
    """Intervals that do not fit beside their figures go below them; failing that, it is split."""
    heads = list(sheet.heads)
    longest_label = max(cell_len(line.label) for line in sheet.lines)
    for stacked in (False, True):
        columns = [
            _cells(figures, stacked)
            for figures in zip(*(line.figures for line in sheet.lines), strict=True)
        ]
        widths = [_width(head, cells) for head, cells in zip(heads, columns, strict=True)]
        room = width - len(INDENT) - sum(widths) - _GAP * len(widths)
        if room >= min(longest_label, 2 * _NARROWEST_LABEL):
            break
    if room < min(longest_label, _NARROWEST_LABEL) and len(heads) > 1:
        half = (len(heads) + 1) // 2
        yield from table(_part(sheet, slice(half)), width)
        yield Text()
        yield from table(_part(sheet, slice(half, None)), width)
        return
    labels = min(longest_label, max(room, _NARROWEST_LABEL))
    bar = min(_BAR, room - labels - _GAP)
    if bar >= _SHORTEST_BAR and sheet.lines[0].bar:
        # It draws the first figure.
        heads.insert(1, "")
        columns.insert(1, [_bar(line, bar) for line in sheet.lines])
        widths.insert(1, bar)

    grid = Table(
        box=None, padding=(0, 0, 0, _GAP), show_header=any(sheet.heads), header_style="dim"
    )
    grid.add_column(width=labels, overflow="fold")
    for head, size in zip(heads, widths, strict=True):
        grid.add_column(Text(head), width=size, justify="right" if stacked else "left")
    for line, *cells in zip(sheet.lines, *columns, strict=True):
        # Where a label takes several lines, a gap shows which of them belong together.
        if stacked and grid.rows and longest_label > labels:
            grid.add_row()
        grid.add_row(Text(line.label), *cells)
    console = Console(file=io.StringIO(), width=sum(widths) + labels + _GAP * (1 + len(widths)))
    for segments in console.render_lines(grid):
        yield Text.assemble(*((segment.text, segment.style or "") for segment in segments))


def _part(sheet: Sheet, columns: slice) -> Sheet:
    lines = [Line(line.label, line.figures[columns]) for line in sheet.lines]
    return Sheet(sheet.title, sheet.heads[columns], lines)


def _cells(figures: Sequence[Figure], stacked: bool) -> list[Text]:
    widest = 0 if stacked else max(len(figure.text) for figure in figures)
    between = "\n" if stacked else " "
    return [
        Text.assemble(text.rjust(widest), (f"{between}({interval})" if interval else "", "dim"))
        for text, interval in figures
    ]


def _width(head: str, cells: Sequence[Text]) -> int:
    pieces = [*head.split(), *(row for cell in cells for row in cell.plain.split("\n"))]
    return max(map(cell_len, pieces))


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
