"""Looks ahead through the rules: the mean over a roll, and each seat's own best at a move."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from operator import itemgetter
from types import MappingProxyType

from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.odds import CERTAIN, Chances, won_by
from torreon.engine import Move, State

# Looking deeper stops once a decision has cost this many positions, counted once for each seat.
NODE_BUDGET = 6000

# Only close calls get a deeper look: for each further turn, how many moves and how far behind.
_SHORTLISTS = ((6, CERTAIN // 25), (3, CERTAIN // 250))
_NO_HABITS: Mapping[Move, int] = MappingProxyType({})


class _BudgetSpentError(Exception):
    pass


class Search:
    """An expectimax search, with a cache and a node budget for one decision."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.nodes = 0
        self._evaluator = evaluator
        self._budget: int | None = None
        self._known: dict[tuple[State, int], Chances] = {}

    def best(self, state: State, turns: int, habits: Mapping[Move, int] = _NO_HABITS) -> Move:
        """Returns the best move, looking up to `turns` beyond the present turn."""
        if planned := self._evaluator.plan(state):
            return planned
        choices = self._evaluator.choices(state)

        def rank(moves: Sequence[Move], depth: int) -> list[tuple[int, Move]]:
            scores = [
                self.chances(self.after(state, move), depth)[state.seat - 1] + habits.get(move, 0)
                for move in moves
            ]
            return sorted(zip(scores, moves, strict=True), key=lambda scored: -scored[0])

        ranked = rank(choices, 0)
        self._budget = NODE_BUDGET // state.game.players
        with suppress(_BudgetSpentError):
            for depth, (most, margin) in enumerate(_SHORTLISTS[:turns], 1):
                close = [move for score, move in ranked[:most] if score >= ranked[0][0] - margin]
                if len(close) == 1:
                    break
                ranked = rank(sorted(close, key=choices.index), depth)
        self._budget = None
        return ranked[0][1]

    def chances(self, state: State, turns: int) -> Chances:
        """Returns the seats' chances after the present turn and `turns` more."""
        self.nodes += 1
        if state.winner is not None:
            return won_by(state.winners, state.game.players)
        if not self._evaluator.judges(state):
            return self._expand(state, turns)
        if turns == 0:
            return self._evaluator.chances(state)
        key = (state, turns)
        if key not in self._known:
            self._known[key] = self._expand(state, turns - 1)
        return self._known[key]

    def after(self, state: State, move: Move) -> State:
        return state.after_legal(move)

    def _outcomes(self, state: State) -> Iterable[tuple[State, Fraction]]:
        return state.chances().items()

    def _expand(self, state: State, turns: int) -> Chances:
        if self._budget is not None and self.nodes > self._budget:
            raise _BudgetSpentError
        if not state.rolling:
            planned = self._evaluator.plan(state)
            replies = [planned] if planned else self._evaluator.replies(state)
            outcomes = [self.chances(self.after(state, move), turns) for move in replies]
            return max(outcomes, key=itemgetter(state.seat - 1))
        totals = [0] * state.game.players
        for after, odds in self._outcomes(state):
            for index, chance in enumerate(self.chances(after, turns)):
                totals[index] += chance * odds.numerator // odds.denominator
        return tuple(totals)
