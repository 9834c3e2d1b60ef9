"""Sharing a job between threads, processes or machines."""

from __future__ import annotations

import contextlib
import itertools
import os
import threading
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from typing import Any, Generic, TypeVar

from ..base.kernel import allowed_cores
from ..boardmaking.dice import Roller
from ..engines import resolve_threads
from ..engines.protocol import Deadline, OutOfTime
from ..model.geometry import Shape
from ..solver import Solver

Task = TypeVar("Task")
Result = TypeVar("Result")

_TICK = 0.1  # seconds between looks at the clock and the progress
_revived: dict[bytes, Job[Any, Any]] = {}  # the job that this worker process last unpickled


class Job(Generic[Task, Result]):
    """What every task of a search needs. A task itself is only a few numbers."""

    def __init__(self, solver: Solver, shape: Shape, *settings: Any) -> None:
        one_thread = Solver(solver.lexicon, solver.game, threads=1)
        self._arguments = (one_thread, shape, *settings)
        self._token = os.urandom(16)
        self.threads = resolve_threads(solver._threads)
        self.roller = Roller(one_thread, shape)
        self.abandoned = threading.Event()  # seen only by tasks in this process

    def run(self, task: Task, deadline: Deadline) -> Result:
        raise NotImplementedError

    def check(self, deadline: Deadline) -> None:
        deadline.check()
        if self.abandoned.is_set():
            raise OutOfTime

    def __reduce__(self) -> tuple[Any, ...]:
        return _revive, (self._token, type(self), self._arguments)


def _revive(token: bytes, kind: type[Job[Any, Any]], arguments: tuple[Any, ...]) -> Job[Any, Any]:
    """A process pool sends the job with every task; this keeps it from being set up every time."""
    job = _revived.get(token)
    if job is None:
        job = kind(*arguments)
        job._token = token
        _revived.clear()
        _revived[token] = job
    return job


def _run_task(job: Job[Task, Result], task: Task, seconds: float) -> Result:
    return job.run(task, Deadline(seconds))


@contextlib.contextmanager
def _workers(job: Job[Any, Any], executor: Executor | None) -> Iterator[tuple[Executor, Any, int]]:
    """The executor, the job as its tasks should be given it, and how many tasks to keep going."""
    if executor is None:
        with ThreadPoolExecutor(job.threads) as threads:
            yield threads, job, job.threads
    elif type(executor).__module__.startswith("distributed."):
        from .cluster import placed_on_cluster

        with placed_on_cluster(job, executor) as placed:
            yield placed
    else:
        yield executor, job, getattr(executor, "_max_workers", None) or allowed_cores()


def results(
    job: Job[Task, Result],
    tasks: Iterable[Task],
    executor: Executor | None,
    deadline: Deadline,
    queued: int = 1,
) -> Generator[list[tuple[Task, Result]], None, None]:
    """The tasks' results as they come. While none come, an empty list now and then.

    No task starts after the deadline; each is told how long it has. `queued` is the tasks to have
    out for each worker: above 1 hides the delay of a network, but a task that waits starts its
    clock late.
    """
    waiting = iter(tasks)
    running: dict[Future[Result], Task] = {}
    with _workers(job, executor) as (pool, handle, workers):
        try:
            while True:
                room = workers * queued - len(running) if deadline.left() else 0
                for task in itertools.islice(waiting, room):
                    running[pool.submit(_run_task, handle, task, deadline.left())] = task
                if not running:
                    return
                done = wait(running, _TICK, FIRST_COMPLETED).done
                yield [(running.pop(future), future.result()) for future in done]
        finally:
            job.abandoned.set()
            for future in running:
                future.cancel()
