"""One address's use of the server. Whatever runs for an address finds its account in `current`."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextvars import ContextVar
from math import inf

import psutil

from torreon.server.costs.allowance import Allowance
from torreon.server.errors import over_limit
from torreon.server.options import Options

MB = 1_000_000
DAY = 86_400

# New tables and unattended bots stop this far towards a limit. The rest is for games under way.
_NEW_WORK_SHARE = 0.9
# Work that keeps the event loop for longer than this is felt at every table, so it gets less.
_BRIEF_SECONDS = 0.002
_BREAK_SECONDS = 0.0002
_LONG_SHARE = 0.1
_BURST_SECONDS = 0.1
_LONG_BURST_SECONDS = 0.3
# That leaves room for one very long stretch, such as an import. This keeps a run of them apart.
_COUNTED_OF_A_STRETCH = 0.012
_RUN_BURST_SECONDS = 0.025
_SHORT_INPUT = 8000
_SECONDS_A_BYTE = 1e-6
# The program itself, and the share of the rest that is counted out: estimates are not exact.
_PROGRAM_BYTES = 150 * MB
_COUNTED_SHARE = 0.75
_ADDRESS_SHARE = 1 / 4
_STRAINED_ADDRESS_SHARE = 1 / 40


class Budget:
    """What the whole process has to give, and the accounts of those who use it.

    The lengths of stretches and bursts are multiplied by this computer's `slowness`.
    """

    def __init__(self, options: Options, slowness: float = 1) -> None:
        self.options = options
        self.slowness = slowness
        self.held = 0
        self.database_bytes = 0
        self.free_memory: Callable[[], None] = lambda: None
        self._memory = options.limit("memory-mb") * MB
        self.most_held = max(self._memory - _PROGRAM_BYTES, self._memory / 10) * _COUNTED_SHARE
        self.most_held_by_one = self.most_held * _ADDRESS_SHARE
        self._accounts: dict[tuple[str, bool], Account] = {}
        # For what the server does of its own accord, such as resuming bots after a restart.
        self.own_account = Account(self, "", local=False)

    def account(self, address: str, local: bool) -> Account:
        if (address, local) not in self._accounts:
            self._accounts[address, local] = Account(self, address, local)
        return self._accounts[address, local]

    def check_database(self, new_work: bool = False) -> None:
        limit = self.options.limit("database-mb")
        if self.database_bytes > limit * MB * _share(new_work):
            raise over_limit("database-mb", limit, 507)

    def tidy(self) -> None:
        self._accounts = {key: each for key, each in self._accounts.items() if each.in_use()}
        # Should the estimates prove too low, those who hold the most are the ones to be refused.
        strained = psutil.Process().memory_info().rss > self._memory * _NEW_WORK_SHARE
        share = _STRAINED_ADDRESS_SHARE if strained else _ADDRESS_SHARE
        self.most_held_by_one = self.most_held * share


class Account:
    """This computer's own has no share to keep to, unless the operator has set one."""

    def __init__(self, budget: Budget, address: str, local: bool) -> None:
        self.budget = budget
        self.address = address
        self.local = local
        self.held = 0
        options = budget.options
        self.paced = not local or "processor-percent" in options.limits
        share = options.limit("processor-percent") / 100
        slowness = budget.slowness
        self._processor = Allowance(_BURST_SECONDS * slowness, share)
        self._long_stretches = Allowance(_LONG_BURST_SECONDS * slowness, share * _LONG_SHARE)
        self._run_of_stretches = Allowance(_RUN_BURST_SECONDS * slowness, share * _LONG_SHARE)
        self._brief = _BRIEF_SECONDS * slowness
        self._most_counted = _COUNTED_OF_A_STRETCH * slowness
        self._stretch = self._charged_at = 0.0
        self._in_line = asyncio.Lock()
        stored = options.limit("stored-mb") * MB
        self._stored = Allowance(stored, stored / DAY)
        self._stores_freely = local and "stored-mb" not in options.limits

    def charge(self, seconds: float, within: float = inf) -> None:
        """For the server's own processor time, just used. Charges in a row are one stretch.

        Windows counts that time in ticks of 16 ms, which is right on average. So a stretch is
        never taken to be longer than the time on the clock `within` which it ran.
        """
        if not self.paced:
            return
        self._processor.spend(seconds)
        now, seconds = time.perf_counter(), min(seconds, within)
        before = self._stretch if now - seconds - self._charged_at < _BREAK_SECONDS else 0
        self._stretch, self._charged_at = before + seconds, now
        if self._stretch > self._brief:
            since = max(before, self._brief)
            self._long_stretches.spend(self._stretch - since)
            self._run_of_stretches.spend(max(min(self._stretch, self._most_counted) - since, 0))

    def seconds_ahead(self) -> float:
        """How long it must wait to be back within its share of the processor."""
        if not self.paced:
            return 0
        allowances = self._processor, self._long_stretches, self._run_of_stretches
        return max(allowance.seconds_overdrawn() for allowance in allowances)

    async def turn(self) -> None:
        """Waits until this address is within its share. One of its tasks goes on in each round
        of the event loop, so that others' work comes in between.
        """
        if not self.paced:
            await asyncio.sleep(0)
            return
        async with self._in_line:
            await asyncio.sleep(0)
            while seconds := self.seconds_ahead():
                await asyncio.sleep(max(seconds, 0.001))
        self._stretch = 0

    async def turn_to_parse(self, size: int) -> None:
        """Parsing cannot be done in slices, so long input is made to come seldom."""
        await self.turn()
        self._processor.spend(max(size - _SHORT_INPUT, 0) * _SECONDS_A_BYTE)

    def check_memory(self, more: int = 0, new_work: bool = False) -> None:
        share = _share(new_work)
        if self._over_its_own(more, share) or self._over_all(more, share):
            self.budget.free_memory()
            if self._over_its_own(more, share):
                raise over_limit("address-memory", round(self.budget.most_held_by_one / MB))
            if self._over_all(more, share):
                raise over_limit("memory-mb", self.budget.options.limit("memory-mb"), 503)

    def check_storage(self, new_work: bool = False) -> None:
        self.budget.check_database(new_work)
        if not self._stores_freely and self._stored.used() > self._stored.most * _share(new_work):
            raise over_limit("stored-mb", self.budget.options.limit("stored-mb"))

    def stored(self, size: int) -> None:
        if not self._stores_freely:
            self._stored.spend(size)

    def in_use(self) -> bool:
        return bool(self.held or self.seconds_ahead() or self._stored.used())

    def _over_its_own(self, more: int, share: float) -> bool:
        return not self.local and self.held + more > self.budget.most_held_by_one * share

    def _over_all(self, more: int, share: float) -> bool:
        return self.budget.held + more > self.budget.most_held * share


class Holding:
    """The memory that one thing takes, such as a table or a request, counted until `release`."""

    def __init__(self, account: Account) -> None:
        self.account = account
        self.size = 0
        self._released = False

    def grow(self, more: int, new_work: bool = False) -> None:
        """Refuses what does not fit."""
        self.account.check_memory(more, new_work)
        self.resize(self.size + more)

    def resize(self, size: int) -> None:
        """For memory that is taken already."""
        if not self._released:
            self.account.held += size - self.size
            self.account.budget.held += size - self.size
            self.size = size

    def move_to(self, account: Account) -> None:
        self.account.held -= self.size
        account.held += self.size
        self.account = account

    def release(self) -> None:
        self.resize(0)
        self._released = True


def _share(new_work: bool) -> float:
    return _NEW_WORK_SHARE if new_work else 1


current: ContextVar[Account] = ContextVar("account")
