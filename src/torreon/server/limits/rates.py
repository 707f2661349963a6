"""Token buckets, and the limits on how often a client may do something."""

import time

from torreon.server.errors import over_limit
from torreon.server.options import Options

_HOUR = 3600
_BURST_SECONDS = 30
_REACTIONS_IN_A_ROW = 5
_SECONDS_A_REACTION = 2


class TokenBucket:
    """A bucket starts with `capacity` tokens, regains `per_second`, and can be overdrawn."""

    def __init__(self, capacity: float, per_second: float) -> None:
        self.capacity = capacity
        self._per_second = per_second
        self._used = 0.0
        self._used_at = time.monotonic()

    def spend(self, tokens: float) -> None:
        self._used, self._used_at = self.used() + tokens, time.monotonic()

    def used(self) -> float:
        return max(self._used - (time.monotonic() - self._used_at) * self._per_second, 0)

    def seconds_overdrawn(self) -> float:
        """How long the bucket takes to pay off its debt."""
        return max(self.used() - self.capacity, 0) / self._per_second


class Rates:
    """Keeps a bucket for each limit and client. A client is an address, or a seat's holder."""

    def __init__(self, options: Options) -> None:
        self._buckets: dict[tuple[str, str], TokenBucket] = {}
        # For each limit: the number that its refusal names, the capacity, and the rate a second.
        self._rules: dict[str, tuple[int, int, float]] = {
            "reactions": (_SECONDS_A_REACTION, _REACTIONS_IN_A_ROW, 1 / _SECONDS_A_REACTION)
        }
        for name in ("commands", "requests"):
            limit = options.limit(name)
            self._rules[name] = limit, limit * _BURST_SECONDS, limit
        for name in ("new-tables", "uploads", "wrong-codes"):
            limit = options.limit(name)
            self._rules[name] = limit, limit, limit / _HOUR

    def take(self, name: str, client: str) -> None:
        """Takes one token, or refuses with 429."""
        limit, capacity, per_second = self._rules[name]
        bucket = self._buckets.get((name, client)) or TokenBucket(capacity, per_second)
        if bucket.used() + 1 > capacity:
            raise over_limit(name, limit)
        bucket.spend(1)
        self._buckets[name, client] = bucket

    def give_back(self, name: str, client: str) -> None:
        if bucket := self._buckets.get((name, client)):
            bucket.spend(-1)

    def forget_full_buckets(self) -> None:
        self._buckets = {key: bucket for key, bucket in self._buckets.items() if bucket.used()}
