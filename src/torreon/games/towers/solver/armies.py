"""The inner loop of Towers: one whole turn, for a row of armies against the same rival."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from torreon.compiling import inlined, kernel
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import SIDES, damage_ways, gain_ways
from torreon.games.towers.solver.layout import Army, TowersLayout

Chances: TypeAlias = NDArray[np.float64]


class Rules(NamedTuple):
    markers: NDArray[np.int64]
    # [army, tower]: the army with one more marker there, or unchanged if the supply is used up.
    added: NDArray[np.uint32]
    # [army, tower, damage]: what an attack leaves.
    damaged: NDArray[np.uint32]
    # [dice, amount]: the chance of that many markers, and of that much damage.
    gain: Chances
    damage: Chances


def tabulate(game: Towers, layout: TowersLayout) -> Rules:
    splits, towers = range(game.dice + 1), range(game.towers)
    gain = np.zeros((len(splits), 2 * game.dice + 1))
    damage = np.zeros((len(splits), max(SIDES * game.dice - game.defence, 0) + 1))
    for dice in splits:
        for odds, ways in (gain, gain_ways(dice)), (damage, damage_ways(dice, game.defence)):
            odds[dice, list(ways)] = np.array(list(ways.values())) / sum(ways.values())

    def after(army: Army, tower: int, change: int) -> int:
        if not army[tower] or (change > 0 and sum(army) == game.supply):
            change = 0
        return layout.army_number(changed(army, tower, change))

    hits = range(damage.shape[1])
    added = [[after(army, tower, 1) for tower in towers] for army in layout.armies]
    damaged = [
        [[after(army, tower, -hit) for hit in hits] for tower in towers] for army in layout.armies
    ]
    return Rules(
        np.array(layout.armies, np.int64),
        np.array(added, np.uint32),
        np.array(damaged, np.uint32),
        gain,
        damage,
    )


def changed(army: Army, tower: int, change: int) -> Army:
    return (*army[:tower], max(army[tower] + change, 0), *army[tower + 1 :])


@inlined
def _attack(
    rules: Rules, source: Chances, rival: int, dice: int, first: int, best: Chances, trial: Chances
) -> None:
    """Fills `best` with each army's chance when it attacks the best target, if it has dice."""
    for army in range(len(best)):
        best[army] = 0
    for tower in range(rules.markers.shape[1]):
        held = rules.markers[rival, tower]
        if held == 0 or (tower and (held == rules.markers[rival, tower - 1] or not dice)):
            continue
        for army in range(len(trial)):
            trial[army] = 0
        for hit in range(rules.damage.shape[1]):
            odds = rules.damage[dice, hit]
            if odds:
                rivals_chances = source[rules.damaged[rival, tower, hit], first:]
                for army in range(len(trial)):
                    trial[army] += odds * (1 - rivals_chances[army])
        for army in range(len(best)):
            best[army] = max(best[army], trial[army])


@inlined
def _place_marker(rules: Rules, first: int, chances: Chances) -> None:
    """Gives each army one more marker to place first. A larger army stands later in the row."""
    for army in range(len(chances)):
        best = 0.0
        for tower in range(rules.markers.shape[1]):
            if rules.markers[first + army, tower]:
                best = max(best, chances[rules.added[first + army, tower] - first])
        chances[army] = best


@kernel
def play_turns(
    rules: Rules, target: Chances, source: Chances, tile: NDArray[np.int64], scratch: Chances
) -> float:
    """Updates target[army, rival], the army's chance at its turn, and gives the largest change.

    The tile is (first army, end army, first rival, end rival). Its armies are all those with some
    number of standing towers, so that reinforcing keeps them in it.
    """
    first, dice = tile[0], len(rules.gain) - 1
    best, expected, placed = scratch[0], scratch[1], scratch[2]
    change = 0.0
    for rival in range(tile[2], tile[3]):
        for reinforcing in range(dice + 1):
            _attack(rules, source, rival, dice - reinforcing, first, placed, expected)
            for gained in range(2 * reinforcing + 1):
                if gained:
                    _place_marker(rules, first, placed)
                odds = rules.gain[reinforcing, gained]
                for army in range(len(best)):
                    expected[army] = odds * placed[army] + (expected[army] if gained else 0)
            for army in range(len(best)):
                best[army] = max(expected[army], best[army] if reinforcing else 0)
        for army in range(len(best)):
            change = max(change, abs(best[army] - target[first + army, rival]))
            target[first + army, rival] = best[army]
    return change
