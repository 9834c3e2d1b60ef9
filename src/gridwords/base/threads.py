"""How many threads big work may use."""

from __future__ import annotations

import os

from . import limits
from .arguments import whole_number


def allowed_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def resolve_threads(threads: int | None) -> int:
    if threads is None:
        return allowed_cores()
    return whole_number("threads", threads, 1, limits.THREADS)
