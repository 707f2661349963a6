"""Shares of the processor, of memory and of queues. benchmarks/server_fairness.py times them."""

import asyncio
import time
from types import SimpleNamespace

import pytest
from pydantic import ValidationError
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from torreon.server.costs import meter
from torreon.server.costs.account import MB, Budget, Holding
from torreon.server.costs.fair_queue import FairQueue
from torreon.server.costs.hanging_up import receiving
from torreon.server.errors import RefusalError
from torreon.server.options import Options
from torreon.server.process.workers import Worker
from torreon.server.requests.bodies import Upload
from torreon.server.requests.limits import Limits
from torreon.server.requests.models import NewTable
from torreon.server.requests.proxies import trusted_proxies

pytestmark = pytest.mark.anyio


def accounts(**limits):
    budget = Budget(Options(limits={name.replace("_", "-"): n for name, n in limits.items()}))
    return budget.account("heavy", local=False), budget.account("ordinary", local=False)


@pytest.fixture
def still_clock(monkeypatch):
    """Allowances do not grow back, and the test says when each charge is made."""
    now = [0]
    monkeypatch.setattr("torreon.server.costs.allowance.time", SimpleNamespace(monotonic=lambda: 0))
    clock = SimpleNamespace(perf_counter=lambda: now[0])
    monkeypatch.setattr("torreon.server.costs.account.time", clock)
    return now


def test_brief_work_gets_a_quarter_of_the_time_and_long_stretches_a_fortieth(still_clock):
    brief, long = accounts()
    for _ in range(1100):
        still_clock[0] += 0.002
        brief.charge(0.001)
    for _ in range(1302):
        still_clock[0] += 0.001
        long.charge(0.001)
    assert (brief.seconds_ahead(), long.seconds_ahead()) == pytest.approx((4, 40))


def test_one_very_long_stretch_is_let_through_sooner_than_a_run_of_shorter_ones(still_clock):
    once, often = accounts()
    once.charge(0.1)
    for _ in range(10):
        still_clock[0] += 1
        often.charge(0.01)
    assert (once.seconds_ahead(), often.seconds_ahead()) == pytest.approx((0, 2.2))


def test_a_slow_computers_ordinary_requests_do_not_count_as_long(still_clock):
    usual, slow = (Budget(Options(), slowness).account("class", False) for slowness in (1, 3))
    for _ in range(100):
        still_clock[0] += 1
        usual.charge(0.005)
        slow.charge(0.005)
    assert (usual.seconds_ahead(), slow.seconds_ahead()) == pytest.approx((11, 0.8))


def test_a_coarse_clock_does_not_make_brief_work_look_long(still_clock):
    on_windows, _ = accounts()
    for _ in range(100):
        still_clock[0] += 0.1
        on_windows.charge(0.016, within=0.001)
    assert on_windows.seconds_ahead() == pytest.approx(6)


def test_work_for_everybody_is_not_charged_to_whoever_asked_first(still_clock, monkeypatch):
    (account, _), used = accounts(), [0]
    clocks = SimpleNamespace(thread_time=lambda: used[0], perf_counter=lambda: used[0])
    monkeypatch.setattr(meter, "time", clocks)
    monkeypatch.setattr(meter, "_clock", meter._Clock())

    def first_visit():
        with meter.uncharged():
            used[0] += 5
        used[0] += 0.2

    meter.charging(first_visit, account)()
    assert account.seconds_ahead() == pytest.approx(0.4)


async def test_work_is_charged_for_running_and_not_for_waiting(monkeypatch):
    (account, _), charges, now = accounts(), [], [0]
    monkeypatch.setattr(meter, "_clock", lambda: now[0])
    monkeypatch.setattr(account, "charge", lambda seconds, within: charges.append(seconds))

    async def work():
        now[0] += 2
        asyncio.get_running_loop().call_soon(now.__setitem__, 0, 100)
        await asyncio.sleep(0)
        now[0] += 3
        raise LookupError

    with pytest.raises(LookupError):
        await meter.start(account, work())
    assert charges == [2, 3]


async def test_addresses_take_turns_and_only_the_greedy_one_is_refused():
    (heavy, ordinary), queue, served = accounts(), FairQueue(at_once=1, waiting=3), []

    async def job(name):
        async with queue.place():
            served.append(name)
            await asyncio.sleep(0)

    jobs = [meter.start(heavy, job(number)) for number in range(5)]
    jobs.append(meter.start(ordinary, job("ordinary")))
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
        receiving.set(receive)
        await worker.in_process(time.sleep, 600)

    requests = [meter.start(heavy, request()) for _ in range(3)]
    assert await meter.start(ordinary, worker.in_process(int, "7")) == 7
    left.set()
    outcomes = await asyncio.gather(*requests, return_exceptions=True)
    assert [outcome.status for outcome in outcomes] == [499] * 3
    assert await meter.start(heavy, worker.in_thread(int, "8")) == 8


async def test_the_rest_of_a_refused_upload_is_read_at_its_senders_cost_after_the_answer():
    (account, _), happened = accounts(), []
    account.charge = lambda seconds, within: happened.append("charged")
    pieces = [{"body": b"1" * 1000, "more_body": more} for more in (True, False)]

    async def receive():
        return pieces.pop(0)

    async def send(message):
        happened.append((message["body"], message.get("more_body", False)))

    scope = {"path": "/api/tables", "headers": [(b"content-length", b"2000")]}
    upload = Upload(scope, receive, Holding(account), Limits(Options()), caller=None)
    await upload.finishing(send)({"type": "http.response.body", "body": b"no"})
    assert happened == [(b"no", True), "charged", "charged", (b"", False)]


def test_one_address_fills_only_its_share_of_memory_and_its_games_go_on():
    heavy, ordinary = accounts()
    holding = Holding(heavy)
    holding.grow(140 * MB, new_work=True)
    with pytest.raises(RefusalError, match="159 MB"):
        holding.grow(10 * MB, new_work=True)
    holding.grow(10 * MB)
    Holding(ordinary).grow(100 * MB, new_work=True)
    holding.release()
    holding.resize(MB)
    assert (heavy.held, heavy.budget.held) == (0, 100 * MB)


def test_new_work_stops_before_the_database_or_an_allowance_is_used_up(still_clock):
    heavy, ordinary = accounts(stored_mb=10, database_mb=100)
    heavy.stored(9.5 * MB)
    heavy.check_storage()
    ordinary.check_storage(new_work=True)
    with pytest.raises(RefusalError, match="10 MB a day"):
        heavy.check_storage(new_work=True)
    heavy.budget.database_bytes = 95 * MB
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
