"""How `hard` and the coach judge under house rules: by traits whose weights have been learnt.

A team's strength is the weighted sum of its traits. These are its chance in the plain game, what
its seats hold, and what the rules remember. A seat without team-mates is a team of one.
"""

import json
from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from importlib.resources.abc import Traversable
from math import log2, sqrt
from typing import Any, NamedTuple, TypeAlias

from torreon.bots.generator import Generator
from torreon.bots.hard.evaluator import Evaluator
from torreon.bots.hard.measured_errors import ROUGHEST, fitted_folder
from torreon.bots.hard.odds import CERTAIN, ONE, PRECISION, Chances, share_out
from torreon.bots.hard.search import NODE_BUDGET, Search
from torreon.bots.simple import simple_bots, strategies
from torreon.engine import Game, Move, Roll
from torreon.engine.house.state import HouseState
from torreon.errors import SettingsError
from torreon.language import Message

# Each trait has a name, and an amount in parts of ONE.
Traits: TypeAlias = list[tuple[str, int]]

PLAIN = "plain"
_LEAST_CHANCE = CERTAIN >> 12
_LARGEST_MEMORY = 100
_CACHE_SIZE = 1 << 14
# A rule may make a turn go on for ever, so the search follows only two rolls and some moves.
_REACH, _ROLL_COST = 60, 20
_MOST_NODES = 3 * NODE_BUDGET
# How much better than `medium`'s move another must seem.
_DOUBT = CERTAIN // 20_000
# The same for a habit that beats `medium`, as a share of its lead. The estimates assume a rival
# who plays well, so they would give up a winning plan to guard against one that may never come.
_DOUBT_BY_LEAD = CERTAIN // 3


class Knowledge(NamedTuple):
    # The traits' weights in parts of ONE, and the likely error of an even chance by them.
    weights: Mapping[str, int]
    error: float
    # Each one-note habit's wins against `medium`, and its games.
    trials: Mapping[str, Sequence[int]]


UNLEARNT = Knowledge({PLAIN: ONE}, ROUGHEST, {})
# What this process has learnt about designers' rules, or has read from the cache.
learnt_games: dict[Game, Knowledge] = {}


def needs_learning(game: Game) -> bool:
    return bool(game.custom_rules)


def built_in_file(game_name: str) -> Traversable:
    return fitted_folder(game_name) / "house-rules.json"


@lru_cache(maxsize=16)
def knowledge_of(game: Game) -> Knowledge:
    """The built-in rules come learnt for the standard game, with their error in each preset."""
    assert game.house
    if game in learnt_games:
        return learnt_games[game]
    if needs_learning(game):
        raise SettingsError(Message("house.learning.needed", rules=game.house.titles))
    shipped = json.loads(built_in_file(game.name).read_text(encoding="utf-8"))[game.house.names]
    return Knowledge(shipped["weights"], shipped["errors"].get(game.plain().preset(), ROUGHEST), {})


