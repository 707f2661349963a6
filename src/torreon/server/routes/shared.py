"""Serves the routes of `table/routes.py`, which the static site answers too."""

import asyncio
import inspect
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from fastapi import Query, Request, Response
from pydantic import BaseModel, Field, create_model

from torreon.json_types import Json
from torreon.language import Message
from torreon.language.numbers import percent
from torreon.records import Record
from torreon.server.errors import RefusalError
from torreon.server.limits.accounts import charged, current, in_slices
from torreon.server.limits.fair_queue import FairQueue
from torreon.server.requests.bodies import read_large_body
from torreon.server.requests.context import AtTable, TheRegistry, api_router
from torreon.server.requests.models import Body
from torreon.server.requests.schemas import schema
from torreon.server.wire import json_response
from torreon.server.workers import jobs
from torreon.server.workers.pool import Worker, file_readers, short_jobs, until_client_leaves
from torreon.server.workers.solves import Solves
from torreon.table import routes
from torreon.table.routes import Coaching, Route, Sliced, Slow

router = api_router()

_COACH_SECONDS = 120
# A record of more steps than this is written in another process.
_SHORT_RECORD = 500
# Scripts may rely on these routes. The others serve the page, and may change.
_DOCUMENTED = ("record",)

_positions = Worker(at_once=3, waiting=60)
_reviews = Worker(at_once=2, waiting=30)
_sliced = FairQueue(at_once=4, waiting=200)


def _add_with_fields(name: str, route: Route) -> None:
    model = _request_model(route, Body)

    async def endpoint(fields: model, registry: TheRegistry) -> Response:  # type: ignore[valid-type]
        return await _answer(registry.solves, route, **dict(fields))

    router.post(f"/{name}", **_description(name, route))(endpoint)


def _add_with_file(name: str, route: Route) -> None:
    async def endpoint(request: Request) -> Response:
        file = await read_large_body(request)
        return json_response(await file_readers.in_process(jobs.encoded, route, file))

    router.post(f"/{name}", **_description(name, route))(endpoint)


def _add_at_table(name: str, route: Route) -> None:
    model = _request_model(route, BaseModel)
    is_sliced = get_origin(get_type_hints(route)["return"]) is Sliced

    async def endpoint(
        live: AtTable,
        registry: TheRegistry,
        query: Annotated[model, Query()],  # type: ignore[valid-type]
    ) -> Response:
        if not is_sliced:
            return await _answer(registry.solves, route, live.table, **dict(query))
        # Play goes on between the slices, so they read a copy. The queue bounds the copies.
        with until_client_leaves():
            async with _sliced.place():
                return await _answer(registry.solves, route, live.snapshot(), **dict(query))

    router.get(f"/tables/{{table_id}}/{name}", **_description(name, route))(endpoint)


async def _answer(solves: Solves, route: Route, *table: object, **fields: object) -> Response:
    with charged():
        answer = route(*table, **fields)
    match answer:
        case Slow():
            return json_response(await short_jobs.in_process(jobs.encoded, answer.run))
        case Record() if len(answer.steps) > _SHORT_RECORD:
            return json_response(await short_jobs.in_process(answer.to_bytes))
        case Coaching():
            return json_response(await _ask_coach(solves, answer))
        case Sliced():
            answer = answer.combine(await in_slices(answer.parts))
    with charged():
        return json_response(jobs.encode_answer(answer))


async def _ask_coach(solves: Solves, question: Coaching[Any]) -> bytes:
    if job := await solves.learn(question.subject.game):
        raise RefusalError(Message("house.learning.coach", share=percent(job.share)), 503)
    worker = _reviews if isinstance(question.subject, Record) else _positions
    options = current.get().limits.options
    try:
        async with asyncio.timeout(_COACH_SECONDS):
            return await worker.in_process(jobs.coached, question.view, question.subject, options)
    except TimeoutError:
        raise RefusalError(Message("coach.error.slow"), 503) from None


def _request_model(route: Route, base: type[BaseModel]) -> type[BaseModel]:
    """A model with a field for each of the route's parameters, except the table."""
    fields: dict[str, Any] = {}
    for name, parameter in inspect.signature(route).parameters.items():
        declared = parameter.annotation
        kind, checks = get_args(declared) if get_origin(declared) is Annotated else (declared, {})
        default = ... if parameter.default is parameter.empty else parameter.default
        if name != "table":
            fields[name] = kind, Field(default, **checks)
    title = route.__name__.title().replace("_", "")
    return create_model(f"{title}Request", __base__=base, **fields)


def _description(name: str, route: Route) -> dict[str, Any]:
    """What the OpenAPI description says of a route."""
    answer = get_type_hints(route)["return"]
    if get_origin(answer) in (Slow, Sliced, Coaching):
        [answer] = get_args(answer)
    return {
        "name": route.__name__,
        "description": inspect.getdoc(route),
        "response_model": Json if answer is Record else schema(answer),
        "tags": ["tables" if name in _DOCUMENTED else "page"],
    }


for _name, _route in routes.WITH_FIELDS.items():
    _add_with_fields(_name, _route)
for _name, _route in routes.WITH_FILE.items():
    _add_with_file(_name, _route)
for _name, _route in routes.AT_TABLE.items():
    _add_at_table(_name, _route)
