"""A worksheet on chance: predict, roll, tally, compare. The answers are on a strip to cut off."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from torreon.drawing.pdf import PdfPen
from torreon.drawing.pen import ACCENT
from torreon.kit.layout import HEADING, HEIGHT, WIDTH, Block, headed
from torreon.kit.order import Order
from torreon.kit.parts import Experiment

_HEIGHT = HEIGHT - HEADING
_NAME = 11
_ANSWERS = 36
_INTRO = 26
_HEAD = 10
_QUESTION = 16
# The columns' edges, and what all but the first ask for.
_EDGES = (0, 48, 74, 138, 163, WIDTH)
_STEPS = ("predict", "tally", "total", "compare")


def classroom_sheet(order: Order, experiments: Sequence[Experiment]) -> Block:
    words = order.words
    pitch = (_HEIGHT - _NAME - _ANSWERS) / len(experiments)

    def draw(pen: PdfPen) -> None:
        for key, left, right in (("kit.class.name", 0, 125), ("kit.score.date", 130, WIDTH)):
            length = pen.text(left, 6, words(key), 3.2, "bold")
            pen.line(left + length + 2, 6.5, right, 6.5, "shade", 0.2)
        for number, experiment in enumerate(experiments):
            with pen.at(0, _NAME + number * pitch):
                _experiment(pen, order, experiment, pitch)
        with pen.at(0, _HEIGHT - _ANSWERS):
            _answers(pen, order, experiments)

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


def _answers(pen: PdfPen, order: Order, experiments: Sequence[Experiment]) -> None:
    words = order.words
    with pen.cutting():
        pen.line(0, 1, WIDTH, 1)
    pen.text(0, 7, words("kit.class.answers"), 3.2, "bold", width=WIDTH)
    width = WIDTH / len(experiments)
    for column, experiment in enumerate(experiments):
        left = column * width
        pen.text(left, 13, experiment.title, 2.8, "bold", width=width - 4)
        for number, (outcome, chance) in enumerate(experiment.chances.items()):
            answer = words(
                "kit.class.answer",
                outcome=outcome,
                chance=str(chance),
                percent=order.percent(chance),
                expected=order.decimal(chance * experiment.rolls),
                rolls=experiment.rolls,
            )
            pen.text(left, 17.5 + number * 4, answer, 2.6, width=width - 4)
    pen.text(0, _ANSWERS - 4, words("kit.class.note"), 2.6, "italic", width=WIDTH)
