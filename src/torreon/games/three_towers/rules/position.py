"""Reads position text, and refuses a position that the rules cannot reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from torreon.engine.steps import Die, Place, read_die
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.rules.refusals import die_fault, draw_fault, stacking_fault
from torreon.games.three_towers.rules.state import ThreeTowersState
from torreon.games.three_towers.rules.tower import Tower
from torreon.games.three_towers.rules.words import colour_name, say
from torreon.language import Message, quoted

if TYPE_CHECKING:
    from torreon.games.three_towers.rules.game import ThreeTowers


def read_position(game: ThreeTowers, text: str) -> ThreeTowersState:
    plots_text, seat_text, runs_text, hand_text = game.position_fields(text, 4)
    rows = [
        [() if plot == "-" else _read_dice(game, text, plot) for plot in row.split(",")]
        for row in plots_text.split("/")
    ]
    seat = game.position_number(text, seat_text)
    runs = tuple(game.position_number(text, run) for run in runs_text.split(","))
    hand = None if hand_text == "-" else _read_die(game, text, hand_text)

    if problem := game.seating_fault(rows, game.plots, seat):
        raise game.impossible(text, problem)
    burghs = tuple(
        tuple(_stack(game, text, place, dice) for place, dice in zip(places, row, strict=True))
        for places, row in zip(game.book.places, rows, strict=True)
    )
    state = ThreeTowersState.of(game, burghs, seat, runs, hand)
    if problem := _quarry_fault(state) or _hand_fault(state) or _run_fault(state):
        raise game.impossible(text, problem)
    return state


def _read_dice(game: ThreeTowers, text: str, plot: str) -> tuple[Die, ...]:
    return tuple(_read_die(game, text, word) for word in plot.split("."))


def _read_die(game: ThreeTowers, text: str, word: str) -> Die:
    die = read_die(word)
    if die is None:
        raise game.unreadable(text, say("position.not_a_die", text=quoted(word)))
    return die


def _stack(game: ThreeTowers, text: str, place: Place, dice: tuple[Die, ...]) -> Tower:
    tower = game.empty_plot
    for die in dice:
        if problem := die_fault(game, die) or _stacking_fault(game, tower, die):
            raise game.impossible(text, say("position.at", place=str(place), problem=problem))
        tower = tower.raised(die)
    return tower


def _stacking_fault(game: ThreeTowers, tower: Tower, die: Die) -> Message | None:
    if tower.finished:
        return say("position.too_tall", height=game.height)
    return None if game.reaches_any_position else stacking_fault(game, tower, die.value)


def _quarry_fault(state: ThreeTowersState) -> Message | None:
    game = state.game
    for colour, left in state.quarry.items():
        if left < 0:
            key = "position.too_many_of_colour" if game.zombie else "position.too_many_dice"
            stock = game.bag[colour]
            return say(key, colour=colour_name(colour), used=stock - left, stock=stock)
    return None


def _hand_fault(state: ThreeTowersState) -> Message | None:
    if state.hand is None or state.game.reaches_any_position:
        return None
    if state.seat in state.complete:
        return say("position.rolled_after_winning")
    return die_fault(state.game, state.hand) or draw_fault(state, state.hand)


def _run_fault(state: ThreeTowersState) -> Message | None:
    if len(state.runs) != state.game.players:
        return say("position.run_count", count=state.game.players)
    if state.game.reaches_any_position:
        return None
    for seat, run in enumerate(state.runs, 1):
        if run not in (allowed := possible_runs(state, seat)):
            return say("position.run", seat=seat, run=run, allowed=tuple(allowed))
    return None


def possible_runs(state: ThreeTowersState, seat: int) -> range:
    """Lists the runs that a seat could have. The mover's run counts the die in hand."""
    if seat != state.seat or state.hand is None:
        return range(RAZING_RUN)
    return range(1, RAZING_RUN + 1) if state.six else range(1)
