"""For load balancers and monitors."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from torreon.server.requests.context import TheRegistry

router = APIRouter(prefix="/api", tags=["operations"])


class Health(BaseModel):
    status: str = "ok"
    tables: int = Field(description="In this process's memory.")
    connections: int = Field(description="This process's WebSockets.")


@router.get("/health")
async def read_health(registry: TheRegistry) -> Health:
    """200 while the database answers, and 503 when it does not."""
    await registry.store.check()
    return Health(tables=len(registry.loaded), connections=registry.limits.connections)
