"""A study as tables of worded figures, which the terminal and the report both draw."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from torreon.lab.intervals import Estimate, share
from torreon.lab.plan import SKILL
from torreon.lab.profile import HOUSE_MOVE, profile_of
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.reporting.verdicts import exact_sentence
from torreon.lab.study import QUANTILES, Duel, Study


class EstimateText(NamedTuple):
    """An estimate and its interval, as text."""

    text: str
    interval: str = ""


class Line(NamedTuple):
    label: str
    figures: Sequence[EstimateText]
    bar: Estimate | None = None  # As a part of the chart's width.
    mark: float | None = None  # Where an even share would be, likewise.


class Column(NamedTuple):
    """One column of a histogram."""

    label: str
    caption: str
    share: float
    percent: str
    unusual: bool = False


@dataclass(frozen=True)
class Sheet:
    title: str
    heads: Sequence[str]
    lines: Sequence[Line]
    note: str = ""
    histogram: Sequence[Column] = ()
    axis: str = ""


def percent(estimate: Estimate, say: Phrases) -> EstimateText:
    return EstimateText(say.percent(estimate.value), say.span_of_shares(estimate))


def figure(estimate: Estimate, write: Callable[[float], str], say: Phrases) -> EstimateText:
    if math.isinf(estimate.value):
        return EstimateText(say("past_cap"))
    return EstimateText(write(estimate.value), say.span(estimate, write))


def sheets(study: Study, say: Phrases) -> list[Sheet]:
    makers = [_seats, _length, _skill]
    makers += [_strategies] if study.strategies() else []
    makers += [_play, _rules] if profile_of(study.game).rules else [_play]
    return [make(study, say) for make in makers]


def _seats(study: Study, say: Phrases) -> Sheet:
    lines = []
    for team in study.game.teams:
        label = say.team(team)
        if study.mixed:
            bots = (say.bot(study.match.names[seat - 1], study.game) for seat in team)
            label += f" · {say.listed(bots)}"
        wins = study.measures[f"seat_{team[0]}_wins"]
        even = study.tally.finished / study.tally.games / len(study.game.teams)
        lines.append(Line(label, [percent(wins, say)], wins, even))
    unfinished = study.measures["unfinished_share"]
    lines.append(Line(say("sheet.unfinished"), [percent(unfinished, say)], unfinished))
    note = say("sheet.seats.note", rounds=say.counted("rounds", study.match.cap))
    if study.exact:
        note += " " + exact_sentence(study.exact, say)
    return Sheet(say("sheet.seats"), [say("sheet.of_games")], lines, note)


def _length(study: Study, say: Phrases) -> Sheet:
    lines = [
        Line(
            say(f"sheet.length.{name}"),
            [
                figure(study.measures[f"turns_{name}"], say.number, say),
                figure(study.measures[f"minutes_{name}"], say.minutes, say),
            ],
        )
        for name in QUANTILES
    ]
    heads = [say("sheet.turns"), say("sheet.minutes")]
    note = say("sheet.length.note", pace=say.as_given(study.pace))
    columns = list(_histogram(study, say))
    return Sheet(say("sheet.length"), heads, lines, note, columns, say("sheet.length.axis"))


def _histogram(study: Study, say: Phrases) -> Iterator[Column]:
    def column(label: str, what: str, games: int, unusual: bool) -> Column:
        part = share(games, study.tally.games)
        text, interval = percent(part, say)
        return Column(
            label,
            f"{what}: {text} ({interval})",
            part.value,
            say.rough_percent(part.value),
            unusual,
        )

    bins = study.histogram()
    for first, last, games in bins:
        what = say("sheet.length.bin", first=say.number(first), last=say.number(last))
        rest = last - first != bins[0].last - bins[0].first
        yield column(f"{say.number(first)}+" if rest else say.number(last), what, games, False)
    if study.tally.unfinished:
        yield column("∞", say("sheet.unfinished"), study.tally.unfinished, True)


def _duel_sheet(key: str, duels: Sequence[Duel], note: str, say: Phrases) -> Sheet:
    parts = ["wins"]
    if any(duel.unfinished for duel in duels):
        parts += ["losses", "unfinished"]
    lines = []
    for duel in duels:
        shares = duel.shares()
        figures = [percent(shares[part], say) for part in parts]
        label, seats = say.sides(duel)["bot"], duel.match.names.count(duel.name)
        label = label if seats == 1 else f"{seats} × {label}"
        lines.append(Line(label, figures, shares["wins"], duel.even_share))
    return Sheet(say(f"sheet.{key}"), [say(f"sheet.{part}") for part in parts], lines, note)


def _skill(study: Study, say: Phrases) -> Sheet:
    note = say("sheet.skill.note", games=say.counted("games", study.matches[SKILL].games))
    return _duel_sheet("skill", study.skill(), note, say)


def _strategies(study: Study, say: Phrases) -> Sheet:
    duels = study.strategies()
    games = say.counted("games", duels[0].match.games)
    note = say("sheet.strategies.note", games=games, **say.sides(duels[0]))
    return _duel_sheet("strategies", duels, note, say)


def _play(study: Study, say: Phrases) -> Sheet:
    measures = study.measures
    waits = [
        f"{wait}_{name}"
        for wait in ("longest_wait", "turns_out")
        for name in QUANTILES
        if any(study.tally.counts[wait])
    ]
    figures = {
        "choice_share": percent(measures["choice_share"], say),
        **{name: figure(measures[name], say.number, say) for name in waits},
    }
    note = ""
    if "comebacks" in measures:
        figures |= {
            "lead_changes": figure(measures["lead_changes"], say.significant, say),
            "comebacks": percent(measures["comebacks"], say),
        }
        note = say(f"sheet.play.note.{study.game.name}")
    lines = [Line(say(f"measure.{name}"), [shown]) for name, shown in figures.items()]
    return Sheet(say("sheet.play"), [""], lines, note)


def _rules(study: Study, say: Phrases) -> Sheet:
    lines = []
    for rule in profile_of(study.game).rules:
        games, uses = (study.measures[f"rule_{rule}_{part}"] for part in ("share", "per_game"))
        figures = [percent(games, say), figure(uses, say.significant, say)]
        if rule.startswith(HOUSE_MOVE):
            title = say.words("house.lab.move", verb=rule.removeprefix(HOUSE_MOVE))
        else:
            title = say(f"rule.{rule}")
        lines.append(Line(title, figures, games))
    heads = [say("sheet.of_games"), say("sheet.per_game")]
    return Sheet(say("sheet.rules"), heads, lines, say("sheet.rules.note"))


def overview(studies: Sequence[Study], names: Sequence[str], say: Phrases) -> Sheet:
    """Tabulates the main figures, with a line for each variant."""
    shown = {name: write for name, write in _main_figures(say).items() if _matters(name, studies)}
    lines = [
        Line(label, [write(study.measures[name]) for name, write in shown.items()])
        for label, study in zip(names, studies, strict=True)
    ]
    note = _note("sheet.overview.note", studies[0], say)
    return Sheet(say("sheet.overview"), [say(f"head.{name}") for name in shown], lines, note)


def side_by_side(studies: Sequence[Study], names: Sequence[str], say: Phrases) -> list[Sheet]:
    """Makes a chart for each main figure, with a bar for each variant."""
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
    """Tabulates the main figures with a column for each variant. Two columns fit a phone."""
    upright = overview(studies, names, say)
    columns = zip(*(line.figures for line in upright.lines), strict=True)
    lines = [Line(head, figures) for head, figures in zip(upright.heads, columns, strict=True)]
    return Sheet(upright.title, names, lines, upright.note)


def _note(key: str, study: Study, say: Phrases) -> str:
    return say(key, pace=say.as_given(study.pace), **say.sides(study.skill()[0]))


def _main_figures(say: Phrases) -> dict[str, Callable[[Estimate], EstimateText]]:
    return {
        "seat_1_wins": lambda estimate: percent(estimate, say),
        "seat_gap": lambda estimate: EstimateText(
            say.points(estimate.value), say.span_of_shares(estimate)
        ),
        "minutes_median": lambda estimate: figure(estimate, say.minutes, say),
        "skill_wins": lambda estimate: percent(estimate, say),
        "choice_share": lambda estimate: percent(estimate, say),
        "unfinished_share": lambda estimate: percent(estimate, say),
    }


def _matters(name: str, studies: Sequence[Study]) -> bool:
    """Whether a measure is worth a column: it is not 0% for all variants, or 100% for all."""
    return {study.measures[name].value for study in studies} not in ({0}, {1})
