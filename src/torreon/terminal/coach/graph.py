"""One seat's chance of winning through a game, drawn in blocks."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from torreon.terminal.blocks import Block

_AXIS = len("100 │")
_WIDEST_STEP = 4


def graph(
    chances: Sequence[float], mistakes: Iterable[int], width: int, rows: int, colour: str
) -> Block:
    """`chances` has an entry for the start and each step. A `?` stands under each mistake."""
    columns = min(max(width - _AXIS, 2), len(chances) * _WIDEST_STEP)
    last = len(chances) - 1
    halves = [
        round(chances[round(column * last / (columns - 1))] * rows * 2) for column in range(columns)
    ]
    labels = {rows - 1: "100", rows // 2: "50", 0: "0"}
    lines = []
    for row in reversed(range(rows)):
        blank = "·" if row == rows // 2 else " "
        cells = "".join(f"{blank}▄█"[min(max(height - 2 * row, 0), 2)] for height in halves)
        lines.append(Text.assemble((f"{labels.get(row, ''):>3} │", "dim"), (cells, colour)))

    marked = {round(step * (columns - 1) / last) for step in mistakes}
    axis = Text(f"{'└':>{_AXIS}}", "dim")
    for column in range(columns):
        axis.append(*(("?", "bold not dim") if column in marked else ("─", "")))
    return [*lines, axis, Text(f"{' ' * _AXIS}0{last:>{columns - 1}}", "dim")]
