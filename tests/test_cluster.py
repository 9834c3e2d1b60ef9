"""A real Dask scheduler and two worker processes, all on loopback."""

import contextlib
import socket
import subprocess
import sys

import pytest
from distributed import Client
from helpers import started

from gridwords import Solver, optimize, stats

DASK = [sys.executable, "-m", "dask"]


@contextlib.contextmanager
def unused_port():
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@pytest.fixture
def cluster(tmp_path):
    with unused_port() as port:
        address = f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    quiet = {"stderr": subprocess.DEVNULL, "cwd": tmp_path}
    with contextlib.ExitStack() as stack:
        stack.enter_context(started([*DASK, "scheduler", "--port", str(port), *local], **quiet))
        worker = [*DASK, "worker", address, "--nthreads", "1", "--no-nanny", *local]
        workers = [stack.enter_context(started(worker, **quiet)) for _ in range(2)]
        client = stack.enter_context(Client(address, timeout=60, set_as_default=False))
        client.wait_for_workers(2, timeout=60)
        yield address, client, workers


def test_a_cluster_gives_the_local_result(cluster, common, run):
    address, client, _ = cluster
    solver, how = Solver(common), {"size": "3x3", "runs": 8, "seed": 1}
    remote = optimize(solver, executor=client.get_executor(), **how)
    assert [s.board for s in remote] == [s.board for s in optimize(solver, **how)]
    logs = client.run(lambda dask_worker: list(dask_worker.transfer_outgoing_log)).values()
    sent = [key for log in logs for entry in log for key in entry["keys"]]
    # One worker made the job, and passed it to the other.
    assert sum(key.startswith("gridwords-job") for key in sent) == 1

    command = ["stats", "--count", 50_000, "--seed", 1, "--level", "common", "--format", "json"]
    assert run(*command, "--scheduler", address) == run(*command)


@pytest.mark.parametrize("victim", [0, 1])
def test_a_worker_may_be_killed_midway(victim, cluster, common):
    _, client, workers = cluster
    solver, how, seen = Solver(common), {"count": 600_000, "seed": 1}, []

    def progress(done, total):
        if done and not seen:
            seen.append(done)
            workers[victim].kill()

    remote = stats(solver, executor=client.get_executor(), progress=progress, **how)
    assert 0 < seen[0] < how["count"]
    assert remote.format("json") == stats(solver, **how).format("json")


def test_no_scheduler_at_the_address(run):
    with unused_port() as port:
        ran = run("optimize", "--scheduler", f"127.0.0.1:{port}")
    assert ran.status == 2
    assert "no Dask scheduler answers" in ran.err
