"""Load a `gridwords serve` of its own on loopback, and check every answer."""

import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import common
from common import heading, row
from speed import make_boards

from gridwords import Solver

CLIENTS, REQUESTS, MOST_SECONDS = 50, 20_000, 600
HOSTILE = [
    {"board": "?" * 400},
    {"board": "?" * 36, "all_paths": True},
    {"board": "e?s?" * 16, "game": "ruzzle", "bonus": "1,1=tw 8,8=tl"},
    {"board": "?" * 16, "hints": True},
]


def memory(pid):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def post(reader, writer, fields):
    """A bare HTTP client: a full one would cost more than the server that it shares cores with."""
    body = json.dumps(fields).encode()
    writer.write(
        b"POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%b"
        % (len(body), body)
    )
    head = await reader.readuntil(b"\r\n\r\n")
    return int(head.split()[1]), await reader.readexactly(
        int(re.search(rb"content-length: (\d+)", head)[1])
    )


async def run(port, pid, answers):
    rng, boards, tickets = random.Random(1), list(answers), iter(range(REQUESTS))
    outcomes, delays, sizes = Counter(), [], []

    async def client():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for ticket in tickets:
            if ticket % (REQUESTS // 5) == REQUESTS // 5 - 1:
                sizes.append(memory(pid))
            if ticket % 100 == 50:
                status, _ = await post(reader, writer, rng.choice(HOSTILE))
                outcomes[f"hostile, {status}"] += 1
                continue
            board, start = rng.choice(boards), time.perf_counter()
            status, answer = await post(reader, writer, {"board": board})
            delays.append(time.perf_counter() - start)
            outcomes["right" if answer == answers[board] else f"WRONG, {status}"] += 1
        writer.close()

    start = time.perf_counter()
    await asyncio.wait_for(asyncio.gather(*(client() for _ in range(CLIENTS))), MOST_SECONDS)
    return time.perf_counter() - start, outcomes, delays, sizes


def main():
    parser = common.parser(__doc__)
    parser.add_argument("--server", metavar="PYTHON", help="a Python with another gridwords in it")
    args = parser.parse_args()
    solver = Solver(common.load(args.words))
    answers = {
        board: solver.solve(board).format("json").encode()
        for board in make_boards("dice", 500, 4, 4)
    }
    command = [
        args.server or sys.executable,
        "-m",
        "gridwords",
        "serve",
        "--port",
        "0",
        "--no-browser",
    ]
    with subprocess.Popen(
        [*command, "--words", args.words or "english"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            before = cpu_seconds(server.pid)
            seconds, outcomes, delays, sizes = asyncio.run(run(port, server.pid, answers))
            cpu = cpu_seconds(server.pid) - before
        finally:
            server.kill()
    percentiles = statistics.quantiles(delays, n=100)
    heading(
        "Rate", "CPU a request", "Median", "99th percentile", "Memory after each fifth", "Outcomes"
    )
    row(
        f"{REQUESTS / seconds:.0f} requests/s",
        f"{cpu / REQUESTS * 1000:.2f} ms",
        *(f"{percentiles[percent - 1] * 1000:.0f} ms" for percent in (50, 99)),
        ", ".join(f"{size:.0f}" for size in sizes) + " MB",
        "; ".join(f"{name}: {count:,}" for name, count in sorted(outcomes.items())),
    )
    if outcomes.keys() - {"right", "hostile, 200", "hostile, 422", "hostile, 503"}:
        raise SystemExit("some answers were wrong")


if __name__ == "__main__":
    main()
