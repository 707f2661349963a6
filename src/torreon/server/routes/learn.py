"""The illustrated rules and the guided first game."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from torreon.server.process.jobs import encoded
from torreon.server.process.workers import errands
from torreon.server.requests.models import Body
from torreon.server.requests.schemas import schema
from torreon.server.requests.variant import VariantRequest
from torreon.server.wire import json_response
from torreon.table.lesson import LessonMoment, lesson
from torreon.table.rules_page import RulebookData, rules_page

router = APIRouter(prefix="/api", tags=["page"])


class LessonSoFar(Body):
    game: str = Field(examples=["three-towers"])
    commands: list[Annotated[str, Field(max_length=200)]] = Field([], max_length=100)
    chapter: str | None = Field(None, max_length=40, description="By default, the first.")


@router.post("/rulebook", response_model=schema(RulebookData))
async def read_rulebook(wanted: VariantRequest) -> Response:
    """A variant's rules, each with its marks and an example."""
    return json_response(await errands.in_process(encoded, rules_page, wanted.game, wanted.rules))


@router.post("/lesson", response_model=schema(LessonMoment))
async def follow_lesson(so_far: LessonSoFar) -> Response:
    """A chapter of the lesson after these commands. Nothing is stored."""
    asked = so_far.game, so_far.commands, so_far.chapter
    return json_response(await errands.in_process(encoded, lesson, *asked))
