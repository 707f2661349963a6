"""The same tests on SQLite and on PostgreSQL."""

import asyncio
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, func, select, text, update

from torreon import TorreonError
from torreon.server.errors import StorageError
from torreon.server.storage import schema
from torreon.server.storage.database import open_database
from torreon.server.storage.store import Store, new_table, new_token
from torreon.server.storage.writer import ConflictError

pytestmark = pytest.mark.anyio


@pytest.fixture
def engine(database):
    engine = open_database(database)
    yield engine
    engine.dispose()


@pytest.fixture
async def store(engine):
    store = Store(engine)
    await store.append("t", 1, {"n": 1}, [new_table("t", "12345678"), new_token("t", "d", "host")])
    yield store
    await store.close()


async def test_events_come_back_in_order_with_any_text(store):
    odd = {"name": "'; DROP TABLE events; -- %s ? :x 🎲 \0"}
    await store.append("t", 2, odd)
    assert await store.events("t") == [{"n": 1}, odd]
    assert await store.events("t", after=1) == [odd]
    assert await store.events("other") == []


async def test_any_json_that_an_earlier_release_could_write_is_read(store, engine):
    with engine.begin() as connection:
        row = {"table_id": "t", "version": 2, "body": '{"name":"\\ud800"}'}
        connection.execute(schema.events.insert().values(row))
    assert await store.events("t", after=1) == [{"name": "\ud800"}]


async def test_of_two_writers_of_a_version_one_fails_whole_and_its_group_is_unharmed(store):
    outcomes = await asyncio.gather(
        store.append("t", 2, {"by": "first"}),
        store.append("t", 2, {"by": "second"}, [new_token("t", "late", "guest")]),
        store.append("u", 1, {"n": 1}, [new_table("u", None)]),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), ConflictError, type(None)]
    assert await store.events("t", after=1) == [{"by": "first"}]
    assert await store.holder("t", "late") is None
    assert await store.events("u") == [{"n": 1}]


async def test_writes_that_arrive_together_share_a_commit(store, engine):
    commits = []
    event.listen(engine, "commit", commits.append)
    names = [f"{number:020}" for number in range(300)]
    await asyncio.gather(*(store.append(name, 1, {}, [new_table(name, None)]) for name in names))
    assert len(commits) == 2
    assert len(await store.last_in_use(3600, at_most=1000)) == 301


def test_a_commit_waits_for_the_disk_even_if_the_database_is_set_not_to(database):
    if database.startswith("sqlite"):
        query, wanted = "PRAGMA synchronous", 2
    else:
        database += "?options=-csynchronous_commit%3Doff"
        query, wanted = "SHOW synchronous_commit", "on"
    engine = open_database(database)
    with engine.connect() as connection:
        assert connection.scalar(text(query)) == wanted
    engine.dispose()


async def test_a_token_and_a_code_belong_to_one_table(store):
    assert (await store.holder("t", "d"), await store.holder("u", "d")) == ("host", None)
    assert (await store.by_code("12345678"))[0] == "t"
    with pytest.raises(ConflictError):
        await store.append("u", 1, {}, [new_table("u", "12345678")])


async def test_a_pass_works_once_in_time_and_until_the_next_is_made(store):
    await store.add_pass("t", "host", "expired", seconds=-1)
    assert not await store.redeem_pass("t", "expired", "a")
    await store.add_pass("t", "host", "replaced", seconds=600)
    await store.add_pass("t", "host", "good", seconds=600)
    assert not await store.redeem_pass("t", "replaced", "a")
    assert not await store.redeem_pass("u", "good", "a")
    assert await store.redeem_pass("t", "good", "a")
    assert not await store.redeem_pass("t", "good", "b")
    assert (await store.holder("t", "a"), await store.holder("t", "b")) == ("host", None)


async def test_expiry_takes_old_tables_whole_and_no_others(store, engine):
    await store.append("watched", 1, {}, [new_table("watched", None)])
    with engine.begin() as connection:
        connection.execute(update(schema.tables).values(touched_at=int(time.time()) - 7200))
    await store.append("new", 1, {}, [new_table("new", None)])

    assert await store.expire(3600, spared={"watched"}) == 1
    with engine.connect() as connection:
        assert set(connection.scalars(select(schema.events.c.table_id))) == {"watched", "new"}
        assert connection.scalar(select(func.count()).select_from(schema.tokens)) == 0


def test_the_migrations_build_the_schema_that_the_code_uses(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_from_a_newer_version_is_refused(engine, database):
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(TorreonError, match="newer Torreón"):
        open_database(database)


async def test_a_full_database_says_that_the_disk_is_full(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path / 'small.sqlite'}")
    event.listen(engine, "checkout", lambda db, *_: db.execute("PRAGMA max_page_count = 30"))
    store = Store(engine)
    with pytest.raises(StorageError, match="disk is full") as refused:
        await store.append("t", 1, {"large": "x" * 500_000}, [new_table("t", None)])
    assert refused.value.status == 507
    assert await store.events("t") == []
    await store.close()
