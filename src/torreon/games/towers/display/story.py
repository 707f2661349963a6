"""What happens in Towers, told as messages."""

from collections import Counter
from collections.abc import Sequence

from torreon.engine.display import Deadlock, tower_name
from torreon.engine.steps import Die, Move, Roll, Step
from torreon.games.towers.rules.state import TowersState
from torreon.language import Message, seat_name

# An army this many times its starting size, and this much larger, suggests an endless game.
_GROWTH_FACTOR = 2
_GROWTH_MARKERS = 15


def tell(state: TowersState, step: Step) -> list[Message]:
    if isinstance(step, Move):
        return [_phrase(state, step, "told")]
    if state.target is None:
        return _tell_reinforcement(state, step)
    return _tell_attack(state, step)


def tell_series(state: TowersState, steps: Sequence[Step]) -> list[Message]:
    letters = Counter(step.places[0].letter.upper() for step in steps if isinstance(step, Move))
    who = seat_name(state.seat)
    if len(letters) == 1:
        return [Message("towers.told.heaped", who=who, count=len(steps), letter=min(letters))]
    shares = tuple(
        Message("towers.share", count=count, letter=letter)
        for letter, count in sorted(letters.items())
    )
    return [Message("towers.told.placed", who=who, count=len(steps), shares=shares)]


def offer(state: TowersState, move: Move) -> Message:
    return _phrase(state, move, "offer")


def _phrase(state: TowersState, move: Move, voice: str) -> Message:
    who = seat_name(state.seat)
    if move.number is not None:
        attack = state.game.dice - move.number
        kind = "split"
        if not move.number or not attack:
            kind = "all_attack" if attack else "all_reinforce"
        key = f"towers.{voice}.{kind}"
        return Message(key, who=who, reinforce=_dice(move.number), attack=_dice(attack))
    place = move.places[0]
    return Message(
        f"towers.{voice}.{move.verb}",
        who=who,
        tower=tower_name(place),
        letter=place.letter.upper(),
        count=state.markers(place),
    )


def _dice(count: int) -> Message:
    return Message("towers.dice", count=count)


def _tell_reinforcement(state: TowersState, roll: Roll) -> list[Message]:
    gain, kept = state.yield_of(roll), state.after(roll).left
    faces = tuple(die.value for die in roll.dice)
    if state.game.house and (state.room is None or kept < state.room):
        gain = kept  # A house rule may give more or fewer than the dice show.
    gain = max(gain, kept)
    story = [Message("towers.told.gain", who=seat_name(state.seat), faces=faces, count=gain)]
    if kept < gain:
        story.append(Message("towers.told.past_supply", count=gain - kept))
    return story


def _tell_attack(state: TowersState, roll: Roll) -> list[Message]:
    assert state.target is not None
    after, tower = state.after(roll), tower_name(state.target)
    defender = seat_name(state.target.seat)
    lost = max(state.markers(state.target) - after.markers(state.target), 0)
    story = [
        Message(
            "towers.told.throws",
            who=seat_name(state.seat),
            attack=_addition(roll.dice),
            rival=defender,
            defence=_addition(roll.defence),
        ),
        Message("towers.told.damage" if lost else "towers.told.held", tower=tower, count=lost),
    ]
    if not after.markers(state.target):
        story.append(Message("towers.told.fallen"))
    if after.is_out(state.target.seat):
        story.append(Message("towers.told.out", who=defender))
    return story


def _addition(dice: tuple[Die, ...]) -> str:
    terms = " + ".join(map(str, dice))
    return f"{terms} = {sum(die.value for die in dice)}" if len(dice) > 1 else terms


def deadlock(state: TowersState) -> Deadlock | None:
    game = state.game
    large = max(game.markers * _GROWTH_FACTOR, game.markers + _GROWTH_MARKERS)
    if state.phase == "choose" and game.supply is None and max(map(sum, state.armies)) >= large:
        return Deadlock(Message("towers.notice.growing"), preset="short")
    return None


def notices(state: TowersState) -> list[Message]:
    if state.phase == "choose" and state.room == 0:
        return [Message("towers.notice.full")]
    if len(state.moves()) == 1:
        return [Message(f"towers.notice.only_{state.moves()[0].verb}")]
    return []
