"""Any one game of a run, written out as a record."""

from torreon.engine import Game
from torreon.errors import RecordError
from torreon.lab.planning.plan import MOST_GAMES, Plan, whole_number
from torreon.lab.running.playing import NumberedGame
from torreon.language import Message
from torreon.records import MAX_STEPS, Participant, Record, Result
from torreon.records.record import MAX_NAME_LENGTH


def record_of(plan: Plan, game: Game, number: object) -> Record:
    """It is played again through `games`, so no run has to keep its games."""
    number = whole_number("record", number, 1, MOST_GAMES)
    match = plan.only_match(game)
    steps, measurer = NumberedGame(
        match.start, match.players, plan.seed, number, plan.cap, plan.oracle
    ).play()
    if len(steps) > MAX_STEPS:
        raise RecordError(Message("lab.error.long_record", number=number, most=MAX_STEPS))
    result = Result((measurer.winner,), "won") if measurer.winner else None
    # By name alone: a strategy or a user's bot is not one that a table could seat.
    players = tuple(Participant(name[:MAX_NAME_LENGTH]) for name in match.names)
    return Record(match.start, tuple(steps), result, players)
