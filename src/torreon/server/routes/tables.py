"""Opening, joining, watching and playing at a table."""

from fastapi import APIRouter, Response, WebSocket

from torreon.json_types import Json
from torreon.server.errors import refusal
from torreon.server.process.workers import Worker
from torreon.server.requests.connection import serve_socket
from torreon.server.requests.context import AtTable, Holder, TheCaller, TheRegistry, Token
from torreon.server.requests.models import Command, Joining, NewTable, Seated
from torreon.server.requests.schemas import schema
from torreon.server.wire import encode, json_response
from torreon.table import history
from torreon.table.earlier import EarlierGames, earlier_games, game_view
from torreon.table.view import HISTORY_PAGE
from torreon.table.view_types import HistoryPage, TableView, View

router = APIRouter(prefix="/api/tables", tags=["tables"])

_exports = Worker(at_once=2, waiting=200)


@router.post("")
async def open_table(asked: NewTable, registry: TheRegistry, caller: TheCaller) -> Seated:
    """Opens a table. The token is the host's, and plays every `human` seat."""
    registry.limits.count("new-tables", caller)
    live, token = await registry.open(asked.opening)
    return Seated(id=live.id, token=token)


@router.post("/{table_id}/join")
async def join_table(live: AtTable, guest: Joining) -> Seated:
    """Takes the next open seat."""
    return Seated(id=live.id, token=await live.join(guest.name, guest.entropy, guest.key))


@router.get("/{table_id}", response_model=schema(View))
async def view_table(live: AtTable, holder: Holder) -> Response:
    """The table as the token's holder sees it, or as a spectator does."""
    return json_response(live.view(holder))


@router.post("/{table_id}/commands", response_model=schema(View))
async def send_command(
    table_id: str, sent: Command, registry: TheRegistry, token: Token, caller: TheCaller
) -> Response:
    """Acts once, and answers with the new view when the step is on disk."""
    live = await registry.find(table_id)
    if token is None:
        raise refusal(401, "no_token")
    holder = await live.holder(token)
    with registry.limits.command(caller, holder):
        await live.command(holder, sent.command, sent.version)
    return json_response(live.view(holder))


@router.get("/{table_id}/record", response_model=Json)
async def read_record(live: AtTable, number: int | None = None) -> Response:
    """The record of the current game, or of this table's game `number`, counted from 1."""
    record = live.table.record(number)
    return json_response(await _exports.in_thread(record.to_bytes))


@router.get("/{table_id}/history", response_model=schema(HistoryPage), tags=["page"])
async def read_history(
    live: AtTable, start: int = 0, count: int = HISTORY_PAGE, number: int | None = None
) -> Response:
    """Positions of game `number`, or of the current one, for the log and the replay."""
    table = live.snapshot()
    return json_response(
        await _exports.in_thread(lambda: encode(history(table, start, count, number)))
    )


@router.get("/{table_id}/earlier", response_model=schema(EarlierGames), tags=["page"])
async def list_earlier_games(live: AtTable) -> Response:
    """The games that were played here before the current one, the latest first."""
    return json_response(encode(earlier_games(live.table)))


@router.get("/{table_id}/game", response_model=schema(TableView), tags=["page"])
async def view_game(live: AtTable, number: int) -> Response:
    """The table as its game `number` left it."""
    return json_response(encode(game_view(live.table, number)))


@router.websocket("/{table_id}/socket")
async def table_socket(
    socket: WebSocket, table_id: str, registry: TheRegistry, caller: TheCaller
) -> None:
    await serve_socket(socket, registry, table_id, caller)
