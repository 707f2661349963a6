"""What happens in The Three Towers, told as messages."""

from collections.abc import Sequence
from functools import lru_cache

from torreon.engine.display import tower_name
from torreon.engine.steps import Move, Place, Roll, Step
from torreon.games.three_towers.display.advice import freeing_swap, should_pass
from torreon.games.three_towers.rules.moves import PASS, RAZING_RUN
from torreon.games.three_towers.rules.state import ThreeTowersState
from torreon.games.three_towers.rules.words import die_name, say
from torreon.language import Message, seat_name
from torreon.language.message import Param


def tell(state: ThreeTowersState, step: Step) -> list[Message]:
    if isinstance(step, Roll):
        return _tell_roll(state.after(step), step)
    verb = "forced_pass" if state.moves() == (PASS,) else step.verb
    deed = _about(f"told.{verb}", step.places, *_values(state, step), seat=state.seat)
    return [deed, *consequences(state, state.after_legal(step), step.places)]


def consequences(
    state: ThreeTowersState, after: ThreeTowersState, places: Sequence[Place]
) -> list[Message]:
    story = []
    for place in places:
        old, new = state.tower(place), after.tower(place)
        if new.secured and not old.secured:
            story.append(say("told.secured", tower=tower_name(place)))
        elif new.finished and not old.finished:
            story.append(say("told.finished", tower=tower_name(place)))
        elif new.blocked != old.blocked and new.dice:
            key = "told.blocked" if new.blocked else "told.freed"
            story.append(say(key, tower=tower_name(place)))
    for seat in sorted({*state.complete} ^ {*after.complete}):
        key = "told.complete" if seat in after.complete else "told.stopped"
        story.append(say(key, who=seat_name(seat)))
    return story


def _tell_roll(after: ThreeTowersState, roll: Roll) -> list[Message]:
    key = "told.borrowed_roll" if after.borrowing else "told.roll"
    return [say(key, who=seat_name(after.seat), die=die_name(roll.dice[0])), *run_so_far(after)]


def run_so_far(state: ThreeTowersState) -> list[Message]:
    """Tells the run of sixes, if the die that was just rolled is its second or third."""
    run = state.runs[state.seat - 1]
    if state.hand is None or not 1 < run <= RAZING_RUN:
        return []
    return [say(f"told.run_of_{run}", six=state.game.sides)]


def offer(state: ThreeTowersState, move: Move) -> Message:
    return _about(f"offer.{move.verb}", move.places, *_values(state, move))


def _values(state: ThreeTowersState, move: Move) -> list[int]:
    """Returns the value of the die in hand, then the top of each tower that the move names."""
    assert state.hand is not None
    return [state.hand.value, *[state.tower(place).top for place in move.places]]


@lru_cache(maxsize=4096)
def _about(key: str, places: tuple[Place, ...], value: int, *tops: int, seat: int = 0) -> Message:
    particulars: dict[str, Param] = {"who": seat_name(seat)} if seat else {}
    particulars["value"] = value
    for prefix, place, top in zip(("", "other_"), places, tops, strict=False):
        particulars[f"{prefix}tower"] = tower_name(place)
        particulars[f"{prefix}letter"] = place.letter.upper()
        particulars[f"{prefix}top"] = top
    return say(key, **particulars)


def notices(state: ThreeTowersState) -> list[Message]:
    if state.winner is not None:
        return []
    six, moves, run = state.game.sides, state.moves(), state.runs[state.seat - 1]
    if moves == (PASS,):
        return [_why_only_pass(state)]
    if state.last_chance:
        return [last_chance_notice(state)]
    if state.hand is not None and should_pass(state):
        return [say("notice.only_dead_ends", value=state.hand.value)]
    if any(move.verb == "raze" for move in moves):
        return [say("notice.raze", six=six)]
    if state.borrowing:
        only_yellow = any(state.quarry.values())
        return [say("notice.only_yellow" if only_yellow else "notice.borrowed", six=six)]
    if run == RAZING_RUN - 1 and state.rolling:
        return [say("notice.one_more_six", six=six)]
    if swap := freeing_swap(state):
        return [say("notice.can_free", move=offer(state, swap))]
    return []


def _why_only_pass(state: ThreeTowersState) -> Message:
    assert state.hand is not None
    reason = "no_fit"
    if state.last_chance:
        reason = "last_chance"
    elif state.borrowing:
        reason = "borrowed"
    elif not state.game.dead_ends and any(
        not tower.finished and tower.top < state.hand.value
        for tower in state.burghs[state.seat - 1]
    ):
        reason = "no_room"
    return say(f"notice.pass.{reason}", value=state.hand.value, six=state.game.sides)


def next_to_win(state: ThreeTowersState) -> int:
    """Returns the complete rival whose turn comes first."""
    complete = (seat for seat in state.rivals if seat in state.complete)
    return min(complete, key=lambda seat: (seat - state.seat) % state.game.players)


def last_chance_notice(state: ThreeTowersState) -> Message:
    """Tells a seat that is about to roll, or holds a six, how it can stop the winner."""
    game = state.game
    rival = next_to_win(state)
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
