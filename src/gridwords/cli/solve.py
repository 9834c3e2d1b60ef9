"""Find every word on a board."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..base.errors import SearchTimeout
from ..base.wording import Message, Term
from ..board import board_with, layout_of
from ..solving.results import Hints, Solution, hints_record, solution_record
from ..write.formats import SOLUTION_FORMATS, SORTS, write_hints, write_solution
from . import options
from .console import Exit, note, screen, show

EXAMPLES = """\
  gridwords solve pers latg sine ters
  gridwords solve oatr ihps htnr enei --game word-hunt --top 12 --paths
  gridwords solve "c[a|u]t/.?s/[th]er" --level common
  gridwords solve puzzle.txt --game word-search --find "otter,sea lion"
  gridwords solve board.csv --words mots.txt --language fr --format json"""


def configure(parser: ArgumentParser) -> None:
    options.add_board(parser)
    options.add_format(parser, SOLUTION_FORMATS)
    parser.add_argument("--sort", choices=SORTS, help="longest first, best first, or from A to Z")
    parser.add_argument("--top", type=int, metavar="N", help="only the first N words")
    parser.add_argument("--paths", action="store_true", help="draw each word on a small board")
    parser.add_argument(
        "--hints", action="store_true", help="counts of words by letter and cell, but no word"
    )
    options.add_entries(parser, "--find", "look for these words and phrases, and no others")
    parser.add_argument("--title", default="", metavar="TEXT", help="for svg and html")
    options.add_solver(parser)


def run(args: Namespace) -> Exit:
    game = options.game_from(args)
    board = options.board_from(args, game)
    if args.find:
        board = board_with(
            layout_of(board)._replace(words=tuple(options.entries_from(args, "find")) or ("",))
        )
    elif board.words and args.words:
        note([Message("the board has its own words, so ", Term("words"), " is not used")])
    solver = options.solver_from(args, game, bool(board.words))

    def report(result: Solution | Hints) -> None:
        if isinstance(result, Hints):
            options.note_setup(solver, board)
            show(write_hints(hints_record(result), args.format, screen()))
        else:
            note(result.notes)
            record = solution_record(result)
            show(
                write_solution(
                    record, args.format, screen(), args.sort, args.top, args.paths, args.title
                )
            )

    try:
        if args.hints:
            report(solver.hints(board, timeout=args.timeout))
        else:
            report(solver.solve(board, timeout=args.timeout, all_paths=args.all_paths))
    except SearchTimeout as error:
        report(error.partial)
        raise
    return Exit.DONE
