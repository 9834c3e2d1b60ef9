"""Time the searches for the best boards, and stats, on this machine and on a local Dask cluster."""

import contextlib
import statistics
import time
from functools import partial

import common
from common import heading, race, row, timed
from speed import make_boards

from gridwords import Solver, optimize, stats

PARTS = ("records", "stats", "cluster", "long")
# Size, goal, what to reach with ENABLE2K, the seconds allowed, and the count of seeds.
RECORDS = [
    ("3x3", "score", 545, 3, 10),
    ("3x4", "score", 1651, 10, 10),
    ("4x4", "score", 3625, 30, 10),
    ("4x4", "words", 1158, 30, 10),
    ("5x5", "score", 9900, 120, 3),
]


class Reached(Exception):
    pass


def seconds_to_reach(solver, size, goal, target, allowed, seed):
    def watch(best):
        if (best.score if goal == "score" else len(best)) >= target:
            raise Reached

    start = time.perf_counter()
    with contextlib.suppress(Reached):
        optimize(solver, size=size, goal=goal, time=allowed, seed=seed, progress=watch)
        return None
    return time.perf_counter() - start


def records(lexicon):
    heading("Search", "To reach", "Allowed", "Seeds that did", "Median", "Slowest")
    solver = Solver(lexicon, threads=2)
    for size, goal, target, allowed, seeds in RECORDS:
        tries = [seconds_to_reach(solver, size, goal, target, allowed, n + 1) for n in range(seeds)]
        times = [seconds for seconds in tries if seconds is not None]
        spread = [f"{pick(times):.1f} s" if times else "" for pick in (statistics.median, max)]
        row(f"{size}, {goal}", target, f"{allowed} s", f"{len(times)} of {seeds}", *spread)


def stats_rate(lexicon):
    heading("Threads", "`stats`", "Of the rate of `score_many`", "With `top_words`, of its own")
    many = make_boards("dice", 100_000, 4, 4) * 5
    for threads in (1, 2):
        solver = Solver(lexicon, threads=threads)
        runners = {
            "score_many": lambda s=solver: timed(lambda: len(s.score_many(many))),
            "stats": lambda s=solver: timed(lambda: stats(s, count=len(many), seed=1).count),
            "top": lambda s=solver: timed(
                lambda: stats(s, count=len(many), seed=1, top_words=100).count
            ),
        }
        best, count = race(runners, 5)
        row(
            threads,
            f"{count / best['stats']:,.0f} boards/s",
            f"{best['score_many'] / best['stats']:.0%}",
            f"{best['stats'] / best['top']:.0%}",
        )


def cluster(lexicon):
    from distributed import Client, LocalCluster

    heading(
        "Dask workers, a thread each",
        "Boards",
        "Time",
        "Speed-up",
        "Mean score",
        "With `top_words`",
    )
    solver, count, times = Solver(lexicon), 10_000_000, []
    for workers in (1, 2):
        local = LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
        )
        with local, Client(local) as client:
            roll = partial(stats, solver, count=count, seed=1, executor=client.get_executor())
            seconds, result = timed(roll)
            with_words, _ = timed(partial(roll, top_words=100))
        times.append(seconds)
        row(
            workers,
            f"{count:,}",
            f"{seconds:.0f} s",
            f"{times[0] / seconds:.2f}",
            result.scores.mean,
            f"{seconds / with_words:.0%} of the rate",
        )


def long_search(lexicon):
    heading("Ten minutes at 5x5", "Points", "Words", "Found after")
    start, found = time.perf_counter(), []
    solver = Solver(lexicon, threads=2)
    best, *_ = optimize(
        solver, size="5x5", time=600, seed=1, progress=lambda _: found.append(time.perf_counter())
    )
    row(f"`{best.board}`", best.score, len(best), f"{found[-1] - start:.0f} s")


def main():
    args = common.parser(__doc__, PARTS).parse_args()
    lexicon = common.load(args.words)
    parts = dict(zip(PARTS, (records, stats_rate, cluster, long_search), strict=True))
    for part in args.only:
        parts[part](lexicon)


if __name__ == "__main__":
    main()
