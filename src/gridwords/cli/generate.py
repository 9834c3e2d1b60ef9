"""Make boards: roll the game's dice, or search for a board that meets some demands."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from ..base import delimited, limits
from ..base.arguments import whole_number
from ..base.text import read_text
from ..boardmaking.demands import Demands
from ..boardmaking.generator import Generator
from ..jobs.seeds import resolve_seed
from ..model.geometry import Path, write_path
from ..solving.results import Solution, solution_record
from ..write import tables
from ..write.formats import BOARDS_HEADER, FORMATS, write_solution
from ..write.terminal import as_text, wrap
from . import boardmaking_options, options
from .console import Exit, note, screen, show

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
    boardmaking_options.add_options(parser, cluster=False)


def _included(args: Namespace) -> list[str]:
    words = []
    for given in args.include:
        is_file = "." in given and (os.path.isfile(given) or "," not in given)
        text = (
            read_text(given, limits.GAME_BYTES, args.encoding, obeyed=True).text
            if is_file
            else given
        )
        for record in delimited.records(text):
            words += delimited.fields(record.partition("#")[0])
    return words


def _hidden(solution: Solution, included: list[str]) -> dict[str, Path]:
    return {word: solution[word].path for word in included}


def _table(solution: Solution, included: list[str], answers: bool) -> str:
    look, record = screen(), solution_record(solution)
    if answers and not included:
        return write_solution(record, "table", look)
    lines = tables.headline(record, look)
    if answers:
        lines += [
            f"{word}  {write_path(path)}" for word, path in _hidden(solution, included).items()
        ]
    elif included:
        lines += wrap(f"Find: {', '.join(included)}".split(), look.width)
    return as_text(lines)


def _draw(solutions: Iterable[Solution], included: list[str], answers: bool) -> None:
    """One picture holds them all, so it is drawn last: of those that were made, whatever stops."""
    from ..write.svg import draw_puzzles

    puzzles = []
    try:
        for solution in solutions:
            puzzles.append((solution_record(solution), _hidden(solution, included)))
    finally:
        if puzzles:
            show(draw_puzzles(puzzles, answers))


def run(args: Namespace) -> Exit:
    whole_number("count", args.count, 1)
    demands = Demands(**{name: getattr(args, name) for name in vars(Demands())})
    generator = Generator(*boardmaking_options.solver_and_shape(args), demands, _included(args))
    note(generator.notes)
    seed = resolve_seed(args.seed)
    boardmaking_options.tell_seed(args, seed)
    solutions = generator.boards(args.count, seed, args.timeout)
    if args.format == "svg":
        _draw(solutions, generator.included, args.answers)
        return Exit.DONE
    for number, solution in enumerate(solutions):
        if args.format == "table":
            text = "\n" * bool(number) + _table(solution, generator.included, args.answers)
        else:
            header = BOARDS_HEADER * (args.format == "csv" and not number)
            text = header + boardmaking_options.one_line(solution, args.format)
        if not show(text):
            break
    return Exit.DONE
