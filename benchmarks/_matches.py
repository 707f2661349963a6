"""Matches between bots, measured with as little noise as the dice allow.

The same dice are played once from each seat. At every roll, what it was worth to the challenger
is taken off the result. That luck averages zero whatever the judge, so the score stays unbiased.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from statistics import NormalDist, fmean, stdev

from torreon.bots import Generator
from torreon.bots.base import any_of
from torreon.bots.hard import evaluator_for
from torreon.bots.hard.odds import CERTAIN
from torreon.bots.hard.search import Search
from torreon.engine import ROUND_CAP, starts_round
from torreon.games.three_towers.display.advice import freeing_swap, risks

Z_95 = NormalDist().inv_cdf(0.975)


@dataclass
class Match:
    wins: int = 0
    losses: int = 0
    unfinished: int = 0
    rounds: list[int] = field(default_factory=list)
    # For each set of dice, the challenger's mean result less its luck.
    scores: list[float] = field(default_factory=list)


def interval(samples):
    """The mean and the half-width of its 95% interval."""
    return fmean(samples), Z_95 * stdev(samples) / len(samples) ** 0.5


def percent(samples, digits=1):
    mean, margin = interval(samples)
    return f"{mean:.{digits}%} ± {100 * margin:.{digits}f}"


def builder(state, generator):
    """A beginner: builds wherever a plot glows. A six frees a tower if told to, or rolls again."""
    if swap := freeing_swap(state):
        return swap
    for verb in ("build", "again", "pass"):
        if moves := [one for one in state.moves() if one.verb == verb and one not in risks(state)]:
            return any_of(moves, generator)
    return state.moves()[-1]  # The game is lost, whatever it does.


def at_a_glance(state, seat):
    """A judge of luck for any variant."""
    return Search(evaluator_for(state.game).finisher()).chances(state, 0)[seat - 1] / CERTAIN


def play(game, policies, seed, number, start=None):
    """Each state of one game, to its end or the cap on rounds. Every seat has its own dice."""
    dice = [Generator(seed, number, game.players + seat) for seat in range(1, game.players + 1)]
    whims = [Generator(seed, number, seat) for seat in range(1, game.players + 1)]
    state, rounds = start or game.start(), 0
    yield state
    while state.winner is None and rounds < ROUND_CAP:
        mover, moves = state.seat - 1, state.moves()
        if state.rolling:
            step = state.roll(dice[mover])
        else:
            step = moves[0] if len(moves) == 1 else policies[mover](state, whims[mover])
        before, state = state, state.after(step)
        rounds += starts_round(before, state)
        yield state


def rounds_of(states):
    """The rounds in which somebody played."""
    return sum(map(starts_round, states, states[1:-1])) + 1


def match(game, challenger, rival, deals, judge=at_a_glance, seed=1):
    """One challenger against rivals in all the other seats, from each seat in turn."""
    result = Match()
    for number in range(deals):
        scores = []
        for seat in range(1, game.players + 1):
            policies = [rival] * game.players
            policies[seat - 1] = challenger
            states = list(play(game, policies, seed, number))
            winner = states[-1].winner
            lost = winner not in (seat, None) or states[-1].is_out(seat)
            result.wins += winner == seat
            result.losses += lost
            result.unfinished += winner is None and not lost
            result.rounds.append(rounds_of(states))
            scores.append((winner == seat) - (luck(states, seat, judge) if judge else 0))
        result.scores.append(fmean(scores))
    return result


def luck(states, seat, judge):
    total = 0
    for before, after in pairwise(states):
        if chances := before.chances():
            worth = {state: judge(state, seat) for state in chances}
            total += worth[after] - sum(worth[state] * odds for state, odds in chances.items())
    return total
