"""`gentle`, `easy` and `medium`. All scores are integers, so they repeat on any machine."""

from collections.abc import Sequence
from functools import lru_cache

from torreon.bots.base import any_of, best_of
from torreon.bots.generator import Generator
from torreon.engine import Die, Move, Place
from torreon.games.three_towers.rules import ThreeTowersState
from torreon.games.three_towers.rules.moves import AGAIN, PASS
from torreon.games.three_towers.rules.tower import Masonry, Tower

# Worth is measured so that a finished tower is FINISHED. The rest were tuned by self-play.
FINISHED = 1000
SHARE_BY_DICE = 200
SECURED = 50
BLOCKED = -600
COMPLETE = 3000
ANOTHER_ROLL = 150
STONE_FREED = 300
EASY_SHARP_ONE_IN = 3

_ROLL = 1000


@lru_cache(maxsize=64)
def worth_table(masonry: Masonry) -> tuple[tuple[int, ...], ...]:
    """Returns an unfinished tower's worth, by its dice and then its top value.

    Part is for the dice in place, and part for how few rolls it still needs.
    """
    values = range(masonry.highest + 1)
    rolls: list[int | None] = [0 for _ in values]
    needed = []
    for level in range(masonry.height, 1, -1):
        rolls = [_rolls_needed(masonry, level, top, rolls) for top in values]
        needed.append(rolls)
    from_scratch = _rolls_needed(masonry, 1, 0, rolls) or _ROLL

    def worth(level: int, still: int | None) -> int:
        if still is None:
            return BLOCKED
        by_dice = SHARE_BY_DICE * level // masonry.height
        return by_dice + (FINISHED - SHARE_BY_DICE) * (from_scratch - still) // from_scratch

    rows = [
        tuple(worth(level, still) for still in row) for level, row in enumerate(reversed(needed), 1)
    ]
    return (tuple(0 for _ in values), *rows)


def _rolls_needed(masonry: Masonry, level: int, top: int, above: list[int | None]) -> int | None:
    """Estimates the rolls, in thousandths, to finish a tower from `level` up by the best dice."""
    values: Sequence[int] = range(top + 1, masonry.sides - (masonry.height - level) + 1)
    if masonry.fits:
        # Of a house rule, only what the height and the top die decide is taken into account.
        fitting = masonry.fitting([Die(top)] * (level - 1))
        possible = [one for one in fitting if 1 <= one <= masonry.sides and above[one] is not None]
        values = sorted(possible, key=lambda one: above[one] or 0)
    total, best = masonry.sides * _ROLL, None
    for taken, value in enumerate(values, 1):
        total += above[value] or 0
        best = total // taken if best is None else min(best, total // taken)
    return best


def tower_worth(table: tuple[tuple[int, ...], ...], tower: Tower) -> int:
    if tower.finished:
        return FINISHED + SECURED * tower.secured
    return table[len(tower.dice)][tower.top] if tower.dice else 0


def burgh_worths(state: ThreeTowersState) -> list[int]:
    """Returns each seat's worth: that of its best plots, as many as it needs towers."""
    needed = state.game.towers
    return [burgh_worth(burgh, needed) for burgh in state.burghs]


@lru_cache(maxsize=1 << 13)
def burgh_worth(burgh: tuple[Tower, ...], needed: int) -> int:
    table = worth_table(burgh[0].masonry)
    plots = sorted([tower_worth(table, tower) for tower in burgh], reverse=True)
    complete = sum([tower.finished for tower in burgh]) >= needed
    return sum(plots[:needed]) + COMPLETE * complete


def lead(state: ThreeTowersState, seat: int) -> int:
    """Returns a seat's worth, times the players, less its rivals'. The strongest counts double."""
    rivals = burgh_worths(state)
    own = rivals.pop(seat - 1)
    return own * state.game.players - sum(rivals) - max(rivals)


def score(state: ThreeTowersState, move: Move) -> int:
    return score_of(state, move, state.after_legal(move))


def score_of(state: ThreeTowersState, move: Move, after: ThreeTowersState) -> int:
    bonus = ANOTHER_ROLL if move == AGAIN else 0
    # With an empty quarry nobody can build, so someone has to knock a die loose.
    if state.borrowing and not after.borrowing:
        bonus = STONE_FREED
    # On a last chance, rolling on is the only hope if no move stops the winner. This is not
    # scaled by the players, because stopping the winner is not, and must stay worth more.
    if move == AGAIN and state.last_chance:
        return lead(after, state.seat) + COMPLETE
    return lead(after, state.seat) + bonus * state.game.players


def medium(state: ThreeTowersState, generator: Generator) -> Move:
    return best_of(state, state.moves(), lambda move: score(state, move), generator)


def _kindly(state: ThreeTowersState, generator: Generator) -> Move:
    """Plays as `medium` does, but never blocks a rival's tower."""
    moves = [move for move in state.moves() if not _blocks_rival(state, move)]
    return best_of(state, moves or state.moves(), lambda move: score(state, move), generator)


def _blocks_rival(state: ThreeTowersState, move: Move) -> bool:
    if move.verb != "swap":
        return False
    after = state.after_legal(move)
    return any(
        _is_blocked(after, place) and not _is_blocked(state, place)
        for place in move.places
        if place.seat != state.seat
    )


def _is_blocked(state: ThreeTowersState, place: Place) -> bool:
    """Whether a tower is blocked, or could be finished only by a red die's value above a six."""
    return tower_worth(worth_table(state.game.masonry), state.tower(place)) == BLOCKED


def easy(state: ThreeTowersState, generator: Generator) -> Move:
    """Mostly minds its own towers: builds wherever that helps, and leaves rivals alone."""
    deadlocked = state.borrowing and not state.last_chance
    if generator.randrange(EASY_SHARP_ONE_IN) == 0 or deadlocked:
        return _kindly(state, generator)
    mover = state.seat - 1
    worth = burgh_worths(state)[mover]
    helpful = [
        move
        for move in state.moves()
        if move.verb in ("build", "cap") and burgh_worths(state.after_legal(move))[mover] > worth
    ]
    if helpful:
        return any_of(helpful, generator)
    return AGAIN if AGAIN in state.moves() else PASS


def gentle(state: ThreeTowersState, generator: Generator) -> Move:
    """Wins if it can, or else secures a tower, or else builds where that helps least.

    It loses by where it builds, never by wasting a die.
    It leaves rivals alone, unless one is about to win, the quarry is empty or it is blocked.
    """
    moves, own_places = state.moves(), state.game.book.places[state.seat - 1]
    must_swap = AGAIN in moves and any(_is_blocked(state, place) for place in own_places)
    if state.borrowing or state.last_chance or must_swap:
        return _kindly(state, generator)
    builds = {move: state.after_legal(move) for move in moves if move.verb == "build"}
    for move, after in builds.items():
        if state.seat in after.complete:
            return move
    for move in moves:
        if move.verb == "cap" and state.tower(move.places[0]).finished:
            return move
    worths = {
        move: burgh_worths(after)[state.seat - 1]
        for move, after in builds.items()
        if not _is_blocked(after, move.places[0])
    }
    if worths:
        return min(worths, key=worths.__getitem__)
    return AGAIN if AGAIN in moves else PASS
