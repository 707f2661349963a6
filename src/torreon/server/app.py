"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from sqlalchemy import Engine

from torreon.server.costs.account import Budget
from torreon.server.costs.meter import uncharged
from torreon.server.costs.slowness import measure_slowness
from torreon.server.errors import Problem
from torreon.server.options import Options
from torreon.server.process.children import end_children
from torreon.server.process.upkeep import upkeep
from torreon.server.requests.guard import Guard
from torreon.server.requests.handlers import add_error_handlers
from torreon.server.requests.limits import Limits
from torreon.server.requests.pages import pages
from torreon.server.requests.schemas import schema
from torreon.server.routes import routers
from torreon.server.storage.store import Store
from torreon.server.tables.registry import TableRegistry


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        with uncharged():
            return super().openapi()


def create_app(engine: Engine, options: Options) -> FastAPI:
    limits, budget = Limits(options), Budget(options, measure_slowness())

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        registry = app.state.registry = TableRegistry(Store(engine), limits, budget)
        try:
            async with upkeep(registry):
                yield
        finally:
            await registry.close()
            await end_children()

    app = _App(
        title="Torreón",
        version="1",
        lifespan=lifespan,
        # The framework's pages of documentation load scripts from another origin.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": schema(Problem)}, "5XX": {"model": schema(Problem)}},
    )
    for router in routers():
        app.include_router(router)
    app.router.default = pages(options.public_url)
    add_error_handlers(app)
    app.add_middleware(Guard, options, limits, budget)
    _prepare_routes(app)
    return app


def _prepare_routes(app: FastAPI) -> None:
    """FastAPI builds a route when it first tries it, which the first visitor would pay for."""
    for route in app.routes:
        route.matches({"type": "http", "method": "GET", "path": "/no/such/route", "headers": []})
