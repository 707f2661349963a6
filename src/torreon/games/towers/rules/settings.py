"""The settings and presets of Towers."""

from torreon.engine.settings import Number, Setting, Value, same_as

SETTINGS: tuple[Setting, ...] = (
    Number("players", "T", default=2, low=2, high=8),
    Number("towers", "T", default=3, low=1, high=8),
    Number("markers", "T", default=10, low=same_as("towers"), high=200),
    Number("dice", "X", default=3, low=1, high=5),
    Number("defence", "X", default=2, low=1, high=5),
    Number("supply", "X", default=None, low=same_as("markers"), high=999),
)

PRESETS: dict[str, dict[str, Value]] = {
    "standard": {},
    "short": {"supply": 10},
    "three-players": {"players": 3},
}
