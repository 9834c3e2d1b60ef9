"""Say whether a word counts, and draw its path. The exit status is 1 when it does not count."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base.arguments import refuse_with
from ..base.deadline import Deadline
from ..base.wording import Term
from ..results.verdict import write_verdict
from ..solver.checking import check
from ..write.formats import FORMATS
from . import options
from .console import Exit, screen, show

EXAMPLES = """\
  gridwords check plastering pers latg sine ters
  gridwords check pet pers latg sine ters --path "1,1 1,2 2,3"
  gridwords check slate pers latg sine ters --output slate.svg"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD")
    options.add_board(parser)
    parser.add_argument(
        "--path", metavar="CELLS", help='judge this very path, counted from 1: "1,1 1,2 2,3"'
    )
    options.add_format(parser, FORMATS)
    options.add_solver(parser)


def run(args: Namespace) -> Exit:
    if args.format == "words":
        refuse_with(Term("format", "words"), all_paths=args.all_paths)
    options.note_setup(problem := options.problem_from(args, options.board_from(args)))
    verdict = check(problem, args.word, args.path, Deadline(args.timeout), args.all_paths)
    show(write_verdict(verdict, args.format, screen()))
    return Exit.DONE if verdict else Exit.NO
