"""What the commands that make boards have in common."""

from __future__ import annotations

import contextlib
import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from concurrent.futures import Executor

from ..base import extension
from ..boardmaking.arguments import shape_for
from ..boardmaking.optimizer import GOALS
from ..game import Game, is_word_search
from ..jobs.cluster import connected
from ..results.solution import Solution, findings_of, write_solution
from ..solver import Solver
from ..write.csv_text import as_csv
from ..write.formats import BOARDS_HEADER, Listing
from ..write.json_fields import Fields
from ..write.tables import headline
from ..write.terminal import PLAIN, as_text
from . import options
from .console import note, say, screen, show


def add_options(
    parser: ArgumentParser, cluster: bool, timeout: bool = True, seed: bool = True
) -> None:
    options.add_size(parser)
    parser.add_argument(
        "--shape",
        metavar="NAME|ROWS",
        help="circle, diamond, heart, star, or a drawing: .xx./xxxx/.xx.",
    )
    if seed:
        about = "the same seed gives the same boards"
        parser.add_argument("--seed", type=int, metavar="N", help=about)
    if cluster:
        parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    options.add_solver(parser, engine=False, timeout=timeout)


def add_best_board_options(parser: ArgumentParser) -> None:
    """Adds what `optimize` and `prove` both take."""
    parser.add_argument("--goal", choices=GOALS, default="score", help="default: score")
    about = 'fix part of the board: a letter stays, "?" is any, and [a|e] is one of those'
    parser.add_argument("--cells", metavar="PATTERN", help=about)
    about = "save progress here, and carry on from it"
    parser.add_argument("--checkpoint", metavar="FILE", help=about)
    options.add_format(parser, ("table", "words", "json", "csv"))


def show_boards(boards: Iterable[Solution], format: str, heading: str, facts: Fields) -> None:
    """Prints boards, best first. A table draws the first, and lists them all under `heading`.

    Each line of JSON has the `facts` too.
    """
    count, before = 0, BOARDS_HEADER if format == "csv" else ""
    for count, board in enumerate(boards, 1):
        if format != "table":
            line = one_line(board, format, facts)
        else:
            line = f"{board.score:9,}{len(board):9,}  {board.board}\n"
            if count == 1:
                drawn = headline(findings_of(board), screen())
                before = as_text([*drawn, "", heading, "   points    words  board"])
        if not show(before + line if count == 1 else line):
            return
    if not count:
        show(f"{heading}\n" if format == "table" else before)


def solver_from(args: Namespace, game: Game | None = None) -> Solver:
    extension.require("making boards")
    game = game or options.options_from(args).game_for()
    shape_for(game, args.size, args.shape)  # A bad shape is refused before a list is compiled.
    hides_words = is_word_search(game) and any(map(vars(args).get, ("include", "themes")))
    return options.solver_from(args, game, hides_words)


def tell_seed(args: Namespace, seed: int) -> None:
    if args.seed is None:
        say(f"using --seed {seed}")


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note([record.getMessage()])


def executor_from(args: Namespace) -> contextlib.AbstractContextManager[Executor | None]:
    if not args.scheduler:
        return contextlib.nullcontext()
    logging.getLogger("gridwords").handlers = [_Notes()]
    return connected(args.scheduler)


def one_line(solution: Solution, format: str, facts: Fields) -> str:
    """A board on one line, in the format "words", "csv" or "json"."""
    if format == "json":
        return write_solution(solution, "json", PLAIN, Listing(), facts)
    board = str(solution.board)
    return f"{board}\n" if format == "words" else as_csv([(board, len(solution), solution.score)])
