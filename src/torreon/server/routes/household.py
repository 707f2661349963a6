"""A household's players, results and games, and the passes by which a device joins one.

A browser makes up its own secret token. Being on the same computer or network grants nothing.
"""

import json
from contextlib import suppress
from typing import Annotated, Any

from fastapi import Depends, Header, Response
from pydantic import BaseModel, Field

from torreon.errors import TorreonError
from torreon.server.errors import refusal
from torreon.server.limits.accounts import charged, current
from torreon.server.requests.context import TheRegistry, api_router
from torreon.server.requests.models import Body, Seated
from torreon.server.routes.invitations import PASS_SECONDS, Pass
from torreon.server.storage import households
from torreon.server.storage.households import LISTING, OWN, REMOVED
from torreon.server.storage.store import as_body, charge_write
from torreon.server.tables import keys
from torreon.server.tables.registry import TableRegistry
from torreon.server.wire import json_response

router = api_router("/household", tags=["page"])

_Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,400}$")]
_TableId = Annotated[str, Field(max_length=40, pattern=r"^[A-Za-z0-9_-]+$")]
_Secret = Annotated[str, Field(max_length=200)]


class HeldTable(Body):
    """`people` names those who sit there, by burgh, if the table's log does not."""

    id: _TableId
    token: _Secret
    people: dict[str, str] = Field({}, max_length=8)
    seen: int | None = Field(None, ge=0, lt=2**53, description="When it was played, if not now.")


class Changes(Body):
    entries: dict[_Key, Any] = Field({}, max_length=200, description="Null removes an entry.")
    tables: list[HeldTable] = Field([], max_length=20, description="To be added to the list.")


class Household(BaseModel):
    entries: dict[str, Any] = Field(description="All of them. One that was removed is null.")
    steward: bool = Field(description="Whether it may make passes for the other households.")


class PassRequest(Body):
    household: _TableId | None = Field(None, description="Another than the caller's.")


class Joining(Body):
    secret: _Secret
    agreed: bool = Field(description="Without it, only a device that is a member already joins.")


class Joined(BaseModel):
    joined: bool


class SeatRequest(Body):
    table: _TableId
    holder: str | None = Field(None, description="By default, any of the household's.")


class Visitor(BaseModel):
    id: str
    used_at: int
    players: list[Any]


async def _device(torreon_household: Annotated[str, Header(min_length=32)]) -> str:
    return keys.digest(torreon_household)


Device = Annotated[str, Depends(_device)]


async def _household(device: Device, registry: TheRegistry) -> str:
    """A device that is new to the server starts a household."""
    household, used_today = await registry.store.read(households.household_of, device)
    if household is None:
        current.get().count("new-tables")
        current.get().check_storage(new_work=True)
        charge_write(0, rows=2)
    elif used_today:
        return household
    return await registry.store.write(households.use_device, device)


OfDevice = Annotated[str, Depends(_household)]


@router.post("/sync", response_model=Household)
async def sync_household(sent: Changes, household: OfDevice, registry: TheRegistry) -> Response:
    """Takes a device's changes, and answers with the whole household."""
    store = registry.store
    with charged():
        bodies = {key: as_body(entry) for key, entry in sent.entries.items()}
    # Only the server writes a listing. Whatever a device sends for one removes it.
    dropped = [key.removeprefix(LISTING) for key in bodies if key.startswith(LISTING)]
    bodies = {key: body for key, body in bodies.items() if not key.startswith(LISTING)}
    await registry.recorder.catch_up(households.seats_of(household))
    # Removals come first, since they may make the room that the rest needs.
    if dropped:
        await store.write(households.remove_seats, household, dropped)
    if sent.tables or set(bodies.values()) - {REMOVED}:
        current.get().check_storage()
    if bodies:
        charge_write(sum(len(key) + len(body) for key, body in bodies.items()), len(bodies))
        most = registry.options.limit("household-mb")
        await store.write(households.change, household, bodies, most)
    gone = [held.id for held in sent.tables if not await _add_table(registry, household, held)]
    found = await store.read(households.entries_of, household)
    with charged():
        entries = {LISTING + table_id: REMOVED for table_id in gone} | dict(found)
        # Parsing and encoding megabytes of stored JSON again would hold up every table. A key
        # has no character that needs escaping.
        pairs = ",".join(f'"{key}":{body}' for key, body in entries.items())
        steward = json.dumps(_is_steward(household, registry))
        return json_response(f'{{"entries":{{{pairs}}},"steward":{steward}}}'.encode())


async def _add_table(registry: TableRegistry, household: str, held: HeldTable) -> bool:
    """Returns False if the token has no seat there, as when the table has expired."""
    holder = await registry.store.holder(held.id, keys.digest(held.token))
    if holder is None:
        return False
    charge_write(0, rows=1)
    # The device sends it again for as long as it is missing from the list.
    with suppress(TorreonError):
        live = await registry.find(held.id)
        await live.refresh()
        # A game is recorded only once, so its people must be known before it can be.
        await live.identify(holder, held.people)
        await registry.store.write(households.add_seat, household, held.id, holder)
        await registry.recorder.record(live, held.seen)
    return True


@router.post("/seats")
async def take_seat(asked: SeatRequest, household: OfDevice, registry: TheRegistry) -> Seated:
    """Gives this device a token for a seat that the household has."""
    seats = await registry.store.read(households.seats_at, asked.table)
    holders = [each for each in seats.get(household, ()) if asked.holder in (None, each)]
    if not holders:
        raise refusal(403, "no_seat")
    current.get().check_storage()
    token = keys.new_token()
    await registry.store.add_token(asked.table, holders[0], keys.digest(token))
    return Seated(id=asked.table, token=token)


@router.post("/passes")
async def make_device_pass(asked: PassRequest, household: OfDevice, registry: TheRegistry) -> Pass:
    """A secret with which one device joins the household."""
    if asked.household and not _is_steward(household, registry):
        raise refusal(403, "not_steward")
    current.get().check_storage()
    charge_write(0, rows=2)
    secret = keys.new_token()
    await registry.store.write(
        households.add_passes, asked.household or household, [keys.digest(secret)], PASS_SECONDS
    )
    return Pass(secret=secret, seconds=PASS_SECONDS)


@router.post("/join")
async def join_household(sent: Joining, device: Device, registry: TheRegistry) -> Joined:
    """Spends a pass. What the device's former household had is copied into the new one."""
    current.get().check_storage()
    size = await registry.store.write(
        households.join, device, keys.digest(sent.secret), sent.agreed
    )
    charge_write(size or 0, rows=1)
    return Joined(joined=size is not None)


@router.get("/visitors")
async def list_visitors(household: OfDevice, registry: TheRegistry) -> list[Visitor]:
    """The other households, for a phone that has lost its token."""
    if not _is_steward(household, registry):
        raise refusal(403, "not_steward")
    return [
        Visitor(id=each, used_at=used_at, players=list(map(json.loads, players)))
        for each, used_at, players in await registry.store.read(households.visitors)
    ]


@router.delete("")
async def delete_household(household: OfDevice, registry: TheRegistry) -> None:
    """Deletes the players, results and list of games, and the games that nobody else shares."""
    for table_id in await registry.store.write(households.remove, household):
        registry.release(table_id)


def _is_steward(household: str, registry: TableRegistry) -> bool:
    return household == OWN and not registry.options.public
