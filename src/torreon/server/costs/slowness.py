"""How slow this computer is. On a slow one, ordinary requests must not count as long work."""

from timeit import repeat

# What `_sample_work` takes on the computer for which the times in `account.py` were chosen.
_USUAL_SECONDS = 0.00025
_MOST = 10


def measure_slowness() -> float:
    """1 for a computer at least that fast. The best of many tries, since others may be running."""
    seconds = min(repeat(_sample_work, repeat=50, number=1))
    return min(max(seconds / _USUAL_SECONDS, 1), _MOST)


def _sample_work() -> None:
    sorted({str(number): [number] for number in range(1000)})
