"""Facts about a move of Towers."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from torreon.bots import considered
from torreon.coach.reasons import Reasons
from torreon.engine import Move
from torreon.games.towers.display import DISPLAY
from torreon.games.towers.rules import TowersState as State
from torreon.games.towers.rules.odds import chance_of_at_least, damage_ways, gain_ways, mean
from torreon.language import Message, numbers, seat_name
from torreon.language.message import Param


def why(state: State, move: Move) -> Message:
    return _BY_VERB[move.verb](state, move)


def outcome(state: State, after: State) -> Message:
    if state.target is None:
        return Message("coach.outcome.gain", count=after.left)
    lost = state.markers(state.target) - after.markers(state.target)
    if not after.markers(state.target):
        return Message("coach.outcome.fall")
    return Message("coach.outcome.damage", count=lost) if lost else Message("coach.outcome.held")


def stalling(state: State) -> set[Move]:
    return set(state.moves()) - set(considered(state)) if state.phase == "choose" else set()


def ready_series(state: State) -> list[list[Move]]:
    return list(_layouts(state).values())


def describe_series(state: State, moves: Sequence[Move], after: State) -> tuple[Message, Message]:
    return _name_series(state, moves, after), _fullest_tower(after, state.seat)


def _layouts(state: State) -> dict[str, list[Move]]:
    return {
        name: [add for add, count in zip(state.moves(), counts, strict=True) for _ in range(count)]
        for name, counts in DISPLAY.choices(state).get("layouts", {}).items()
    }


def _name_series(state: State, moves: Sequence[Move], after: State) -> Message:
    for name, layout in _layouts(state).items():
        if layout == list(moves):
            totals = after.armies[state.seat - 1]
            return Message("coach.layout", name=Message(f"web.layout.{name}"), totals=totals)
    counts = sorted(Counter(move.places[0].letter.upper() for move in moves).items())
    shares = tuple(
        Message("coach.on_tower", count=count, letter=letter) for letter, count in counts
    )
    return Message("coach.put", shares=shares)


def _fullest_tower(state: State, seat: int) -> Message:
    army = state.armies[seat - 1]
    held = max(army)
    letter = state.game.places[seat - 1][army.index(held)].letter.upper()
    if danger := _toppling(state, held):
        return _say("fullest", letter=letter, count=held, chance=_share(danger))
    return _say("out_of_reach", letter=letter, count=held)


def _reinforce(state: State, move: Move) -> Message:
    if not move.number:
        return _all_out(state)
    if state.room == 0:
        return _say("no_room")
    game = state.game
    gain = _tenths(mean(gain_ways(move.number), state.room))
    if attacking := game.dice - move.number:
        hit = chance_of_at_least(damage_ways(attacking, game.defence), 1)
        return _say("splits", gain=gain, chance=_share(hit))
    own = _standing(state, state.seat)
    if len(own) == 1 and (danger := _toppling(state, own[0])):
        return _say("in_danger", gain=gain, chance=_share(danger))
    return _say("rebuilds", gain=gain)


def _all_out(state: State) -> Message:
    game = state.game
    rivals = [seat for seat in game.seats if seat != state.seat]
    towers = [markers for seat in rivals for markers in _standing(state, seat)]
    if len(towers) == 1 and (winning := _toppling(state, towers[0])):
        return _say("may_win", chance=_share(winning))
    ways = damage_ways(game.dice, game.defence)
    hit = _share(chance_of_at_least(ways, 1))
    if state.room == 0:
        return _say("full", chance=hit)
    return _say("all_out", chance=hit, damage=_tenths(mean(ways, max(towers))))


def _add(state: State, move: Move) -> Message:
    place = move.places[0]
    held, own = state.markers(place), _standing(state, state.seat)
    letter = place.letter.upper()
    if held == max(own) and len(own) > 1 and min(own) == 1:
        return _say("keeps_decoy", letter=letter)
    before, after = _toppling(state, held), _toppling(state, held + 1)
    if not after:
        return _say("out_of_reach", letter=letter, count=held + 1)
    return _say("steadies", letter=letter, before=_share(before), after=_share(after))


def _attack(state: State, move: Move) -> Message:
    place = move.places[0]
    held, ways = state.markers(place), damage_ways(state.dice, state.game.defence)
    falling, damage = chance_of_at_least(ways, held), mean(ways, held)
    if falling and len(_standing(state, place.seat)) == 1:
        return _say("knocks_out", who=seat_name(place.seat), chance=_share(falling))
    damages = [mean(ways, state.markers(other.places[0])) for other in state.moves()]
    if damage == max(damages) > min(damages):
        return _say("wastes_least", damage=_tenths(damage))
    if falling:
        return _say("topples", chance=_share(falling), damage=_tenths(damage))
    return _say("wears_down", damage=_tenths(damage))


_BY_VERB = {"reinforce": _reinforce, "add": _add, "attack": _attack}


def _standing(state: State, seat: int) -> list[int]:
    return [markers for markers in state.armies[seat - 1] if markers]


def _toppling(state: State, markers: int) -> Fraction:
    """Returns the chance that one attack with all the dice empties a tower."""
    return chance_of_at_least(damage_ways(state.game.dice, state.game.defence), markers)


def _share(chance: Fraction) -> Message:
    """Writes a whole percentage, but 0% or 100% only for what is impossible or certain."""
    points = round(chance * 100)
    if points == 0 and chance:
        return Message("coach.percent.under", number=1)
    if points == 100 and chance < 1:
        return Message("coach.percent.over", number=99)
    return numbers.percent(chance)


def _tenths(amount: Fraction) -> Message:
    return numbers.number(amount, 1)


def _say(key: str, /, **params: Param) -> Message:
    return Message(f"coach.why.towers.{key}", **params)


REASONS = Reasons(why, outcome, stalling, ready_series, describe_series)
