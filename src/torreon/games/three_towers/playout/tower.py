"""A die and a tower, each packed into one integer.

A die is its value and then two bits of colour. A tower is its dice, the top one lowest, and then
three bits for how many they are. An empty plot is 0.
"""

from collections.abc import Sequence

from torreon.compiling import inlined
from torreon.engine.steps import COLOUR_BONUS, Die

YELLOW, GREEN, RED = range(3)
EMPTY = 0

_COLOUR_BITS = 2
_DIE_BITS = 7
_LEVEL_BITS = 3


def pack_die(die: Die) -> int:
    return die.value << _COLOUR_BITS | list(COLOUR_BONUS).index(die.colour)


def pack_tower(dice: Sequence[Die]) -> int:
    packed = sum(pack_die(die) << _DIE_BITS * depth for depth, die in enumerate(reversed(dice)))
    return packed << _LEVEL_BITS | len(dice)


@inlined
def make_die(value: int, colour: int) -> int:
    return value << _COLOUR_BITS | colour


@inlined
def value_of(die: int) -> int:
    return die >> _COLOUR_BITS


@inlined
def colour_of(die: int) -> int:
    return die & (1 << _COLOUR_BITS) - 1


@inlined
def level_of(tower: int) -> int:
    return tower & (1 << _LEVEL_BITS) - 1


@inlined
def top_die(tower: int) -> int:
    return tower >> _LEVEL_BITS & (1 << _DIE_BITS) - 1


@inlined
def top_value(tower: int) -> int:
    return value_of(top_die(tower))


@inlined
def second_value(tower: int) -> int:
    """Returns the value of the die under the top one, or 0."""
    return top_value(tower >> _DIE_BITS)


@inlined
def raised(tower: int, die: int) -> int:
    dice = (tower >> _LEVEL_BITS) << _DIE_BITS | die
    return dice << _LEVEL_BITS | level_of(tower) + 1


@inlined
def lowered(tower: int) -> int:
    dice = tower >> _LEVEL_BITS + _DIE_BITS
    return dice << _LEVEL_BITS | level_of(tower) - 1


@inlined
def topped(tower: int, die: int) -> int:
    return raised(lowered(tower), die)
