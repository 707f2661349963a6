"""Counts what each caller uses, and refuses what goes past a limit."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from starlette.requests import HTTPConnection

from torreon.server.errors import over_limit
from torreon.server.options import Options

_HOUR = 3600
_BURST_SECONDS = 30
_REACTIONS_IN_A_ROW = 5
_SECONDS_A_REACTION = 2
_PROXY_HEADERS = ("x-forwarded-for", "forwarded", "x-real-ip")


class Caller(NamedTuple):
    address: str
    # On the server's own computer, and not passed on by a proxy there.
    local: bool


class Rate:
    """A bucket for each key, which holds `burst` and gains `per_second`."""

    def __init__(self, name: str, limit: int, per_second: float, burst: float) -> None:
        self._name, self._limit = name, limit
        self._per_second, self._burst = per_second, burst
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def take(self, key: Hashable) -> None:
        now = time.monotonic()
        left = self._left(key, now)
        if left < 1:
            raise over_limit(self._name, self._limit)
        self._buckets[key] = (left - 1, now)

    def give_back(self, key: Hashable) -> None:
        if bucket := self._buckets.get(key):
            self._buckets[key] = (bucket[0] + 1, bucket[1])

    def forget_full(self) -> None:
        now = time.monotonic()
        for key in [key for key in self._buckets if self._left(key, now) >= self._burst]:
            del self._buckets[key]

    def _left(self, key: Hashable, now: float) -> float:
        left, then = self._buckets.get(key, (self._burst, now))
        return min(left + (now - then) * self._per_second, self._burst)


class Limits:
    """This computer is exempt from any limit by address that the operator has not set."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._connections: Counter[str] = Counter()
        self.connections = 0
        self._rates = {
            "reactions": Rate(
                "reactions", _SECONDS_A_REACTION, 1 / _SECONDS_A_REACTION, _REACTIONS_IN_A_ROW
            )
        }
        for name in ("commands", "requests"):
            limit = options.limit(name)
            self._rates[name] = Rate(name, limit, limit, limit * _BURST_SECONDS)
        for name in ("new-tables", "uploads", "wrong-codes"):
            limit = options.limit(name)
            self._rates[name] = Rate(name, limit, limit / _HOUR, limit)

    def caller(self, connection: HTTPConnection) -> Caller:
        host = connection.client.host if connection.client else ""
        try:
            address = ip_address(host)
        except ValueError:
            return Caller(host, local=False)
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        passed_on = any(header in connection.headers for header in _PROXY_HEADERS)
        # One IPv6 household has a whole /64 to pick addresses from.
        key = IPv6Network((int(address), 64), strict=False) if address.version == 6 else address
        return Caller(str(key), address.is_loopback and not passed_on)

    def count(self, name: str, caller: Caller) -> None:
        if not self._exempts(name, caller):
            self._rates[name].take(caller.address)

    def uncount(self, name: str, caller: Caller) -> None:
        self._rates[name].give_back(caller.address)

    def count_reaction(self, holder: str) -> None:
        self._rates["reactions"].take(holder)

    def count_command(self, caller: Caller, holder: str | None) -> None:
        """Counts by holder, since a classroom shares an address."""
        self._rates["commands"].take(holder or caller.address)

    def command_done(self, caller: Caller, holder: str | None) -> None:
        """On this computer, only refused commands count."""
        if self._exempts("commands", caller):
            self._rates["commands"].give_back(holder or caller.address)

    @contextmanager
    def connection(self, caller: Caller) -> Iterator[None]:
        in_all, each = map(self._options.limit, ("connections", "address-connections"))
        exempt = self._exempts("address-connections", caller)
        if self._connections[caller.address] >= each and not exempt:
            raise over_limit("address-connections", each)
        if self.connections >= in_all:
            raise over_limit("connections", in_all, 503)
        self._connections[caller.address] += 1
        self.connections += 1
        try:
            yield
        finally:
            self.connections -= 1
            self._connections[caller.address] -= 1
            if not self._connections[caller.address]:
                del self._connections[caller.address]

    def tidy(self) -> None:
        for rate in self._rates.values():
            rate.forget_full()

    def _exempts(self, name: str, caller: Caller) -> bool:
        return caller.local and name not in self._options.limits
