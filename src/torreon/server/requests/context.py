"""What a route can ask for, by naming one of these as a parameter's type.

    @router.get("/api/tables/{table_id}/hint")
    async def hint(room: AtTable, holder: Holder) -> Json:
        return await worker.in_process(think, str(room.table.play.state))

Read `room.table` on the event loop only, so in `async def` routes. For slow work make a
`workers.Worker`; to start or stop something with the server, use `APIRouter(lifespan=...)`.
"""

from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from torreon.server.requests.limits import Caller
from torreon.server.tables.live_table import Room
from torreon.server.tables.registry import Hall

_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


async def _caller(connection: HTTPConnection) -> Caller:
    caller: Caller = connection.state.caller
    return caller


TheCaller = Annotated[Caller, Depends(_caller)]


async def _room(table_id: str, hall: TheHall) -> Room:
    room = await hall.room(table_id)
    await room.refresh()
    return room


AtTable = Annotated[Room, Depends(_room)]


async def _token(credentials: _Credentials) -> str | None:
    return credentials.credentials if credentials else None


Token = Annotated[str | None, Depends(_token)]


async def _holder(room: AtTable, token: Token) -> str | None:
    return await room.holder(token)


# None for a spectator.
Holder = Annotated[str | None, Depends(_holder)]
