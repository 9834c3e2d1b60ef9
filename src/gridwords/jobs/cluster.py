"""Dask distributed: reaching a scheduler, and keeping a job on its workers."""

from __future__ import annotations

import contextlib
import logging
import os
import threading
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from typing import Any

from ..base.errors import ClusterLost, InputError, needing_extra
from ..base.version import __version__
from ..base.wording import Term, quoted

_PATIENCE = 4  # seconds for the scheduler to answer
_POLL_INTERVAL = 1.0  # seconds


def is_dask(executor: object) -> bool:
    return type(executor).__module__.startswith("distributed.")


@contextlib.contextmanager
def connected(address: str) -> Iterator[Executor]:
    with needing_extra("cluster", Term("scheduler"), " needs Dask"):
        import distributed
    for name in list(logging.root.manager.loggerDict):  # we report failures, in one line
        if name.startswith(("distributed", "asyncio", "tornado")):
            logging.getLogger(name).disabled = True
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError, AssertionError):
        cause = f'no Dask scheduler answers at {quoted(address)}. "dask scheduler" starts one'
        raise InputError(cause) from None
    except Exception as error:  # Dask has errors of many kinds for settings that it cannot use.
        cause = f"Dask cannot connect to {quoted(address)}"
        if address.lower().startswith(("tls:", "wss:")):
            raise InputError(
                f"{cause}. Name its certificates in Dask's settings, under distributed.comm.tls"
            ) from None
        raise InputError(f"{cause}: {quoted(error, 200)}") from None
    try:
        yield client.get_executor()
    finally:
        with contextlib.suppress(OSError):
            client.close(timeout=1)


def _version() -> str:
    return __version__


def _hold(job: Any) -> Any:
    return job


class Cluster:
    """Keeps a job on Dask's workers. `executor` takes its tasks; `threads` counts their threads.

    Nothing here waits for a worker, since a busy or adaptive cluster may have none to spare yet.
    """

    def __init__(self, executor: Any, job: Any) -> None:
        self._client = getattr(executor, "_client", executor)  # a Client serves as its executor
        options = getattr(executor, "_kwargs", {}) | {"pure": False}
        self.executor: Executor = self._client.get_executor(**options)
        self.job, self.threads, self._closed = job, 0, threading.Event()

    def __enter__(self) -> Cluster:
        # Every worker is asked for its version, but one that is too busy to answer is not awaited.
        versions: set[str | None] = set()
        asking = threading.Thread(target=self._ask_versions, args=[versions], daemon=True)
        asking.start()
        asking.join(_POLL_INTERVAL)
        if versions - {__version__}:
            raise InputError(f"every Dask worker needs gridwords {__version__} installed")
        # As the result of a task, the job is copied to each worker that needs it, and is made
        # again if the workers that hold it die. Scattered data would be lost with them.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            key = f"gridwords-job-{os.urandom(16).hex()}"
            self.job = self._client.submit(_hold, self.job, key=key)
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        from distributed import KilledWorker

        self._closed.set()
        self.job.release()
        if isinstance(error, KilledWorker):
            raise ClusterLost("the Dask workers keep dying") from None
        is_gone = self._client.status != "running" and isinstance(error, Exception)
        if is_gone or isinstance(error, CancelledError):
            raise ClusterLost("the Dask scheduler went away, or cancelled the work") from None

    def _ask_versions(self, versions: set[str | None]) -> None:
        with contextlib.suppress(Exception):  # a lost scheduler shows in the tasks
            answers = self._client.run(_version, on_error="return").values()
            replies = [answer for answer in answers if not isinstance(answer, OSError)]
            versions.update(reply if isinstance(reply, str) else None for reply in replies)

    def _watch(self) -> None:
        """Updates `threads` in the background, so that a hung scheduler cannot delay a deadline."""
        polls_without_workers = 0
        with contextlib.suppress(Exception):  # a lost scheduler shows in the tasks
            while not self._closed.is_set():
                self.threads = sum(self._client.nthreads().values())
                polls_without_workers = 0 if self.threads else polls_without_workers + 1
                if polls_without_workers == 2:
                    logging.getLogger("gridwords").warning(
                        'waiting for a Dask worker to join. "dask worker ADDRESS" starts one'
                    )
                self._closed.wait(_POLL_INTERVAL)
