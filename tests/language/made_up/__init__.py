"""A made-up language that is nothing but a folder, and what it should say on every face."""

from pathlib import Path

from torreon.language import Message, numbers, seat_name

ROOT = Path(__file__).parent
CODE = "qaa"

_DICE = {
    0: "zibov",
    1: "zib",
    2: "ziba",
    5: "zibov",
    11: "zibov",
    21: "zib",
    112: "zibov",
    1021: "zib",
}
SAYINGS = [
    (Message("towers.name"), "Zorbs"),
    *((Message("towers.dice", count=count), f"{count} {word}") for count, word in _DICE.items()),
    (numbers.number(1234567.25, 2), "1’234’567·25"),
    (numbers.percent(0.125, 1), "%12·5"),
    # Fuzzy, empty, missing, and partly empty. English keeps its own plural rule.
    (Message("three-towers.name"), "The Three Towers"),
    (Message("result.won", who=seat_name(2)), "Seat 2 wins!"),
    (Message("bot.easy"), "Easy bot"),
    (Message("solver.seconds", count=1), "1 second"),
    (Message("solver.seconds", count=21), "21 seconds"),
]
