"""The bots of The Three Towers."""

from functools import partial

from torreon.bots.base import best_of
from torreon.bots.generator import Generator
from torreon.bots.simple import SimpleBots, Strategy
from torreon.engine import Move
from torreon.games.three_towers.bots.simple import easy, gentle, medium, score
from torreon.games.three_towers.rules import ThreeTowers, ThreeTowersState
from torreon.language import Message

FAVOURITE_VERBS = ("build", "swap", "blast", "again")


def _favourite_verbs(game: ThreeTowers) -> dict[str, Strategy]:
    return {
        f"always-{verb}": Strategy(Message(f"lab.bot.always-{verb}"), partial(_always, verb), verb)
        for verb in FAVOURITE_VERBS
    }


def _always(verb: str, state: ThreeTowersState, generator: Generator) -> Move:
    favourites = [move for move in state.moves() if move.verb == verb]
    return best_of(state, favourites or state.moves(), partial(score, state), generator)


BOTS = SimpleBots(easy, medium, gentle, rank=score, strategies=_favourite_verbs)
