from pathlib import Path
from statistics import mean

import pytest
from openpyxl import load_workbook

import torreon


def test_the_sheets_hold_the_figures_and_the_games_behind_them(tmp_path):
    [row] = torreon.simulate("towers", preset="short", games=1000, out=tmp_path, lang="es")
    summary, figures, games = load_workbook(tmp_path / "results.xlsx")
    assert (summary["C1"].value, summary["C2"].value) == (
        "Gana el primer puesto",
        row["seat_1_wins"],
    )
    assert summary["C2"].number_format == "0.0%"
    assert summary.row_dimensions[1].height >= 45, "The longest heading takes three lines."
    assert dict(zip(*figures.values, strict=True)) == row
    _, numbers, winners, _, _, changes = zip(*list(games.values)[1:], strict=True)
    assert numbers == tuple(range(1, 1001))
    assert winners.count(1) / 1000 == row["seat_1_wins"]
    assert mean(changes) == pytest.approx(row["lead_changes"])


@pytest.mark.parametrize("name", ["=1+1", "{=1+1}"])
def test_a_name_stays_text_and_only_the_first_games_are_listed(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Path(name).write_text('game = "towers"')
    torreon.compare("towers", variants=["missing.toml", name], games=1200, out="out")
    book = load_workbook("out/results.xlsx")
    last = [sheet.cell(sheet.max_row, 1) for sheet in book]
    assert {(cell.value, cell.data_type) for cell in last} == {(name, "s")}
    assert book["Games"].max_row == 1001
