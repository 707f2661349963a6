"""The counter-based generator that bots and simulations share.

Draw number i is a function of the key and i alone (SplitMix64), so compiled code can repeat it.
"""

_MASK = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def mix(word: int) -> int:
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB & _MASK
    return word ^ (word >> 31)


class Generator:
    """By convention stream 0 rolls the dice and stream n serves the bot in seat n."""

    def __init__(self, seed: int, game_number: int = 0, stream: int = 0) -> None:
        self._counter = 0
        for part in (seed, game_number, stream):
            self._counter = mix((self._counter + _GOLDEN_GAMMA + part) & _MASK)

    def randrange(self, stop: int, /) -> int:
        """Returns a number from 0 to `stop` - 1. The bias is below `stop` in 2³²."""
        self._counter = (self._counter + _GOLDEN_GAMMA) & _MASK
        return (mix(self._counter) >> 32) * stop >> 32
