"""An amount that is used up and grows back."""

import time


class Allowance:
    """It holds at most `most`, gains `per_second`, and can be overdrawn."""

    def __init__(self, most: float, per_second: float) -> None:
        self.most = most
        self._per_second = per_second
        self._full_at = time.monotonic()

    def spend(self, amount: float) -> None:
        self._full_at = max(self._full_at, time.monotonic()) + amount / self._per_second

    def used(self) -> float:
        return max(self._full_at - time.monotonic(), 0) * self._per_second

    def seconds_overdrawn(self) -> float:
        """How long it takes to get back to nothing."""
        return max(self.used() - self.most, 0) / self._per_second
