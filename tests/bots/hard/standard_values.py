"""Exact values from the standard game, which is too large to solve in every run of the tests.

`python -m tests.bots.hard.standard_values` writes them again.
"""

import json
from pathlib import Path

import torreon
from tests.bots.hard.guides import claims
from tests.bots.hard.variants import positions, three_towers

FILE = Path(__file__).with_suffix(".json")
GAMES = 8


def read():
    """Positions with a real choice, each with the mover's chance after every move."""
    game, stored = three_towers(), json.loads(FILE.read_text())
    return {game.parse(text): chances for text, chances in stored.items()}


def write():
    game = three_towers()
    solution = torreon.solve(game)
    states = [game.parse(text) for text, _, _ in claims("The Three Towers")]
    for number in range(GAMES):
        states += [state for state in positions(game, "medium", 400, number) if state.moves()[1:]]
    lines = []
    for state in dict.fromkeys(states):
        chances = solution.move_chances(state)
        rounded = {str(move): round(chance, 5) for move, chance in chances.items()}
        lines.append(f'"{state}": {json.dumps(rounded)}')
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write()
