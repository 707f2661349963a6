"""Hints, reviews and the analysis board. They read a solution that is there, and start no solve."""

import asyncio
from collections.abc import Callable

from fastapi import APIRouter, Response
from pydantic import Field

from torreon.coach.basis import CoachBasis
from torreon.language import Message
from torreon.server.errors import RefusalError
from torreon.server.options import Options
from torreon.server.process.jobs import Subject, coached
from torreon.server.process.workers import Worker
from torreon.server.requests.context import AtTable, TheRegistry
from torreon.server.requests.schemas import schema
from torreon.server.requests.variant import VariantRequest
from torreon.server.wire import json_response
from torreon.solutions import Solution
from torreon.table import coaching

router = APIRouter(prefix="/api", tags=["page"])

MOST_SECONDS = 120

_positions = Worker(at_once=3, waiting=60)
_reviews = Worker(at_once=2, waiting=30)


class AnalysisRequest(VariantRequest):
    position: str | None = Field(None, description="By default, the start.")
    edit: list[str] | None = Field(
        None, min_length=2, max_length=2, description="A place and a tool, or a field and a value."
    )


@router.get("/tables/{table_id}/hint", response_model=schema(coaching.CoachHint))
async def read_hint(live: AtTable, registry: TheRegistry) -> Response:
    """Each move's chance. During an online game it is 403 until everybody has agreed."""
    state = coaching.position_to_coach(live.table)
    return await _answer(_positions, coaching.hint_view, state, registry.options)


@router.get("/tables/{table_id}/review", response_model=schema(coaching.CoachReview))
async def read_review(live: AtTable, registry: TheRegistry, number: int | None = None) -> Response:
    """The luck and mistakes of game `number`, or of this one. It is refused where a hint is."""
    record = coaching.record_to_coach(live.table.at_game(number))
    return await _answer(_reviews, coaching.review_view, record, registry.options)


@router.post("/analysis", response_model=schema(coaching.CoachAnalysis))
async def analyse(asked: AnalysisRequest, registry: TheRegistry) -> Response:
    """The values of any position, after one change to it if `edit` is given."""
    state = coaching.analysed_position(asked.game, asked.rules, asked.position, asked.edit)
    return await _answer(_positions, coaching.analysis_view, state, registry.options)


async def _answer(
    worker: Worker,
    view: Callable[[Subject, Solution | None], CoachBasis],
    subject: Subject,
    options: Options,
) -> Response:
    try:
        async with asyncio.timeout(MOST_SECONDS):
            content = await worker.in_process(coached, view, subject, options)
    except TimeoutError:
        raise RefusalError(Message("coach.error.slow"), 503) from None
    return json_response(content)
