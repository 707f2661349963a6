"""What house rules change in how The Three Towers is shown."""

from dataclasses import replace

from torreon.engine.display import tower_name
from torreon.engine.house.display import told, with_house_moves
from torreon.engine.steps import Move, Place, Step
from torreon.errors import HouseRuleError
from torreon.games.three_towers.display import DISPLAY as PLAIN
from torreon.games.three_towers.display import board, story
from torreon.games.three_towers.display.advice import should_pass
from torreon.games.three_towers.house.built_in import Steal, TwoDice, kept_die
from torreon.games.three_towers.house.interface import State
from torreon.games.three_towers.rules.moves import PASS
from torreon.games.three_towers.rules.words import die_name, say
from torreon.language import Message, seat_name


def _board(state: State) -> board.ThreeTowersBoard:
    facts = board.describe(state)
    if state.rolling:
        facts["thrown"] = state.thrown
    elif state.asked and isinstance(state.house.owner(state.asked[0]), TwoDice):
        facts["keepable"] = [
            {"move": str(move), "die": board.rolled_die(state, die), "useful": _useful(state, move)}
            for move in state.asked
            if (die := kept_die(move))
        ]
    return facts


def _useful(state: State, keeping: Move) -> bool:
    try:
        kept = state.after_legal(keeping)
        return kept.moves() != (PASS,) and not should_pass(kept)
    except HouseRuleError:
        # Keeping the die lets the fault be told.
        return True


def _tell(state: State, step: Step) -> list[Message]:
    if isinstance(step, Move):
        after = state.after_legal(step)
        if step.places and all(after.tower(at).dice == state.tower(at).dice for at in step.places):
            # A rule has put the move off or turned it aside, so it is not told as done.
            offer = PLAIN.offer(state, step)
            chosen = Message("notation.told", who=seat_name(state.seat), step=offer)
            return [chosen, *story.consequences(state, after, _everywhere(state))]
        return story.tell(state, step)
    who, (*others, last) = seat_name(state.seat), map(die_name, step.dice)
    if others:
        rolled = Message("house.told.dice", who=who, dice=tuple(others), last=last)
    else:
        rolled = say("told.borrowed_roll" if state.borrowing else "told.roll", who=who, die=last)
    return [rolled, *story.run_so_far(state.after(step))]


def _tell_added(state: State, move: Move) -> list[Message]:
    after, rule, who = state.after(move), state.house.owner(move), seat_name(state.seat)
    if isinstance(rule, TwoDice) and (die := kept_die(move)):
        kept = Message("house.two-dice.told", who=who, die=die_name(die))
        return [kept, *story.run_so_far(after)]
    deed = told(state, move)
    if isinstance(rule, Steal):
        theirs, ours = move.places
        top, tower, letter = state.tower(theirs).top, tower_name(theirs), ours.letter.upper()
        deed = Message("house.steal.told", who=who, top=top, tower=tower, letter=letter)
    return [deed, *story.consequences(state, after, _everywhere(state))]


def _everywhere(state: State) -> list[Place]:
    return [place for seat in state.seats for place in state.places(seat)]


def _notices(state: State) -> list[Message]:
    if state.moves() == (PASS,) and state.hand is not None:
        if state.usual_moves() != (PASS,):
            return [Message("house.notice.only_pass")]
        if state.game.masonry.fits and not (state.last_chance or state.borrowing):
            return [say("notice.pass.no_fit", value=state.hand.value)]
    if state.last_chance and state.winner is None and (notice := _last_chance(state)):
        return [notice]
    return story.notices(state)


def _last_chance(state: State) -> Message | None:
    """Returns a notice to replace the plain one, if a house rule may also stop the winner."""
    rival = story.next_to_win(state)
    who, house = seat_name(rival), state.house
    if any(map(house.changed_by_designer, ("moves", "after", "winner"))):
        return Message("house.notice.last_chance", who=who)
    stops = (move for move in state.moves() if rival not in state.after_legal(move).complete)
    return Message("house.steal.last_chance", who=who) if any(map(house.adds, stops)) else None


DISPLAY = with_house_moves(
    replace(PLAIN, board=_board, tell=_tell, tell_added=_tell_added, notices=_notices)
)
