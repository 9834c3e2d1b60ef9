"""Find every word on a board."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base.arguments import refuse_with
from ..base.deadline import Deadline
from ..base.wording import Term
from ..engines.protocol import Wanted
from ..results.solution import write_solution
from ..solver.finding import finished, hints_for, solution_for
from ..write.formats import SOLUTION_FORMATS, SORTS, Listing
from . import options
from .console import Exit, note, screen, show

EXAMPLES = """\
  gridwords solve bys/rte/ain --game word-search-ii --find byte,rat,rain
  gridwords solve pers latg sine ters
  gridwords solve oatr ihps htnr enei --game word-hunt --top 12 --paths
  gridwords solve "c[a|u]t/.?s/[th]er" --level common
  gridwords solve puzzle.txt --game word-search --find "otter,sea lion"
  gridwords solve board.csv --words mots.txt --language fr --format json"""


def configure(parser: ArgumentParser) -> None:
    options.add_board(parser)
    options.add_format(parser, SOLUTION_FORMATS)
    about = "longest first, best first, from A to Z, or in the order that is quickest to play"
    parser.add_argument("--sort", choices=SORTS, help=about)
    parser.add_argument("--top", type=int, metavar="N", help="only the first N words")
    parser.add_argument("--paths", action="store_true", help="draw each word on a small board")
    parser.add_argument(
        "--hints", action="store_true", help="counts of words by letter and cell, but no word"
    )
    parser.add_argument("--title", default="", metavar="TEXT", help="a heading for the result")
    options.add_solver(parser)


def run(args: Namespace) -> Exit:
    # In a picture, to show all paths is to draw them.
    paths = args.paths or (args.all_paths and args.format in ("svg", "html"))
    listing = Listing(args.sort, args.top, paths, args.title)
    if args.hints:
        refuse_with(Term("hints"), all_paths=args.all_paths, **listing._asdict())
    elif args.format == "words":
        refuse_with(Term("format", "words"), all_paths=args.all_paths)
    listing.check(args.format)
    problem = options.problem_from(args, options.board_from(args))
    deadline = Deadline(args.timeout)
    if args.hints:
        from ..results.hints import write_hints

        options.note_setup(problem)
        show(write_hints(hints := hints_for(problem, deadline), args.format, screen()))
        finished(hints, deadline)
    else:
        solution = solution_for(problem, deadline, Wanted(all_paths=args.all_paths))
        note(solution.notes)
        show(write_solution(solution, args.format, screen(), listing))
        finished(solution, deadline)
    return Exit.DONE
