"""The health check, for load balancers and monitors."""

from pydantic import BaseModel, Field

from torreon.server.errors import RefusalError
from torreon.server.requests.context import TheRegistry, api_router

router = api_router(tags=["operations"])


class Health(BaseModel):
    status: str = "ok"
    tables: int = Field(description="In this process's memory.")
    connections: int = Field(description="This process's WebSockets.")


@router.get("/health")
async def read_health(registry: TheRegistry) -> Health:
    """200 while moves can be saved, and 503 when they cannot."""
    try:
        registry.limits.check_database()
        await registry.store.check_health()
    except RefusalError as error:
        raise RefusalError(error.message, 503) from None
    return Health(tables=len(registry.loaded), connections=registry.limits.connections)
