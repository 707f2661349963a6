"""What house rules change in how Towers is shown."""

from dataclasses import replace

from torreon.engine import Game
from torreon.engine.house.display import with_house_moves
from torreon.engine.steps import Move, Roll, Step
from torreon.games.towers.display import DISPLAY as PLAIN
from torreon.games.towers.display import board, story
from torreon.games.towers.house.built_in import Plunder, Rebuild
from torreon.games.towers.house.interface import State
from torreon.language import Message, seat_name


def _choices(state: State) -> board.TowersChoices:
    usual = state.only_usual_moves()
    found = board.choices(usual)
    if "layouts" in found:
        layouts = found.pop("layouts").items()
        if allowed := {name: adds for name, adds in layouts if _allowed(state, adds)}:
            found["layouts"] = allowed
    if changes_the_odds(state.game):
        found["plain_odds"] = True
    return found


def _allowed(state: State, layout: list[int]) -> bool:
    for place, count in zip(state.places(state.seat), layout, strict=True):
        for move in [Move("add", (place,))] * count:
            if move not in state.moves():
                return False
            state = state.after_legal(move)
    return True


def changes_the_odds(game: Game) -> bool:
    """Whether a house rule may change a roll's gain or damage. The built-in ones do not."""
    if not (house := game.house):
        return False
    return house.changes("dice") or house.changes("defence") or house.changed_by_designer("after")


def _tell(state: State, step: Step) -> list[Message]:
    told = story.tell(state, step)
    if isinstance(step, Roll) and state.target is not None:
        after, who = state.after(step), seat_name(state.seat)
        if after.left and after.turn == state.turn:
            key = "house.plunder.told" if state.house.has(Plunder) else "house.told.gain"
            told.append(Message(key, who=who, count=after.left))
    return told


def _tell_added(state: State, move: Move) -> list[Message]:
    if not isinstance(state.house.owner(move), Rebuild):
        return []
    letter = move.places[0].letter.upper()
    return [Message("house.rebuild.told", who=seat_name(state.seat), letter=letter)]


def _notices(state: State) -> list[Message]:
    if len(state.moves()) == 1 and state.moves() != state.usual_moves():
        return [Message("house.notice.one_move")]
    return story.notices(state)


DISPLAY = with_house_moves(
    replace(PLAIN, choices=_choices, tell=_tell, tell_added=_tell_added, notices=_notices)
)
