"""Dask distributed: reaching a scheduler, and getting a job to each worker once."""

from __future__ import annotations

import contextlib
import logging
import uuid
from collections.abc import Iterator
from concurrent.futures import Executor
from typing import Any

from ..base.errors import InputError, quoted
from ..base.version import __version__

_PATIENCE = 4  # seconds, for the scheduler to answer and for a first worker to join


def _distributed() -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError(
            '--scheduler needs Dask. Install the extra: pip install ".[cluster]"'
        ) from None
    return distributed


@contextlib.contextmanager
def connected(address: str) -> Iterator[Executor]:
    distributed = _distributed()
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError, AssertionError):
        raise InputError(
            f'no Dask scheduler answers at {quoted(address)}. "dask scheduler" starts one'
        ) from None
    with client:
        try:
            yield client.get_executor()
        except (
            distributed.KilledWorker,
            distributed.CancelledError,
            distributed.comm.CommClosedError,
        ):
            raise InputError(
                f"the cluster at {quoted(address)} went away, or its workers keep dying"
            ) from None


def _version() -> str:
    return __version__


def _hold(job: Any) -> Any:
    return job


@contextlib.contextmanager
def placed_on_cluster(job: Any, executor: Any) -> Iterator[tuple[Executor, Any, int]]:
    """An executor for the job's tasks, a reference to the job, and the cluster's threads."""
    client = getattr(executor, "_client", executor)  # a Client serves as well as its executor
    try:
        client.wait_for_workers(1, timeout=_PATIENCE)
    except TimeoutError:
        raise InputError(
            'the Dask scheduler has no workers. "dask worker ADDRESS" starts one'
        ) from None
    try:
        versions = set(client.run(_version).values())
    except ImportError:
        versions = set()
    if versions != {__version__}:
        raise InputError(f"every Dask worker needs gridwords {__version__} installed")

    # As the result of a task, the job is copied to each worker that needs it, and is made again
    # if the workers that hold it die. Scattered data would be lost with them.
    import warnings

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")
        held = client.submit(_hold, job, key=f"gridwords-job-{uuid.uuid4().hex}")
    try:
        client.replicate([held])
        pool = client.get_executor(**getattr(executor, "_kwargs", {}) | {"pure": False})
        yield pool, held, sum(client.nthreads().values())
    finally:
        held.release()
