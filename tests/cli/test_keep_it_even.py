"""A series in the terminal, kept even."""

import subprocess
import sys


def test_the_loser_gets_a_step_and_keeps_it_in_the_other_seat():
    command = "play towers --seats human,gentle --names Ana --head-start 3,0 --keep-it-even"
    shown = subprocess.run(
        [sys.executable, "-m", "torreon", *command.split()],
        input="resign\ny\nresign\nn\n",
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    first, second = shown.split("At the table: Gentle bot, Ana")
    assert "Head start: Ana, 3 steps." in first
    assert "Head start in the next game: Ana, 4 steps." in first
    assert "Head start: Ana, 4 steps." in second
    assert "--head-start 0,5" in second
