"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from sqlalchemy import Engine

from torreon.server.errors import Problem
from torreon.server.limits.accounts import Limits
from torreon.server.options import Options
from torreon.server.requests.guard import Guard
from torreon.server.requests.handlers import add_error_handlers
from torreon.server.requests.pages import pages
from torreon.server.requests.schemas import schema
from torreon.server.routes import routers
from torreon.server.storage.store import Store
from torreon.server.tables.registry import TableRegistry
from torreon.server.tables.upkeep import upkeep
from torreon.server.workers.processes import end_worker_processes


def create_app(engine: Engine, options: Options) -> FastAPI:
    limits = Limits(options)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        registry = app.state.registry = TableRegistry(Store(engine), limits)
        try:
            async with upkeep(registry):
                yield
        finally:
            await registry.close()
            await end_worker_processes()

    app = FastAPI(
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
    app.router.default = pages(options)
    add_error_handlers(app)
    app.add_middleware(Guard, limits)
    _prepare_routes(app)
    return app


def _prepare_routes(app: FastAPI) -> None:
    """FastAPI builds a route when it first tries it, which the first visitor would wait for."""
    for route in app.routes:
        route.matches({"type": "http", "method": "GET", "path": "/no/such/route", "headers": []})
