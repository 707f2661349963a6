"""A lesson on chance: a pupil's worksheet, a sheet to pool the class's rolls, and the answers."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from torreon.drawing.pdf import PdfPen
from torreon.drawing.pen import ACCENT
from torreon.kit.layout import HEADING, HEIGHT, WIDTH, Block, headed
from torreon.kit.order import Order
from torreon.kit.parts import Experiment

_HEIGHT = HEIGHT - HEADING
_NAME = 11
_INTRO = 26
_HEAD = 10
_QUESTION = 16
# The columns' edges, and what all but the first ask for.
_EDGES = (0, 48, 74, 138, 163, WIDTH)
_STEPS = ("predict", "tally", "total", "compare")
# The class's sheet has a graph above a table, with a column for each group of pupils.
_GROUPS = 10
_GRAPH = 62
_ROW = 7
_POOLED = ("rolls", "times", "all_rolls", "all_times", "share")


def worksheet(order: Order, experiments: Sequence[Experiment]) -> Block:
    words = order.words
    pitch = (_HEIGHT - _NAME) / len(experiments)

    def draw(pen: PdfPen) -> None:
        for key, left, right in (("kit.class.name", 0, 125), ("kit.score.date", 130, WIDTH)):
            length = pen.text(left, 6, words(key), 3.2, "bold")
            pen.line(left + length + 2, 6.5, right, 6.5, "shade", 0.2)
        for number, experiment in enumerate(experiments):
            with pen.at(0, _NAME + number * pitch):
                _experiment(pen, order, experiment, pitch)

    return headed(words("kit.class"), words("kit.class.hint"), Block(_HEIGHT, draw))


def _experiment(pen: PdfPen, order: Order, experiment: Experiment, height: float) -> None:
    words = order.words
    experiment.figure.fit(pen, 0, 0, 44, _INTRO - 3, most=1.2)
    pen.text(_EDGES[1], 5, experiment.title, 4.2, "bold", ACCENT, width=WIDTH - _EDGES[1])
    method = f"{experiment.method} {words('kit.class.repeat', rolls=experiment.rolls)}"
    pen.paragraph(_EDGES[1], 7.5, WIDTH - _EDGES[1], method, 3.1, height=_INTRO - 9)
    with pen.at(0, _INTRO):
        _table(pen, order, list(experiment.chances), height - _INTRO - _QUESTION)
    pen.text(0, height - _QUESTION + 5.5, words("kit.class.question"), 3.1, width=WIDTH)
    pen.line(0, height - 3.5, WIDTH, height - 3.5, "shade", 0.2)


def _table(pen: PdfPen, order: Order, outcomes: Sequence[str], height: float) -> None:
    pen.box(0, 0, WIDTH, _HEAD, fill="parchment", stroke=None)
    for step, (left, right) in zip(_STEPS, pairwise(_EDGES[1:]), strict=True):
        pen.line(left, 0, left, height, "shade", 0.2)
        middle, room = (left + right) / 2, right - left - 2
        pen.label(middle, 3.4, order.words(f"kit.class.{step}"), 3.1, width=room)
        hint = order.words(f"kit.class.{step}.hint")
        pen.text(middle, 8.2, hint, 2.3, align="centre", width=room)
    pitch = (height - _HEAD) / len(outcomes)
    for number, outcome in enumerate(outcomes):
        top = _HEAD + number * pitch
        pen.line(0, top, WIDTH, top, "shade", 0.2)
        pen.text(2, top + pitch / 2 + 1.1, outcome, 3.1, width=_EDGES[1] - 4)
    pen.box(0, 0, WIDTH, height, weight=0.4)


def class_sheet(order: Order, experiments: Sequence[Experiment]) -> Block:
    def draw(pen: PdfPen) -> None:
        for number, experiment in enumerate(experiments):
            with pen.at(0, number * _HEIGHT / len(experiments)):
                _pool(pen, order, experiment)

    return headed(order.words("kit.pool"), order.words("kit.pool.hint"), Block(_HEIGHT, draw))


def _pool(pen: PdfPen, order: Order, experiment: Experiment) -> None:
    words, left = order.words, _EDGES[1]
    # The outcome nearest to an even chance leaves its graph the most room to wander.
    outcome, chance = min(experiment.chances.items(), key=lambda each: abs(each[1] - 0.5))
    pen.text(0, 5, experiment.title, 4.2, "bold", ACCENT, width=WIDTH)
    pen.text(0, 10, words("kit.pool.count", outcome=outcome), 3.1, width=WIDTH)
    with pen.at(0, 14):
        for tenth in range(11):
            level, share = _GRAPH * (1 - tenth / 10), order.percent(Fraction(tenth, 10))
            pen.line(left, level, WIDTH, level, "shade", 0.1)
            pen.text(left - 2, level + (1 if tenth else -0.6), share, 2.4, align="right")
        level = _GRAPH * float(1 - chance)
        pen.line(left, level, WIDTH, level, ACCENT, 0.6)
        pen.text(0, level + 1, words("kit.pool.exact"), 2.8, "bold", ACCENT, width=left - 14)
        bottom = _GRAPH + _ROW * len(_POOLED)
        for group in range(_GROUPS):
            edge = left + group * (WIDTH - left) / _GROUPS
            pen.line(edge, 0, edge, bottom, "shade", 0.2)
        for number, row in enumerate(_POOLED):
            top = _GRAPH + number * _ROW
            pen.line(0, top, WIDTH, top, "shade", 0.2)
            pen.text(2, top + 4.6, words(f"kit.pool.row.{row}"), 2.8, width=left - 4)
        pen.box(left, 0, WIDTH - left, _GRAPH, weight=0.4)
        pen.box(0, _GRAPH, WIDTH, bottom - _GRAPH, weight=0.4)


def answer_sheet(order: Order, experiments: Sequence[Experiment]) -> Block:
    """Takes a whole page, so that no copy for a pupil carries the answers."""
    words = order.words

    def draw(pen: PdfPen) -> None:
        baseline = 0
        for experiment in experiments:
            baseline += 12
            pen.text(0, baseline, experiment.title, 4.2, "bold", ACCENT, width=WIDTH)
            for outcome, chance in experiment.chances.items():
                answer = words(
                    "kit.class.answer",
                    outcome=outcome,
                    chance=str(chance),
                    percent=order.percent(chance),
                    expected=order.decimal(chance * experiment.rolls),
                    rolls=experiment.rolls,
                )
                baseline += 7
                pen.text(0, baseline, answer, 3.6, width=WIDTH)

    return headed(words("kit.class.answers"), words("kit.class.note"), Block(_HEIGHT, draw))
