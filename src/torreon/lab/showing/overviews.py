"""Several studies in one sheet."""

import math
from collections.abc import Callable, Sequence

from torreon.lab.measuring.intervals import Estimate
from torreon.lab.measuring.study import Study
from torreon.lab.showing.phrases import Phrases
from torreon.lab.showing.sheets import Figure, Line, Sheet, figure, percent


def overview(studies: Sequence[Study], names: Sequence[str], say: Phrases) -> Sheet:
    """The main figures, a line for each variant."""
    shown = {name: write for name, write in _main_figures(say).items() if _matters(name, studies)}
    lines = [
        Line(label, [write(study.measures[name]) for name, write in shown.items()])
        for label, study in zip(names, studies, strict=True)
    ]
    note = _note("sheet.overview.note", studies[0], say)
    return Sheet(say("sheet.overview"), [say(f"head.{name}") for name in shown], lines, note)


def side_by_side(studies: Sequence[Study], names: Sequence[str], say: Phrases) -> list[Sheet]:
    """A chart for each main figure, with a bar for each variant."""
    charts = []
    for name, write in _main_figures(say).items():
        if name == "seat_1_wins" or not _matters(name, studies):
            continue
        estimates = [study.measures[name] for study in studies]
        highs = [each.high for each in estimates if math.isfinite(each.high)]
        widest = max(highs, default=1.0) if name in ("seat_gap", "minutes_median") else 1.0
        lines = [
            Line(
                label,
                [write(estimate)],
                Estimate(*(min(1.0, part / widest) for part in estimate)),
                study.skill()[0].even_share if name == "skill_wins" else None,
            )
            for label, study, estimate in zip(names, studies, estimates, strict=True)
        ]
        note = _note(f"chart.{name}.note", studies[0], say)
        charts.append(Sheet(say(f"chart.{name}"), [""], lines, note))
    return charts


def transposed_overview(studies: Sequence[Study], names: Sequence[str], say: Phrases) -> Sheet:
    """A column for each variant, which for two variants fits a phone."""
    upright = overview(studies, names, say)
    columns = zip(*(line.figures for line in upright.lines), strict=True)
    lines = [Line(head, figures) for head, figures in zip(upright.heads, columns, strict=True)]
    return Sheet(upright.title, names, lines, upright.note)


def _note(key: str, study: Study, say: Phrases) -> str:
    return say(key, pace=say.plain(study.pace), **say.sides(study.skill()[0]))


def _main_figures(say: Phrases) -> dict[str, Callable[[Estimate], Figure]]:
    return {
        "seat_1_wins": lambda estimate: percent(estimate, say),
        "seat_gap": lambda estimate: Figure(
            say.points(estimate.value), say.span_of_shares(estimate)
        ),
        "minutes_median": lambda estimate: figure(estimate, say.minutes, say),
        "skill_wins": lambda estimate: percent(estimate, say),
        "choice_share": lambda estimate: percent(estimate, say),
        "unfinished_share": lambda estimate: percent(estimate, say),
    }


def _matters(name: str, studies: Sequence[Study]) -> bool:
    """A column of nothing but 0% or 100% is left out."""
    return {study.measures[name].value for study in studies} not in ({0}, {1})
