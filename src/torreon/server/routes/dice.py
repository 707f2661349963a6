"""The one thing that the page cannot work out by itself when it checks a record's dice."""

from fastapi import APIRouter, Request, Response

from torreon.server.process import jobs
from torreon.server.process.workers import imports
from torreon.server.wire import json_response

router = APIRouter(prefix="/api", tags=["page"])

Bag = list[tuple[str, int]]


@router.post("/records/bags", response_model=list[Bag])
async def list_bags(request: Request) -> Response:
    """For each roll of a record, the colours and counts of the dice that it was drawn from."""
    return json_response(await imports.in_process(jobs.bags, await request.body()))
