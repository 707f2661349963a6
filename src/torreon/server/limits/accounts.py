"""Counts what the server and each address use, and holds them to their limits.

Code that runs for an address finds that address's account in `current`. A handler wraps its own
computing in `with charged():`, and `await account.turn()` waits while the address is in debt.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import ContextDecorator, contextmanager
from contextvars import Context, ContextVar
from typing import Any, TypeVar

from torreon.server.errors import over_limit
from torreon.server.limits.rates import Rates, TokenBucket
from torreon.server.options import DAY, MB, Options

T = TypeVar("T")

# The processor time that an address may use at once, as when a class opens the page together.
_BURST_SECONDS = 0.5
# Each turn pays this much for the event loop's own work, which no handler can time.
_TURN_SECONDS = 0.00005
_SLICE_SECONDS = 0.001
# New tables and unattended bots stop at this share of a limit. The rest is for games under way.
_NEW_WORK_SHARE = 0.9
# Sizes are only estimates, so `memory-mb` leaves room for the program and for error.
_PROGRAM_BYTES = 150 * MB
_RESERVABLE_SHARE = 0.75
_ADDRESS_SHARE = 0.25

current: ContextVar[Account] = ContextVar("account")


class Limits:
    """The totals of one server process, and the accounts of the addresses that use it."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.rates = Rates(options)
        self.connections = 0
        self.database_bytes = 0
        self.memory_bytes = 0
        memory = options.limit("memory-mb") * MB
        self.most_memory = max(memory - _PROGRAM_BYTES, memory / 10) * _RESERVABLE_SHARE
        # The registry of tables replaces this. It is called before memory is refused.
        self.free_memory: Callable[[], None] = lambda: None
        self._accounts: dict[tuple[str, bool], Account] = {}
        # This account pays for what nobody asked for, such as resuming bots after a restart.
        self.server_account = Account(self, "", local=False)

    def account(self, address: str, local: bool) -> Account:
        if (address, local) not in self._accounts:
            self._accounts[address, local] = Account(self, address, local)
        return self._accounts[address, local]

    def check_database(self, new_work: bool = False) -> None:
        limit = self.options.limit("database-mb")
        if self.database_bytes > limit * MB * _share(new_work):
            raise over_limit("database-mb", limit, 507)

    def forget_idle_clients(self) -> None:
        self._accounts = {key: each for key, each in self._accounts.items() if each.in_use()}
        self.rates.forget_full_buckets()


