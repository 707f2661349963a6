"""Opening, joining, watching and playing at a table."""

from fastapi import APIRouter, Response, WebSocket

from torreon.language import Json
from torreon.server.errors import refusal
from torreon.server.process.workers import Worker
from torreon.server.requests.connection import attend
from torreon.server.requests.context import AtTable, Holder, TheCaller, TheHall, Token
from torreon.server.requests.models import Command, Joining, NewTable, Seated, View
from torreon.server.wire import encode, json_response
from torreon.table import history
from torreon.table.view import HISTORY_PAGE

router = APIRouter(prefix="/api/tables", tags=["tables"])

_exports = Worker(at_once=2, waiting=200)


@router.post("")
async def open_table(wish: NewTable, hall: TheHall, caller: TheCaller) -> Seated:
    """Opens a table. The token is the host's, and plays every `human` seat."""
    hall.limits.count("new-tables", caller)
    room, token = await hall.open(wish.opening)
    return Seated(id=room.id, token=token)


@router.post("/{table_id}/join")
async def join_table(room: AtTable, guest: Joining) -> Seated:
    """Takes the next open seat."""
    return Seated(id=room.id, token=await room.join(guest.name, guest.entropy, guest.key))


@router.get("/{table_id}", response_model=View)
async def view_table(room: AtTable, holder: Holder) -> Response:
    """The table as the token's holder sees it, or as a spectator does."""
    return json_response(room.view(holder))


@router.post("/{table_id}/commands", response_model=View)
async def send_command(
    table_id: str, sent: Command, hall: TheHall, token: Token, caller: TheCaller
) -> Response:
    """Acts once, and answers with the new view when the step is on disk."""
    room = await hall.room(table_id)
    if token is None:
        raise refusal(401, "no_token")
    holder = await room.holder(token)
    with hall.limits.command(caller, holder):
        await room.command(holder, sent.command, sent.version)
    return json_response(room.view(holder))


@router.get("/{table_id}/record", response_model=Json)
async def read_record(room: AtTable, number: int | None = None) -> Response:
    """The record of the current game, or of this table's game `number`, counted from 1."""
    record = room.table.record(number)
    return json_response(await _exports.in_thread(record.to_bytes))


@router.get("/{table_id}/history", response_model=Json, tags=["page"])
async def read_history(room: AtTable, start: int = 0, count: int = HISTORY_PAGE) -> Response:
    """Positions of the current game, for the log and the replay."""
    table = room.snapshot()
    return json_response(await _exports.in_thread(lambda: encode(history(table, start, count))))


@router.websocket("/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, hall: TheHall, caller: TheCaller) -> None:
    await attend(socket, hall, table_id, caller)
