"""Make boards: roll the game's dice, or search for a board that meets some demands."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from ..base import limits
from ..base.errors import whole_number
from ..base.files import read_text
from ..boardmaking.demands import Demands
from ..boardmaking.generator import Generator
from ..jobs.seeds import resolve_seed
from ..read.coordinates import write_path
from ..solving.results import Solution
from ..write import tables
from ..write.formats import FORMATS, as_text, write_solution
from ..write.json_fields import CSV_HEADER
from ..write.terminal import wrap
from . import boardmaking_options as making
from . import options
from .console import Exit, screen, show

EXAMPLES = """\
  gridwords generate
  gridwords generate --game word-hunt --min-words 400 --longest 9 --every-cell --clean
  gridwords generate --count 1000 --format words > boards.txt
  gridwords generate --game word-search --include otter,heron,newt --format svg > pond.svg"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many boards")
    options.add_format(parser, FORMATS)
    parser.add_argument(
        "--answers", action="store_true", help="show the words too: the key to a puzzle"
    )
    group = parser.add_argument_group(
        "demands", "With --clean, no offensive word can be traced on the board."
    )
    group.add_argument(
        "--min-words", type=int, default=0, metavar="N", help="at least this many words"
    )
    group.add_argument("--max-words", type=int, metavar="N", help="at most this many words")
    group.add_argument(
        "--min-score", type=int, default=0, metavar="N", help="at least this many points"
    )
    group.add_argument(
        "--longest", type=int, default=0, metavar="N", help="some word at least this long"
    )
    group.add_argument("--every-cell", action="store_true", help="each cell is in some word")
    group.add_argument(
        "--include",
        action="append",
        default=[],
        metavar="WORD,WORD",
        help="these words, or those of a file, are on it",
    )
    making.add_options(parser, cluster=False)


def _included(args: Namespace) -> list[str]:
    words = []
    for given in args.include:
        is_file = "." in given and (os.path.isfile(given) or "," not in given)
        text = read_text(given, limits.GAME_BYTES, args.encoding).text if is_file else given
        words += [word for line in text.splitlines() for word in line.partition("#")[0].split(",")]
    return words


def _table(solution: Solution, included: list[str], answers: bool) -> str:
    look = screen()
    if answers and not included:
        return write_solution(solution, "table", screen=look)
    lines = tables.headline(solution, look)
    if answers:
        lines += [f"{word}  {write_path(solution[word].path)}" for word in included]
    elif included:
        lines += wrap(f"Find: {', '.join(included)}".split(), look.width)
    return as_text(lines)


def run(args: Namespace) -> Exit:
    whole_number("--count", args.count, 1)
    demands = Demands(**{name: getattr(args, name) for name in vars(Demands())})
    generator = Generator(*making.solver_and_shape(args), demands, _included(args))
    seed = resolve_seed(args.seed)
    making.tell_seed(args, seed)
    solutions = generator.boards(args.count, seed, args.timeout)
    if args.format == "svg":
        from ..write.svg import draw_puzzles

        show(draw_puzzles(list(solutions), generator.included, args.answers))
        return Exit.DONE
    for number, solution in enumerate(solutions):
        if args.format == "table":
            show("\n" * bool(number) + _table(solution, generator.included, args.answers))
        else:
            show(
                CSV_HEADER * (args.format == "csv" and not number)
                + making.one_line(solution, args.format)
            )
    return Exit.DONE
