"""Measure proofs with ENABLE2K on one thread, in CPU time, for docs/performance.md."""

import functools
import math
import random
import resource
import statistics
import time
from pathlib import Path

import common
from common import heading, row

import gridwords
from gridwords.base.deadline import NO_LIMIT
from gridwords.boardmaking.pattern import pattern_for
from gridwords.boardmaking.proof.plan import make_plan
from gridwords.boardmaking.proof.search import Aim, ClassSearch, words_and_points

POINTS = {"3x3": 500, "3x4": 1500, "4x4": 3500}

# These are the letter sets of hybrid-boggle's published proof of 4x4, cell by cell.
MIDDLE, CORNER = ["aeijou", "bcdfgmpqvwxz", "hklnrsty"], ["aeiosuy", "bcdfghjklmnpqrtvwxz"]
PUBLISHED_SETS = [CORNER if cell in (0, 3, 12, 15) else MIDDLE for cell in range(16)]
RECORD = "perslatgsineters"


def cpu_seconds(work):
    """CPU seconds, and what the work returned."""
    start, result = time.process_time(), work()
    return time.process_time() - start, result


def megabytes():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024:,} MB"


def job_for(solver, size):
    """The plan of a proof, and the job that runs its tasks."""
    pattern = pattern_for(solver, size, None, None)
    words = list(words_and_points(solver, len(pattern.choices), "score"))
    plan = make_plan(pattern, solver.game.moves, "".join(sorted(set("".join(words)))), words)
    return plan, ClassSearch(solver, pattern, plan, Aim("score", POINTS[size], wants_all=True))


def estimate(solver, size, tasks):
    """The seconds of a whole proof and their standard error, from so many tasks that have work.

    Most tasks hold only mirror images of other classes. Those count too, and take no time.
    """
    (plan, job), times = job_for(solver, size), []
    while len(times) < plan.tasks and sum(map(bool, times)) < tasks:
        run = functools.partial(job.run, len(times), NO_LIMIT)
        times.append(cpu_seconds(run)[0] if any(plan.classes_of(len(times))) else 0)
    error = statistics.stdev(times) * math.sqrt(1 / len(times) - 1 / plan.tasks)
    return plan.tasks * statistics.mean(times), plan.tasks * error


def whole_proofs(solver, args):
    heading("Proof", "CPU time", "From", "Memory")
    for size in args.only:
        if size in args.whole:
            whole = functools.partial(gridwords.prove, solver, size=size, min_score=POINTS[size])
            seconds, boards = cpu_seconds(whole)
            shown = f"{seconds:,.1f} s"
            source = f"all of it: {len(boards)} boards, up to {boards[0].score} points"
        else:
            seconds, error = estimate(solver, size, args.tasks)
            unit, name = (3600, "hours") if seconds > 36_000 else (1, "s")
            shown = f"{seconds / unit:,.0f} ± {error / unit:,.0f} {name}"
            source = f"{args.tasks} tasks"
        row(f"{size} at {POINTS[size]:,}", shown, source, megabytes())


def beside_hybrid_boggle(solver, args):
    """Both provers search the same classes in turn, and must find the same boards."""
    rng, (_, job) = random.Random(args.seed), job_for(solver, "4x4")
    classes = [list(map(rng.choice, PUBLISHED_SETS)) for _ in range(args.classes)]
    record = [
        next(s for s in sets if c in s) for c, sets in zip(RECORD, PUBLISHED_SETS, strict=True)
    ]
    program = Path(__file__).with_name("hybrid_prover.py")
    with common.Rival([args.beside, program, args.words, str(POINTS["4x4"])]) as rival:

        def race(sets):
            found = {}
            ours, _ = cpu_seconds(lambda: job.search(dict(enumerate(sets)), found, NO_LIMIT))
            theirs, boards = rival.ask(" ".join(sets))
            if boards != sorted(found):
                raise SystemExit(f"the boards differ for {sets}: {boards}, {sorted(found)}")
            return theirs, ours, len(boards)

        results = sorted(map(race, classes), reverse=True)
        groups = {
            f"{len(results)} at random": results,
            "The heaviest tenth of those": results[: max(1, len(results) // 10)],
        }
        if args.record:
            groups["The record board's"] = [race(record)]
    heading("Classes of 4x4", "hybrid-boggle", "gridwords", "Times as fast", "Boards", "Memory")
    for title, some in groups.items():
        theirs, ours, boards = map(sum, zip(*some, strict=True))
        row(title, f"{theirs:.0f} s", f"{ours:.1f} s", f"{theirs / ours:.1f}", boards, megabytes())


def main():
    options = common.parser(__doc__, list(POINTS))
    about = "prove these sizes in full, and estimate the others (default: 3x3)"
    options.add_argument("--whole", nargs="+", choices=POINTS, default=["3x3"], help=about)
    options.add_argument("--tasks", type=int, default=200, help="for an estimate (default: 200)")
    about = "race hybrid-boggle instead, in this Python that can import it; needs --words"
    options.add_argument("--beside", metavar="PYTHON", help=about)
    options.add_argument("--classes", type=int, default=40, help="for the race (default: 40)")
    about = "race on the record board's class too, which takes hybrid-boggle over 20 minutes"
    options.add_argument("--record", action="store_true", help=about)
    options.add_argument("--seed", type=int, default=28, help="for the race (default: 28)")
    args = options.parse_args()
    solver = gridwords.Solver(common.load(args.words), threads=1)
    (beside_hybrid_boggle if args.beside else whole_proofs)(solver, args)


if __name__ == "__main__":
    main()
