"""The one thing that the page cannot work out by itself when it checks a record's dice."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response

from torreon.games import Roll
from torreon.games.three_towers.state import ThreeTowersState
from torreon.records import read_record
from torreon.server.process.workers import Worker
from torreon.server.wire import encode, json_response

router = APIRouter(prefix="/api", tags=["page"])

Bag = list[tuple[str, int]]

_replays = Worker(at_once=1, waiting=60)


def _quarry(state: ThreeTowersState) -> Bag:
    return list(state.drawable().items()) if state.game.zombie and not state.borrowing else []


_BAGS: dict[str, Callable[[Any], Bag]] = {"three-towers": _quarry}


@router.post("/records/bags", response_model=list[Bag])
async def list_bags(request: Request) -> Response:
    """For each roll of a record, the colours and counts of the dice that it was drawn from."""
    return json_response(await _replays.in_thread(_bags, await request.body()))


def _bags(data: bytes) -> str:
    record = read_record(data)
    bag = _BAGS.get(record.game.name, lambda state: [])
    moments = zip(record.states(), record.steps, strict=False)
    return encode([bag(state) for state, step in moments if isinstance(step, Roll)])
