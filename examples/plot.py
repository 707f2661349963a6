"""Draws a learning curve as SVG, so that the example needs no plotting library."""

import math

WIDTH, HEIGHT = 640, 380
LEFT, RIGHT, TOP, BOTTOM = 64, 560, 56, 324
INK, GRID, LINE = "#33302b", "#e6e0d4", "#b3432b"


def plot(curve, bots):
    """`curve` has (games, loss, low, high) for each grading, and `bots` a loss for each level."""
    game_ticks = ticks(max(games for games, *_ in curve) or 1)
    loss_ticks = ticks(max(*bots.values(), *(high for *_, high in curve)))

    def x(games):
        return round(LEFT + (RIGHT - LEFT) * games / game_ticks[-1], 1)

    def y(loss):
        return round(BOTTOM - (BOTTOM - TOP) * loss / loss_ticks[-1], 1)

    def points(pairs):
        return " ".join(f"{x(games)},{y(loss)}" for games, loss in pairs)

    band = [(games, low) for games, _, low, _ in curve]
    band += [(games, high) for games, _, _, high in reversed(curve)]
    shapes = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fffdf8"/>',
        text(LEFT, 24, "Distance from perfect play", 'font-size="17" font-weight="bold"'),
        text(LEFT, 42, "Winning chance lost per decision, with its 95% interval"),
        text((LEFT + RIGHT) / 2, HEIGHT - 14, "games of training", 'text-anchor="middle"'),
    ]
    for games in game_ticks:
        shapes.append(text(x(games), BOTTOM + 20, f"{games:,g}", 'text-anchor="middle"'))
    for loss in loss_ticks:
        shapes.append(f'<path d="M{LEFT} {y(loss)}H{RIGHT}" stroke="{GRID}"/>')
        shapes.append(text(LEFT - 8, y(loss) + 4, f"{loss * 100:g}%", 'text-anchor="end"'))
    for level, loss in bots.items():
        shapes.append(f'<path d="M{LEFT} {y(loss)}H{RIGHT}" stroke="{INK}" stroke-dasharray="4"/>')
        shapes.append(text(RIGHT + 8, y(loss) + 4, level))
    line = points((games, loss) for games, loss, _, _ in curve)
    shapes.append(f'<polygon points="{points(band)}" fill="{LINE}" opacity="0.2"/>')
    shapes.append(f'<polyline points="{line}" fill="none" stroke="{LINE}" stroke-width="2.5"/>')
    frame = f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13" fill="{INK}"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *shapes, "</svg>\n"])


def ticks(most):
    """Round numbers from zero that reach `most` in six steps or fewer."""
    unit = 10 ** math.floor(math.log10(most / 6))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times * 6 >= most)
    return [step * count for count in range(math.ceil(most / step) + 1)]


def text(x, y, words, style=""):
    return f'<text x="{x}" y="{y:.1f}" {style}>{words}</text>'
