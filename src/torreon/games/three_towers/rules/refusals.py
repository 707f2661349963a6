"""Why a step is refused. Tests hold these answers to the list of legal moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from torreon.engine.steps import COLOUR_BONUS, GREEN, Die, Move, Place, Roll
from torreon.games.three_towers.rules.moves import OWN_TOWERS_IN_SWAP, RAZING_RUN, VERBS
from torreon.games.three_towers.rules.words import colour_name, say
from torreon.language import Message

if TYPE_CHECKING:
    from torreon.games.three_towers.rules.game import ThreeTowers
    from torreon.games.three_towers.rules.state import ThreeTowersState
    from torreon.games.three_towers.rules.tower import Tower


def roll_fault(state: ThreeTowersState, roll: Roll) -> Message | None:
    if len(roll.dice) != 1 or roll.defence:
        return say("refusal.one_die")
    die = roll.dice[0]
    return die_fault(state.game, die) or draw_fault(state, die)


def die_fault(game: ThreeTowers, die: Die) -> Message | None:
    """Says why no die of this game can show this value and colour, if none can."""
    if die.colour not in game.bag:
        return say("refusal.no_colours")
    if 1 <= die.face <= game.sides:
        return None
    if die.colour == GREEN:
        return Message("refusal.no_face", value=die.value, sides=game.sides)
    bonus = COLOUR_BONUS[die.colour]
    return say(
        "refusal.no_value",
        colour=colour_name(die.colour),
        value=die.value,
        low=1 + bonus,
        high=game.sides + bonus,
    )


def draw_fault(state: ThreeTowersState, die: Die) -> Message | None:
    """Says why this die cannot have come from the quarry, if it cannot."""
    if die.colour in state.drawable():
        return None
    if state.borrowing:
        return say("refusal.borrowed_is_plain")
    return say("refusal.colour_gone", colour=colour_name(die.colour))


def move_fault(state: ThreeTowersState, move: Move) -> Message | None:
    """Says why the die in hand does not allow a move, or returns None if it does."""
    assert state.hand is not None
    game, value = state.game, state.hand.value
    if move.verb not in VERBS or len(move.places) != VERBS[move.verb].places:
        return Message("refusal.not_listed")
    for place in move.places:
        if not (1 <= place.seat <= game.players and 0 <= place.column < game.plots):
            return say("refusal.no_plot", place=str(place))

    if move.verb == "pass":
        return None
    if value < game.sides and state.last_chance:
        return say("refusal.last_chance", six=game.sides)
    if value < game.sides and move.verb != "build":
        return say("refusal.needs_six", six=game.sides)
    match move.verb:
        case "build" | "cap":
            return _laying_fault(state, move.verb, move.places[0], value)
        case "swap":
            return _swap_fault(state, *move.places)
        case "blast" | "raze":
            return _attack_fault(state, move.verb, move.places[0])
        case _:
            return None


def _laying_fault(state: ThreeTowersState, verb: str, place: Place, value: int) -> Message | None:
    if place.seat != state.seat:
        return say("refusal.not_yours")
    if state.borrowing:
        return say("refusal.borrowed")
    if verb == "cap":
        return _untouchable(state, place) or _top_fault(state, place, value)

    game, tower = state.game, state.tower(place)
    level = len(tower.dice) + 1
    if tower.finished:
        return say("refusal.finished")
    if not game.masonry.fits and value > tower.top and value >= game.sides and level < game.height:
        return say("refusal.six_is_last", value=value)
    return stacking_fault(game, tower, value)


def _swap_fault(state: ThreeTowersState, here: Place, there: Place) -> Message | None:
    if here == there:
        return say("refusal.same_tower")
    own = (here.seat == state.seat) + (there.seat == state.seat)
    if own < OWN_TOWERS_IN_SWAP[state.game.swap]:
        return say(f"refusal.swap.{state.game.swap}")
    return (
        _untouchable(state, here)
        or _untouchable(state, there)
        or _top_fault(state, here, state.tower(there).top)
        or _top_fault(state, there, state.tower(here).top)
    )


def _attack_fault(state: ThreeTowersState, verb: str, place: Place) -> Message | None:
    if verb == "raze" and state.runs[state.seat - 1] != RAZING_RUN:
        return say("refusal.needs_run", six=state.game.sides)
    if place.seat == state.seat:
        return Message("refusal.own_tower")
    if verb == "raze" and state.tower(place).dice:
        return None
    return _untouchable(state, place)


def _untouchable(state: ThreeTowersState, place: Place) -> Message | None:
    tower = state.tower(place)
    if not tower.dice:
        return say("refusal.empty")
    return say("refusal.secured", six=state.game.sides) if tower.secured else None


def _top_fault(state: ThreeTowersState, place: Place, value: int) -> Message | None:
    """Says why a value cannot replace a tower's top die, if it cannot."""
    tower = state.tower(place)
    if value == tower.top:
        return say("refusal.same_value")
    return stacking_fault(state.game, tower.lowered, value)


def stacking_fault(game: ThreeTowers, tower: Tower, value: int) -> Message | None:
    """Says why a value cannot stand on an unfinished tower, if it cannot."""
    if game.masonry.fits:
        return None if value in tower.builds else Message("house.refusal.fit", value=value)
    if value <= tower.top:
        return say("refusal.must_rise", value=value, below=tower.top)
    ceiling = game.masonry.ceiling(len(tower.dice) + 1)
    if value <= ceiling:
        return None
    return say("refusal.room", value=value, most=ceiling)
