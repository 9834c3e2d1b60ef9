"""Roll many boards, and show how their words and scores spread. Given a board, rank it."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base import extension
from ..base.arguments import whole_number
from ..base.deadline import Deadline
from ..boardmaking.arguments import shape_for
from ..boardmaking.stats.report import write_stats
from ..boardmaking.stats.survey import Survey
from ..model.own_words import NO_WORDS
from ..model.tile import HOLE
from ..results.solution import Solution
from ..solver import Solver
from ..solver.finding import finished, solution_for
from . import boardmaking_options, options
from .console import Exit, note, progress_bar, screen, show

EXAMPLES = """\
  gridwords stats --count 1000000
  gridwords stats --game boggle-classic --top-words 20 --format json
  gridwords stats oatr ihps htnr enei"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="*", metavar="BOARD", help="a board to rank among those rolled"
    )
    parser.add_argument(
        "--count", type=int, default=100_000, metavar="N", help="how many to roll (default: 100000)"
    )
    parser.add_argument(
        "--top-words", type=int, default=0, metavar="N", help="list the words on the most boards"
    )
    options.add_cells(parser)
    options.add_format(parser, ("table", "json"))
    boardmaking_options.add_options(parser, cluster=True)


def _with_a_board(args: Namespace) -> tuple[Solver, Solution, str]:
    """A solver for the board's game and list, the board's solution, and its shape."""
    extension.require("making boards")
    stated = options.board_from(args)
    # The board is ranked by the list that the others are solved with, and not by words of its own.
    if stated.own.are_all:
        stated = stated._replace(own=NO_WORDS)
    problem = options.problem_from(args, stated._replace(answers=None))
    deadline = Deadline(args.timeout)
    yours = finished(solution_for(problem, deadline), deadline)
    note(yours.notes)
    if problem.layout.values:
        note(["the rolled boards have the game's usual values, and not this board's own"])
    is_rolled = HOLE in "".join(problem.game.dice)
    rows = problem.layout.marked_rows()
    shape = "/".join(
        "".join(c if c == HOLE and not is_rolled else "x" for c in row) for row in rows
    )
    return Solver(problem.lexicon, problem.game, threads=args.threads), yours, args.shape or shape


def run(args: Namespace) -> Exit:
    whole_number("count", args.count, 1)
    if args.board or args.bonus or args.values:
        solver, yours, shape = _with_a_board(args)
    else:
        solver, yours, shape = boardmaking_options.solver_from(args), None, args.shape
    bonuses = yours.board.bonus.values() if yours is not None else ()
    outline = shape_for(solver.game, args.size, shape)
    survey = Survey(solver, outline, args.count, args.seed, args.top_words, bonuses)
    note(survey.notes)
    try:
        with (
            boardmaking_options.executor_from(args) as executor,
            progress_bar("rolling", " boards") as report,
        ):
            boardmaking_options.tell_seed(args, survey.seed)
            survey.run(executor, Deadline(args.timeout), report)
    finally:
        if result := survey.so_far():
            show(write_stats(result, args.format, screen(), yours))
    return Exit.DONE
