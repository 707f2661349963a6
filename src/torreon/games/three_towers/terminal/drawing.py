"""Draws The Three Towers: the burghs, the quarry and the die in hand."""

from itertools import islice

from rich.text import Text

from torreon.engine import Place, State
from torreon.engine.display import DieData
from torreon.games.three_towers.display import DISPLAY
from torreon.games.three_towers.display.board import PlotData, ThreeTowersBurgh
from torreon.terminal.blocks import DIE_STYLES, Block, block, centred, flow, large_die
from torreon.terminal.roster import Roster

_HEAP_ROWS = (6, 5, 4, 3, 2, 1)
_HEAP_COLOURS = {"yellow": "color(178)", "green": "color(34)", "red": "color(160)"}


def draw(state: State, roster: Roster, width: int, playing: bool) -> Block:
    board, settings = DISPLAY.board(state), state.game.settings
    plots = [plot for burgh in board["burghs"] for plot in burgh["plots"]]
    inside = _inside(plots)
    blocks = []
    for seat, burgh in enumerate(board["burghs"], 1):
        colour = roster.colour(seat)
        row = [_plot(plot, inside, settings["height"], colour) for plot in burgh["plots"]]
        status = _status(burgh, settings["towers"], settings["sides"], roster)
        blocks.append(roster.burgh(seat, flow(row, width), status, playing and seat == state.seat))
    blocks.append(_quarry(board["quarry"], settings["zombie"], roster))
    if board["hand"]:
        blocks.append(_hand(board["hand"], board["borrowed"], settings["sides"], roster))
    return flow(blocks, width, gap=3)


def draw_place(state: State, place: Place, roster: Roster) -> Block:
    plot = DISPLAY.board(state)["burghs"][place.seat - 1]["plots"][place.column]
    return _plot(plot, _inside([plot]), state.game.settings["height"], roster.colour(place.seat))


def _inside(plots: list[PlotData]) -> int:
    """Returns the inner width that a tower needs for the widest die on these plots."""
    return max([3, *(len(_die_text(die)) for plot in plots for die in plot["dice"])])


def _die_text(die: DieData) -> str:
    bonus = die["value"] - die["face"]
    return f"{die['face']}{bonus:+}={die['value']}" if bonus else str(die["value"])


def _plot(plot: PlotData, inside: int, height: int, colour: str) -> Block:
    dice = plot["dice"]
    lines = block([" │►"], f"bold {colour}") if plot["secured"] else []
    lines += block(["", "X" if plot["blocked"] else "·"] * (height - len(dice)), "dim")
    for depth, die in enumerate(reversed(dice)):
        edge = f"├{'─' * inside}┤" if depth else f"┌{'─' * inside}┐"
        if plot["finished"] and not depth:
            edge = "█▄" * (inside // 2 + 1) + "█"
        face = (_die_text(die).center(inside), f"bold {DIE_STYLES[die['colour']]}")
        lines += [Text(edge, colour), Text.assemble("│", face, "│", style=colour)]
    foot = "╧" if dice else "═"
    lines += [
        Text(f"═{foot}{'═' * inside}{foot}═", "dim"),
        Text(plot["place"], f"bold {colour}"),
        Text(_takes(plot), "bold red" if plot["blocked"] else "dim"),
    ]
    return centred(lines)


def _takes(plot: PlotData) -> str:
    """Shows the values to build next or, after a cross, those to swap for the top die."""
    sign, ends = ("x", plot["freed_by"]) if plot["blocked"] else ("↑", plot["takes"])
    if ends is None:
        return sign if plot["blocked"] else ""
    return sign + " " * plot["blocked"] + "-".join(map(str, dict.fromkeys(ends)))


def _status(burgh: ThreeTowersBurgh, needed: int, sides: int, roster: Roster) -> str:
    finished = sum(plot["finished"] for plot in burgh["plots"])
    parts = [roster("terminal.complete") if burgh["complete"] else f"{finished}/{needed}"]
    if burgh["run"]:
        parts.append(roster("terminal.run", sixes="-".join([str(sides)] * burgh["run"])))
    return " · ".join(parts)


def _quarry(quarry: dict[str, int], zombie: bool, roster: Roster) -> Block:
    total = sum(quarry.values())
    scale = min(sum(_HEAP_ROWS) / max(total, 1), 1)
    stones = (
        Text("■", _HEAP_COLOURS[colour] if zombie else "color(137)")
        for colour, count in quarry.items()
        for _ in range(round(count * scale))
    )
    heap = [Text(" ").join(islice(stones, length)) for length in _HEAP_ROWS]
    lines = [*filter(None, reversed(heap)), Text("═" * 13, "dim")]
    lines.append(Text(roster("terminal.quarry", count=total), "bold"))
    counts = [roster(f"terminal.quarry.{name}", count=count) for name, count in quarry.items()]
    return centred(lines + block(counts if zombie else [""] * 3))


def _hand(die: DieData, borrowed: bool, sides: int, roster: Roster) -> Block:
    colour = "plain" if borrowed else die["colour"]
    caption = roster("terminal.borrowed" if borrowed else "terminal.hand")
    worth = (
        ["", ""] if colour == "plain" else [_die_text(die), roster(f"three-towers.colour.{colour}")]
    )
    lines = [*large_die(die["face"], sides, colour), Text(caption, "bold")]
    return centred(lines + block([*worth, ""]))
