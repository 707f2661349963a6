"""What the page needs before there is a table."""

from functools import cache

from fastapi import APIRouter, Request, Response

from torreon.json_types import Json
from torreon.server.costs.meter import uncharged
from torreon.server.process import jobs
from torreon.server.process.workers import imports
from torreon.server.requests.pages import FEATURES
from torreon.server.requests.schemas import schema
from torreon.server.requests.variant import VariantRequest
from torreon.server.wire import encode, json_response
from torreon.table import lobby

router = APIRouter(prefix="/api", tags=["page"])


class VariantWanted(VariantRequest):
    fit: bool = False


@router.get("/games", response_model=schema(lobby.Lobby))
async def list_games() -> Response:
    """The games with their presets and settings, the bots, the languages and the features."""
    return json_response(_games())


@router.post("/variant", response_model=schema(lobby.Variant))
async def describe_variant(variant: VariantWanted) -> Response:
    """Checks a variant. With `fit`, numbers out of range move to their nearest bound."""
    return json_response(encode(lobby.variant(variant.game, variant.rules, variant.fit)))


@router.post("/records", response_model=Json)
async def clean_record(request: Request) -> Response:
    """Reads a record from a file's bytes, checks every step, and answers with it tidied."""
    cleaned = await imports.in_process(jobs.tidied_record, await request.body())
    return json_response(cleaned)


@router.post("/files", response_model=Json)
async def read_file(request: Request) -> Response:
    """Reads a file's bytes, and answers with the `record` or the `variant` that they hold."""
    contents = await imports.in_process(jobs.encoded, lobby.read_file, await request.body())
    return json_response(contents)


@cache
@uncharged()
def _games() -> bytes:
    return encode(lobby.games(list(FEATURES)))
