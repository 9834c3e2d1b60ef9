"""Keeping slow requests out of the way of quick ones.

Every request gets a moment in the quick lane. One that needs longer starts again in the slow
lane, which is one thread wide, so hostile boards can only ever hold up each other. Pictures have a
lane of their own.
"""

from __future__ import annotations

import asyncio
import contextlib
import functools
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from .refusals import Refusal

Result = TypeVar("Result")

_QUICK_SECONDS = 0.1


class Allowance(NamedTuple):
    seconds: float
    final: bool  # or else a request that needs more may ask for it

    def for_slow_work(self) -> None:
        if not self.final:
            raise NeedsLonger


class NeedsLonger(Exception):
    pass


class _Lane:
    def __init__(self, threads: int, room: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="gridwords")
        self._room = room  # for requests at work or waiting

    @contextlib.contextmanager
    def place(self) -> Iterator[None]:
        if not self._room:
            raise Refusal(503, "the server is busy. Try again in a moment")
        self._room -= 1
        try:
            yield
        finally:
            self._room += 1

    async def run(self, work: Callable[[], Result], seconds: float | None = None) -> Result:
        """`seconds` is for work that has no deadline of its own, and includes its wait."""
        with self.place():
            try:
                return await asyncio.wait_for(
                    asyncio.wrap_future(self._threads.submit(work)), seconds
                )
            except TimeoutError:
                raise Refusal(422, "that took longer than this server allows") from None


class Lanes:
    def __init__(self) -> None:
        self._quick, self._slow = _Lane(threads=4, room=256), _Lane(threads=1, room=4)
        self.picture = _Lane(threads=1, room=4)

    async def run(self, work: Callable[[Allowance], Result], seconds: float) -> Result:
        try:
            moment = Allowance(min(seconds, _QUICK_SECONDS), False)
            return await self._quick.run(functools.partial(work, moment))
        except NeedsLonger:
            return await self._slow.run(functools.partial(work, Allowance(seconds, True)))
