"""The facts from which an interface draws a position of The Three Towers."""

from functools import lru_cache
from typing import NotRequired, TypedDict

from torreon.engine.display import DieData, Risk
from torreon.engine.steps import COLOUR_BONUS, Die, Move, Place, Roll
from torreon.games.three_towers.display import advice
from torreon.games.three_towers.rules.moves import PASS
from torreon.games.three_towers.rules.state import ThreeTowersState
from torreon.games.three_towers.rules.tower import Tower
from torreon.games.three_towers.rules.words import COLOUR_NAMES
from torreon.language.message import Message, MessageJson

# The largest variants can allow a thousand swaps, whose previews would hold up a server.
_MOST_PREVIEWS = 100


class PlotData(TypedDict):
    """`takes` holds the lowest and the highest die that could be built on it, dead ends aside.

    If it is `blocked`, `freed_by` holds the lowest and the highest to swap for its top die.
    """

    place: str
    dice: list[DieData]
    finished: bool
    secured: bool
    takes: list[int] | None
    blocked: bool
    freed_by: list[int] | None


class ThreeTowersBurgh(TypedDict):
    plots: list[PlotData]
    run: int
    complete: bool


class KeepableDie(TypedDict):
    """`useful` says whether it would allow more than a pass or a dead end."""

    move: str
    die: DieData
    useful: bool


class ThreeTowersBoard(TypedDict):
    """Under house rules, `thrown` counts the next roll's dice, and one of `keepable` is kept."""

    burghs: list[ThreeTowersBurgh]
    hand: DieData | None
    quarry: dict[str, int]
    borrowed: bool
    last_chance: bool
    thrown: NotRequired[int]
    keepable: NotRequired[list[KeepableDie]]


class ThreeTowersChoices(TypedDict):
    """At a roll, the dice that can come up. With a die, the plots as each move would leave them.

    `risks` has the moves to confirm, and `routine` is a pass where all else is a dead end.
    `freeing` is a swap that frees a blocked tower.
    """

    faces: NotRequired[list[DieData]]
    previews: NotRequired[dict[str, list[PlotData]]]
    refusals: NotRequired[dict[str, MessageJson]]
    risks: NotRequired[dict[str, Risk]]
    routine: NotRequired[str]
    freeing: NotRequired[str]


class ThreeTowersThrow(TypedDict):
    die: DieData
    borrowed: bool


def describe(state: ThreeTowersState) -> ThreeTowersBoard:
    game, hand, runs, complete = state.game, state.hand, state.runs, state.complete
    return {
        "burghs": [
            _describe_burgh(row, seat, runs[seat - 1], seat in complete, game.sides, game.zombie)
            for seat, row in enumerate(state.burghs, 1)
        ],
        "hand": None if hand is None else rolled_die(state, hand),
        "quarry": {COLOUR_NAMES[colour]: count for colour, count in state.quarry.items()},
        "borrowed": state.borrowing,
        "last_chance": state.last_chance,
    }


def choices(state: ThreeTowersState) -> ThreeTowersChoices:
    game, legal = state.game, state.moves()
    if state.rolling:
        coloured = game.zombie and not state.borrowing
        return {"faces": _faces(tuple(state.drawable()), game.sides, coloured)}
    if not legal:
        return {}
    risks = advice.risks(state)
    found: ThreeTowersChoices = {
        "refusals": {
            str(move.places[0]): _why_not(state, move).to_json()
            for move in _likeliest_moves(state)
            if move not in legal
        },
        "risks": {str(move): risk for move, risk in risks.items()},
    }
    if len(legal) <= _MOST_PREVIEWS:
        previewed = (move for move in legal if move.places and (state.six or move in risks))
        found["previews"] = {str(move): _preview(state, move) for move in previewed}
    if swap := advice.freeing_swap(state):
        found["freeing"] = str(swap)
    if advice.should_pass(state):
        found["routine"] = str(PASS)
    return found


def _why_not(state: ThreeTowersState, move: Move) -> Message:
    place = move.places[0]
    if place.seat == state.seat and state.tower(place).blocked and not state.last_chance:
        return advice.way_out(state.tower(place), state.game.sides)
    return state.refusal(move)


@lru_cache(maxsize=256)
def _faces(colours: tuple[str, ...], sides: int, zombie: bool) -> list[DieData]:
    return [
        _describe_die(Die(face + COLOUR_BONUS[colour], colour), sides, zombie)
        for colour in colours
        for face in range(1, sides + 1)
    ]


def _likeliest_moves(state: ThreeTowersState) -> list[Move]:
    """Returns, for each plot, the move that a tap on it most likely means."""
    book, mover = state.game.book, state.seat - 1
    if not state.six:
        return [move for row in book.build for move in row]
    rows = book.blast.copy()
    rows[mover] = [
        (book.cap if tower.finished else book.build)[mover][column]
        for column, tower in enumerate(state.burghs[mover])
    ]
    return [move for row in rows for move in row]


def throw(state: ThreeTowersState, roll: Roll) -> ThreeTowersThrow:
    return {"die": rolled_die(state, roll.dice[0]), "borrowed": state.borrowing}


def bag(state: ThreeTowersState) -> list[tuple[str, int]]:
    return list(state.drawable().items()) if state.game.zombie and not state.borrowing else []


def _preview(state: ThreeTowersState, move: Move) -> list[PlotData]:
    after = state.after_legal(move)
    game = state.game
    return [
        _describe_plot(after.tower(place), place, game.sides, game.zombie) for place in move.places
    ]


# A step changes two plots at most, and every view has them all.
@lru_cache(maxsize=4096)
def _describe_burgh(
    row: tuple[Tower, ...], seat: int, run: int, complete: bool, sides: int, zombie: bool
) -> ThreeTowersBurgh:
    plots = [
        _describe_plot(tower, Place(seat, column), sides, zombie)
        for column, tower in enumerate(row)
    ]
    return {"plots": plots, "run": run, "complete": complete}


@lru_cache(maxsize=4096)
def _describe_plot(tower: Tower, place: Place, sides: int, zombie: bool) -> PlotData:
    return {
        "place": str(place),
        "dice": [_describe_die(die, sides, zombie) for die in tower.dice],
        "finished": tower.finished,
        "secured": tower.secured,
        "takes": _ends(advice.sound_builds(tower)),
        "blocked": tower.blocked,
        "freed_by": _ends(advice.freeing_values(tower)),
    }


def _ends(values: list[int]) -> list[int] | None:
    return [values[0], values[-1]] if values else None


def rolled_die(state: ThreeTowersState, die: Die) -> DieData:
    """Describes a die that was just rolled, which is plain if it is borrowed."""
    return _describe_die(die, state.game.sides, state.game.zombie and not state.borrowing)


@lru_cache(maxsize=1024)
def _describe_die(die: Die, sides: int, zombie: bool) -> DieData:
    return {
        "text": str(die),
        "value": die.value,
        "face": die.face,
        "colour": COLOUR_NAMES[die.colour] if zombie else "plain",
        "six": die.value >= sides,
    }
