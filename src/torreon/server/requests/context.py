"""What a route can ask for, by naming one of these as a parameter's type.

    @router.get("/api/tables/{table_id}/hint")
    async def hint(live: AtTable, holder: Holder) -> Json:
        return await worker.in_process(think, str(live.table.play.state))

Read `live.table` on the event loop only, so in `async def` routes. For slow work use a
`process.workers.Worker`; to start or stop something with the server, use `APIRouter(lifespan=...)`.
"""

from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from torreon.server.requests.limits import Caller
from torreon.server.tables.live_table import LiveTable
from torreon.server.tables.registry import TableRegistry

_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _registry(connection: HTTPConnection) -> TableRegistry:
    registry: TableRegistry = connection.app.state.registry
    return registry


TheRegistry = Annotated[TableRegistry, Depends(_registry)]


async def _caller(connection: HTTPConnection) -> Caller:
    caller: Caller = connection.state.caller
    return caller


TheCaller = Annotated[Caller, Depends(_caller)]


async def _live(table_id: str, registry: TheRegistry) -> LiveTable:
    live = await registry.visit(table_id)
    await live.refresh()
    return live


AtTable = Annotated[LiveTable, Depends(_live)]


async def _token(credentials: _Credentials) -> str | None:
    return credentials.credentials if credentials else None


Token = Annotated[str | None, Depends(_token)]


async def _holder(live: AtTable, token: Token) -> str | None:
    return await live.holder(token)


# None for a spectator.
Holder = Annotated[str | None, Depends(_holder)]
