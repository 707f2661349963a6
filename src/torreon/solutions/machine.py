"""What this machine has to solve with."""

import math
import os
from contextlib import suppress
from pathlib import Path

from torreon.errors import SolveError
from torreon.language import Message
from torreon.language.numbers import count_text, size_text

# Python, NumPy and the compiler, before any table.
OVERHEAD = 200_000_000
_SHARE_TO_USE = 0.8
_MEMORY_IF_UNKNOWN = 8_000_000_000
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
_CONTAINER_QUOTAS = (
    ("/sys/fs/cgroup/cpu.max",),
    ("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "/sys/fs/cgroup/cpu/cpu.cfs_period_us"),
)


def cores() -> int:
    count = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    for files in _CONTAINER_QUOTAS:
        with suppress(OSError, ValueError):  # Without a quota, the files say "max" or -1.
            quota, period = map(int, " ".join(Path(file).read_text() for file in files).split())
            if quota > 0:
                count = min(count, math.ceil(quota / period))
    return count


def usable_memory() -> int:
    memory = _installed_memory()
    for limit in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            memory = min(memory, int(Path(limit).read_text()))
    return int(memory * _SHARE_TO_USE)


def _installed_memory() -> int:
    try:
        import psutil  # Here, because the browser's Python lacks it.
    except ImportError:
        return _MEMORY_IF_UNKNOWN
    return int(psutil.virtual_memory().total)


def memory_fault(positions: int, table_bytes: int) -> Message | None:
    needed, usable = table_bytes + OVERHEAD, usable_memory()
    if needed <= usable:
        return None
    return Message(
        "solver.refusal.too_large",
        positions=count_text(positions),
        needed=size_text(needed),
        usable=size_text(usable),
    )


def refuse(fault: Message | None) -> None:
    if fault:
        raise SolveError(fault)
