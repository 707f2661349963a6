"""What a table shows, as plain JSON. It holds no secret, and its size does not grow with play."""

from collections.abc import Iterable, Iterator
from typing import cast

from torreon.engine import Move, Roll, State, Step
from torreon.engine.display import display_of
from torreon.engine.rulebook import variant_name
from torreon.engine.series import in_series, series_command
from torreon.errors import TorreonError
from torreon.language import Message
from torreon.language.message import MessageJson
from torreon.table.bot_turn import answer_seconds, deadlock, ending, fault_ahead
from torreon.table.commands import may_add_entropy, may_move
from torreon.table.consent import allowed_requests, awaited, must_agree
from torreon.table.head_starts import changed_game, next_head_start
from torreon.table.play import Play
from torreon.table.player import own_titles, titles
from torreon.table.seats import resigning_seats
from torreon.table.table import Table
from torreon.table.view_types import (
    Choices,
    ClosedOfferJson,
    Frame,
    HistoryFrame,
    HolderView,
    LogEntry,
    OfferJson,
    OwnView,
    PlayedGame,
    PlayerJson,
    PositionView,
    SetupView,
    TableView,
    ToldStep,
)

RECENT_STEPS = 4
HISTORY_PAGE = 200
_MOST_EARLIER_GAMES = 200


def view(table: Table, holder: str | None = None) -> TableView:
    """The table as one holder sees it, or as a spectator does."""
    log = [step_entry(table.play, index) for index in recent_steps(table.play)]
    return {
        **setup_view(table),
        **holder_view(table, holder),
        **position_view(table),
        "log": log,
        **own_view(table, holder),
    }


def setup_view(table: Table) -> SetupView:
    result = table.play.result
    return {
        "game": table.game.name,
        "rules": dict(table.game.settings),
        "variant": variant_name(table.game).to_json(),
        "number": len(table.earlier) + 1,
        "players": _players(table),
        "waiting": table.waiting,
        "online": table.online,
        "dice": "real" if table.real_dice else "server",
        "pace": table.pace,
        "keep_it_even": table.keep_it_even,
        "coach": table.coach_allowed,
        "commitment": table.play.proof.commitment,
        "entropy": list(table.play.proof.entropy),
        "winner": result.winners[0] if result and result.winners in table.game.teams else None,
        "result": result.to_json() if result else None,
    }


def holder_view(table: Table, holder: str | None) -> HolderView:
    people = [player.person if player.holder == holder else None for player in table.players]
    return {"yours": table.owned_by(holder), "host": holder == table.host, "people": people}


def position_view(table: Table) -> PositionView:
    play, state = table.play, table.play.state
    result, display = play.result, display_of(state)
    moves = () if result else state.moves()
    fault = [] if result else fault_ahead(play, table.real_dice)
    playing = not (result or fault)
    ended, stalled = ending(table), deadlock(play)
    return {
        "version": table.version,
        "changed_at": table.changed_at,
        **frame(state),
        "rolling": state.rolling and not result,
        "moves": list(map(str, moves)),
        "ending": ended.to_json() if ended else None,
        "deadlock": {"why": stalled.why.to_json(), "preset": stalled.preset} if stalled else None,
        "offer": _offer(table),
        "notices": _json(display.notices(state) if playing else fault),
        "reminders": _json(display.reminders(state) if playing else []),
        "stuck": bool(fault),
        "series": _json(_latest_series(play)),
        "tally": state.tally(),
        "steps": len(play.steps),
    }


def _latest_series(play: Play) -> list[Message]:
    first = len(play.steps) - 1
    while first > 0 and _same_verb(play.steps[first - 1], play.steps[first]):
        first -= 1
    if first == len(play.steps) - 1:
        return []
    *_, (_, states, steps) = in_series(play.moments.at(first).state, play.steps[first:])
    return display_of(states[0]).tell_series(states[0], steps) if len(steps) > 1 else []


def _same_verb(one: Step, other: Step) -> bool:
    return isinstance(one, Move) and isinstance(other, Move) and one.verb == other.verb


def recent_steps(play: Play) -> range:
    return range(max(len(play.steps) - RECENT_STEPS, 0), len(play.steps))


def own_view(table: Table, holder: str | None) -> OwnView:
    state = table.play.state
    turn = may_move(table, holder)
    can = allowed_requests(table, holder)
    if may_resign := resigning_seats(table, holder):
        can.append("resign")
    if may_add_entropy(table, holder):
        can.append("entropy")
    return {
        "turn": turn,
        "can": can,
        "may_resign": may_resign,
        "closed_offer": _closed_offer(table, holder),
        "choices": choices(state) if turn else None,
    }


