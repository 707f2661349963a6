"""Results for programs: plain rows, CSV and JSON. Their names are public."""

import csv
import io
import math
import re
from collections.abc import Sequence
from typing import TypeAlias

from torreon.engine.head_start import as_text
from torreon.json_types import Json
from torreon.lab.grid import Cell
from torreon.lab.intervals import Estimate, share
from torreon.lab.plan import SKILL
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.reporting.verdicts import verdicts
from torreon.lab.runner import Result
from torreon.language import quoted

FORMAT = 1

Row: TypeAlias = dict[str, str | int | float | bool | None]

# A spreadsheet runs a cell that starts so. One set to split at semicolons starts cells there too.
_FORMULA_START = re.compile(r"(^|;)(?=[\s\"]*[=+\-@])")
_PLACES = 6


def to_json(result: Result, say: Phrases) -> Json:
    if isinstance(result, Cell):
        return {"variant": result.name, "problem": _problem(result, say)}
    study, match, tally = result, result.match, result.tally
    bins = [
        {**part._asdict(), "share": _estimate(share(part.games, tally.games))}
        for part in study.histogram()
    ]
    return {
        "variant": study.cell.name,
        "game": study.game.name,
        "rules": dict(study.game.settings),
        "seats": list(match.names),
        "start": str(match.start),
        "head_start": match.head_start and list(match.head_start),
        "seed": match.seed,
        "cap": match.cap,
        "pace": study.pace,
        "games": tally.games,
        "wins": study.wins,
        **({"teams": study.game.teams} if study.game.has_teams else {}),
        "unfinished": tally.unfinished,
        "steps": tally.sums["steps"],
        "exact_first_seat": study.exact and {"low": study.exact[0], "high": study.exact[1]},
        "skill": {"seats": list(study.matches[SKILL].names), "games": study.matches[SKILL].games},
        "measures": {name: _estimate(each) for name, each in study.measures.items()},
        "histogram": bins,
        "examples": {name: number for name, (_, number) in sorted(tally.examples.items())},
        "verdicts": [verdict._asdict() for verdict in verdicts(study, say)],
    }


def to_rows(results: Sequence[Result], say: Phrases) -> list[Row]:
    """Returns a row for each variant, all with the same columns."""
    rows = [_row(result, say) for result in results]
    fullest_first = sorted(rows, key=len, reverse=True)
    columns = dict.fromkeys(name for row in fullest_first for name in row)
    return [{name: row.get(name) for name in columns} for row in rows]


def _row(result: Result, say: Phrases) -> Row:
    if isinstance(result, Cell):
        varied = {name: _scalar(value) for name, value in result.varied.items() if name != "preset"}
        return {"variant": result.name, **varied, "problem": _problem(result, say)}
    study, match, tally = result, result.match, result.tally
    row: Row = {
        "variant": study.cell.name,
        "game": study.game.name,
        **study.game.settings,
        "problem": None,
        "seats": ",".join(match.names),
        "seed": match.seed,
        "cap": match.cap,
        "pace": study.pace,
        "games": tally.games,
        "unfinished": tally.unfinished,
        "steps": tally.sums["steps"],
        "exact_first_seat_low": study.exact[0] if study.exact else None,
        "exact_first_seat_high": study.exact[1] if study.exact else None,
        "skill_seats": ",".join(study.matches[SKILL].names),
    }
    if not match.usual_start:
        row |= {"start": str(match.start), "head_start": as_text(match.head_start or ())}
    for name, estimate in study.measures.items():
        row[name], row[f"{name}_low"], row[f"{name}_high"] = _estimate(estimate).values()
    return {**row, "verdicts": " ".join(map(str, verdicts(study, say)))}


def to_csv(rows: Sequence[Row]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    for row in rows:
        writer.writerow({name: _as_text(value) for name, value in row.items()})
    return text.getvalue()


def _as_text(value: object) -> object:
    return _FORMULA_START.sub(r"\1'", value) if isinstance(value, str) else value


def _scalar(value: object) -> int | str:
    text = quoted(value)
    return int(text) if text.isascii() and text.isdecimal() else text


def _problem(cell: Cell, say: Phrases) -> str:
    assert cell.problem
    return say.words.say(cell.problem)


def _estimate(estimate: Estimate) -> dict[str, float | None]:
    parts = estimate._asdict().items()
    return {name: round(part, _PLACES) if math.isfinite(part) else None for name, part in parts}
