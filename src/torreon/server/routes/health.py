"""For load balancers and monitors."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from torreon.server.errors import RefusalError
from torreon.server.requests.context import TheRegistry

router = APIRouter(prefix="/api", tags=["operations"])


class Health(BaseModel):
    status: str = "ok"
    tables: int = Field(description="In this process's memory.")
    connections: int = Field(description="This process's WebSockets.")


@router.get("/health")
async def read_health(registry: TheRegistry) -> Health:
    """200 while moves can be saved, and 503 when they cannot."""
    try:
        registry.budget.check_database()
        await registry.health.check()
    except RefusalError as error:
        raise RefusalError(error.message, 503) from None
    return Health(tables=len(registry.loaded), connections=registry.limits.connections)
