"""Solving a variant, for the `perfect` bot, and learning house rules, for `hard`."""

from typing import Literal, TypedDict

from pydantic import BaseModel, Field

from torreon.language.message import MessageJson
from torreon.server.requests.context import TheRegistry, api_router
from torreon.server.requests.models import VariantRequest
from torreon.server.requests.schemas import schema
from torreon.server.workers.solves import Job

router = api_router("/solutions", tags=["solutions"])

_WORTH_ASKING_SECONDS = 30


class Solving(BaseModel):
    state: Literal["waiting", "running", "ready"]
    share: float = Field(description="How much is done, from 0 to 1.")
    seconds_left: float = Field(description="A guess, counted from when the solve is running.")
    exact: bool | None = Field(default=None, description="False where endless play matters.")
    first_seat: tuple[float, float] | None = Field(
        default=None, description="The first seat's chance: its lower and its upper bound."
    )


class SolveCost(TypedDict):
    """What a solve would take, in words, if that is long enough to ask about."""

    warning: MessageJson | None


@router.post("/cost", response_model=schema(SolveCost))
async def solve_cost(wanted: VariantRequest, registry: TheRegistry) -> SolveCost:
    """Starts nothing, so that the page can ask first."""
    expected = await registry.solves.would_start(wanted.variant())
    is_long = expected is not None and expected.seconds > _WORTH_ASKING_SECONDS
    return {"warning": expected.in_words().to_json() if expected and is_long else None}


@router.post("")
async def solve_variant(wanted: VariantRequest, registry: TheRegistry) -> Solving:
    """Starts a solve unless it is done or under way, and says how far it is. Ask again for news."""
    found = await registry.solves.start(wanted.variant())
    if isinstance(found, Job):
        return _news(found)
    return Solving(
        state="ready",
        share=1,
        seconds_left=0,
        exact=found.exact,
        first_seat=found.first_seat_bounds,
    )


@router.post("/learning", include_in_schema=False)
async def learn_variant(wanted: VariantRequest, registry: TheRegistry) -> Solving:
    """Does the same for the house rules that `hard` has to learn."""
    return _news(await registry.solves.learn(wanted.variant()))


def _news(job: Job | None) -> Solving:
    if job is None:
        return Solving(state="ready", share=1, seconds_left=0)
    state: Literal["waiting", "running"] = "running" if job.running else "waiting"
    return Solving(state=state, share=job.share, seconds_left=job.seconds_left)
