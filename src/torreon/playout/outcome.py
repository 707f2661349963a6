"""What is written down about each game played, and the notes kept while it lasts."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# One NumPy record. Numba passes it as a bare pointer, and reads its fields as attributes.
Struct: TypeAlias = Any
Outcomes: TypeAlias = NDArray[np.void]

MOST_SEATS = 8
MOST_ROUNDS = 10_000
TRACED_STEPS = 20_000
MOST_RULES = 12

OUTCOME = np.dtype(
    [
        ("number", np.int64),
        ("winner", np.int64),  # A seat from 1, or 0 for a game that reached the cap.
        ("steps", np.int64),
        ("turns", np.int64),
        ("choice_turns", np.int64),
        ("longest_wait", np.int64),  # The most turns in a row in which one seat had no choice.
        ("turns_out", np.int64),  # The turns played after the first seat was knocked out.
        ("lead_changes", np.int64),
        ("comeback", np.int64),  # 1 if the winner was behind halfway through.
        ("rules", np.int64, MOST_RULES),  # How often each rule was used.
    ]
)

WATCH = np.dtype(
    [
        ("seed", np.uint64),
        ("cap", np.int64),
        ("players", np.int64),
        ("bots", np.int64, MOST_SEATS),
        ("streams", np.uint64, 1 + MOST_SEATS),
        ("rounds", np.int64),
        ("leader", np.int64),
        ("waits", np.int64, MOST_SEATS),
        ("trace", np.int32, TRACED_STEPS),
        ("behind", np.uint8, 1 + MOST_ROUNDS),  # After each round, a bit for each trailing seat.
    ],
    align=True,
)


def blank(layout: np.dtype[np.void]) -> Struct:
    return np.zeros(1, layout)[0]
