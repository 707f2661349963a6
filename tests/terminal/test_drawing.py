"""What the board looks like."""

import os
import pty
import random
from contextlib import suppress

import pytest
from rich.cells import cell_len

import torreon
from tests.support.command_line import spawn
from torreon.engine import all_games
from torreon.language import catalogue
from torreon.records import Participant
from torreon.terminal.presenter import presenter_of
from torreon.terminal.roster import Roster

LARGEST = {
    "three-towers": {
        "players": 6,
        "sides": 20,
        "height": 6,
        "towers": 6,
        "plots": 8,
        "zombie": True,
    },
    "towers": {"players": 8, "towers": 8, "markers": 30, "dice": 5, "defence": 5},
}
VARIANTS = [
    *(torreon.load(name, preset) for name, kind in all_games().items() for preset in kind.presets),
    *(torreon.load(name, **settings) for name, settings in LARGEST.items()),
    torreon.load("three-towers", towers=1, height=2, sides=3, stone=999),
    torreon.load("towers", towers=1, markers=200),
]

THREE_TOWERS = """
   │►
 █▄█▄█                   █▄█▄█
 │ 6 │    ·      ·       │ 3 │    ·      ·
 ├───┤  ┌───┐            ├───┤                                  ╭───────╮
 │ 2 │  │ 3 │    ·       │ 2 │    ·      ·                      │ ●   ● │
 ├───┤  ├───┤            ├───┤  ┌───┐                ■ ■        │ ●   ● │
 │ 1 │  │ 1 │    ·       │ 1 │  │ 2 │    ·       ■ ■ ■ ■ ■ ■    │ ●   ● │
═╧═══╧══╧═══╧════════   ═╧═══╧══╧═══╧════════   ═════════════   ╰───────╯
  1a     1b     1c        2a     2b     2c        Quarry 8       In hand
        ↑4-6   ↑1-4             ↑3-5   ↑1-4
        ► Ana                   Iker
     1/3 · run 6            1/3 · run 6-6"""

TOWERS = """
 █▄█▄█▄█
 │● + ●│
 │● ● ●│                                    ▼
 │● ● ●│           █▄█▄█▄█      █▄█▄█▄█  █▄█▄█▄█
 │● ● ●│           │     │      │  ●  │  │     │
 │● ● ●│  ▗█▂ ▂▄▖  │  ●  │      │● ● ●│  │● ● ●│  ▗█▂ ▂▄▖
═╧═════╧═══════════╧═════╧═    ═╧═════╧══╧═════╧══════════
   1a       1b       1c           2a       2b       2c
   17        0        1            4        3        0
           ► Ana                          Iker
        18 markers                      7 markers"""


def picture(game, position):
    roster = Roster([Participant("Ana"), Participant("Iker")], catalogue("en"))
    lines = presenter_of(game).board(game.parse(position), roster, 80, playing=True)
    return "".join(f"\n{line.plain.rstrip()}" for line in lines)


def test_three_towers_shows_flags_battlements_runs_the_quarry_and_what_fits():
    assert picture(torreon.load("three-towers"), "1.2.6,1.3,-/1.2.3,2,- 1 1,2 6") == THREE_TOWERS


def test_towers_shows_armies_ruins_and_the_target():
    assert picture(torreon.load("towers"), "17,0,1/4,3,0 1 attack:3:2b") == TOWERS


def test_a_zombie_die_shows_face_and_value():
    shown = picture(torreon.load("three-towers", "zombie"), "0y,-,-/-,-,- 1 1,0 6r")
    assert all(part in shown for part in ("│1-1=0│", "5+1=6", "4 yellow", "8 green", "4 red"))


@pytest.mark.parametrize("game", VARIANTS, ids=repr)
def test_every_variant_fits_80_columns(game):
    roster = Roster([Participant("塔" * 40)] * game.players, catalogue("es"))
    face, luck, state = presenter_of(game), random.Random(1), game.start()
    for number in range(400):
        if state.winner:
            break
        step = state.roll(luck) if state.rolling else luck.choice(state.moves())
        if number % 79 == 0 or getattr(step, "defence", ()):
            lines = face.board(state, roster, 80, playing=True)
            lines += face.throw(state, step, roster, 80) if state.rolling else []
            assert max(line.cell_len for line in lines) <= 80
        state = state.after(step)


@pytest.mark.parametrize("game", all_games())
def test_menus_and_the_log_fit_80_columns(play, game):
    run = play(game, "--lang", "es", "--names", "塔" * 30, typed=["help", *["1"] * 12])
    *lines, _saved, _resume = run.out.splitlines()
    assert max(map(cell_len, lines)) <= 80


@pytest.mark.parametrize("name", ["[red]Ana[/]", ":smile: {who}", "李小龍", "مريم", "a\\"])
def test_a_name_stays_text(play, name):
    run = play("three-towers", "--names", name, typed=["1"])
    assert f"{name} builds the 4" in run.out
    assert f"► {name}" in run.out
    assert play.record.players[0].name == name


def test_an_escape_in_a_name_is_spelled_out(play):
    run = play("three-towers", "--names", "\x1b[2JAna")
    assert "\x1b" not in run.out
    assert "\\x1b[2JAna> " in run.out


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_asks_for_none(env, coloured):
    ours, theirs = pty.openpty()
    shown = b""
    with spawn("play", "towers", env=env, stdout=theirs) as process:
        os.close(theirs)
        process.stdin.close()
        with suppress(OSError):  # Linux ends a pseudo-terminal's output with an error.
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert "█▄█▄█▄█".encode() in shown
    assert (b"\x1b[" in shown) == coloured