class Account:
    """What one address uses.

    A `local` client is on the server's own computer. It is exempt from each limit by address,
    unless the operator has set that limit.
    """

    def __init__(self, limits: Limits, address: str, local: bool) -> None:
        self.limits = limits
        self.address = address
        self.local = local
        self.memory_bytes = 0
        self.throttled = not self._is_exempt("processor-percent")
        self._connections = 0
        self._processor = TokenBucket(
            _BURST_SECONDS, limits.options.limit("processor-percent") / 100
        )
        self._one_at_a_time = asyncio.Lock()
        daily_bytes = limits.options.limit("stored-mb") * MB
        self._stored = TokenBucket(daily_bytes, daily_bytes / DAY)

    def in_use(self) -> bool:
        return bool(self.memory_bytes or self._processor.used() or self._stored.used())

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Starts a task that this account pays for, and that may outlive the current request."""
        context = Context()
        context.run(current.set, self)
        return asyncio.create_task(work, context=context)

    def charge(self, seconds: float) -> None:
        """Counts processor time that the server's own process has spent on this address."""
        if self.throttled:
            self._processor.spend(seconds)

    async def turn(self) -> None:
        """Waits until the address is out of debt.

        Only one of its tasks goes on in each round of the event loop, so others run in between.
        """
        if not self.throttled:
            await asyncio.sleep(0)
            return
        async with self._one_at_a_time:
            await asyncio.sleep(0)
            while seconds := self._processor.seconds_overdrawn():
                await asyncio.sleep(max(seconds, 0.001))
        self.charge(_TURN_SECONDS)

    def count(self, name: str) -> None:
        """Counts one action against the rate limit `name`, or refuses it."""
        if not self._is_exempt(name):
            self.limits.rates.take(name, self.address)

    def uncount(self, name: str) -> None:
        self.limits.rates.give_back(name, self.address)

    @contextmanager
    def counting_command(self, holder: str | None) -> Iterator[None]:
        """Commands count by holder, since a classroom shares an address.

        An exempt client's command counts only if it fails.
        """
        client = holder or self.address
        self.limits.rates.take("commands", client)
        yield
        if self._is_exempt("commands"):
            self.limits.rates.give_back("commands", client)

    @contextmanager
    def counting_connection(self) -> Iterator[None]:
        in_all, each = map(self.limits.options.limit, ("connections", "address-connections"))
        if self._connections >= each and not self._is_exempt("address-connections"):
            raise over_limit("address-connections", each)
        if self.limits.connections >= in_all:
            raise over_limit("connections", in_all, 503)
        self._connections += 1
        self.limits.connections += 1
        try:
            yield
        finally:
            self._connections -= 1
            self.limits.connections -= 1

    def count_stored(self, size: int) -> None:
        if not self._is_exempt("stored-mb"):
            self._stored.spend(size)

    def check_storage(self, new_work: bool = False) -> None:
        self.limits.check_database(new_work)
        if self._stored.used() > self._stored.capacity * _share(new_work):
            raise over_limit("stored-mb", self.limits.options.limit("stored-mb"))

    def check_memory(self, more: int = 0, new_work: bool = False) -> None:
        """Refuses unless `more` bytes fit in both the address's share and the server's memory."""
        limits, most = self.limits, self.limits.most_memory * _share(new_work)

        def over_own_share() -> bool:
            return not self.local and self.memory_bytes + more > most * _ADDRESS_SHARE

        if over_own_share() or limits.memory_bytes + more > most:
            limits.free_memory()
            if over_own_share():
                raise over_limit("address-memory", round(limits.most_memory * _ADDRESS_SHARE / MB))
            if limits.memory_bytes + more > most:
                raise over_limit("memory-mb", limits.options.limit("memory-mb"), 503)

    def _is_exempt(self, name: str) -> bool:
        return self.local and name not in self.limits.options.limits


class Reservation:
    """The memory that a table or a request takes. It counts against an account until `release`."""

    def __init__(self, account: Account) -> None:
        self.account = account
        self.size = 0
        self._released = False

    def grow(self, more: int, new_work: bool = False) -> None:
        """Reserves `more` bytes, or refuses if they do not fit."""
        self.account.check_memory(more, new_work)
        self.resize(self.size + more)

    def resize(self, size: int) -> None:
        """Records memory that is in use already, so it never refuses."""
        if not self._released:
            self.account.memory_bytes += size - self.size
            self.account.limits.memory_bytes += size - self.size
            self.size = size

    def move_to(self, account: Account) -> None:
        self.account.memory_bytes -= self.size
        account.memory_bytes += self.size
        self.account = account

    def release(self) -> None:
        self.resize(0)
        self._released = True


class charged(ContextDecorator):  # noqa: N801
    """Charges the block's processor time to the current account. The block must not `await`.

    Each move enters this several times, and a class costs less than a generator.
    """

    def __enter__(self) -> None:
        account = current.get(None)
        self._payer = account if account and account.throttled else None
        self._began = time.thread_time() if self._payer else 0

    def __exit__(self, *error: object) -> None:
        if self._payer:
            self._payer.charge(time.thread_time() - self._began)


async def in_slices(items: Iterable[T]) -> list[T]:
    """Lists items that are slow to produce, and lets other work run every millisecond."""
    made: list[T] = []
    remaining = iter(items)
    while True:
        pause_at = time.perf_counter() + _SLICE_SECONDS
        with charged():
            for item in remaining:
                made.append(item)
                if time.perf_counter() > pause_at:
                    break
            else:
                return made
        await current.get().turn()


def _share(new_work: bool) -> float:
    return _NEW_WORK_SHARE if new_work else 1
