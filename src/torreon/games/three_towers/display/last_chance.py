"""What can still be done on the last chance."""

from torreon.games.steps import Move
from torreon.games.three_towers.moves import RAZING_RUN
from torreon.games.three_towers.state import ThreeTowersState
from torreon.games.three_towers.words import say
from torreon.language import Message, seat_name


def losing_moves(state: ThreeTowersState) -> list[Move]:
    """The moves after which a rival has won, unless there are no others."""
    if not state.last_chance:
        return []
    losing = [move for move in state.moves() if state.after_legal(move).winner is not None]
    return losing if len(losing) < len(state.moves()) else []


def last_chance_notice(state: ThreeTowersState) -> Message:
    """For a seat that is about to roll, or holds a six."""
    game = state.game
    rival = min(state.complete, key=lambda seat: (seat - state.seat) % game.players)
    finished = [tower for tower in state.burghs[rival - 1] if tower.finished]
    sixes_to_raze = RAZING_RUN - state.runs[state.seat - 1]
    if len(finished) > game.towers:
        way = "out_of_reach"
    elif not sixes_to_raze:
        way = "raze"
    elif not all(tower.secured for tower in finished):
        way = "roll" if state.rolling else "blast"
    else:
        way = "roll_run" if state.rolling else "again"
    who = seat_name(rival)
    return say(f"notice.last_chance.{way}", who=who, six=game.sides, count=sixes_to_raze)
