"""The printable kit."""

from fastapi import Response
from pydantic import Field

from torreon.server.requests.context import api_router
from torreon.server.requests.models import VariantRequest
from torreon.server.workers.pool import Worker

router = api_router(tags=["page"])

_PDF = "application/pdf"
_worker = Worker(waiting=30)


class KitRequest(VariantRequest):
    paper: str = Field("a4", description="`a4` or `letter`.")
    language: str = Field("en", description="A language's code, such as `en` or `es`.")
    colour: bool = True
    names: list[str | None] = Field([], max_length=8, description="The players', in seat order.")
    head_start: list[int] | None = Field(None, description="Steps for each seat.")
    burghs: list[int] = Field([], description="Each seat's burgh, from 1 to 8. No two alike.")
    only: list[str] = Field([], max_length=16, description="The parts to print. Default: all.")


@router.post("/kit", response_class=Response, responses={200: {"content": {_PDF: {}}}})
async def print_kit(wanted: KitRequest) -> Response:
    """A variant's kit, as a PDF."""
    return Response(await _worker.in_process(_pdf, wanted), media_type=_PDF)


def _pdf(wanted: KitRequest) -> bytes:
    from torreon.kit import Order, make_kit  # ReportLab would slow the server's start.

    printing = wanted.paper, wanted.language, wanted.colour
    players = wanted.names, wanted.head_start, wanted.burghs
    return make_kit(Order(wanted.variant(), *printing, *players, wanted.only))
