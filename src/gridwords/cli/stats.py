"""Roll many boards, and show how their words and scores spread. Given a board, rank it."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base.errors import SearchTimeout, whole_number
from ..boardmaking.survey import stats
from ..jobs.seeds import resolve_seed
from ..model.tile import HOLE
from ..write.histogram import write_stats
from . import boardmaking_options as making
from . import options
from .console import Exit, note, progress_bar, screen, show

EXAMPLES = """\
  gridwords stats --count 1000000
  gridwords stats --game boggle-classic --format json
  gridwords stats oatr ihps htnr enei"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="*", metavar="BOARD", help="a board to rank among those rolled"
    )
    parser.add_argument(
        "--count", type=int, default=100_000, metavar="N", help="how many to roll (default: 100000)"
    )
    parser.set_defaults(bonus=None)
    options.add_format(parser, ("table", "json"))
    making.add_options(parser, cluster=True)


def run(args: Namespace) -> Exit:
    whole_number("--count", args.count, 1)
    solver, _ = making.solver_and_shape(args)
    yours = None
    if args.board:
        yours = solver.solve(options.board_from(args, solver.game), timeout=args.timeout)
        note(yours.board.notes)
        rolled_holes = HOLE in "".join(solver.game.dice)
        outline = (
            "".join(HOLE if tile == HOLE and not rolled_holes else "x" for tile in row)
            for row in yours.board.rows
        )
        args.shape = args.shape or "/".join(outline)
    seed = resolve_seed(args.seed)
    try:
        with making.executor_from(args) as executor, progress_bar("rolling", " boards") as report:
            making.tell_seed(args, seed)
            result = stats(
                solver,
                count=args.count,
                size=args.size,
                shape=args.shape,
                seed=seed,
                executor=executor,
                timeout=args.timeout,
                progress=report,
            )
    except SearchTimeout as error:
        if error.partial:
            show(write_stats(error.partial, args.format, screen(), yours))
        raise
    show(write_stats(result, args.format, screen(), yours))
    return Exit.DONE
