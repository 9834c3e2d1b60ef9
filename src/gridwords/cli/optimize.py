"""Search for the board with the highest score, or the most words. Ctrl-C prints what it has."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base.errors import counted, whole_number
from ..boardmaking.optimizer import GOALS, Optimizer
from ..solving.results import Solution
from ..write import tables
from ..write.formats import as_text
from ..write.json_fields import CSV_HEADER
from . import boardmaking_options as making
from . import options
from .console import Exit, say, screen, show

EXAMPLES = """\
  gridwords optimize --size 3x3 --time 2
  gridwords optimize --goal words --runs 20 --seed 1
  gridwords optimize --size 5x5 --time 600 --checkpoint 5x5.json"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--goal", choices=GOALS, default="score", help="default: score")
    parser.add_argument(
        "--time", type=float, metavar="SECONDS", help="how long to search (default: 10)"
    )
    parser.add_argument(
        "--runs", type=int, metavar="N", help="or how many runs, for a result that repeats"
    )
    parser.add_argument(
        "--top", type=int, default=10, metavar="N", help="how many boards to print (default: 10)"
    )
    parser.add_argument(
        "--checkpoint", metavar="FILE", help="save progress here, and carry on from it"
    )
    options.add_format(parser, ("table", "words", "json", "csv"))
    making.add_options(parser, cluster=True, timeout=False)


def _report(best: Solution) -> None:
    say(
        f"best so far: {counted(best.score, 'point')}, {counted(len(best), 'word')}: "
        f"{str(best.board)[:100]}"
    )


def _table(best: list[Solution], runs: int) -> str:
    lines = [
        *tables.headline(best[0], screen()),
        "",
        f"The best after {counted(runs, 'whole run')}:",
        "   points    words  board",
    ]
    return as_text(lines + [f"{s.score:9,}{len(s):9,}  {s.board}" for s in best])


def run(args: Namespace) -> Exit:
    whole_number("--runs", 1 if args.runs is None else args.runs, 1)
    optimizer = Optimizer(
        *making.solver_and_shape(args), args.goal, args.seed, args.top, args.checkpoint
    )
    status = Exit.DONE
    try:
        with making.executor_from(args) as executor:
            making.tell_seed(args, optimizer.progress.seed)
            optimizer.search(args.time, args.runs, executor, _report)
    except KeyboardInterrupt:
        if not optimizer.progress.best:
            raise
        status = Exit.INTERRUPTED
    best = optimizer.best()
    if args.format == "table":
        show(_table(best, optimizer.progress.finished))
    else:
        show(
            CSV_HEADER * (args.format == "csv")
            + "".join(making.one_line(s, args.format) for s in best)
        )
    return status
