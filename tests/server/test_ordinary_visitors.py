"""The limits by address leave alone those who ask for nothing costly."""

from contextlib import closing
from http.client import HTTPConnection

import httpx
import pytest
from pydantic import TypeAdapter

from tests.support.client import http, open_table, refused
from tests.support.server import PATIENCE
from torreon.server.app import create_app
from torreon.server.options import Options
from torreon.server.storage.database import open_database

ELSEWHERE = {"X-Forwarded-For": "198.51.100.77"}


def test_a_connection_goes_on_after_slow_work_was_asked_for_with_an_empty_body(server):
    hint = f"/api/tables/{open_table(server).id}/hint"
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        for path in (hint, "/api/health"):
            connection.request("GET", path, headers={**ELSEWHERE, "Content-Length": "0"})
            with connection.getresponse() as answer:
                assert (answer.status, answer.read()[:1]) == (200, b"{")


def test_a_file_that_is_too_large_is_called_a_file(server):
    answer = http().post(f"{server.url}/api/files", content=b"1" * 9_000_000, headers=ELSEWHERE)
    assert refused(answer, 413, "too_large") == "The file is larger than the limit of 8000 kB."


@pytest.mark.anyio
async def test_the_first_visitor_does_not_wait_for_building_the_routes(tmp_path, monkeypatch):
    built, build = [], TypeAdapter.__init__

    def note_and_build(*arguments, **keywords):
        built.append(arguments)
        build(*arguments, **keywords)

    monkeypatch.setattr(TypeAdapter, "__init__", note_and_build)
    engine = open_database(f"sqlite:///{tmp_path / 'tables.sqlite'}")
    app = create_app(engine, Options())
    engine.dispose()
    assert built
    built.clear()
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
        assert (await client.get("http://localhost/data/games.json")).status_code == 200
    assert built == []
