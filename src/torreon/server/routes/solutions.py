"""Solving a variant, for the `perfect` bot."""

from typing import Literal

from pydantic import BaseModel, Field

from torreon.server.requests.context import TheRegistry, api_router
from torreon.server.requests.models import VariantRequest
from torreon.server.workers.solves import Job

router = api_router("/solutions", tags=["solutions"])


class Solving(BaseModel):
    state: Literal["waiting", "running", "ready"]
    share: float = Field(description="How much is done, from 0 to 1.")
    seconds_left: float = Field(description="A guess, counted from when the solve is running.")
    exact: bool | None = Field(default=None, description="False where only bounds could be found.")
    first_seat: tuple[float, float] | None = Field(
        default=None, description="The first seat's chance: its lower and its upper bound."
    )


@router.post("")
async def solve_variant(wanted: VariantRequest, registry: TheRegistry) -> Solving:
    """Starts a solve unless it is done or under way, and says how far it is. Ask again for news."""
    found = await registry.solves.start(wanted.variant())
    if isinstance(found, Job):
        state: Literal["waiting", "running"] = "running" if found.running else "waiting"
        return Solving(state=state, share=found.share, seconds_left=found.seconds_left)
    return Solving(
        state="ready",
        share=1,
        seconds_left=0,
        exact=found.exact,
        first_seat=found.first_seat_bounds,
    )
