"""Facts about a move of The Three Towers."""

from collections.abc import Callable

from torreon.coach.reasons import Reasons
from torreon.engine import Move, Place
from torreon.engine.display import tower_name
from torreon.games.three_towers.bots.race import unblocking
from torreon.games.three_towers.display import DISPLAY
from torreon.games.three_towers.display.advice import freeing_values, sound_builds
from torreon.games.three_towers.rules import ThreeTowersState as State
from torreon.games.three_towers.rules.moves import RAZING_RUN
from torreon.games.three_towers.rules.words import die_name
from torreon.language import Message, seat_name
from torreon.language.message import Param

_LONGEST_LIST = 3


def why(state: State, move: Move) -> Message:
    if len(state.moves()) == 1:
        return DISPLAY.notices(state)[0]
    after = state.after_legal(move)
    return _decisive(state, move, after) or _BY_VERB[move.verb](state, move, after)


def why_instead(state: State, better: Move, played: Move) -> Message | None:
    if (better.verb, played.verb) != ("pass", "build"):
        return None
    after = state.after_legal(better)
    return _decisive(state, better, after) or _pass(state, better, after, played)


def outcome(state: State, after: State) -> Message:
    assert after.hand is not None
    return Message("coach.outcome.die", die=die_name(after.hand))


def stalling(state: State) -> set[Move]:
    freeing = unblocking(state)
    return set(state.moves()) - set(freeing) if freeing else set()


def _decisive(state: State, move: Move, after: State) -> Message | None:
    """Gives a reason that concerns the end of the game, or a tower being secured."""
    six = state.game.sides
    if after.winner is not None:
        return _say("loses", who=seat_name(after.winner))
    if stopped := [seat for seat in state.complete if seat not in after.complete]:
        return _say("stops", who=seat_name(stopped[0]))
    if after.complete == (state.seat,):
        return _say("completes", six=six)
    for place in move.places:
        if place.seat == state.seat and after.tower(place).secured:
            key = "secures" if state.tower(place).finished else "finishes_secured"
            return _say(key, letter=_letter(place), six=six)
    return None


def _build(state: State, move: Move, after: State) -> Message:
    place = move.places[0]
    tower, letter = after.tower(place), _letter(place)
    if after.borrowing:
        return _say("last_die")
    if tower.finished:
        count = _finished(after, state.seat)
        return _say("finishes", letter=letter, count=count, towers=state.game.towers)
    if tower.blocked:
        return _dead_end(after, move.places[0])
    useful = _useful(after, state.seat)
    breadths = [len(_useful(state.after_legal(other), state.seat)) for other in _builds(state)]
    if len(useful) == max(breadths) > min(breadths):
        return _say("most_useful", values=_values(useful))
    return _say("grows", letter=letter, values=_values(sound_builds(tower)))


def _cap(state: State, move: Move, after: State) -> Message:
    # This cap secures nothing. Only a red zombie die could still go on top of its six.
    tower, letter = after.tower(move.places[0]), _letter(move.places[0])
    if tower.blocked:
        return _dead_end(after, move.places[0])
    return _say("grows", letter=letter, values=_values(sound_builds(tower)))


def _dead_end(after: State, place: Place) -> Message:
    tower, game = after.tower(place), after.game
    if game.swap != "both-own" and freeing_values(tower):
        return _say("gambles", letter=_letter(place), six=game.sides)
    return _say("dead_end", letter=_letter(place))


def _swap(state: State, move: Move, after: State) -> Message:
    def widening(place: Place) -> int:
        return len(sound_builds(after.tower(place))) - len(sound_builds(state.tower(place)))

    # A blocked tower matters most, and the mover's own more than a rival's.
    own_first = sorted(move.places, key=lambda place: place.seat != state.seat)
    for place in own_first:
        if after.tower(place).blocked and not state.tower(place).blocked:
            return _say("blocks", tower=tower_name(place))
    for place in own_first:
        if place.seat == state.seat and widening(place) > 0:
            values = _values(sound_builds(after.tower(place)))
            return _say("opens", letter=_letter(place), values=values)
    for place in reversed(own_first):
        if widening(place) < 0:
            values = _values(sound_builds(after.tower(place)))
            return _say("narrows", tower=tower_name(place), values=values)
    return _say("same_heights")


def _blast(state: State, move: Move, after: State) -> Message:
    place = move.places[0]
    if state.tower(place).finished:
        count = _finished(after, place.seat)
        return _say("unfinishes", who=seat_name(place.seat), count=count, towers=state.game.towers)
    missing = state.game.height - len(after.tower(place).dice)
    return _say("sets_back", tower=tower_name(place), count=missing)


def _raze(state: State, move: Move, after: State) -> Message:
    tower = state.tower(move.places[0])
    return _say("razes_secured" if tower.secured else "razes", count=len(tower.dice))


def _again(state: State, move: Move, after: State) -> Message:
    six = state.game.sides
    if after.runs[state.seat - 1] == RAZING_RUN - 1:
        return _say("third_six", six=six)
    useful = _useful(after, state.seat)
    rolls = [rolled for rolled in after.chances() if _builds(rolled)]
    buildable = sorted({one.hand.value for one in rolls if one.hand and one.hand.value in useful})
    if buildable:
        return _say("new_roll", six=six, values=_values(buildable))
    return _say("only_a_six", six=six)


def _pass(state: State, move: Move, after: State, played: Move | None = None) -> Message:
    assert state.hand is not None
    value = state.hand.value
    if value >= state.game.sides:
        return _say("wastes_six", six=state.game.sides)
    # The sentence is about the build that was played, or else the one with most to be said for it.
    towers = {build: state.after_legal(build).tower(build.places[0]) for build in _builds(state)}
    build = played or max(
        towers, key=lambda build: (not towers[build].blocked, len(towers[build].dice))
    )
    tower, letter = towers[build], _letter(build.places[0])
    if tower.finished:
        return _say("waits_for_six", value=value, letter=letter, six=state.game.sides)
    if tower.blocked:
        return _say("avoids_dead_end", value=value, letter=letter)
    return _say("waits", value=value, letter=letter, values=_values(sound_builds(tower)))


_BY_VERB: dict[str, Callable[[State, Move, State], Message]] = {
    "build": _build,
    "cap": _cap,
    "swap": _swap,
    "blast": _blast,
    "raze": _raze,
    "again": _again,
    "pass": _pass,
}


def _builds(state: State) -> list[Move]:
    return [move for move in state.moves() if move.verb == "build"]


def _useful(state: State, seat: int) -> list[int]:
    """Returns the values that fit somewhere on a seat's plots."""
    return sorted({value for tower in state.burghs[seat - 1] for value in sound_builds(tower)})


def _finished(state: State, seat: int) -> int:
    return sum(tower.finished for tower in state.burghs[seat - 1])


def _values(values: list[int]) -> Message:
    """Words rising values as "a 4", "a 4 or 5" or "anything from 2 to 6"."""
    *most, last = values
    if not most:
        return Message("coach.values.one", last=last)
    if len(values) > _LONGEST_LIST and last - values[0] == len(most):
        return Message("coach.values.range", first=values[0], last=last)
    return Message("coach.values.list", most=tuple(most), last=last)


def _letter(place: Place) -> str:
    return place.letter.upper()


def _say(key: str, /, **params: Param) -> Message:
    return Message(f"coach.why.three-towers.{key}", **params)


REASONS = Reasons(
    why, outcome, stalling, why_instead=why_instead, why_not_stall=Message("coach.stalling.quarry")
)
