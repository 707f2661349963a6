"""The facts from which an interface draws a position of Towers."""

from functools import lru_cache
from typing import NotRequired, TypedDict

from torreon.engine.steps import Move, Place, Roll
from torreon.games.towers.rules.odds import (
    chance_of_at_least,
    damage_ways,
    gain_ways,
    markers_for,
    mean,
)
from torreon.games.towers.rules.state import Phase, TowersState
from torreon.language.message import MessageJson


class TowerData(TypedDict):
    """`target` says whether an attack is aimed at it."""

    place: str
    markers: int
    target: bool


class TowersBurgh(TypedDict):
    """`army` is what a count would give, so it includes the markers still to place."""

    towers: list[TowerData]
    army: int
    out: bool


class TowersBoard(TypedDict):
    burghs: list[TowersBurgh]
    phase: Phase
    left: int
    dice: int
    defending: int
    target: str | None


class ReinforcingThrow(TypedDict):
    """`kept` is how many of the markers gained the supply leaves room for."""

    dice: list[int]
    gains: list[int]
    kept: int


class AttackingThrow(TypedDict):
    """`lost` is the damage, less any that goes past the tower's last marker."""

    dice: list[int]
    defence: list[int]
    sums: list[int]
    damage: int
    lost: int
    target: str


class SplitOdds(TypedDict):
    """The dice for each purpose, the mean gain and damage, and the chance of any damage."""

    reinforce: int
    attack: int
    gain: float
    damage: float
    hit: float


class TowersChoices(TypedDict):
    """Each phase has its own: likely outcomes by move, or ready layouts by name.

    With `plain_odds`, a house rule may have changed the odds, and they are not to be shown.
    """

    splits: NotRequired[dict[str, SplitOdds]]
    topples: NotRequired[dict[str, float]]
    layouts: NotRequired[dict[str, list[int]]]
    refusals: NotRequired[dict[str, MessageJson]]
    plain_odds: NotRequired[bool]


def describe(state: TowersState) -> TowersBoard:
    armies = state.tally()
    return {
        "burghs": [
            {
                "towers": [_tower(state, place) for place in row],
                "army": armies[seat - 1],
                "out": state.is_out(seat),
            }
            for seat, row in enumerate(state.game.places, 1)
        ],
        "phase": state.phase,
        "left": state.left,
        "dice": state.thrown,
        "defending": state.defending,
        "target": None if state.target is None else str(state.target),
    }


def _tower(state: TowersState, place: Place) -> TowerData:
    return {"place": str(place), "markers": state.markers(place), "target": place == state.target}


def throw(state: TowersState, roll: Roll) -> ReinforcingThrow | AttackingThrow:
    faces = [die.value for die in roll.dice]
    if state.target is None:
        gains = [markers_for(face) for face in faces]
        return {"dice": faces, "gains": gains, "kept": state.after(roll).left}
    defence = [die.value for die in roll.defence]
    return {
        "dice": faces,
        "defence": defence,
        "sums": [sum(faces), sum(defence)],
        "damage": state.yield_of(roll),
        "lost": max(state.markers(state.target) - state.after(roll).markers(state.target), 0),
        "target": str(state.target),
    }


def choices(state: TowersState) -> TowersChoices:
    legal = state.moves()
    if not legal:
        return {}
    game = state.game
    if state.phase == "choose":
        splits = enumerate(game.splits)
        return {
            "splits": {
                str(move): _split(dice, game.dice - dice, game.defence, state.room)
                for dice, move in splits
            }
        }
    candidates = game.adds if state.left else game.attacks
    found: TowersChoices = {
        "refusals": {
            str(move.places[0]): state.refusal(move).to_json()
            for row in candidates
            for move in row
            if move not in legal
        }
    }
    if state.phase == "aim":
        found["topples"] = {str(move): _chance_to_topple(state, move) for move in legal}
    if state.phase == "setup":
        found["layouts"] = _layouts(state)
    return found


@lru_cache(maxsize=1024)
def _split(reinforce: int, attack: int, defence: int, room: int | None) -> SplitOdds:
    damage = damage_ways(attack, defence)
    return {
        "reinforce": reinforce,
        "attack": attack,
        "gain": round(float(mean(gain_ways(reinforce), room)), 3),
        "damage": round(float(mean(damage)), 3),
        "hit": round(float(chance_of_at_least(damage, 1)), 3),
    }


def _chance_to_topple(state: TowersState, move: Move) -> float:
    damage = damage_ways(state.dice, state.game.defence)
    return round(float(chance_of_at_least(damage, state.markers(move.places[0]))), 3)


def _layouts(state: TowersState) -> dict[str, list[int]]:
    """Lists ready-made ways to place the markers left, each as a count for every tower."""
    towers, left = state.game.towers, state.left
    layouts: dict[str, list[int]] = {}
    for name, used in (("even", towers), ("keep", 1), ("twins", min(2, towers))):
        share, extra = divmod(left, used)
        layout = [share + (column < extra) if column < used else 0 for column in range(towers)]
        if layout not in layouts.values():
            layouts[name] = layout
    return layouts
