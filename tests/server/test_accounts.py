"""Shares of the processor, of memory and of queues. benchmarks/server_fairness.py times them."""

import asyncio
import time
from types import SimpleNamespace

import pytest
from pydantic import ValidationError
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from torreon.server.errors import RefusalError
from torreon.server.limits.accounts import Limits, Reservation, charged, in_slices
from torreon.server.limits.fair_queue import FairQueue
from torreon.server.options import MB, Options
from torreon.server.process.running import trusted_proxies
from torreon.server.requests.bodies import RequestBody
from torreon.server.requests.models import NewTable
from torreon.server.workers.pool import Worker, request_receive

pytestmark = pytest.mark.anyio


def accounts(**given):
    limits = Limits(Options(limits={name.replace("_", "-"): n for name, n in given.items()}))
    return limits.account("heavy", local=False), limits.account("ordinary", local=False)


@pytest.fixture
def clock(monkeypatch):
    """Time passes only when the test says so, or when an account waits for its turn."""
    clock, sleep = SimpleNamespace(now=0, computed=0), asyncio.sleep

    async def skip_ahead(seconds):
        clock.now += seconds
        await sleep(0)

    clocks = SimpleNamespace(
        monotonic=lambda: clock.now,
        perf_counter=lambda: clock.now + clock.computed,
        thread_time=lambda: clock.computed,
    )
    for module in ("rates", "accounts"):
        monkeypatch.setattr(f"torreon.server.limits.{module}.time", clocks)
    monkeypatch.setattr(asyncio, "sleep", skip_ahead)
    return clock


async def test_past_its_burst_an_address_gets_a_quarter_of_the_time_and_others_never_wait(clock):
    heavy, ordinary = accounts()

    async def compute():
        with charged():
            clock.computed += 1.5

    await heavy.start(compute())
    await ordinary.turn()
    assert clock.now == 0
    await heavy.turn()
    assert clock.now == pytest.approx(4, abs=0.01)


@pytest.mark.parametrize(("limits", "waited"), [({}, 0), ({"processor-percent": 50}, 2)])
async def test_this_computer_waits_only_if_the_operator_has_set_the_limit(clock, limits, waited):
    local = Limits(Options(limits=limits)).account("127.0.0.1", local=True)
    local.charge(1.5)
    await local.turn()
    assert clock.now == pytest.approx(waited, abs=0.01)


async def test_sliced_work_is_charged_and_lets_other_work_in_between(clock):
    (heavy, ordinary), happened = accounts(), []

    def slow_items():
        for number in range(3):
            clock.computed += 1
            happened.append(number)
            yield number

    async def other_work():
        happened.append("other")

    sliced, _ = heavy.start(in_slices(slow_items())), ordinary.start(other_work())
    assert await sliced == [0, 1, 2]
    assert (happened, clock.now) == ([0, "other", 1, 2], pytest.approx(10, abs=0.01))


async def test_work_in_a_thread_is_charged_to_whoever_asked_for_it(clock):
    heavy, _ = accounts()
    await heavy.start(Worker().in_thread(setattr, clock, "computed", 1.5))
    await heavy.turn()
    assert clock.now == pytest.approx(4, abs=0.01)


async def test_addresses_take_turns_and_only_the_greedy_one_is_refused():
    (heavy, ordinary), queue, served = accounts(), FairQueue(at_once=1, waiting=3), []

    async def job(name):
        async with queue.place():
            served.append(name)
            await asyncio.sleep(0)

    jobs = [heavy.start(job(number)) for number in range(5)]
    jobs.append(ordinary.start(job("ordinary")))
    await asyncio.sleep(0)
    jobs[2].cancel()
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert served == [0, "ordinary", 1, 3]
    assert outcomes[4].status == 429


