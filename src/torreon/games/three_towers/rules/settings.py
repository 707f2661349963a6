"""The settings and presets of The Three Towers."""

from torreon.engine.settings import Choice, Formula, Number, Setting, Switch, Value, same_as

_TALLEST = Formula("min(6, sides)", lambda earlier: min(6, int(earlier["sides"])))
_ONE_BURGH = Formula("towers*height", lambda earlier: int(earlier["towers"] * earlier["height"]))
_ONE_SHORT = Formula(
    "players*towers*height - 1",
    lambda earlier: int(earlier["players"] * earlier["towers"] * earlier["height"] - 1),
)

SETTINGS: tuple[Setting, ...] = (
    Number("players", "T", default=2, low=2, high=6),
    Number("sides", "T", default=6, low=3, high=20),
    Number("height", "T", default=3, low=2, high=_TALLEST),
    Switch("zombie", "T"),
    Number("towers", "X", default=3, low=1, high=6),
    Number("plots", "I", default=same_as("towers"), low=same_as("towers"), high=8),
    Number("stone", "I", default=_ONE_SHORT, low=_ONE_BURGH, high=999),
    Choice("swap", "I", default="one-own", options=("both-own", "one-own", "any")),
    Switch("dead_ends", "T", default=True),
)

PRESETS: dict[str, dict[str, Value]] = {
    "standard": {},
    "no-dead-ends": {"dead_ends": False},
    "quick": {"towers": 2},
    "tall": {"height": 4},
    "three-players": {"players": 3},
    "d4": {"sides": 4},
    "d8": {"sides": 8},
    "d10": {"sides": 10},
    "zombie": {"zombie": True},
}