class Learnt(Evaluator):
    """A game's subclass describes its board, and says which steps are worth looking at."""

    # The positions that learning a game for two looks at. A count makes every run learn the same.
    training_nodes: int

    def __init__(self, game: Game, knowledge: Knowledge | None = None) -> None:
        self.knowledge = knowledge or knowledge_of(game)
        self._game = game
        # A lead counts only as far as it exceeds two standard errors.
        leads = [
            (wins / games - 1 / len(game.teams) - 1 / sqrt(games), name)
            for name, (wins, games) in self.knowledge.trials.items()
        ]
        lead, best = max(leads, default=(0.0, ""))
        self.winning_habit = strategies(game)[best] if lead > 0 else None
        self._habit_doubt = round(lead * _DOUBT_BY_LEAD)
        self._judged = lru_cache(_CACHE_SIZE)(self._judge)
        self._seat_strength = lru_cache(_CACHE_SIZE)(lambda *seat: self._weigh(self._seat(*seat)))

    @abstractmethod
    def plain_chances(self, state: Any) -> Chances:
        """Estimates the seats' chances on this board, were there no house rule."""

    @abstractmethod
    def holding(self, state: Any, seat: int) -> Hashable:
        """Returns a seat's part of the board."""

    @abstractmethod
    def describe(self, holding: Any) -> Traits: ...

    @abstractmethod
    def rolls(self, state: Any) -> Iterable[tuple[Roll, Fraction]]:
        """Lists the rolls that stand for all that can come next, with their chances."""

    def settled(self, state: Any) -> bool:
        """Whether a turn is about to begin. Only such positions are learnt from."""
        return self.judges(state)

    def habits(self, state: HouseState) -> Mapping[Move, int]:
        habit = self.winning_habit
        usual = (habit.policy if habit else simple_bots(self._game).medium)(state, Generator(0))
        if habit and habit.favours(usual):
            return dict.fromkeys(filter(habit.favours, state.moves()), self._habit_doubt)
        return {} if state.house.adds(usual) else {usual: _DOUBT}

    def chances(self, state: Any) -> Chances:
        return self._judged(state)

    def traits(self, state: HouseState) -> list[Traits | None]:
        """Lists each team's traits, or None for one that is out."""
        return [
            None
            if lead is None
            else sum(
                (self._seat(*seat) for seat in self._seats(state, team)),
                _shared(lead, team[0], state),
            )
            for team, lead in self._leads(state)
        ]

    def _judge(self, state: HouseState) -> Chances:
        strengths = [
            None
            if lead is None
            else self._weigh(_shared(lead, team[0], state))
            + sum([self._seat_strength(*seat) for seat in self._seats(state, team)])
            for team, lead in self._leads(state)
        ]
        shares = share_out(strengths)
        if len(shares) == self._game.players:
            return shares
        teams = state.house.teams
        return tuple([shares[teams.index(self._game.team(seat))] for seat in state.seats])

    def _leads(self, state: HouseState) -> list[tuple[tuple[int, ...], int | None]]:
        """Pairs each team with its strength in the plain game."""
        plain, leads = self.plain_chances(state), []
        for team in state.house.teams:
            chance = sum([plain[seat - 1] for seat in team]) + _LEAST_CHANCE
            out = all(map(state.is_out, team))
            leads.append((team, None if out else round(ONE * log2(chance / CERTAIN))))
        return leads

    def _seats(self, state: HouseState, team: Sequence[int]) -> list[tuple[Hashable, int, bool]]:
        return [(self.holding(state, seat), seat, seat == state.turn) for seat in team]

    def _seat(self, holding: Hashable, seat: int, moving: bool) -> Traits:
        traits = [*self.describe(holding), (f"seat {seat}", ONE)]
        return traits + [(f"{name}, moving", amount) for name, amount in traits if moving]

    def _weigh(self, traits: Traits) -> int:
        weight = self.knowledge.weights.get
        return sum([weight(name, 0) * amount for name, amount in traits]) >> PRECISION


def _shared(lead: int, seat: int, state: HouseState) -> Traits:
    """Nothing says whom a memory favours, so it has a weight for each team."""
    traits = [(PLAIN, lead)]
    for name, number in state.memory.items():
        amount = ONE * max(min(number, _LARGEST_MEMORY), -_LARGEST_MEMORY)
        traits += [
            (f"{name} for {seat}", amount),
            (f"{name}={number} for {seat}", ONE),
            (f"{name}={number} for {seat}, {state.turn} moving", ONE),
            (f"{name} by {PLAIN}", lead),
        ]
    return traits


class RuleSearch(Search):
    """Looks ahead through house rules, whose turns may be long and often meet again."""

    _evaluator: Learnt

    def __init__(self, evaluator: Learnt) -> None:
        super().__init__(evaluator)
        self._reach = _REACH
        self._expanded: dict[tuple[HouseState, bool, int], Chances] = {}

    def after(self, state: Any, move: Move) -> Any:
        """A new move that costs no time must be followed by a plain one, or `hard` might dither."""
        after = state.after_legal(move)
        if state.house.adds(move) and not state.asked and after.turn == state.turn:
            plain = after.only_usual_moves().moves()
            return after.offering(plain) if plain else after
        return after

    def _expand(self, state: Any, turns: int) -> Chances:
        key = state, state.narrowed, turns
        if key in self._expanded:
            return self._expanded[key]
        reach = _REACH if self._evaluator.judges(state) else self._reach
        reach -= _ROLL_COST if state.rolling else 1
        if reach <= 0 or self.nodes > _MOST_NODES:
            return self._evaluator.chances(state)
        before, self._reach = self._reach, reach
        try:
            found = self._expanded[key] = super()._expand(state, turns)
        finally:
            self._reach = before
        return found

    def _outcomes(self, state: Any) -> Iterable[tuple[Any, Fraction]]:
        return [(state.after_sorted(roll), odds) for roll, odds in self._evaluator.rolls(state)]