def choices(state: State) -> Choices:
    display = display_of(state)
    labels = {str(move): display.offer(state, move).to_json() for move in state.moves()}
    own = display.choices(state)
    return cast(Choices, {"labels": labels, "forced": _forced(state), **own})


def _forced(state: State) -> str | None:
    """The command for a move with no alternative, or for a series of the same one."""
    only = state.moves()
    if len(only) != 1:
        return None
    return series_command(state, lambda later: only[0] if later.moves() == only else None)


def history_frames(play: Play, start: int, count: int) -> Iterator[HistoryFrame]:
    first = max(start, 0)
    earliest, before = max(first - 1, 0), None
    found = play.moments.between(earliest, first + min(count, HISTORY_PAGE))
    for number, moment in enumerate(found, earliest):
        if number >= first:
            entry = _entry(play, number - 1, before) if before else None
            yield {**frame(moment.state), "entry": entry}
        before = moment.state


def played_games(table: Table) -> Iterator[PlayedGame]:
    """Yields the earlier games one at a time, so that a host can do other work in between."""
    for number in range(len(table.earlier), 0, -1)[:_MOST_EARLIER_GAMES]:
        then = table.at_game(number)
        ended = ending(then)
        told = ended.to_json() if ended else None
        yield {"number": number, "players": _players(then), "ending": told}


def frame(state: State) -> Frame:
    display = display_of(state)
    labels = display.tower_labels(state)
    return {
        "position": str(state),
        "seat": state.seat,
        "board": display.board(state),
        "tower_labels": {str(place): _json(said) for place, said in labels.items()},
    }


def step_entry(play: Play, index: int) -> LogEntry:
    return _entry(play, index, play.moments.at(index).state)


def _entry(play: Play, index: int, before: State) -> LogEntry:
    told = log_entry(before, play.steps[index])
    return {"number": index + 1, "stand_in": play.stand_ins.made(told["seat"], index + 1), **told}


def log_entry(before: State, step: Step) -> ToldStep:
    display = display_of(before)
    entry: ToldStep = {
        "seat": before.seat,
        "step": str(step),
        "says": _json(display.tell(before, step)),
    }
    if isinstance(step, Roll):
        entry["throw"] = display.throw(before, step)
    return entry


def _players(table: Table) -> list[PlayerJson]:
    line_up = table.line_up()
    rows = zip(
        table.players,
        titles(line_up),
        own_titles(line_up, faces=True),
        table.scores(),
        next_head_start(table),
        strict=True,
    )
    return [
        {
            "name": player.name,
            "title": title.to_json(),
            "owner": owner.to_json(),
            "burgh": player.burgh,
            "bot": player.bot,
            "own_bot": player.own_bot,
            "stand_in": player.stand_in,
            "open": player.open,
            "wins": wins,
            "head_start": player.head_start,
            "next_head_start": next_steps,
        }
        for player, title, owner, wins, next_steps in rows
    ]


def _offer(table: Table) -> OfferJson | None:
    offer = table.offer
    if offer is None:
        return None
    missing = awaited(table)
    return {
        "what": offer.what,
        "by": _first_seat(table, offer.proposer),
        "agreed": sorted(seat for holder in offer.agreed for seat in table.owned_by(holder)),
        "awaited": sorted(_first_seat(table, holder) for holder in missing),
        "bystanders": sorted(
            _first_seat(table, holder) for holder in missing - must_agree(table, offer.what)
        ),
        "preset": offer.preset,
        "variant": _proposed_variant(table, offer.preset),
        "version": offer.version,
        "seconds": answer_seconds(table),
    }


def _proposed_variant(table: Table, change: str | None) -> MessageJson | None:
    try:
        return variant_name(changed_game(table.game, change)).to_json() if change else None
    except TorreonError as error:  # A stored offer may name a house rule that is no longer loaded.
        return error.reason.to_json()


def _closed_offer(table: Table, holder: str | None) -> ClosedOfferJson | None:
    closed = table.offers.closed.get(holder or "")
    if closed is None:
        return None
    offer, why, closer = closed
    seat = _first_seat(table, closer) or None
    return {"what": offer.what, "why": why, "seat": seat, "version": offer.version}


def _first_seat(table: Table, holder: str | None) -> int:
    return next(iter(table.seats_of(holder) or table.owned_by(holder)), 0)


def _json(messages: Iterable[Message]) -> list[MessageJson]:
    return list(map(Message.to_json, messages))
