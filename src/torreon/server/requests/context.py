"""What a route can ask for, by naming one of these as a parameter's type.

    @router.get("/tables/{table_id}/advice")
    async def advice(live: AtTable, holder: Holder) -> Json:
        return await worker.in_process(think, str(live.table.play.state))

Read `live.table` on the event loop only, so in `async def` routes. Wrap brief computing in
`with charged():`, and give slow work to a `workers.pool.Worker`.
"""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from torreon.server.tables.live_table import LiveTable
from torreon.server.tables.registry import TableRegistry
from torreon.server.wire import decode

_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class _JsonRequest(Request):
    async def json(self) -> Any:
        return decode(await self.body())


class _JsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_with_our_parser(request: Request) -> Response:
            return await handle(_JsonRequest(request.scope, request.receive))

        return handle_with_our_parser


def api_router(prefix: str = "", **options: Any) -> APIRouter:
    """A router under `/api`, whose routes parse their bodies with `wire.decode`."""
    return APIRouter(prefix=f"/api{prefix}", route_class=_JsonRoute, **options)


async def _registry(connection: HTTPConnection) -> TableRegistry:
    registry: TableRegistry = connection.app.state.registry
    return registry


TheRegistry = Annotated[TableRegistry, Depends(_registry)]


async def _live(table_id: str, registry: TheRegistry) -> LiveTable:
    live = await registry.visit(table_id)
    await live.refresh()
    return live


AtTable = Annotated[LiveTable, Depends(_live)]


async def _token(request: Request, bearer: _Credentials) -> str | None:
    """The page has a header of its own, which leaves `Authorization` to a proxy's password."""
    return request.headers.get("Torreon-Token") or (bearer.credentials if bearer else None)


Token = Annotated[str | None, Depends(_token)]


async def _holder(live: AtTable, token: Token) -> str | None:
    return await live.holder(token)


# A spectator's holder is None.
Holder = Annotated[str | None, Depends(_holder)]
