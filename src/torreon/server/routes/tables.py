"""Opening, joining, watching and playing at a table."""

import re

from fastapi import APIRouter, Request, Response, WebSocket
from msgspec import Raw

from torreon.json_types import Json
from torreon.server.costs.fair_queue import FairQueue
from torreon.server.costs.hanging_up import until_caller_leaves
from torreon.server.costs.meter import in_slices
from torreon.server.errors import refusal
from torreon.server.process.workers import errands
from torreon.server.requests.connection import serve_socket
from torreon.server.requests.context import AtTable, Holder, TheCaller, TheRegistry, Token
from torreon.server.requests.models import Command, Joining, NewTable, Seated
from torreon.server.requests.schemas import schema
from torreon.server.wire import encode, json_response
from torreon.table.earlier import EarlierGames, game_view, played_games
from torreon.table.honours import Honours, feats_by_step, summed_up
from torreon.table.view import HISTORY_PAGE, history_frames
from torreon.table.view_types import HistoryPage, TableView, View

router = APIRouter(prefix="/api/tables", tags=["tables"])

_histories = FairQueue(at_once=4, waiting=200)
# A record of more steps than this is written in another process.
_SHORT_RECORD = 500
_JSON_TYPE = re.compile(r"application/([^;]*\+)?json\s*(;|$)", re.IGNORECASE)
# The framework would parse a body on the event loop, so the route takes it unread.
_NEW_TABLE = {
    "required": True,
    "content": {"application/json": {"schema": NewTable.model_json_schema()}},
}


@router.post("", response_model=Seated, openapi_extra={"requestBody": _NEW_TABLE})
async def open_table(
    request: Request, registry: TheRegistry, caller: TheCaller
) -> Seated | Response:
    """Opens a table. The token is the host's, and plays every `human` seat."""
    body = await request.body()
    if not _JSON_TYPE.match(request.headers.get("content-type", "")):
        raise refusal(422, "unreadable")
    registry.limits.count("new-tables", caller)
    live, token = await registry.open(body)
    if request.headers.get("prefer") != "return=representation":
        return Seated(id=live.id, token=token)
    # The page asks for this, to save a round trip.
    view = live.views.of(await live.holder(token))
    return json_response(encode({"id": live.id, "token": token, "view": Raw(view)}))


@router.post("/{table_id}/join")
async def join_table(live: AtTable, guest: Joining) -> Seated:
    """Takes the next open seat."""
    return Seated(
        id=live.id, token=await live.join(guest.name, guest.entropy, guest.key, guest.bot)
    )


@router.get("/{table_id}", response_model=schema(View))
async def view_table(live: AtTable, holder: Holder) -> Response:
    """The table as the token's holder sees it, or as a spectator does."""
    return json_response(live.views.of(holder))


@router.post("/{table_id}/commands", response_model=schema(View))
async def send_command(
    table_id: str, sent: Command, registry: TheRegistry, token: Token, caller: TheCaller
) -> Response:
    """Acts once, and answers with the new view when the step is on disk."""
    live = await registry.visit(table_id)
    if token is None:
        raise refusal(401, "no_token")
    holder = await live.holder(token)
    registry.limits.count_command(caller, holder)
    await live.command(holder, sent.command, sent.version)
    registry.limits.command_done(caller, holder)
    return json_response(live.views.of(holder))


@router.get("/{table_id}/record", response_model=Json)
async def read_record(live: AtTable, number: int | None = None) -> Response:
    """The record of the current game, or of this table's game `number`, counted from 1."""
    record = live.table.record(number)
    if len(record.steps) <= _SHORT_RECORD:
        return json_response(record.to_bytes())
    return json_response(await errands.in_process(record.to_bytes))


@router.get("/{table_id}/history", response_model=schema(HistoryPage), tags=["page"])
async def read_history(
    live: AtTable, start: int = 0, count: int = HISTORY_PAGE, number: int | None = None
) -> Response:
    """Positions of game `number`, or of the current one, for the log and the replay."""
    with until_caller_leaves():
        async with _histories.place():
            table = live.snapshot().at_game(number)
            frames = await in_slices(map(encode, history_frames(table.play, start, count)))
    facts = {"changed_at": table.changed_at, "steps": len(table.play.steps)}
    return json_response(encode({**facts, "frames": list(map(Raw, frames))}))


@router.get("/{table_id}/earlier", response_model=schema(EarlierGames), tags=["page"])
async def list_earlier_games(live: AtTable) -> Response:
    """The games that were played here before the current one, the latest first."""
    with until_caller_leaves():
        async with _histories.place():
            games = await in_slices(played_games(live.table))
    return json_response(encode(EarlierGames(games=games)))


@router.get("/{table_id}/game", response_model=schema(TableView), tags=["page"])
async def view_game(live: AtTable, number: int) -> Response:
    """The table as its game `number` left it."""
    return json_response(encode(game_view(live.table, number)))


@router.get("/{table_id}/honours", response_model=schema(Honours), tags=["page"])
async def read_honours(live: AtTable, number: int | None = None) -> Response:
    """Each seat's win and feats in game `number`, or in the current one."""
    with until_caller_leaves():
        async with _histories.place():
            table = live.snapshot().at_game(number)
            by_step = await in_slices(feats_by_step(table))
    return json_response(encode(summed_up(table, by_step)))


@router.websocket("/{table_id}/socket")
async def table_socket(
    socket: WebSocket, table_id: str, registry: TheRegistry, caller: TheCaller
) -> None:
    await serve_socket(socket, registry, table_id, caller)
