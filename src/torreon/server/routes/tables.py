"""Opening, joining, watching and playing at a table."""

import logging
import re

from fastapi import Request, Response, WebSocket

from torreon.server.errors import refusal
from torreon.server.limits.accounts import charged, current
from torreon.server.requests.bodies import read_large_body
from torreon.server.requests.context import AtTable, Holder, TheRegistry, Token, api_router
from torreon.server.requests.models import Command, Joining, NewTable, Seated
from torreon.server.requests.schemas import schema
from torreon.server.sockets.connection import serve_socket
from torreon.server.tables.live_table import LiveTable
from torreon.server.wire import json_response
from torreon.table.view_types import View

log = logging.getLogger(__name__)

router = api_router("/tables", tags=["tables"])

_JSON_TYPE = re.compile(r"application/([^;]*\+)?json\s*(;|$)", re.IGNORECASE)
# The framework would parse a body on the event loop, so the route takes it unread.
_NEW_TABLE = {
    "required": True,
    "content": {"application/json": {"schema": NewTable.model_json_schema()}},
}


@router.post("", response_model=Seated, openapi_extra={"requestBody": _NEW_TABLE})
async def open_table(request: Request, registry: TheRegistry) -> Seated | Response:
    """Opens a table. The token is the host's, and plays every `human` seat."""
    body = await read_large_body(request, is_file=False)
    if not _JSON_TYPE.match(request.headers.get("content-type", "")):
        raise refusal(422, "unreadable")
    current.get().count("new-tables")
    live, token = await registry.open(body)
    if request.headers.get("prefer") != "return=representation":
        return Seated(id=live.id, token=token)
    # The page asks for this, to save a round trip.
    holder = await live.holder(token)
    with charged():
        answer = {"id": live.id, "token": token, "view": live.views.of(holder)}
        return json_response(live.views.encode(answer))


@router.post("/{table_id}/join")
async def join_table(live: AtTable, guest: Joining) -> Seated:
    """Takes the next open seat."""
    token = await live.join(guest.name, guest.entropy, guest.key, guest.bot, guest.person)
    return Seated(id=live.id, token=token)


@router.get("/{table_id}", response_model=schema(View))
async def view_table(live: AtTable, holder: Holder) -> Response:
    """The table as the token's holder sees it, or as a spectator does."""
    return _view_response(live, holder)


@router.post("/{table_id}/commands", response_model=schema(View))
async def send_command(
    table_id: str, sent: Command, registry: TheRegistry, token: Token
) -> Response:
    """Acts once, and answers with the new view when the step is on disk."""
    live = await registry.visit(table_id)
    if token is None:
        raise refusal(401, "no_token")
    holder = await live.holder(token)
    with current.get().counting_command(holder):
        await live.command(holder, sent.command, sent.version)
    return _view_response(live, holder)


@router.websocket("/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, registry: TheRegistry) -> None:
    await serve_socket(socket, registry, table_id)


@router.get("/{table_id}/socket", include_in_schema=False)
async def socket_without_upgrade() -> None:
    """A proxy has dropped the upgrade, or a page whose socket never opens is asking why."""
    error = refusal(400, "no_websocket")
    log.warning("%s", error)
    raise error


def _view_response(live: LiveTable, holder: str | None) -> Response:
    with charged():
        return json_response(live.views.encode(live.views.of(holder)))
