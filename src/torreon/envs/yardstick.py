"""Grades a policy against a game's solution."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from torreon.bots import Generator
from torreon.encodings import encoding
from torreon.engine import Game, Move, State
from torreon.engine.settings import whole_number
from torreon.envs import episodes
from torreon.envs.mistakes import Mistake, Mistakes
from torreon.envs.policies import Policy, begin_game, policy_move, seat_policy
from torreon.lab import intervals
from torreon.lab.intervals import Estimate
from torreon.language import catalogue, user_language
from torreon.language.numbers import percent
from torreon.own_bots import SEEDS, SeatedBot
from torreon.solutions import Solution
from torreon.solving import solve

# Losses are summed as whole numbers, so that a grade is the same on every machine.
_MILLION = 10**6
_SEED_STREAM = 3


@dataclass(frozen=True)
class Grade:
    """How a policy fared against `perfect`. Every interval is a 95% one."""

    games: int
    wins: int
    unfinished: int
    decisions: int
    score: Estimate
    loss_per_decision: Estimate
    loss_per_game: Estimate
    worst: tuple[Mistake, ...]
    exact: bool

    def __str__(self) -> str:
        words = catalogue(user_language())
        counts = {name: getattr(self, name) for name in ("games", "unfinished", "decisions")}
        lines = [words("envs.grade.games", **counts)]
        for name, digits in (("score", 1), ("loss_per_decision", 3), ("loss_per_game", 2)):
            value, low, high = (percent(share, digits) for share in getattr(self, name))
            lines.append(words(f"envs.grade.{name}", value=value, low=low, high=high))
        if not self.exact:
            lines.append(words("envs.grade.inexact"))
        for mistake in self.worst:
            moves = {name: getattr(mistake, name) for name in ("position", "played", "best")}
            lines.append(words("envs.grade.mistake", loss=percent(mistake.loss, 1), **moves))
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>{Mistakes(self.worst)._repr_svg_() or ''}"


@dataclass
class _GameMarks:
    """One game's marks. The losses, in millionths, differ only where the solution has bounds."""

    won: bool = False
    finished: bool = False
    decisions: int = 0
    loss: int = 0
    least_loss: int = 0
    most_loss: int = 0
    mistakes: list[Mistake] = field(default_factory=list)

    def mark(self, solution: Solution, state: State, move: Move) -> None:
        if solution.error:  # That is the worst case, and would swamp the losses of a whole game.
            bounds = {one: (chance, chance) for one, chance in solution.move_chances(state).items()}
        else:
            bounds = solution.move_bounds(state)
        best = max(bounds, key=lambda option: sum(bounds[option]))
        loss = (sum(bounds[best]) - sum(bounds[move])) / 2
        low, high = bounds.pop(move)
        least = max(other for other, _ in bounds.values()) - high
        most = max(other for _, other in bounds.values()) - low

        def millionths(amount: float) -> int:
            # Two rounded chances can differ by this much where the true ones are equal.
            return round(amount * _MILLION) if amount > 2 * solution.resolution else 0

        self.decisions += 1
        self.loss += millionths(loss)
        self.least_loss += millionths(least)
        self.most_loss += millionths(most)
        if millionths(loss):
            self.mistakes.append(Mistake(str(state), str(move), str(best), loss, state.game))


def grade(
    policy: Policy,
    game: Game | str,
    *,
    games: int = 400,
    seed: int = 0,
    worst: int = 5,
    max_steps: int | None = None,
    **settings: Any,
) -> Grade:
    """Plays a policy against `perfect`, in each seat by turns, and marks every choice it makes.

    The game is solved first, unless that has been done before.
    """
    game = encoding(game, **settings).game
    games = whole_number("games", games, 2)
    seed = whole_number("seed", seed, 0)
    worst = whole_number("worst", worst, 0)
    cap = episodes.step_cap(max_steps, agents=1)
    player = seat_policy(policy, game)
    solution, perfect = solve(game), seat_policy("perfect", game)

    played: list[_GameMarks] = []
    mistakes: list[Mistake] = []
    for number in range(games):
        marks = _play(player, perfect, solution, seed, number, cap)
        mistakes = _worst_of([*mistakes, *marks.mistakes], worst)
        marks.mistakes.clear()
        played.append(marks)

    wins = sum(marks.won for marks in played)
    decisions = [marks.decisions for marks in played]
    losses = (
        [marks.loss for marks in played],
        [marks.least_loss for marks in played],
        [marks.most_loss for marks in played],
    )
    return Grade(
        games=games,
        wins=wins,
        unfinished=sum(not marks.finished for marks in played),
        decisions=sum(decisions),
        score=intervals.share(wins, games),
        loss_per_decision=_spanning(*(_per_decision(one, decisions) for one in losses)),
        loss_per_game=_spanning(*map(_per_game, losses)),
        worst=Mistakes(mistakes),
        exact=solution.exact,
    )


def _play(
    player: SeatedBot, perfect: SeatedBot, solution: Solution, seed: int, number: int, cap: int
) -> _GameMarks:
    dice, own_luck, rival_luck = (Generator(seed, number, stream) for stream in range(3))
    own_seed = Generator(seed, number, _SEED_STREAM).randrange(SEEDS)
    begin_game(player, own_seed, own_luck)
    begin_game(perfect, own_seed, rival_luck)
    seat, marks, steps = number % 2 + 1, _GameMarks(), 0
    state = episodes.after_rolls(solution.game.start(), dice)
    while state.winner is None:
        if state.seat != seat:
            move = policy_move(perfect, state)
        elif steps == cap:
            return marks
        else:
            steps += 1
            move = policy_move(player, state)
            if len(state.moves()) > 1:
                marks.mark(solution, state, move)
        state = episodes.after_rolls(state.after_legal(move), dice)
    marks.won, marks.finished = state.winner == seat, True
    return marks


def _worst_of(mistakes: list[Mistake], count: int) -> list[Mistake]:
    """Returns the costliest mistakes, no position twice."""
    by_position: dict[str, Mistake] = {}
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.loss):
        by_position.setdefault(mistake.position, mistake)
    return list(by_position.values())[:count]


def _per_decision(losses: Sequence[int], decisions: Sequence[int]) -> Estimate:
    if not any(decisions):
        return Estimate(0.0, 0.0, 1.0)
    wholes = [count * _MILLION for count in decisions]
    squares = _dot(losses, losses), _dot(losses, wholes), _dot(wholes, wholes)
    return intervals.share_of_turns(len(losses), sum(losses), sum(wholes), squares)


def _per_game(losses: Sequence[int]) -> Estimate:
    if len(set(losses)) == 1:
        # With no spread to go by, allow for games too rare to be seen that throw everything away.
        loss, reach = losses[0] / _MILLION, intervals.share(0, len(losses)).high
        return Estimate(loss, max(0.0, loss - reach), loss + reach)
    return intervals.mean(Counter(losses)).times(1 / _MILLION)


def _dot(first: Sequence[int], second: Sequence[int]) -> int:
    return sum(one * other for one, other in zip(first, second, strict=True))


def _spanning(middle: Estimate, least: Estimate, most: Estimate) -> Estimate:
    # Wide bounds add up, move after move, to more than there is to lose.
    high = max(middle.high, min(most.high, 1.0))
    return Estimate(middle.value, min(middle.low, least.low), high)
