"""A head start in The Three Towers: low dice from the quarry already stand on a seat's plots."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from torreon.engine.head_start import ENOUGH_STEPS
from torreon.engine.steps import GREEN, RED, YELLOW, Die
from torreon.games.three_towers.rules.tower import Burghs

if TYPE_CHECKING:
    from collections.abc import Sequence

    from torreon.games.three_towers.rules.game import ThreeTowers
    from torreon.games.three_towers.rules.tower import Tower

# The values on each of a seat's first plots, bottom first.
Foundations: TypeAlias = tuple[tuple[int, ...], ...]

_MOST_STEPS = 7


def ladder(game: ThreeTowers) -> list[Foundations]:
    """Lists the dice that stand on a seat's plots at each step of head start, from step 0.

    First a middling die, then a 1 in its place, then one more die a step, a level at a time.
    """
    highest_first = game.sides - game.height + 1
    middling = min(highest_first // 2 + 1, highest_first - 1)
    steps: list[Foundations] = [((middling,),)] if middling > 1 else []
    # Finished towers are given only where there would be too few steps, and never the last one.
    unfinished = game.towers * (game.height - 1)
    most_dice = min(max(unfinished, ENOUGH_STEPS - len(steps)), unfinished + game.towers - 1)
    wanted = min(most_dice, _MOST_STEPS - len(steps))
    for index in range(wanted):
        dice = 1 + index * (most_dice - 1) // max(wanted - 1, 1)
        steps.append(_level_by_level(dice, game.towers))
    others = [()] * (game.players - 1)
    return [(), *(step for step in steps if built(game, [step, *others]))]


def built(game: ThreeTowers, seats: Sequence[Foundations]) -> Burghs | None:
    """Returns every seat's plots, or None if they take more stone than the quarry can spare.

    Plain dice are used first. Yellow ones follow, and one die that can show a six always stays.
    """
    greens = game.bag[GREEN] - (not game.bag.get(RED))
    colours = [GREEN] * greens + [YELLOW] * game.bag.get(YELLOW, 0)
    slots = [
        (value, column, seat)
        for seat, plots in enumerate(seats)
        for column, values in enumerate(plots)
        for value in values
    ]
    if len(slots) > len(colours):
        return None
    # The highest values get the plain dice, because a yellow one cannot show them all.
    coloured = zip(sorted(slots, reverse=True), colours, strict=False)
    burghs = [[game.empty_plot] * game.plots for _ in seats]
    for (value, column, seat), colour in sorted(coloured):
        if colour == YELLOW and value >= game.sides:
            return None
        if game.masonry.fits and value not in burghs[seat][column].builds:
            return None
        burghs[seat][column] = burghs[seat][column].raised(Die(value, colour))
    return tuple(map(tuple, burghs))


def foundations(burgh: Sequence[Tower]) -> Foundations:
    """Returns the values on each plot that is not empty."""
    return tuple(tuple(die.value for die in tower.dice) for tower in burgh if tower.dice)


def _level_by_level(dice: int, towers: int) -> Foundations:
    levels, taller = divmod(dice, towers)
    return tuple(tuple(range(1, levels + (column < taller) + 1)) for column in range(towers))
