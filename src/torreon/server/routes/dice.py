"""The one thing that the page cannot work out by itself when it checks a record's dice."""

from fastapi import APIRouter, Request, Response

from torreon.games import Roll
from torreon.games.display import display_of
from torreon.records import read_record
from torreon.server.process.workers import Worker
from torreon.server.wire import encode, json_response

router = APIRouter(prefix="/api", tags=["page"])

Bag = list[tuple[str, int]]

_replays = Worker(at_once=1, waiting=60)


@router.post("/records/bags", response_model=list[Bag])
async def list_bags(request: Request) -> Response:
    """For each roll of a record, the colours and counts of the dice that it was drawn from."""
    return json_response(await _replays.in_thread(_bags, await request.body()))


def _bags(data: bytes) -> str:
    record = read_record(data)
    bag = display_of(record.start).bag
    moments = zip(record.states(), record.steps, strict=False)
    return encode([bag(state) for state, step in moments if isinstance(step, Roll)])