async def test_a_job_ends_when_its_caller_hangs_up_and_others_never_waited_for_it():
    (heavy, ordinary), worker, left = accounts(), Worker(at_once=2, grace=0), asyncio.Event()

    async def receive():
        await left.wait()
        return {"type": "http.disconnect"}

    async def request():
        request_receive.set(receive)
        await worker.in_process(time.sleep, 600)

    requests = [heavy.start(request()) for _ in range(3)]
    assert await ordinary.start(worker.in_process(int, "7")) == 7
    left.set()
    outcomes = await asyncio.gather(*requests, return_exceptions=True)
    assert [outcome.status for outcome in outcomes] == [499] * 3
    assert await heavy.start(worker.in_thread(int, "8")) == 8


async def test_the_rest_of_a_refused_upload_is_read_at_its_senders_cost_after_the_answer():
    (account, _), happened = accounts(), []
    account.charge = lambda seconds: happened.append("charged")
    pieces = [{"body": b"1" * 1000, "more_body": more} for more in (True, False)]

    async def receive():
        return pieces.pop(0)

    async def send(message):
        happened.append((message["body"], message.get("more_body", False)))

    scope = {"headers": [(b"content-length", b"2000")]}
    body = RequestBody(scope, receive, Reservation(account))
    await body.discarding_the_rest(send)({"type": "http.response.body", "body": b"no"})
    assert (happened[0], set(happened[1:-1]), happened[-1]) == (
        (b"no", True),
        {"charged"},
        (b"", False),
    )
    assert pieces == []


def test_one_address_fills_only_its_share_of_memory_and_its_games_go_on():
    heavy, ordinary = accounts()
    memory = Reservation(heavy)
    memory.grow(140 * MB, new_work=True)
    with pytest.raises(RefusalError, match="159 MB"):
        memory.grow(10 * MB, new_work=True)
    memory.grow(10 * MB)
    Reservation(ordinary).grow(100 * MB, new_work=True)
    memory.release()
    memory.resize(MB)
    assert (heavy.memory_bytes, heavy.limits.memory_bytes) == (0, 100 * MB)


def test_new_work_stops_before_the_database_or_an_allowance_is_used_up(clock):
    heavy, ordinary = accounts(stored_mb=10, database_mb=100)
    heavy.count_stored(9.5 * MB)
    heavy.check_storage()
    ordinary.check_storage(new_work=True)
    with pytest.raises(RefusalError, match="10 MB a day"):
        heavy.check_storage(new_work=True)
    heavy.limits.database_bytes = 95 * MB
    ordinary.check_storage()
    with pytest.raises(RefusalError, match="limited to 100 MB"):
        ordinary.check_storage(new_work=True)


@pytest.mark.parametrize("body", [{"seats": [1] * 5000}, dict.fromkeys(map(str, range(5000)))])
def test_thousands_of_mistakes_make_one_error(body):
    with pytest.raises(ValidationError) as refused:
        NewTable.model_validate(body)
    assert refused.value.error_count() == 1


@pytest.mark.parametrize(
    ("allowed", "proxy", "trusted"),
    [
        (None, "::ffff:127.0.0.1", True),
        (None, "127.0.0.1", True),
        (None, "::ffff:10.0.0.7", False),
        ("10.0.0.0/24, ::1", "::ffff:10.0.0.7", True),
        ("10.0.0.0/24", "::ffff:10.0.1.7", False),
        ("*", "::ffff:10.0.1.7", True),
    ],
)
async def test_a_proxy_is_known_by_its_mapped_address_too(allowed, proxy, trusted, monkeypatch):
    async def app(scope, receive, send):
        assert scope["client"][0] == ("198.51.100.1" if trusted else proxy)

    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    if allowed:
        monkeypatch.setenv("FORWARDED_ALLOW_IPS", allowed)
    headers = [(b"x-forwarded-for", b"198.51.100.1")]
    scope = {"type": "http", "client": (proxy, 1), "headers": headers}
    await ProxyHeadersMiddleware(app, trusted_proxies())(scope, None, None)
