"""What `hard` sees of Towers under house rules."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from torreon.bots.generator import Generator
from torreon.bots.hard import evaluator_for
from torreon.bots.hard.learnt import Knowledge, Learnt, Traits
from torreon.bots.hard.odds import ONE, Chances, root
from torreon.engine import Move, Roll
from torreon.games.towers.bots.army_limit import army_limit
from torreon.games.towers.bots.siege import Army
from torreon.games.towers.house.interface import State, throws_of
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import SIDES, markers_for

_LARGEST_TOLD_APART = 14
_MOST_TARGETS = 3
_USUAL_HIT = 4
_SAMPLES = 8


class LearntArmies(Learnt):
    training_nodes = 1_000_000
    _game: Towers

    def __init__(self, game: Towers, knowledge: Knowledge | None = None) -> None:
        super().__init__(game, knowledge)
        self._plain = evaluator_for(game.plain()).finisher()
        # `hard` limits its army so that games end, unless only reinforcing often wins.
        wins, games = self.knowledge.trials.get(f"reinforce-{game.dice}", (0, 1))
        self._limit = None if 2 * len(game.teams) * wins >= games else army_limit(game)

    def judges(self, state: State) -> bool:
        return state.phase in ("choose", "setup") and not (state.asked or state.narrowed)

    def chances(self, state: State) -> Chances:
        """Judges as if all markers in hand had been placed."""
        if state.phase == "choose":
            return super().chances(state)
        placed = state.with_turn(1 if state.phase == "setup" else state.turn)
        for seat, left in enumerate(state.unplaced, 1):
            placed = self._placed(placed, seat, left) if left else placed
        return super().chances(placed)

    def settled(self, state: State) -> bool:
        return state.phase == "choose" and self.judges(state)

    def _placed(self, state: State, seat: int, left: int) -> State:
        """Returns the best of a few layouts: a heap in any one tower, or an even spread."""
        army = state.armies[seat - 1]
        standing = sorted([at for at, held in enumerate(army) if held], key=lambda at: -army[at])
        layouts = [
            [held + left * (at == heap) for at, held in enumerate(army)] for heap in standing
        ]
        spread = list(army)
        for _ in range(left if standing else 0):
            spread[min(standing, key=spread.__getitem__)] += 1
        options = [state.with_army(seat, tuple(layout)) for layout in (*layouts, spread)]
        return max(options, key=lambda option: self._judged(option)[seat - 1])

    def plain_chances(self, state: State) -> Chances:
        return self._plain.chances(state)

    def holding(self, state: State, seat: int) -> Army:
        return state.armies[seat - 1]

    def describe(self, holding: Army) -> Traits:
        sizes = [min(held, _LARGEST_TOLD_APART) for held in holding]
        names = [
            *(f"tower of {size}" for size in sizes),
            f"{sum(map(bool, holding))} standing",
            f"{sum(holding)} markers",
        ]
        return [
            *((name, ONE) for name in names),
            *((f"tower {column}", root(held * ONE)) for column, held in enumerate(holding)),
            *((f"tower {column} size", size * ONE // 4) for column, size in enumerate(sizes)),
            ("army", root(sum(holding) * ONE)),
            ("fullest", root(max(holding) * ONE)),
        ]

    def rolls(self, state: State) -> Iterable[tuple[Roll, Fraction]]:
        return _one_of_each_yield(*state.throws(), sum(map(sum, state.armies)) % _SAMPLES)

    def choices(self, state: State) -> Sequence[Move]:
        if state.asked:
            return state.asked
        moves = sorted(state.sparing_mates().moves(), key=state.house.adds)
        if state.phase != "choose" or self._limit is None:
            return moves
        room = max(self._limit - sum(state.armies[state.seat - 1]), 0)
        if self._game.added_verbs:
            # New moves can make reinforcing a sure defence, so one die always attacks.
            room = min(room, self._game.dice - 1)
        allowed = [move for move in moves if move.verb != "reinforce" or (move.number or 0) <= room]
        return allowed or moves

    def replies(self, state: State) -> Sequence[Move]:
        moves = self.choices(state)
        adds = [move for move in moves if move.verb == "add"]
        attacks = [move for move in moves if move.verb == "attack"]
        others = [move for move in moves if move.verb not in ("add", "attack")]
        if len(adds) > 1:
            placed = self._placed(state.with_turn(state.turn), state.turn, state.left)
            adds = [
                max(adds, key=lambda add: placed.markers(*add.places) > state.markers(*add.places))
            ]
        if len(attacks) > _MOST_TARGETS:
            attacks.sort(key=lambda attack: -self._after_a_hit(state, attack))
        return adds + attacks[:_MOST_TARGETS] + others

    def _after_a_hit(self, state: State, attack: Move) -> int:
        [place] = attack.places
        hit = state.with_markers(place, max(state.markers(place) - _USUAL_HIT, 0))
        return self.chances(hit)[state.seat - 1]


@cache
def _one_of_each_yield(dice: int, defence: int, sample: int) -> list[tuple[Roll, Fraction]]:
    """Draws one roll for each gain or damage, since an attack has over a thousand.

    That is exact unless a rule reads the faces, and then it is right on average.
    """
    drawn: dict[int, tuple[Roll, int]] = {}
    luck = Generator(sample)
    for (ours, ways), (theirs, times) in product(throws_of(dice), throws_of(defence)):
        damage = sum([die.value for die in ours]) - sum([die.value for die in theirs])
        amount = max(damage, 0) if defence else sum([markers_for(die.value) for die in ours])
        roll, total = drawn.get(amount, (Roll(ours, theirs), 0))
        total += ways * times
        drawn[amount] = Roll(ours, theirs) if luck.randrange(total) < ways * times else roll, total
    return [(roll, Fraction(ways, SIDES ** (dice + defence))) for roll, ways in drawn.values()]
