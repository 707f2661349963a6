"""The simple bots of Towers under house rules."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from torreon.bots.base import best_of
from torreon.bots.generator import Generator
from torreon.bots.house import HouseBots, outcome
from torreon.engine import Die, Move, Place, Roll
from torreon.errors import HouseRuleError
from torreon.games.towers.bots import BOTS as PLAIN_BOTS
from torreon.games.towers.bots import simple
from torreon.games.towers.house.interface import State
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import SIDES

_TRIES = 8
_MOST_STEPS = 60


@lru_cache(maxsize=64)
def vital_columns(game: Towers) -> tuple[int, ...]:
    """The towers whose fall alone puts a player out, found by letting each fall."""
    if game.towers == 1:
        return ()
    armies = ((1,) * game.towers,) * game.players
    vital = []
    for column in range(game.towers):
        state = State(game, armies, 1, "attack", 0, game.dice, Place(2, column))
        with suppress(HouseRuleError):
            dice, defence = state.throws()
            after = state.after(Roll((Die(SIDES),) * dice, (Die(1),) * defence))
            if after.is_out(2) or after.winner == 1:
                vital.append(column)
    return tuple(vital)


def _siege(state: State, seat: int) -> int:
    """The full attacks expected to knock a seat out, by the shortest way."""
    army = state.armies[seat - 1]
    ways = [army, *((army[column],) for column in vital_columns(state.game))]
    return min(simple.attacks_to_clear(state.game, way) for way in ways)


def medium(state: State, generator: Generator) -> Move:
    """As in the plain game, but it guards and attacks the weakest vital tower, if there is one."""
    game, vital = state.game, vital_columns(state.game)
    if state.phase == "choose":
        split = simple.medium(state, generator)
        # New moves can make reinforcing a sure defence, and a bot plays to finish.
        stalls = split == game.splits[-1] and game.added_verbs
        return game.splits[-2] if stalls else split
    moves = [move for move in state.moves() if move.places and move.places[0].column in vital]
    if not moves:
        return simple.medium(state, generator)
    return best_of(state, moves, lambda move: -state.markers(move.places[0]), generator)


def score(state: State, move: Move) -> int:
    """The mover's lead once its turn is over, added up over the same few throws for any move."""
    after, total, team = state.after_legal(move), 0, state.game.team(state.seat)
    for number in range(_TRIES):
        end, rolled = _rest_of_turn(after, state, Generator(number))
        rivals = [_siege(end, seat) for seat in end.seats if seat not in team]
        lead = _siege(end, state.seat) * len(rivals) - sum(rivals) + outcome(end, state.seat)
        if end.turn == state.seat and end.phase == "aim":
            lead += simple.ATTACK * end.dice // state.game.dice
        if not rolled:
            return lead * _TRIES
        total += lead
    return total


def _rest_of_turn(state: State, first: State, chance: Generator) -> tuple[State, bool]:
    rolled = False
    for _ in range(_MOST_STEPS):
        if state.winner is not None or state.turn != first.turn:
            break
        if first.left and state.phase == "aim":
            break  # The attack that follows the placing is counted by its dice, and not thrown.
        if state.rolling:
            state, rolled = state.after(state.roll(chance)), True
            continue
        view = state.only_usual_moves()
        move = medium(view, chance) if view.moves() else None
        state = state.after_legal(move if move and move in state.moves() else state.moves()[0])
    return state, rolled


BOTS = HouseBots(replace(PLAIN_BOTS, medium=medium), score).simple()
