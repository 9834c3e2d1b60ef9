"""Keeping slow requests out of the way of quick ones.

Every request gets a moment in the quick lane. One that needs longer starts again in the slow
lane, which is one thread wide, so hostile boards can only ever hold up each other.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from .answers import Allowance, NeedsLonger
from .fields import Refusal

_QUICK_SECONDS = 0.1


class _Lane:
    def __init__(self, threads: int, room: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="gridwords")
        self._room = room  # for requests at work or waiting

    async def run(self, work: Callable[[Allowance], str], allowance: Allowance) -> str:
        if not self._room:
            raise Refusal(503, "the server is busy. Try again in a moment")
        self._room -= 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work, allowance))
        finally:
            self._room += 1


class Lanes:
    def __init__(self) -> None:
        self._quick, self._slow = _Lane(threads=4, room=256), _Lane(threads=1, room=4)

    async def run(self, work: Callable[[Allowance], str], seconds: float) -> str:
        try:
            return await self._quick.run(work, Allowance(min(seconds, _QUICK_SECONDS), False))
        except NeedsLonger:
            return await self._slow.run(work, Allowance(seconds, True))
