"""`gentle` for The Three Towers: it loses by where it builds, never by wasting a die."""

from torreon.bots.generator import Generator
from torreon.bots.three_towers.simple import BLOCKED, burgh_worths, medium, tower_worth, worth_table
from torreon.games import Move
from torreon.games.three_towers import ThreeTowersState
from torreon.games.three_towers.moves import AGAIN, PASS
from torreon.games.three_towers.tower import Tower


def choose(state: ThreeTowersState, generator: Generator) -> Move:
    """Wins if it can, or else secures a tower, or else builds where that helps least.

    It leaves rivals alone, unless one is about to win or the quarry is empty.
    """
    if state.borrowing or state.last_chance:
        return medium(state, generator)
    table, moves = worth_table(state.game.masonry), state.moves()
    builds = {move: state.after_legal(move) for move in moves if move.verb == "build"}
    for move, after in builds.items():
        if state.seat in after.complete:
            return move
    for move in moves:
        if move.verb == "cap" and _tower(state, move).finished:
            return move
    worths = {
        move: burgh_worths(after)[state.seat - 1]
        for move, after in builds.items()
        if tower_worth(table, _tower(after, move)) != BLOCKED
    }
    if worths:
        return min(worths, key=worths.__getitem__)
    return AGAIN if AGAIN in moves else PASS


def _tower(state: ThreeTowersState, move: Move) -> Tower:
    seat, column = move.places[0]
    return state.burghs[seat - 1][column]
