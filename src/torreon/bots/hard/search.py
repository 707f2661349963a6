"""Looks ahead through the rules: the mean over a roll, and each seat's own best at a move."""

from collections.abc import Sequence
from contextlib import suppress

from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.odds import CERTAIN, Chances, won_by
from torreon.games import Move, State

# Looking deeper stops once a decision has cost this many positions, counted once for each seat.
NODE_BUDGET = 6000

# Only close calls get a deeper look: for each further turn, how many moves and how far behind.
_SHORTLISTS = ((6, CERTAIN // 25), (3, CERTAIN // 250))


class _BudgetSpentError(Exception):
    pass


class Search:
    """The work on one question."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.nodes = 0
        self._evaluator = evaluator
        self._budget: int | None = None
        self._known: dict[tuple[State, int], Chances] = {}

    def best(self, state: State, turns: int) -> tuple[Move, Chances]:
        """The best move and its chances, looking up to `turns` beyond the present turn."""
        mover = state.seat - 1
        choices = self._evaluator.choices(state)
        ranked = self._rank(state, choices, 0)
        self._budget = NODE_BUDGET // state.game.players
        with suppress(_BudgetSpentError):
            for depth, (most, margin) in enumerate(_SHORTLISTS[:turns], 1):
                enough = ranked[0][1][mover] - margin
                close = [move for move, chances in ranked[:most] if chances[mover] >= enough]
                if len(close) == 1:
                    break
                ranked = self._rank(state, sorted(close, key=choices.index), depth)
        self._budget = None
        return ranked[0]

    def chances(self, state: State, turns: int) -> Chances:
        """The seats' chances after the present turn and `turns` more."""
        self.nodes += 1
        if state.winner is not None:
            return won_by(state.winner, state.game.players)
        if not self._evaluator.judges(state):
            return self._expand(state, turns)
        if turns == 0:
            return self._evaluator.chances(state)
        key = (state, turns)
        if key not in self._known:
            self._known[key] = self._expand(state, turns - 1)
        return self._known[key]

    def _rank(self, state: State, moves: Sequence[Move], turns: int) -> list[tuple[Move, Chances]]:
        outcomes = [(move, self.chances(state.after_legal(move), turns)) for move in moves]
        return sorted(outcomes, key=lambda outcome: -outcome[1][state.seat - 1])

    def _expand(self, state: State, turns: int) -> Chances:
        if self._budget is not None and self.nodes > self._budget:
            raise _BudgetSpentError
        if not state.rolling:
            return self._rank(state, self._evaluator.replies(state), turns)[0][1]
        totals = [0] * state.game.players
        for after, odds in state.chances().items():
            for index, chance in enumerate(self.chances(after, turns)):
                totals[index] += chance * odds.numerator // odds.denominator
        return tuple(totals)
