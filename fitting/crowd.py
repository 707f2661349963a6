"""Solves Towers for three among stacked armies, with each seat doing its own best.

A seat that hardly minds which rival it attacks decides much for both, so the chances jump from one
position to the next. No network follows that; a table does. Best replies can also chase each other
for ever, so a seat keeps its plan unless another gains more than a tolerance, which grows until
all the plans stand.
"""

import numpy as np

import torreon
from fitting.networks.judging import compiled
from fitting.networks.turns import battle_of
from torreon.games.towers.bots.army_limit import army_limit
from torreon.games.towers.bots.crowd import FORMS, SEATS, SURE, TOWERS, form_of
from torreon.games.towers.bots.hard import CROWD_FILE

_FREE_SWEEPS, _MOST_SWEEPS = 25, 3000
_TOLERANCE_STEP, _SETTLED = 0.00002, 2e-6
# A plan is the dice that reinforce, and then a target for each number of dice that attack.
_SPLIT, _PLANS, _TARGETS = 0, 4, 4


def rebuild():
    chances, plans = solve(torreon.load("towers", players=SEATS))
    entries = np.zeros(plans.shape[:-1], [("chances", "<u2", 2), ("plan", "u1")])
    entries["chances"] = np.rint(chances[..., :2] * SURE)
    entries["plan"] = plans @ 4 ** np.arange(_PLANS)
    CROWD_FILE.write_bytes(entries.tobytes())


def solve(game):
    """The seats' chances, and the mover's plan, by the seats' forms in turn order."""
    battle, (sizes, grown, hit) = battle_of(game, army_limit(game)), _changes_of_form()
    rules = battle["gain"], battle["damage"], np.clip(battle["limit"] - sizes, 0, game.dice)
    shape = (FORMS,) * SEATS
    chances, aims = np.full((*shape, SEATS), 1 / SEATS), np.zeros((*shape, _PLANS, SEATS))
    plans, options = np.zeros((*shape, _PLANS), np.int64), np.zeros((_TARGETS, SEATS))

    # The largest armies come first, as reinforcing leads to them.
    positions = np.argwhere(np.ones(shape))[::-1]
    positions = positions[(positions[:, 0] > 0) & (positions[:, 1:].sum(axis=1) > 0)]
    standing = np.where(positions, (positions - 1) % TOWERS + 1, 0).sum(axis=1)
    # A fallen tower never rises again, so the positions with fewest towers are solved first.
    for towers in np.unique(standing):
        group, tolerance = positions[standing == towers], 0.0
        for sweep in range(_MOST_SWEEPS):
            tables = chances, aims, plans, options
            replanned, change = _sweep(group, tables, rules, grown, hit, tolerance)
            tolerance += _TOLERANCE_STEP * (replanned > 0 and sweep > _FREE_SWEEPS)
            if not replanned and change < _SETTLED:
                break
        else:
            raise AssertionError(f"The plans for {towers} towers have not settled.")
        print(f"  {towers} towers: {sweep} sweeps, to a tolerance of {tolerance:.4f}", flush=True)
    return chances, plans


def _changes_of_form():
    """Each form's markers, and what a gain, or damage to its smallest or fullest tower, leaves."""
    armies = [[0]] + [
        [1] * ((form - 1) % TOWERS) + [(form - 1) // TOWERS + 1] for form in range(1, FORMS)
    ]

    def changed(army, column, change):
        army = army.copy()
        army[column] = min(max(army[column] + change, 0), armies[-1][-1])
        return form_of(sorted(army))

    amounts = range(30)
    grown = [[changed(army, -1, gain) for gain in amounts] for army in armies]
    hit = [[[changed(army, at, -lost) for lost in amounts] for at in (0, -1)] for army in armies]
    return np.array(list(map(sum, armies))), np.array(grown), np.array(hit)


@compiled
def _sweep(positions, tables, rules, grown, hit, tolerance):
    """Returns how many plans changed, and the largest change of a chance."""
    chances, aims, plans, options = tables
    gain, damage, most_dice = rules
    replanned, change = 0, 0.0
    for row in positions:
        own, second, third = row[0], row[1], row[2]
        plan, aim = plans[own, second, third], aims[own, second, third]
        aim[:] = 0
        _add_next_turn(aim[0], 1.0, chances, own, second, third)
        for dice in range(1, _PLANS):
            for target in range(_TARGETS):
                _attack(options[target], chances, row, target, damage[dice], hit)
            replanned += _choose(plan, dice, options, tolerance)
            for seat in range(SEATS):
                aim[dice, seat] = options[plan[dice], seat]

        options[:] = 0
        for dice in range(most_dice[own] + 1):
            for markers in range(dice, 2 * dice + 1):
                after = grown[own, markers]
                for seat in range(SEATS):
                    worth = aims[after, second, third, _PLANS - 1 - dice, seat]
                    options[dice, seat] += gain[dice, markers] * worth
        replanned += _choose(plan, _SPLIT, options, tolerance)
        for seat in range(SEATS):
            worth = options[plan[_SPLIT], seat]
            change = max(change, abs(worth - chances[own, second, third, seat]))
            chances[own, second, third, seat] = worth
    return replanned, change


@compiled
def _choose(plan, part, options, tolerance):
    best = plan[part]
    for option in range(len(options)):
        if options[option, 0] > options[best, 0]:
            best = option
    if options[best, 0] <= options[plan[part], 0] + tolerance + 1e-12:
        return 0
    plan[part] = best
    return 1


@compiled
def _attack(total, chances, forms, target, damage, hit):
    """Targets count the next seat's smallest and fullest tower, and then the last seat's."""
    rival = forms[1 + target // 2]
    total[:] = 0 if rival else -1
    amount, rest = 0, 1.0
    while rival and rest > 1e-12:
        left = hit[rival, target % 2, amount]
        share = rest if left == hit[rival, target % 2, -1] else damage[amount]
        second, third = (left, forms[2]) if target < 2 else (forms[1], left)
        _add_next_turn(total, share, chances, forms[0], second, third)
        amount, rest = amount + 1, rest - share


@compiled
def _add_next_turn(total, share, chances, own, second, third):
    if second:
        for seat in range(SEATS):
            total[(seat + 1) % SEATS] += share * chances[second, third, own, seat]
    elif third:
        total[2] += share * chances[third, own, 0, 0]
        total[0] += share * chances[third, own, 0, 1]
    else:
        total[0] += share
