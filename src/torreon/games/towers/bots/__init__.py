"""The bots of Towers."""

from functools import partial

from torreon.bots.generator import Generator
from torreon.bots.simple import SimpleBots, Strategy
from torreon.engine import Move
from torreon.games.towers.bots.simple import easy, gentle, medium
from torreon.games.towers.rules import Towers, TowersState
from torreon.language import Message


def _directness(state: TowersState, move: Move) -> int:
    """Ranks a move by the dice kept for the attack, or by the markers in its tower."""
    return -move.number if move.number is not None else state.markers(move.places[0])


def _fixed_splits(game: Towers) -> dict[str, Strategy]:
    extremes = {0: Message("lab.bot.only-attack"), game.dice: Message("lab.bot.only-reinforce")}
    return {
        f"reinforce-{dice}": Strategy(
            extremes.get(dice, Message("lab.bot.reinforce", count=dice)),
            partial(_split, split),
            str(split),
        )
        for dice, split in enumerate(game.splits)
    }


def _split(split: Move, state: TowersState, generator: Generator) -> Move:
    return split if state.phase == "choose" else medium(state, generator)


BOTS = SimpleBots(easy, medium, gentle, rank=_directness, strategies=_fixed_splits)
