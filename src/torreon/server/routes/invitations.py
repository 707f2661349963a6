"""Bringing people and devices to a table: short codes, QR codes, and passes that move a seat."""

import time
from math import inf

from pydantic import BaseModel, Field

from torreon.server.errors import refusal
from torreon.server.limits.accounts import current
from torreon.server.options import DAY
from torreon.server.requests.context import AtTable, Holder, TheRegistry, Token, api_router
from torreon.server.requests.models import Body, Seated
from torreon.server.tables import keys
from torreon.server.workers import jobs
from torreon.server.workers.pool import short_jobs

router = api_router(tags=["invitations"])

PASS_SECONDS = 600


class Invitation(BaseModel):
    code: str | None = Field(description="Eight digits, at a table that had an open seat.")
    address: str | None = Field(description="Where others reach the server, if it was told.")


class Found(BaseModel):
    id: str


class Pass(BaseModel):
    secret: str
    seconds: int = Field(description="How long it lasts.")


class Claim(Body):
    secret: str
    key: str | None = Field(
        None,
        min_length=32,
        description="A random secret. If the answer is lost, the same key gets the same token.",
    )


class Absences(BaseModel):
    """Seconds until each counts as absent, or null for one who is not being waited for."""

    seats: list[float | None]
    host: float | None


class Link(Body):
    text: str = Field(min_length=1, max_length=400, pattern=r"^[!-~]+$")


class Address(BaseModel):
    address: str | None = Field(description="Null if the server knows of none.")


class Squares(BaseModel):
    rows: list[str] = Field(description="1 for a dark square and 0 for a light one; no margin.")


@router.get("/tables/{table_id}/invitation")
async def read_invitation(live: AtTable, registry: TheRegistry) -> Invitation:
    """What an invitation needs besides the table's id. It holds no token."""
    return Invitation(
        code=await registry.store.code_of(live.id), address=registry.options.public_url
    )


@router.get("/codes/{code}")
async def find_table(code: str, registry: TheRegistry) -> Found:
    """A code works while a seat is open, and until a day after the latest move."""
    current.get().count("wrong-codes")
    if found := await registry.store.by_code(keys.read_code(code)):
        table_id, touched_at = found
        if touched_at > time.time() - DAY or (await registry.find(table_id)).table.waiting:
            current.get().uncount("wrong-codes")
            return Found(id=table_id)
    raise refusal(404, "no_code", digits=keys.CODE_DIGITS)


@router.post("/tables/{table_id}/passes")
async def make_pass(live: AtTable, registry: TheRegistry, token: Token, holder: Holder) -> Pass:
    """A secret that gives another device the caller's seats, once."""
    if holder is None:
        raise refusal(401, "no_token") if token is None else refusal(403, "no_seat")
    current.get().check_storage()
    secret = keys.new_token()
    await registry.store.add_pass(live.id, holder, keys.digest(secret), PASS_SECONDS)
    return Pass(secret=secret, seconds=PASS_SECONDS)


@router.post("/tables/{table_id}/claim")
async def claim_seats(live: AtTable, registry: TheRegistry, claim: Claim) -> Seated:
    """Exchanges a pass for a token. The earlier device keeps its own."""
    token = keys.token_from(live.id, claim.key + claim.secret) if claim.key else keys.new_token()
    secret = keys.digest(claim.secret)
    redeemed = await registry.store.redeem_pass(live.id, secret, keys.digest(token))
    if not redeemed and not await live.holder(token):
        raise refusal(403, "no_pass")
    return Seated(id=live.id, token=token)


@router.get("/address", tags=["page"])
async def read_address(registry: TheRegistry) -> Address:
    """Where other devices reach this server."""
    return Address(address=registry.options.public_url)


@router.get("/tables/{table_id}/absence", tags=["page"])
async def read_absence(live: AtTable) -> Absences:
    def left(holder: str | None) -> float | None:
        seconds = live.absence.seconds_left(holder) if holder else inf
        return None if seconds == inf else seconds

    seats = [left(player.holder) for player in live.table.players]
    return Absences(seats=seats, host=left(live.table.host))


@router.post("/qr", tags=["page"])
async def draw_qr(link: Link) -> Squares:
    """A link's QR code. It is a POST so that a link with a pass stays out of proxies' logs."""
    return Squares(rows=await short_jobs.in_process(jobs.qr_rows, link.text))
